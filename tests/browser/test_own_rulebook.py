"""The longest reference that a table can have, on paper."""

import json
import re

from mitaine_tutor.game import HOUSE_RULES, Points, Rules
from mitaine_tutor.learner.settings import LONGEST_TABLE_NAME
from tests.browser.test_one_screen import bundled
from tests.browser.test_rulebook import MARGINS
from tests.explanation.test_any_rules import reader


def test_every_house_rule_fits_on_one_sheet(browser):
    rules = Rules(**dict.fromkeys(HOUSE_RULES, True), target=2000, points=Points(*[10_000] * 7))
    frame = reader("rules/reference", rules, "fr", "W" * LONGEST_TABLE_NAME).page
    with browser.new_context() as context:
        page = bundled(context)
        page.evaluate("(frame) => show(JSON.parse(frame), 1)", json.dumps(frame))
        assert "Jamais de surenchère" in page.inner_text(".reference")
        printed = page.pdf(format="Letter", margin=MARGINS)
    assert len(re.findall(rb"/Type\s*/Page\b", printed)) == 1

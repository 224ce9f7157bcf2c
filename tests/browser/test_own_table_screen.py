"""With the notice that the learner's table differs, a step is still one screen of a phone."""

import pytest

from tests.browser.test_one_screen import PHONE, answered, blank, by_hand, faults
from tests.course.test_own_table import EVERYTHING, STEPS

__all__ = ["blank"]
TIGHT = ["giving-a-glove/your-gift", "jacks/opening-jack", "partners/rescue"]


@pytest.mark.parametrize(
    ("lang", "steps"),
    [
        ("fr", TIGHT),
        *(pytest.param(lang, STEPS[:-1], marks=pytest.mark.matrix) for lang in ("en", "fr")),
    ],
)
def test_the_notice_and_the_tables_own_answer_fit(blank, lang, steps):
    visitors = (by_hand(f"learn/{step}", lang, rules=EVERYTHING) for step in steps)
    walks = [answered(visitor, hint=False) for visitor in visitors if "#/table" in visitor.text]
    found = faults(blank, PHONE, walks)
    assert len(walks) >= len(TIGHT) and not found, "\n".join(found)

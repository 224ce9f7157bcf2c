"""What a learner has chosen."""

from dataclasses import dataclass
from typing import Annotated

from ..explanation import LANGUAGES
from ..game import HOUSE_RULES, STANDARD, Problem, Rules
from ..game.rule_codes import OLDEST, changes
from ..store.codec import among, at_most, omit_defaults

THEMES = ("auto", "light", "dark")
# Milliseconds before another player's move; None waits for a tap.
PACES = {"slow": 3200, "normal": 1800, "fast": 600, "manual": None}
HIGHEST_TARGET = 100_000
LONGEST_TABLE_NAME = 40


def check_target(rules: Rules) -> Rules:
    if rules.target > HIGHEST_TARGET:
        raise Problem("house.too-high", most=HIGHEST_TARGET)
    return rules


@dataclass(frozen=True)
class Settings:
    lang: Annotated[str | None, among((None, *LANGUAGES))] = None  # None follows the browser
    theme: Annotated[str, among(THEMES)] = "auto"
    pace: Annotated[str, among(PACES)] = "normal"
    rules: Annotated[Rules, lambda rules: rules.target <= HIGHEST_TARGET] = STANDARD
    table_name: Annotated[str, at_most(LONGEST_TABLE_NAME)] = ""
    standard: bool = False  # the standard rules were chosen, over a site's own

    @property
    def version(self) -> int:
        """The earliest version of the progress that can hold these."""
        later = changes(self.rules).keys() - OLDEST
        return 2 if later or self.table_name or self.standard else 1


omit_defaults(Rules, *{*HOUSE_RULES} - OLDEST, "points")
omit_defaults(Settings, "table_name", "standard")

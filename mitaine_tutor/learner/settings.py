"""What a learner has chosen."""

from dataclasses import dataclass
from typing import Annotated

from ..explanation import LANGUAGES
from ..game import STANDARD, Problem, Rules
from ..store.codec import among, at_most
from ..store.values import Choices

THEMES = ("auto", "light", "dark")
# Milliseconds before another player's move; None waits for a tap.
PACES = {"slow": 3200, "normal": 1800, "fast": 600, "manual": None}
SWITCHES = ("sounds", "aloud", "confirm")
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
    sounds: bool = True
    aloud: bool = False  # the browser reads out what appears
    confirm: bool = False  # a card is played at its second tap


SETTINGS = Choices("settings", Settings, "settings", reset=False)
TABLE = ("rules", "table_name", "standard")  # always chosen together

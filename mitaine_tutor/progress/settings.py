"""What a learner has chosen."""

from dataclasses import dataclass
from typing import Annotated

from ..explanation import LANGUAGES
from ..game import STANDARD, Rules
from .codec import among

THEMES = ("auto", "light", "dark")
# Milliseconds before another player's move; None waits for a tap.
PACES = {"slow": 3200, "normal": 1800, "fast": 600, "manual": None}
HIGHEST_TARGET = 100_000


@dataclass(frozen=True)
class Settings:
    lang: Annotated[str | None, among((None, *LANGUAGES))] = None  # None follows the browser
    theme: Annotated[str, among(THEMES)] = "auto"
    pace: Annotated[str, among(PACES)] = "normal"
    rules: Annotated[Rules, lambda rules: rules.target <= HIGHEST_TARGET] = STANDARD

"""What a learner has chosen."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

from ..explanation import LANGUAGES
from ..game import HOUSE_RULES, STANDARD, Problem, Rules

THEMES = ("auto", "light", "dark")
# Milliseconds before another player's move; None waits for a tap.
PACES = {"slow": 3200, "normal": 1800, "fast": 600, "manual": None}
HIGHEST_TARGET = 100_000


@dataclass(frozen=True)
class Settings:
    lang: str | None = None  # None follows the browser
    theme: str = "auto"
    pace: str = "normal"
    rules: Rules = STANDARD

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: Any) -> Settings:
        try:
            settings = cls(**{**data, "rules": Rules(**data.get("rules", {}))})
        except (TypeError, AttributeError, Problem):
            raise Problem("progress.damaged", part="settings") from None
        if (
            settings.lang not in (None, *LANGUAGES)
            or settings.theme not in THEMES
            or settings.pace not in tuple(PACES)
            or settings.rules.target > HIGHEST_TARGET
            or any(type(getattr(settings.rules, rule)) is not bool for rule in HOUSE_RULES)
        ):
            raise Problem("progress.damaged", part="settings")
        return settings

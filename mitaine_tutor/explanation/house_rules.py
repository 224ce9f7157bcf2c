"""How one set of rules differs from another, in words."""

from ..game import HOUSE_RULES, STANDARD, Rules
from ..game.rule_codes import changes
from .words import Words


def differences(words: Words, rules: Rules, base: Rules = STANDARD) -> list[str]:
    """A line for each thing that `rules` does otherwise than `base`."""
    before = changes(base, rules)
    return [_line(words, name, value, before[name]) for name, value in changes(rules, base).items()]


def _line(words: Words, name: str, value: int, before: int) -> str:
    if name in HOUSE_RULES:
        return words(f"house.{name}" if value else f"house.{name}-off")
    return words("house.figure", name=words(f"house.{name}"), value=value, before=before)

"""A set of rules in a few letters, for ids and links: `alt1000g50`.

A house rule that is on is its letter. The target and the points follow their letters, where they
are not the standard ones. The standard rules are `0`.
"""

import re
from collections.abc import Mapping
from typing import Any

from . import HOUSE_RULES, STANDARD, Points, Problem, Rules
from .rules import SCORES

# All that version 1 of the progress can hold.
OLDEST = frozenset({"ace_high", "jack_clears_for_10", "opening_groups_score", "target"})
_LETTERS = dict(zip((*HOUSE_RULES, "target", *SCORES), "ajolpdwtmgsxyzn", strict=True))
_CODE = re.compile(
    "".join(
        f"(?P<{name}>{letter})?"
        if name in HOUSE_RULES
        else f"(?:{letter}(?P<{name}>[0-9]{{1,9}}))?"
        for name, letter in _LETTERS.items()
    )
)


def changes(rules: Rules, base: Rules = STANDARD) -> dict[str, int]:
    """Each house rule, score or target that is not as in `base`, with its value."""
    if rules == base:
        return {}
    return {name: to for name in _LETTERS if (to := _value(rules, name)) != _value(base, name)}


def _value(rules: Rules, name: str) -> int:
    value: int = getattr(rules.points if name in SCORES else rules, name)
    return value


def rules_with(settings: Mapping[str, Any]) -> Rules:
    """The standard rules, with these `changes`."""
    points = {name: to for name, to in settings.items() if name in SCORES}
    others = {name: to for name, to in settings.items() if name not in SCORES}
    return Rules(**others, points=Points(**points))


def write_rules(rules: Rules) -> str:
    """The code for a set of rules."""
    written = (
        _LETTERS[name] + ("" if name in HOUSE_RULES else str(value))
        for name, value in changes(rules).items()
    )
    return "".join(written) or "0"


def read_rules(code: str) -> Rules:
    """The rules that a code stands for."""
    if code == "0":
        return STANDARD
    if not code or not (found := _CODE.fullmatch(code)):
        raise Problem("house.unreadable", text=code)
    given = {
        name: True if name in HOUSE_RULES else int(value)
        for name, value in found.groupdict().items()
        if value
    }
    return rules_with(given)

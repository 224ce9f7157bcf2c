"""The rules in force, and the controls that change them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ..explanation import Words
from ..explanation.house_rules import differences
from ..game import HOUSE_RULES, STANDARD, Rules
from . import routes
from .blocks import Block, Link, Para
from .controls import choice, items, row, stack, toggle
from .visit import Visit

TARGETS = (250, 500, 1000, 2000)


def table_name(visit: Visit, rules: Rules) -> str:
    """What these rules are called here."""
    if rules == visit.settings.rules and visit.settings.table_name:
        return visit.settings.table_name
    return unnamed(visit.words, rules)


def unnamed(words: Words, rules: Rules) -> str:
    return words("house.standard" if rules == STANDARD else "house.unnamed")


def listed(words: Words, rules: Rules, base: Rules = STANDARD) -> Block | None:
    lines = differences(words, rules, base)
    return items(*map(Para, lines)) if lines else None


def in_force(visit: Visit, rules: Rules) -> Block:
    """The table's name, what differs from the standard rules, and the way to change them."""
    words = visit.words
    change = Link(words("house.title"), routes.Table(), "plain")
    return stack(Para(table_name(visit, rules), "strong"), listed(words, rules), row(change))


def rule_controls(words: Words, rules: Rules, then: Callable[[Rules], object]) -> list[Block]:
    """A switch for each house rule, and the target."""

    def put(name: str, value: Any) -> None:
        then(replace(rules, **{name: value}))

    switches = [
        toggle(words(f"house.{rule}"), getattr(rules, rule), partial(put, rule), rule)
        for rule in HOUSE_RULES
    ]
    return [*switches, target_choice(words, rules, then)]


def target_choice(words: Words, rules: Rules, then: Callable[[Rules], object]) -> Block:
    targets = {replace(rules, target=to): str(to) for to in sorted({*TARGETS, rules.target})}
    return choice(words("house.target"), targets, rules, then, "target")

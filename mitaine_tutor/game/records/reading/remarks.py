"""Checking that nothing kept as a comment was meant to change the score."""

from ... import Problem
from ...rule_codes import OLDEST, rules_with
from ..house_rules import NAMES, rules_named
from ..record import Record, at_line
from .draft import Draft


def check_remarks(draft: Draft, record: Record) -> None:
    """Refuse a title, a result or small talk that says otherwise than the record."""
    heeded = NAMES.keys() | OLDEST if draft.rules.keys() - OLDEST else OLDEST
    for line, text, title in draft.remarks:
        named = {name: to for name, to in rules_named(text, title).items() if name in heeded}
        if named and rules_with(draft.rules | named) != record.rules:
            raise at_line(line, Problem("records.rule-in-title", text=text))
    for line, name, deal in draft.dealers:
        if draft.movers.player(name) not in (None, last := (deal - 1) % record.players):
            raise at_line(line, Problem("records.wrong-dealer", text=name, player=last + 1))

"""In the quick start's game, the coach names each rule when it first comes up."""

from collections.abc import Iterator
from dataclasses import asdict

from ....explanation import Words
from ....game import Group, Kind, Outcome, Rules
from ....learner.seated_game import SeatedGame
from ....puzzles.themes import is_trap, themes_of
from ...blocks import Block, Para
from ...controls import panel
from ...visit import Visit

_THEMES = ("opening-pair", "jack-groups", "ten-of-diamonds")


def rules_in(outcome: Outcome) -> Iterator[str]:
    """The rules that a move shows. Each has the message quick.rule-NAME."""
    if outcome.kind not in (Kind.DISCARD, Kind.CONTINUE):
        yield outcome.kind
    elif is_trap(outcome):
        yield "protected"
    if outcome.move.call in (Group.GLOVE, Group.SOCK):
        yield str(outcome.move.call)
    if outcome.kind is Kind.OUTRANK and outcome.after.calls[-1].added:
        yield Kind.ADD
    yield from (theme for theme in themes_of([outcome]) if theme in _THEMES)


def rule_line(words: Words, rule: str, rules: Rules) -> str:
    """A rule in a line, as this table plays it."""
    jacks = "lower" if rules.ace_high else "highest"
    clearing = "jacks" if rules.jack_clears_for_10 else "match"
    return words(f"quick.rule-{rule}", jacks=jacks, clearing=clearing, **asdict(rules.points))


def new_rules(game: SeatedGame) -> list[str]:
    """The rules first met in the learner's last move or the reply, so that neither is buried."""
    history = game.position.history
    last = max((at for at, each in enumerate(history) if each.seat == game.seat), default=0)
    before = [*(each for deal in game.earlier for each in deal.history), *history[:last]]
    met = {rule for each in before for rule in rules_in(each)}
    recent = dict.fromkeys(rule for each in history[last:] for rule in rules_in(each))
    return [rule for rule in recent if rule not in met]


def rules_named(visit: Visit, game: SeatedGame) -> Block | None:
    rules = new_rules(game) if game.game.seed == visit.progress.place.coached else []
    lines = (Para(rule_line(visit.words, rule, game.rules)) for rule in rules)
    return panel(*lines, tone="hint named") if rules else None

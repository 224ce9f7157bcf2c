"""The checkpoint on the rules of thumb: moments from fresh deals, where a rule makes the move."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from ..bots import RULES_OF_THUMB, RuleOfThumb, by_the_book
from ..explanation import Words
from ..game import Move, Position, Rules, View, spell
from ..puzzles.chance import Chance
from . import goal
from .exam import THUMB, Examined, Topics
from .play import Play
from .weighing import is_mistake

# The rules that are examined, by lesson. Counting and unloading gain a little at many turns, so
# one move seldom loses enough by them to be a mistake. The deals are for two players.
_TAUGHT = {
    "groups-that-pay": ("singles-first", "add"),
    "seize-the-moment": ("take", "call-at-once", "last-round"),
    "small-edges": ("diamond", "jacks-and-tens"),
}
MOST_DEALS, MOST_SEARCHES = 80, 20  # for one question


@dataclass(eq=False, kw_only=True)
class _Decide(Play):
    def prompt(self, words: Words) -> str:
        return words("exam.ask-sound")


def _moments(chance: Chance, rules: Rules) -> Iterator[Position]:
    """The dealer's turns in deals played by the book, where any call has only just been made."""
    for _ in range(MOST_DEALS):
        position, found = Position.deal(2, chance.pick(range(10**9)), rules=rules), []
        while not position.over:
            if position.turn == 1 and not position.history[-1].before.calls:
                found.append(position)
            position = position.play(chance.pick(by_the_book(position.view()).moves))
        yield from chance.shuffled(found)


def _tempting(view: View, rule: RuleOfThumb) -> set[Move]:
    """What somebody might play who knew every rule but this one, and should not."""
    others = [other for other in RULES_OF_THUMB if other != rule]
    return {*by_the_book(view, others).moves} - {*by_the_book(view).moves}


def _posed(moment: Position) -> Play:
    """Set up afresh from one move before, so that the coach knows only what is on screen."""
    last = moment.history[-1]
    table, hands = last.before, [[*moment.hands[0], last.move.card], moment.hands[1]]
    return _Decide(
        "question", task="-", goal=goal.sound(), turns=1, seat=1, first=[str(last.move)],
        hands=[spell(hand) for hand in hands], pile=spell(table.pile), gone=spell(table.gone),
        opening=table.opening, rules=table.rules,
    )  # fmt: skip


def _needs(rule: RuleOfThumb, position: Position) -> bool:
    """Whether it is sound to follow the rule here, and a mistake to leave it out."""
    view, wrong = position.view(), partial(is_mistake, position)
    tempting = _tempting(view, rule)
    return (
        bool(tempting)
        and all(map(wrong, tempting))
        and not any(map(wrong, by_the_book(view).moves))
    )


def _draw(rule: RuleOfThumb, chance: Chance, _: Topics, rules: Rules) -> Play:
    """A moment that needs the rule. Where a table's points make it idle, another will do."""
    turning = (each for each in _moments(chance, rules) if _tempting(each.view(), rule))
    question = None
    for question in map(_posed, islice(turning, MOST_SEARCHES)):
        if _needs(rule, question.start):
            break
    return question or _posed(next(_moments(chance, rules)))


THUMBS_EXAMINED = tuple(
    Examined(THUMB + rule.name, lesson, partial(_draw, rule))
    for lesson, names in _TAUGHT.items()
    for rule in RULES_OF_THUMB
    if rule.name in names
)

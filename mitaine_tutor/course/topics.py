"""The rules of the final test, and how a question on each is drawn."""

from collections.abc import Callable, Iterator
from functools import partial

from ..game import RANKS, STANDARD, SUITS, Group, Outcome, Source, group_points
from ..puzzles.bank import entries
from ..puzzles.chance import Chance
from ..puzzles.kinds import AnyQuestion, pose
from ..puzzles.links import read_id
from ..puzzles.themes import THEMES
from .between_deals import Cut, Tally
from .dealing import Deal
from .exam import Posed, Topic
from .markers import AddUp, LayOut
from .step import Step

_ID = "question"
_TASK = "-"  # the test words each question itself
_LONGEST = 6  # moves to watch
_SHORTLIST = 24  # of the plainest puzzles on a rule, so that a miss points at that rule

Fits = Callable[[AnyQuestion], object]


def _banked(chance: Chance, asks: str, theme: str | None, fits: Fits) -> AnyQuestion:
    """A short puzzle on the theme, among those that bring in the fewest other rules."""
    pool = (e for e in entries() if e.ask in asks.split() and theme in (None, *e.themes))

    def fitting() -> Iterator[AnyQuestion]:
        for entry in sorted(chance.shuffled(pool), key=lambda entry: len(entry.themes)):
            question = pose(read_id(entry.id))
            if len(question.puzzle.moves) <= _LONGEST and fits(question):
                yield question

    wanted = chance.pick(range(_SHORTLIST))
    found = [question for _, question in zip(range(wanted + 1), fitting(), strict=False)]
    return found[wanted % len(found)]


def _puzzle(theme: str, asks: str, fits: Fits | None = None) -> Callable[[Chance], Step]:
    """By default, one whose last move is the one on the theme."""

    def ends_on_it(question: AnyQuestion) -> bool:
        return THEMES[theme].holds(question.facts[-1:])

    def draw(chance: Chance) -> Step:
        return Posed(_ID, task=_TASK, question=_banked(chance, asks, theme, fits or ends_on_it))

    return draw


def _completes(*groups: Group) -> Fits:
    def own(outcome: Outcome) -> bool:
        return any(line.source is Source.OWN and line.group in groups for line in outcome.lines)

    return lambda question: own(question.facts[-1])


def _markers(kind: type[LayOut | AddUp], ask: str, chance: Chance) -> Step:
    question = _banked(chance, ask, None, lambda question: question.features["face-down"])
    return kind(_ID, task=_TASK, deal=question.puzzle.position, seat=question.viewer)


def _deal(chance: Chance) -> Step:
    return Deal(_ID, task=_TASK, players=chance.pick((2, 3, 4)), seed=chance.pick(range(1000)))


def _cut(chance: Chance) -> Step:
    ranks = chance.shuffled(RANKS[-6:])[:4]
    return Cut(_ID, task=_TASK, cards=" ".join(rank + chance.pick(SUITS) for rank in ranks))


def _tally(chance: Chance) -> Step:
    """Two deals that end near the target: short of it, over it, or level."""
    mitten = group_points(Group.MITTEN, RANKS[0])
    near = [STANDARD.target + mitten * step for step in (-6, -2, -1, 0, 3, 7)]
    first = [mitten * chance.pick(range(15, 40)) for _ in range(2)]
    second = [chance.pick(near) - points for points in first]
    return Tally(_ID, task=_TASK, deals=[first, second])


def _theme(name: str, asks: str, fits: Fits | None = None) -> Topic:
    return Topic(name, THEMES[name].lesson, _puzzle(name, asks, fits))


TOPICS = (
    _theme("match", "name"),
    _theme("clear-for-10", "count"),
    _theme("traps", "count name", lambda question: question.facts[-1].before.standing),
    Topic("mitten", "mittens", _puzzle("complete", "count", _completes(Group.MITTEN))),
    Topic(
        "glove-and-sock",
        "gloves-and-socks",
        _puzzle("complete", "count", _completes(Group.GLOVE, Group.SOCK)),
    ),
    _theme("outrank", "legal", lambda question: question.puzzle.position.table.standing),
    _theme("steal", "count"),
    Topic(
        "doubles",
        "doubles",
        lambda chance: _puzzle(chance.pick(("double-mitten", "double-glove")), "count")(chance),
    ),
    _theme("sweep", "name"),
    _theme("jack-groups", "count"),
    _theme("ten-of-diamonds", "count"),
    _theme("add", "count"),
    _theme("opening-pair", "legal count"),
    _theme("given-glove", "count"),
    _theme("partners", "count"),
    Topic("dealing", "dealing", _deal),
    Topic("game", "dealing", _tally),
    Topic("laying-markers", "markers", partial(_markers, LayOut, "layout")),
    Topic("reading-markers", "markers", partial(_markers, AddUp, "markers")),
    _theme("three-players", "count"),
    Topic("cut", "real-table", _cut),
)

"""The rules of the final test, and how a question on each is drawn."""

from collections.abc import Callable
from functools import partial

from ..game import RANKS, STANDARD, SUITS, Group, group_points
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
_LONGEST = 7  # moves to watch
# A question brings in none of these but its own, so that a miss points at one rule.
_APART = {
    "steal", "double-mitten", "double-glove", "jack-groups", "ten-of-diamonds", "add",
    "opening-pair", "given-glove",
}  # fmt: skip

Fits = Callable[[AnyQuestion], object]


def _banked(chance: Chance, asks: str, about: set[str], fits: Fits, also: set[str]) -> AnyQuestion:
    """A short puzzle of the bank, on any of the themes `about`."""
    barred = _APART - about - also
    pool = (
        entry
        for entry in entries()
        if entry.ask in asks.split()
        and barred.isdisjoint(entry.themes)
        and about.intersection(entry.themes)
    )
    questions = (pose(read_id(entry.id)) for entry in chance.shuffled(pool))
    return next(each for each in questions if len(each.puzzle.moves) <= _LONGEST and fits(each))


def _puzzle(name: str, asks: str, about: str = "", also: str = "", fits: Fits = bool) -> Topic:
    """Its last move is on one of the themes `about`: by default, the theme of that name."""
    themes = (about or name).split()

    def ends_on_it(question: AnyQuestion) -> object:
        return any(THEMES[theme].holds(question.facts[-1:]) for theme in themes) and fits(question)

    def draw(chance: Chance) -> Step:
        question = _banked(chance, asks, {*themes}, ends_on_it, {*also.split()})
        return Posed(_ID, task=_TASK, question=question)

    return Topic(name, THEMES[themes[0]].lesson, draw)


def _scores(*groups: Group) -> Fits:
    """The last move scores one of these groups; by default, any."""
    return lambda question: any(
        line.group in (groups or tuple(Group)) for line in question.facts[-1].lines
    )


def _under_a_call(question: AnyQuestion) -> bool:
    return question.facts[-1].before.standing is not None


def _markers(kind: type[LayOut | AddUp], ask: str, least: int, chance: Chance) -> Step:
    """About a Glove or a Sock, among at least so many markers."""

    def fits(question: AnyQuestion) -> bool:
        lines = sum(len(outcome.lines) for outcome in question.facts)
        return lines >= least and question.features["face-down"]

    question = _banked(chance, ask, {*THEMES}, fits, set())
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


TOPICS = (
    _puzzle("match", "name"),
    _puzzle("clear-for-10", "count"),
    _puzzle("traps", "count name", fits=_under_a_call),
    _puzzle("mitten", "count", about="complete", fits=_scores(Group.MITTEN)),
    _puzzle("glove-and-sock", "count", "complete", fits=_scores(Group.GLOVE, Group.SOCK))._replace(
        lesson="gloves-and-socks"
    ),
    _puzzle("outrank", "legal"),
    _puzzle("steal", "count"),
    _puzzle("doubles", "count name", about="double-mitten double-glove"),
    _puzzle("sweep", "name"),
    _puzzle("jack-groups", "count", also="steal double-mitten", fits=_scores()),
    _puzzle("ten-of-diamonds", "count"),
    _puzzle("add", "count legal"),
    _puzzle("opening-pair", "count legal", also="add"),
    _puzzle("given-glove", "count name", also="add"),
    Topic("dealing", "dealing", _deal),
    Topic("game", "dealing", _tally),
    Topic("laying-markers", "markers", partial(_markers, LayOut, "layout", 1)),
    Topic("reading-markers", "markers", partial(_markers, AddUp, "markers", 2)),
    _puzzle("three-players", "count", also="steal", fits=_scores()),
    _puzzle("partners", "count", also="steal", fits=_scores()),
    Topic("cut", "real-table", _cut),
)

"""The final test: one question on each rule, drawn from a seed."""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain
from typing import Any, NamedTuple
from zlib import crc32

from ..game import JACK, RANKS, STANDARD, SUITS, Group, Problem, Rules
from ..puzzles.bank import Listing, listings, posed_under
from ..puzzles.chance import Chance
from ..puzzles.generator import generate
from ..puzzles.kinds import AnyQuestion
from ..puzzles.posed import ASKS
from ..puzzles.question import Question
from ..puzzles.themes import THEMES
from .between_deals import Cut, Tally
from .dealing import Deal
from .step import Step
from .teaching import LESSON_ON

_ID, _TASK = "question", "-"  # the test words each question itself
THUMB = "thumb-"  # starts the name of a rule of thumb that is examined
SEEDS, PARTS = 10**9, 10
_LONGEST = 7  # moves to watch
# A question brings in none of these but its own, so that a miss points at one rule.
_APART = {
    "steal", "double-mitten", "double-glove", "jack-groups", "ten-of-diamonds", "add",
    "opening-pair", "given-glove",
}  # fmt: skip

Fits = Callable[[AnyQuestion], object]
Topics = frozenset[str]


class Draw(Chance):
    """The chance behind one question.

    The bank is cut in parts, which seeds take in turn, and each puzzle serves one of its themes.
    So none comes twice, in one try or in as many tries as there are parts.
    """

    def __init__(self, seed: int, rule: str) -> None:
        super().__init__(f"{seed}/{rule}")
        self.part = seed % PARTS

    def may_ask(self, puzzle: Listing, about: Sequence[str]) -> bool:
        theme, part = divmod(crc32(puzzle.id.encode()), PARTS)
        return part == self.part and puzzle.themes[theme % len(puzzle.themes)] in about


def next_seed(seed: int) -> int:
    """That of the try after this one."""
    return (seed + 1) % SEEDS


def rule_message(name: str) -> str:
    """The message that names an examined rule."""
    thumb = name.removeprefix(THUMB)
    return f"exam.rule-{name}" if thumb == name else f"book.{thumb}-title"


class Examined(NamedTuple):
    """A rule that the test asks about."""

    name: str
    lesson: str
    draw: Callable[[Draw, Topics, Rules], Question[Any]]  # with none of these topics in it


def _short(
    chance: Draw,
    asks: Sequence[str],
    about: Sequence[str],
    barred: Set[str],
    fits: Fits,
    rules: Rules,
) -> AnyQuestion:
    """A puzzle on one of the themes `about`: from this try's part of the bank, or else fresh."""

    def suits(themes: Sequence[str]) -> bool:
        return barred.isdisjoint(themes) and not set(about).isdisjoint(themes)

    asks = chance.shuffled(asks)
    banked = chance.shuffled(e for e in listings() if e.ask in asks and suits(e.themes))
    own = (each.id for each in banked if chance.may_ask(each, about))
    aim = None if {*about} == {*THEMES} else chance.pick(about)
    fresh = (each.id for ask in asks for each in generate(str(chance.fraction()), ask, aim))
    found = chain(*(posed_under(rules, ids) for ids in (own, fresh, (e.id for e in banked))))
    return next(q for q in found if len(q.puzzle.moves) <= _LONGEST and suits(q.themes) and fits(q))


def _puzzle(name: str, about: str = "", also: str = "", fits: Fits = bool) -> Examined:
    """A puzzle whose last move is on a theme `about`: by default, the theme of that name."""
    themes = (about or name).split()

    def draw(chance: Draw, untaught: Topics, rules: Rules) -> AnyQuestion:
        def ends_on_it(question: AnyQuestion) -> object:
            if "sweep" in untaught and any(m.card.rank == JACK for m in question.puzzle.moves):
                return False
            return any(THEMES[theme](question.facts[-1:]) for theme in themes) and fits(question)

        barred = (_APART - {*also.split()} | untaught) - {*themes}
        asks = [ask for ask, kind in ASKS.items() if themes[0] in kind.examines]
        return _short(chance, asks, themes, barred, ends_on_it, rules)

    return Examined(name, LESSON_ON[themes[0]], draw)


def _scores(*groups: Group) -> Fits:
    """The last move scores one of these groups."""
    return lambda question: any(line.group in groups for line in question.facts[-1].lines)


def _markers(ask: str, least: int, chance: Draw, _: Topics, rules: Rules) -> AnyQuestion:
    """About a Glove or a Sock, among at least so many markers."""

    def fits(question: AnyQuestion) -> bool:
        groups = [line.group for outcome in question.facts for line in outcome.lines]
        return len(groups) >= least and not {Group.GLOVE, Group.SOCK}.isdisjoint(groups)

    return ASKS[ask](_short(chance, [ask], [*THEMES], set(), fits, rules).puzzle, narrated=True)


def _deal(chance: Draw, _: Topics, rules: Rules) -> Step:
    return Deal(
        _ID, task=_TASK, players=chance.pick((2, 3, 4)), seed=chance.pick(range(1000)), rules=rules
    )


def _cut(chance: Draw, _: Topics, rules: Rules) -> Step:
    ranks = chance.shuffled(RANKS[-6:])[:4]
    return Cut(
        _ID, task=_TASK, cards=" ".join(rank + chance.pick(SUITS) for rank in ranks), rules=rules
    )


def _tally(chance: Draw, _: Topics, rules: Rules) -> Step:
    """Two deals that end near the target: short of it, over it, or level."""
    target, unit = rules.target, max(rules.target // 50, 1)
    first = [min(unit * chance.pick(range(15, 40)), target - 1) for _ in range(2)]
    near = [target + unit * step for step in (-6, -2, -1, 0, 3, 7)]
    totals = [max(chance.pick(near), each) for each in first]
    if rules.win_at_once and min(totals) >= target:  # play would have stopped at the first
        totals[totals.index(min(totals))] = target - 1
    last = [total - each for total, each in zip(totals, first, strict=True)]
    return Tally(_ID, task=_TASK, deals=[first, last], rules=rules)


EXAMINED = (
    _puzzle("match"),
    _puzzle("clear-for-10"),
    _puzzle("traps", fits=lambda question: question.facts[-1].before.standing),
    _puzzle("mitten", "complete", fits=_scores(Group.MITTEN)),
    _puzzle("glove-and-sock", "complete", fits=_scores(Group.GLOVE, Group.SOCK))._replace(
        lesson=LESSON_ON["calling"]
    ),
    _puzzle("outrank"),
    _puzzle("steal"),
    _puzzle("doubles", "double-mitten double-glove"),
    _puzzle("sweep"),
    _puzzle("jack-groups", also="steal double-mitten", fits=_scores(*Group)),
    _puzzle("ten-of-diamonds"),
    _puzzle("add"),
    _puzzle("opening-pair", also="add"),
    _puzzle("given-glove", also="add"),
    Examined("dealing", LESSON_ON["dealing"], _deal),
    Examined("game", LESSON_ON["game"], _tally),
    Examined("laying-markers", LESSON_ON["markers"], partial(_markers, "layout", 1)),
    Examined("reading-markers", LESSON_ON["markers"], partial(_markers, "markers", 2)),
    _puzzle("three-players", also="steal", fits=_scores(*Group)),
    _puzzle("partners", also="steal", fits=_scores(*Group)),
    Examined("cut", LESSON_ON["cut"], _cut),
)


def rules_of(seed: int, examined: Sequence[Examined] = EXAMINED) -> list[Examined]:
    """The rules examined, in an order that does not tell which one a question is about."""
    return Chance(seed).shuffled(examined)


@lru_cache(maxsize=32)
def question_on(
    rule: Examined, seed: int, untaught: Topics, rules: Rules = STANDARD
) -> Question[Any]:
    return rule.draw(Draw(seed, rule.name), untaught, rules)


@dataclass(eq=False, kw_only=True)
class Exam(Step):
    misses: int = 3  # the most that still pass
    form, adapts = "test", True

    @property
    def examined(self) -> tuple[Examined, ...]:
        return EXAMINED

    @property
    def untaught(self) -> Topics:
        return frozenset()

    def read(self) -> None:
        super().read()
        if type(self.misses) is not int or self.misses < 0:
            raise Problem("exam.bad-misses")

    def summary(self) -> str:
        rules, count = "\n".join(f"{e.name}: see {e.lesson}" for e in EXAMINED), len(EXAMINED)
        return f"{super().summary()}\nto pass: {count - self.misses} of {count}\n{rules}"

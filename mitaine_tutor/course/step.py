"""What every step has, and the table that most are set at."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from copy import copy
from dataclasses import KW_ONLY, MISSING, dataclass, fields
from difflib import get_close_matches
from functools import cached_property, lru_cache, partial
from inspect import Signature, signature
from typing import Any, ClassVar, Self

from ..game import (
    HOUSE_RULES,
    STANDARD,
    IllegalMove,
    Move,
    Position,
    Problem,
    Rules,
    read_cards,
    spell,
)
from ..game.rule_codes import changes
from ..game.rules import SCORES
from ..notebooks.cells import Playable
from ..notebooks.text import Text, in_language
from ..puzzles.contrast import Contrast, contrast, solved
from ..puzzles.puzzle import position_under
from ..puzzles.question import Positions, Question
from .wording import stated

Said = Text | str
_ROLES = ("what", "why", "near-miss", "allowed", "stake", "threat", "markers")
_RULES = (*HOUSE_RULES, "target", *SCORES)


class _Written(type):
    """Says what is wrong with a step's arguments, where Python would give a TypeError."""

    @property
    def __signature__(cls: Any) -> Signature:
        """The fields, for Jupyter's help, which would otherwise show those of `__call__`."""
        return signature(partial(cls.__init__, None))

    def __call__(cls: Any, *given: Any, **named: Any) -> Any:
        known = {field.name: field for field in fields(cls) if field.init}
        unnamed = [name for name, field in known.items() if not field.kw_only][: len(given)]
        if len(given) > len(unnamed) or named.keys() & unnamed or not (given or "id" in named):
            raise Problem("author.id-first", kind=cls.__name__)
        named |= zip(unnamed, given, strict=True)
        with _naming(named["id"]):
            for name in named.keys() - known:
                if close := get_close_matches(name, known, 1, 0.7):
                    raise Problem("author.misspelt", text=name, name=close[0])
                raise Problem("author.no-such-field", text=name, names=", ".join([*known][1:]))
            for name, field in [*known.items()][1:]:
                if name not in named and field.default is field.default_factory is MISSING:
                    raise Problem("author.missing", kind=cls.__name__, name=name)
        return type.__call__(cls, **named)


@contextmanager
def _naming(id: object) -> Iterator[None]:
    try:
        yield
    except Problem as cause:
        if cause.code == "author.in-step":
            raise
        raise Problem("author.in-step", text=str(id), cause=cause) from None


@dataclass(eq=False)
class Step(Question[Any], Playable, metaclass=_Written):
    """One idea of a lesson. Progress is kept by `id`, so keep it when you edit or move a step."""

    id: str
    _: KW_ONLY
    task: Said
    hints: Sequence[Said] = ()
    done: Said = ""
    rules: Rules | None = None
    mentions: Sequence[
        str
    ] = ()  # house rules and scores that its words state, and its cards do not
    adapts: ClassVar[bool] = False  # with no `rules`, it is posed under the learner's

    def __post_init__(self) -> None:
        with self.named():
            self.read()

    @property
    def question(self) -> Question[Any]:
        """What it asks. Most steps are their own question."""
        return self

    @property
    def in_force(self) -> Rules:
        return self.rules or STANDARD

    def under(self, rules: Rules) -> Self:
        twin = copy(self)
        for name in vars(self):
            if isinstance(getattr(type(self), name, None), cached_property):
                delattr(twin, name)
        twin.rules = rules
        twin.read_again()
        return twin

    def put_to(self, table: Rules, prose: Said = "") -> Contrast:
        """Its question, for a learner whose table has these rules. `prose` is said before it.

        Where they change neither its cards nor its words, it is simply played by them.
        """
        if self.adapts and self.rules is None:
            return contrast((self if table == STANDARD else self.under(table)).question, table)
        own = tuple(changes(self.in_force))
        if table == self.in_force:
            return contrast(self.question, table, own)
        mentions = (*own, *self.mentions, *_stated(self, prose))
        written = contrast(self.question, table, own, mentions)
        if self.rules is None and written.twin and written.alike:
            return contrast(written.twin, table)
        return written

    def read_again(self) -> None:
        """The step under other rules, where what the author lists as wrong may be right."""
        self.read()

    def read(self) -> None:
        """Make the checks that are quick, as the step is written."""
        if not isinstance(self.id, str) or not re.fullmatch(r"[\w-]{1,60}", self.id):
            raise Problem("author.bad-id")
        for field in fields(self):
            value = getattr(self, field.name)
            if field.type is bool and value not in (True, False):
                raise Problem("author.not-a-flag", name=field.name)
            if field.type in (int, int | None) and not isinstance(value, int | type(field.default)):
                raise Problem("author.not-a-number", name=field.name)
        if not isinstance(self.rules, Rules | None):
            raise Problem("author.not-rules")
        check_list("mentions", self.mentions)
        for name in (name for name in self.mentions if name not in _RULES):
            raise Problem("author.no-such-rule", text=str(name), names=", ".join(_RULES))
        check_list("hints", self.hints)
        check_texts("task", [self.task])
        check_texts("hints", self.hints)
        check_texts("done", [self.done] if self.done else [])

    def check(self) -> None:
        """Make the checks that search. A notebook runs them when it shows the step."""

    def doubts(self) -> Iterator[Problem]:
        """What `mitaine check` warns of."""
        yield from ()

    def samples(self) -> Iterator["Step"]:
        """The steps that stand for it in `mitaine check`."""
        yield self

    def named(self) -> AbstractContextManager[None]:
        """Any mistake found inside names this step."""
        return _naming(self.id)

    def summary(self) -> str:
        """The step as the engine sees it. A notebook keeps it, or its digest, as the output."""
        return f"{type(self).__name__} {self.id}"


@dataclass(eq=False, kw_only=True)
class Scene(Step):
    """A step at the table: a position as for `Position.setup`, or a `deal` made elsewhere."""

    hands: Sequence[str] = ()
    pile: str = ""
    gone: str = ""
    opening: bool = False
    deal: Position | None = None
    first: Sequence[str] = ()  # moves that the learner watches before acting
    seat: int = 0  # the learner's
    face_up: bool = False
    unsaid: Sequence[str] = ()

    @cached_property
    def lead_in(self) -> tuple[Position, ...]:
        """The position as set, then after each of the `first` moves."""
        position = self.deal or Position.setup(self.hands, self.pile, self.gone, self.opening)
        return play_through("first", position_under(position, self.in_force), self.first)

    @property
    def in_force(self) -> Rules:
        return self.rules or (self.deal.table.rules if self.deal else STANDARD)

    @property
    def prelude(self) -> Positions:
        return self.lead_in

    @property
    def viewer(self) -> int:
        return self.seat

    @property
    def start(self) -> Position:
        return self.lead_in[-1]

    def read(self) -> None:
        super().read()
        self.read_table()

    def read_table(self) -> None:
        check_list("first", self.first)
        check_list("unsaid", self.unsaid)
        for role in (role for role in self.unsaid if role not in _ROLES):
            raise Problem("author.no-such-role", text=str(role), names=", ".join(_ROLES))
        if self.deal is None and not (self.hands and isinstance(self.hands, Iterable)):
            raise Problem("author.no-hands")
        if self.deal is not None:
            if not isinstance(self.deal, Position):
                raise Problem("author.not-a-position")
            for name in ("hands", "pile", "opening"):
                if getattr(self, name):
                    raise Problem("author.deal-and", name=name)
            if not {*read_cards(self.gone)} <= {*self.deal.table.gone}:
                raise Problem("author.deal-and", name="gone")
        self.start.view(self.seat)
        self.shows_gone = bool(self.gone)

    def summary(self) -> str:
        hands = " | ".join(map(spell, self.start.hands))
        return f"{super().summary()}\nhands: {hands}\npile: {spell(self.start.table.pile) or '-'}"


@lru_cache(maxsize=4)  # a page asks at every gesture
def _stated(step: Step, prose: Said) -> tuple[str, ...]:
    """The scores and the target whose figures are in a step's words, and not in its cards."""
    if {*step.mentions} & {*SCORES}:  # the author knows better
        return ()
    moves = [move for last in solved(step.question)[-1:] for move in last.history]
    shown = {points for move in moves for points in (move.points, move.after.at_stake)}
    shown |= {line.points for move in moves for line in move.lines}
    replies = getattr(step, "mistakes", {}).values()
    said = (prose, step.task, step.done, *step.hints, *replies, *getattr(step, "cues", ()))
    texts = (in_language(each, "en") for each in said)
    return tuple(name for text in texts for name in stated(text, step.in_force, shown))


def check_list(name: str, value: object) -> None:
    if not isinstance(value, list | tuple):
        raise Problem("author.not-a-list", name=name)


def check_texts(name: str, texts: Iterable[object]) -> None:
    for text in texts:
        parts = (text.en, text.fr) if isinstance(text, Text) else (text,)
        if not text or not all(isinstance(part, str | None) for part in parts):
            raise Problem("author.not-text", name=name)


def check_replies(mistakes: object) -> None:
    if not isinstance(mistakes, Mapping):
        raise Problem("author.not-replies")
    check_texts("mistakes", mistakes.values())


def play_through(name: str, start: Position, moves: Iterable[str | Move]) -> tuple[Position, ...]:
    """The position after each move. A refusal names the move, its field, and whose turn it is."""
    line = [start]
    for number, move in enumerate(moves, 1):
        try:
            line.append(line[-1].play(move))
        except IllegalMove as refused:  # an author needs the name that `mistakes` takes
            cause = Problem("named-refusal", cause=refused, kind=refused.kind)
            seat = line[-1].turn
            hand = spell(line[-1].hands[seat]) or "-"
            raise Problem(
                "author.in-move", name=name, number=number, seat=seat, hand=hand, cause=cause
            ) from None
    return tuple(line)

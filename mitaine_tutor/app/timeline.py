"""The one way to step through moves: a start, moves, a cursor, undo, and who moves next."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Annotated, Any

from ..explanation import Explanation, Words, explain, narrate, seat_names
from ..game import IllegalMove, Move, Outcome, Position
from ..store.codec import between
from .blocks import Block, Button, Felt, Para
from .controls import button, details, items, row
from .table import card_table, position_table
from .visit import Visit

Index = Annotated[int, between(0, 10**9)]


@dataclass(frozen=True)
class Trail:
    """What a memo keeps of a timeline."""

    moves: tuple[Move, ...] = ()  # everybody's, those refused too
    held: Move | None = None  # legal and tried, but not played
    shown: Index | None = None  # the cursor; None until it first moves
    seen: Index = 0  # the furthest that it has been
    paused: bool = False


class Cursor:
    """A place among `last` moves. It runs to the end by itself, unless it was put somewhere."""

    def __init__(
        self, visit: Visit, trail: Trail, keep: Callable[[Trail], object], last: int, opens_at: int
    ) -> None:
        self.visit, self.words, self.trail, self.keep = visit, visit.words, trail, keep
        self.last, self.shown = last, min(opens_at if trail.shown is None else trail.shown, last)
        self.seen = max(trail.seen, self.shown)
        self.at_end = self.shown == last
        self.running = not (self.at_end or trail.paused)

    def go(self, to: int, paused: bool = True) -> None:
        self.keep(replace(self.trail, shown=to, seen=max(self.seen, to), paused=paused))

    def jump(self, label: str, to: int, key: str, style: str = "", **looks: Any) -> Button:
        then = partial(self.go, to) if to != self.shown and 0 <= to <= self.last else None
        return button(label, then, key, style, **looks)

    def pause(self) -> Block | None:
        """The wait before the next move is shown."""
        return self.visit.pause(partial(self.go, self.shown + 1, False)) if self.running else None

    def steering(self) -> Block | None:
        words, shown = self.words, self.shown
        if self.running:
            label, watch = "practice.pause", partial(self.go, shown)
        else:
            label = "practice.watch-again" if self.at_end else "practice.watch"
            watch = partial(self.go, 0 if self.at_end else shown + 1, False)
        by_hand = self.running and self.visit.settings.pace == "manual"  # the pause is a button
        steps = (
            self.jump(words(f"practice.{name}"), to, f"replay-{name}", repeats=True)
            for name, to in {"back": shown - 1, "forward": shown + 1, "end": self.last}.items()
            if not (by_hand and name == "forward")
        )
        watching = None if by_hand else button(words(label), watch, "replay")
        place = Para(f"{shown}/{self.last}", "quiet")
        return row(place, *steps, watching, self.pause(), style="replay") if self.last else None


class Timeline(Cursor):
    """The `prelude`, then the trail's moves. With no `seat`, the learner plays every one.

    While the seat's hand is `covered`, all that is shown and told is what the whole table knows.
    """

    def __init__(
        self,
        visit: Visit,
        prelude: Sequence[Position],
        trail: Trail,
        keep: Callable[[Trail], object],
        seat: int | None,
        opens_at: int = 10**9,
        names: Sequence[str] | None = None,
        covered: bool = False,
    ) -> None:
        self.covered = covered
        self.seat, self.names, self.positions = seat, names, list(prelude)
        self._undone: int | None = None  # where in the trail the learner last played
        refused = None
        for at, move in enumerate(trail.moves):
            before, refused = self.positions[-1], None
            try:
                self.positions.append(before.play(move))
            except IllegalMove:
                refused = move
            else:
                self._undone = at if seat in (None, before.turn) else self._undone
        super().__init__(visit, trail, keep, max(len(self.positions) - 1, 0), opens_at)
        self.refused = refused if self.at_end else None

    @property
    def position(self) -> Position:
        return self.positions[self.shown]

    @property
    def own_turn(self) -> bool:
        return self.at_end and not self.position.over and self.seat in (None, self.position.turn)

    def after(self, *moves: Move) -> Trail:
        """The trail with these moves made, and the first of them shown."""
        return Trail((*self.trail.moves, *moves), shown=self.last + 1, seen=self.seen)

    def play(self, *moves: Move) -> None:
        self.keep(self.after(*moves))

    def hold(self, move: Move | None) -> None:
        self.keep(replace(self.trail, held=move))

    def waiting(self, reply: Callable[[], Move]) -> Block | None:
        """The pause before the next move, where the other players choose as they go."""
        if self.own_turn or self.position.over or not self.at_end:
            return self.pause()
        return self.visit.pause(lambda: self.play(self.visit.host.think(reply)))

    def undo_button(self) -> Button:
        """Takes back the learner's last move, and all that followed it."""
        at, moves = self._undone, self.trail.moves
        undo = None if at is None else partial(self.keep, Trail(moves[:at], shown=self.last))
        return button(self.words("table.undo"), undo, "undo", icon="undo", repeats=True)

    def explain(self, position: Position, move: Move) -> Explanation:
        lang, view = self.words.lang, position.view()
        if self.seat is None or self.covered:
            hand = None if self.covered else view.hand
            return narrate(position.judge(move), lang, None, hand, view.hand_sizes, self.names)
        return explain(position, move, lang, self.seat, self.names)

    @cached_property
    def told(self) -> list[Explanation]:
        """The moves shown since the learner's last, that one included; or the move just refused.

        Under a cover, the learner's own is left out.
        """
        if self.refused and not self.trail.held:
            return [self.explain(self.position, self.refused)]
        told: list[Explanation] = []
        for at in range(self.shown, 0, -1):
            before = self.positions[at - 1]
            if self.covered and before.turn == self.seat:
                break
            told.insert(0, self.explain(before, self.positions[at].history[-1].move))
            if self.seat in (None, before.turn) or len(told) == before.players:
                break
        return told

    def table(self, lit: Iterable[Any] = (), **options: Any) -> Felt:
        """The table, with the cards that the latest explanation names lit. See `card_table`."""
        seat = self.position.turn if self.seat is None else self.seat
        lit = lit or (self.told[-1].cards if self.told else ())
        position, options = self.position, {"lit": lit, "names": self.names, **options}
        if not self.covered:
            return position_table(self.words, position, seat, **options)
        backs = [len(hand) for hand in position.hands]
        return card_table(
            self.words, position.table, backs, seat, history=position.history, **options
        )

    def log(self) -> list[Block]:
        """A line for each move so far."""
        words, position = self.words, self.position
        names = self.names or seat_names(words, position.players, self.seat)
        return log_of(words, position.history, names)

    def history(self) -> Block | None:
        return history_of(self.words, self.log())


def log_of(words: Words, history: Sequence[Outcome], names: Sequence[str]) -> list[Block]:
    lines = [
        Para(words("table.played", name=names[done.seat], move=done.move, **facts))
        for done in history
        for facts in [{"taken": len(done.taken), "points": done.points}]
    ]
    if history and (left := history[-1].leftovers):
        taker = words("table.leftovers", name=names[left.seat], points=left.points)
        lines[-1] = Para(f"{lines[-1].text} · {taker}")
    return [*lines]


def history_of(words: Words, log: list[Block]) -> Block | None:
    summary = words("table.history", count=len(log))
    return details(summary, items(*log, ordered=True), key="history") if log else None

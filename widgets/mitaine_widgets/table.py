"""The controls that know the game: a table to play at, and the explanation of a move."""

from collections.abc import Callable
from typing import Any

import ipywidgets
import traitlets

import mitaine_tutor
from mitaine_tutor.app.blocks import Arena, Blocks
from mitaine_tutor.app.explaining import status
from mitaine_tutor.app.timeline import Timeline, Trail
from mitaine_tutor.explanation import Explanation, Words, explain, seat_names
from mitaine_tutor.game import Move, Position, Problem, read_move

from .control import Checked, Control


def _position(given: object) -> Position:
    if not isinstance(given, Position):
        raise Problem("controls.not-a-position", text=repr(given))
    return given


def _seat(given: object) -> int:
    if isinstance(given, bool) or not isinstance(given, int):
        raise Problem("controls.not-a-seat", text=repr(given))
    return given


def _explanation(given: object) -> Explanation:
    if not isinstance(given, Explanation):
        raise Problem("controls.not-an-explanation", text=repr(given))
    return given


class CardTable(Control):
    """A position to play. The user plays `seat` against `opponents`, or with None every seat.

    Only the hand being played reaches the browser: `position` and `explanation` stay here.
    """

    position = Checked(_position, traitlets.Undefined)
    seat = Checked(_seat, 0)
    opponents = Checked(lambda level: mitaine_tutor.bot(level).name)
    explanation = traitlets.Instance(Explanation, allow_none=True, read_only=True)
    _kind, _shows = "table", ("position", "seat", "opponents")

    def __init__(
        self, position: Position, seat: int = 0, opponents: str | None = None, **traits: Any
    ) -> None:
        self._callbacks: list[Callable[[Explanation], object]] = []
        self._start, self._trail, self._reached = position, Trail(), position
        super().__init__(position=position, seat=seat, opponents=opponents, **traits)
        self._reply()

    def play(self, move: str | Move) -> Explanation:
        """Try a move, as a tap does. An illegal one is explained, and changes no card."""
        try:
            return self._make(read_move(move), self._timeline().last + 1)
        finally:
            self._reply()

    def undo(self) -> None:
        """Take back the user's last move, and the replies to it."""
        if undo := self._timeline().undo_button().act:
            undo.run(None)

    def on_play(self, callback: Callable[[Explanation], object], remove: bool = False) -> None:
        """Call back with the explanation of each move, the opponents' too, and of each refusal."""
        if not callable(callback):
            raise TypeError(Words(self.lang)("controls.not-callable", text=repr(callback)))
        self._callbacks = [each for each in self._callbacks if each != callback]
        self._callbacks += [] if remove else [callback]

    @traitlets.validate("position", "seat")
    def _seated(self, proposal: Any) -> Any:
        now = {"position": self.position, "seat": self.seat, proposal.trait.name: proposal.value}
        with self._checking(proposal.trait.name):
            now["position"].view(now["seat"])
        return proposal.value

    def notify_change(self, change: Any) -> None:
        name = change["name"]
        played = name == "position" and self.position is self._reached
        if self.comm is None or played or name not in (*self._shows, "lang"):
            super().notify_change(change)
            return
        if name != "lang":  # play starts afresh from here
            self._start, self._trail = self.position, Trail()
        try:
            self._publish()
            super().notify_change(change)
        finally:
            self._reply()

    def _timeline(self) -> Timeline:
        visit, seat = self.app.visit, self.seat if self.opponents else None
        names = None if self.opponents else seat_names(visit.words, self._start.players)
        return Timeline(visit, [self._start], self._trail, self._keep, seat, names=names)

    def _keep(self, trail: Trail) -> None:
        moved, self._trail = trail.moves != self._trail.moves, trail
        if moved:
            self._publish()

    def _publish(self) -> Explanation | None:
        """Brings the traits to the end of the trail, ahead of the cards on screen."""
        moves, told = self._trail.moves, None
        before = now = self._start.through(moves[:-1])[-1]
        if moves:
            told = explain(before, moves[-1], self.lang, self.seat if self.opponents else None)
            now = before.play(moves[-1]) if told.legal else before
        with self.hold_trait_notifications():
            self.position = self._reached = now
            self.set_trait("explanation", told)
            self._refresh()
        return told

    def _make(self, move: Move, shown: int | None) -> Explanation:
        played = self._trail.moves[: self._timeline().last]  # without a refusal
        self._trail = Trail((*played, move), shown=shown)
        told = self._publish()
        assert told
        for callback in self._callbacks:
            with self._calling_back():
                callback(told)
        return told

    def _reply(self) -> None:
        """The opponents move at once, even if a callback fails. The browser shows each in turn."""
        position = self.position
        if self.opponents and not position.over and position.turn != self.seat:
            move = mitaine_tutor.bot(self.opponents).choose(position.view())
            try:
                self._make(move, self._trail.shown or 0)
            finally:
                self._reply()

    def _tap(self, move: Move) -> None:
        self._error = ()
        self.play(move)

    def _blocks(self, words: Words) -> Blocks:
        timeline = self._timeline()
        now, prompt = timeline.position, None
        if now.over:
            prompt = words("sandbox.over")
        elif timeline.names:
            prompt = words("sandbox.turn", name=timeline.names[now.turn])
        table = timeline.table(play=self._tap if timeline.own_turn else None, prompt=prompt)
        said, tools = [status(words, timeline.told)], [timeline.undo_button(), timeline.pause()]
        return [Arena([], table, said, tools=tools, more=[timeline.history()])]

    def __repr__(self) -> str:
        """Its text, with no card: that goes to the browser, and is saved with the notebook."""
        return f"CardTable(<{self.position.players} players>, {self.seat}, {self.opponents!r})"


class MoveExplanation(Control, ipywidgets.ValueWidget):  # type: ignore[misc]
    """What `explain` returns, in its own language until `lang` is set."""

    value = Checked(_explanation)
    _kind, _shows = "explanation", ("value",)
    _has_lang = False

    def __init__(self, value: Explanation | None = None, **traits: Any) -> None:
        super().__init__(value=value, **traits)

    @traitlets.validate("lang")
    def _lang_set(self, proposal: Any) -> Any:
        self._has_lang = True
        self._refresh()  # "en" may be no change of the trait, yet one of the language shown
        return proposal.value

    def _speaks(self) -> str:
        return str(self.value.lang if self.value and not self._has_lang else self.lang)

    def _blocks(self, words: Words) -> Blocks:
        return [status(words, [self.value.in_language(words.lang)] if self.value else [])]

    def __repr__(self) -> str:
        return f"MoveExplanation({self.value.title if self.value else ''})"

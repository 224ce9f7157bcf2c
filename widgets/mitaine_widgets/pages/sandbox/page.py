"""The Sandbox page. Its address holds the position, so any moment is a link."""

from dataclasses import replace
from functools import partial

from mitaine_tutor.explanation import Explanation, narrate
from mitaine_tutor.explanation.records import Commentary, house_rules
from mitaine_tutor.game import HOUSE_RULES, Move, Position, Problem, Rules
from mitaine_tutor.game.records import Record, read_link, resume_position, write_link

from ...blocks import Block, button, details, heading, row, share, stack, text, toggle
from ...page import Page
from ...records import record_files
from ...table import arena, position_table
from ...telling import explanation, history, status
from ...viewer import RecordViewer
from ...visit import Visit, route_to
from .comparing import comparisons, follow, result
from .editor import Editor
from .layout import EXAMPLE, Layout

EDITING = "editing"


class SandboxPage(Page):
    def __init__(self, visit: Visit, path: list[str], memo: str = "") -> None:
        super().__init__(visit, path)
        self.layout = EXAMPLE
        self.moves: tuple[Move, ...] = ()  # the last ones may be refused under other rules
        self.names: tuple[str, ...] = ()
        self.own_rules: Rules | None = None  # a link's, or tried here; None follows the settings
        self.editor: Editor | None = None
        self.viewer: RecordViewer | None = None
        if any(path):
            self._load(read_link(path[0]))
        try:
            self.layout.position(self.rules)
        except Problem:
            memo = EDITING
        if memo == EDITING:
            self._edit()

    @property
    def rules(self) -> Rules:
        return self.own_rules or self.visit.settings.rules

    @property
    def path(self) -> list[str]:
        """The untouched example keeps the short address."""
        layout, moves = (self.editor.layout, ()) if self.editor else (self.layout, self.moves)
        if (layout, moves, self.own_rules) == (EXAMPLE, (), None):
            return []
        return [write_link(layout.record(self.rules, moves, self.names))]

    @path.setter
    def path(self, _: list[str]) -> None:
        """The address follows the cards."""

    def title(self) -> str:
        return self.words("site.nav-sandbox")

    def memo(self) -> str:
        return EDITING if self.editor else ""

    def blocks(self) -> list[Block | None]:
        title = heading(self.title(), 1)
        if self.viewer:
            return [title, *self.viewer.blocks(self._offer_to_play_on(self.viewer))]
        if self.editor:
            return [stack(title, *self.editor.blocks(self.words, self.rules), style="narrow")]
        return [title, self._playing()]

    def _playing(self) -> Block:
        words = self.words
        line = follow(self.layout.position(self.rules), self.moves)
        now, played = line[-1], self.moves[: len(line) - 1]
        record = self.layout.record(self.rules, played, self.names)
        names = Commentary(record, words).names

        def tell(position: Position, move: Move) -> Explanation:
            view = position.view()
            return narrate(
                position.judge(move), words.lang, None, view.hand, view.hand_sizes, names
            )

        tried = min(len(line), len(self.moves))  # the last move played, or the first refused
        told = [tell(line[tried - 1], self.moves[tried - 1])] if tried else []
        play = partial(self._play, played)
        table = position_table(
            words,
            now,
            now.turn,
            face_up=True,
            names=names,
            play=None if now.over else play,
            lit=told[0].cards if told else (),
            prompt=words("sandbox.over")
            if now.over
            else words("sandbox.turn", name=names[now.turn]),
        )
        possible = [
            details(
                words("sandbox.option", move=move, result=result(words, now.judge(move))),
                explanation(words, tell(now, move)),
                row(button(words("sandbox.play-it"), partial(play, move), key=f"play-{move}")),
                key=f"option-{len(played)}-{move}",
            )
            for move in now.legal_moves()
        ]
        undo, restart = (partial(self._keep, played[:end]) if played else None for end in (-1, 0))
        after = [
            status(words, told, words("sandbox.intro")),
            row(
                button(words("table.undo"), undo, key="undo", icon="undo", repeats=True),
                button(words("sandbox.restart"), restart, key="restart", icon="retry"),
                button(words("sandbox.edit"), self._edit, key="edit", style="primary"),
            ),
            stack(heading(words("sandbox.possible")), *possible, style="possible-moves")
            if possible
            else None,
            heading(words("sandbox.compare")),
            comparisons(words, self.layout, self.rules, line),
            self._rules(),
            history(words, now.history, names),
            row(share(words("sandbox.share"), route_to("sandbox", write_link(record)))),
            record_files(self.visit, record, self._view),
        ]
        return arena([], table, after)

    def _rules(self) -> Block:
        words, rules = self.words, self.rules
        toggles = [
            toggle(
                words(f"settings.{rule}"), getattr(rules, rule), partial(self._try, rule), key=rule
            )
            for rule in HOUSE_RULES
        ]
        differs = rules != self.visit.settings.rules
        mine = button(
            words("sandbox.my-rules"), partial(setattr, self, "own_rules", None), key="mine"
        )
        return stack(
            details(house_rules(words, rules), *toggles, key="rules"),
            row(text(words("sandbox.other-rules"), "quiet"), mine) if differs else None,
        )

    def _load(self, record: Record) -> None:
        self.layout, self.names = Layout.of(record), record.names
        plays = record.deals[0].plays
        if any(play.overrule or play.void for play in plays):
            raise Problem("records.overruled")
        self.moves = tuple(play.move for play in plays)
        self.own_rules = None if record.rules == self.visit.settings.rules else record.rules
        self.viewer = None

    def _play(self, played: tuple[Move, ...], move: Move) -> None:
        self.moves = (*played, move)

    def _keep(self, moves: tuple[Move, ...]) -> None:
        self.moves = moves

    def _try(self, rule: str, on: bool) -> None:
        self.own_rules = replace(self.rules, **{rule: on})

    def _edit(self) -> None:
        self.editor = Editor(self.layout, self._edited)

    def _edited(self) -> None:
        assert self.editor is not None
        layout, self.editor = self.editor.layout, None
        if layout != self.layout:
            self.layout, self.moves = layout, ()

    def _view(self, record: Record) -> None:
        self.viewer = RecordViewer(self.visit, record, partial(setattr, self, "viewer", None))

    def _offer_to_play_on(self, viewer: RecordViewer) -> Block | None:
        try:
            resume_position(viewer.record)
            Layout.of(viewer.record).position(viewer.record.rules)
        except Problem:
            return None
        return button(
            self.words("sandbox.play-on"), partial(self._load, viewer.record), key="go-on"
        )

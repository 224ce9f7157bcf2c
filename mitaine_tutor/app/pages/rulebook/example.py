"""Playing one of the rulebook's examples. The reader may leave its script at any move."""

from collections.abc import Callable
from functools import partial

from ....bots import bot
from ....course.guided import Script, follow
from ....explanation.rulebook import Example
from ....explanation.voice import capital
from ....game import Move, Position, Scoresheet
from ... import routes
from ...blocks import Arena, Block, Heading, Link, Para
from ...controls import button, live, panel, row, stack
from ...explaining import status
from ...timeline import Timeline, Trail
from ...visit import Visit


class ExampleTable:
    def __init__(
        self, visit: Visit, example: Example, trail: Trail, keep: Callable[[Trail], object]
    ) -> None:
        self.words, self.example = visit.words, example
        self.timeline = Timeline(visit, [example.start], trail, keep, example.seat)
        self.script: Script | None = tuple(example.script)  # what is left; None once strayed from
        position = example.start
        for move in trail.moves:
            legal = move in position.legal_moves()
            rest = follow(self.script, move) if self.script else None
            self.script = rest if rest is not None or (legal and self.script) else self.script
            position = position.play(move) if legal else position
        played = position.over or self._winner(position) is not None
        self.finished = played or bool(example.moves and self.script == ())

    def block(self, section: str, name: str) -> Block:
        """The example as the rulebook shows it, under its title."""
        words = self.words
        title = words("examples.heading", title=words(f"examples.title-{name}"))
        close = Link(words("examples.close"), routes.Rulebook(section), "plain")
        top = row(Heading(title, 3, name), close, style="spread")
        return stack(top, self.arena(), style="example no-print")

    def arena(self) -> Arena:
        words, timeline = self.words, self.timeline
        table = timeline.table(
            play=timeline.play if timeline.own_turn and not self.finished else None,
            totals=self._sheet().totals if self.example.totals else None,
            prompt="" if self.finished else None,
        )
        restart = partial(timeline.keep, Trail()) if timeline.trail.moves else None
        tools = [
            None if self.finished else timeline.waiting(self._reply),
            timeline.undo_button(),
            button(words("examples.again"), restart, "again"),
        ]
        task = live(panel(*map(Para, [*self._news(), self._task()]), tone="task"), key="task")
        return Arena([task], table, [status(words, timeline.told)], tools=tools, fixed=False)

    def _reply(self) -> Move:
        view = self.timeline.position.view()
        return self.script[0] if self.script else bot("club", seed=0).choose(view)

    def _task(self) -> str:
        words = self.words
        if self.finished:
            return words("examples.done")
        if not self.script:
            return words("examples.strayed" if self.script is None else "examples.free")
        if not self.timeline.own_turn:
            return words("examples.watch")
        card, call = move = self.script[0]
        legal = move in self.timeline.position.legal_moves()
        return words(
            "examples.next" if legal else "examples.next-refused",
            card=words.the_card(card),
            call=call or "none",
            name=capital(words.group(call)) if call else "",
        )

    def _sheet(self) -> Scoresheet:
        table = self.timeline.position.table
        return Scoresheet(table.players, table.rules, (self.example.totals or (), table.scores))

    def _winner(self, position: Position) -> int | None:
        totals, rules = self.example.totals, position.table.rules
        if not totals:
            return None
        scores = [sum(pair) for pair in zip(totals, position.scores, strict=True)]
        return Scoresheet(position.players, rules).winner_after(scores, position.over)

    def _news(self) -> list[str]:
        """What the table alone does not say: a new round, or the end of the deal or the game."""
        words, (*before, position) = self.words, self.timeline.positions
        if before and len(position.stock) < len(before[-1].stock):
            return [words("examples.new-round")]
        if not position.over and self._winner(position) is None:
            return []
        table, news = position.table, []
        if position.over:
            lost = 0 if table.rules.last_taker_gets_leftovers else len(table.pile)
            news.append(words("examples.deal-over", count=lost))
        if self.example.totals:
            sheet = self._sheet()
            high, low = max(sheet.totals), min(sheet.totals)
            if sheet.winner is not None:
                who = "you" if sheet.winner == self.example.seat else "other"
                news.append(words("examples.game-won", who=who, high=high, low=low))
            elif high >= sheet.rules.target:
                news.append(words("examples.game-tied", high=high))
            else:
                news.append(words("examples.game-goes-on", target=sheet.rules.target))
        return news

"""Stepping through a record."""

from collections.abc import Callable
from functools import partial

from mitaine_tutor.explanation.records import Commentary, house_rules
from mitaine_tutor.game import STANDARD
from mitaine_tutor.game.records import Moment, Record, judge_deal, judge_record

from .blocks import Block, button, details, items, panel, row, text
from .records import deal_caption, moment_table, score_line, step_label
from .table import Hand, arena
from .telling import status
from .visit import Visit

MOST_NOTES = 5
LONGEST_NOTE = 500


class RecordViewer:
    """A page keeps one while a record is open, and draws `blocks()` in place of its own.

    A record with a fault is shown as far as it goes. `fault` then says so.
    """

    def __init__(self, visit: Visit, record: Record, close: Callable[[], object]) -> None:
        self.visit, self.record, self._close = visit, record, close
        self._sheets = []
        for judged in judge_record(record):
            self._sheets.append(judged.start.sheet)
            self._last = judged
        self.fault = self._last.fault
        self._go(0, 0)

    def blocks(self, *offers: Block | None) -> list[Block | None]:
        """`offers` are the page's own buttons, such as one to play on."""
        words, record, deal = self.visit.words, self.record, self._deal
        commentary = Commentary(record, words)
        steps = deal.steps[: self._at]
        now = steps[-1].after if steps else deal.start
        told = [commentary.step(steps[-1])] if steps else []
        seat = now.sheet.seat_of(record.you or 0)
        table = moment_table(
            commentary,
            now,
            steps,
            self._hands(now),
            seat,
            calls=False,
            lit=told[0].cards if told else (),
            caption=deal_caption(commentary, deal.number, now),
            prompt=words("viewer.place", at=self._at, count=len(deal.steps)),
        )
        before = [
            row(button(words("viewer.close"), self._close, key="close-record"), *offers),
            *(text(note[:LONGEST_NOTE], "quiet") for note in record.notes[:MOST_NOTES]),
            text(house_rules(words, record.rules), "quiet") if record.rules != STANDARD else None,
            panel(text(commentary.fault(self._last)), tone="bad") if self.fault else None,
        ]
        comment = steps[-1].play.comment[:LONGEST_NOTE] if steps else ""
        won = now.winner is not None and words("records.winner", name=commentary.sides[now.winner])
        after = [
            self._steering(),
            status(words, told, " ".join(commentary.opening(deal.start))),
            panel(text(comment), tone="hint") if comment else None,
            score_line(commentary, now),
            text(won, "strong") if won else None,
            self._jumps(),
            self._moves(commentary),
        ]
        return [arena(before, table, after)]

    def _hands(self, now: Moment) -> list[Hand]:
        """Until its deal is over, a seed shows only the learner's own hand."""
        hidden = self.record.seed is not None and not self._deal.end.over
        sizes = now.hand_sizes or (None,) * self.record.players
        return [
            size
            if hand is None or (hidden and now.sheet.player_at(at) != self.record.you)
            else hand
            for at, (hand, size) in enumerate(zip(now.hands, sizes, strict=True))
        ]

    def _go(self, deal: int, at: int | None) -> None:
        """To so many moves into a deal; None is its end."""
        self._deal = judge_deal(self.record, deal, self._sheets[deal])
        self._at = len(self._deal.steps) if at is None else at

    def _steering(self) -> Block:
        words, deal, at = self.visit.words, self._deal.number, self._at
        back = onward = None
        if at or deal:
            back = partial(self._go, deal, at - 1) if at else partial(self._go, deal - 1, None)
        if at < len(self._deal.steps):
            onward = partial(self._go, deal, at + 1)
        elif deal + 1 < len(self._sheets):
            onward = partial(self._go, deal + 1, 0)
        return row(
            button(words("viewer.back"), back, key="back", icon="back", repeats=True),
            button(
                words("viewer.next"),
                onward,
                key="next",
                style="primary",
                icon="next",
                focus=True,
                repeats=True,
            ),
            style="onward",
        )

    def _jumps(self) -> Block:
        words, deal, last = self.visit.words, self._deal.number, len(self._sheets) - 1
        jumps: dict[str, tuple[int, int | None]] = {"start": (0, 0)}
        if last:
            jumps |= {"last-deal": (max(deal - 1, 0), 0), "next-deal": (min(deal + 1, last), 0)}
        jumps["end"] = (last, None)
        return row(
            *(
                button(words(f"viewer.{key}"), partial(self._go, *to), key=f"to-{key}")
                for key, to in jumps.items()
            )
        )

    def _moves(self, commentary: Commentary) -> Block | None:
        moves = [
            button(
                step_label(commentary, number, step),
                partial(self._go, self._deal.number, number),
                key=f"move-{number}",
                pressed=number == self._at,
            )
            for number, step in enumerate(self._deal.steps, 1)
        ]
        summary = commentary.words("viewer.moves", count=len(moves))
        return details(summary, items(*moves, style="record-moves"), key="moves") if moves else None

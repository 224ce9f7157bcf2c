"""Saving, opening and stepping through records: shared by Play, the Referee and the Sandbox."""

from bisect import bisect
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

from ..explanation.records import Commentary, house_rules
from ..game import STANDARD, Scoresheet
from ..game.records import (
    LARGEST,
    JudgedDeal,
    Record,
    judge_deal,
    judge_record,
    read_record,
    write_record,
)
from ..game.records.decoding import lines_of
from .blocks import Arena, Block, Blocks, Field, Para, Send
from .controls import button, details, form, items, panel, row, stack, upload
from .exercise_offers import make_exercise_in
from .explaining import status
from .page import Page, R
from .records import moment_table, score_line, step_label
from .table import Holding
from .timeline import Cursor, Trail

LONGEST_PASTE = 50_000
MOST_NOTES = 5
LONGEST_NOTE = 500


@dataclass(frozen=True)
class Viewing:
    text: str
    lang: str  # the reader's, when it was opened
    trail: Trail = field(default_factory=Trail)


@dataclass(frozen=True)
class RecordMemo:
    viewing: Viewing | None = None


M = TypeVar("M", bound=RecordMemo)


class Opened(NamedTuple):
    record: Record
    sheets: list[Scoresheet]  # that each deal starts with
    starts: list[int]  # where each deal starts, counting a place for every moment; then the end
    last: JudgedDeal  # a record with a fault is shown as far as it goes


@lru_cache(maxsize=1)
def _opened(text: str, lang: str) -> Opened:
    record, sheets, starts = read_record(text, lang), [], [0]
    for judged in judge_record(record):
        sheets.append(judged.start.sheet)
        starts.append(starts[-1] + len(judged.steps) + 1)
    return Opened(record, sheets, starts, judged)


class RecordPage(Page[R, M]):
    """A page that shows the viewer in place of itself while a record is open."""

    @property
    def viewed(self) -> Record | None:
        viewing = self.memo.viewing
        return _opened(viewing.text, viewing.lang).record if viewing else None

    def files(self, record: Record | None) -> Block:
        """Save `record` or step through it; open or paste another."""
        words, own = self.words, list[Block]()
        if record:
            name, text = words("viewer.file-name"), write_record(record, words.lang)
            own = [
                button(words("viewer.step-through"), partial(self._view, text), "step-through"),
                button(
                    words("viewer.save"), partial(self.visit.download, name, text), "save-record"
                ),
                Send(words("viewer.send"), name, text),
            ]
        box = Field("record", words("viewer.record"), "", 5, LONGEST_PASTE, words("viewer.example"))
        paste = form([box], words("viewer.read"), self._view, "paste", keeps=True)
        opener = upload(words("viewer.open"), self._view, "open-record", LARGEST)
        return stack(row(*own, opener), details(words("viewer.paste"), paste, key="pasting"))

    def offer(self, opened: Opened) -> Block | None:
        """The page's own button, to play on from a record."""
        raise NotImplementedError

    def viewer(self, viewing: Viewing) -> Block:
        opened = self.visit.host.think(partial(_opened, viewing.text, viewing.lang))
        words, (record, sheets, starts, last) = self.words, opened
        keep = self.sets("viewing")
        cursor = Cursor(
            self.visit,
            viewing.trail,
            lambda to: keep(replace(viewing, trail=to)),
            starts[-1] - 1,
            0,
        )
        number = bisect(starts, cursor.shown) - 1
        deal, commentary = judge_deal(record, number, sheets[number]), Commentary(record, words)
        steps = deal.steps[: cursor.shown - starts[number]]
        now = steps[-1].after if steps else deal.start
        told = [commentary.step(step) for step in steps[-1:]]
        # Until its deal is over, a seed shows one person's own hand, and none among several.
        hidden = record.seed is not None and not deal.end.over
        sizes = now.hand_sizes or (None,) * record.players
        hands: list[Holding] = [
            sizes[at]
            if hand is None or (hidden and (now.sheet.player_at(at),) != record.people)
            else hand
            for at, hand in enumerate(now.hands)
        ]
        table = moment_table(
            commentary,
            number,
            now,
            steps,
            hands,
            now.sheet.seat_of(min(record.people, default=0)),
            calls=False,
            lit=told[0].cards if told else (),
            prompt=words("viewer.place", at=len(steps), count=len(deal.steps)),
        )
        close = button(words("viewer.close"), self.to(viewing=None), "close-record")
        before = [
            row(close, self.offer(opened)),
            *(Para(note[:LONGEST_NOTE], "quiet") for note in record.notes[:MOST_NOTES]),
            Para(house_rules(words, record.rules), "quiet") if record.rules != STANDARD else None,
            panel(Para(commentary.fault(last)), tone="bad") if last.fault else None,
        ]
        comment = steps[-1].play.comment[:LONGEST_NOTE] if steps else ""
        won = now.winner is not None and commentary.won(now.winner)
        steering, *jumps = self._ways(cursor, starts, deal, commentary)
        after = [
            steering,
            status(words, told, " ".join(commentary.opening(deal.start))),
            panel(Para(comment), tone="hint") if comment else None,
            score_line(commentary, now),
            Para(won, "strong") if won else None,
        ]
        made = None if hidden else make_exercise_in(words, deal, len(steps))
        return Arena(before, table, [*after, *jumps, made and row(made)], fixed=False)

    def _ways(
        self, cursor: Cursor, starts: list[int], deal: JudgedDeal, commentary: Commentary
    ) -> Blocks:
        words, at, start = self.words, cursor.shown, starts[deal.number]
        back = cursor.jump(words("viewer.back"), at - 1, "back", icon="back", repeats=True)
        onward = cursor.jump(words("viewer.next"), at + 1, "next", "primary", icon="next")
        onward.focus = onward.repeats = True
        places = {"start": 0, "end": cursor.last}
        if len(starts) > 2:
            around = {
                "last-deal": starts[max(deal.number - 1, 0)],
                "next-deal": starts[deal.number + 1],
            }
            places = {"start": 0, **around, "end": cursor.last}
        moves = [
            button(label, partial(cursor.go, start + n), f"move-{n}", pressed=start + n == at)
            for n, step in enumerate(deal.steps, 1)
            for label in [step_label(commentary, n, step)]
        ]
        listed = items(*moves, style="record-moves")
        return [
            row(back, onward, style="onward"),
            row(
                *(
                    cursor.jump(words(f"viewer.{key}"), to, f"to-{key}")
                    for key, to in places.items()
                )
            ),
            details(words("viewer.moves", count=len(moves)), listed, key="moves")
            if moves
            else None,
        ]

    def step_through(self, text: str, deal: int) -> None:
        """Opens a record at the start of one of its deals."""
        start = self.visit.host.think(partial(_opened, text, "en")).starts[deal]
        self.lead_to(viewing=Viewing(text, "en", Trail(shown=start)))

    def _view(self, source: str | bytes) -> None:
        viewing = Viewing("\n".join(lines_of(source)), self.words.lang)
        self.visit.host.think(partial(_opened, viewing.text, viewing.lang))
        self.lead_to(viewing=viewing)

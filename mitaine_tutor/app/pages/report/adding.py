"""Results come into the class: as files, as pasted links, or as a link that is opened."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ....classroom.hand_ins import HandIns, Totals
from ....classroom.intake import Intake, read_all
from ....classroom.parcels import LARGEST_PARCEL, Source
from ....classroom.result import LARGEST_FILE, Result
from ....classroom.roster import ROSTER, take
from ....game import Problem
from ... import routes
from ...blocks import Block, Blocks, Field, Heading, Link, Para
from ...controls import button, details, form, items, live, panel, row, stack, uploads
from ...page import NoMemo
from .base import News, TeacherPage


def _add(page: TeacherPage[Any, Any], intake: Intake) -> News:
    words, arrivals = page.words, Counter(take(page.visit.saved, intake.results))
    told = [words(f"report.{how}", count=count) for how, count in sorted(arrivals.items())]
    unread, notes = (tuple(map(words.problem, each)) for each in (intake.problems, intake.notes))
    return News(" ".join(told), unread, notes)


def intake_panel(page: TeacherPage[Any, News]) -> Block:
    words, news = page.words, page.memo

    def add(sources: Sequence[Source]) -> None:
        page.memo = page.visit.host.think(lambda: _add(page, read_all(sources, page.steps)))

    def paste(text: str) -> None:
        add([("", text)])
        if not page.memo.told:  # the text stays in its box
            raise Problem("report.nothing-added", cause="\n".join(page.memo.unread))

    box = Field("links", words("report.links"), lines=3, limit=LARGEST_FILE)
    files = uploads(words("report.files"), add, "files", LARGEST_PARCEL)
    unread = Para(words("report.unread", count=len(news.unread)), "strong")
    return stack(
        row(files, Para(words("report.or-drop"), "quiet")),
        details(
            words("report.paste"), form([box], words("report.add"), paste, "links"), key="paste"
        ),
        live(
            panel(Para(news.told), tone="good") if news.told else None,
            panel(unread, items(*map(Para, news.unread)), tone="bad") if news.unread else None,
            panel(items(*map(Para, news.notes)), tone="hint") if news.notes else None,
            reveal=True,
        ),
        style="panel no-print",
    )


class OfferPage(TeacherPage[routes.AddResult, NoMemo]):
    """A result's link. Nothing is added until the teacher says so."""

    def open(self) -> None:
        self.learner = HandIns.of(Result.from_link(self.route.link))

    def title(self) -> str:
        return self.words("report.result-of", name=self.learner.name)

    def blocks(self) -> Blocks:
        words, learner = self.words, self.learner
        self.visit.saved.load(*ROSTER)
        (arrival,) = take(self.visit.saved.copy(ROSTER), [learner])
        way: Block = button(words("report.add-it"), self._add, "add", "primary", focus=True)
        if arrival == "known":
            way = Link(words("report.see-it"), routes.ClassLearner(learner.key), "primary")
        return [
            stack(
                Heading(self.title(), 1),
                panel(
                    Para(words("report.totals", **Totals.of(learner.best)._asdict()), "strong"),
                    Para(words("report.handed-in", date=self.date_of(learner.best)), "quiet"),
                ),
                Para(words(f"report.offer-{arrival}")),
                row(way, Link(words("work.to-class"), routes.Class(), "plain")),
                Para(words("report.for-the-teacher"), "quiet"),
                style="narrow report",
            )
        ]

    def _add(self) -> None:
        self.go_home(_add(self, Intake([self.learner], [], [])))

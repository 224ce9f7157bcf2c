"""Results come into the class: as files, as pasted links, or as a link that is opened."""

from collections import Counter
from collections.abc import Sequence

from ....classroom.intake import Intake, Source, read_all
from ....classroom.learner import Learner
from ....classroom.result import LARGEST_FILE, read_result_link
from ....classroom.roster import Arrival, Roster
from ....game import Problem
from ....game.records import LARGEST
from ...blocks import Block, Blocks, Field, Heading, Link, Para
from ...controls import button, details, form, items, live, panel, row, stack, uploads
from ...page import NoMemo
from ...visit import route_to
from .base import News, TeacherPage


def take(page: TeacherPage[News] | TeacherPage[NoMemo], intake: Intake) -> News:
    words, kept = page.words, page.kept
    if kept.problem:
        raise Problem("report.clear-first")
    arrivals: list[Arrival] = []
    shed = False

    def taking(roster: Roster) -> Roster:
        nonlocal arrivals, shed
        whole, arrivals = roster.taking(intake.results)
        shed = (fitted := whole.fitted()) is not whole
        return fitted

    if intake.results:
        kept.change(taking)
    told = [words(f"report.{how}", count=count) for how, count in sorted(Counter(arrivals).items())]
    told += [words("report.shed")] * shed
    return News(" ".join(told), tuple(map(words.problem, intake.problems)))


def intake_panel(page: TeacherPage[News]) -> Block:
    words, news = page.words, page.memo

    def add(sources: Sequence[Source]) -> None:
        page.memo = page.visit.host.think(lambda: take(page, read_all(sources)))

    def paste(text: str) -> None:
        add([("", text)])
        if not page.memo.told:  # the text stays in its box
            told, page.memo = " ".join(page.memo.unread), News()
            raise Problem("report.nothing-added", cause=told)

    box = Field("links", words("report.links"), lines=3, limit=LARGEST)
    files = uploads(words("report.files"), add, "files", LARGEST_FILE)
    unread = Para(words("report.unread", count=len(news.unread)), "strong")
    return stack(
        row(files, Para(words("report.or-drop"), "quiet")),
        details(
            words("report.paste"), form([box], words("report.add"), paste, "links"), key="paste"
        ),
        live(
            panel(Para(news.told), tone="good") if news.told else None,
            panel(unread, items(*map(Para, news.unread)), tone="bad") if news.unread else None,
            reveal=True,
        ),
        style="panel no-print",
    )


class OfferPage(TeacherPage[NoMemo]):
    """`class/add/WORD`: nothing is added until the teacher says so."""

    def open(self) -> None:
        self.learner = Learner.of(read_result_link("".join(self.path[1:2])))

    def title(self) -> str:
        return self.words("report.result-of", name=self.learner.name)

    def blocks(self) -> Blocks:
        words, learner = self.words, self.learner
        known = self.kept.value.find(learner.key)
        _, (arrival,) = Roster((known,) if known else ()).taking([learner])
        way: Block = button(words("report.add-it"), self._add, "add", "primary", focus=True)
        if arrival == "known":
            way = Link(words("report.see-it"), route_to("class", "learner", learner.key), "primary")
        return [
            stack(
                Heading(self.title(), 1),
                panel(
                    Para(words("report.totals", **learner.totals._asdict()), "strong"),
                    Para(words("report.handed-in", date=self.date_of(learner.latest)), "quiet"),
                ),
                Para(words(f"report.offer-{arrival}")),
                row(way, Link(words("work.to-class"), "class", "plain")),
                Para(words("report.for-the-teacher"), "quiet"),
                style="narrow report",
            )
        ]

    def _add(self) -> None:
        self.go_home(take(self, Intake([self.learner], [])))

"""Hand in: what a result holds, then its file and its link."""

import json
import zlib
from dataclasses import dataclass
from functools import partial

from ....classroom.misses import question_name
from ....classroom.result import HANDED_IN, Result
from ....learner.signature import LONGEST_NAME, sign
from ....store import codec
from ... import routes
from ...blocks import Block, Blocks, Field, Heading, Link, Para, Send, Share, Sheet
from ...controls import button, details, form, items, live, panel, row, stack
from ...exporting import file_name
from ...page import Page
from . import somebody_else
from .tasks import step_ids, title_of, titles


@dataclass(frozen=True)
class Signed:
    digest: int | None = None  # of the result as it was made: later work needs a new one


class HandInPage(Page[routes.HandIn, Signed]):
    remembers = Signed

    def open(self) -> None:
        self.visit.saved.load(*HANDED_IN)
        self.steps = step_ids(self.visit)
        self.result = Result.of(self.visit.saved, self.steps)

    def title(self) -> str:
        return self.words("work.hand-in")

    def blocks(self) -> Blocks:
        words, made = self.words, self.memo.digest == _digest(self.result)
        parts = [self._ways(), self._contents()] if made else [self._contents(), self._signing()]
        return [
            stack(
                Heading(self.title(), 1),
                *parts,
                somebody_else.offer(self.visit, partial(self.visit.go, routes.Assignments())),
                row(
                    Link(words("work.assignments"), routes.Assignments()),
                    Link(words("site.to-course"), routes.Course()),
                    style="spread",
                ),
                style="narrow hand-in",
            )
        ]

    def _contents(self) -> Block:
        words, result, kept = self.words, self.result, self.result.answers
        stars = {"steps": len(result.stars), "stars": sum(result.stars.values())}
        answers = [*kept.steps.values(), *kept.questions.values(), *kept.puzzles.values()]
        lines = [
            words("work.holds-name"),
            words("work.holds-steps", **stars),
            words("work.holds-puzzles", tried=result.puzzles_tried, right=result.puzzles_right),
            *(
                words("work.holds-work", title=title_of(words, each), done=each.done, count=each.of)
                for each in reversed(result.checklists)
            ),
            words(
                "work.holds-answers",
                wrong=sum(each.lost > 0 for each in answers),
                hints=sum(each.hints for each in answers),
            ),
        ]
        return panel(
            Heading(words("work.holds")),
            items(*map(Para, lines)),
            self._answers(),
            Para(words("work.holds-no-more"), "quiet"),
        )

    def _answers(self) -> Block | None:
        words, kept, named = self.words, self.result.answers, titles(self.visit)
        rows: list[list[str | int]] = [
            [
                question_name(words, key, named, self.steps),
                each.tries,
                each.hints,
                each.first(words),
            ]
            for key, each in {**kept.steps, **kept.questions, **kept.puzzles}.items()
            if each.lost or each.hints
        ]
        head = [words(f"work.column-{name}") for name in ("where", "tries", "hints", "first")]
        shown = details(words("work.see-answers"), Sheet(head, rows), key="answers")
        return shown if rows else None

    def _signing(self) -> Block:
        words, name = self.words, somebody_else.known_as(self.visit)
        box = Field("name", words("work.name"), name, limit=10 * LONGEST_NAME)
        return form([box], words("work.sign"), self._sign, "sign")

    def _sign(self, typed: str) -> None:
        """Signs the result. Under another name than the last one's, it may be another learner."""
        visit, name = self.visit, somebody_else.typed_name(typed)
        who = somebody_else.turn_to_signer(visit, name)
        if who == "other-afresh":
            visit.go(routes.Assignments())
            return
        sign(visit.saved, name)
        self.remember(digest=_digest(Result.of(visit.saved, self.steps)))
        if who == "other":
            visit.go(self.route, codec.write(self.memo))

    def _ways(self) -> Block:
        words, result, linked = self.words, self.result, self.result.for_link()
        name = file_name(result.name)
        save = partial(self._save, f"{name}.json")
        note = "no-link" if not linked else "link-abridged" if linked.abridged else "link-whole"
        return panel(
            live(Heading(words("work.ready", name=result.name)), key="ready", reveal=True),
            Para(words("work.send-it")),
            row(
                Send(words("work.send"), f"{name}.txt", result.write()),
                button(words("work.save"), save, "save", focus=True),
                Share(words("work.copy"), routes.AddResult(linked.encoded)) if linked else None,
            ),
            live(Para(self.visit.news) if self.visit.news else None),
            Para(words(f"work.{note}"), "quiet"),
            Para(words("work.code", code=result.id[:4]), "quiet"),
            tone="good",
        )

    def _save(self, name: str) -> None:
        self.visit.download(name, self.result.write())
        self.visit.tell(self.words("work.saved", name=name))


def _digest(result: Result) -> int:
    return zlib.crc32(json.dumps(codec.to_json(result), sort_keys=True).encode())

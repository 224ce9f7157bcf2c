"""What the teacher's pages share: the class, and the names that this site's course gives."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from ....classroom.checklist import StepIds
from ....classroom.misses import question_name
from ....classroom.result import Result
from ....classroom.roster import ROSTER, Roster
from ....store import codec
from ... import routes
from ...page import M, Page, R
from ..work.tasks import step_ids, titles


@dataclass(frozen=True)
class News:
    """What the last change did, and what could not be read."""

    told: str = ""
    unread: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


class TeacherPage(Page[R, M]):
    @cached_property
    def roster(self) -> Roster:
        self.visit.saved.load(*ROSTER)
        return Roster.of(self.visit.saved)

    @cached_property
    def steps(self) -> StepIds:
        return step_ids(self.visit)

    @cached_property
    def titles(self) -> dict[str, str]:
        return titles(self.visit)

    def question_name(self, key: str) -> str:
        return question_name(self.words, key, self.titles, self.steps)

    def date_of(self, result: Result) -> str:
        return f"{datetime.fromtimestamp(result.when, self.visit.zone):%Y-%m-%d %H:%M}"

    def go_home(self, news: News) -> None:
        self.visit.go(routes.Class(), codec.write(news))

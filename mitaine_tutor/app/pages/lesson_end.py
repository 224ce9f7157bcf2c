"""A lesson's last screen: its stars, its recap, and what to do next."""

from ...course import Lesson
from ...course.checkpoint import CHECKPOINT, after, checkpoint_id, examined_in
from ...course.course import find
from ...course.teaching import topics_of
from ...explanation import Words
from ...learner.progress import Progress
from ...learner.stars import MOST_STARS
from ...learner.supply import TOPICS
from ...notebooks.text import in_language
from .. import routes
from ..blocks import Blocks, Heading, Link, Para, Stars
from ..controls import panel, row, stack
from ..page import NoMemo, Page
from ..route import Route
from .reading import closing_words
from .work.tasks import find_assignment, opened


def stars_of(words: Words, progress: Progress, lesson: Lesson) -> Stars:
    """The mean of the steps that are done."""
    earned = [stars for step in lesson.step_ids if (stars := progress.stars(lesson.id, step))]
    mean = sum(earned) // max(len(earned), 1)
    return Stars(mean, words("lesson.stars", count=mean))


class LessonEndPage(Page[routes.LessonEnd, NoMemo]):
    def open(self) -> None:
        self.lessons = self.visit.course.lessons()
        self.lesson = find(self.lessons, self.route.lesson)

    def title(self) -> str:
        return in_language(self.lesson.title, self.words.lang)

    def blocks(self) -> Blocks:
        words, lesson, progress = self.words, self.lesson, self.visit.progress
        recap = closing_words(self.visit, lesson)
        earned = [progress.stars(lesson.id, step) for step in lesson.step_ids]
        tally = words("lesson.earned", stars=sum(earned), most=MOST_STARS * len(earned))
        (label, route), *others = self._ways()
        ways = (Link(*way, "plain") for way in others)
        return [
            stack(
                Heading(self.title(), 1),
                row(stars_of(words, progress, lesson), Para(tally, "strong"), style="earned"),
                panel(Heading(words("lesson.recap")), *recap) if recap else None,
                row(*ways, Link(label, route, "primary", focus=True), style="what-next"),
                style="narrow ending",
            )
        ]

    def _ways(self) -> list[tuple[str, Route]]:
        """The ways on from the recap, the one to take first."""
        words, lessons, lesson = self.words, self.lessons, self.lesson
        progress, chapter = self.visit.progress, lesson.chapter
        later = lessons[lessons.index(lesson) + 1 :]
        ways: list[tuple[str, Route]] = []
        closes = later == after(lessons, chapter) and examined_in(lessons, chapter)
        if closes and not progress.stars(checkpoint_id(chapter), CHECKPOINT):
            ways.append((words("lesson.to-checkpoint"), routes.Checkpoint(chapter)))
        if later:
            ways.append((words("lesson.next-lesson"), routes.Learn(later[0].id)))
        else:
            ways.append((words("site.to-course"), routes.Course()))
        if todo := [step for step in lesson.step_ids if not progress.stars(lesson.id, step)]:
            label = words("lesson.left", count=len(todo))
            ways.append((label, routes.Learn(lesson.id, todo[0])))
        if topics := [topic for topic in topics_of(lesson.id) if topic in TOPICS]:
            ways.append((words("lesson.puzzles"), routes.Three(topics[0])))
        ways.append((words("lesson.game"), routes.Play()))
        if sent := find_assignment(self.visit.saved, self.route.assignment):
            return [(words("work.back"), routes.Checklist(sent.encoded)), *ways[-2:]]
        naming = [each for each in opened(self.visit) if lesson.id in each.lessons]
        return ways + [(words("work.back"), routes.Checklist(each.encoded)) for each in naming[:1]]

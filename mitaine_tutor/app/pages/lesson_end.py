"""A lesson's last screen, `course/end/LESSON`: its stars, its recap, and what to do next.

The id of an assignment follows, if the lesson was opened from it.
"""

from ...course import Lesson
from ...course.checkpoint import CHECKPOINT, after, examined_in, shelf
from ...course.course import find
from ...course.teaching import topics_of
from ...explanation import Words
from ...learner.progress import MOST_STARS, Progress
from ...learner.supply import TOPICS
from ...notebooks.text import in_language
from ..blocks import Blocks, Heading, Link, Para, Stars
from ..controls import panel, row, stack
from ..page import NoMemo, Page
from ..prose import prose
from ..visit import route_to
from .work.tasks import opened


def stars_of(words: Words, progress: Progress, lesson: Lesson) -> Stars:
    """The mean of the steps that are done."""
    earned = [stars for step in lesson.step_ids if (stars := progress.stars(lesson.id, step))]
    mean = sum(earned) // max(len(earned), 1)
    return Stars(mean, words("lesson.stars", count=mean))


class LessonEndPage(Page[NoMemo]):
    def open(self) -> None:
        self.lessons = self.visit.course.lessons()
        self.lesson = find(self.lessons, "".join(self.path[1:2]))

    def title(self) -> str:
        return in_language(self.lesson.title, self.words.lang)

    def blocks(self) -> Blocks:
        words, lesson, progress = self.words, self.lesson, self.visit.progress.value
        recap = prose(in_language(lesson.contents.recap, words.lang))
        earned = [progress.stars(lesson.id, step) for step in lesson.step_ids]
        tally = words("lesson.earned", stars=sum(earned), most=MOST_STARS * len(earned))
        (label, route), *others = self._ways()
        ways = (Link(*way, "plain") for way in others)
        return [
            stack(
                Heading(self.title(), 1),
                row(stars_of(words, progress, lesson), Para(tally, "strong"), style="earned"),
                recap and panel(Heading(words("lesson.recap")), recap),
                row(*ways, Link(label, route, "primary", focus=True), style="what-next"),
                style="narrow ending",
            )
        ]

    def _ways(self) -> list[tuple[str, str]]:
        """The first is the one to take."""
        words, lessons, lesson = self.words, self.lessons, self.lesson
        progress, chapter = self.visit.progress.value, lesson.chapter
        later = lessons[lessons.index(lesson) + 1 :]
        ways = []
        closes = later == after(lessons, chapter) and examined_in(lessons, chapter)
        if closes and not progress.stars(shelf(chapter), CHECKPOINT):
            ways.append((words("lesson.to-checkpoint"), route_to("course", "checkpoint", chapter)))
        if later:
            ways.append((words("lesson.next-lesson"), route_to("learn", later[0].id)))
        else:
            ways.append((words("site.to-course"), "course"))
        if todo := [step for step in lesson.step_ids if not progress.stars(lesson.id, step)]:
            label = words("lesson.left", count=len(todo))
            ways.append((label, route_to("learn", lesson.id, todo[0])))
        if topics := [topic for topic in topics_of(lesson.id) if topic in TOPICS]:
            ways.append((words("lesson.puzzles"), route_to("practice", "three", topics[0])))
        ways.append((words("lesson.game"), "play"))
        works = [each.assignment for each in opened(self.visit)]
        if sent := [work for work in works if [work.id] == self.path[2:]]:
            return [(words("work.back"), sent[0].route), *ways[-2:]]
        naming = [work for work in works if lesson.id in work.lessons]
        return ways + [(words("work.back"), work.route) for work in naming[:1]]

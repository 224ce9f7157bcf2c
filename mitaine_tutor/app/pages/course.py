"""The course map. Nothing on it is locked."""

from functools import partial
from itertools import groupby

from ...course import Lesson, quick_start
from ...course.checkpoint import CHECKPOINT, checkpoint_id, examined_in, next_to_do
from ...course.lesson import THUMB_CHAPTER
from ...notebooks.text import in_language
from .. import routes
from ..blocks import Block, Blocks, Heading, LessonTile, Link, Para, Stars
from ..controls import button, details, items, live, row
from ..page import NoMemo, Page
from ..route import Route
from .front import quick_start_at
from .lesson_end import stars_of
from .reading import tile
from .work.parts import tile as assignment_tile
from .work.tasks import opened, unfinished

MOST_SHOWN = 3  # assignments


class CoursePage(Page[routes.Course, NoMemo]):
    def open(self) -> None:
        self.lessons, self.progress = self.visit.course.lessons(), self.visit.progress

    def title(self) -> str:
        return self.words("lesson.course")

    def blocks(self) -> Blocks:
        words, lessons = self.words, self.lessons
        earned = [stars for lesson in lessons for stars in self._earned(lesson)]
        done = sum(map(bool, earned))
        tally = words("lesson.tally", done=done, steps=len(earned), stars=sum(earned))
        rules = Link(words("site.nav-rules"), routes.Rulebook(), "plain", icon="reading")
        blocks: list[Block | None] = [
            Heading(self.title(), 1),
            row(Link(words("site.open-link"), routes.Bring())) if self.visit.installed else None,
            *(self._assignments() or [Para(words("lesson.about"))]),
            row(*(self._ways(begun=done > 0) if earned else ()), rules, style="roomy"),
            Para(tally, "quiet") if earned else None,
        ]
        tiles = {lesson.id: self._tile(number, lesson) for number, lesson in enumerate(lessons, 1)}
        last = {lesson.chapter: lesson.id for lesson in lessons}
        for chapter, run in groupby(self.visit.course.notebooks(), lambda each: each.chapter):
            shown = {each.id: tiles.get(each.id) or tile(each, words) for each in run}
            closes = last.get(chapter) in shown and examined_in(lessons, chapter)
            heading = Heading(words(f"lesson.chapter-{chapter}"))
            test = self._checkpoint(chapter) if closes else []
            card = Link(words("book.to-card"), routes.ThumbCard(), "plain")
            blocks.append(
                row(
                    heading,
                    card if chapter == THUMB_CHAPTER else None,
                    *test,
                    style="chapter roomy",
                )
            )
            blocks.append(items(*shown.values(), style="tiles"))
        news = live(Para(self.visit.news) if self.visit.news else None)
        return [*blocks, self._resets(), news]

    def _assignments(self) -> Blocks:
        """What is left to do, or else the latest, which may still be to hand in."""
        shown = unfinished(self.visit)[:MOST_SHOWN] or opened(self.visit)[:1]
        if not shown:
            return []
        every = Link(self.words("work.see-all"), routes.Assignments())
        tiles = items(*(assignment_tile(self.visit, each) for each in shown), style="tiles")
        return [row(Heading(self.words("work.assignments")), every, style="spread"), tiles]

    def _earned(self, lesson: Lesson) -> list[int]:
        return [self.progress.stars(lesson.id, step) for step in lesson.step_ids]

    def _ways(self, begun: bool) -> Blocks:
        """The one that the learner is following comes first."""
        words, lessons = self.words, self.lessons
        ways: list[tuple[str, Route]] = [(words("lesson.all-done"), routes.Play())]
        if onward := next_to_do(lessons, self.progress):
            title = in_language(onward[0].title, words.lang)
            label = words("lesson.continue" if begun else "lesson.start", title=title)
            ways = [(label, routes.Learn(onward[0].id, onward[1]))]
            following = quick_start.next_stop(lessons, self.progress)
            if stop := following or quick_start.on_offer(lessons, self.progress):
                label = words(
                    "quick.real-cards" if stop in quick_start.REAL_CARDS else "quick.title"
                )
                ways.insert(0 if following else 1, (label, quick_start_at(stop)))
        return [Link(*way, "plain" if at else "primary") for at, way in enumerate(ways)]

    def _checkpoint(self, chapter: str) -> Blocks:
        words, stars = self.words, self.progress.stars(checkpoint_id(chapter), CHECKPOINT)
        done = all(all(self._earned(each)) for each in self.lessons if each.chapter == chapter)
        label = words("lesson.checkpoint" if done or stars else "lesson.test-out")
        link = Link(label, routes.Checkpoint(chapter), "plain")
        return [link, Stars(stars, words("lesson.stars", count=stars)) if stars else None]

    def _tile(self, number: int, lesson: Lesson) -> Block:
        words, earned = self.words, self._earned(lesson)
        done = sum(map(bool, earned))
        todo = [step for step, stars in zip(lesson.step_ids, earned, strict=True) if not stars]
        return LessonTile(
            route=routes.Learn(lesson.id, *todo[:1]),
            number=number,
            title=in_language(lesson.title, words.lang),
            summary=in_language(lesson.summary, words.lang),
            tally=words("lesson.done-of", done=done, steps=len(earned)),
            share=done / max(len(earned), 1),
            stars=stars_of(words, self.progress, lesson),
        )

    def _resets(self) -> Block | None:
        resets = [
            button(title, partial(self._reset, lesson.id, title), f"reset-{lesson.id}")
            for lesson in self.lessons
            for title in [in_language(lesson.title, self.words.lang)]
            if any(self._earned(lesson))
        ]
        choice = row(*resets, style="roomy")
        return details(self.words("lesson.reset"), choice, key="reset") if resets else None

    def _reset(self, lesson: str, title: str) -> None:
        from ..stored import VALUES  # which the map is quicker to open without

        saved, values = self.visit.saved, [value for value in VALUES if value.by_lesson]
        saved.load(*values)
        going = {v: [key for key in saved[v] if key.startswith(f"{lesson}/")] for v in values}
        self.visit.erase("lesson.confirm-reset", going)
        self.visit.tell(self.words("lesson.was-reset", title=title))

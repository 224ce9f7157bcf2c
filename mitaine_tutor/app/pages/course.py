"""The course map. Nothing on it is locked."""

from itertools import groupby

from ...course import Lesson
from ...course.course import resume
from ...course.text import in_language
from ..blocks import (
    Block,
    Blocks,
    Heading,
    LessonTile,
    Link,
    Para,
    Stars,
)
from ..controls import (
    items,
    row,
)
from ..page import NoMemo, Page
from ..visit import route_to
from .reading import tile


class CoursePage(Page[NoMemo]):
    def title(self) -> str:
        return self.words("lesson.course")

    def blocks(self) -> Blocks:
        words, progress = self.words, self.visit.progress.value
        lessons = self.visit.course.lessons()
        earned = [progress.stars(lesson.id, step) for lesson in lessons for step in lesson.step_ids]
        done = sum(map(bool, earned))
        if onward := resume(lessons, progress):
            title = in_language(onward[0].title, words.lang)
            label = words("lesson.continue" if done else "lesson.start", title=title)
            go = Link(label, route_to("learn", onward[0].id, onward[1]), style="primary")
        else:
            go = Link(words("lesson.all-done"), "play", style="primary")
        tally = words("lesson.tally", done=done, steps=len(earned), stars=sum(earned))
        blocks: list[Block | None] = [
            Heading(self.title(), 1),
            Para(words("lesson.about")),
            row(go, Para(tally, "quiet")),
        ]
        tiles = {lesson.id: self._tile(number, lesson) for number, lesson in enumerate(lessons, 1)}
        for chapter, group in groupby(self.visit.course.notebooks(), lambda each: each.chapter):
            shown = (tiles.get(each.id) or tile(each, words) for each in group)
            blocks.append(row(Heading(words(f"lesson.chapter-{chapter}")), style="chapter"))
            blocks.append(items(*shown, style="tiles"))
        return blocks

    def _tile(self, number: int, lesson: Lesson) -> Block:
        words, progress = self.words, self.visit.progress.value
        earned = [progress.stars(lesson.id, step) for step in lesson.step_ids]
        done = sum(map(bool, earned))
        mean = sum(earned) // len(earned) if earned and all(earned) else 0
        todo = [step for step in lesson.step_ids if not progress.stars(lesson.id, step)]
        return LessonTile(
            route=route_to("learn", lesson.id, *todo[:1]),
            number=number,
            title=in_language(lesson.title, words.lang),
            summary=in_language(lesson.summary, words.lang),
            tally=words("lesson.done-of", done=done, steps=len(earned)),
            share=done / max(len(earned), 1),
            stars=Stars(mean, words("lesson.stars", count=mean)),
        )

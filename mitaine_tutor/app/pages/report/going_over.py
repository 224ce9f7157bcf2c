"""What to go over with the class, each with its position and its follow-up work."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ....classroom.assignment import LONGEST_TITLE, Assignment, Drill
from ....classroom.misses import (
    Misconceived,
    Missed,
    misconception_name,
    misconceptions,
    most_missed,
)
from ....classroom.result import Result
from ....course.checkpoint import IN_ANY_TEST
from ....course.teaching import LESSON_ON, topics_of
from ....game import Problem
from ....game.rule_codes import write_rules
from ....learner.supply import TOPICS
from ....puzzles.posed import Posed
from ... import routes
from ...blocks import Block, Blocks, Heading, Link, Para
from ...controls import items, panel, row
from .base import TeacherPage
from .projector import question_at, split_example, task_of

SHOWN = 6  # of each list


def going_over(page: TeacherPage[Any, Any], results: Sequence[Result]) -> Blocks:
    words = page.words
    missed = [_missed(page, each) for each in most_missed(results)[:SHOWN]]
    held = [_held(page, each, len(results)) for each in misconceptions(results)[:SHOWN]]
    return [
        Heading(words("report.missed")),
        items(*missed, style="tiles") if missed else Para(words("report.none-missed"), "quiet"),
        Heading(words("report.misconceptions")),
        Para(words("report.likely" if held else "report.none-held"), "quiet"),
        items(*held, style="tiles") if held else None,
    ]


def _missed(page: TeacherPage[Any, Any], missed: Missed) -> Block:
    words, name = page.words, page.question_name(missed.key)
    lesson, *rest = missed.key.split("/")
    lesson = next((rule.lesson for rule in IN_ANY_TEST if [rule.name] == rest[1:]), lesson)
    question, topics = None, topics_of(lesson)
    with suppress(Problem):
        question = question_at(page.visit, missed.example)
    if not rest and isinstance(question, Posed):
        topics = [*question.themes[:1]] or [question.kind]
        lesson = LESSON_ON.get(topics[0], "")
    again = missed.key if len(rest) == 1 and rest[0] in page.steps.get(lesson, ()) else lesson
    answer, gave = missed.usual(words)
    return panel(
        Heading(name, 3),
        task_of(words, question) if question else None,
        Para(missed.by(words), "strong"),
        Para(words("report.usual", answer=answer, count=gave), "quiet") if answer else None,
        _ways(page, missed.example if question else "", again, topics, name),
    )


def _held(page: TeacherPage[Any, Any], held: Misconceived, size: int) -> Block:
    words, name = page.words, misconception_name(page.words, held.name)
    example = ""
    with suppress(Problem):
        question_at(page.visit, held.example)
        example = held.example
    return panel(
        Heading(name, 3),
        Para(held.by(words, size), "strong"),
        _ways(page, example, LESSON_ON.get(held.topic, ""), [held.topic], name),
    )


def _ways(
    page: TeacherPage[Any, Any], example: str, again: str, topics: list[str], name: str
) -> Block:
    """Follow-up work is a step or a lesson to do `again`, and puzzles on its topics."""
    words, lesson = page.words, again.partition("/")[0]
    rules = question_at(page.visit, example).in_force if example and "/" not in example else None
    title = words("report.review", title=name)
    lessons = (lesson,) if lesson in page.titles and ":" not in lesson else ()
    drilled = [topic for topic in topics if topic in TOPICS]
    work = Assignment(
        title if len(title) <= LONGEST_TITLE else f"{title[: LONGEST_TITLE - 1].rstrip()}…",
        lessons=lessons,
        drills=tuple(Drill(topic, size=3 if drilled[1:] else 5) for topic in drilled),
        code=write_rules(rules or split_example(example)[1]),
        again=(again,) if lessons else (),
    )
    show = Link(words("report.project"), routes.Projector((*example.split("/"),)), "plain")
    follow = Link(words("report.follow-up"), routes.SetWork(work.encoded), "plain")
    return row(show if example else None, follow if lessons or drilled else None, style="no-print")

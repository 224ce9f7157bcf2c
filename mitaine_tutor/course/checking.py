"""The checks that every lesson gets, ours and a teacher's."""

import re
import time
from collections.abc import Callable, Iterator, Mapping
from html import unescape
from itertools import groupby
from typing import Any, NamedTuple
from urllib.parse import unquote

from ..explanation import LANGUAGES, Words
from ..game import STANDARD, Problem, Rules
from ..notebooks import cells
from ..notebooks.files import notebook_id
from ..notebooks.markdown import render
from ..notebooks.text import Text, in_language
from ..puzzles.question import Played
from . import naming
from .course import find
from .lesson import Lesson
from .step import Step

LONGEST_PROSE = 350  # characters above a table, before a phone's screen loses the hand
_BROKEN = {
    "results",
    "missing",
    "outside",
    "remote",
    "not-an-image",
    "too-large",
    "image-too-large",
}
_SPOKEN = ("task", "hints", "done", "mistakes", "cues")
_ROUTE = re.compile(r"""(?:\]\(|href=["'])#/([^\s)"']*)""")


class Finding(NamedTuple):
    problem: Problem
    fault: bool = True  # or else a warning


def findings(
    lesson: Lesson,
    course: list[Lesson],
    opens: Callable[[str], bool],
    starting: Callable[[int, str], object] = lambda cell, step: None,
    rules: Rules = STANDARD,
    lang: str | None = None,
) -> Iterator[Finding]:
    """Every fault and warning in a lesson.

    `opens` says whether a route is one of the site's pages. `starting` hears of each step.
    Each step is also tried as a learner whose table has the club's `rules` would play it.
    A lesson may be in the club's `lang` alone.
    """

    def at(cell: int, cause: Problem, fault: bool = True) -> Finding:
        return Finding(lesson.in_cell(cell, cause), fault)

    for other in course[: course.index(lesson)]:
        if other.id == notebook_id(lesson.file):
            yield Finding(Problem("check.same-id", file=lesson.file, other=other.file, id=other.id))
    mapped = list(lesson.step_ids)
    try:
        steps, failed = lesson.contents.steps, lesson.ran.failures
    except Problem as failure:
        yield Finding(failure, fault=not lesson.private)
        return
    yield from map(Finding, lesson.failures)
    for problem in lesson.unshown:
        if problem.facts["cell"] not in failed:
            yield Finding(problem, problem.facts["cause"].code.partition(".")[2] in _BROKEN)
    for number, cell in enumerate(lesson.cells, 1):
        source = cell.source if cell.kind == "code" else render(cell.source).html
        for route in () if cell.hidden else dict.fromkeys(_ROUTE.findall(source)):
            if not _leads_somewhere(route, course, opens):
                yield at(number, Problem("check.broken-link", text=f"#/{unquote(route)}"))
        for name, id in naming.steps_in(source) if cell.kind == "code" and not cell.hidden else ():
            if number not in failed and not cell.may_fail and not name and id not in steps:
                yield at(number, Problem("check.never-shown", text=id))
    for step in steps.values():
        starting(number := lesson.cell_of(step), step.id)
        prose = lesson.contents.prose[step.id]
        for cause, fault in _of_step(step, prose, step.id in mapped, rules):
            named = Problem("author.in-step", text=step.id, cause=cause)
            yield at(number, cause if cause.code == named.code else named, fault)
    if not any(cell.kind == "title" for cell in lesson.cells):
        yield Finding(Problem("check.no-title", file=lesson.file), False)
    numbers = [*map(str, sorted({*_in_one_language(lesson)}))]
    if numbers and not (lang and _languages(lesson) <= {lang}):
        listed = ", ".join(numbers[:12]) + ("…" if len(numbers) > 12 else "")
        facts = {"file": lesson.file, "count": len(numbers), "cells": listed}
        yield Finding(Problem("check.one-language", **facts), False)


def _of_step(step: Step, prose: Text, mapped: bool, rules: Rules) -> Iterator[Finding]:
    deadline = time.monotonic() + cells.CELL_SECONDS / 2
    try:
        with cells.time_limit():
            step.check()
            whole, doubts = _try_samples(step, deadline)
            club = step.put_to(rules)
            if isinstance(club.twin, Played) and club.twin is not step.question:
                whole &= _answer_every_way(club.twin, deadline)
            causes = club.causes
    except Problem as problem:
        slow = problem.code == "content.too-slow"
        yield Finding(Problem("check.slow-search", **problem.facts) if slow else problem)
    except Exception as error:
        yield Finding(Problem("check.crashed", text=f"{type(error).__name__}: {error}"))
    else:
        yield from (Finding(doubt, False) for doubt in doubts[:1])
        if not whole:
            yield Finding(Problem("check.partly-tried"), False)
        if not club.twin:
            yield Finding(Problem("check.not-at-club", names=", ".join(causes)), False)
    if not mapped:
        yield Finding(Problem("check.not-counted"), False)
    length = max(_length(in_language(prose, lang)) for lang in LANGUAGES)
    if length > LONGEST_PROSE:
        yield Finding(Problem("check.long-prose", length=length, limit=LONGEST_PROSE), False)


def _try_samples(step: Step, deadline: float) -> tuple[bool, list[Problem]]:
    """Whether there was time to answer the first in every way, and what to warn of."""
    whole: list[bool] = []
    doubts: list[Problem] = []
    for sample in step.samples():
        try:
            if sample is not step:
                sample.check()
            whole.append(_answer_every_way(sample.question, deadline))
        except Problem as problem:
            if sample is step:
                raise
            cause = problem.facts["cause"] if problem.code == "author.in-step" else problem
            raise Problem("author.in-draw", seed=sample.drawn_with, cause=cause) from None
        doubts += sample.doubts()
        if time.monotonic() > deadline:
            break
    return whole[0], doubts


def _answer_every_way(question: Any, deadline: float) -> bool:
    """Tries every way to answer, and says whether there was time for them all.

    Each must end in a verdict, and "Show me" must never lose.
    """
    words = Words()
    if question.form == "pick":
        verdicts = [question.judge(words, given) for given in question.choices(words)]
        if not any(verdict.right for verdict in verdicts):
            raise Problem("check.no-right-answer")
    lines = [(tuple(question.prelude), False)] if isinstance(question, Played) else []
    while lines and time.monotonic() < deadline:
        line, hinted = lines.pop()
        verdict, position = question.outcome(words, line), line[-1]
        shown = None if verdict else question.right_move(line)
        moves = [move for move in position.legal_moves() if question.calls or not move.call]
        if (hinted and not verdict.right) if verdict else (shown not in moves):
            played = position.history[len(question.prelude[-1].history) :]
            raise Problem("check.dead-end", moves=", ".join(str(o.move) for o in played) or "-")
        for move in () if verdict else moves:
            if (replies := question.replies_to(line, move)) is not None:
                lines.append((line + position.through([move, *replies])[1:], move == shown))
    return not lines


def _leads_somewhere(route: str, course: list[Lesson], opens: Callable[[str], bool]) -> bool:
    page, *path = [unquote(part) for part in route.split("/") if part] or ["learn"]
    if page != "learn":
        return opens(route)
    try:
        lesson = find(course, path[0]) if path else None
    except Problem:
        return False
    # A step that has failed is a fault of its own, and no broken link.
    return not lesson or len(path) < 2 or path[1] in (*lesson.step_ids, *lesson.guess_step_ids())


def _in_one_language(lesson: Lesson) -> Iterator[int]:
    """The cells in which readers of one language would get the other."""
    shown = [(number, cell) for number, cell in enumerate(lesson.cells, 1) if not cell.hidden]
    for kind, group in groupby(shown, lambda pair: pair[1].kind):
        run = {n: cell.lang for n, cell in group if kind != "code" and _length(cell.source)}
        if kind != "raw" and not {*LANGUAGES} <= {*run.values()}:
            yield from run
    for step in lesson.contents.steps.values():
        texts = _flat([getattr(step, name, "") for name in _SPOKEN])
        if not all(isinstance(text, Text) and text.en and text.fr for text in texts if text):
            yield lesson.cell_of(step)


def _languages(lesson: Lesson) -> set[str]:
    """The languages that a lesson says it is in, by a cell's tag or by a Text that has both."""
    found = {cell.lang for cell in lesson.cells if cell.lang and not cell.hidden}
    for step in lesson.contents.steps.values():
        texts = _flat([getattr(step, name, "") for name in _SPOKEN])
        if any(isinstance(text, Text) and text.en and text.fr for text in texts):
            found.update(LANGUAGES)
    return found


def _flat(value: object) -> list[object]:
    if isinstance(value, Mapping | list | tuple):
        parts = value.values() if isinstance(value, Mapping) else value
        return [each for part in parts for each in _flat(part)]
    return [value]


def _length(markdown: str) -> int:
    """The number of characters that a reader sees."""
    html = re.sub(r"(?s)<math.*?</math>|<[^>]*>", "", render(markdown).html)
    return len(" ".join(unescape(html).split()))

"""Results as they reach a teacher: files, and links in the midst of messages."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote

from ..game import Problem
from ..game.records.decoding import lines_of
from ..game.records.record import printable
from .learner import Learner
from .packing import LONGEST_WORD
from .result import ROUTE, read_result, read_result_link
from .roster import MOST_LEARNERS

# A file's name, which pasted text lacks, with its content or the reason why it has none.
Source = tuple[str, bytes | str | Problem]

# An email may fold a link over several lines, and quote them. Unpacking finds where it ends.
_LINK = re.compile(rf"{ROUTE}/(?=((?:[A-Za-z0-9_-]|\s*\n[> ]*){{1,{LONGEST_WORD}}}))")


class Intake(NamedTuple):
    results: list[Learner]
    problems: list[Problem]  # each names its file or its line


def read_all(sources: Sequence[Source]) -> Intake:
    """What cannot be read is named, and the rest still counts."""
    check_count(len(sources))
    intake = Intake([], [])
    for file, content in sources:
        if isinstance(content, Problem):
            intake.problems.append(_in(file, content))
            continue
        try:
            intake.results.append(Learner.of(read_result(content), file))
        except Problem as problem:
            if not _read_links(file, content, intake):
                unread = problem.code == "progress.unreadable" and not file
                intake.problems.append(Problem("report.no-link") if unread else _in(file, problem))
    return intake


def check_count(results: int) -> None:
    if results > MOST_LEARNERS:
        raise Problem("report.too-many", most=MOST_LEARNERS)


def _read_links(file: str, content: bytes | str, intake: Intake) -> bool:
    """Says whether there were any. A mail filter may have wrapped each in an address of its own."""
    text = ""
    with suppress(Problem):
        text = unquote("\n".join(lines_of(content)))
    check_count(len(intake.results) + text.count(f"{ROUTE}/"))
    links = list(_LINK.finditer(text))
    for link in links:
        word = re.sub(r"[\s>]", "", link[1])
        try:
            result = read_result_link(word + "A" * (-len(word) % 4))
        except Problem as problem:
            line = text.count("\n", 0, link.start()) + 1
            said = text[: link.start()].rpartition("\n")[2].partition("http")[0].strip(" :(<")
            place = Problem(
                "report.at-line", line=line, text=said, said=int(bool(said)), cause=problem
            )
            intake.problems.append(_in(file, place))
        else:
            intake.results.append(Learner.of(result, file))
    return bool(links)


def _in(file: str, cause: Problem) -> Problem:
    return Problem("report.in-file", file=printable(file), cause=cause) if file else cause

"""Results as they reach a teacher: files, and links in the midst of messages."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import unquote

from ..game import Problem
from ..game.records.decoding import lines_of
from ..game.records.record import printable
from ..store import codec, exports
from .checklist import StepIds
from .hand_ins import HandIns
from .packing import LONGEST_ENCODED
from .released import read_export_as_result
from .result import HANDED_IN, LARGEST_FILE, ROUTE, Result
from .roster import MOST_LEARNERS

# A file's name, which pasted text lacks, with its content or the reason why it has none.
Source = tuple[str, bytes | str | Problem]

# An email may fold a link over several lines, and quote them. Unpacking finds where it ends.
_LINK = re.compile(rf"{ROUTE}/(?=((?:[A-Za-z0-9_-]|\s*\n[> ]*){{1,{LONGEST_ENCODED}}}))")


class Intake(NamedTuple):
    results: list[HandIns]
    problems: list[Problem]  # each names its file or its line


def read_all(sources: Sequence[Source], steps: StepIds) -> Intake:
    """What cannot be read is named, and the rest still counts."""
    check_count(len(sources))
    intake = Intake([], [])
    for file, content in sources:
        if isinstance(content, Problem):
            intake.problems.append(_in(file, content))
            continue
        try:
            intake.results.append(HandIns.of(read_result(content, steps), file))
        except Problem as problem:
            if not _read_links(file, content, intake):
                intake.problems.append(_in(file, _cause(problem, file, content)))
    return intake


def read_result(file: str | bytes, steps: StepIds) -> Result:
    """A result's file, or a learner's export of any release. `steps` are the teacher's course."""
    if len(file) > LARGEST_FILE:
        raise Problem("store.too-large", limit=LARGEST_FILE // 1000)
    data = codec.parse(file)
    if not (isinstance(data, dict) and data.get("format") == exports.FORMAT):
        return Result.from_json(data)
    if exports.is_released(data):
        return read_export_as_result(data)
    kind, when, learners = exports.read_export(data, HANDED_IN)
    if kind == "backup":
        raise Problem("report.backup")
    result = Result.of(learners[0].contents, steps)
    result = replace(result, name=result.name or learners[0].name, when=max(result.when, when))
    return Result.from_json(codec.parse(result.write()))  # a result is stricter about steps' names


def _cause(problem: Problem, file: str, content: bytes | str) -> Problem:
    """Why a text that is no JSON and holds no result's link cannot be read."""
    if problem.code != "store.unreadable":
        return problem
    if "work/do/" in (content if isinstance(content, str) else content.decode(errors="replace")):
        return Problem("work.not-a-result")
    return problem if file else Problem("report.no-link")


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
        encoded = re.sub(r"[\s>]", "", link[1])
        try:
            result = Result.from_link(encoded + "A" * (-len(encoded) % 4))
        except Problem as problem:
            line = text.count("\n", 0, link.start()) + 1
            said = text[: link.start()].rpartition("\n")[2].partition("http")[0].strip(" :(<")
            place = Problem(
                "report.at-line", line=line, text=said, said=int(bool(said)), cause=problem
            )
            intake.problems.append(_in(file, place))
        else:
            intake.results.append(HandIns.of(result, file))
    return bool(links)


def _in(file: str, cause: Problem) -> Problem:
    return Problem("report.in-file", file=printable(file), cause=cause) if file else cause

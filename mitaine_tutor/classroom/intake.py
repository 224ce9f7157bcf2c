"""Results as they reach a teacher: files, and links in the midst of messages."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from ..game import Problem
from ..game.records.decoding import lines_of
from ..game.records.record import printable
from ..store import codec, exports
from .checklist import StepIds
from .conversation import Conversation, Found
from .hand_ins import HandIns, stem_of
from .parcels import Source, check_count, unwrapped
from .released import read_export_as_result
from .result import HANDED_IN, LARGEST_FILE, Result
from .roster import EXPORTED, original_name

MOST_NOTED = 100  # of the other links in one text. The rest are counted


class Intake(NamedTuple):
    results: list[HandIns]
    problems: list[Problem]  # each names its file or its line
    notes: list[Problem]  # of links that may have nothing to do with the class


def read_all(sources: Iterable[Source], steps: StepIds) -> Intake:
    """What cannot be read is named, and the rest still counts."""
    read, problems, notes = list[tuple[str, Result]](), list[Problem](), list[Problem]()
    for file, content in unwrapped(sources):
        for each in _read(content, steps):
            if isinstance(each, Result):
                read.append((file, each))
                check_count(len(read))
            else:
                kept = notes if each.code.startswith("report.other-link") else problems
                kept.append(_in(file, each))
    names = _file_names([file for file, result in read if not result.name.strip()])
    return Intake([HandIns.of(each, names.get(file, "")) for file, each in read], problems, notes)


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


def _read(content: bytes | str | Problem, steps: StepIds) -> Sequence[Result | Problem]:
    """Takes in a file, which is one result, or else a text with some in it."""
    if isinstance(content, Problem):
        return [content]
    with suppress(Problem):
        return [read_result(content, steps)]
    try:
        lines = lines_of(content, largest=4 * LARGEST_FILE)  # pasted text was measured in letters
    except Problem:
        return [Problem("report.not-text")]
    text = "\n".join(lines).strip()
    try:
        return [read_result(text, steps)]  # an editor may have saved it in its own encoding
    except Problem as problem:
        if problem.code not in ("store.unreadable", "store.other-format"):
            return [problem]
        return _read_conversation(Conversation(lines), steps) or [_cause(problem, text)]


def _cause(problem: Problem, text: str) -> Problem:
    """Why a text that holds no result cannot be read."""
    if "work/do/" in text:
        return Problem("work.not-a-result")
    if text.startswith("{") or problem.code == "store.other-format":
        return problem
    return Problem("report.no-link" if text else "report.empty")


def _read_conversation(conversation: Conversation, steps: StepIds) -> list[Result | Problem]:
    results: dict[str, Result] = {}  # a reply quotes a link, and a web page has it twice
    problems = []

    def fault(found: Found, cause: Problem) -> Problem:
        said = int(bool(found.before))
        return Problem("report.at-line", line=found.line, text=found.before, said=said, cause=cause)

    for count, link in enumerate(conversation.links(), 1):
        check_count(count)
        try:
            result = Result.from_link(link.text + "A" * (-len(link.text) % 4))
            results[result.write()] = result
        except Problem as problem:
            problems.append(fault(link, problem))
    for count, file in enumerate(conversation.files(), 1):
        check_count(count)
        try:
            result = read_result(file.text, steps)
            results[result.write()] = result
        except Problem as problem:
            problems.append(fault(file, problem) if file.line > 1 or file.before else problem)
    if not results and not problems:
        return []
    others = [*{each.text: each for each in conversation.other_links()}.values()]
    notes = [Problem("report.other-link", line=e.line, text=e.text) for e in others[:MOST_NOTED]]
    if more := len(others[MOST_NOTED:]):
        notes.append(Problem("report.other-links", count=more))
    return [*results.values(), *problems, *notes]


def _file_names(files: Sequence[str]) -> dict[str, str]:
    """What to call the results that have no name, by file.

    A school platform gives each learner a folder, which tells apart files of one name.
    """
    paths = {file: file.replace("\\", "/").split("/") for file in files}
    levels = zip(*(path[:-1] for path in paths.values()), strict=False)
    shared = len([*takewhile(lambda level: len({*level}) == 1, levels)])
    kinds = {file: original_name(stem_of(path[-1])) for file, path in paths.items()}
    folders = defaultdict(set)
    for file, path in paths.items():
        folders[kinds[file]].add(tuple(path[:-1]))
    names = {}
    for file, (*folder, name) in paths.items():
        if folder[shared:] and kinds[file] == EXPORTED:
            names[file] = " · ".join(folder[shared:])
        else:
            names[file] = (
                " · ".join([*folder[shared:], name]) if len(folders[kinds[file]]) > 1 else name
            )
    return names


def _in(file: str, cause: Problem) -> Problem:
    return Problem("report.in-file", file=printable(file), cause=cause) if file else cause

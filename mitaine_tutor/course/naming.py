"""The ids of a lesson's steps, found without running it."""

import re
from typing import NamedTuple

from .step import Step

_STEP = re.compile(
    r"""^(?:(\w+) *= *|display\(\s*)?(?:\w+\.)?([A-Z]\w*)\(\s*(?:id *= *)?["']([\w-]+)["']""",
    re.MULTILINE,
)
_ENDS_WITH_A_NAME = re.compile(r"^(?:display\()?(\w+)\)? *(#.*)?\s*\Z", re.MULTILINE)


class WrittenStep(NamedTuple):
    variable: str  # that it is given to, if any
    id: str


def steps_in(source: str) -> list[WrittenStep]:
    """Each step that a cell writes out."""
    return [
        WrittenStep(variable, id)
        for variable, kind, id in _STEP.findall(source)
        if re.search(r"task *=", source) or kind in _class_names(Step)
    ]


def last_step_id(source: str) -> str:
    """The id of the last step that a cell writes out, if it has one."""
    written = steps_in(source)
    return written[-1].id if written else ""


def step_ids(sources: list[str]) -> list[str]:
    """The ids of the steps that these cells show."""
    by_variable: dict[str, str] = {}
    ids = []
    for source in sources:
        written = steps_in(source)
        by_variable |= {step.variable: step.id for step in written if step.variable}
        ending = _ENDS_WITH_A_NAME.search(source) if by_variable else None
        if ending and ending[1] in by_variable:
            ids.append(by_variable[ending[1]])
        elif written and (not written[-1].variable or unused_step(source, sources)):
            ids.append(written[-1].id)
    return ids


def unused_step(source: str, sources: list[str]) -> str:
    """The variable of `step = Play(...)`, if nothing else uses it: it was meant to be shown."""
    written = steps_in(source)
    if not written or not (variable := written[-1].variable):
        return ""
    used = re.compile(rf"""(?:^|[(\[,=]) *{variable} *(?:$|[)\],.#])""", re.MULTILINE)
    return "" if any(map(used.search, sources)) else variable


def _class_names(kind: type) -> set[str]:
    """The names of a class and of all that derive from it."""
    return {kind.__name__}.union(*map(_class_names, kind.__subclasses__()))

"""The ids of a lesson's steps, found without running it."""

import re

from .step import Step

_STEP = re.compile(
    r"""^(?:(\w+) *= *|display\(\s*)?(?:\w+\.)?([A-Z]\w*)\(\s*(?:id *= *)?["']([\w-]+)["']""",
    re.MULTILINE,
)


def steps_in(source: str) -> list[tuple[str, str]]:
    """Each step that a cell writes out: the variable that it is given to, if any, and its id."""
    return [
        (name, id)
        for name, kind, id in _STEP.findall(source)
        if re.search(r"task *=", source) or kind in _kinds(Step)
    ]


def step_ids(sources: list[str]) -> list[str]:
    """Those of the steps that these cells show."""
    named: dict[str, str] = {}
    ids = []
    for source in sources:
        written = steps_in(source)
        named |= {name: id for name, id in written if name}
        last = named and re.search(r"^(?:display\()?(\w+)\)? *(#.*)?\s*\Z", source, re.MULTILINE)
        if last and last[1] in named:
            ids.append(named[last[1]])
        elif written and (not written[-1][0] or unused_step(source, sources)):
            ids.append(written[-1][1])
    return ids


def unused_step(source: str, sources: list[str]) -> str:
    """The variable of `step = Play(...)`, if nothing else uses it: it was meant to be shown."""
    name = "".join(name for name, _ in steps_in(source)[-1:])
    used = re.compile(rf"""(?:^|[(\[,=]) *{name} *(?:$|[)\],.#])""", re.MULTILINE)
    return name if name and not any(map(used.search, sources)) else ""


def _kinds(kind: type) -> set[str]:
    return {kind.__name__}.union(*map(_kinds, kind.__subclasses__()))

"""The blocks that the pages of work share with one another, and with the course."""

from ....classroom.assignment import Assignment
from ....explanation import Words
from ... import routes
from ...blocks import Block, Link, Meter, Para
from ...controls import panel, stack
from ...house_rules import listed, unnamed
from ...visit import Visit
from .tasks import checklist, due_line, title_of


def tile(visit: Visit, work: Assignment) -> Block:
    """The way to a checklist, with how far it is done."""
    words, tasks = visit.words, checklist(visit, work)
    done = words("work.done-of", done=tasks.done, count=tasks.of)
    about = " · ".join(filter(None, [done, due_line(words, work.due)]))
    meter = Meter(done, tasks.done, tasks.of) if tasks.of else None
    return panel(
        Link(title_of(words, work), routes.Checklist(work.encoded)),
        Para(about, "quiet"),
        meter,
        tone="topic assignment",
    )


def rules_name(words: Words, work: Assignment) -> str:
    return work.table or unnamed(words, work.rules)


def rules_of(words: Words, work: Assignment) -> Block:
    name = words("work.rules-are", name=work.table) if work.table else rules_name(words, work)
    return stack(Para(name, "strong"), listed(words, work.rules), style="work-rules")

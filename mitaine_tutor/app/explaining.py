"""Explanations, as blocks."""

from collections.abc import Sequence
from dataclasses import replace

from ..explanation import Explanation, Words
from . import routes
from .blocks import Block, Explained, Link, Para, Saying, Status
from .controls import stack
from .table import marker_row


def explanation(words: Words, told: Explanation) -> Explained:
    return Explained(
        title=told.title,
        tone="refused" if not told.legal else "scored" if told.points else "",
        points=f"+{told.points}" if told.points else "",
        sentences=[Saying(*said) for said in told.sentences],
        items=[(item.label, item.points) for item in told.items],
        total=(words("table.sum"), told.points) if len(told.items) > 1 else None,
        markers=marker_row(words, told.markers),
        ruling=words("table.ruling"),
        rule=Link(words("table.rule"), routes.Rulebook(told.rule)),
        changes=change_links(words, *told.changes),
    )


def change_links(words: Words, *rules: str) -> list[Link]:
    """To "How does your table play?", at each of these rules. Several are told apart by name."""
    title, links = words("house.title"), []
    for rule in rules:
        about = words("table.how-about", title=title, rule=words("records.rule-name", rule=rule))
        links.append(Link(about if len(rules) > 1 else title, routes.TableQuestion(rule)))
    return links


def status(
    words: Words, told: Sequence[Explanation], idle: str = "", verdict: Block | None = None
) -> Status:
    """The page's one `role="status"`: any verdict and the latest move, with earlier ones below.

    A move that scored stays first, so that a plain reply does not bury it.
    """
    earlier, latest = told[:-1], told[-1:]
    scored = [each for each in earlier if each.points and not told[-1].points][-1:]
    shown: list[Block | None] = [explanation(words, each) for each in (*scored, *latest)]
    if not shown and not verdict and idle:
        shown = [Para(idle, "quiet")]
    rest = [
        explanation(words, without(each, "stake", "threat"))
        for each in reversed(earlier)
        if each not in scored
    ]
    before = Para(words("table.before"), "quiet")
    return Status(verdict, shown, stack(before, *rest) if rest else None)


def without(told: Explanation, *roles: str) -> Explanation:
    sentences = tuple(said for said in told.sentences if said.role not in roles)
    if "why" in roles and len(told.items) == 1:  # which would only name the reason
        told = replace(told, items=())
    return replace(told, sentences=sentences, markers=() if "markers" in roles else told.markers)

"""The end of a set: how it went, what improved, and what comes back."""

from datetime import datetime, time, timedelta

from ....explanation import Words
from ....explanation.words import signed
from ....learner.history import History, Skill, mark, marks
from ....learner.ratings import RATINGS, rating_of
from ....learner.review import due_themes
from ....learner.sets import PuzzleSet
from ....puzzles.kinds import KINDS
from ....puzzles.themes import THEMES
from ... import routes
from ...blocks import Block, Heading, Link, Para
from ...controls import panel, row, stack
from ...route import Route
from ...visit import Visit
from .tabs import topic_name

NAMED = 3  # themes to a list


def summary(
    visit: Visit, done: PuzzleSet, history: History, another: Route, short: bool, more: Block | None
) -> Block:
    """A `short` set follows a lesson, and leads back to the course."""
    words, turns = visit.words, done.turns
    right = sum(turn.right is True for turn in turns)
    skipped = sum(turn.right is None for turn in turns)
    gains = [
        words("practice.labelled", label=topic_name(words, theme), text=gain)
        for theme in THEMES
        if theme in history.skills
        and (gain := _gain(words, done.before.get(theme), history.skills[theme]))
    ]
    midnight = datetime.combine(visit.today + timedelta(days=2), time(), visit.zone)
    due = [topic_name(words, theme) for theme in due_themes(history, midnight.timestamp())]
    missed = [turn.id for turn in turns if turn.right is False and history.waits(turn.id)]
    themes = [
        panel(
            Heading(words("practice.improved")),
            *map(Para, _few(words, gains) or [words("practice.none-improved")]),
            tone="good" if gains else "",
        ),
        panel(
            Heading(words("practice.tomorrow")),
            Para(words.join(_few(words, due)) if due else words("practice.none-due")),
        ),
    ]
    return stack(
        Para(
            words("practice.result", right=right, count=len(turns), skipped=skipped), "lead strong"
        ),
        _rating(words, done, history),
        *(themes if any(KINDS[turn.kind].themed for turn in turns if turn.kind in KINDS) else ()),
        row(
            Link(
                words("practice.retry-missed", count=len(missed)),
                routes.Misses(marks(missed)),
                "plain",
            )
            if missed
            else None,
            Link(
                words("site.to-course"),
                routes.Course(),
                "primary" if short else "plain",
                focus=short,
            ),
            Link(words("practice.new-set"), another, "plain" if short else "primary", not short),
            style="ways",
        ),
        more,
        style="narrow set-end",
    )


def _rating(words: Words, done: PuzzleSet, history: History) -> Block | None:
    """Where the set's decisions left it."""
    rated = history.contents[RATINGS]
    changes = [rated[key].change for key in map(mark, done.ids) if key in rated]
    if not changes:
        return None
    rating, change = rating_of(history.contents).points, round(sum(changes))
    return panel(
        Heading(words("decide.figure-rating")),
        Para(f"{rating:.0f} ({signed(change)})", "lead strong"),
        Para(words("decide.fitted"), "quiet"),
        tone="good" if change > 0 else "",
    )


def _gain(words: Words, before: Skill | None, after: Skill) -> str:
    def share(skill: Skill) -> str:
        return words("puzzles.percent", percent=round(100 * skill.strength))

    if before is None:
        return words("practice.gain-new", after=share(after)) if after.strength else ""
    if after.strength > before.strength:
        return words("practice.gain", before=share(before), after=share(after))
    if round(after.level) > round(before.level):
        return words("practice.gain-level", level=round(after.level))
    return ""


def _few(words: Words, lines: list[str]) -> list[str]:
    if len(lines) <= NAMED + 1:
        return lines
    return [*lines[:NAMED], words("practice.more-themes", count=len(lines) - NAMED)]

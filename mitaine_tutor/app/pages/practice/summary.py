"""The end of a set: how it went, what improved, and what comes back."""

from datetime import datetime, time, timedelta

from ....explanation import Words
from ....learner.history import Skill
from ....learner.review import due_themes
from ....learner.sets import SHORT
from ....learner.supply import TOPICS
from ....puzzles.themes import THEMES
from ...blocks import Block, Heading, Link, Para
from ...controls import panel, row, stack, toggle
from .met import rules_met
from .modes import Mix
from .tabs import topic_name

NAMED = 3  # themes to a list


def summary(mode: Mix) -> Block:
    visit, turns = mode.visit, mode.set.turns
    words, history = visit.words, visit.progress.value.history
    right = sum(turn.right is True for turn in turns)
    skipped = sum(turn.right is None for turn in turns)
    gains = [
        words("practice.labelled", label=topic_name(words, theme), text=gain)
        for theme in THEMES
        if theme in history.skills
        and (gain := _gain(words, mode.set.before.get(theme), history.skills[theme]))
    ]
    midnight = datetime.combine(visit.today + timedelta(days=2), time(), visit.zone)
    due = [topic_name(words, theme) for theme in due_themes(history, midnight.timestamp())]
    missed = sum(turn.right is False and turn.id in history.failed for turn in turns)
    short = mode.size == SHORT
    return stack(
        Para(
            words("practice.result", right=right, count=len(turns), skipped=skipped), "lead strong"
        ),
        panel(
            Heading(words("practice.improved")),
            *map(Para, _few(words, gains) or [words("practice.none-improved")]),
            tone="good" if gains else "",
        ),
        panel(
            Heading(words("practice.tomorrow")),
            Para(words.join(_few(words, due)) if due else words("practice.none-due")),
        ),
        row(
            Link(words("practice.retry-missed", count=missed), "practice/retry", "plain")
            if missed
            else None,
            Link(words("site.to-course"), "course", "primary" if short else "plain", focus=short),
            Link(words("practice.new-set"), mode.route, "plain" if short else "primary", not short),
            style="ways",
        ),
        None if short else every_rule(mode),
        style="narrow set-end",
    )


def every_rule(mode: Mix) -> Block | None:
    """The way to ask for more, while there is more."""
    if rules_met(mode.visit.progress.value) >= {*TOPICS}:
        return None
    label, on = mode.visit.words("practice.every-rule"), mode.sets.value.every_rule
    return toggle(label, on, mode.ask_for_every_rule, "every-rule")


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

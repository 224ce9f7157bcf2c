"""What is said where a question's rules are not those of the learner's table."""

from collections.abc import Iterator, Mapping
from typing import Any

from ...explanation import Words
from ...explanation.house_rules import differences
from ...game import STANDARD, Rules
from ...game.rules import SCORES
from ...puzzles.contrast import UNRULED, Contrast, adopting, replayed
from ...puzzles.kinds.count import scored
from ...puzzles.question import Positions, Question
from .. import routes
from ..blocks import Block, Link, Para
from ..controls import items, row, stack
from ..prose import prose


def _rulings(causes: list[str]) -> list[str]:
    """These rules' names, as the page of the table's rules gives them."""
    return [*dict.fromkeys("points" if name in SCORES else name for name in causes)]


def notice(words: Words, contrast: Contrast) -> Block | None:
    """Says with the task that the learner's table differs. It gives no answer away."""
    if not (causes := contrast.causes):
        return None
    written, table = contrast.written, contrast.table
    labels = {rule: words(f"yours.{rule}", target=table.target) for rule in _rulings(causes)}
    links = ", ".join(
        f"[{label}](#/{routes.TableQuestion(rule)})" for rule, label in labels.items()
    )
    if written == STANDARD:
        return stack(prose(words("yours.standard", links=links)), style="your-table")
    own = " · ".join(differences(words, adopting(table, written, causes), table))
    return stack(prose(words("yours.own-rules", rules=own, links=links)), style="your-table")


def in_full(words: Words, contrast: Contrast, positions: Positions) -> Block | None:
    """Each rule that differs, as the learner's table has it."""
    if not (causes := contrast.causes_on(positions)):
        return None
    written = contrast.written
    lines = differences(words, adopting(written, contrast.table, causes), written)
    change = Link(words("house.title"), routes.TableQuestion(_rulings(causes)[0]), "plain")
    return stack(Para(words("yours.heading"), "strong"), items(*map(Para, lines)), row(change))


def elsewhere(
    words: Words,
    contrast: Contrast,
    asked: Question[Any],
    positions: Positions,
    choices: Mapping[Any, str],
) -> str:
    """The answer or the score under the rules that were not played by, for after the verdict."""
    written, own = contrast.written, asked is not contrast.question
    if not (own or (causes := contrast.causes_on(positions))):
        return ""
    rules = written if own else contrast.table
    where = "yours" if not own else "standard" if written == STANDARD else "question"
    there, said = contrast.at(rules), list(_moves(words, positions, rules, asked.viewer))
    stated = asked.form not in ("cards", *UNRULED)
    if there and stated and not asked.accepts(there.right):
        right = [each for each in choices if there.accepts(each)] * (there.form == "pick")
        labels = [choices[each] for each in right] or [there.label(words, there.right)]
        answer = words.join((words("yours.quoted", text=label) for label in labels), "or")
        said = [words("yours.answer", answer=answer)]
    if said:
        return words("yours.there", where=where, said=said[0])
    if own:
        return ""
    lines = differences(words, adopting(written, rules, causes), written)
    why = "yours.impossible" if asked.form == "cards" and not there else "yours.differs"
    return f"{words(why)} {' · '.join(lines)}."


def _moves(words: Words, positions: Positions, rules: Rules, viewer: int) -> Iterator[str]:
    """How the moves would go under these rules, the weightiest difference first."""
    line, refusal = replayed(positions, rules)
    if refusal:
        yield words("yours.refused", move=refusal.move)
    pairs = [(a.history[-1], b.history[-1]) for a, b in zip(positions[1:], line[1:], strict=False)]
    scoring = [(here, there) for here, there in pairs if here.points != there.points]
    if len(scoring) > 1:
        gained = [end - start for start, end in zip(line[0].scores, line[-1].scores, strict=True)]
        side = line[0].table.side(viewer)
        totals = scored(words, (*gained[side:], *gained[:side]), line[0].players)
        yield words("yours.totals", scores=totals)
    for here, there in scoring:
        yield words(
            "yours.scores",
            card=words.the_card(there.move.card),
            points=there.points,
            before=here.points,
        )
    for here, there in reversed(pairs):
        if left := there.leftovers:
            yield words("yours.leftovers", points=left.points)
        elif here.leftovers:
            yield words("yours.no-leftovers")
        if here.after.at_stake != there.after.at_stake:
            yield words("yours.stake", points=there.after.at_stake, before=here.after.at_stake)

"""The learner's own mistakes, which come back as puzzles until they are right twice running."""

from collections.abc import Collection
from contextlib import suppress

from ..bots.coach.advice import COSTLY
from ..game import STANDARD, Problem, Rules
from ..puzzles.kinds import AnyQuestion, open_at_table
from ..puzzles.links import write_id
from ..puzzles.puzzle import Moment
from ..store.values import Contents
from .archive import Mistake, own_mistakes, position_of
from .history import RETURNS

_LEARNT = "11"  # how its latest answers end


def due_mistakes(saved: Contents, now: float) -> list[Mistake]:
    """The costly ones that FSRS brings back, longest due first; then the latest never asked."""
    skills, costly = saved[RETURNS], [e for e in own_mistakes(saved) if e.loss >= COSTLY]
    back = [
        each
        for each in costly
        if (skill := skills.get(each.id)) and skill.due <= now
        if not skill.recent.endswith(_LEARNT)
    ]
    back.sort(key=lambda each: skills[each.id].due)
    return back + [each for each in costly if each.id not in skills]


def next_mistake(
    saved: Contents, now: float, rules: Rules, avoid: Collection[str] = ()
) -> AnyQuestion | None:
    """The first that is due, as a puzzle for this table."""
    for mistake in due_mistakes(saved, now):
        if (id := _puzzle_id(saved, mistake)) and id not in avoid:
            with suppress(Problem):
                return open_at_table(id, rules)
    return None


def mistake_behind(saved: Contents, question: AnyQuestion, now: float) -> Mistake | None:
    """The due mistake that this puzzle was made from, if any."""
    turn = len(question.puzzle.moves) // question.puzzle.players
    at_that_turn = (each for each in due_mistakes(saved, now) if each.turn == turn)
    return next((each for each in at_that_turn if _puzzle_id(saved, each) == question.id), None)


def _puzzle_id(saved: Contents, mistake: Mistake) -> str | None:
    """Its moment, in other suits at each return."""
    if not (position := position_of(saved, mistake)):
        return None
    skill = saved[RETURNS].get(mistake.id)
    moment = Moment.of(position).with_other_suits(f"{mistake.id}/{skill.tries if skill else 0}")
    return write_id(moment.under(STANDARD))

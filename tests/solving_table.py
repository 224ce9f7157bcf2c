"""The next right gesture in the steps about a real table, and in the final test."""

from mitaine_tutor.game import markers
from mitaine_widgets.exercises.between_deals import CutExercise, TallyExercise
from mitaine_widgets.exercises.dealing import DealExercise
from mitaine_widgets.exercises.exam import ExamExercise
from mitaine_widgets.exercises.guided import GuidedExercise
from mitaine_widgets.exercises.markers import AddUpExercise, LayOutExercise
from mitaine_widgets.exercises.posed import PosedExercise
from mitaine_widgets.round_table import key_of


def gesture(exercise):
    """`(key, None)` for a button, `(key, fields)` for a form, `("play", move)` for a card.

    While another player is to move it is `next-move`, the button of the manual pace.
    """
    step = exercise.step
    match exercise:
        case DealExercise(sized=False):
            return f"size-{step.packet_size}", None
        case DealExercise():
            return key_of(step.packets[exercise.given].seat), None
        case CutExercise():
            return key_of(step.right), None
        case TallyExercise():
            return f"answer-{list(exercise.choices()).index(step.right)}", None
        case LayOutExercise():
            sizes = {marker.face: 1 + marker.down for marker in markers(step.take)}
            return _next_of(
                "keep", [sizes.get(card, 0) for card in step.take.taken], exercise.sizes
            )
        case AddUpExercise():
            return "points", {"points": str(step.question.answer)}
        case GuidedExercise():
            return ("play", str(exercise.due)) if exercise.learners_turn else ("next-move", None)
        case ExamExercise():
            return gesture(exercise.question) if exercise.right is None else ("next-question", None)
        case PosedExercise():
            return _answer(exercise.attempt, step.question)
    raise TypeError(f"no gesture for {exercise!r}")


def _next_of(name, wanted, current):
    """Tap the first that is not as wanted; when all are, check."""
    wrong = (at for at, pair in enumerate(zip(wanted, current, strict=True)) if pair[0] != pair[1])
    return next((f"{name}-{at}" for at in wrong), "check"), None


def _answer(attempt, question):
    if question.puzzle.ask == "name":
        return f"answer-{question.options.index(question.answer)}", None
    if question.puzzle.ask == "legal":
        moves = question.candidates
        picked = [at in attempt.entered for at in range(len(moves))]
        return _next_of("move", [move in question.answer for move in moves], picked)
    if not attempt.replay.at_end:
        return "replay-end", None
    fields = {f"side-{side}": str(points) for side, points in enumerate(question.answer)}
    return f"points-{question.id}", fields

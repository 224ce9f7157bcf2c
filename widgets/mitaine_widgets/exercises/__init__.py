"""How each kind of step is done on screen."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mitaine_tutor.course import Step

from .exercise import Exercise

if TYPE_CHECKING:
    from ..visit import Visit

# A step's class, and its exercise. Each is imported when first needed.
_EXERCISES = {
    "Play": "play.PlayExercise",
    "Question": "question.QuestionExercise",
    "Guided": "guided.GuidedExercise",
    "Deal": "dealing.DealExercise",
    "Cut": "between_deals.CutExercise",
    "Tally": "between_deals.TallyExercise",
    "LayOut": "markers.LayOutExercise",
    "AddUp": "markers.AddUpExercise",
    "Exam": "exam.ExamExercise",
    "Posed": "posed.PosedExercise",
}


def exercise_for(visit: "Visit", step: Step) -> Exercise[Any]:
    kind = next(kind.__name__ for kind in type(step).__mro__ if kind.__name__ in _EXERCISES)
    module, name = _EXERCISES[kind].split(".")
    exercise: Exercise[Any] = getattr(import_module(f"{__package__}.{module}"), name)(visit, step)
    return exercise

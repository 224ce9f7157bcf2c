"""Finishing steps as a learner would, by the answer that the last hint gives."""

from mitaine_widgets.exercises.play import PlayExercise
from mitaine_widgets.exercises.question import QuestionExercise
from tests import solving_table


def gesture(exercise):
    """The next right action, as its key and value."""
    if isinstance(exercise, PlayExercise):
        return "play", str(exercise.step.winning_move(exercise.position))
    if isinstance(exercise, QuestionExercise):
        answers = list(exercise.step.choices(exercise.words))
        return f"answer-{answers.index(exercise.step.right)}", None
    return solving_table.gesture(exercise)


def solve_step(visitor):
    """Finish the open step, and return the gestures made."""
    made = []
    while (exercise := visitor.wait().visit.page.exercise).won is None:
        assert len(made) < 200, "the step never ends"
        made.append(("next-move", None) if visitor.offers("next-move") else gesture(exercise))
        visitor.act(*made[-1])
    assert exercise.won
    return made

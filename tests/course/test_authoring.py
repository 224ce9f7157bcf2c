"""An author's mistake names the step and the cause."""

import pytest

from mitaine_tutor.course import Ask, Play, Predict, Text, goal
from mitaine_tutor.course.text import in_language
from mitaine_tutor.game import Problem

SCENE = {"task": "Take it.", "hands": ["8C 2D", "3H 4H"], "pile": "8D"}
PLAY = {**SCENE, "goal": goal.take()}
PREDICT = {**SCENE, "moves": ["8C"], "mistakes": {None: "No."}}


@pytest.mark.parametrize(
    ("kind", "fields", "cause"),
    [
        (Play, PLAY | {"pile": "8C"}, "appears twice"),
        (Play, PLAY | {"pile": "8X"}, "8X"),
        (Play, PLAY | {"first": ["3H"]}, "not-in-hand"),
        (Play, PLAY | {"first": ["2D"]}, "learner’s turn"),
        (Play, PLAY | {"goal": "take"}, "must be a goal"),
        (Play, PLAY | {"goal": goal.score(100)}, "No way of playing"),
        (Play, PLAY | {"goal": goal.score(0)}, "met before any move"),
        (Play, PLAY | {"hints": "Look."}, "hints must be a list"),
        (Play, PLAY | {"task": Text()}, "task needs words"),
        (Play, PLAY | {"replies": ["KS"]}, "No other player holds"),
        (Play, PLAY | {"mistakes": {"8C": "No."}}, "it is right"),
        (Play, PLAY | {"mistakes": {"too-low": "No."}}, "can never be tried"),
        (Predict, PREDICT | {"mistakes": {(0, 10): "No."}}, "it is right"),
        (Predict, PREDICT | {"mistakes": {}}, "at least one wrong answer"),
        (Predict, PREDICT | {"moves": ["8C", "3H"]}, "only the last may take"),
        (Ask, SCENE | {"answer": lambda position: 3, "options": [1, 2]}, "not among the options"),
    ],
)
def test_a_mistake_names_the_step_and_the_cause(kind, fields, cause):
    with pytest.raises(Problem, match=f"Step “mine”: .*{cause}"):
        kind("mine", **fields).check()


def test_a_step_too_wide_to_search_is_refused(monkeypatch):
    monkeypatch.setattr("mitaine_tutor.course.play._MOST_POSITIONS", 20)
    step = Play("wide", task="Go.", hands=["2C 3C 4C 5C", "6C 7C 8C 9C"], goal=goal.score(10))
    with pytest.raises(Problem, match="“wide”: There are over 20 positions"):
        step.check()


def test_any_move_that_meets_the_goal_is_right():
    hands = ["9C 9H 3D", "9S AC AD"]
    step = Play("two", task="20.", hands=hands, first=["9C mitten"], seat=1, goal=goal.score(20))
    right = [move for move in step.moves(step.start) if step.winnable(step.start.play(move))]
    assert sorted(map(str, right)) == ["9S", "AC mitten", "AD mitten"]


def test_after_a_slip_the_opponent_leaves_the_script_to_punish_it():
    hands = ["5C 8C", "5H 8H"]
    step = Play("slip", task="Go.", hands=hands, pile="8D", replies=["8H"], goal=goal.score(10))
    assert str(step.reply(step.start.play("5C"))) == "5H"


def test_a_missing_language_falls_back_to_the_other():
    assert in_language(Text("Hello"), "fr") == "Hello"
    assert in_language(Text(fr="Allô"), "en") == "Allô"

"""An author's mistake names the step and the cause."""

import pytest

from mitaine_tutor.course import Ask, Deal, Guided, Play, Pose, Predict, Text, goal
from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.game import Position, Problem
from mitaine_tutor.notebooks.text import in_language
from tests.course.notebooks import save
from tests.solving import solve_step, won
from tests.visitor import Visitor

SCENE = {"task": "Take it.", "hands": ["8C 2D", "3H 4H"], "pile": "8D"}
PLAY = {**SCENE, "goal": goal.take()}
PREDICT = {**SCENE, "moves": ["8C"], "mistakes": {None: "No."}}
ASK = {"task": "How many?", "answer": 10, "options": [10, 20]}
DEAL = Position.deal(2, seed=1)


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
        (Play, PLAY | {"deal": DEAL}, "Remove hands, or remove deal"),
        (Play, PLAY | {"deal": DEAL, "hands": ()}, "Remove pile, or remove deal"),
        (Play, PLAY | {"deal": DEAL, "hands": (), "pile": "", "gone": "2C"}, "Remove gone"),
        (Play, PLAY | {"deal": 7}, "deal must be a position"),
        (Play, PLAY | {"hands": ()}, "needs cards. Add hands"),
        (Play, PLAY | {"hint": ["Look."]}, "no field “hint”. Write hints"),
        (Deal, PLAY, "has no field .* Its fields are task, hints"),
        (Play, SCENE, "Play needs the field goal"),
        (Play, PLAY | {"goal": goal.take}, "with its parentheses"),
        (Play, PLAY | {"turns": "1"}, "turns must be a whole number"),
        (Play, PLAY | {"turns": 0}, "turns must be 1 or more"),
        (Play, PLAY | {"calls": "False"}, "calls must be True or False"),
        (Play, PLAY | {"unsaid": ["treat"]}, "cannot leave out “treat”"),
        (Play, PLAY | {"mistakes": ["2D"]}, "in braces"),
        (Play, PLAY | {"mistakes": {"discards": "No."}}, 'like "8C" or "discard"'),
        (Play, PLAY | {"first": ["2D", "8C"]}, "Move 2 of first falls to seat 1, who holds 3H 4H"),
        (Play, PLAY | {"hands": ["8C", "3H", "4H"], "goal": goal.best()}, "two or four players"),
        (Predict, PREDICT | {"moves": ["3H"]}, "Move 1 of moves falls to seat 0"),
        (Predict, PREDICT | {"mistakes": {(0, "5"): "No."}}, "at least one wrong answer"),
        (Guided, SCENE | {"moves": ["3H"], "cues": ["Go."]}, "Move 1 of moves"),
        (Ask, ASK | {"answer": "10"}, "'10' is not among the options: 10, 20"),
        (Ask, ASK | {"options": "10 20"}, "two or more different answers"),
        (Ask, ASK | {"options": [10, 10]}, "two or more different answers"),
        (Ask, ASK | {"options": [10]}, "two or more different answers"),
        (Ask, ASK | {"answer": lambda position: 10}, "needs cards"),
        (Ask, ASK | SCENE | {"answer": lambda: 10}, "answer failed: TypeError"),
        (Ask, ASK | SCENE | {"moves": ["3H"]}, "Move 1 of moves"),
        (Pose, SCENE | {"ask": "name", "first": ["8C"], "face_up": True}, "face_up has no effect"),
        (Pose, SCENE | {"ask": "name", "first": ["8C"], "seat": 1}, "seat has no effect"),
    ],
)
def test_a_mistake_names_the_step_and_the_cause(kind, fields, cause):
    with pytest.raises(Problem, match=f"Step “mine”: .*{cause}") as raised:
        kind("mine", **fields).check()
    assert all(len(Words(lang).problem(raised.value)) < 250 for lang in LANGUAGES)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("goal.take() and goal.score(10)", "Join goals with &"),
        ("goal.take() or goal.score(10)", "Join goals with &"),
        ("goal.take() & goal.best", "with its parentheses"),
        ("goal.steal()", "There is no goal.steal"),
        ("goal.score('10')", "goal.score(60)"),
        ("goal.score()", "goal.score(60)"),
        ("goal.make(['steal'])", 'goal.make("steal", "complete")'),
        ("goal.take(10)", "goal.take()"),
        ("Play(task='Go.')", "Start with the step’s id"),
        ("Play('mine', 'Go.')", "Start with the step’s id"),
    ],
)
def test_a_slip_of_python_says_what_to_write(written, cause):
    with pytest.raises(Problem) as raised:
        eval(written, {"goal": goal, "Play": Play})
    assert cause in str(raised.value)


@pytest.mark.parametrize("cards", ["", ", hands=['8C', '3H']"])
def test_ask_takes_a_plain_answer_with_or_without_cards(tmp_path, cards):
    step = f"Ask('a', task='?', answer=10, options=[Text('None', 'Aucun'), 10]{cards})"
    save(tmp_path / "mine.ipynb", [("python", f"from mitaine_widgets import *\n{step}")])
    visitor = Visitor("learn/mine", "fr", lessons=tmp_path)
    assert "Aucun" in visitor.text and bool(visitor.blocks("table")) == bool(cards)
    assert won(visitor.act("answer-0")) is False
    solve_step(visitor.act("retry"))
    assert not visitor.app.page.variation.swap, "Other cards may have another answer."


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

"""An id, a date and a worksheet's number each name the same puzzles for good."""

import json

import pytest
from click.testing import CliRunner

from mitaine_tutor.cli import main
from mitaine_tutor.explanation import Words
from mitaine_tutor.learner.history import History
from mitaine_tutor.puzzles import kinds
from tests.released import known, released
from tests.visitor import Visitor

PUZZLES = released("puzzles")


def shown_at(route):
    """The id of the puzzle at this route: giving up puts it among those to retry."""
    visitor = Visitor(route).act("solution").wait()
    (failed,) = History.of(visitor.saved).failed
    return failed


@pytest.mark.parametrize("puzzle", PUZZLES["bank"], ids=lambda puzzle: puzzle["exported"]["id"])
def test_an_id_has_the_same_answer(puzzle):
    row, words = puzzle["exported"], Words("fr")
    question = kinds.open_id(row["id"])
    assert isinstance(question, getattr(kinds, puzzle["class"]))
    assert json.loads(json.dumps(question.exported())) == puzzle["answer"]
    assert (question.level, list(question.themes)) == (row["level"], row["themes"])
    assert kinds.pose(question.puzzle).id == shown_at(f"practice/puzzle/{row['id']}") == row["id"]

    assert question.prompt(words) != question.prompt(Words("en"))
    verdict = question.judge(words, question.answer)
    assert isinstance(verdict, kinds.Verdict) and verdict.right and not verdict.suspects
    if puzzle["class"] in ("Count", "Name", "Odds", "ReadMarkers"):
        verdicts = [question.judge(words, option) for option in question.options]
        assert [each.right for each in verdicts] == list(map(question.accepts, question.options))
        assert sum(each.right for each in verdicts) == 1 < len(verdicts)
        assert all(question.label(words, question.answer) in each.text for each in verdicts)


def test_export_prints_the_same_lines():
    lines = CliRunner().invoke(main, ["puzzles", "export"]).stdout.splitlines()
    rows = {row["id"]: row for row in map(json.loads, lines)}
    sample = {puzzle["exported"]["id"]: puzzle["exported"] for puzzle in PUZZLES["bank"]}
    assert known(rows, sample) == sample


@pytest.mark.parametrize(("day", "id"), PUZZLES["daily"].items())
def test_a_date_has_the_same_puzzle(day, id):
    assert shown_at(f"practice/daily/{day}") == id


@pytest.mark.parametrize("sheet", PUZZLES["worksheets"])
def test_a_worksheet_has_the_same_questions_and_key(sheet):
    words, questions = Words(), list(map(kinds.open_id, PUZZLES["worksheets"][sheet]))
    prompts = [question.prompt(words) for question in questions]
    key = [question.label(words, question.answer) for question in questions]
    rest = Visitor(f"practice/worksheet/{sheet}").text.lower()
    for line in prompts + key:
        _, found, rest = rest.partition(line.lower())
        assert found, line

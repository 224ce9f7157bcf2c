"""What is due: the learner's own mistakes, and the daily goal."""

import time
from datetime import timedelta

import pytest

from mitaine_tutor.app.pages.practice.due import GOAL
from mitaine_tutor.app.visit import Visit
from mitaine_tutor.game import STANDARD, Game, Rules
from mitaine_tutor.learner.archive import own_mistakes, position_of
from mitaine_tutor.learner.history import FORM
from mitaine_tutor.learner.returning import due_mistakes
from mitaine_tutor.learner.seated_game import SeatedGame
from mitaine_tutor.puzzles.puzzle import Moment
from mitaine_tutor.store import merging
from tests.app.test_archive import finish, having
from tests.app.test_play import careless, game_of, played, seated
from tests.holding import history_of
from tests.solving import solve_step
from tests.store import gestures as do
from tests.visitor import Visitor

DAY = 86_400
ACES = Rules(ace_high=True)


@pytest.fixture
def days_later(monkeypatch):
    now = time.time()
    monkeypatch.setattr(merging, "_last_stamp", merging._last_stamp)  # put back afterwards

    def move(days):
        monkeypatch.setattr(time, "time", lambda: now + days * DAY)

    return move


def question_of(visitor):
    return visitor.app.page.question


def answer_all(visitor, right=True):
    """Through the set at this page. Gives its puzzles."""
    asked = []
    while question := question_of(visitor.wait()):
        asked.append(question)
        do.answer(visitor, right).wait().act("next")
    return asked


def test_a_mistake_returns_in_other_suits_until_it_is_right_twice_running(days_later):
    visitor = having(played())
    costly = [each for each in own_mistakes(visitor.saved) if each.loss >= 8]
    made = [Moment.of(position_of(visitor.saved, each)) for each in costly]
    assert f"{len(made)} costly moves" in visitor.go("practice/menu").text

    seen = [made]
    for day, right, due in [
        (0, False, 1),
        (0.5, True, 0),
        (1.1, True, 1),
        (1.2, True, 0),
        (30, True, 1),
    ]:
        days_later(day)
        asked = answer_all(visitor.go("practice/mistakes"), right)
        assert [each.puzzle.shape for each in asked] == [each.shape for each in made] * due
        seen += [[each.puzzle for each in asked]] * due
    assert all(len({*each}) == len(seen) for each in zip(*seen, strict=True))
    days_later(900)
    assert "None of your own mistakes is due" in visitor.go("practice/mistakes").text
    assert not history_of(visitor).failed


def test_a_second_try_at_a_mistake_changes_nothing():
    visitor = having(played()).go("practice/mistakes")
    due = due_mistakes(visitor.saved, time.time())
    writes = visitor.act("solution").wait().stored.writes
    solve_step(visitor.reloaded().act("again"))
    assert visitor.stored.writes == writes
    assert due_mistakes(visitor.saved, time.time() + 2 * DAY)[0] == due[0]
    assert due_mistakes(visitor.saved, time.time()) == due[1:]


def test_the_daily_goal_mixes_what_is_due_and_is_done_once_a_day():
    visitor = having(played()).do(lambda visit: visit.saved.note(FORM, every_rule=True))
    missed = question_of(visitor.go("practice/theme/steal").act("solution")).id
    due = len(due_mistakes(visitor.saved, time.time()))
    asked = answer_all(visitor.go("practice/today"))
    assert [each.kind for each in asked[3:]] == ["unseen", "decide", "decide"]
    assert asked[2].id == missed and asked[-1].difficulty and not history_of(visitor).failed
    assert len(due_mistakes(visitor.saved, time.time())) == due - 2
    assert "6 of 6 done" in visitor.go("practice/menu").text
    assert "goal is done" in visitor.go("practice/today").reloaded().text


def test_a_newcomers_goal_has_no_decision_and_a_new_day_brings_a_new_one(monkeypatch):
    visitor = Visitor("practice/today", "fr")
    asked = answer_all(visitor)
    assert len(asked) == len(GOAL) and "decide" not in {each.kind for each in asked}
    monkeypatch.setattr(Visit, "today", visitor.visit.today + timedelta(1))
    assert question_of(visitor.go("practice/today")).id not in {each.id for each in asked}


def test_the_mistakes_of_a_deal_that_was_undone_and_finished_again_come_back():
    visitor = finish(seated(played(until=lambda game: True)))
    for _ in range(4):
        visitor.act("undo")
    game = game_of(visitor)
    visitor.play(next(move for move in game.view.legal_moves() if move != careless(game)))
    due = due_mistakes(finish(visitor).saved, time.time())
    assert due and len(answer_all(visitor.go("practice/mistakes"))) == len(due)


@pytest.mark.parametrize(("there", "here", "seed"), [(ACES, STANDARD, 9), (STANDARD, ACES, 5)])
def test_a_mistake_comes_back_though_its_deal_could_not_be_played_at_this_table(there, here, seed):
    game = played(game=SeatedGame(Game.start(2, seed, there), "club"))
    visitor = having(game).choose(rules=here)
    due = due_mistakes(visitor.saved, time.time())
    asked = answer_all(visitor.go("practice/mistakes"))
    assert len(asked) == len(due) and there in {each.puzzle.rules for each in asked}

"""Decisions in Practice: the page, the rating, sets by cause, set work and the counting drill."""

import pytest

from mitaine_tutor.app import routes
from mitaine_tutor.bots.coach import Cause
from mitaine_tutor.classroom.assignment import Assignment, Drill
from mitaine_tutor.game import Rules, of_rank
from mitaine_tutor.learner.games import REFEREED
from mitaine_tutor.learner.ratings import rating_of
from mitaine_tutor.puzzles import bank, decisions
from tests import cases
from tests.app.test_archive import having, with_real_cards
from tests.app.test_play import linked, played
from tests.holding import history_of
from tests.solving import solve_step
from tests.store import gestures as do
from tests.visitor import Visitor

FIRST = f"practice/puzzle/{cases.listed('decide').id}"


def question_of(visitor):
    return visitor.app.page.question


def miss(visitor):
    return visitor.play(question_of(visitor).weighed.tempting.rival)


def test_nothing_gives_the_answer_or_a_hidden_card_away_before_the_move():
    visitor = Visitor("practice/theme/decide")
    question = question_of(visitor)
    hidden = question.puzzle.position.view().unseen
    assert not [
        card for card in hidden if f'"{card}"' in str(visitor.page["blocks"]).replace("'", '"')
    ]
    assert "sound" not in visitor.text and visitor.offers("play")


def test_a_miss_says_what_it_lost_and_why_and_comes_back_under_retry():
    visitor = miss(Visitor(FIRST)).reloaded()
    assert "10♥ Mitten loses about 21 points. Best is 9♦." in visitor.text
    assert "7♦: +11, sound" in visitor.text and "10♣ or 10♥: −23, which is 35" in visitor.text
    assert any(link["route"].startswith("learn/") for link in visitor.blocks("link"))
    assert history_of(visitor).failed == (question_of(visitor).id,)


def test_every_sound_move_is_right_and_an_illegal_one_costs_nothing():
    visitor = Visitor(FIRST).play("9D mitten")
    assert visitor.offers("play") and not history_of(visitor).total.tried
    assert "7♦ is sound" in visitor.play("7D").text and history_of(visitor).total == (1, 1)


def test_only_a_first_answer_moves_the_rating_and_it_travels_with_an_export():
    up, down = Visitor(FIRST), miss(Visitor(FIRST))
    solve_step(up)
    gained, lost = rating_of(up.saved), rating_of(down.saved)
    assert lost.points < 1000 < gained.points and "fitted to our bots" in up.text
    assert f"Rating {gained.points:.0f} (+{gained.points - 1000:.0f})" in up.text
    solve_step(down.act("again"))
    assert rating_of(down.saved) == lost and history_of(up).level == 1
    assert rating_of(do.imported(Visitor("course"), do.exported(up)).saved) == gained


@pytest.mark.parametrize("cause", Cause)
def test_each_cause_has_its_own_puzzles(cause):
    visitor = Visitor(routes.Decide(cause))
    assert cause in question_of(visitor).weighed.causes
    assert visitor.page["title"] == cause.heading(visitor.visit.words)


def test_an_unknown_cause_is_named():
    assert "no theme called “nerves”" in Visitor("practice/decide/nerves").text


def test_decisions_can_be_set_as_work_under_the_teachers_rules():
    work = Assignment(drills=(Drill("decide", 2, 2),), code="a")
    visitor = Visitor(do.link(work)).go(routes.SetPuzzle(work.id, 1))
    assert question_of(visitor).in_force == Rules(ace_high=True)
    solve_step(visitor)
    assert "2/2" in visitor.act("next").text and question_of(visitor).kind == "decide"


@pytest.mark.parametrize("route", [FIRST, "practice/theme/decide", "practice/decide/doubles"])
def test_a_page_waits_for_a_bank_that_is_still_on_its_way(route, monkeypatch, tmp_path):
    decisions.banked.cache_clear()
    bank.decision_listings.cache_clear()
    with monkeypatch.context() as before:
        before.setattr(decisions, "DECISIONS", tmp_path / "lacking.tsv")
        assert "Decisions" in Visitor("practice/themes").text
        visitor = Visitor(route)
        assert "on their way" in visitor.act(visitor.blocks("timer")[0]["act"]).text
    assert visitor.wait().offers("play")


def test_the_counting_drill_asks_about_cards_that_have_left_the_table():
    visitor = Visitor("practice/theme/unseen")
    for _ in range(3):
        question, position = question_of(visitor), question_of(visitor).puzzle.position
        assert not visitor.offers("answer-0") and not visitor.blocks("gone")
        seen = (*position.hands[0], *position.table.pile, *position.table.gone)
        assert of_rank(position.table.gone, question.rank)
        visitor.wait().act(f"answer-{4 - len(of_rank(seen, question.rank))}")
        assert visitor.app.page.asking.verdict.right and "Taken: " in visitor.text
        visitor.act("next")
    assert not history_of(visitor).skills


def test_a_mistake_made_with_real_cards_can_be_tried_again():
    visitor = having(with_real_cards(played()), REFEREED)
    visitor.go(routes.KeptGame("id", 1))
    visitor.go(linked(visitor.wait(), "Try this moment again"))
    assert "Best is" in visitor.act("solution").text


def test_a_worksheet_gives_all_that_a_decision_turns_on():
    visitor = Visitor("practice/worksheet/decide/2/1")
    question, words = visitor.app.page.questions[0], visitor.visit.words
    hand = " ".join(map(words.card, question.puzzle.hands[question.viewer]))
    assert hand in visitor.text and visitor.text.count("Played earlier") == 10

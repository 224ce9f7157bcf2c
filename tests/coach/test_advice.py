"""Hints, warnings and reviews."""

import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

from mitaine_tutor import bot
from mitaine_tutor.bots import move_values
from mitaine_tutor.bots.coach import (
    Advice,
    Cause,
    Coach,
    Reason,
    Review,
    Turn,
    Why,
    compare,
    hint,
    warning,
)
from mitaine_tutor.bots.coach import advice as advising
from mitaine_tutor.bots.coach.causes import cause_of
from mitaine_tutor.bots.coach.endings import ending
from mitaine_tutor.bots.coach.reasons import drawbacks
from mitaine_tutor.course import Course
from mitaine_tutor.course.remedies import REMEDIES
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import DECK, Position, Problem, read_cards, read_move


def told(view, lang="en"):
    advice, coach = hint(view), Coach(Words(lang), view)
    return " ".join([coach.order(advice.move), *coach.advise(advice)])


def deal(players, seed):
    positions = [Position.deal(players, seed)]
    while not positions[-1].over:
        positions.append(positions[-1].play(bot("beginner").choose(positions[-1].view())))
    return positions


def last_round(hands, pile=""):
    live = read_cards(" ".join([*hands, pile]))
    return Position.setup(hands, pile, [card for card in DECK if card not in live])


def test_a_hint_says_when_nobody_can_match_a_card():
    view = Position.setup(["8C KH 5D", "2C 3C 4C"], gone="8D 8H 8S").view()
    assert told(view).startswith(
        "Play the 8♣. Three 8s have been seen and you hold the fourth, so nobody can match it"
    )
    assert told(view, "fr").startswith("Joue le 8♣. On a déjà vu trois 8 et tu as la quatrième")


def test_a_hint_gives_the_chance_as_the_next_hand_among_the_unseen_cards():
    gone = "9D 9H 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S QC QD"
    view = Position.setup(["9C KH 5D 6D 7D AD", "5C 6C 7C 8C KC AC"], gone=gone).view()
    advice = hint(view)
    assert str(advice.move) == "9C"
    assert "can clear the pile with a 9, for 10 (chance: 6 in 30)." in told(view)


def test_cards_that_are_as_good_are_said_to_be():
    assert "Any move will do here" in told(Position.setup(["8C 5D", "2C 3C"]).view())
    view = last_round(["8C 5D 9H", "9C 3C 4C"]).view()
    assert {hint(view).move, *hint(view).will_do} == {read_move("8C"), read_move("5D")}
    assert re.search(r"than the 9♥\. The (8♣|5♦) will do too\.$", told(view))


def test_a_gap_that_may_be_noise_is_given_as_unsure():
    view = Position.setup(["8C 5D", "2C 3C"]).view()
    said = Coach(Words(), view).estimate(replace(hint(view), gap=7.2, error=3))
    assert "looks worse, by 7 points, but that is too unsure" in said


def test_the_first_reason_is_the_one_that_makes_the_gap():
    """The Mitten scores 10, but it is called so as not to hand over a Glove."""
    view = last_round(["8C QC QS", "8D 8H 2S"]).view()
    advice = compare(view, read_move("8C"))
    assert (advice.move.call, advice.gap) == (2, 110)
    assert Coach(Words(), view).praise(advice)[:2] == [
        "It leaves an opponent less to gain by adding, now or later, which saves 90 points.",
        "It calls a Mitten of Queens: complete it and you score 10.",
    ]


def test_a_reason_names_the_cards_that_the_move_keeps():
    view = Position.setup(["3S 4C 4D QD AC", "2C 5C 6C 7C 8C"]).view()
    said = Coach(Words(), view).praise(compare(view, read_move("4C")))
    assert said[0].startswith("It keeps your two 4s, ")


def test_a_rule_of_thumb_is_named_when_the_search_agrees():
    view = Position.setup(["8C 8D 3S", "2C 7D KS"], "4C 8H").view()
    assert "It adds for a Glove of 8s" in told(view)
    assert "Rule of thumb: “Add when you can”." in told(view) and not hint(view).overruled


def test_a_rule_of_thumb_is_said_to_be_overruled_when_it_leads_to_a_mistake():
    """The dead 9 takes a worthless pile, but it is the only safe card to lead later."""
    view = last_round(["7H 9D 3D", "7D 5C 3S"], "3C 9S").view()
    advice = hint(view)
    assert advice.rival == bot("book").choose(view) and advice.cost and not advice.rule
    assert "“Take with a single card” points to the 9♦, but this is an exception." in told(view)


def test_a_hint_whose_edge_is_slight_says_so_and_names_the_moves_that_will_do():
    view = Position.setup(["7S QH", "2C 3C"]).view()
    move, rival = view.legal_moves()
    merits = (Reason(Why.FEWER, move, "7", 2, rival=rival),)
    advice = Advice(view, move, merits, rival, gap=2.6, error=0.2, will_do=(rival,))
    assert Coach(Words(), view).advise(advice)[-1] == "The edge is slight. Any move will do."
    unsure, costly = replace(advice, gap=5, error=2), replace(advice, gap=9, error=4)
    assert unsure.rival_will_do and not (costly.rival_will_do or costly.cost)


def test_a_call_counts_the_ten_of_diamonds_that_is_still_in_the_hand():
    position = Position.setup(["5C 5H 2S 3S 4H", "9S 10D 10H QC AD"], pile="7C").play("5C mitten")
    assert "complete it and you score 70." in told(position.view())
    assert position.through(["10H mitten", "2S", "10D"])[-1].scores == [0, 70]


def test_a_hint_owns_up_to_what_its_move_risks():
    said = told(Position.setup(["10D JC JH JS", "2C 3H 4S 6D"]).view())
    assert said.startswith("Play the 10♦.") and "safer" not in said
    assert "The risk: the next player can clear the pile with a 10, for 60" in said


def test_a_risk_that_both_moves_run_is_only_compared():
    view = Position.setup(["JC 5D", "2C 3C"]).view()
    said = Coach(Words(), view).fault(compare(view, read_move("JC")))
    assert said[0] == (
        "After the J♣, more is at stake if the next player can clear the pile: "
        "50, against 10 after the best move."
    )


@pytest.mark.parametrize(
    ("hands", "pile", "move"),
    [
        (["5D 10D AD JD", "5C 9S AH"], "QC 8S", "JD"),
        (["5S 10D 8S", "5H JD JC"], "5D 8H", "10D"),
    ],
)
def test_a_last_round_names_no_loss_that_best_play_suffers_too(hands, pile, move):
    view, move = last_round(hands, pile).view(), read_move(move)
    advice = compare(view, move)
    assert drawbacks(view, move, advice.move) and not advice.drawbacks


def test_a_caller_is_told_to_go_on():
    position = Position.setup(["QC QD 5H", "2C 3C 4C"], "9S").play("QC mitten").play("2C")
    assert told(position.view()) == (
        "Play the Q♦. Your call stands, so you must go on with your Queens."
    )


def test_a_warning_names_what_is_missed_but_not_the_best_card():
    view = Position.setup(["KC 5H 7H", "2C 3C 4C"], "10D KS").view()
    advice = warning(view, read_move("5H"))
    assert str(advice.move) == "KC" and advice.cost > 30
    said = " ".join(Coach(Words(), view).warn(advice))
    assert "Another move scores more right now." in said and "K♣" not in said
    assert REMEDIES[cause_of(advice)] == "ten-of-diamonds"
    assert warning(view, advice.move) is None


@pytest.mark.parametrize(
    ("gap", "error", "cost"), [(40, 14, 0), (40, 13, 40), (2.9, 0, 0), (3, 0, 3), (0, 0, 0)]
)
def test_a_gap_within_sampling_noise_is_never_a_mistake(gap, error, cost):
    advice = hint(Position.setup(["8C 5D", "2C 3C"]).view())
    assert replace(advice, gap=gap, error=error).cost == cost


def test_moves_that_differ_only_by_chance_draw_no_warning():
    """These four cards are interchangeable, though their sampled values differ."""
    view = Position.setup(["5C 6C 7C 8C", "2D 3D 4D 9D"], "KS QS").view()
    compared = [compare(view, move) for move in view.legal_moves()]
    assert any(advice.gap for advice in compared)
    assert [advice.cost for advice in compared] == [0, 0, 0, 0]


def test_only_legal_moves_on_your_turn_are_judged():
    position = Position.setup(["5C 6C", "2D 3D"])
    with pytest.raises(Problem, match="5♣ Mitten is not one"):
        compare(position.view(), read_move("5C mitten"))
    with pytest.raises(Problem, match="not its turn"):
        hint(position.view(1))


def test_the_last_round_is_exact_and_its_endings_add_up_to_the_solvers_values():
    position = last_round(["9S 2S 4C 4D", "10D 10C 2H 7S"], "8S 9H")
    view, values = position.view(), move_values(position)
    for move, value in values.items():
        advice = compare(view, move)
        assert advice.exact and advice.gap == max(values.values()) - value
        assert sum(o.points * (1 if o.seat == 0 else -1) for o in ending(view, move)) == value
    assert len(set(values.values())) > 1


@pytest.mark.parametrize("players", [2, 3, 4])
def test_rearranging_the_hidden_cards_changes_no_hint_and_no_warning(few_samples, players):
    def advice_at(position):
        advising.appraised.cache_clear()
        view = position.view()
        return told(view), [warning(view, move) for move in view.legal_moves()]

    for position in deal(players, seed=players)[1:36:9]:
        hidden = list(position.view().unseen)
        random.Random(1).shuffle(hidden)
        hands = tuple(
            hand if seat == position.turn else tuple(hidden.pop() for _ in hand)
            for seat, hand in enumerate(position.hands)
        )
        other = replace(position, hands=hands, stock=tuple(hidden))
        assert other != position
        assert advice_at(other) == advice_at(position)


@pytest.mark.parametrize(("players", "seat"), [(2, 1), (3, 0), (4, 3)])
def test_a_review_splits_the_lead_into_luck_and_skill(few_samples, players, seat):
    positions = deal(players, seed=11)
    end = positions[-1]
    turns = [
        Turn.judge(position.view(), done.move)
        for position, done in zip(positions, end.history, strict=False)
        if done.seat == seat
    ]
    review, scores = Review(turns, end.view(seat)), end.scores
    own = scores.pop(end.table.side(seat))
    assert review.lead == round(own - sum(scores) / len(scores))
    costs = [turn.advice.cost for turn in review.mistakes]
    assert costs == sorted(costs, reverse=True) and sum(costs) == review.cost > 0
    assert [turn.ply - seat for turn in turns if turn.prospect] == [
        *range(0, 48, 12 if players == 2 else 24)
    ]


def test_a_sound_move_punished_against_long_odds_is_bad_luck_and_no_mistake():
    start = Position.setup(["5C 6C 7C", "5D 5H 2S"], "KS QS")
    turns = [Turn.judge(start.view(), read_move("5C"))]
    punished = Review(turns, start.play("5C").play("5D glove").view(0))
    [(_, risk)] = punished.bad_luck
    assert (risk.rank, risk.points, punished.cost) == ("5", 100, 0) and risk.chance < 0.02
    assert Review(turns, start.play("5C").play("2S").view(0)).bad_luck == []


@pytest.mark.parametrize(
    ("hand", "pile", "played", "lesson"),
    [
        ("8C 8D 3H", "KS 8H", "3H", "adding"),
        ("JC 3H 5H", "JS", "3H", "clearing"),
        ("10D 3H 5H", "KS QS", "10D", "ten-of-diamonds"),
        ("8C 8D 8H", "KS QS", "8C", "gloves-and-socks"),
    ],
)
def test_a_mistake_points_to_the_lesson_that_teaches_it(hand, pile, played, lesson):
    view = Position.setup([hand, "2C 4C 6C"], pile).view()
    advice = warning(view, read_move(played))
    assert REMEDIES[cause_of(advice)] == lesson


def test_every_remedy_is_a_lesson_that_exists():
    assert set(REMEDIES) == set(Cause)
    lessons = {lesson.id for lesson in Course(Path(__file__).parents[2] / "lessons").lessons()}
    assert set(REMEDIES.values()) - lessons == set()

"""The house rules that are the other reading of a ruling, and a table's own points."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mitaine_tutor import Points, Position, Rules
from mitaine_tutor.game import Game, Problem, Scoresheet, markers, markers_of, read_move
from mitaine_tutor.game.rule_codes import read_rules, write_rules
from tests.cases import random_deal

ODD = Points(1, 20, 300, 4000, 5, 60, 700)
flag = st.booleans()
any_points = st.builds(Points, *[st.integers(0, 10_000)] * 7)
any_rules = st.builds(Rules, *[flag] * 3, st.integers(1, 10**5), *[flag] * 4, any_points)


def played(hands, pile, moves, **rules):
    start = Position.setup(hands.split("/"), pile, rules=Rules(**rules))
    return start.through(moves.split(","))[-1]


@pytest.mark.parametrize(
    ("hands", "pile", "moves", "scores"),
    [
        ("7C / 10D", "5S 7H", "7C, 10D", [50, 0]),
        ("10D 7C / 10H 2S", "5S", "10D, 10H, 7C, 2S", [0, 50]),  # taken before the end
        ("7C 8C 8H / 4H 10D 2S", "5S 7H", "7C, 4H, 8C, 10D, 8H, 2S", [50, 0]),  # no group scores
        ("7C / 10D", "5S 8H", "7C, 10D", [0, 0]),  # nobody took a pile
        ("7C 10D / JC 2S", "5S 7H", "7C, JC, 10D, 2S", [50, 0]),  # a Jack led takes nothing
        ("7C / 7D / 3S / 10D", "5S", "7C, 7D, 3S, 10D", [0, 50]),
    ],
)
def test_the_last_taker_gets_only_the_ten_of_diamonds(hands, pile, moves, scores):
    end = played(hands, pile, moves, last_taker_gets_leftovers=True)
    assert end.scores == scores
    assert (end.history[-1].points, end.history[-1].taken) == (0, ())


def test_a_partner_is_refused_after_wrong_group_and_before_too_low():
    table = "QC QH / 3C 4C / 7C 7H / AC AH", "9S", "QC mitten, 3C"
    partner = played(*table, partner_cannot_outrank=True)
    assert partner.judge("7C glove").kind == "wrong-group"
    assert partner.judge("7C mitten").kind == "partner-calling"
    assert played(*table).judge("7C mitten").kind == "too-low"
    assert partner.play("7C").judge("AC mitten").kind == "outrank"
    three = played("7C 7H / 3C 4C / QC QH", "9S", "7C mitten, 3C", partner_cannot_outrank=True)
    assert three.judge("QC mitten").kind == "outrank"


@pytest.mark.parametrize(
    ("hands", "pile", "moves", "scores"),
    [
        ("10C 10H / 10D 2C", "", "10C mitten, 10D", [0, 120]),
        ("10D 10H 10S / 10C 2C 3C", "", "10D glove, 10C", [0, 300]),
        ("10C 10H / 10S 2C", "4C 10D", "10C glove, 10S", [0, 150]),  # a given Glove is no double
    ],
)
def test_the_ten_of_diamonds_doubles_only_in_a_double(hands, pile, moves, scores):
    assert played(hands, pile, moves, ten_of_diamonds_doubles=True).scores == scores


def test_a_game_can_be_won_in_mid_deal_while_its_position_plays_on():
    def game(rules):
        position = Position.setup(["8C 4H", "2C 3C"], "8D", rules=rules)
        return Game(0, Scoresheet(2, rules, ((490, 0), (0, 0))), position).play("8C")

    assert game(Rules()).winner is None
    won = game(Rules(win_at_once=True))
    assert won.winner == 0
    assert won.position.play("2C").turn == 0
    for onward in (lambda: won.play("2C"), won.next_deal):
        with pytest.raises(Problem, match="The game is"):
            onward()


def test_points_change_every_figure_and_no_order():
    calling = played("JC JH 2C / 7C 7H 7S", "10D 9S", "JC mitten, 7C glove, JH, 7H", points=ODD)
    assert [call.points for call in calling.table.calls] == [4000, 20]
    assert calling.table.at_stake == 4720
    stolen = pickle.loads(pickle.dumps(calling)).through(["2C", "7S"])[-1].history[-1]
    assert [marker.points for marker in markers(stolen)] == [20, 4000, 700]
    assert played("8C / 2C", "8D", "8C", points=ODD).scores == [1, 0]
    _seat, _group, _rank, _added, _played, _at = calling.table.standing


@pytest.mark.parametrize("bad", [-1, 10_001, 2.5, "10", True, None])
def test_points_are_whole_numbers_to_ten_thousand(bad):
    with pytest.raises(ValueError, match="points for glove"):
        Points(glove=bad)
    with pytest.raises(ValueError, match="Give the points as"):
        Rules(points=bad)


def test_a_rule_is_not_switched_on_by_the_word_no():
    with pytest.raises(ValueError, match="win_at_once must be True or False, not 'no'"):
        Rules(win_at_once="no")


@settings(max_examples=25)
@given(st.sampled_from([2, 3, 4]), st.integers(0, 10**9), any_rules)
def test_markers_add_up_and_unknown_hands_score_alike(players, seed, rules):
    for position, move in random_deal(players, seed, rules):
        end = position.play(move)
        judged = position.table.judge(read_move(move)), position.view().judge(move)
        assert judged == (end.history[-1],) * 2
    kept = [markers_of(side, end.history) for side in range(len(end.scores))]
    assert [sum(marker.points for marker in each) for each in kept] == end.scores
    assert read_rules(write_rules(rules)) == rules

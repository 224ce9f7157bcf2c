"""A decision's loss and cause, the moves that are sound, and the number that sums them up."""

import random
from dataclasses import astuple
from itertools import pairwise

import pytest

from mitaine_tutor.bots import LEVELS, Appraisal
from mitaine_tutor.bots.coach import (
    MARKS,
    Cause,
    Decision,
    Options,
    accuracy,
    advice,
    compare,
    judge,
    options,
)
from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.game import Points, Position, Problem, Rules, Scoresheet, read_move, spell
from tests.bots.test_players import rearranged
from tests.coach.test_house_rules import last_round

STANDARD = Rules()
OTHERS = "2C 4C 6C"
CAUSES = [
    ("missed-points", Position.setup(["JC 3H 5H", OTHERS], "JS"), "3H"),
    ("missed-add", Position.setup(["8C 8D 3H", OTHERS], "KS 8H"), "8C"),
    ("missed-steal", Position.setup(["4C 4D 7C", "KC KD 3S"], "9S").play("4C mitten"), "3S"),
    ("doubles", Position.setup(["4C 4D 7C", "4H KD 3S"]).play("4C mitten"), "3S"),
    ("doubles", last_round(["4C 4D 7C", "4H KD 3S"], "", STANDARD), "4C mitten"),
    ("ten-of-diamonds", Position.setup(["10D 3H 5H", OTHERS], "KS QS"), "10D"),
    ("wasted-jack", last_round(["JC 3H", "10D"], "KS QS", STANDARD), "JC"),
    ("early-call", last_round(["4C 4D 7C", "KC KD 3S"], "9S", STANDARD), "4C mitten"),
    ("late-call", last_round(["QC QD 3H", "3C 3D 2C"], "KS 9S", STANDARD, "5C"), "3H"),
    ("broken-group", Position.setup(["8C 8D 8H", OTHERS], "KS QS"), "8C"),
    ("taking", last_round(["QC 3H", "5C 5D"], "KS QS", STANDARD, "3C 3D 5H"), "3H"),
    ("risky-discard", last_round(["8C 3H", "5C 6D"], "KS QS", STANDARD, "3C 3D"), "3H"),
    ("wrong-card-kept", last_round(["7D 9C AD", "7H 9H 2S"], "10S", STANDARD, "3C"), "AD"),
    (
        "partner",
        Position.setup(["KC KD", "3C 8C", "10D 5C", "8D 3H"], "7S").play("KC mitten").play("3C"),
        "5C",
    ),
    ("last-round", last_round(["7D 9C AD", "7H 9H 2S"], "10S", STANDARD), "AD"),
]


@pytest.mark.parametrize(("cause", "position", "played"), CAUSES, ids=[c[0] for c in CAUSES])
def test_a_mistake_is_put_down_to_the_habit_that_a_player_would_name(cause, position, played):
    view, move = position.view(), read_move(played)
    decision = judge(view, move)
    assert decision.choice and decision.cause == cause
    assert round(decision.loss) == compare(view, move).cost
    assert judge(view, compare(view, move).move) == Decision(choice=True)


def test_every_cause_has_a_case_and_a_heading_and_most_a_rule_of_thumb():
    assert {cause for cause, *_ in CAUSES} == set(Cause)
    for lang in LANGUAGES:
        assert len({cause.heading(Words(lang)) for cause in Cause}) == len(Cause)
    assert [cause for cause in Cause if not cause.rule] == [
        "doubles",
        "late-call",
    ]


def test_a_turn_is_no_choice_if_only_suits_differ_or_a_move_wins_the_game():
    caller = Position.setup(["8C 8D 8H", OTHERS], "KS").play("8C glove").play("2C")
    assert judge(caller.view(), read_move("8H")) == Decision(choice=False)
    rules = Rules(win_at_once=True)
    view = Position.setup(["8C 8D 3S", OTHERS], "8H", rules=rules).view()
    assert judge(view, read_move("8D")).cause
    assert not judge(view, read_move("8D"), Scoresheet(2, rules, ((0, 490),))).choice


def test_a_loss_is_also_given_in_standard_points():
    rules = Rules(points=Points(*(10 * points for points in astuple(Points()))))
    decision = judge(last_round(["5C 2C", "7H 3D"], "5H", rules).view(), read_move("2C"))
    assert (decision.loss, decision.standard_loss) == (100, 10)


def test_a_verdict_depends_on_the_view_alone(few_samples):
    position, verdicts = Position.deal(3, seed=2), []
    for each in position, rearranged(position, random.Random(1)):
        advice.appraised.cache_clear()
        verdicts.append({move: judge(each.view(), move) for move in each.legal_moves()})
    assert verdicts[0] == verdicts[1] and any(verdict.loss for verdict in verdicts[0].values())


@pytest.mark.parametrize(
    ("behind", "clean"),
    [
        ([(2.9, 5), (8, 2), (30, 9)], True),
        ([(2.9, 5), (7.9, 0), (30, 9)], False),  # neither sound nor costly
        ([(2.9, 5), (8, 3), (30, 9)], False),  # too unsure
        ([(0, 0), (1, 0), (30, 9)], False),  # too easy to guess
    ],
)
def test_moves_split_cleanly_when_each_is_sound_or_surely_costly(behind, clean):
    view = Position.setup(["3C 5C 7C 9C", "2D 2H 2S 4D"]).view()
    rows = zip(view.legal_moves(), [(0, 0), *behind], strict=True)
    moves = tuple(Appraisal(move, -loss, error, False) for move, (loss, error) in rows)
    assert Options(view, moves).clean == clean


def test_fresh_guesses_give_other_values_and_the_same_sound_moves():
    position = Position.setup(["8C 8D 3H", OTHERS], "KS 8H")
    first, again = options(position.view()), options(position.view(), seed="again", samples=200)
    assert first.clean and again.clean and first.moves != again.moves
    assert spell(first.sound) == spell(again.sound) == "8C glove 8D glove"
    with pytest.raises(Problem, match="not its turn"):
        options(position.view(1))


def test_the_number_is_the_mean_loss_and_says_when_it_is_too_soon_to_tell():
    assert accuracy([]) is None and accuracy([40]) is None
    few, many = accuracy([0, 0, 0, 20] * 5), accuracy([0, 0, 0, 20] * 100)
    assert few.loss == many.loss == 5 and 0 < few.low < many.low < 5 < many.high < few.high
    perfect = accuracy([0] * 200)
    assert perfect[:3] == (0, 0, 0) and many.enough and not few.enough
    assert perfect.surely_better_than(many) and not perfect.surely_better_than(few)
    assert not many.surely_better_than(many)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_level_has_a_mark_and_a_stronger_level_loses_less(players):
    marks = [MARKS[players][level] for level in LEVELS]
    assert all(weak.loss > strong.loss for weak, strong in pairwise(marks))
    assert marks[-1].high < min(mark.low for mark in marks[:-1])

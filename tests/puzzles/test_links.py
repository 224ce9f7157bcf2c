import pytest
from hypothesis import given
from hypothesis import strategies as st

from mitaine_tutor.explanation import Words
from mitaine_tutor.game import DECK, Move, Problem
from mitaine_tutor.puzzles.kinds import open_id
from mitaine_tutor.puzzles.links import read_id, write_id
from mitaine_tutor.puzzles.posed import ASKS
from mitaine_tutor.puzzles.puzzle import Moment, Puzzle
from tests import cases

DOUBLE_MITTEN = "1-count-0-0-z2y-gmzACR_achyF-f3"


def refusal(id):
    with pytest.raises(Problem) as caught:
        open_id(id)
    assert Words("fr").problem(caught.value) != str(caught.value)
    return caught.value.code.removeprefix("puzzles.link-")


def test_a_version_1_link_keeps_its_meaning():
    hands = ["3H 5C 8D 8H 9C KS", "2C 2H 3S 8C 9S"]
    assert read_id(DOUBLE_MITTEN) == cases.puzzle("count", hands, moves=["8D mitten", "8C"])
    assert open_id(DOUBLE_MITTEN).answer == (0, 20)


def test_a_link_cut_short_or_mistyped_is_refused():
    assert {refusal(DOUBLE_MITTEN[:size]) for size in range(len(DOUBLE_MITTEN))} == {"damaged"}
    assert refusal(DOUBLE_MITTEN.lower()) == refusal("1-count-" + "a" * 10**6) == "damaged"
    assert refusal("3" + DOUBLE_MITTEN[1:]) == "newer"


@pytest.mark.parametrize(
    ("puzzle", "why"),
    [
        (cases.puzzle("count", ["KC", "KC"], moves=["KC"]), "impossible"),
        (cases.puzzle("count", ["KC", "2C"], moves=["KC sock"]), "impossible"),
        (cases.puzzle("name", ["KC", "2C"]), "no-question"),
        (cases.puzzle("odds", ["KC", "2C"], "5C", ["KC"]), "no-question"),
        (cases.puzzle("legal", ["KC", "2C"], moves=["KC", "2C"]), "no-question"),
        (cases.puzzle("best", ["KC", "2C", "3C"]), "too-big"),
        (Puzzle("best", (DECK[0::2], DECK[1::2])), "too-big"),
        (Puzzle("best", tuple(DECK[seat:24:4] for seat in range(4))), "too-big"),
    ],
)
def test_a_link_that_cannot_be_posed_says_why(puzzle, why):
    assert refusal(write_id(puzzle)) == why


@given(st.sampled_from([*ASKS]), st.permutations(DECK[28:]), st.integers(2, 4), st.data())
def test_any_well_formed_link_opens_whole_or_is_refused(ask, cards, players, data):
    size, piled = data.draw(st.integers(1, 3)), data.draw(st.integers(0, 4))
    hands = tuple(tuple(cards[seat * size :][:size]) for seat in range(players))
    moves = tuple(Move(hand[0]) for hand in hands[: data.draw(st.integers(0, players))])
    puzzle = (Moment if ask == "decide" else Puzzle)(
        ask, hands, tuple(cards[20:][:piled]), moves, (), data.draw(st.booleans()) and piled == 4
    )
    assert read_id(write_id(puzzle)) == puzzle
    try:
        question = open_id(write_id(puzzle))
    except Problem:
        return
    assert question.judge(Words(), question.answer).right
    assert question.prompt(Words()) and question.level and question.answer in question.options
    question.working(Words())

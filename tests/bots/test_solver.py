import pytest

from mitaine_tutor.bots import move_values, solve
from mitaine_tutor.game import Position, Problem, spell
from tests.bots.positions import crowded_deal, random_play


def exhaustive(position):
    """Every line of play, on the engine itself."""
    return {
        move: position.judge(move).points - max(exhaustive(position.play(move)).values(), default=0)
        for move in position.legal_moves()
    }


@pytest.mark.parametrize(("players", "cards"), [(2, 6), (4, 8)])
def test_values_and_line_agree_with_exhaustive_search(players, cards):
    seen = set()
    for seed in range(24):
        for position in random_play(crowded_deal(players, seed), seed):
            if sum(map(len, position.hands)) != cards:
                continue
            ending = Position(position.table, position.hands)
            solution = solve(position)
            assert solution.values == move_values(position) == exhaustive(ending)
            margin = 0
            for turn, move in enumerate(solution.line):
                margin += ending.judge(move).points * (-1) ** turn
                ending = ending.play(move)
            assert ending.over
            assert margin == solution.value
            seen.add(margin)
    assert len(seen) > 8


def test_a_mitten_is_not_led_into_a_double():
    solution = solve(Position.setup(["KC KH", "KS 2C"]))
    assert {str(move): value for move, value in solution.values.items()} == {
        "KC": -10, "KH": -10, "KC mitten": -20, "KH mitten": -20,
    }  # fmt: skip
    assert spell(solution.best) == "KC KH"


def test_empty_hands_have_no_move():
    assert solve(Position.setup(["", ""])) == ({}, ())


def test_three_players_and_overlong_searches_are_refused():
    with pytest.raises(Problem, match="two or four"):
        solve(Position.deal(3, seed=1))
    with pytest.raises(Problem, match="100 positions"):
        solve(Position.deal(4, seed=1), max_nodes=100)

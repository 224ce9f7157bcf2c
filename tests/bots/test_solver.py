from dataclasses import replace

import pytest

from mitaine_tutor.bots import move_values, solve
from mitaine_tutor.game import Position, Problem, Rules, spell
from tests.bots.positions import crowded_deal, random_play, random_rules


def gained(position, move):
    """By the scores, so that leftovers count."""
    side, before, after = position.turn % 2, position.scores, position.judge(move).after.scores
    return after[side] - before[side] - after[1 - side] + before[1 - side]


def exhaustive(position, cards):
    """Every line of play for so many cards, on the engine itself."""
    return {
        move: gained(position, move)
        - max(exhaustive(position.play(move), cards - 1).values(), default=0)
        for move in (position.legal_moves() if cards else ())
    }


@pytest.mark.parametrize(("players", "cards"), [(2, 6), (4, 8)])
def test_values_and_line_agree_with_exhaustive_search(players, cards):
    seen, barred, left = set(), 0, 0
    for seed in range(24):
        for position in random_play(crowded_deal(players, seed, random_rules(seed)), seed):
            if sum(map(len, position.hands)) != cards:
                continue
            for start in (position, replace(position, stock=()))[: 1 + (position.round == 1)]:
                solution = solve(start)
                assert solution.values == move_values(start) == exhaustive(start, cards)
                *line, end = start.through(solution.line)
                margins = [*map(gained, line, solution.line)]
                assert len(line) == cards
                assert sum(margins[::2]) - sum(margins[1::2]) == solution.value
                seen.add(solution.value)
                barred += any(each.table.partner_calling for each in line)
                left += bool(end.history[-1].leftovers and end.history[-1].leftovers.points)
    assert len(seen) > 8 and left and (barred or players == 2)


def test_a_pile_is_taken_for_nothing_to_get_the_leftovers_but_not_before_another_round():
    rules = Rules(last_taker_gets_leftovers=True)
    position = Position.setup(["5C 2C", "7H 10D"], "9S 5H", rules=rules)
    assert {str(move): value for move, value in move_values(position).items()} == {
        "5C": 50,
        "2C": 0,
    }
    stock = position.view().unseen[-12:]
    assert set(move_values(replace(position, stock=stock)).values()) == {0}


def test_a_partner_who_may_not_outrank_cannot_raise_the_stake():
    def value(rules):
        start = Position.setup(["5C 5D", "2C 3C", "KC KD", "4C 6C"], "9S", rules=rules)
        return solve(start.through(["5C mitten", "2C"])[-1]).value

    assert (value(Rules()), value(Rules(partner_cannot_outrank=True))) == (20, 10)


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

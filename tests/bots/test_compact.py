"""The fast copy of the rules, move for move against the engine."""

import itertools

import pytest

from mitaine_tutor.bots import compact
from mitaine_tutor.bots.compact import hand_of, house_of, pile_of, play_of, plays, step
from mitaine_tutor.game import RANKS, Kind, Position, Source
from tests.bots.positions import crowded_deal, random_play


@pytest.mark.slow
def test_every_legal_move_does_what_the_engine_says():
    kinds, sources = set(), set()
    for players, seed in itertools.product((2, 3, 4), range(64)):
        for position in random_play(crowded_deal(players, seed), seed):
            seat, house = position.turn, house_of(players, position.table.rules)
            pile, hand = pile_of(position.table), hand_of(position.hands[seat])
            legal = {play_of(move, hand): move for move in position.legal_moves()}
            assert sorted(plays(pile, seat, hand, house)) == sorted(legal)
            for play, move in legal.items():
                outcome = position.table.resolve(move)
                assert step(pile, seat, *play, house) == (pile_of(outcome.after), outcome.points)
                kinds.add(outcome.kind)
                sources.update(line.source for line in outcome.lines)
    assert (kinds, sources) == (set(Kind), set(Source))


def test_each_field_is_where_its_name_says():
    start = Position.setup(["7C 7H 2C", "9H 9S 3C"], "10D 4C 4D 5S", opening=True)
    pile = pile_of(start.through(["7C mitten", "9H mitten"])[-1].table)
    seven, nine = RANKS.index("7"), RANKS.index("9")
    assert (pile[compact.TOP], pile[compact.RUN], pile[compact.POT]) == (nine, 1, 50)
    assert pile[compact.LONE] is False
    assert pile[compact.MARKS] == compact.HOLDS_DIAMOND | 1 << RANKS.index("4")
    call = pile[compact.STANDING]
    assert (call[compact.WANTED], call[compact.STAKE], call[compact.PRIZE]) == (nine, 20, 0)
    assert call[compact.HEIGHT] == house_of(2, start.table.rules).heights[nine][2]
    assert call[compact.CALLED] == 1 << seven | 1 << nine
    call = pile_of(start.play("7C mitten").table)[compact.STANDING]
    assert (call[compact.CALLER], call[compact.OWED]) == (0, 1)

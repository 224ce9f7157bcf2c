"""The fast copy of the rules, move for move against the engine."""

import itertools

import pytest

from mitaine_tutor.bots.compact import hand_of, house_of, pile_of, play_of, plays, step
from mitaine_tutor.game import Kind, Source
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

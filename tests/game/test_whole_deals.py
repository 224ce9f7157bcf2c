"""What holds through any deal, for any players and house rules."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mitaine_tutor import IllegalMove, Rules, explain
from mitaine_tutor.game import DECK, Group, Move, markers, of_rank
from mitaine_tutor.game.dealing import count_rounds
from tests.cases import random_deal

deals = given(
    st.sampled_from([2, 3, 4]),
    st.integers(0, 10**9),
    st.builds(Rules, st.booleans(), st.booleans(), st.booleans()),
)


@deals
def test_a_deal_keeps_its_cards_turns_and_points(players, seed, rules):
    rounds = set()
    for ply, (position, move) in enumerate(random_deal(players, seed, rules)):
        assert position.turn == ply % players
        rounds.add(position.round)
        then = position.play(move)
        table, outcome = then.table, then.history[-1]
        assert sorted(sum(then.hands, then.stock + table.pile + table.gone)) == sorted(DECK)
        assert then.over or then.legal_moves()
        if then.over or then.round != position.round:
            assert table.standing is None
        if call := table.standing:
            assert len(of_rank(then.hands[call.seat], call.rank)) == call.owed > 0
        gained = [new - old for new, old in zip(then.scores, position.scores, strict=True)]
        assert gained[outcome.side] == sum(gained) == sum(line.points for line in outcome.lines)
        assert sum(marker.points for marker in markers(outcome)) == outcome.points
        assert position.table.judge(move) == outcome, "unknown hands follow the same rules"
    assert ply == 47
    assert rounds == set(range(1, count_rounds(players) + 1))


@settings(max_examples=6)
@deals
def test_explain_and_play_agree(players, seed, rules):
    for position, _ in random_deal(players, seed, rules):
        legal = position.legal_moves()
        for card in (*position.hands[position.turn], position.view().table.unseen[0]):
            for move in (Move(card, call) for call in (None, *Group)):
                told = explain(position, move)
                assert told.legal == (move in legal)
                if told.legal:
                    outcome = position.play(move).history[-1]
                    assert (told.kind, told.points) == (outcome.kind, outcome.points)
                    assert sum(item.points for item in told.items) == told.points
                else:
                    with pytest.raises(IllegalMove, match=told.kind):
                        position.play(move)

"""The benchmark's own parts: its baselines, its matches and the fit."""

import random

import pytest
from click.testing import CliRunner

from benchmarks import baselines, opponents
from benchmarks.matches import Player, duplicate
from mitaine_tutor.bots.compact import hand_of, house_of, pile_of, plays
from mitaine_tutor.bots.instinct import CELLS, instinct_for, stage_of, worths
from mitaine_tutor.game import DECK, TEN_OF_DIAMONDS, Points, Position, of_rank, read_cards
from tests.bots.positions import crowded_deal, random_play, random_rules
from tools.fit import CARRIED_TRAITS, TRAITS, Evidence, SelfPlay


def greedy_worth(position, move):
    """The baseline's definition, on the engine."""
    outcome, diamond = position.judge(move), move.card == TEN_OF_DIAMONDS
    bonus = position.table.rules.points.ten_of_diamonds
    if move.call:
        called = sum(call.points for call in outcome.after.calls)
        return 0.8 * called + (0.8 * bonus * (TEN_OF_DIAMONDS in position.table.pile) - diamond)
    breaks = len(of_rank(position.hands[position.turn], move.card.rank)) > 1
    wasted = diamond and not outcome.points
    return outcome.points - 5 * breaks - 3 * (move.card.rank == "J") - 0.4 * bonus * wasted


@pytest.mark.parametrize("players", [2, 3, 4])
def test_greedy_follows_its_definition_and_the_instinct_sees_the_legal_plays(players):
    for seed in range(16):
        for position in random_play(crowded_deal(players, seed, random_rules(seed)), seed):
            view, table = position.view(), position.table
            worth = {move: greedy_worth(position, move) for move in view.legal_moves()}
            assert worth[baselines.greedy(view, random.Random(seed))] == max(worth.values())
            state = pile_of(table), view.seat, hand_of(view.hand)
            house = house_of(players, table.rules)
            row = instinct_for(players, table.rules.points).row(*stage_of(view))
            seen = [option[1:] for option in worths(*state, hand_of(table.unseen), row, house)]
            assert sorted(seen) == sorted(plays(*state, house))


def test_greedy_breaks_ties_at_random():
    view = Position.setup(["2C 5D 9H", "3C 4C 6C"]).view()
    assert len({baselines.greedy(view, random.Random(seed)) for seed in range(20)}) == 3


def test_monte_carlo_sees_a_double_coming_and_greedy_does_not():
    hands = ["KC KH 5D", "KS 2C 3C"]
    gone = [card for card in DECK if card not in read_cards(" ".join(hands))]
    view = Position.setup(hands, gone=gone).view()
    assert baselines.greedy(view, random.Random(1)).call
    assert str(baselines.monte_carlo(view, random.Random(1))) == "5D"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_duplicate_deals_leave_no_margin_between_equals(players):
    assert duplicate(Player.level("club"), Player.level("club"), players, "test") == 0


@pytest.mark.slow
def test_a_missed_target_fails_the_run(monkeypatch):
    arguments = ["club:greedy:2", "--deals", "15", "--seed", "test"]
    result = CliRunner().invoke(opponents.run, arguments)
    assert (result.exit_code, result.output.split()[-1]) == (0, "met")
    backwards = opponents.Match("greedy", "club", 2, 15, target=0)
    monkeypatch.setitem(opponents.MATCHES, "club:greedy:2", backwards)
    result = CliRunner().invoke(opponents.run, arguments)
    assert (result.exit_code, result.output.split()[-1]) == (1, "MISSED")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_weights_have_the_shape_that_the_fit_gives(players):
    cells, carried = instinct_for(players, Points()).weights
    assert [len(cell) for cell in cells] == [TRAITS] * CELLS
    assert [len(seat) for seat in carried] == [CARRIED_TRAITS] * players
    evidence = Evidence(players)
    SelfPlay(instinct_for(players, Points()), evidence, "test").play()
    assert {rows.shape[1] for stage in evidence.choices.values() for rows in stage} == {CELLS + 1}

"""The fast copy of the rules, move for move against the engine."""

import itertools
from dataclasses import replace

import pytest

from mitaine_tutor.bots import compact
from mitaine_tutor.bots.compact import (
    hand_of,
    holdings,
    house_of,
    leftovers,
    pile_of,
    play_of,
    plays,
    step,
)
from mitaine_tutor.game import HOUSE_RULES, RANKS, Kind, Points, Position, Rules, Source
from tests.bots.positions import crowded_deal, random_play, random_rules


def compared(deals):
    """Checks every legal move of these deals, and gives the sorts of move that came up."""
    met = set()
    for seed, start in enumerate(deals):
        house = house_of(start.players, start.table.rules)
        for position in random_play(start, seed):
            seat, table = position.turn, position.table
            pile, hand = pile_of(table), hand_of(position.hands[seat])
            legal = {play_of(move, hand): move for move in position.legal_moves()}
            assert sorted(plays(pile, seat, hand, house)) == sorted(legal)
            if table.partner_calling and any(held > 1 for *_, held in holdings(hand)):
                met.add("partner-calling")
            for play, move in legal.items():
                outcome, (after, points) = position.judge(move), step(pile, seat, *play, house)
                assert points == outcome.points
                if left := outcome.leftovers:
                    assert (after[compact.TAKER], leftovers(after, house)) == (
                        left.side,
                        left.points,
                    )
                    met.add("leftovers" if left.points else "plain leftovers")
                else:
                    assert after == pile_of(outcome.after)
                met |= {outcome.kind, *(line.source for line in outcome.lines)}
                if outcome.taken and table.standing and not outcome.points:
                    met.add(f"{outcome.kind} for nothing")
                if any(not line.group and line.points > house.diamond for line in outcome.lines):
                    met.add("doubled diamond")
    return met


@pytest.mark.slow
def test_every_legal_move_does_what_the_engine_says():
    sweep = itertools.product((2, 3, 4), range(64))
    met = compared(crowded_deal(players, seed, random_rules(seed)) for players, seed in sweep)
    assert met >= {*Kind, *Source, "partner-calling", "leftovers", "doubled diamond"}


def test_a_double_and_a_given_glove_take_the_pile_even_for_no_points():
    rules = Rules(points=Points(mitten=0, glove=0))
    starts = [Position.setup(["7C 7H", "7D 2C"], pile, rules=rules) for pile in ("", "7S")]
    met = compared(map(Position.play, starts, ["7C mitten", "7C glove"]))
    assert met >= {"double-mitten for nothing", "given-glove for nothing"}


@pytest.mark.matrix
def test_every_combination_of_house_rules_agrees_with_the_engine():
    switches = itertools.product((False, True), repeat=len(HOUSE_RULES))
    every = [dict(zip(HOUSE_RULES, each, strict=True)) for each in switches]
    deals = (
        crowded_deal(players, seed, replace(random_rules(seed // 3), **each))
        for players in (2, 3, 4)
        for seed, each in enumerate(every)
    )
    assert compared(deals) >= set(Kind)


def test_each_field_is_where_its_name_says():
    start = Position.setup(["7C 7H 2C", "9H 9S 3C"], "10D 4C 4D 5S", opening=True)
    pile = pile_of(start.through(["7C mitten", "9H mitten"])[-1].table)
    seven, nine = RANKS.index("7"), RANKS.index("9")
    assert (pile[compact.TOP], pile[compact.RUN], pile[compact.POT]) == (nine, 1, 50)
    assert pile[compact.LONE] is False
    assert pile[compact.MARKS] == compact.HOLDS_DIAMOND | 1 << RANKS.index("4")
    call = pile[compact.STANDING]
    assert (call[compact.WANTED], call[compact.STAKE], call[compact.PRIZE]) == (
        nine,
        20,
        compact.NO_PRIZE,
    )
    assert call[compact.HEIGHT] == house_of(2, start.table.rules).heights[nine][2]
    assert call[compact.CALLED] == 1 << seven | 1 << nine
    call = pile_of(start.play("7C mitten").table)[compact.STANDING]
    assert (call[compact.CALLER], call[compact.OWED]) == (0, 1)

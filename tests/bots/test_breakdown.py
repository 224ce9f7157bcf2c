"""Where a move's value comes from."""

from collections import defaultdict

import pytest

from mitaine_tutor.bots.breakdown import Part, breakdown_of, calls_on, count_plays
from mitaine_tutor.bots.compact import hand_of, house_of, pile_of, play_of
from mitaine_tutor.bots.expert import search
from mitaine_tutor.bots.playout import shares
from mitaine_tutor.game import Position
from tests.bots.positions import crowded_deal, random_play, random_rules


def scored(parts):
    return {part: points for part, points in parts.items() if points}


def test_a_stolen_glove_counts_under_its_caller_and_splits_off_what_was_added():
    start = Position.setup(["8C 8D 2C", "KC KD KH"], "10D 8H")
    end = start.through(["8C glove", "KC glove", "8D", "KD", "2C", "KH"])[-1]
    assert scored(breakdown_of(end.history, shares(0, 2))) == {
        Part.OTHER_CALLS: -100,
        Part.OWN_CALLS: -10,
        Part.OWN_ADDS: -90,
        Part.DIAMOND: -50,
    }


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_compact_rules_split_the_points_as_the_engine_does(players):
    met = set()
    for seed in range(48):
        *positions, last = random_play(crowded_deal(players, seed, random_rules(seed)), seed)
        first = seed % 7
        start, share = positions[first], shares(seed % players, players)
        plays = [
            (done.seat, play_of(done.move, hand_of(before.hands[done.seat])))
            for before, done in zip(positions[first:], last.history[first:], strict=True)
        ]
        table, found = start.table, defaultdict(float)
        house = house_of(players, table.rules)
        count_plays(found, pile_of(table), calls_on(table, share), plays, share, 1, house)
        assert scored(found) == scored(breakdown_of(last.history[first:], share))
        met |= set(scored(found))
    assert met == set(Part) - {Part.NEXT_ROUND}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_parts_add_up_to_each_moves_value(players):
    for seed in range(4):
        positions = list(random_play(crowded_deal(players, seed, random_rules(seed)), seed))
        for position in positions[seed:36:8]:
            found = search(position.view(), samples=8)
            for each in found.appraisals:
                assert sum(found.breakdowns[each.move].values()) == pytest.approx(
                    each.value, abs=1e-6
                )

"""Links and saved games hold seeds, so a bot's moves for a seed never change."""

from pathlib import Path

import pytest

from mitaine_tutor import Position, Rules, bot
from mitaine_tutor.game import spell

_, *LINES = Path(__file__).with_name("released-moves.txt").read_text("utf-8").splitlines()


@pytest.mark.parametrize("line", LINES, ids=lambda line: line.rpartition("|")[0])
@pytest.mark.slow
def test_a_bot_plays_as_it_did_when_released(line):
    level, players, seed, moves = line.split("|")
    player, rules = bot(level, int(seed)), Rules(*[int(seed) % 2 == 1] * 3)
    position = Position.deal(int(players), int(seed), rules=rules)
    while not position.over:
        position = position.play(player.choose(position.view()))
    assert spell(outcome.move for outcome in position.history) == moves

import os
import random
import subprocess
import sys
from dataclasses import replace

import pytest

from mitaine_tutor import Position, bot
from mitaine_tutor.bots import LEVELS, expert, move_values
from mitaine_tutor.game import DECK, Problem, spell
from tests.bots.positions import EVERY_RULES, crowded_deal, random_play


@pytest.fixture
def hasty_expert(monkeypatch):
    """One batch of samples a move: the same code, in a fraction of the time."""
    monkeypatch.setattr(expert, "EFFORT", 600)
    monkeypatch.setattr(expert, "BATCH", 4)


def rearranged(position, chance):
    """The same position to the mover, with the hidden cards dealt anew and its own reordered."""
    others = [hand for seat, hand in enumerate(position.hands) if seat != position.turn]
    hidden = list(sum(others, position.stock))
    chance.shuffle(hidden)
    hands = tuple(
        hand[::-1] if seat == position.turn else tuple(hidden.pop() for _ in hand)
        for seat, hand in enumerate(position.hands)
    )
    return replace(position, hands=hands, stock=tuple(hidden))


@pytest.mark.usefixtures("hasty_expert")
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("name", LEVELS)
def test_rearranging_the_hidden_cards_never_changes_a_choice(name, players):
    chance, player = random.Random(1), bot(name, seed=1)
    position = Position.deal(players, seed=players)
    while not position.over:
        move = player.choose(position.view())
        assert bot(name, seed=1).choose(rearranged(position, chance).view()) == move
        position = position.play(move)


@pytest.mark.usefixtures("hasty_expert")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_house_rule_is_played_after_any_moves_by_the_others(players):
    for seed in range(len(EVERY_RULES)):
        for turn, position in enumerate(random_play(crowded_deal(players, seed), seed)):
            if turn % 3 == seed % 3:
                for name in LEVELS:
                    assert bot(name, seed).choose(position.view()) in position.legal_moves()


@pytest.mark.usefixtures("hasty_expert")
@pytest.mark.parametrize("name", LEVELS)
@pytest.mark.parametrize("sizes", [(1, 0), (3, 2), (4, 4, 3), (2, 2, 1, 1), (13, 13), (13,) * 4])
def test_positions_that_were_set_up_are_played_to_the_end(name, sizes):
    cards = random.Random(1).sample(DECK, len(DECK))
    position = Position.setup([[cards.pop() for _ in range(size)] for size in sizes], cards[:2])
    while not position.over:
        position = position.play(bot(name).choose(position.view()))
    assert len(position.history) == sum(sizes)


def test_a_seed_gives_the_same_moves_in_another_process():
    script = (
        "import sys, mitaine_tutor as m\n"
        "assert 'mitaine_tutor.bots' not in sys.modules\n"
        "p = m.Position.deal(3, seed=5)\n"
        "for name in ['beginner', 'club', 'expert'] * 2:\n"
        "    p = p.play(m.bot(name, 7).choose(p.view()))\n"
        "print(*(outcome.move for outcome in p.history))"
    )
    position = Position.deal(3, seed=5)
    for name in LEVELS * 2:
        position = position.play(bot(name, 7).choose(position.view()))
    environment = {**os.environ, "PYTHONHASHSEED": "123"}
    printed = subprocess.check_output([sys.executable, "-c", script], text=True, env=environment)
    assert printed.strip() == spell(outcome.move for outcome in position.history)


def choices(name, position, seeds=6):
    return {str(bot(name, seed).choose(position.view())) for seed in range(seeds)}


@pytest.mark.parametrize("name", ["club", "expert"])
@pytest.mark.parametrize(
    ("hand", "pile", "sound"),
    [
        ("8C 8D 3S", "4C 8H", {"8C glove", "8D glove"}),  # add, rather than match
        ("JS 5C 3S", "10D 8H", {"JS"}),  # sweep up the 10 of diamonds
        ("10D 5C 3S", "4C 10H", {"10D"}),  # cash it
    ],
)
def test_sound_players_see_the_plain_move(name, hand, pile, sound):
    assert choices(name, Position.setup([hand, "2C 7D KS"], pile), seeds=2) <= sound


def test_the_club_player_counts_cards_and_the_beginner_does_not():
    position = Position.setup(["8C 9C 3S", "2C 7D KS"], "4C 5H", gone="8D 8H 8S")
    assert choices("club", position) == {"8C"}
    assert choices("beginner", position, seeds=20) == {"8C", "9C", "3S"}


def test_the_club_player_keeps_the_diamond_for_the_end_of_its_call():
    position = Position.setup(["10D 10C 10S", "2C 7D KS"], "4C 6H")
    assert choices("club", position) == {"10C glove", "10S glove"}


def test_the_beginner_sometimes_matches_where_it_could_add():
    made = choices("beginner", Position.setup(["8C 8D 3S", "2C 7D KS"], "4C 8H"), seeds=30)
    assert made == {"8C", "8D", "8C glove", "8D glove"}


def test_the_expert_plays_the_last_round_of_two_perfectly():
    mattered = 0
    for seed in range(8):
        for position in random_play(crowded_deal(2, seed), seed):
            if not position.stock:
                values = move_values(position)
                assert values[bot("expert").choose(position.view())] == max(values.values())
                mattered += len(set(values.values())) > 1
    assert mattered > 20


def test_bad_requests_name_their_cause():
    position = Position.deal(seed=1)
    assert bot(" Expert ", 1) == bot("expert", 1)
    with pytest.raises(Problem, match=r"master.*beginner, club, expert"):
        bot("master")
    with pytest.raises(Problem, match="not its turn"):
        bot("club").choose(position.view(1))
    with pytest.raises(Problem, match=r"position\.view"):
        bot("club").choose(position)

import os
import random
import subprocess
import sys
from dataclasses import astuple, replace

import pytest

from mitaine_tutor import Position, bot
from mitaine_tutor.bots import LEVELS, appraise, expert, move_values
from mitaine_tutor.game import DECK, Points, Problem, Rules, Scoresheet, read_cards, spell
from tests.bots.positions import crowded_deal, random_play, random_rules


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
    for seed in range(8):
        start = crowded_deal(players, seed, random_rules(seed))
        for turn, position in enumerate(random_play(start, seed)):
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
        "for name in ['beginner', 'club', 'book', 'expert'] * 2:\n"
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


@pytest.mark.parametrize("name", LEVELS[1:])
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
        for position in random_play(crowded_deal(2, seed, random_rules(seed)), seed):
            if not position.stock:
                values = move_values(position)
                assert values[bot("expert").choose(position.view())] == max(values.values())
                mattered += len(set(values.values())) > 1
    assert mattered > 20


@pytest.mark.parametrize("name", ["club", "expert"])
@pytest.mark.parametrize(
    ("hand", "pile", "points", "standard", "changed"),
    [
        ("8C 8D 3S", "8H", Points(mitten=100, glove=20), "8 glove", "8"),
        ("JS 5C 5D 2H", "10D 5H", Points(glove=0, ten_of_diamonds=5000), "5 glove", "5"),
    ],
)
def test_sound_players_follow_the_score_table(name, hand, pile, points, standard, changed):
    def made(rules):
        others = ["2C", "7D", "KS", "QS"][: len(hand.split())]
        move = bot(name).choose(Position.setup([hand, others], pile, rules=rules).view())
        return f"{move.card.rank} {move.call or ''}".strip()

    assert made(Rules()) == standard
    assert made(Rules(points=points)) in (changed, "J")


@pytest.mark.parametrize("others", [["7H 10D"], ["7H 10D", "3H 4H"]])
def test_the_expert_takes_a_pile_for_nothing_to_get_the_leftovers(others):
    """With two it solves the round, and with three it guesses the hands."""
    live = read_cards(" ".join(["5C 2C 9S 5H", *others]))
    gone = [card for card in DECK if card not in live]
    rules = Rules(last_taker_gets_leftovers=True)
    position = Position.setup(["5C 2C", *others], "9S 5H", gone, rules=rules)
    best, other = appraise(position.view())
    assert choices("expert", position, seeds=2) == {str(best.move)} == {"5C"}
    assert best.value > other.value + 10


@pytest.mark.usefixtures("hasty_expert")
@pytest.mark.parametrize("name", LEVELS[1:])
def test_a_table_that_is_only_larger_changes_no_move(name):
    larger = Rules(points=Points(*(32 * points for points in astuple(Points()))))
    deals = [Position.deal(3, seed=4, rules=rules) for rules in (Rules(), larger)]
    while not deals[0].over:
        (move,) = {bot(name).choose(position.view()) for position in deals}
        deals = [position.play(move) for position in deals]


@pytest.mark.parametrize("name", LEVELS)
def test_a_move_that_wins_the_game_at_once_is_taken(name):
    """In the second deal, seat 0 is the first deal's second player."""

    def made(totals, at_once):
        rules = Rules(win_at_once=at_once)
        view = Position.setup(["8C 8D 3S", "2C 7D KS"], "8H", rules=rules).view()
        sheet = Scoresheet(2, rules, (totals,))
        return {bot(name, seed).choose(view, sheet).call for seed in range(6)}

    assert made((0, 490), at_once=True) == {None}
    assert made((490, 0), at_once=True) == made((0, 490), at_once=False) != {None}


def test_bad_requests_name_their_cause():
    position = Position.deal(seed=1)
    assert bot(" Expert ", 1) == bot("expert", 1)
    with pytest.raises(Problem, match=r"master.*beginner, club, book, expert"):
        bot("master")
    with pytest.raises(Problem, match="not its turn"):
        bot("club").choose(position.view(1))
    with pytest.raises(Problem, match=r"position\.view"):
        bot("club").choose(position)

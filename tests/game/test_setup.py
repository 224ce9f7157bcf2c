"""Setting a position up, playing through it, and the cut."""

import subprocess
import sys

import pytest

from mitaine_tutor.explanation import Words
from mitaine_tutor.game import Position, Problem, Rules, Setup, read_cards, read_move
from mitaine_tutor.game.dealing import cut_winner
from mitaine_tutor.game.records import (
    read_link,
    read_record,
    record_setup,
    resume_position,
    setup_of,
    write_link,
)

IMPOSSIBLE = {
    "card-twice": Setup.read(["KC", "2C"], gone="KC"),
    "uneven-hands": Setup.read(["KC", "2C 3C"]),
    "short-opening": Setup.read(["KC", "2C"], "3C 4C", opening=True),
}


@pytest.mark.parametrize("code", IMPOSSIBLE)
def test_an_impossible_setup_is_refused_only_as_a_position(code):
    setup = IMPOSSIBLE[code]
    kept = setup_of(read_link(write_link(record_setup(setup, Rules()))))
    assert (kept.hands, kept.pile, kept.gone) == (setup.hands, setup.pile, setup.gone)
    with pytest.raises(Problem) as refused:
        setup.position()
    assert refused.value.code == code


def test_a_setup_comes_back_from_its_record_with_its_rules_and_moves():
    setup, rules = Setup.read(["KC KH", "KS 2C"], "3C 4C 5C 6C 7C", "8C", True), Rules(True)
    moves = (read_move("KC mitten"),)
    record = read_link(write_link(record_setup(setup, rules, moves, ["North", "South"])))
    assert (setup_of(record), record.names) == (setup, ("North", "South"))
    assert resume_position(record) == (setup.position(rules), moves)
    assert record_setup(setup, rules, names=["North"]).names == ()


@pytest.mark.parametrize(
    "text", ["Hands: KC / ?", "Seed: 1", "Hands: KC / 2C\nMoves: KC, 2C\nPile: 3C\nMoves: 4C"]
)
def test_a_record_that_is_not_one_deal_with_every_hand_has_no_setup(text):
    with pytest.raises(Problem) as refused:
        setup_of(read_record(f"Players: 2\n{text}"))
    assert refused.value.code == "records.no-position"


def test_playing_through_gives_the_start_and_each_position_after_it():
    start = Position.setup(["KC KH", "KS 2C"], "10D")
    assert start.through([]) == (start,)
    positions = start.through(["KC mitten", "2C", "KH"])
    assert [position.table.at_stake for position in positions] == [0, 60, 60, 0]
    assert positions[-1].scores == [60, 0]


@pytest.mark.parametrize(
    ("cards", "ace_high", "winner"),
    [("AC JD", False, 1), ("AC JD", True, 0), ("2C 2D 3C", False, 2), ("KC 2D KD", False, None)],
)
def test_the_highest_rank_alone_wins_the_cut(cards, ace_high, winner):
    assert cut_winner(read_cards(cards), Rules(ace_high=ace_high)) == winner


def test_values_show_themselves_when_only_the_game_is_imported():
    program = """
from mitaine_tutor.game import Position, Problem
print(Problem("deal-not-over"))
print(Position.deal(seed=1)._repr_svg_()[:4])
"""
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    sentence, picture = run.stdout.splitlines()
    assert (sentence, picture) == (Words("en")("problems.deal-not-over"), "<svg")

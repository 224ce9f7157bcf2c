"""Records under a table's own rules and points, and with several people."""

import json
import random
from dataclasses import replace

import pytest
from click.testing import CliRunner

from mitaine_tutor.cli import main
from mitaine_tutor.game import Game, Points, Position, Problem, Rules
from mitaine_tutor.game.records import (
    Record,
    judge_record,
    read_link,
    read_record,
    record_game,
    record_position,
    resume_game,
    resume_position,
    write_link,
    write_record,
)
from tests.explanation.any_rules import any_rules

START, MOVES = "Players: 2\n", "\nPile: KC 10D\nMoves: 6H mitten, JD, 6S"
LEFTOVERS = "Players: 2\nRules: last taker gets leftovers\nPile: 8D\nHands: 8C 10D / 4H 2S\n"


def scoring(**points):
    return Rules(points=Points(**points))


def end(text):
    return list(judge_record(read_record(text)))[-1].check().end


TYPED = {
    Rules(last_taker_gets_leftovers=True): [
        "Rules: last_taker_gets_leftovers", "House rules: The last taker gets the leftover pile.",
        "Rules - leftovers go to the last taker", "Règles : le dernier à ramasser prend le reste",
        "Règles : les cartes restantes vont au dernier preneur",
        "Rules:\n- last taker gets leftovers: yes\n- ace high: no",
    ],
    Rules(partner_cannot_outrank=True): [
        "Rules: partners can’t outrank each other", "Rules: no outranking your partner",
        "Règles : pas de surenchère entre partenaires",
    ],
    Rules(ten_of_diamonds_doubles=True): [
        "Rules: 10♦ doubles", "Rules: the 10D counts twice", "Règles : le 10 de carreau est doublé",
        "Rules: ten-of-diamonds-doubles",
    ],
    Rules(win_at_once=True, target=1000): [
        "Rules: first to 1,000 wins at once", "Rules: game ends at once; target 1000",
        "Règles : partie en 1 000 points, victoire immédiate",
    ],
    scoring(mitten=20, jack_mitten=60): [
        "Points: mitten 20, jack mitten 60", "Points: Mitten = 20; Mitten of Jacks = 60 points",
        "Scoring: mitten 20 (Jacks 60)", "Points: mitten 20/60", "points mitten 20 jack_mitten 60",
        "Points:\nMitten: 20\nJack Mitten: 60", "Points\nMitten\t20\nJack mitten\t60",
        "Points,mitten,,20,jack mitten,60", "Points: 20 for a mitten and 60 for a jack mitten",
        "Pointage : mitaine 20, mitaine de valets 60", "Score:\nMitten: 20\nJack mitten: 60",
        "Barème : la mitaine vaut 20 pts; mitaine de valets : 60",
        "Rules: mittens are worth 20\nPoints: jack mitten - 60",
    ],
    scoring(ten_of_diamonds=0, sock=1000): [
        "Points: 10♦ 0, sock 1,000", "Points: sock 1000, 10D: 0", "Points:\n10♦ = 0\nsock = 1000",
        "Points : chausson 1 000, dix de carreau 0", "Rules: 10 of diamonds 0, socks 1000",
    ],
    Rules(): [
        "Points: Ann 60, Bob 0", "Points: 60-0", "Points: standard", "Mitaine 2024",
        "Rules: no win at once", "Règles : sans as fort", "Points of order",
    ],
}  # fmt: skip


@pytest.mark.parametrize(("typed", "rules"), [(t, r) for r, ways in TYPED.items() for t in ways])
def test_rules_and_points_as_people_type_them(typed, rules):
    assert read_record(typed + "\n" + START + MOVES).rules == rules
    if ":" in typed:
        assert read_record(START + typed + MOVES).rules == rules


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Points: 20, 100, 200", "bad-worth"),
        ("Points: mitten -5", "bad-worth"),
        ("Points: mitten 2.5", "bad-worth"),
        ("Points: mitten 10001", "bad-worth"),
        ("Points: mitten 5 100", "bad-worth"),
        ("Points: mitten twenty", "bad-worth"),
        ("Points: double mitten 40", "bad-worth"),
        ("Points: Jacks: mitten 60, glove 200", "bad-worth"),
        ("Points: mitten 20, glove", "bad-worth"),
        ("Points: miten 20", "bad-worth"),
        ("Points: mitten 20, mitten 30", "rule-twice"),
        ("Rules: last taker", "unknown-rule"),
        ("Rules: " + "ace high " * 1000, "unknown-rule"),
        ("We play that the last taker gets the leftovers\nPoints: sock 9", "rule-in-title"),
        ("Mitaine : 20\nRules: win at once", "rule-in-title"),
        ("Gloves are worth 150\nRules: win at once", "rule-in-title"),
        ("Bots: club", "bad-bots"),
        ("Bots: 3 club", "bad-player"),
        ("Bots: 2 club\nYou: 1", "bots-and-you"),
    ],
    ids=lambda text: text[:30],
)
def test_what_is_unclear_is_refused_with_its_line(typed, cause):
    with pytest.raises(Problem) as refused:
        read_record(typed + "\n" + START + MOVES)
    facts = refused.value.facts
    assert (facts["line"], facts["cause"].code) == ("1", f"records.{cause}")


@pytest.mark.parametrize(
    "title",
    ["Mitaine à 4", "Points: 1000", "Points: à venir", "Gloves are worth 150", "Win at once"],
)
def test_a_title_that_version_1_kept_as_a_comment_is_still_one(title):
    record = read_record(f"{title}\nVersion: 1\n{START}{MOVES}")
    assert (record.rules, record.notes) == (Rules(), (title,))
    assert read_record(write_record(record)) == record


def test_the_games_name_is_no_score():
    assert read_record(f"Mitaine à 4\nRules: win at once\n{START}{MOVES}").rules.win_at_once


def test_a_result_after_the_moves_sets_no_points():
    assert read_record(f"{START}{MOVES}\nPoints: 60-0").rules == Rules()
    assert read_record(f"Version: 1\n{START}{MOVES}\nScore: mitten 20").rules == Rules()


def test_any_rules_and_people_are_written_and_read_back():
    for seed in range(40):
        chance = random.Random(seed)
        levels = chance.choices(["", "", "club", "expert"], k=4)
        names = ("=1+1, <b>", "", "Points", "Bots: #2")
        record = Record(4, rules=any_rules(seed), names=names, seed=seed).with_levels(levels)
        again = read_record(write_record(record, "fr"))
        assert again == record == read_link(write_link(record))
        assert again.levels == tuple(levels)
        assert again.people == tuple(at for at in range(4) if not levels[at])


def test_a_record_is_written_in_the_current_version():
    record = Record(2, rules=Rules(True, True, True, 1000), seed=1).with_levels(["", "club"])
    assert write_record(record) == (
        "Version: 2\nPlayers: 2\nRules: ace high, jack clears for 10, opening groups score\n"
        "Target: 1000\nSeed: 1\nYou: 1\nOpponents: club\nPile:\n"
    )
    assert write_record(Record(2)) == "Version: 2\nPlayers: 2\nPile:\n"


@pytest.mark.parametrize("seed", range(9))
def test_a_record_scores_and_ends_as_its_game_did(seed):
    rules = replace(any_rules(seed), last_taker_gets_leftovers=True, win_at_once=seed % 2 == 0)
    chance, game, earlier = random.Random(seed), Game.start(2 + seed % 3, seed, rules), []
    while game.winner is None and not (game.position.over and earlier):
        if game.position.over:
            earlier.append(game.position)
            game = game.next_deal()
        game = game.play(chance.choice(game.position.legal_moves()))
    record = record_game(game, earlier)
    assert resume_game(read_record(write_record(record)))[0] == game
    at_a_real_table = end(write_record(replace(record, seed=None)))
    assert (at_a_real_table.totals, at_a_real_table.winner) == (game.totals, game.winner)


@pytest.mark.parametrize(
    ("moves", "totals"),
    [
        ("8C, 4H, 10D, 2S", [60, 0]),
        ("8C, 4H, 10D", [10, 0]),
        ("8C, 4H [2 takes 5], 10D, 2S", [10, 55]),
        ("8C, 4H, 10D, 2S [nobody takes]", [60, 0]),
        ("8C, 4H, 10D, 2S [2 takes 7]", [10, 7]),
        ("8C [nobody takes], 4H, 10D, 2S", [0, 0]),
    ],
)
def test_the_leftovers_follow_what_the_table_decided(moves, totals):
    assert end(f"{LEFTOVERS}Moves: {moves}").totals == totals


def test_the_command_tells_the_leftovers_apart_from_the_last_move():
    def run(*options):
        record = f"{LEFTOVERS}Moves: 8C, 4H, 10D, 2S"
        return CliRunner().invoke(main, ["explain", "-", *options], input=record).stdout

    last = json.loads(run("--json"))["moves"][-1]
    assert last["points"] == 0
    assert last["leftovers"] == {"player": 0, "cards": ["4H", "10D", "2S"], "points": 50}
    assert " 4. Player 2: 2♠  (leftovers to Player 1, +50)" in run()


@pytest.mark.parametrize("later", [", 2C", "\nDealt: 2C 3C 4C 5C\nMoves: 9H"])
def test_a_move_after_a_win_at_once_is_a_fault(later):
    won = f"{START}Rules: win at once, target 60{MOVES}"
    assert (end(won).winner, end(won).over) == (0, True)
    with pytest.raises(Problem, match="comes after the end of the game"):
        end(won + later)


def test_a_position_plays_on_after_a_win_at_once():
    start = Position.setup(["8C", "2H"], "8D", rules=Rules(win_at_once=True, target=10))
    moves = tuple(done.move for done in start.play("8C").play("2H").history)
    assert resume_position(record_position(start, moves)) == (start, moves)

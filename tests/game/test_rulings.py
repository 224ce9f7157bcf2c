"""The corners of the rules that the worked cases leave out."""

import pickle

import pytest

from mitaine_tutor import IllegalMove, Position, Rules
from mitaine_tutor.game import (
    DECK,
    Game,
    Problem,
    Scoresheet,
    Table,
    markers,
    pile_supplies,
    read_cards,
    read_move,
    spell,
)
from tests.cases import after

OPENING = {"opening": True}
GROUPS_SCORE = {"opening": True, "rules": Rules(opening_groups_score=True)}


@pytest.mark.parametrize(
    ("hands", "pile", "more", "moves", "kind", "points"),
    [
        ("JC|2H", "", {}, "JC", "discard", 0),
        ("JC|2H", "JD", {}, "JC", "clear-for-10", 50),
        ("JC|2H", "3C JD", {}, "JC", "sweep", 0),
        ("JC|2H", "8D", {}, "JC", "sweep", 0),
        ("10D|2H", "10C", {}, "10D", "clear-for-10", 60),
        ("JC|2H", "10D", {"rules": Rules(jack_clears_for_10=True)}, "JC", "clear-for-10", 60),
        ("JC JH|2H 3H", "8D", {}, "JC mitten", "call", 0),
        ("JC JH|JS 3H", "", {}, "JC mitten,JS", "double-mitten", 100),
        ("JC JH JD|JS 3H 4H", "", {}, "JC glove,JS", "double-glove", 300),
        ("10C 10H|10D 3H", "", {}, "10C mitten,10D", "double-mitten", 70),
        ("KC KH|2C 3C|KS 4C", "", {}, "KC mitten,2C,KS", "discard", 0),
        ("4C 4H 4S|4D 2C 3C", "", {}, "4C glove,2C,4H,4D", "discard", 0),
        ("9C 9H|2C 3C|9S 4C", "9D", {}, "9C glove,2C,9S", "discard", 0),
        ("9C 9H|2C 3C", "9D 9S", {}, "9C glove", "wrong-group", 0),
        ("9C 9H|2C 3C", "9D 9S", {}, "9C sock,2C,9H", "complete", 200),
        ("9C 9H|2C 3C", "9D 4C 9S", {}, "9C sock", "wrong-group", 0),
        ("9C 9H|2C 3C", "9D 4C 9S 5C", {}, "9C mitten", "call", 0),
        ("9C 9H|2C 3C", "9D 4C 9S 5C 6C", OPENING, "9C sock", "add", 0),
        ("9C 9H|2C 3C", "9D 4C 6C 5C 9S", OPENING, "9C glove", "add", 0),
        ("7C 7H|7D 7S", "2C", {}, "7C mitten,7D glove", "wrong-group", 0),
        ("7C 7H|7D 7S", "2C", {}, "7C mitten,7D mitten", "too-low", 0),
        ("7C 7H|2D 3S", "2C", {}, "7C mitten,2D,7H mitten", "must-continue", 0),
        ("KC KH|5C 2C|5D 5H|5S 3C", "2D", {}, "KC mitten,5C,5D glove,5S", "given-glove", 110),
        ("7C 7H|2C 3C|QC QH|4C 5C", "2D", {}, "7C mitten,2C,QC mitten,4C,7H,3C,QH", "steal", 20),
        ("7C 7H AC AH|QC QH 2C 3C", "2D", {}, "7C mitten,QC mitten,AC mitten,QH,AH", "steal", 30),
        ("JC|2H", "5C 5D 5H 3S", GROUPS_SCORE, "JC", "sweep", 100),
        ("5S|2H", "3S 5C 5D 5H", GROUPS_SCORE, "5S", "match", 100),
        ("5S 5H|2H 2C", "5C 3S 5D 3H", GROUPS_SCORE, "5S sock,2H,5H", "complete", 210),
    ],
)
def test_ruling(hands, pile, more, moves, kind, points):
    *before, last = moves.split(",")
    facts = after(Position.setup(hands.split("|"), pile, **more), *before).judge(last)
    assert (facts.kind, getattr(facts, "points", 0)) == (kind, points)


@pytest.mark.parametrize(
    ("pile", "gone", "move", "kind"),
    [
        ("2C", "", "9C sock", "call"),
        ("2C", "9C", "9C", "not-in-hand"),
        ("9D", "", "9C mitten", "wrong-group"),
        ("9D", "", "9C glove", "add"),
        ("2C", "9D 9H", "9C glove", "wrong-group"),
        ("2C", "9D 9H 9S", "9C mitten", "wrong-group"),
    ],
)
def test_with_hands_unknown_a_possible_call_is_believed(pile, gone, move, kind):
    table = Table.start(2, read_cards(pile), read_cards(gone))
    assert table.judge(read_move(move)).kind == kind


@pytest.mark.parametrize(
    ("hands", "pile", "moves", "layout", "supplied"),
    [
        ("8C|2H", "8D", "8C", [("8D", 0)], True),
        ("10C|2H", "10D", "10C", [("10C", 0), ("10D", 0)], True),
        ("KC KH|KS 2C", "", "KC mitten,KS", [("KC", 0), ("KS", 0)], True),
        ("4C 4H 4S|4D 2C 3C", "", "4C glove,4D", [("4C", 1), ("4D", 1)], False),
        ("9C 9H|2C 3C", "9D 9S", "9C sock,2C,9H", [("9D", 2)], True),
        ("10C 10H|10D 3H", "", "10C mitten,10D", [("10C", 0), ("None", 0), ("10D", 0)], False),
    ],
)
def test_markers(hands, pile, moves, layout, supplied):
    outcome = after(Position.setup(hands.split("|"), pile), *moves.split(",")).history[-1]
    assert [(str(marker.face), marker.down) for marker in markers(outcome)] == layout
    assert pile_supplies(outcome) == supplied


@pytest.mark.parametrize(
    ("players", "first", "dealer", "pile"),
    [
        (2, [0, 1, 2, 8, 9, 10], [5, 6, 7, 13, 14, 15], [3, 4, 11, 12]),
        (3, [0, 1, 2, 3, 14, 15, 16, 17], [10, 11, 12, 13, 24, 25, 26, 27], [8, 9, 22, 23]),
        (4, [0, 1, 2, 14, 15, 16], [11, 12, 13, 25, 26, 27], [9, 10, 23, 24]),
    ],
)
def test_the_deal_goes_by_packets(players, first, dealer, pile):
    position = Position.deal(players, deck=[str(card) for card in DECK])
    dealt = position.hands[0], position.hands[-1], position.table.pile
    assert [[DECK.index(card) for card in cards] for cards in dealt] == [first, dealer, pile]


def test_a_seed_gives_the_same_deal_in_every_release():
    assert spell(Position.deal(2, seed=7).hands[0]) == "4C 7D 3H 8D JS 5H"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Position.setup(["KC", "KC"]), "K♣ appears twice"),
        (lambda: Position.setup(["KC", "2C"], gone="KC"), "K♣ appears twice"),
        (lambda: Position.setup(["KC", "2C 3C"]), "hands of 1, 2 cards"),
        (lambda: Position.setup(["KC KH KS", "2C"]), "hands of 3, 1 cards"),
        (lambda: Position.setup(["KC"]), "2, 3 or 4 players"),
        (lambda: Position.setup("KC 2C"), "as a list"),
        (lambda: Position.setup(["KX", "2C"]), "KX"),
        (lambda: Position.setup(["KC", "2C"], "3C", opening=True), "at least four"),
        (lambda: Position.deal(5, seed=1), "2, 3 or 4 players"),
        (lambda: Position.deal(2, deck=DECK[1:]), "has 51"),
        (lambda: Position.deal(2, seed=1, deck=DECK), "not both"),
        (lambda: Position.deal(2, seed=1).view(2), "0 to 1"),
        (lambda: Rules(target=0), "above 0"),
        (lambda: Game.start(2, 1).next_deal(), "not over"),
    ],
)
def test_the_impossible_is_refused_with_its_cause(make, cause):
    with pytest.raises(Problem, match=cause):
        make()


def test_an_illegal_move_survives_a_trip_between_processes():
    with pytest.raises(IllegalMove) as raised:
        Position.setup(["KC", "2C"]).play("2C")
    assert pickle.loads(pickle.dumps(raised.value)).kind == "not-in-hand"


def test_totals_follow_the_first_deals_seats():
    assert Scoresheet(3).add([1, 2, 3]).add([10, 20, 30]).totals == [31, 12, 23]
    assert Scoresheet(4).add([1, 2]).add([10, 20]).add([100, 200]).totals == [121, 212]


@pytest.mark.parametrize(
    ("scores", "winner"), [([490, 0], None), ([500, 0], 0), ([510, 600], 1), ([520, 520], None)]
)
def test_the_highest_at_the_target_wins_and_a_tie_plays_on(scores, winner):
    assert Scoresheet(2).add(scores).winner == winner


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_game_ends_only_with_a_deal(players):
    game = Game.start(players, seed=3, rules=Rules(target=300))
    while game.winner is None:
        over = game.position.over
        game = game.next_deal() if over else game.play(game.position.legal_moves()[-1])
    assert game.position.over
    assert game.totals[game.winner] == max(game.totals) >= 300
    with pytest.raises(Problem, match="game is over"):
        game.next_deal()

"""The Referee, the Sandbox, the viewer and the notebook's controls under a table's own rules."""

from dataclasses import replace

from mitaine_tutor.game import Game, Points, Position, Rules, Setup, read_move
from mitaine_tutor.game.records import record_game, record_setup, write_link, write_record
from mitaine_widgets import CardTable
from tests.app.test_referee import seated, status, totals, upload
from tests.holding import refereed
from tests.visitor import Visitor

LEFTOVERS = Rules(last_taker_gets_leftovers=True, points=Points(ten_of_diamonds=77))


def sandbox(hands, pile, rules, *moves, opening=False):
    record = record_setup(Setup.read(hands, pile, opening=opening), rules, map(read_move, moves))
    return Visitor(f"sandbox/{write_link(record)}")


def test_the_leftovers_show_on_the_table_in_the_markers_and_in_the_score():
    box = sandbox(["7C 10D", "4H 2S"], "5S 7H", LEFTOVERS, "7C", "4H", "10D")
    assert "2♠ · Discard, leftovers +77" in box.text and "With the standard points" in box.text
    (felt,) = box.play("2S").blocks("table")
    assert felt["taken"]["label"] == "Leftovers: Player 1, +77"
    assert (felt["taken"]["cards"], felt["pile"]["cards"]) == (["4H", "10D", "2S"], [])
    first = felt["seats"][0]
    assert (first["points"], first["markers"]["markers"][0]["card"]) == ("77 pts", "10D")
    assert "The score would be 0–0 instead of 77–0." in box.text


def test_the_sandbox_says_where_a_game_would_be_won_and_plays_on():
    box = sandbox(["8C 2C", "4H 2S"], "8D", Rules(target=10), "8C")
    assert "A game would end at move 1" in box.text
    assert "a game ends at move 1" in box.act("win_at_once", True).text
    assert "to start a new pile" in status(box.play("4H"))


def test_the_referee_ends_a_game_on_the_winning_move():
    table = seated("3D", "9H", "9S")
    table.choose(rules=Rules(win_at_once=True, target=50), table_name="Chez Mamie")
    assert table.go("referee").offers("play") and "Chez Mamie" not in table.text
    assert "9♥ comes after the end of the game" in status(table.act("rescore"))
    table.act("end-game").act("erase")
    assert "The game goes to Nord." in table.text and "Chez Mamie" in table.text
    assert totals(table) == [50, 0] and "Moves: 3D\n" in refereed(table)
    assert not table.offers("play") and not table.offers("end-deal")
    assert "Moves: 3D, 9H, 9S" in refereed(table.act("undo"))


def test_the_referee_says_why_play_goes_on_past_the_target():
    table = upload(Visitor("referee"), "Players: 2\nTarget: 50\nDealt: KC 10D 2C 3C\nMoves: 3D")
    assert "but play goes on" in table.act("go-on").text and "table/win_at_once" in table.text


def test_the_viewer_shows_no_hand_of_an_unfinished_deal_among_people():
    def shown(levels, game):
        text = write_record(record_game(game).with_levels(levels))
        (felt,) = upload(Visitor("referee"), text).blocks("table")
        return [(seat["name"], seat["cards"] is not None) for seat in felt["seats"]]

    game = Game.start(3, 1)
    hidden = [("Player 1", False), ("Bot 2", False), ("Player 3", False)]
    assert shown(["", "club", ""], game) == hidden
    assert shown(["expert", "", "club"], game)[0] == ("Player 2", True)
    while not game.position.over:
        game = game.play(game.position.legal_moves()[0])
    assert all(seen for _, seen in shown(["", "club", ""], game))


def test_a_notebooks_table_follows_its_positions_rules():
    rules = replace(LEFTOVERS, points=Points(mitten=33, ten_of_diamonds=77))
    table = CardTable(Position.setup(["8C 10D", "4H 2S"], "8D", rules=rules))
    assert "it pays 33 points" in table.play("8C").text
    told = [table.play(move) for move in ("4H", "10D", "2S")][-1]
    assert "77 points pour le 10♦" in told.in_language("fr").text
    assert "Leftovers: Player 1, +77" in table.app.draw()
    assert list(table.position.scores) == [110, 0]

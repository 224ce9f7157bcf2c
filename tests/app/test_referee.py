"""The Referee page and the record viewer, with no browser."""

import base64
import random
from dataclasses import replace

import pytest

from mitaine_tutor.game import DECK, Game, Rules
from mitaine_tutor.game.records import judge_record, read_record, record_game, write_record
from tests.cases import random_deal
from tests.holding import refereed
from tests.visitor import Visitor, parts

SMALLEST = "Players: 2\nPile: KC 10D\nMoves: 6H mitten, JD, 6S"


def seated(*moves, names=("Nord", "Sud"), opening=("KC", "10D", "2C", "3C"), lang="en"):
    table = Visitor("referee", lang).act("players", str(len(names) - 2))
    table.act("names", {f"name-{at}": name for at, name in enumerate(names)})
    return played(table, *opening, *moves)


def played(table, *moves):
    for move in moves:
        table.play(move)
    return table


def totals(table):
    return table.blocks("sheet")[0]["rows"][-1][1:]


def status(table):
    return "\n".join(str(part.get("text", "")) for part in parts(table.blocks("status")))


def upload(table, text):
    return table.act("open-record", base64.b64encode(text.encode()).decode())


def test_it_names_the_move_keeps_the_score_and_survives_a_reload():
    table = seated("6H mitten", "JD", "6S")
    for shown in (table, table.reloaded()):
        assert "Nord completes the Mitten of 6s" in status(shown)
        assert "Markers to keep" in status(shown)
        assert totals(shown) == [60, 0]


@pytest.mark.parametrize(
    ("moves", "flag"),
    [
        (["6H", "6H"], "already"),
        (["6H mitten", "5H mitten"], "outrank"),
        (["6H mitten", "5H", "7H"], "must play a 6"),
    ],
)
def test_what_cannot_be_is_flagged_and_not_written(moves, flag):
    table = seated(*moves)
    assert flag in status(table)
    assert len(read_record(refereed(table)).deals[0].plays) == len(moves) - 1


def test_a_card_seen_twice_leads_to_the_first():
    table = seated("6H", "9S", "6H").act("correct-seen").play("6D").play("6H")
    assert "6D, 9S, 6H" in refereed(table)


def test_undo_goes_back_through_corrections_and_after_a_reload_through_cards():
    table = seated("6H", "6S").act("card-1").play("7H")
    assert totals(table) == [0, 0]
    assert totals(table.act("undo")) == [0, 50]
    table = table.reloaded()
    for _ in range(6):
        table.act("undo")
    assert not table.offers("undo")
    assert "opening card 1 of 4" in table.text


def test_a_correction_that_upsets_a_later_move_loses_nothing():
    table = seated("6H mitten", "JD", "6S", "9C", "9D").act("card-1").play("7H mitten")
    assert "Move 3 does not fit" in table.reloaded().text
    assert totals(table.play("7S")) == [70, 0]


def test_opening_missed_and_extra_cards_can_be_corrected():
    table = seated("6H", "9S", "6S").act("opening-2").play("4C")
    table.act("card-2").act("remove").act("card-1").act("insert").play("8D")
    assert "Dealt: KC 4C 2C 3C\nMoves: 8D, 6H, 6S" in refereed(table)


def test_the_table_overrules_and_goes_on():
    table = seated("6H mitten", "JD").act("overrule").act("points", {"points": "50 + 10"})
    assert "Sud takes the pile, for 60 points" in status(table)
    assert totals(played(table.reloaded(), "9C", "9D")) == [0, 70]
    assert totals(table.act("overrule").act("drop")) == [0, 0]


def test_a_refused_move_can_be_allowed_or_the_call_voided():
    table = seated("6H mitten", "5H mitten").act("overrule").act("taker", "2").act("decide")
    assert totals(played(table, "9C", "5S")) == [0, 70]
    table = seated("6H sock", "6D")
    assert "can no longer complete" in status(table)
    assert totals(table.play("JS").act("void")) == [50, 0]


def test_a_whole_game_of_three_over_rounds_and_deals():
    table = seated(names=("A", "B", "C"), opening=(), lang="fr")
    expected = [0, 0, 0]
    for deal in range(2):
        positions, moves = zip(*random_deal(3, deal), strict=True)
        played(table, *positions[0].table.pile, *moves[:24])
        assert "Les mains sont vides" in table.text
        played(table, *moves[24:])
        for seat, points in enumerate(positions[-1].play(moves[-1]).scores):
            expected[(seat + deal) % 3] += points
        assert totals(table) == expected
        if not deal:
            assert "A donne 8 cartes" in table.act("next-deal").text
    saved = table.act("save-record").downloads[0]["text"]
    assert list(judge_record(read_record(saved)))[-1].end.totals == expected


def test_typed_cards_follow_the_language_of_the_page():
    def typed(cards):
        return table.act(table.blocks("form")[0]["act"], {"cards": cards})

    table = seated(opening=(), lang="fr")
    typed("R♣, dix de carreau, 2p 3p")
    assert "ambigu" in typed("10C").page["problem"]["text"]
    assert "Nord annonce" in status(typed("mitaine 6♥"))


def test_house_rules_come_from_the_settings():
    table = seated("3D", "9H", "JS")
    table.choose(rules=Rules(jack_clears_for_10=True))
    assert totals(table.go("referee")) == [50, 0]
    assert totals(table.act("rescore")) == [60, 0]
    table.act("new-game").act("names", {"name-0": "", "name-1": ""})
    assert read_record(refereed(table)).rules.jack_clears_for_10


def test_a_stored_game_that_cannot_be_read_is_spared():
    table = Visitor("referee", stored={"referee": "Version: 9"})
    assert "version “9”" in table.text
    table.act("names", {"name-0": "", "name-1": ""}).play("KC")
    assert "Dealt: KC" in refereed(table)
    assert table.stored.pieces["released"] == {"referee": "Version: 9"}


def test_a_record_is_stepped_through_and_taken_up():
    table = upload(seated("9H"), SMALLEST).act("next").act("next")
    assert "does not sweep" in status(table)
    assert "Player 1 = 60" in table.act("to-end").text
    assert not table.offers("next")
    assert totals(table.act("go-on")) == [60, 0]
    assert "Moves: 9H" in refereed(table.go("games").act("open-1"))


def test_a_bad_record_says_where():
    table = upload(Visitor("referee"), SMALLEST.replace("JD", "1Z"))
    assert table.page["problem"]["text"].startswith("Line 3")
    assert "Line 3: 7♠" in upload(table, SMALLEST.replace("6S", "7S")).text


def test_an_unfinished_dealt_game_shows_only_your_hand():
    game = Game.start(2, 5)
    game = game.play(game.position.legal_moves()[0])
    table = upload(Visitor("referee"), write_record(replace(record_game(game), you=0)))
    own, other = table.act("next").blocks("table")[0]["seats"]
    assert (len(own["cards"]), other["cards"], other["backs"]) == (5, None, 6)


@pytest.mark.parametrize("route", ["referee", "sandbox"])
def test_no_run_of_gestures_breaks_a_page(route):
    chance, page = random.Random(6), Visitor(route)
    for _ in range(100):
        block = chance.choice([part for part in parts(page.page["blocks"]) if part.get("act")])
        tappable = page.blocks("table") + page.blocks("picker")
        if chance.random() < 0.4 and tappable and tappable[0]["act"]:
            block = tappable[0]
        cards = block.get("seats", [{}])[0].get("cards") or DECK[-12:]
        move = f"{chance.choice(cards)}{chance.choice(['', '', ' mitten', ' glove'])}"
        typed = {box["name"]: chance.choice([move, "10", ""]) for box in block.get("fields", [])}
        values = {"choice": str(chance.randrange(3)), "toggle": chance.random() < 0.5}
        page.act(block["act"], typed or values.get(block["type"], move))
        assert page.page["title"] == route.capitalize()
        if chance.random() < 0.03:
            page = page.reloaded()

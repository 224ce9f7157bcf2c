"""Nothing earned is lost, and nothing is erased by a slip."""

import json
from base64 import b64encode
from dataclasses import replace

import pytest

from mitaine_tutor.course import Progress
from mitaine_tutor.game.records import read_record, record_game, write_record
from mitaine_tutor.learner import seated_game
from mitaine_tutor.learner.games import REFEREED, Copy, kept_games
from mitaine_tutor.learner.stars import STARS
from mitaine_tutor.puzzles.bank import listings
from mitaine_tutor.store import merging
from tests.app.test_play import played
from tests.holding import games_of, history_of, holding, refereed, stars_of
from tests.visitor import Visitor

OPENED = "Players: 2\nDealt: KC 10D 2S 3S\n"
FINISHED = write_record(replace(record_game(played().game), seed=None))


def referee(text=OPENED):
    return Visitor("referee", stored=holding({REFEREED: {"id": (Copy({"tab": 1}, text),)}}))


def plays(visitor, deal=0):
    return read_record(refereed(visitor)).deals[deal].plays


def moves(visitor):
    return [str(play.move) for play in plays(visitor)]


def every_refereed(visitor):
    """The moves of each game's first deal, the latest first."""
    records = (read_record(each.copy.text) for each in kept_games(visitor.saved, REFEREED))
    return [[str(play.move) for play in record.deals[0].plays] for record in records]


def upload(visitor, key, text):
    return visitor.act(key, b64encode(text.encode()).decode())


def exported(visitor, key="export"):
    return visitor.go("settings").act(key).downloads[-1]["text"]


def test_a_card_that_came_second_to_another_tab_overwrites_nothing():
    table = referee()
    table.reloaded().play("9H")
    assert every_refereed(table.play("4C")) == [["4C"], ["9H"]]
    assert every_refereed(table.go("games").reloaded().act("open-1").play("4C")) == [
        ["9H", "4C"],
        ["4C"],
    ]


def test_a_stored_game_over_250_kb_opens_whole_and_a_larger_one_is_spared():
    text = f"{OPENED}Moves: 9H # {'x' * 300_000}\n4C"
    assert moves(referee(text).play("5C")) == ["9H", "4C", "5C"]
    huge = referee((text + " " * 10**6)[:1_000_001])
    assert "cannot be read. It stays under Your games" in huge.text


def test_a_change_over_250_kb_is_read_back():
    stars = {f"lesson/step-{number}": 1 for number in range(15_000)}
    visitor = Visitor("course").do(lambda visit: visit.saved.add(STARS, stars))
    assert visitor.reloaded().visit.progress.steps == stars


def test_a_game_states_its_limit_of_deals(monkeypatch):
    monkeypatch.setattr(seated_game, "MOST_DEALS", 1)
    visitor = Visitor("play", stored=holding(game=played())).act("next-deal")
    assert "the limit is 1" in visitor.text and visitor.reloaded().offers("review")


def test_one_value_saved_does_not_hide_that_another_was_not():
    visitor = referee()
    visitor.stored.full = True
    visitor.play("9H").stored.full = False
    assert "cannot save" in visitor.choose(pace="fast").go("course").text and not moves(visitor)
    assert "cannot save" not in visitor.save_again().text and moves(visitor) == ["9H"]


def test_an_export_carries_the_games_and_an_import_spares_those_under_way():
    game = played(until=lambda game: game.moves)
    file = exported(
        Visitor(stored=holding({REFEREED: {"other": (Copy({"tab": 1}, OPENED),)}}, game))
    )
    assert Progress.read(file) == Progress()

    fresh = upload(Visitor("settings"), "import", file)
    assert "Games: 2" in fresh.text and games_of(fresh) == [game]
    assert read_record(refereed(fresh)) == read_record(OPENED)

    busy = upload(referee().play("9H").go("settings"), "import", file).act("mine")
    assert "Games: 2" in busy.text and games_of(busy) == [game]
    assert every_refereed(busy) == [["9H"], []]


def test_an_import_counts_what_it_added_and_takes_the_later_settings(monkeypatch):
    def after(ids, progress):
        visitor = Visitor(stored=holding(progress.contents.tables))
        for id in ids:
            visitor.go(f"practice/puzzle/{id}").act("solution")
        return visitor

    ids = [listing.id for listing in listings()[:5]]
    theirs = Progress().earn("a", "x", 3).earn("a", "y", 1).earn("a", "z", 1).choose(pace="fast")
    file = exported(after(ids[1:], theirs))
    monkeypatch.setattr(merging, "_last_stamp", merging.stamp() + 1000)  # a second later
    ours = after(ids[:2], Progress().earn("a", "x", 1).earn("a", "y", 2).earn("b", "x", 3))
    upload(ours.go("settings"), "import", file).act("mine")
    assert "Steps new or improved: 2. New puzzles: 3." in ours.text
    assert history_of(ours).total.tried == 5 and ours.visit.settings.pace == "fast"
    assert "improved: 0. New puzzles: 0." in upload(ours, "import", file).text


def test_an_import_over_damaged_progress_is_stored_beside_it():
    file = Progress().earn("a", "x", 3).write()
    visitor = upload(Visitor("settings", stored={"progress": "{"}), "import", file)
    assert "is imported" in visitor.text and stars_of(visitor) == {"a/x": 3}
    assert visitor.stored.pieces["released"] == {"progress": "{"}


def test_an_import_with_a_damaged_game_changes_nothing():
    today = json.loads(Progress().earn("a", "x", 3).write())
    today["profiles"][0]["values"]["refereed"] = {"version": 1, "entries": {"id": "Players: 9"}}
    released = {"format": "mitaine-progress", "version": 1, "steps": {"a/x": 3}}
    for file in (today, released | {"games": {"referee": "Players: 9"}}):
        visitor = upload(Visitor("settings"), "import", json.dumps(file))
        assert visitor.page["problem"] and not visitor.stored.writes


def test_a_record_opened_in_the_sandbox_leaves_the_last_position_kept():
    file = Visitor("sandbox").play("4C").act("save-record").downloads[0]["text"]
    last = (box := Visitor("sandbox").play("AH")).page["route"]
    assert upload(box, "open-record", file).act("go-on").page["route"] != last
    assert box.go("games").act("open-1").page["route"] == last


@pytest.mark.parametrize(
    "about_to",
    [
        lambda: (Visitor("sandbox").play("AH").act("edit"), "clear"),
        lambda: (referee().play("9H").go("games"), "delete-0"),
        lambda: (referee().play("9H"), "end-deal"),
        lambda: (referee(FINISHED).act("card-48"), "remove"),
    ],
)
def test_what_erases_asks_first(about_to):
    visitor, key = about_to()

    def state():
        return visitor.stored.writes, visitor.page["route"]

    before = state()
    assert visitor.act(key).page["dialog"] and state() == before
    assert not visitor.act("keep").page["dialog"] and state() == before
    assert not visitor.act(key).act("erase").page["dialog"] and state() != before


def test_another_game_at_the_referee_asks_nothing_and_keeps_the_last():
    opened = upload(referee().play("9H"), "open-record", OPENED).act("go-on")
    begun = referee().play("9H").act("new-game").act("names", {"name-0": "", "name-1": ""})
    assert every_refereed(opened) == every_refereed(begun) == [[], ["9H"]]


def test_a_deal_left_short_is_flagged_on_the_sheet():
    table = referee(FINISHED).act("next-deal")
    assert "missing" not in json.dumps(table.blocks("sheet"))
    table.act("deal", "0").act("card-48").act("remove").act("erase")
    assert table.blocks("sheet")[0]["rows"][0][0] == "Deal 1: 1 card missing"


def test_undo_after_a_reload_takes_back_the_correction_and_not_the_last_card():
    table = referee().play("9H").play("4C").play("5C").act("card-1").play("8H")
    assert moves(table) == ["8H", "4C", "5C"]
    assert moves(table.reloaded().act("undo")) == ["9H", "4C", "5C"]


def test_undo_is_not_offered_for_cards_that_are_not_on_screen():
    table = referee(FINISHED).act("next-deal").play("AS")
    assert table.offers("undo") and not table.act("deal", "0").offers("undo")
    assert not referee(f"{OPENED}Moves: 9H, 9H, 4C").offers("undo")


def test_a_mended_card_keeps_its_call_and_its_overruling():
    table = referee().play("6H mitten").play("4C").act("overrule").act("points", {"points": "30"})
    assert "2. Player 2: 4♣ · Overruled · +30" in table.text
    table.act("card-1").play("7H").act("card-2").play("5C")
    assert moves(table) == ["7H mitten", "5C"] and plays(table)[1].overrule == (1, 30)
    assert moves(table.act("card-1").play("7H")) == ["7H", "5C"]


def test_a_deal_ended_early_names_the_winner():
    table = referee().play("4C").act("overrule").act("points", {"points": "500"})
    assert "The game goes to Player 1." not in table.text
    assert "The game goes to Player 1." in table.act("end-deal").act("erase").text


def test_a_card_is_recorded_out_of_turn():
    table = referee().act("by", "1").play("3H").play("4C")
    assert [play.by for play in plays(table)] == [1, None]
    assert "Player 2 plays: tap the card" in table.text


def test_a_sandbox_link_holds_the_refused_move():
    link = Visitor("sandbox").play("4C mitten").blocks("share")[0]["route"]
    assert Visitor(link).blocks("explanation")[0]["tone"] == "refused"


def test_only_the_four_dealt_cards_are_called_the_opening_pile():
    assert "Opening pile: 4 cards" in referee().text
    assert referee().play("9H").blocks("table")[0]["pile"]["label"] == "Pile: 5 cards"

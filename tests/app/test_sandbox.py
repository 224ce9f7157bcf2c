from mitaine_tutor import Rules
from mitaine_tutor.game.records import read_record, write_link
from tests.app.test_referee import SMALLEST, status, upload
from tests.visitor import Visitor


def laid_out(*places, lang="en"):
    typed = {f"place-{at}": cards for at, cards in enumerate(places)}
    box = Visitor("sandbox", lang).act("edit").act("players", str(len(places) - 4))
    return box.act("typed", typed)


def options(box):
    summaries = [block for block in box.blocks("details") if block["key"].startswith("option")]
    return [block["summary"] for block in summaries]


def test_every_possible_move_is_listed_and_every_seat_played():
    box = laid_out("KC KH", "ks, two of clubs", "", "").act("done").play("KC mitten")
    assert options(box) == ["K♠ · Double Mitten +20", "2♣ · Discard"]
    assert len(box.blocks("explanation")) == 3
    assert "20 points" in status(box.act("play-KS"))
    assert len(options(box.act("undo").act("undo"))) == 4


def test_an_illegal_move_is_explained_and_not_played():
    box = laid_out("KC KH", "KS 2C", "", "").act("done").play("KC glove")
    assert box.blocks("explanation")[0]["tone"] == "refused"
    assert len(options(box.play("KC"))) == 2


def test_tapping_lays_out_cards_and_an_impossible_position_says_why():
    box = Visitor("sandbox").act("edit").act("clear").act("place", "1").act("deck", "9H")
    assert not box.offers("done")
    assert "No turn order" in box.reloaded().text
    box.act("place", "0").act("deck", "9H").act("place", "2").act("deck", "9C").act("done")
    assert options(box) == ["9♥ · Clear for 10 +10"]


def test_typing_that_is_ambiguous_or_doubled_changes_nothing():
    assert "ambigu" in laid_out("10C", "V♠", "", "", lang="fr").page["problem"]["text"]
    box = laid_out("KC", "KC", "", "")
    assert ("appears twice" in box.page["problem"]["text"], box.page["route"]) == (True, "sandbox")


def test_other_house_rules_are_compared():
    box = laid_out("JC 2H", "5S 3H", "9H", "").act("done")
    assert "J♣ now would be “Clear for 10 +10” instead of “Sweep”." in box.text
    assert "The score would be 10–0 instead of 0–0." in box.play("JC").text
    assert "Without “a Jack clears for 10”" in box.act("jack_clears_for_10", True).text
    assert not box.visit.settings.rules.jack_clears_for_10


def test_a_rule_that_refuses_a_played_move_stops_the_line_there():
    box = Visitor("sandbox").play("AH mitten").play("JD mitten")
    assert "Move 2, J♦ Mitten, would be" in box.text
    assert box.act("ace_high", True).blocks("explanation")[0]["tone"] == "refused"
    assert "outranks" in status(box.act("mine"))


def test_the_settings_apply_but_a_link_keeps_its_own_rules():
    box = Visitor("settings")
    box.choose(rules=Rules(ace_high=True))
    box.go("sandbox").play("AH mitten")
    assert "J♦ Mitten · Outrank" not in options(box)
    other = Visitor(box.blocks("share")[0]["route"])
    assert options(other) == options(box)
    assert "differ from your table’s" in other.text


def test_a_broken_link_says_so():
    route = Visitor("sandbox").play("4C").page["route"]
    assert "cut short" in Visitor(route[:-3]).text
    assert "every hand" in Visitor(f"sandbox/{write_link(read_record(SMALLEST))}").text


def test_a_saved_position_opens_again_with_its_names():
    saved = Visitor("sandbox").play("AH mitten").act("save-record").downloads[0]["text"]
    box = upload(Visitor("sandbox"), f"Names: <i>Nord, *Sud*\n{saved}").act("go-on").reloaded()
    assert "<i>Nord calls a Mitten of Aces" in status(box)
    assert not upload(box, SMALLEST).offers("go-on")

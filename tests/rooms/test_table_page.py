"""A shared table, through the pages of those who sit at it."""

import re

import pytest

from mitaine_tutor.game import Group, Move, Rules
from mitaine_tutor.game.records import read_record
from mitaine_tutor.learner.archive import own_player
from mitaine_tutor.learner.games import GAMES
from mitaine_tutor.rooms import table
from tests.rooms.network import Network
from tests.rooms.tables import friends, tap_card
from tests.store import gestures as do
from tests.visitor import Visitor

SEED = 2**127 + 5


@pytest.fixture(autouse=True)
def same_cards(monkeypatch):
    monkeypatch.setattr(table.secrets, "randbits", lambda bits: SEED)


def marks(visitor):
    return [chair["note"] for chair in visitor.blocks("table")[0]["seats"]]


def tap(visitor, label):
    (key,) = (each["act"] for each in visitor.blocks("button") if each["label"] == label)
    return visitor.act(key)


def moves(visitor):
    return visitor.app.page.table.moves


def test_a_new_room_becomes_its_link_and_starts_when_a_guest_joins():
    network = Network()
    host = network.visitor("room/new")
    assert re.fullmatch("room/[0-9a-f]{20}", host.page["route"])
    assert host.blocks("qr")[0]["route"] == host.blocks("share")[0]["route"] == host.page["route"]
    guest = network.visitor(host.page["route"])
    assert guest.blocks("form")[0]["submit"] == "Join" and not guest.blocks("table")
    guest.act("join", {"name": "Noé"})
    assert (host.page["title"], guest.page["title"]) == ("● Your turn", "Online table")
    assert [chair["name"] for chair in host.blocks("table")[0]["seats"]] == ["You", "Noé"]
    assert not host.page["rooms"]["waiting"] and not guest.offers("play")


def test_the_short_code_leads_to_the_table_however_it_is_typed():
    network = Network()
    host = network.visitor("room/new")
    (code,) = (each["text"] for each in host.blocks("text") if each["tone"] == "room-code")
    guest = network.visitor("room").act("find", {"code": "nope"})
    assert "Nothing is open with that code" in guest.text
    assert guest.act("find", {"code": f" {code.lower()}-"}).page["route"] == host.page["route"]


def test_with_no_service_there_is_no_socket_and_a_link_says_why():
    visitor = Visitor("room/new")
    assert "no online play" in visitor.text and visitor.page["rooms"] is None
    assert Network().visitor("play").page["rooms"] is None


def test_no_reload_lost_line_or_restart_loses_a_seat_or_a_move(tmp_path):
    network = Network(tmp_path)
    host, guest = friends(network)
    host.socket.drop()
    tap_card(host)
    assert "No connection" in host.text and host.page["rooms"]["waiting"] and not moves(guest)
    host = host.reloaded()
    assert moves(guest) == moves(host) != ""

    guest.socket.deaf = True  # the move arrives, and its answer is lost
    tap_card(guest)
    tap_card(host)
    network.restart()
    guest = guest.reloaded()
    assert moves(guest) == moves(host) and moves(host).count(",") == 2
    assert guest.offers("play") and not guest.page["problem"]


def test_the_doors_are_there_only_with_a_service():
    assert "Play a friend" in Network().visitor("lobby").text
    assert "friend" not in Visitor("lobby").text and "code" not in Visitor("lobby").text


def test_a_guest_reads_the_hosts_rules_and_who_has_help_before_joining():
    network = Network()
    host = network.visitor().choose(rules=Rules(ace_high=True, target=250)).go("room/new")
    host.act("name", {"name": "<b>Léa</b>"}).act("hints-1", True)
    guest = network.visitor(host.page["route"])
    assert "to 250 points" in guest.text and "ace" in guest.text.lower()
    assert "<b>Léa</b>" in guest.text and "free seat · hints" in guest.text
    guest.act("join", {"name": ""})
    assert (marks(host), marks(guest)) == (["", "hints"], ["hints", ""])
    assert not any(each["key"] == "hint" for each in host.blocks("button"))
    tap_card(host)
    assert guest.act("hint").blocks("table")[0]["lit"] and "panel hint" in guest.text


def test_an_illegal_move_is_explained_and_never_sent():
    host, _ = friends(Network())
    view = host.app.page.table.view
    wrong = Move(view.hand[0], Group.SOCK)
    assert wrong not in view.legal_moves()
    assert host.play(wrong).blocks("explanation")[0]["tone"] == "refused"
    assert not moves(host) and host.offers("play")


def test_undo_and_hints_need_everybodys_agreement():
    host, guest = friends(Network())
    tap_card(host).act("undo")
    assert "Your opponent asks to take back their last card" in guest.text
    tap(guest, "Refuse")
    assert moves(host) and "did not agree" in host.text
    tap_card(guest)
    host.act("undo")
    tap(guest, "Agree")
    assert not moves(guest) and host.offers("play")

    host.act("wish-hints")
    assert not host.offers("hint")
    tap(guest, "Agree")
    assert host.offers("hint") and marks(guest) == ["", "hints"]
    assert not host.act("drop-hints").offers("hint")


@pytest.mark.parametrize("then", ["offline", "another device"])
def test_a_hint_counts_as_help_wherever_the_card_is_then_played(then):
    host, guest = friends(network := Network())
    link, other = host.page["route"], do.imported(network.visitor(), do.exported(host))
    host.go(link).act("wish-hints")
    tap(guest, "Agree")
    if then == "offline":
        host.socket.drop()
    host.act("hint").go("lobby").socket.mend()
    tap_card((host if then == "offline" else other).go(link))
    tap_card(guest)
    tap_card(host.go(link))
    assert [seat.helped for seat in network.service.held[link[5:]].room.seats] == [[1], []]


def test_a_computer_stands_in_for_someone_away_until_they_come_back():
    network = Network()
    host, guest = friends(network)
    guest.socket.drop()
    assert marks(host) == ["", "away"] and not host.offers("stand-in-1")
    tap_card(host).act("stand-in-1")
    network.think()
    assert host.offers("play") and marks(host) == ["", "computer, Club"]
    guest.socket.mend()
    assert "A computer is playing your cards" in guest.text
    guest.act("return")
    tap_card(host)
    network.think()
    assert guest.offers("play")


def test_a_phrase_is_read_in_each_persons_language_and_an_onlooker_has_no_hand():
    network = Network()
    host, guest = friends(network)
    onlooker = network.visitor(host.page["route"], lang="fr")
    guest.act("say-well-played")
    assert "Noé: “Well played!”" in host.text and "Bien joué!" in onlooker.text
    tap_card(host)
    assert [chair["cards"] for chair in onlooker.blocks("table")[0]["seats"]] == [None, None]
    assert onlooker.blocks("explanation") and not onlooker.offers("say-hello")
    assert not onlooker.blocks("form")


def test_another_learner_on_the_device_does_not_get_the_seat():
    host, _ = friends(Network())
    link = host.page["route"]
    do.shared(host).turn_to("Léa").go(link)
    assert host.offers("play")
    host.socket.deaf = True
    assert not host.turn_to("Noé").blocks("table")
    host.socket.drop()
    host.socket.mend()
    assert "You are watching" in host.text and host.turn_to("Léa").offers("play")


def test_a_seat_moves_to_another_device_with_an_export_and_is_listed_there():
    network = Network()
    host, _ = friends(network)
    link = host.page["route"]
    other = do.imported(network.visitor(), do.exported(host)).go("room")
    assert link in [each["route"] for each in other.blocks("link")]
    assert other.go(link).offers("play")


def test_a_closed_table_says_so_and_leaves_the_list():
    host, guest = friends(Network())
    assert not guest.offers("close-table")
    host.act("close-table").act("erase")
    assert "it was closed" in guest.text
    assert "Your tables" not in host.text + guest.go("room").text


@pytest.mark.parametrize(("players", "lang"), [(2, "en"), (3, "fr"), (4, "en")])
def test_a_whole_game_goes_to_each_archive_and_a_rematch_is_one_tap(players, lang):
    network = Network()
    host = network.visitor(lang=lang).choose(rules=Rules(target=30, win_at_once=True))
    host.go("room/new").act("players", str(players - 2))
    for at in range(2, players):
        host.act(f"chair-{at}", "1")
    link = host.page["route"]
    people = host, network.visitor(link, lang=lang).act("join", {"name": "Noé"})
    while not host.offers("rematch"):
        assert not host.saved[GAMES]
        if ready := [each for each in people if each.offers("next-deal")]:
            ready[0].act("next-deal")
        else:
            tap_card(*people)
        network.think()
    for player, person in enumerate(people):
        ((id, (copy,)),) = person.saved[GAMES].items()
        record = read_record(copy.text)
        assert (record.seed, record.people) == (SEED, (0, 1))
        assert own_player(person.saved, id, record) == player
        assert person.go("lobby").go(link).saved[GAMES] == {id: (copy,)}
        (review,) = (each["route"] for each in person.blocks("link") if id in each["route"])
        assert person.go(f"{review}/1").app.page._review(0).person == player

    people[1].go(link).act("rematch")
    rematch = people[1].page["route"]
    assert rematch != link and people[1].offers("play")
    if players == 2:
        assert "has yet to accept the rematch" in tap_card(people[1]).text
    assert host.go(rematch).blocks("table")[0]["seats"][0]["cards"]


def test_the_tab_calls_whoever_the_others_wait_for():
    host, guest = both = friends(Network())

    def called():
        return [each for each in both if "Your turn" in each.page["title"]]

    assert called() == [host]
    host.act("wish-hints")
    assert called() == [host, guest]
    tap(guest, "Refuse")
    while not host.app.page.table.ended:
        tap_card(*both)
    assert not called()
    guest.act("next-deal")
    assert called() == [host]

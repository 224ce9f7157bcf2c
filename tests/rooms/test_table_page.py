"""A shared table, through the pages of those who sit at it."""

import re

from tests.rooms.network import Network
from tests.rooms.tables import friends, tap_card
from tests.visitor import Visitor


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

"""A shared table's own rules, and what it puts on the wire."""

import json
import re
from itertools import cycle

import pytest

from mitaine_tutor.game import Game, spell
from mitaine_tutor.game.records import read_record, resume_game
from mitaine_tutor.rooms.held import Change
from mitaine_tutor.rooms.messages import member_of
from mitaine_tutor.rooms.table import Seat, SharedTable
from tests.rooms.network import Network
from tests.rooms.tables import play_one, seated, table_of

CARD = re.compile(r"\b(?:10|[2-9JQKA])[CDHS]\b")


def room_of(client):
    return client.network.service.held[client.room].room


def arranged(network, clients, **table):
    """A table that another room has opened."""
    service = network.service
    change = Change(network.keeping, service.held, service.limits, network.now)
    seats = [Seat(member_of(each.key)) for each in clients]
    id = change.open(SharedTable(owner="teacher", seats=seats, **table))
    change.keep()
    return [each.enter(id) for each in clients]


@pytest.mark.parametrize(("players", "rules"), [(2, "t1"), (3, "lt1"), (4, "at1")])
def test_each_seat_is_sent_its_view_and_no_hidden_card_seed_or_key(players, rules):
    network = Network()
    clients = seated(network, players, rules)
    onlookers = [network.client(key).enter(clients[0].room) for key in ("", None)]
    room = room_of(clients[0])
    secrets, in_turn = [str(room.seed), *(each.key for each in clients)], cycle(clients)
    while not room.over:
        position, sheet = room.game.position, room.game.sheet
        public = {*position.table.pile, *position.table.gone}
        for player, client in enumerate(clients + onlookers):
            wire, client.heard = "".join(client.heard), []
            own = position.hands[sheet.seat_of(player)] if player < players else ()
            assert set(CARD.findall(wire)) <= set(map(str, {*public, *own}))
            assert not any(secret in wire for secret in secrets)
            if player < players:
                assert table_of(client).view == position.view(sheet.seat_of(player))
        if position.over:  # a tie
            next(in_turn).do("ready", moment=room.moment)
        else:
            play_one(clients)
    assert resume_game(read_record(clients[0].view["record"]))[0] == room.game


def test_earlier_hands_are_worked_out_from_the_view():
    clients = seated(Network())
    for _ in range(14):
        play_one(clients)
    room, table = room_of(clients[1]), table_of(clients[1])
    positions = Game.start(2, room.seed).position.through(o.move for o in table.view.history)
    for ply, position in enumerate(positions):
        assert set(table.hand_before(ply)) == set(position.hands[1])
        assert table.sizes_before(ply) == position.view().hand_sizes


def test_seeds_have_128_bits():
    seeds = [SharedTable(owner="", seats=[]).seed for _ in range(64)]
    assert len(set(seeds)) == 64 and max(seeds).bit_length() == 128


def test_only_a_legal_move_in_turn_is_played_and_only_once():
    network = Network()
    host, guest = seated(network)
    own, other = (each.view["hand"].split()[0] for each in (host, guest))
    assert guest.ask("play", moment=0, move=other) == "rooms.not-your-turn"
    assert host.ask("play", moment=0, move=other) == "rooms.illegal"
    assert host.ask("play", moment=0, move="1Z") == "rooms.bad-request"
    assert network.client().enter(host.room).ask("play", moment=0, move=own) == "rooms.not-yours"
    host.do("play", moment=0, move=own).do("play", moment=0, move=own)
    guest.do("play", moment=1, move=other)
    host.do("play", moment=0, move=own)
    assert host.ask("play", moment=0, move=host.view["hand"].split()[0]) == "rooms.moved-on"
    assert guest.view["moves"] == f"{own},{other}"


def test_the_next_deal_waits_for_everyone_and_the_lead_passes():
    clients = host, guest = seated(Network(), rules="t9999")
    for _ in range(48):
        play_one(clients)
    assert not host.view["may_undo"]
    host.do("ready", moment=48).do("ready", moment=48)
    assert table_of(guest).ended
    guest.do("ready", moment=48)
    assert table_of(guest).own_turn and len(guest.view["deals"]) == 1
    assert not host.do("ready", moment=48).view["chairs"][0]["ready"]


def test_an_undo_takes_every_vote_and_does_not_count_as_the_players_own_move():
    clients = first, second, third = seated(Network(), 3)
    _, move = play_one(clients)
    play_one(clients)
    undo = {"motion": "undo", "moment": 2, "proposals": 0}
    first.do("propose", **undo).do("propose", **undo)
    assert second.do("vote", proposals=1, yes=True).view["moves"]
    assert not third.do("vote", proposals=1, yes=True).view["moves"]
    assert not first.do("propose", **undo).do("play", **move).view["moves"]
    assert first.view["proposal"] is None
    assert [seat.helped for seat in room_of(first).seats] == [[1], [2], []]


def test_a_seat_is_given_to_a_computer_only_while_its_owner_is_away_and_all_agree():
    first, second, third = seated(Network(), 3)
    replace = {"motion": "computer", "player": 2, "moment": 0}
    first.do("propose", proposals=0, **replace)
    assert first.view["proposal"] is None
    third.leave()
    first.do("propose", proposals=first.view["proposals"], **replace)
    assert not first.view["chairs"][2]["level"]
    second.do("vote", proposals=first.view["proposals"], yes=True)
    assert first.view["chairs"][2]["level"] == "club"


def test_only_the_host_arranges_a_table_and_nothing_changes_under_a_guest():
    network = Network()
    host = network.client().open("table", rules="0", name="Léa").do("players", count=3)
    guest = network.client().enter(host.room)
    host.do("rules", rules="a")
    assert guest.ask("join", rules="0", name="") == "rooms.rules-changed"
    assert guest.ask("join", rules="a", name="LÉA") == "records.same-name"
    assert guest.view["you"] is None
    guest.do("join", rules="a", name="Noé").do("join", rules="a", name="Noé")
    assert host.ask("rules", rules="0") == "rooms.rules-agreed"
    assert host.ask("seat", player=1, level="club") == "rooms.seats-taken"
    assert guest.ask("aid", player=1, aid="hints", on=True) == "rooms.not-yours"
    assert guest.ask("players", count=2) == guest.ask("close") == "rooms.not-yours"
    assert host.do("seat", player=2, level="expert").view["started"]
    assert network.client().enter(host.room).ask("join", rules="a", name="") == "rooms.no-seat"
    assert host.ask("aid", player=0, aid="hints", on=True) == "rooms.moved-on"
    assert host.ask("name", name="you are bad") == "rooms.moved-on"
    assert host.ask("say", phrase="you are bad") == "rooms.bad-request"


def test_names_are_no_chat_while_a_table_waits_to_fill():
    network = Network()
    host = network.client().open("table", rules="0", name="Lea").do("players", count=3)
    guest = network.client().enter(host.do("name", name="Léa").room).do("join", rules="0", name="")
    for each in (host, guest.do("name", name="Noé")):
        assert each.ask("name", name="Meet me at 5") == "rooms.moved-on"


def test_a_computer_moves_by_itself_also_after_a_restart(tmp_path):
    network = Network(tmp_path)
    host = network.client().open("table", rules="0", name="").do("seat", player=1, level="book")
    play_one([host])
    network.restart()
    host = network.client(host.key).enter(host.room)
    assert not table_of(host).own_turn
    network.think()
    assert table_of(host).own_turn


def test_duplicate_tables_deal_alike_and_a_sealed_one_gives_nothing_away():
    network = Network()
    one, other = (
        arranged(network, [network.client(), network.client()], seed=7, most_deals=1, sealed=shut)
        for shut in (True, False)
    )
    assert one[0].view["hand"] == other[0].view["hand"] == spell(Game.start(2, 7).position.hands[0])
    onlooker = network.client("").enter(one[0].room)
    for _ in range(48):
        play_one(one), play_one(other)
    assert one[0].view["over"] and not one[0].view["record"] and other[0].view["record"]
    assert {json.loads(text).get("view") for text in onlooker.heard} == {None}

"""What the service does for every kind of room: keeping, limits, and bad input."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mitaine_tutor.game import Problem
from mitaine_tutor.rooms.keeping import FILE, Keeping
from mitaine_tutor.rooms.kinds import KINDS
from mitaine_tutor.rooms.limits import Limits, Rate
from mitaine_tutor.rooms.messages import Request, new_key
from mitaine_tutor.rooms.room import DAY, Room
from mitaine_tutor.rooms.table import SharedTable
from tests.rooms.network import Network
from tests.rooms.tables import play_one, seated

TABLE = {"kind": "table", "rules": "0", "name": ""}


@dataclass(kw_only=True)
class Board(Room):
    """A kind of room with limits of its own, and a fault."""

    KIND, LARGEST_REQUEST, LARGEST = "board", 100_000, 150_000
    text: str = ""

    @classmethod
    def open(cls, ask):
        return cls(owner=ask.member)

    def view(self, member, present):
        return len(self.text)

    def on_write(self, ask):
        self.text += ask.fact("text", str)

    def on_fail(self, ask):
        self.text = "half done"
        ask.others.open(Board(owner=""))
        raise RuntimeError


@pytest.fixture
def board(monkeypatch):
    monkeypatch.setitem(KINDS, "board", Board)


def refusal(client):
    return client.seen[client.room]["refused"]["code"]


def test_opening_twice_opens_one_room():
    network = Network()
    host = network.client().open(**TABLE)
    assert host.room == host.do("open", **TABLE).answer["room"] and network.keeping.count == 1


def test_what_was_answered_is_on_disk_without_any_key(tmp_path):
    clients = seated(Network(tmp_path))
    host, facts = play_one(clients)
    again = Network(tmp_path).client(host.key).enter(host.room)
    assert again.view["moves"] == facts["move"] and again.view["hand"] == host.view["hand"]
    assert not any(host.key.encode() in path.read_bytes() for path in tmp_path.iterdir())


def test_two_servers_on_one_folder_never_write_over_each_other(tmp_path):
    host, _ = seated(Network(tmp_path))
    again = Network(tmp_path).client(host.key).enter(host.room)
    first, second, *_ = host.view["hand"].split()
    host.do("play", moment=0, move=first)
    assert again.ask("play", moment=0, move=second) == "rooms.moved-on"
    assert again.view["moves"] == first


def test_a_room_is_deleted_once_it_is_left_untouched_and_is_in_memory_only_while_in_use():
    network = Network()
    clients = seated(network)
    waiting = network.client().open(**TABLE)
    network.now += 29 * DAY
    network.service.tidy()
    assert refusal(waiting) == "rooms.gone"
    play_one(clients)
    network.now += 29 * DAY
    network.service.tidy()
    for client in clients:
        client.leave()
    assert network.keeping.count == 1 and not network.service.held
    network.now += 2 * DAY
    assert refusal(network.client().enter(clients[0].room)) == "rooms.gone"
    network.service.tidy()
    assert not network.keeping.count


def test_a_full_disk_refuses_the_change_and_loses_nothing(tmp_path, board):
    network = Network(tmp_path)
    clients, writer = seated(network), network.client().open("board")
    network.keeping._db.execute("PRAGMA max_page_count = 1")  # that is, no more than it has
    assert writer.ask("write", text="x" * 50_000) == "rooms.cannot-keep"
    assert "full" in writer.answer["refused"]["facts"]["cause"] and writer.view == 0
    play_one(clients)
    network.keeping._db.execute("PRAGMA max_page_count = 1000")
    assert writer.do("write", text="x" * 50_000).view == 50_000


def test_a_service_that_holds_its_limit_lets_games_go_on_and_no_large_room_grow(board):
    network = Network(limits=Limits(bytes_kept=60_000))
    clients, writer = seated(network), network.client().open("board")
    assert writer.do("write", text="x" * 70_000).ask("write", text="x") == "rooms.full"
    play_one(clients)


def test_a_fault_or_a_damaged_room_harms_no_other(tmp_path, board):
    network = Network(tmp_path)
    clients, writer = seated(network), network.client().open("board")
    assert writer.ask("fail") == "rooms.broken" and network.keeping.count == 2
    assert writer.do("write", text="x").view == 1
    writer.leave()
    with closing(sqlite3.connect(tmp_path / FILE)) as db, db:
        db.execute("UPDATE rooms SET state = '{' WHERE kind = 'board'")
    reader = network.client().do("enter", rooms={writer.room: "", clients[0].room: ""})
    assert reader.seen[writer.room]["refused"]["code"] == "rooms.broken"
    play_one(clients)
    assert reader.seen[clients[0].room]["view"]["moves"]


def test_a_folder_that_cannot_be_used_is_named_and_left_alone(tmp_path):
    (tmp_path / "file").write_text("")
    with pytest.raises(Problem, match="Choose another folder"):
        Keeping(tmp_path / "file" / "data")
    with closing(sqlite3.connect(tmp_path / FILE)) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(Problem, match="newer"):
        Keeping(tmp_path)
    (tmp_path / FILE).write_text("Not a database, " * 100)
    with pytest.raises(Problem, match="not a database"):
        Keeping(tmp_path)
    assert (tmp_path / FILE).read_text().startswith("Not a database")


def test_each_kind_sets_its_own_sizes(board):
    network = Network()
    writer, (host, _) = network.client().open("board"), seated(network)
    assert host.ask("name", name="x" * 3000) == "rooms.too-large"
    assert writer.ask("write", text="x" * 100_000) == "rooms.too-large"
    assert writer.do("write", text="x" * 90_000).ask("write", text="x" * 90_000) == (
        "rooms.room-too-large"
    )
    assert writer.view == 90_000


def test_wrong_codes_are_throttled_by_connection_and_by_address():
    network = Network(limits=Limits(wrong_codes=Rate(15, 1 / 60)))
    host = network.client().open(**TABLE)
    code = host.seen[host.room]["code"]
    assert not network.client().enter(host.room).seen[host.room]["code"]
    first, second, third = (network.client(address="school") for _ in range(3))
    assert {first.ask("find", code="AAAAAA") for _ in range(10)} == {"rooms.no-code"}
    assert first.ask("find", code=code) == "rooms.too-many-codes"
    assert second.do("find", code=code).answer["room"] == host.room
    assert {second.ask("find", code="AAAAAA") for _ in range(5)} == {"rooms.no-code"}
    assert third.ask("find", code=code) == "rooms.too-many-codes"
    network.client(address="home").do("find", code=code)
    network.now += 60
    third.do("find", code=code)
    host.do("seat", player=1, level="club")
    assert third.ask("find", code=code) == "rooms.no-code"


def test_past_a_limit_the_answer_says_which():
    limits = Limits(
        rooms=3, connections_an_address=3, openings=Rate(2, 1e-3), requests=Rate(5, 1e-3)
    )
    network = Network(limits=limits)
    school = [network.client(address="school") for _ in range(4)]
    assert school[3].connection is None and school[3].answer["refused"]["code"] == "rooms.full"
    assert [each.ask("open", **TABLE) for each in school[:3]] == [
        None,
        None,
        "rooms.too-many-opened",
    ]
    assert [network.client().ask("open", **TABLE) for _ in range(2)] == [None, "rooms.full"]
    assert [school[0].ask("enter", rooms={}) for _ in range(5)] == [*[None] * 4, "rooms.too-fast"]
    assert school[1].ask("enter", rooms={f"{n:x}": "" for n in range(21)}) == "rooms.too-large"


def test_onlookers_cannot_keep_a_player_out(monkeypatch):
    monkeypatch.setattr(SharedTable, "MOST_ONLOOKERS", 2)
    network = Network()
    host, _ = seated(network)
    *_, last = (network.client().enter(host.room) for _ in range(3))
    assert refusal(last) == "rooms.crowded"
    assert network.client(host.key).enter(host.room).view["you"] == 0


def test_a_school_of_a_thousand_sits_down_at_once():
    network = Network()
    network.service._clock = lambda: network.now
    for _ in range(500):
        host = network.client(address="school").open(**TABLE)
        guest = network.client(address="school").do("find", code=host.seen[host.room]["code"])
        assert guest.enter(host.room).do("join", rules="0", name="").view["started"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "bad-request"),
        ("[" * 3000, "bad-request"),
        ('{"version": 1, "what": "enter", "facts": {"rooms": {"\\ud800": ""}}}', "bad-request"),
        ('{"version": 1, "what": "close", "key": "guess"}', "bad-request"),
        ('{"version": 2, "what": "enter"}', "other-version"),
        (Request("open", "", new_key(), {"kind": "casino"}).written(1), "other-version"),
        (Request("open", "", "", TABLE).written(1), "not-yours"),
        (Request("play", "0" * 20, new_key()).written(1), "gone"),
    ],
    ids=range(8),
)
def test_a_bad_message_is_refused_in_words(text, code):
    assert Network().client().say(text) == f"rooms.{code}"


VERBS = [name[3:] for name in vars(SharedTable) if name.startswith("on_")]
FACTS = "rules name count player level aid on moment move motion proposals yes phrase code rooms"
junk = (
    st.none()
    | st.booleans()
    | st.integers(-2, 5)
    | st.sampled_from(["", "0", "t0", "club", "hints", "undo", "computer", "KS", "\ud800", 10**30])
    | st.lists(st.integers(), max_size=1)
)
requests = st.tuples(
    st.sampled_from([*VERBS, "find", "enter", "open", "view"]),
    st.fixed_dictionaries(dict.fromkeys(FACTS.split(), junk)),
)


@settings(max_examples=60)
@given(st.booleans(), st.lists(requests, min_size=4, max_size=8))
def test_no_request_breaks_a_table(started, asked):
    network = Network()
    host = seated(network)[0] if started else network.client().open(**TABLE)
    room = host.room
    for what, facts in asked:
        assert host.ask(what, **facts) != "rooms.broken"
    assert host.enter(room).view["you"] == 0

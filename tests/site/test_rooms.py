"""The rooms over real sockets, alone and inside the site."""

import json
from contextlib import contextmanager

import psutil
import pytest
from click.testing import CliRunner
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from mitaine_tutor.cli import main
from mitaine_tutor.game import Problem
from mitaine_tutor.learner.defaults import read_defaults
from mitaine_tutor.rooms.messages import Request, new_key, room_opened_by
from mitaine_tutor.rooms.service import largest_request
from mitaine_tutor.site.headers import POLICY, security_headers
from mitaine_tutor.site.hosting import Hosting
from mitaine_tutor.site.rooms import network_of
from tools.serving import direct, eventually, rooms_served, served

KEY = new_key()
ROOM = room_opened_by(KEY)


@contextmanager
def entered(server):
    with connect(f"ws{server.url[4:]}rooms", proxy=None, origin="https://club.example") as socket:
        ask(socket, "open", kind="table", rules="0", name="")
        ask(socket, "enter", rooms={ROOM: KEY})
        yield socket


def ask(socket, what, **facts):
    socket.send(Request(what, ROOM, KEY, facts).written(1))


def until(socket, wanted):
    """The first view that is so."""
    while True:
        view = json.loads(socket.recv(60) or "{}").get("view")
        if view and wanted(view):
            return view


@pytest.mark.slow
def test_a_move_outlives_a_kill_and_no_thinker_outlives_the_service(tmp_path):
    with rooms_served("--no-browser", "--data", tmp_path) as server, entered(server) as socket:
        ask(socket, "seat", player=1, level="club")
        card = until(socket, lambda view: view["started"])["hand"].split()[0]
        ask(socket, "play", moment=0, move=card)
        before = until(socket, lambda view: view["moment"] == 2)
        assert server.health() == {"status": "ok", "connected": 1}
        thinkers = server.family()[1:]
        server.process.kill()
        assert thinkers
        eventually(lambda: not any(map(is_alive, thinkers)))
    with rooms_served("--data", tmp_path) as server, entered(server) as socket:
        assert until(socket, bool) == before
        with pytest.raises(ConnectionClosed):
            socket.send("x" * (largest_request() + 100_000))
            until(socket, bool)
        assert "Traceback" not in server.log


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.slow
def test_the_site_starts_without_rooms_where_it_cannot_keep_them(tmp_path):
    (tmp_path / "file").write_text("")
    with served("--warm", "1", "--data", tmp_path / "file" / "data") as server:
        assert "without online play" in server.log and "--data" in server.log
        with direct.open(server.url) as page:
            assert b'<meta name="mitaine-rooms"' not in page.read()


@pytest.mark.slow
def test_the_service_alone_says_why_it_cannot_start(tmp_path):
    (tmp_path / "file").write_text("")
    with pytest.raises(RuntimeError, match="Error: Rooms cannot be kept in"):
        rooms_served("--data", tmp_path / "file").__enter__()
    assert "--no-browser" in CliRunner().invoke(main, ["rooms", "--help"]).output


def test_a_page_may_reach_only_the_service_that_is_named(tmp_path):
    def allowed():
        return security_headers(Hosting(tmp_path))[POLICY].split("connect-src ")[1].split(";")[0]

    assert allowed() == "'self'"
    (tmp_path / "mitaine.toml").write_text('rooms = "https://club.example/cartes/"')
    assert allowed() == "'self' wss://club.example/cartes/rooms"
    (tmp_path / "mitaine.toml").write_text('rooms = "https://club.example; script-src *"')
    with pytest.raises(Problem, match="line 1: rooms must be a web address"):
        read_defaults(tmp_path)


def test_an_ipv6_home_counts_as_one_address():
    assert network_of("2001:db8::1") == network_of("2001:db8::2") != network_of("2001:db8:1::1")
    assert network_of("::ffff:192.0.2.1") == "192.0.2.1" != network_of("::ffff:192.0.2.2")

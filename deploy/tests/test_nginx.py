"""deploy/nginx.conf, in a real nginx before real servers. Only its ports are changed."""

import json
import socket
from contextlib import ExitStack, contextmanager
from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from deploy.tests.learning import SLOW, finish_the_first_step, kernel_of
from deploy.tests.programs import fetch_nginx
from tests.install.checks import assert_serves_every_page
from tests.install.environment import PROJECT, run, wait_for
from tests.site.visiting import request
from tools.learner import Learner, fetch_page, named_in
from tools.serving import free_port, rooms_served, running, served

TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@pytest.fixture(scope="module")
def nginx(tmp_path_factory):
    return fetch_nginx(tmp_path_factory.mktemp("nginx"))


@pytest.fixture
def deploy(nginx, tmp_path):
    """Gives the proxy and its two servers."""
    with ExitStack() as stack:

        def deploy(*options):
            options = ("--base-url", "/mitaine/", *options)
            servers = [stack.enter_context(served(*options)) for _ in range(2)]
            rooms = stack.enter_context(rooms_served("--behind-proxy"))
            return stack.enter_context(proxying(nginx, tmp_path, servers, rooms)), servers

        yield deploy


@contextmanager
def proxying(nginx, folder, servers, rooms):
    port, site = free_port(), (PROJECT / "deploy" / "nginx.conf").read_text()
    for shipped, ours in {
        "listen 80;": f"listen 127.0.0.1:{port};",
        ":8866 ": f":{servers[0].port} ",
        ":8867 ": f":{servers[1].port} ",
        ":8870;": f":{rooms.port};",
    }.items():
        assert site.count(shipped) == 1
        site = site.replace(shipped, ours)
    paths = "".join(f"{name}_temp_path {name};" for name in TEMPORARY)
    (folder / "site.conf").write_text(site)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
        f"http {{ access_log off; {paths} include site.conf; }}"
    )
    command = (nginx, "-p", folder, "-c", folder / "nginx.conf")
    run(*command, "-t")

    announce = ("sh", "-c", f'echo http://127.0.0.1:{port}/mitaine/; "$0" -v; exec "$0" "$@"')
    with running(*announce, *command) as proxy:
        print(wait_for(proxy).log)
        yield proxy


def holder(servers, kernel_id):
    (server,) = [server for server in servers if server.kernels(kernel_id)]
    return server


def test_visitors_from_one_address_are_shared_and_each_stays_with_a_server(deploy):
    proxy, servers = deploy()

    def visit(**headers):
        reply = request(proxy, "/mitaine/", **headers)
        kernel_id = named_in(reply.text, "kernelId")
        port = holder(servers, kernel_id).port
        cookie = reply.getheader("Set-Cookie").partition(";")[0]
        # Only the kernel's own server can act on a farewell.
        request(proxy, f"/mitaine/voila/api/shutdown/{kernel_id}", "POST", Cookie=cookie)
        assert [server.health()["learners"] for server in servers] == [0, 0]
        return port, cookie

    cookies = {}
    for _ in range(40):
        cookies.update([visit()])
        if len(cookies) == 2:
            break
    assert set(cookies) == {server.port for server in servers}
    for port, cookie in cookies.items():
        assert [visit(Cookie=cookie) for _ in range(4)] == [(port, cookie)] * 4


def test_the_sub_path_serves_every_page_under_a_public_name(deploy):
    proxy, _ = deploy()
    assert request(proxy, "/mitaine").getheader("Location") == "/mitaine/"
    assert json.loads(request(proxy, "/mitaine/health").text)["status"] == "ok"
    assert request(proxy, "/mitaine/nothing").status == 404
    assert request(proxy, "/robots.txt").text == "User-agent: *\nDisallow: /mitaine/\n"
    assert_serves_every_page(proxy.url, PROJECT)

    page = request(proxy, "/mitaine/", Host="club.example:8080")
    assert "default-src 'none'" in page.getheader("Content-Security-Policy")
    channels = f"club.example:8080/mitaine/api/kernels/{named_in(page.text, 'kernelId')}/channels"
    with (
        socket.create_connection(("127.0.0.1", proxy.port)) as line,
        connect(f"ws://{channels}", sock=line, origin="http://club.example:8080") as websocket,
    ):
        assert websocket.ping().wait(30)


def test_every_seat_of_both_servers_is_given_before_anybody_waits(deploy):
    proxy, servers = deploy("--max-learners", "3")
    with ExitStack() as stack:
        # These keep no cookie, so each of their requests starts at either server.
        for _ in range(6):
            stack.enter_context(Learner(proxy.url)).arrive()
        assert [server.health()["connected"] for server in servers] == [3, 3]
        for _ in range(2):
            for _ in range(8):
                with pytest.raises(HTTPError) as refusal:
                    fetch_page(proxy.url)
                with refusal.value as reply:
                    assert (reply.status, b"wait.js" in reply.read()) == (503, True)
            servers[0].stop()


def test_a_learner_carries_on_when_their_server_is_stopped(deploy, open_tab):
    proxy, servers = deploy()
    tab = open_tab(url=proxy.url)
    finish_the_first_step(tab)
    tab.go("learn/matching/two-turns").play("4C")

    def place():
        return tab.page.url, tab.page.locator(".felt").inner_text(), tab.pieces

    before, first = place(), holder(servers, kernel_of(tab))
    first.process.terminate()  # No waiting: the banner shows for only a few seconds.
    expect(tab.page.locator("#banner")).to_contain_text("Reconnected", timeout=SLOW)
    tab.settled()
    assert place() == before
    assert first.process.wait(20) == 0
    assert holder(servers, kernel_of(tab)) is not first
    tab.next_moves()
    assert place() != before


def test_friends_meet_at_one_table_that_neither_server_holds(deploy, open_tab):
    proxy, servers = deploy()
    host = open_tab("room/new", proxy.url)
    expect(host.page.locator(".room-code")).to_be_visible()
    holder(servers, kernel_of(host)).stop()
    guest = open_tab(url=host.page.url)
    guest.page.get_by_role("button", name="Join").click()
    expect(host.page).to_have_title("● Your turn · Mitaine", timeout=SLOW)

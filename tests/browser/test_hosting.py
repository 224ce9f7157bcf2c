"""The template in a browser: first paint, the waiting page, and a frame on another site."""

import functools
import re
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from mitaine_tutor.site.template import TEMPLATE
from tests.browser.tab import PHONE, Tab
from tools.learner import Learner, named_in
from tools.serving import eventually, served


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """Another site, with two names. The host lets only 127.0.0.1 embed ours."""
    folder = tmp_path_factory.mktemp("club")
    files = functools.partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield folder, server.server_port
        server.shutdown()


@pytest.fixture(scope="module")
def one_seat(club):
    embedder = f"http://127.0.0.1:{club[1]}"
    with served("--max-learners", "1", "--base-url", "/cartes/", "--embed", embedder) as server:
        yield server


@pytest.fixture
def tab(browser, one_seat):
    eventually(lambda: not one_seat.health()["learners"])
    tab = Tab(browser.new_context(locale="fr-CA", **PHONE).new_page())
    yield tab
    tab.close()
    assert tab.errors == []


def test_the_first_paint_needs_no_kernel_and_speaks_the_visitors_language(tab, one_seat):
    tab.page.route_web_socket("**/channels*", lambda socket: None)
    for query, title in (("", "Apprends la mitaine"), ("?lang=en", "Learn Mitaine")):
        tab.page.goto(one_seat.url + query)
        expect(tab.page.get_by_role("heading")).to_contain_text(title)
        expect(tab.page.get_by_role("img")).to_be_visible()
        tab.page.goto(f"{one_seat.url}nowhere")
        eventually(lambda: not one_seat.health()["learners"])
    expect(tab.page.get_by_role("link", name="Aller aux leçons")).to_be_visible()
    tab.assert_accessible()


def test_the_page_asks_no_other_host_and_breaks_no_policy(tab, one_seat):
    asked, complaints = [], []
    tab.page.on("request", lambda request: asked.append(request.url.removeprefix("blob:")))
    tab.page.on("console", lambda message: complaints.append(message.text))
    tab.page.goto(one_seat.url)
    tab.settled().play("8C")
    expect(tab.status).to_contain_text("8♣")
    expect(tab.page.locator(".cover")).to_have_count(0)
    assert {url.split("/")[2] for url in asked} == {f"127.0.0.1:{one_seat.port}"}
    assert complaints == []
    assert tab.page.reload().status == 200, "A reload keeps its seat on a full site."
    tab.settled()


def test_a_full_site_seats_a_waiting_visitor_at_their_link(tab, one_seat):
    with Learner(one_seat.url) as learner:
        reply = tab.page.goto(f"{one_seat.url}#/learn/matching/top-card")
        assert reply.status == 503
        expect(tab.page.get_by_role("heading")).to_have_text("Toutes les tables sont prises")
        tab.assert_accessible()
        tab.page.route(one_seat.url, lambda route: route.fulfill(status=502, body="Bad Gateway"))
        with tab.page.expect_response(one_seat.url):
            pass
        with tab.page.expect_response(one_seat.url) as again:
            pass
        assert again.value.request.method == "HEAD", "It waits out a proxy's error."
        tab.page.unroute_all(behavior="wait")
        learner.arrive()
    assert tab.settled().page.url.endswith("#/learn/matching/top-card")


@pytest.mark.parametrize(
    "lack", ["delete AbortSignal.timeout", "CSS.supports = (...it) => !`${it}`.includes('cqi')"]
)
def test_an_old_browser_is_told_in_both_languages_and_keeps_no_kernel(tab, one_seat, lack):
    tab.page.add_init_script(lack)
    tab.page.goto(one_seat.url)
    for sentence in ("This browser is too old", "Ce navigateur est trop vieux"):
        expect(tab.page.get_by_text(sentence).filter(visible=True)).to_have_count(1)
    expect(tab.page.get_by_text("On passe les cartes")).to_be_hidden()
    eventually(lambda: not one_seat.health()["learners"], 10)


def test_the_script_that_tells_an_old_browser_has_no_newer_syntax():
    code = re.sub(r"//.*", "", (TEMPLATE / "first.js").read_text(encoding="utf-8"))
    assert not re.findall(r"=>|`|\?[.?]|\.\.\.|\b(?:let|const|class|of)\b|catch {|,\s*\)", code)


def test_a_script_that_does_not_arrive_is_told_of(tab, one_seat):
    tab.page.route("**/kernel.js", lambda route: route.fulfill(status=502))
    tab.page.goto(one_seat.url)
    expect(tab.page.get_by_role("alert")).to_contain_text("ne s’est pas chargée")
    tab.page.request.delete(f"{one_seat.url}api/kernels/{named_in(tab.page.content(), 'kernelId')}")


def test_only_the_named_site_can_embed_ours(tab, one_seat, club):
    folder, port = club
    frame = f'<iframe src="{one_seat.url}" width="900" height="700"></iframe>'
    (folder / "index.html").write_text(frame)
    tab.page.goto(f"http://127.0.0.1:{port}/")
    inside = tab.page.frame_locator("iframe")
    inside.get_by_role("button", name="8 de trèfle").click()
    expect(inside.get_by_role("status")).to_contain_text("8♣")
    with tab.page.expect_console_message(lambda message: "frame-ancestors" in message.text):
        tab.page.goto(f"http://localhost:{port}/")
    expect(inside.get_by_role("button")).to_have_count(0)

"""Whatever drops the line, the page says so and comes back to the same place."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from mitaine_tutor.notebooks.bundled import bundled_lessons
from mitaine_tutor.puzzles.bank import listings
from tools.network import Network
from tools.serving import eventually, served, write_index

STEP = "learn/matching/two-turns"
PUZZLE = f"practice/puzzle/{next(entry.id for entry in listings() if entry.kind == 'best')}"
FAULTY_INDEX = """
from mitaine_widgets import site
from mitaine_tutor.app.pages.settings import SettingsPage
SettingsPage.blocks = lambda page: {}["a secret cause"]
site()
"""
# Records all that the banner says, across reloads.
LISTEN = """addEventListener("DOMContentLoaded", () => {
    const banner = document.getElementById("banner");
    if (!banner) return;
    const note = () => { sessionStorage.said = (sessionStorage.said ?? "") + banner.textContent; };
    new MutationObserver(note).observe(banner, { childList: true });
})"""
# Until the next reload, the page's patience runs out five times as fast.
HURRY = """() => {
    const wait = setTimeout;
    window.setTimeout = (then, delay) => wait(then, delay >= 5000 ? delay / 5 : delay);
}"""


def kernel_id(tab):
    config = "() => JSON.parse(document.getElementById('jupyter-config-data').text).kernelId"
    return tab.page.evaluate(config)


def place(tab):
    return tab.page.url, tab.page.locator(".felt").first.inner_text(), tab.pieces


def play_a_card(tab):
    tab.next_moves().click(tab.page.locator(".hand button").first)
    if tab.control("anyway").count():  # The coach has its doubts.
        tab.press("anyway")
    expect(tab.next_moves().status).not_to_be_empty()


def comes_back(tab, before):
    """Gives all that the banner said on the way."""
    said = "() => sessionStorage.said?.includes('Reconnected') && sessionStorage.said"
    news = tab.page.wait_for_function(said, timeout=60_000).json_value()
    tab.page.evaluate("() => sessionStorage.removeItem('said')")
    assert place(tab.settled()) == before
    return news


@pytest.mark.parametrize("route", [STEP, "play", PUZZLE], ids=["step", "game", "puzzle"])
def test_a_killed_kernel_is_replaced(open_tab, site, route):
    tab = open_tab(route, script=LISTEN)
    play_a_card(tab)
    before, first = place(tab), kernel_id(tab)
    site.kernels(first)[0].kill()
    said = comes_back(tab, before)
    assert "The connection was lost" in said and "You are back where you were" in said
    assert kernel_id(tab) != first
    tab.press("language")
    expect(tab.page.locator("html")).to_have_attribute("lang", "fr")


def test_a_sleeping_phone_wakes_to_the_same_kernel(open_tab, site):
    with Network(site) as network:
        tab = open_tab(STEP, url=network.url, script=LISTEN)
        play_a_card(tab)
        before, first = place(tab), kernel_id(tab)
        network.sleep()
        tab.page.evaluate(HURRY)
        tab.page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
        expect(tab.page.locator("#banner")).to_contain_text("The connection was lost")
        network.wake()
        comes_back(tab, before)
        assert kernel_id(tab) == first
        tab.press("undo")
        assert place(tab) != before


@pytest.mark.matrix
def test_a_hung_kernel_is_replaced_and_leaves_no_dead_button(open_tab, site):
    tab = open_tab(STEP, script=LISTEN)
    play_a_card(tab)
    before, first = place(tab), kernel_id(tab)
    site.kernels(first)[0].suspend()
    tab.page.evaluate(HURRY)
    tab.control("language").click()
    assert "Your last action may have been lost" in comes_back(tab, before)
    eventually(lambda: not site.kernels(first))


@pytest.fixture
def held(tmp_path):
    """Lessons in which a cell of "stealing" runs until the folder has a file named `go`."""
    shutil.copytree(bundled_lessons(), tmp_path, dirs_exist_ok=True)
    (path,) = tmp_path.glob("*-stealing.ipynb")
    lesson = json.loads(path.read_bytes())
    code = "import os, time\nwhile not os.path.exists('go'): time.sleep(0.1)"
    lesson["cells"].append({"cell_type": "code", "metadata": {}, "source": code})
    path.write_text(json.dumps(lesson))
    return tmp_path


@pytest.mark.matrix
def test_a_slow_action_is_waited_for(open_tab, held):
    with served(held, "--warm", "1") as server:
        tab = open_tab(STEP, url=server.url, script=LISTEN)
        tab.page.evaluate("() => { location.hash = '/learn/stealing'; }")
        expect(tab.page.locator("#banner")).to_have_text("Still working on it…")
        tab.page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
        tab.page.wait_for_timeout(5500)  # Longer than the page waits for a sign of life.
        (held / "go").touch()
        expect(tab.settled().page.locator("#banner")).to_be_empty()
        assert "#/learn/stealing/" in tab.page.url
        assert tab.page.evaluate("() => sessionStorage.said") == "Still working on it…"


def test_an_action_that_never_ends_is_stopped_with_a_way_on(open_tab, held):
    with served(held, "--warm", "1", "--busy-seconds", "6") as server:
        tab = open_tab("settings", url=server.url)
        tab.page.evaluate("() => { location.hash = '/learn/stealing'; }")
        expect(tab.page.locator("#banner")).to_contain_text("That took too long")
        with tab.page.expect_event("load"):
            tab.page.get_by_role("button", name="Go to the lessons").click()
        expect(tab.settled().page.get_by_role("link", name="Stealing").first).to_be_visible()


@pytest.mark.parametrize("status", [404, 429, 502])
@pytest.mark.matrix
def test_a_proxys_error_is_waited_out(open_tab, site, status):
    tab = open_tab(STEP, script=LISTEN)
    before, refused = place(tab), []
    tab.page.route("**/*", lambda route: refused.append(route.fulfill(status=status, body="Down")))
    site.kernels(kernel_id(tab))[0].kill()
    while len(refused) < 3:
        expect(tab.page.locator("#banner")).to_contain_text("The connection was lost")
    tab.page.unroute_all(behavior="wait")
    comes_back(tab, before)


def test_the_page_outlasts_an_error_a_restart_and_a_cull(open_tab, tmp_path):
    shutil.copytree(bundled_lessons(), tmp_path, dirs_exist_ok=True)
    write_index(tmp_path, FAULTY_INDEX)
    with served(tmp_path, "--warm", "1") as server:
        tab = open_tab("settings", url=server.url, script=LISTEN)
        assert "Something went wrong" in tab.text and "secret" not in tab.page.content()
        eventually(lambda: "a secret cause" in server.log)
        play_a_card(tab.go(STEP))
        before = place(tab)
    expect(tab.page.locator("#banner")).to_contain_text("The connection was lost")
    with served("--warm", "1", "--port", str(server.port), "--idle-seconds", "4") as server:
        comes_back(tab, before)

        expect(tab.page.locator("#banner")).to_contain_text("Paused while you were away")
        assert server.health()["learners"] == 0
        tab.page.get_by_role("button", name="Carry on").click()
        comes_back(tab, before)

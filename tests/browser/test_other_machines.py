"""Links for other devices, and what an iPhone does differently."""

import socket
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.store.gestures import WEEK
from tools.serving import served

SHEET = f"work/share/{WEEK.encoded}"
IPHONE = """navigator.standalone = true;
window.locks = 0;
let tapped = false;
addEventListener("pointerdown", () => (tapped = true), true);
if (isSecureContext) navigator.wakeLock.request = async () => {
    if (!tapped) throw new DOMException("", "NotAllowedError");
    locks++;
    return {release() {}};
};
window.types = [];
const make = URL.createObjectURL;
URL.createObjectURL = (blob) => (types.push(blob.type), make(blob));"""


def copied(tab):
    tab.page.get_by_role("button", name="Copy the link").click()
    return tab.page.locator(".shared")


def test_a_link_carries_the_network_address_or_says_that_nobody_else_can_open_it(open_tab):
    expect(copied(open_tab(SHEET))).to_contain_text("only on this computer")
    with served("--address", "192.168.1.20") as server:  # it is shown, and never opened
        tab = open_tab(SHEET, server.url)
        expect(copied(tab)).to_contain_text("same network")
        link = f"http://192.168.1.20:{server.port}/#/work/do/{WEEK.encoded}"
        assert tab.page.locator(".shared input").input_value() == link
        assert tab.page.locator(".qr figcaption").text_content() == link
        assert tab.page.url.startswith(server.url)
        tab.page.goto("about:blank")


def test_a_link_opens_with_its_hash_encoded(open_tab, site):
    tab = open_tab(url=f"{site.url}%23%2Fwork%2Fdo%2F{WEEK.encoded}")
    expect(tab.page.get_by_role("heading", name="Week 1")).to_be_visible()
    tab.page.goto(f"{site.url}?lang=fr%23/settings")
    expect(tab.page.get_by_role("heading", name="Réglages")).to_be_visible()


def test_an_installed_iphone_app_takes_a_link_types_its_files_and_stays_awake(open_tab):
    tab = open_tab(phone=True, pace=None, script=IPHONE)
    expect(tab.control("import")).to_be_attached()
    tab.assert_accessible()
    tab.page.get_by_label("Paste a link").fill("https://club.example/#/referee")
    tab.click(tab.page.get_by_role("button", name="Open a link"))
    tab.click(tab.page.get_by_role("button", name="Start the game")).reload()
    assert tab.page.evaluate("locks") == 0
    for name in ("King of clubs", "2 of clubs"):
        tab.click(tab.page.get_by_role("button", name=name))
    assert tab.page.evaluate("locks") == 1
    with tab.page.expect_download():
        tab.go("settings").press("export")
    assert tab.page.evaluate("types.at(-1)") == "application/json"


@pytest.mark.slow
def test_lab_does_not_move_away_from_a_busy_port(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setenv("JUPYTER_PORT", port := str(taken.getsockname()[1]))
        monkeypatch.setenv("LC_ALL", "C")
        command = [sys.executable, "-m", "mitaine_tutor", "lab", str(tmp_path), "--no-browser"]
        ran = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert ran.returncode == 1 and f"Port {port} is already in use" in ran.stderr

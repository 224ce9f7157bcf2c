"""Two people at one table, each in their own browser."""

import shutil

from playwright.sync_api import expect

from mitaine_tutor.notebooks.bundled import bundled_lessons
from tools.serving import free_port, served
from tools.static import build, served_files

CARDS = ".hand button[data-card]"


def test_friends_play_by_a_link_and_a_killed_server_loses_nothing(open_tab, tmp_path):
    options = "--port", str(free_port()), "--data", tmp_path
    with served(*options) as server:
        host = open_tab("room/new", server.url, phone=True)
        expect(host.page.locator(".room-code")).to_be_visible()
        host.assert_accessible()
        guest = open_tab(url=host.page.url, phone=True)
        guest.page.get_by_role("button", name="Join").click()
        expect(host.page).to_have_title("● Your turn · Mitaine")
        expect(guest.page.locator(CARDS).first).to_be_disabled()
        host.page.locator(CARDS).first.click()
        expect(guest.page).to_have_title("● Your turn · Mitaine")
        server.process.kill()
    with served(*options):
        # Each page reloads by itself, once the server is back.
        expect(guest.page.locator("#banner")).to_have_attribute("data-news", "back", timeout=60_000)
        expect(guest.page.locator(CARDS).first).to_be_enabled()
        guest.assert_accessible()
        guest.page.locator(CARDS).first.click()
        expect(host.page).to_have_title("● Your turn · Mitaine", timeout=60_000)
        expect(host.page.locator(CARDS)).to_have_count(5)


def test_a_whole_deal_between_the_served_site_and_the_static_one(open_tab, tmp_path):
    lessons = tmp_path / "lessons"
    lessons.mkdir()
    shutil.copy(min(bundled_lessons().glob("[0-9]*.ipynb")), lessons)
    with served() as server, served_files(tmp_path / "site") as files:
        (lessons / "mitaine.toml").write_text(f'rooms = "{server.url}"\n[rules]\ntarget = 1')
        build(files.folder, "--lessons", lessons)
        host = open_tab("lobby", files.url, phone=True).follow("Play a friend")
        expect(host.page.locator(".room-code")).to_be_visible()
        guest = open_tab("room", server.url)
        guest.page.get_by_label("Code").fill(host.page.locator(".room-code").inner_text())
        guest.page.keyboard.press("Enter")
        guest.page.get_by_role("button", name="Join").click()
        for ply in range(48):
            tab = (host, guest)[ply % 2]
            if ply in (20, 21):
                tab.reload()
            expect(tab.page).to_have_title("● Your turn · Mitaine", timeout=60_000)
            tab.click(tab.page.locator(CARDS).first)
            expect(tab.page).to_have_title("Online table · Mitaine")
        for tab in host, guest:  # with a tie, there is another deal
            expect(tab.control("rematch").or_(tab.control("next-deal"))).to_be_visible()
            expect(tab.page.get_by_text("Moves so far (48)")).to_be_attached()
            tab.assert_accessible()

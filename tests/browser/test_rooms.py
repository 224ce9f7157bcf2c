"""Two people at one table, each in their own browser."""

from playwright.sync_api import expect

from tools.serving import free_port, served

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
        expect(guest.reload().page.locator(CARDS).first).to_be_enabled()
        expect(host.page.locator(CARDS)).to_have_count(5)
        guest.assert_accessible()

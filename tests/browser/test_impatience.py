"""Quick fingers, slow lines and reloads."""

from playwright.sync_api import expect

from mitaine_tutor.game.records import read_record
from mitaine_tutor.learner.games import REFEREED, current_game

# Every message to the kernel takes a second.
SLOW = """const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
    setTimeout(() => send.call(this, data), window.lag ?? 0);
};"""
WATCH = """window.asked = [];
if (isSecureContext) {
    const lock = {release: () => asked.push("free")};
    navigator.wakeLock.request = async (kind) => (asked.push(kind), lock);
    navigator.storage.persist = async () => asked.push("persist");
}"""
OPENING = ("King of clubs", "10 of diamonds", "2 of clubs", "3 of clubs")


def refereeing(open_tab, **options):
    tab = open_tab("referee", **options)
    return tab.click(tab.page.get_by_role("button", name="Start the game"))


def tap(tab, *names):
    for name in names:
        tab.page.locator(".picker").get_by_role("button", name=name).click()


def deal(tab):
    return read_record(current_game(tab.saved, REFEREED).copy.text).deals[0]


def test_quick_taps_on_a_slow_line_all_count_even_over_a_reload(open_tab):
    tab = refereeing(open_tab, script=SLOW)
    tap(tab, *OPENING)
    tab.settled().page.evaluate("window.lag = 1000")
    tap(tab, "4 of hearts", "5 of hearts")
    tab.page.locator('[data-call="mitten"]').click()
    tab.page.wait_for_timeout(1200)
    tap(tab, "6 of hearts")
    tab.settled().page.evaluate("window.lag = 60_000")
    tap(tab, "7 of hearts", "6 of spades")
    expect(tab.reload().status).to_contain_text("completes the Mitten of 6s")
    assert [str(play.move) for play in deal(tab).plays] == ["4H", "5H", "6H mitten", "7H", "6S"]


def test_the_typing_box_keeps_its_text_and_the_focus_and_the_screen_stays_on(open_tab):
    tab = refereeing(open_tab, phone=True, script=WATCH)
    assert tab.page.evaluate("asked").count("screen") == 1

    def box():
        tab.reach(tab.page.get_by_text("Type instead of tapping")).click()
        return tab.control("typed").locator("input")

    box().fill("KC 10D 2C")
    tab.reload()
    expect(typing := box()).to_have_value("KC 10D 2C")
    for cards in ("KC 10D 2C 3C", "6H mitten", "1Z"):
        typing.fill(cards)
        typing.press("Enter")
        expect(typing).to_have_value("1Z" if cards == "1Z" else "")
        expect(typing).to_be_focused()
    expect(tab.page.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
    expect(tab.status).to_be_in_viewport()
    assert len(deal(tab).plays) == 1
    tab.door("Learn").page.wait_for_function("asked.includes('free')")
    assert "persist" in tab.page.evaluate("asked")


def test_a_double_tap_never_lands_on_undo_and_undo_puts_a_call_down(open_tab):
    tab = open_tab("learn/mittens/find-the-pair", phone=True).play("2D")
    spot = tab.control("next-move").bounding_box()
    x, y = spot["x"] + spot["width"] - 20, spot["y"] + 20
    tab.page.mouse.click(x, y)
    undo = tab.settled().control("undo").bounding_box()
    assert 0 < x - undo["x"] < undo["width"] and 0 < y - undo["y"] < undo["height"]
    tab.page.mouse.down(click_count=2)
    tab.page.mouse.up(click_count=2)
    expect(tab.settled().card("2D")).to_have_count(0)

    call = tab.page.locator('[data-call="mitten"]')
    call.click()
    expect(tab.press("undo").card("2D")).to_be_visible()
    expect(call).to_have_attribute("aria-pressed", "false")


def test_why_opens_the_whole_explanation_and_the_ranks_are_one_tap_away(open_tab):
    tab = open_tab("learn/stealing/first-steal", phone=True).next_moves()
    tab.play("QC mitten").next_moves().play("QH")
    expect(stolen := tab.status.get_by_text("Mitten of 7s, stolen")).to_be_hidden()
    tab.page.get_by_role("button", name="Why?").click()
    expect(stolen).to_be_visible()
    expect(tab.page.locator(".taken .lit").first).to_be_in_viewport(ratio=1)
    tab.assert_accessible()

    expect(tab.press("reference").page.get_by_role("dialog")).to_contain_text("JAKQ1098765432")
    tab.assert_accessible()
    tab.page.keyboard.press("Escape")
    expect(tab.settled().page.get_by_role("dialog")).to_have_count(0)

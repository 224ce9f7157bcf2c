"""The store in a real browser: a full disk, two tabs, drafts, and a backup in many parts."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.tab import Tab
from tools.ten_years import backup

FILL = """const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...given) {
    if (localStorage.full) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, given);
};"""


def second_tab(tab, route):
    other = Tab(tab.page.context.new_page())
    other.page.goto(f"{tab.page.url.partition('#')[0]}#/{route}")
    return other.settled()


def test_with_storage_full_two_tabs_keep_their_work_and_save_it_once_there_is_room(open_tab):
    one = open_tab("learn/matching/first-match", script=FILL)
    one.page.evaluate("localStorage.full = 1")
    expect(one.play("8C").page.locator(".notices")).to_contain_text("cannot save")
    other = second_tab(one, "settings")
    other.page.get_by_text("Dark").click()
    assert "1 step done" in one.reload().go("settings").text
    one.page.evaluate("delete localStorage.full")
    for tab in (one, other):
        expect(tab.page.locator(".notices")).to_be_empty()
    later = second_tab(one, "settings")
    assert "1 step done" in later.text
    expect(later.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_name_typed_in_one_profile_is_not_offered_in_the_next(open_tab):
    tab = open_tab("learners")
    tab.page.get_by_label("Your name").fill("Léa")
    tab.page.get_by_label("new learner’s name").fill("Noé")
    tab.click(tab.page.get_by_role("button", name="Add a learner")).go("work/hand-in")
    box = tab.page.get_by_label("Your name").first
    box.fill("Léa Tremblay")
    for name, offered in (("Noé", "Noé"), ("Léa", "Léa Tremblay")):
        tab.click(tab.page.get_by_role("button", name=name, exact=True))
        expect(box).to_have_value(offered)


def test_a_backup_larger_than_a_socket_takes_is_imported_and_exported_again(open_tab):
    tab, file = open_tab("settings"), backup(0.4).encode()
    assert len(file) > 3_200_000
    tab.control("import").set_input_files(
        {"name": "a.json", "mimeType": "text/json", "buffer": file}
    )
    expect(tab.page.get_by_text("New puzzles: 40,000")).to_be_visible(timeout=60_000)
    with tab.reload().page.expect_download(timeout=60_000) as download:
        tab.control("export").click()
    assert len(Path(download.value.path()).read_bytes()) > len(file)

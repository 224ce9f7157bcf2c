"""Progress in a real browser's storage."""

import pytest
from playwright.sync_api import expect

from mitaine_tutor.course import Progress
from tests.browser.tab import Tab

FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
BLOCKED = """Object.defineProperty(window, 'localStorage', {
    get() { throw new DOMException('', 'SecurityError') } })"""
# As when a sleeping tab misses the news of another's write.
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


def steps(tab):
    return Progress.read(tab.stored()).steps


def test_two_tabs_keep_each_others_progress(open_tab, site):
    first = open_tab(script=DEAF)
    second = Tab(first.page.context.new_page())
    second.page.goto(f"{site.url}#/learn/clearing")
    second.settled().play("8C")
    first.play("8C")
    first.page.wait_for_function("() => localStorage['mitaine.progress'].includes('first-match')")
    assert steps(first) == {"matching/first-match": 3, "clearing/lone-card": 3}


@pytest.mark.parametrize("script", [FULL, BLOCKED], ids=["full", "blocked"])
def test_without_storage_the_site_works_and_says_so(open_tab, script):
    tab = open_tab(pace=None, script=script).play("8C")
    expect(tab.page.locator(".notices")).to_contain_text("cannot save")
    assert "1 of 4" in tab.follow("Course").reload().text
    expect(tab.page.locator(".notices")).to_contain_text("cannot save")


def test_export_reset_and_import(open_tab, tmp_path):
    tab = open_tab().play("8C").follow("Settings")
    with tab.page.expect_download() as download:
        tab.press("export")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    tab.press("reset").assert_accessible()
    assert steps(tab.press("keep")) == {"matching/first-match": 3}
    assert steps(tab.press("reset").press("erase")) == {}

    for content, cause in [(b"{", "damaged"), (b" " * 2_000_001, "too large")]:
        tab.control("import").set_input_files({"name": "x", "mimeType": "", "buffer": content})
        expect(tab.page.get_by_role("alert")).to_contain_text(cause)
    tab.control("import").set_input_files(file)
    expect(tab.page.locator(".page")).to_contain_text("is imported")
    assert steps(tab.reload()) == {"matching/first-match": 3}


def test_a_newer_stored_value_is_left_alone(open_tab):
    newer = '{"format":"mitaine-progress","version":3}'
    tab = open_tab(stored=newer).play("8C")
    assert "newer Mitaine" in tab.text
    assert tab.stored() == newer

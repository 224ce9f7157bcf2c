"""Progress in a real browser's storage."""

import json

import pytest
from playwright.sync_api import expect

from mitaine_tutor.learner.stars import STARS
from mitaine_tutor.store import exports
from tests.browser.tab import Tab
from tests.released import released

FULL = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
BLOCKED = """for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, {
    get() { throw new DOMException('', 'SecurityError') } })"""
# As when a sleeping tab misses the news of another's write.
DEAF = "BroadcastChannel.prototype.postMessage = () => {}"


def steps(tab):
    return tab.saved[STARS]


def test_two_tabs_keep_each_others_progress(open_tab, site):
    first = open_tab(script=DEAF)
    second = Tab(first.page.context.new_page())
    second.page.goto(f"{site.url}#/learn/clearing")
    second.settled().play("8C")
    first.play("8C")
    assert steps(first) == {"matching/first-match": 3, "clearing/lone-card": 3}


@pytest.mark.parametrize("script", [FULL, BLOCKED], ids=["full", "blocked"])
def test_without_storage_the_site_works_and_says_so(open_tab, script):
    tab = open_tab(pace=None, script=script).play("8C")
    expect(tab.page.locator(".notices")).to_contain_text("cannot save")
    assert "1 of 4" in tab.door("Learn").reload().text
    expect(tab.page.locator(".notices")).to_contain_text("cannot save")


def test_export_reset_and_import(open_tab, tmp_path):
    tab = open_tab().play("8C").door("Me").follow("Settings")
    with tab.page.expect_download() as download:
        tab.press("export")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    tab.press("reset").assert_accessible()
    assert steps(tab.press("keep")) == {"matching/first-match": 3}
    assert steps(tab.press("reset").press("erase")) == {}

    (damaged := tmp_path / "damaged").write_text("{")
    with (large := tmp_path / "large").open("wb") as sparse:
        sparse.truncate(exports.LARGEST + 1)
    for refused, cause in [(damaged, "damaged"), (large, "too large")]:
        tab.control("import").set_input_files(refused)
        expect(tab.page.get_by_role("alert")).to_contain_text(cause)
    tab.control("import").set_input_files(file)
    expect(tab.page.locator(".page")).to_contain_text("is imported")
    assert steps(tab.reload()) == {"matching/first-match": 3}


def test_a_newer_stored_value_is_left_alone_and_new_work_is_saved_beside_it(open_tab):
    newer = {"progress": '{"format":"mitaine-progress","version":4}'}
    tab = open_tab(stored=newer).play("8C")
    assert "newer Mitaine" in tab.text
    assert tab.pieces["released"] == newer
    assert steps(tab) == {"matching/first-match": 3}


def test_what_a_release_left_in_local_storage_is_taken_over_once(open_tab):
    tablet = released("d5a5dff/tablet")
    tab = open_tab("course", stored=tablet)
    expect(tab.page.get_by_role("button", name="Noé", pressed=True)).to_be_visible()
    expect(tab.page.locator("html")).to_have_attribute("lang", "fr")
    assert steps(tab) == {"stealing/first-steal": 3}
    assert (
        steps(tab.click(tab.page.get_by_role("button", name="Léa")))
        == json.loads(tablet["progress"])["steps"]
    )
    assert "released" not in tab.pieces

    tab.go("settings").press("reset").press("erase").reload()
    expect(tab.page.get_by_role("button", name="Léa", pressed=True)).to_be_visible()
    assert steps(tab) == {} and "0 steps done" in tab.text
    # It stays, for any other site on this host.
    left = tab.page.evaluate("({ ...localStorage })")
    assert {name: left[f"mitaine.{name}"] for name in tablet} == tablet

"""The static site, under a sub-path. `make test-deploy` runs the other browser tests on it too."""

import shutil

import pytest
from playwright.sync_api import expect

from mitaine_tutor.app.routes import MENU
from mitaine_tutor.notebooks.bundled import bundled_lessons
from tests.browser.test_lessons import test_a_first_visit  # noqa: F401
from tools.static import build, served_files


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    course = tmp_path_factory.mktemp("course")
    for lesson in bundled_lessons().glob("[0-9]*.ipynb"):  # the others simulate for a while
        shutil.copy(lesson, course)
    assert build(folder / "club" / "mitaine", "--lessons", course) == ""
    return folder


@pytest.fixture
def site(built):
    with served_files(built, "club/mitaine/") as server:
        yield server


def test_a_tap_made_before_python_arrives_is_answered_even_after_a_cut(open_tab, site):
    site.held.add("engine.bin")
    tab = open_tab(pace=None, phone=True, locale="fr-CA")
    tab.card("8C").click()
    expect(tab.page.get_by_role("progressbar", name="La table se charge")).to_be_visible()
    site.cut, site.held = site.held, set()
    expect(tab.page.locator("#banner")).to_contain_text("ne s’est pas rendue")
    site.cut.clear()
    tab.page.get_by_role("button", name="Réessayer").click()
    expect(tab.status).to_contain_text("8♣", timeout=60_000)
    expect(tab.page.get_by_role("progressbar")).to_be_hidden()


def test_after_one_visit_every_page_works_offline(open_tab, site):
    tab = open_tab().play("8C")
    expect(tab.page.locator("#banner")).to_have_text("Ready to use offline.", timeout=60_000)
    site.down = True
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    expect(tab.reload().status).to_contain_text("8♣")
    for route in (*map(str, MENU), "learn/last-round", "learn/final-test"):
        assert "cannot be shown" not in tab.go(route).text and tab.text, route
    assert "cannot be shown" in tab.go("nowhere").text

"""A lesson runs alone, in JupyterLab and under plain Voilà."""

import re
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from mitaine_tutor.learner.stars import STARS
from mitaine_tutor.notebooks.bundled import bundled_lessons
from tests.browser.tab import READ_DATABASE, saved_in
from tests.install.checks import QUIET_LAB
from tools.serving import eventually, free_port, running, stock_voila

LESSON = "01-matching.ipynb"


def play_the_first_card(page):
    page.get_by_role("button", name="8 of clubs").first.click(timeout=90_000)
    expect(page.locator(".mitaine").first.get_by_role("status")).to_contain_text("8♣")
    assert stars_stored(page) == {"matching/first-match": 3}


@contextmanager
def in_the_lab(browser, tmp_path, *more):
    own = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    options = [
        *("--no-browser", "--port", str(free_port()), "--ip=127.0.0.1", "--expose-app-in-browser"),
        *QUIET_LAB,
    ]
    command = (sys.executable, "-m", "mitaine_tutor", "lab", tmp_path / "mine", *options, *more)
    with (
        running(*command, env={name: str(tmp_path / name) for name in own}) as lab,
        browser.new_context(viewport={"width": 1400, "height": 1000}) as context,
    ):
        page = context.new_page()
        page.set_default_timeout(90_000)
        yield lab, page


def stars_stored(page):
    return eventually(lambda: saved_in(*page.evaluate(READ_DATABASE))[STARS])


def test_a_learner_clicks_from_the_start_page_to_a_star_and_back(browser, tmp_path):
    with in_the_lab(browser, tmp_path, "--lang", "fr") as (lab, page):
        page.goto(lab.url)
        page.get_by_role("link", name="Le but du jeu").click()
        page.get_by_role("button", name="8 de trèfle").first.click()
        expect(page.get_by_role("img", name="meilleur résultat : 3 sur 3")).to_be_visible()
        assert stars_stored(page) == {"matching/first-match": 3}
        lesson = page.locator(".jp-NotebookPanel").last.inner_text()
        assert "La pile" in lesson and not re.search(r"The pile|English|hints=|Play\(", lesson)
        page.get_by_role("link", name="Toutes les leçons").first.click()
        expect(page.get_by_role("link", name="Le but du jeu")).to_contain_text("1 sur")
        eventually(lambda: len(lab.kernels()) == 1)


@pytest.mark.matrix
def test_a_card_is_played_in_the_lab(browser, tmp_path):
    with in_the_lab(browser, tmp_path) as (lab, page):
        page.goto(lab.url.replace("/lab?", f"/lab/tree/{LESSON}?"))
        page.get_by_text("| Idle").wait_for()
        page.evaluate("() => { jupyterapp.commands.execute('notebook:run-all-cells'); }")
        play_the_first_card(page)


def test_a_card_is_played_under_plain_voila(browser):
    with stock_voila(bundled_lessons() / LESSON) as voila, browser.new_context() as context:
        context.route("https://**", lambda route: route.abort())  # its stylesheets on a CDN
        page = context.new_page()
        page.goto(voila.url, timeout=90_000)
        play_the_first_card(page)


@pytest.mark.matrix
def test_an_exercise_wins_its_stars_in_the_learners_edition(browser, tmp_path):
    with in_the_lab(browser, tmp_path, "--lang", "fr") as (lab, page):
        page.goto(lab.url)
        page.get_by_role("link", name="La main cachée").click()
        step = page.locator(".cardless", has_text="plus petit nombre")
        for _ in range(4):
            step.get_by_role("slider", name="Preneuses").press("ArrowRight")
        step.get_by_role("button", name="Vérifier").click()
        assert stars_stored(page) == {"hidden-hand/even-odds": 3}

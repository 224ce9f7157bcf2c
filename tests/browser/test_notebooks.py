"""A lesson runs alone, in JupyterLab and under plain Voilà."""

import sys

from playwright.sync_api import expect

from mitaine_tutor.site.hosting import bundled_lessons
from tools.serving import free_port, running, stock_voila

LESSON = "01-matching.ipynb"


def play_the_first_card(page):
    page.get_by_role("button", name="8 of clubs").first.click(timeout=90_000)
    expect(page.locator(".mitaine").first.get_by_role("status")).to_contain_text("8♣")


def test_a_card_is_played_in_the_lab(browser, tmp_path):
    own = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    options = [
        *("--no-browser", "--port", str(free_port()), "--ip=127.0.0.1", "--expose-app-in-browser"),
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    command = (sys.executable, "-m", "mitaine_tutor", "lab", tmp_path / "mine", *options)
    with (
        running(*command, env={name: str(tmp_path / name) for name in own}) as lab,
        browser.new_context(viewport={"width": 1400, "height": 1000}) as context,
    ):
        page = context.new_page()
        page.set_default_timeout(90_000)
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

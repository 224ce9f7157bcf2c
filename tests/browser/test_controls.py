"""The card controls, in JupyterLab and under plain Voilà."""

import sys

from playwright.sync_api import expect

from tests.browser.gallery import CODE, DARK, LIGHT, Gallery
from tests.install.checks import QUIET_LAB
from tools.serving import free_port, running, stock_voila, write_index

# As on a page too busy to load a module in the two seconds that anywidget allows.
LATE = """const timeout = AbortSignal.timeout.bind(AbortSignal);
AbortSignal.timeout = (ms) => (ms === 2000 ? timeout(0) : timeout(ms));"""


def test_the_controls_in_the_lab(browser, tmp_path):
    write_index(tmp_path, CODE)
    own = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    options = ("--no-browser", f"--port={free_port()}", "--ip=127.0.0.1", "--allow-root")
    command = (sys.executable, "-m", "jupyterlab", tmp_path, "--expose-app-in-browser", *options)
    with (
        running(*command, *QUIET_LAB, env={name: str(tmp_path / name) for name in own}) as lab,
        browser.new_context(viewport={"width": 1400, "height": 1400}) as context,
    ):
        gallery = Gallery(page := context.new_page())
        page.goto(lab.url.replace("/lab?", "/lab/tree/index.ipynb?"), timeout=90_000)
        page.get_by_text("| Idle").wait_for(timeout=90_000)
        run = "([command, args]) => { jupyterapp.commands.execute(command, args); }"
        page.evaluate(run, ["notebook:run-all-cells", {}])
        gallery.use()
        page.evaluate(run, ["apputils:change-theme", {"theme": "JupyterLab Dark"}])
        expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
        gallery.assert_accessible(DARK)


def test_the_controls_under_plain_voila_even_when_they_load_late(browser, tmp_path):
    with (
        stock_voila(write_index(tmp_path, CODE)) as voila,
        browser.new_context(color_scheme="dark") as context,
    ):
        context.route("https://**", lambda route: route.abort())  # its stylesheets on a CDN
        context.add_init_script(LATE)
        gallery = Gallery(page := context.new_page())
        page.goto(voila.url, timeout=90_000)
        gallery.use()
        assert any("Failed to initialize" in error for error in gallery.errors)
        gallery.assert_accessible(LIGHT)  # as Voilà's page is, whatever the system prefers

"""The card controls and the whole site, in Jupyter Notebook 7."""

from playwright.sync_api import expect

from deploy.tests.learning import SLOW
from tests.browser.gallery import CODE, LIGHT, Gallery
from tests.install.environment import Environment
from tools.serving import free_port, write_index


def test_the_controls_work_and_the_site_leaves_the_address_alone(browser, source, tmp_path):
    environment = Environment(tmp_path)
    environment.uv("install", "notebook>=7", source)
    print("Notebook", environment.run("jupyter-notebook", "--version"))
    write_index(environment.home, f"{CODE}display(site())")
    options = ("--no-browser", f"--port={free_port()}", "--ip=127.0.0.1", "--allow-root")
    with (
        environment.running("jupyter-notebook", *options) as server,
        browser.new_context(viewport={"width": 1400, "height": 1400}) as context,
    ):
        gallery = Gallery(page := context.new_page())
        page.set_default_timeout(SLOW)
        page.goto(server.url.replace("/tree?", "/notebooks/index.ipynb?"))
        page.locator('.jp-Notebook-ExecutionIndicator[data-status="idle"]').wait_for()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator('.lm-Menu-item[data-command="runmenu:run-all"]').click()
        gallery.use(pages=1)
        gallery.assert_accessible(LIGHT)
        (door := page.get_by_role("link", name="Me", exact=True)).click()
        expect(door).to_have_attribute("aria-current", "page")
        assert "#" not in page.url and page.locator(".mitaine.whole").count() == 0

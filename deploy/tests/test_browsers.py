"""The main paths in Firefox and in WebKit, which is Safari's engine."""

import os
import subprocess
from contextlib import ExitStack

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from deploy.tests.programs import fetch_geckodriver, installed
from mitaine_tutor.learner.stars import STARS
from mitaine_tutor.puzzles.bank import listings
from tests.browser.tab import READ_DATABASE, saved_in
from tools.learner import Learner, named_in
from tools.serving import PATIENCE, eventually, served

# Selenium's WebKit driver trips one of Selenium's own warnings.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

PAGES = ("course", "practice", "play", "rules", "referee", "sandbox", "settings")
STEP = "learn/matching/two-turns"
# Until the next load, records script errors and all that the banner says. The record outlives it.
LISTEN = """
const note = (text) => { sessionStorage.noted = (sessionStorage.noted ?? "") + text; };
const banner = document.getElementById("banner");
new MutationObserver(() => note(banner.textContent)).observe(banner, { childList: true });
addEventListener("error", (event) => note(event.message));
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
"""


def firefox(folder, _stack):
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr", "firefox-esr")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(fetch_geckodriver(folder / "geckodriver"))
    return webdriver.Firefox(options, service)


def webkit(folder, stack):
    """It has no headless mode, so it gets a screen of its own."""
    driver = installed("WebKitWebDriver", "webkit2gtk-driver")
    command = (installed("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1400x1100x24")
    screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
    stack.callback(screen.terminate)
    env = os.environ | {"DISPLAY": f":{int(screen.stdout.readline())}", "HOME": str(folder)}
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(driver, env=env)
    )


class Window:
    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script

    def until(self, condition):
        """A page may be redrawn, or reloaded, under the question."""
        wait = WebDriverWait(self.driver, PATIENCE, 0.1, [WebDriverException])
        return wait.until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def settled(self):
        self.find("#widget:not([inert]) .mitaine:not([data-waiting]) .page")
        return self

    def open(self, url):
        self.driver.get(url)
        self.settled().run(LISTEN)

    def go(self, route):
        going = "addEventListener('hashchange', () => arguments[1]()); location.hash = arguments[0]"
        self.driver.execute_async_script(going, f"/{route}")
        return self.settled()

    def click(self, selector):
        self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector).click() or True)
        return self.settled()

    def shows(self, selector, text=""):
        read = "return document.querySelector(arguments[0])?.innerText"
        return self.until(lambda: text in (shown := self.run(read, selector) or "") and shown)

    @property
    def kernel_id(self):
        return named_in(self.driver.page_source, "kernelId")

    @property
    def noted(self):
        return self.run("return sessionStorage.noted ?? ''")


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request, tmp_path_factory):
    with ExitStack() as stack:
        driver = stack.enter_context(request.param(tmp_path_factory.mktemp("browser"), stack))
        print(driver.capabilities["browserName"], driver.capabilities["browserVersion"])
        driver.set_window_size(1280, 1000)
        yield driver


@pytest.fixture
def window(driver):
    yield Window(driver)
    driver.get("about:blank")


@pytest.fixture
def site():
    """Full with one learner. Its port is new, and so the browser's storage is empty."""
    with served("--max-learners", "1") as server:
        yield server


def test_a_learner_wins_a_step_and_uses_every_page(window, site):
    window.open(f"{site.url}?lang=en")
    card = window.find('.hand button[data-card="8C"]')
    assert card.size["height"] > card.size["width"] > 40
    window.click('.hand button[data-card="8C"]').shows("[role=status]", "8♣")
    window.shows(".page", "Well done!")
    saved = saved_in(*window.run(f"return ({READ_DATABASE})()"))
    assert saved[STARS] == {"matching/first-match": 3}

    puzzle = next(entry.id for entry in listings() if entry.kind == "best")
    for route in ("play", f"practice/puzzle/{puzzle}"):
        hand = window.go(route).shows(".hand")
        window.click(".hand button")
        window.until(
            lambda hand=hand: (
                window.run("return document.querySelector('.hand')?.innerText") != hand
                or window.driver.find_elements(By.CSS_SELECTOR, "[data-key=anyway]")
            )
        )

    for lang in ("en", "fr"):
        assert window.run("return document.documentElement.lang") == lang
        for route in PAGES:
            window.go(route).shows(".page")
            assert window.run("return document.documentElement.scrollWidth <= innerWidth")
        window.click("[data-key=language]")
    # WebKit's Back skips what no click opened.
    me = window.click('.doors a[href="#/me"]').shows(".page")
    assert window.click('.doors a[href="#/lobby"]').shows(".page") != me
    window.driver.back()
    window.shows(".page", me)
    assert window.settled().noted == "" and "Traceback" not in site.log


def test_a_reload_is_quiet_and_keeps_its_place_on_a_full_site(window, site):
    window.open(f"{site.url}?lang=en#/{STEP}")
    for _ in range(3):
        first = window.kernel_id
        window.driver.refresh()
        assert "Every table is taken" not in window.driver.title and window.kernel_id != first
        window.settled().run(LISTEN)
    assert window.noted == "" and window.driver.current_url.endswith(STEP)


def test_a_lost_kernel_is_replaced(window, site):
    window.open(f"{site.url}?lang=en#/{STEP}")
    before = window.shows(".felt")
    site.kernels(first := window.kernel_id)[0].kill()
    window.until(lambda: first not in window.driver.page_source)
    assert window.settled().shows(".felt") == before and "connection was lost" in window.noted


def test_a_visitor_waits_for_a_slot_and_gives_it_back_on_leaving(window, site):
    with Learner(site.url):
        window.driver.get(f"{site.url}?lang=fr#/{STEP}")
        window.shows("h1", "Toutes les tables sont prises")
    assert window.settled().driver.current_url.endswith(STEP)
    window.driver.get("about:blank")
    eventually(lambda: not site.health()["learners"], 10)

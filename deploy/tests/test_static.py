"""The served site's browser tests on the static one, then updates, failures and teachers."""

import gzip
import json
import re
import shutil
from importlib import import_module
from inspect import getsource, signature

import pytest
from playwright.sync_api import expect

from deploy.tests.test_browsers import PAGES, driver, window  # noqa: F401
from mitaine_tutor.learner.stars import STARS
from mitaine_tutor.static import runtime
from mitaine_tutor.static.library import write
from tests.browser.tab import Tab
from tests.browser.test_play import finish_the_deal, stored
from tests.install.environment import Environment
from tests.notebooks import IMPORTS, PNG, STEP, code, markdown, save
from tools.serving import served
from tools.static import build, served_files

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

SHARED = (
    *("endings", "every_page", "lessons", "play", "practice", "progress", "real_table"),
    *("referee_and_sandbox", "rulebook", "table"),
    *("class", "own_rulebook", "pass_and_play", "profiles", "work"),
)
globals().update(
    (f"test_{module}{name.removeprefix('test')}", test)
    for module in SHARED
    for name, test in vars(import_module(f"tests.browser.test_{module}")).items()
    if name.startswith("test_") and "open_tab" in signature(test).parameters
    if "served(" not in getsource(test)
)

PLOT = "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.title('Rising');"


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    notes = build(folder / "mitaine").splitlines()
    with_widgets = ("22-hidden-hand.ipynb", "exploring.ipynb", "your-own-tutor.ipynb")
    assert all(any(name in note for name in with_widgets) for note in notes), notes
    return folder


@pytest.fixture
def site(host, request):
    """The shared tests must pass on what the start downloads, as the rest may come late."""
    with served_files(host, "mitaine/") as server:
        if request.function.__module__ != __name__:
            server.held.add("spare.bin")
        yield server


@pytest.fixture(scope="module")
def teachers(tmp_path_factory):
    """A teacher's site, and what the build said of it."""
    folder, out = tmp_path_factory.mktemp("lessons"), tmp_path_factory.mktemp("teachers")
    files = {"art/dot.png": PNG, "pile.txt": b"8D", "marks.csv": b"private", "5-torn.ipynb": b"{"}
    write(files | {"words.py": b"TASK = 'Take it.'"}, folder)
    step = STEP.replace('"8D"', "open('pile.txt').read()").replace('"Take it."', "words.TASK")
    prose = markdown("# Drawn\n\nPlain.\n\nOdds of $\\frac{1}{4}$. ![A dot](art/dot.png)")
    save(folder / "1-drawn.ipynb", prose, code(f"{IMPORTS}\nimport words\n{PLOT}"), code(step))
    counted = STEP.replace('"8D"', "f'{numpy.int8(8)}D'")
    save(folder / "2-numpy.ipynb", code(f"{IMPORTS}\nimport numpy"), code(counted))
    save(folder / "3-live.ipynb", code("import ipywidgets\nipywidgets.Button(description='Go')"))
    save(folder / "4-read.ipynb", code('LANG = "en"\nn = %time 6 * 7\nprint(LANG * 2, n)'))
    chance = "import random\npile = random.choice('234567') + 'D'\nprint('Pile', pile)"
    chance += "\n1 / 0\npile = 'KS'"
    drawn = STEP.replace('"8D"', "pile").replace("2D", "JD")
    save(folder / "6-wrong...ipynb", code(IMPORTS), code(chance), code(drawn))
    write(runtime.pyodide(None), local := tmp_path_factory.mktemp("pyodide"))
    return out, build(out, "--lessons", folder, "--pyodide", local)


def kept(tab, news="offline"):
    tab.page.wait_for_selector(f"html[data-kept={news}]", timeout=60_000)
    return tab


def says(tab, text):
    expect(tab.page.locator("#banner")).to_contain_text(text, timeout=60_000)


def test_a_teachers_folder_is_shown_or_else_named(open_tab, teachers):
    out, notes = teachers
    assert [note.split(",")[0].split(". ")[0] for note in sorted(notes.splitlines())] == [
        "2-numpy.ipynb is shown read-only",
        "5-torn.ipynb is left out",
        "6-wrong...ipynb",
    ]
    assert "No module named 'numpy'" in notes and "ZeroDivisionError" in notes
    with served_files(out) as site:
        site.held.add("spare.bin")  # which has the sanitizer and the mathematics
        tab = open_tab("learn/drawn", url=site.url)
        expect(tab.page.locator("math mfrac")).to_be_visible()
        for name in ("A dot", "Rising"):
            image = tab.page.get_by_role("img", name=name)
            expect(image).not_to_have_js_property("naturalWidth", 0)
        assert "Well done" in tab.play("8C").text and "For the author" not in tab.text
        assert "Take it." in tab.go("learn/numpy").text and "cannot be played" in tab.text
        expect(tab.go("learn/live").page.get_by_role("button", name="Go")).to_be_visible()
        assert "ZeroDivisionError" in tab.go("learn/wrong..").text
        printed = re.search(r"Pile (.D)", tab.text)[1]
        expect(tab.page.locator(f'.pile [data-card="{printed}"]')).to_be_visible()
        assert "enen 42" in tab.go("learn/read").text and "frfr 42" in tab.press("language").text
    packs = b"".join(gzip.decompress(pack.read_bytes()) for pack in out.glob("assets/*.bin"))
    assert b"pile.txt" in packs and b"marks.csv" not in packs


def test_a_new_build_arrives_whole_and_waits_for_the_next_load(open_tab, host, teachers):
    with served_files(host / "mitaine") as site:
        tab = kept(open_tab("course", url=site.url))
        site.folder, site.cut = teachers[0], {"app.bin"}
        outcome = tab.page.evaluate(
            """async () => {
                const { installing } = await (await navigator.serviceWorker.ready).update();
                await new Promise((done) => { installing.onstatechange = done; });
                return installing.state;
            }"""
        )
        assert outcome == "redundant" and "Stealing" in tab.reload().text
        site.cut.clear()
        come_back = """() => document.dispatchEvent(new Event("visibilitychange"))
            && document.documentElement.dataset.kept === "updated"
        """
        tab.page.wait_for_function(come_back, polling=1000, timeout=60_000)
        assert "8♣" in tab.click(tab.page.locator("a.lesson").first).play("8C").status.inner_text()
        site.down = True
        tab.page.go_back()
        assert "Drawn" in tab.settled().reload().text and "Stealing" not in tab.text
        assert tab.saved[STARS]


def test_two_sites_on_a_host_keep_their_own_files(open_tab, host, teachers, tmp_path):
    shutil.copytree(host / "mitaine", tmp_path / "club")
    shutil.copytree(teachers[0], tmp_path / "club" / "juniors")
    shutil.copytree(teachers[0], tmp_path / "club-2")
    sites = {"club/juniors/": "Drawn", "club-2/": "Drawn", "club/": "Stealing"}
    with served_files(tmp_path) as site:
        tab = open_tab(url=f"{site.url}club-2/")
        for down in (False, True):
            site.down = down
            for path, lesson in sites.items():
                tab.page.goto(f"{site.url}{path}?lang=en#/course")
                assert lesson in kept(tab.settled()).text


def test_it_can_be_installed_and_asks_no_other_host(browser, site):
    with browser.new_context() as context:
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        tab = Tab(context.new_page())
        tab.page.goto(site.url)
        found = context.new_cdp_session(kept(tab).page).send("Page.getAppManifest")
        assert not found["errors"] and found["manifest"]["id"] == site.url
        for icon in json.loads(found["data"])["icons"]:
            assert context.request.get(site.url + icon["src"]).ok
    assert asked and all(url.removeprefix("blob:").startswith(site.url[:-8]) for url in asked)


def test_the_expert_plays_a_deal(open_tab):
    tab = open_tab("play/new")
    tab.click(tab.page.get_by_role("radio", name="Expert")).press("start")
    assert stored(tab).level == "expert"
    finish_the_deal(tab)


def test_a_worker_that_dies_loses_nothing(open_tab):
    tab = open_tab().play("8C")
    tab.page.workers[0].evaluate("() => setTimeout(() => { throw new Error('dead'); })")
    says(tab, "The table stopped")
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name="Try again").click()
    expect(tab.settled().status).to_contain_text("8♣")


def test_a_worker_that_hangs_leaves_the_page_alive_and_is_stopped(open_tab):
    tab = kept(open_tab())
    tab.page.clock.install()
    tab.page.workers[0].evaluate("() => { self.onmessage = () => { for (;;); }; }")
    tab.card("8C").click()
    tab.page.clock.fast_forward(9000)
    says(tab, "Still working")
    tab.page.clock.fast_forward(61_000)
    says(tab, "it was stopped")
    with tab.page.expect_event("load"):
        tab.page.get_by_role("button", name="Go to the lessons").click()
    assert "Stealing" in tab.settled().text


def test_without_webassembly_the_page_says_so(browser, site):
    with browser.new_context() as context:
        context.add_init_script("delete window.WebAssembly")
        tab = Tab(context.new_page())
        tab.page.goto(site.url)
        says(tab, "needs WebAssembly")
        expect(tab.page.get_by_role("button", name="Try again")).to_be_focused()


def test_an_export_from_either_host_imports_in_the_other(open_tab, site, tmp_path):
    with served() as server:
        tabs = [open_tab(url=site.url), open_tab("learn/clearing", url=server.url)]
        for number, tab in enumerate(tabs):
            with tab.play("8C").go("settings").page.expect_download() as download:
                tab.press("export")
            download.value.save_as(tmp_path / str(number))
        steps = [tab.saved[STARS] for tab in tabs]
        for number, tab in enumerate(reversed(tabs)):
            tab.control("import").set_input_files(tmp_path / str(number))
            expect(tab.press("mine").page.locator(".page")).to_contain_text("is imported")
            assert tab.saved[STARS].items() >= steps[number].items()


def test_other_browsers_play_and_go_offline(window, site):  # noqa: F811
    window.driver.get(f"{site.url}?lang=en")
    window.click('.hand button[data-card="8C"]').shows("[role=status]", "8♣")
    window.find("html[data-kept=offline]")
    site.down = True
    window.driver.get("about:blank")  # Firefox's driver reloads past a service worker
    window.driver.get(f"{site.url}?lang=en#/learn/clearing")
    window.click('.hand button[data-card="8C"]').shows("[role=status]", "8♣")
    for route in PAGES:
        assert "cannot be shown" not in window.go(route).shows(".page")


def test_a_wheel_builds_a_site_outside_the_checkout(open_tab, source, tmp_path):
    env = Environment(tmp_path)
    env.uv("install", f"{source}[static]")
    env.variables["XDG_CACHE_HOME"] = str(env.home / "cache")
    assert "The site is in" in env.run("mitaine", "build", "site")
    assert list((env.home / "cache").glob("mitaine/pyodide-*.tgz"))
    with served_files(env.home / "site") as site:
        tab = open_tab(url=site.url)
        expect(tab.play("8C").status).to_contain_text("8♣")
        assert "cannot be shown" not in tab.go("learn/exploring").text


def test_each_learners_own_formula_is_drawn_from_the_start(open_tab, tmp_path):
    task = r'f"What is $\\frac{{1}}{{{rng.randint(2, 10**6)}}}$?"'
    varied = f'Varied("own", lambda rng: Ask("own", task={task}, answer=1))'
    (lessons := tmp_path / "lessons").mkdir()
    save(lessons / "1-own.ipynb", code("from mitaine_widgets import Ask, Varied"), code(varied))
    assert build(tmp_path / "site", "--lessons", lessons) == ""
    with served_files(tmp_path / "site") as site:
        site.held.add("spare.bin")
        tabs = [open_tab(url=site.url, pace=None) for _ in range(2)]
        assert len({tab.page.locator("math mfrac").text_content() for tab in tabs}) == 2

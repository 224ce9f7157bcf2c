"""The static site, under a sub-path. `make test-deploy` runs the other browser tests on it too."""

import gzip
import shutil

import pytest
from playwright.sync_api import expect

from mitaine_tutor.app.routes import MENU
from mitaine_tutor.learner.stars import STARS
from mitaine_tutor.notebooks.bundled import bundled_lessons
from tests.browser.test_lessons import test_a_first_visit  # noqa: F401
from tests.notebooks import code, markdown, save
from tools.static import build, served_files

WIDGETS = [
    code(
        "import ipywidgets as w\nfrom IPython.display import Markdown, display\n"
        "from mitaine_tutor import Position\nfrom mitaine_widgets import CardTable"
    ),
    code("marks = w.HTML('SECRET')\nmarks", "remove-cell"),
    code(
        "@w.interact(cards=(1, 12), suit=['clubs', 'hearts'])\n"
        "def count(cards=6, suit='clubs'):  # SECRET\n"
        "    print(cards, suit)\n"
        "    display(Markdown(f'**Twice** is {2 * cards}'))"
    ),
    code(
        "table = CardTable(Position.setup(['8C 2D', '3H 4H'], '8D'))\n"
        "more = w.Button(description='More')\n"
        "tally, copy = w.IntText(), w.IntText(description='Copy')\n"
        "w.Tab([w.VBox([table, more, tally, copy]), w.HBox([w.Label('Behind')])])"
    ),
    code(
        "def add(_): tally.value += 1\nmore.on_click(add)\nunused = 'SECRET'\n"
        "w.jslink((tally, 'value'), (copy, 'value'));"
    ),
    code(
        "import matplotlib.pyplot as plt\n"
        "@w.interact(top=(1, 5))\ndef plot(top=2): plt.plot([0, top]); plt.show()",
        alt="A rising line",
    ),
]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    course = tmp_path_factory.mktemp("course")
    for lesson in bundled_lessons().glob("[0-9]*.ipynb"):  # the others simulate for a while
        shutil.copy(lesson, course)
    save(course / "widgets.ipynb", markdown("# Widgets"), *WIDGETS)
    (note,) = build(folder / "club" / "mitaine", "--lessons", course).splitlines()
    assert "widgets.ipynb, cell 7: a browser cannot run" in note and "matplotlib" in note
    return folder


@pytest.fixture
def site(built):
    with served_files(built, "club/mitaine/") as server:
        yield server


def test_a_tap_made_before_python_arrives_is_answered_even_after_a_cut(open_tab, site):
    site.held.add("ahead-fr.bin")
    tab = open_tab(pace=None, phone=True, locale="fr-CA", started=False)
    tab.card("8C").click()
    expect(tab.page.get_by_role("progressbar", name="La table se charge")).to_be_visible()
    site.cut, site.held = {"engine.bin", "ahead-fr.bin"}, set()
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
    tab.go("learn/chances/cards-seen").page.get_by_role("textbox").fill("1/2")
    tab.page.get_by_role("button", name="Check").click()
    expect(tab.status).to_contain_text("1/2 is too high")
    assert "cannot be shown" in tab.go("nowhere").text


def test_widgets_load_only_where_they_are_shown_and_work_offline(open_tab, site, built):
    site.held.add("service-worker.js")
    tab = open_tab(started=False)
    page, asked = tab.page, []
    page.on("request", lambda request: asked.append(request.url))
    tab.settled().play("8C").go("course").go("learn/chances")
    assert not [url for url in asked if "manager" in url or "widgets." in url]
    site.held.clear()
    page.wait_for_selector("html[data-snapshot=kept]", timeout=90_000)
    site.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    tab.reload().go("learn/widgets")
    page.get_by_role("slider", name="cards").press("ArrowRight")
    page.get_by_role("combobox").select_option("hearts")
    expect(page.get_by_text("7 hearts")).to_be_visible()
    expect(page.get_by_text("Twice is 14")).to_be_visible()
    page.get_by_role("button", name="More").click()
    expect(page.get_by_label("Copy")).to_have_value("1")
    expect(page.get_by_text("Behind")).to_be_hidden()
    tab.card("8C").click()
    expect(page.locator(".embedded").get_by_role("status")).to_contain_text("8♣")
    expect(page.get_by_role("img", name="A rising line")).to_be_visible()

    tab.go("learn/hidden-hand")
    expect(page.get_by_role("button", name="jack of spades")).to_be_in_viewport()
    slider = tab.go("learn/hidden-hand/even-odds").page.get_by_role("slider", name="Outs")
    for _ in range(4):
        slider.press("ArrowRight")
    page.get_by_role("button", name="Check").click()
    expect(tab.status).to_contain_text("Well done!")
    for archive in (built / "club" / "mitaine" / "assets").glob("*-app.bin"):
        assert b"def count" in (content := gzip.decompress(archive.read_bytes()))
        assert b"SECRET" not in content


def test_stars_won_before_python_has_started_survive_a_reload_and_a_closed_tab(open_tab, site):
    site.held.add("engine.bin")
    tab = open_tab(pace=None, phone=True, started=False)
    tab.card("8C").click()
    expect(tab.status).to_contain_text("8♣")
    tab.page.get_by_role("link", name="Next").click()
    second = tab.page.url
    tab.page.reload()
    expect(tab.page.locator(".hand button").first).to_be_enabled()
    assert tab.page.url == second and not tab.page.locator("[data-waiting]").count()
    tab.page.goto("about:blank")
    site.held.clear()
    tab.page.goto(site.url)
    assert list(tab.settled().saved[STARS].values()) == [3] and tab.page.url == second


def test_a_later_start_shows_the_last_page_at_once_and_uses_a_sound_snapshot(open_tab, site):
    def dealt(how):
        tab.page.goto("about:blank")
        tab.page.goto(f"{site.url}#/practice/worksheet")
        tab.page.wait_for_selector(f"html[data-snapshot={how}]", timeout=60_000)
        return tab.settled().page.url

    tab = open_tab("rules")
    tab.page.wait_for_selector("html[data-snapshot=kept]", timeout=60_000)
    tab.page.goto("about:blank")
    tab.page.goto(site.url, wait_until="commit")
    assert "Rulebook" in tab.page.wait_for_selector("[data-due] h1").inner_text()
    assert tab.settled().page.url.endswith("#/rules")
    assert dealt("used") != dealt("used")

    tab.page.evaluate(
        """async () => {
            const name = (await caches.keys()).find((name) => name.includes("snapshot"));
            const cache = await caches.open(name);
            const [key] = await cache.keys();
            const kept = await cache.match(key);
            const bytes = new Uint8Array(await kept.arrayBuffer()).fill(7, 5e6, 6e6);
            await cache.put(key, new Response(bytes, { headers: kept.headers }));
        }"""
    )
    assert dealt("kept")


@pytest.mark.matrix
def test_a_link_to_a_new_lesson_fetches_the_new_build_first(open_tab, site, built, tmp_path):
    tab = open_tab("course")
    tab.page.wait_for_selector("html[data-kept=offline]", timeout=60_000)
    (course := tmp_path / "course").mkdir()
    shutil.copy(next(bundled_lessons().glob("*-clearing.ipynb")), course / "01-brand-new.ipynb")
    build(tmp_path / "club" / "mitaine", "--lessons", course)
    site.folder = tmp_path
    tab.page.goto("about:blank")
    tab.page.goto(f"{site.url}#/learn/brand-new")
    expect(tab.page.locator(".hand button").first).to_be_visible(timeout=60_000)
    assert "#/learn/brand-new/" in tab.settled().page.url


@pytest.mark.matrix
def test_two_sites_on_one_host_keep_their_work_apart(open_tab, site, built):
    shutil.copytree(built / "club" / "mitaine", built / "club" / "juniors", dirs_exist_ok=True)
    tab = open_tab("learn/matching").play("8C")
    tab.page.goto(site.url.replace("mitaine", "juniors") + "#/course")
    assert not tab.settled().saved[STARS] and " 0 of " in tab.text.replace("\n", " ")
    tab.go("learn/matching").play("8C").go("settings").press("reset").press("erase")
    tab.page.goto(f"{site.url}#/course")
    assert len(tab.settled().saved[STARS]) == 1


def test_a_site_that_is_badly_hosted_says_why(browser, site, built, tmp_path):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((built / "club" / "mitaine" / "index.html").as_uri())
        expect(page.get_by_role("alert")).to_contain_text("cannot be opened as a file")

        page.route("**/*.js", lambda route: route.fulfill(content_type="text/plain", body=""))
        page.goto(site.url)
        expect(page.get_by_role("alert")).to_contain_text("with the wrong type")
        page.unroute("**/*.js")

        site.folder = shutil.copytree(built, tmp_path / "uploaded")
        for path in site.folder.rglob("*.*"):
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        page.reload()
        expect(page.locator("#banner")).to_contain_text("line ends")

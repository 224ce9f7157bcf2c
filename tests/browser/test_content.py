"""A teacher's notebooks on a real server: IPython's outputs, images, and live widgets."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.notebooks import IMPORTS, PNG, STEP, code, markdown, save
from tests.site.visiting import request
from tools.learner import Learner
from tools.serving import served

DOCS = Path(__file__).parents[2] / "docs"
KERNEL = [
    "%%capture\nprint('unheard')",
    "n = %time 6 * 7\n!echo shell {n}",
    "import multiprocessing\ndef square(n): return n * n\n"
    "with multiprocessing.get_context('fork').Pool(1) as pool: print(pool.map(square, [2, 3]))",
    "from IPython.display import HTML, Javascript, clear_output\nprint('wiped'); clear_output()\n"
    "display(HTML('<table><tr><td>cell</td></tr></table>'), Javascript('steal()'))",
    "import wave\nwith wave.open('bell.wav', 'wb') as sound:\n"
    "    sound.setparams((1, 1, 8000, 0, 'NONE', '')); sound.writeframes(bytes(8000))\n"
    "from IPython.display import Audio\nAudio('bell.wav')",
]
WIDGETS = """import ipywidgets
from mitaine_widgets import CardHand
hand, said, name = CardHand("8C 2D"), ipywidgets.Output(), ipywidgets.Text("nobody")
name.observe(lambda _: print(name.value, name._view_count, name._dom_classes), "value")
hand.observe(said.capture()(lambda change: 1 / 0), "value")
score = display("No card yet", display_id=True)
hand.observe(lambda change: score.update(f"Chosen: {change.new}"), "value")
ipywidgets.VBox([hand, said, name])"""


def examples(page):
    fenced = re.findall(r"```(\w+)\n(.*?)\n```", (DOCS / page).read_text(encoding="utf-8"), re.S)
    make = {"markdown": markdown, "python": code}
    return [make[kind](text) for kind, text in fenced[:-1]], fenced[-1][1]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    save(folder / "1-mixed.ipynb", code(IMPORTS), code(WIDGETS), code(STEP))
    save(folder / "2-kernel.ipynb", *map(code, KERNEL))
    return folder


@pytest.fixture(scope="module")
def server(folder):
    with served(folder, "--warm", "1", "--base-url", "/club/") as server:
        yield server


def test_the_guides_examples_open_from_the_map_and_are_live(folder, server, open_tab):
    (folder / "pile.png").write_bytes(PNG)
    save(folder / "32-odds.ipynb", *examples("content.md")[0])
    tab = open_tab("course", server.url, phone=True)
    page, refused = tab.page, []
    page.on("response", lambda reply: reply.status < 400 or refused.append(reply.url))
    page.on("console", lambda said: "Security Policy" in said.text and refused.append(said.text))
    page.get_by_role("link", name="Odds").click()
    expect(page.get_by_text("40% with 6")).to_be_visible(timeout=90_000)
    expect(page.get_by_text("With six cards: 40%")).to_be_visible()
    expect(page.locator("math mfrac").first).to_be_visible()
    for name in ("A pile with an 8 on top", "The chance of a match, by size of hand"):
        expect(page.get_by_role("img", name=name)).not_to_have_js_property("naturalWidth", 0)
    page.get_by_role("slider").press("ArrowRight")
    expect(page.get_by_text("45% with 7")).to_be_visible()
    expect(page.get_by_text("40% with 6")).to_have_count(0)
    assert "For the author" not in tab.text and refused == []

    tab.go("learn/mixed")
    page.locator(".embedded").get_by_role("button", name="2 of diamonds").click()
    expect(page.get_by_text("ZeroDivisionError: division by zero")).to_be_visible()
    expect(page.get_by_text("Chosen: 2D")).to_be_attached()
    assert "Traceback" not in page.content() and "Traceback" in server.log

    config = json.loads(page.locator("#jupyter-config-data").text_content())
    request(server, f"/club/api/kernels/{config['kernelId']}", "DELETE")
    expect(page.get_by_text("This page was stopped")).to_be_visible()


@pytest.mark.parametrize(("lang", "guide"), [("en", "content.md"), ("fr", "content.fr.md")])
def test_each_guide_reports_only_its_missing_image(folder, server, lang, guide):
    cells, report = examples(guide)
    (folder / "pile.png").unlink(missing_ok=True)
    save(folder / "32-odds.ipynb", *cells)
    with Learner(server.url) as learner:
        learner.until_done(learner.tell("request_state"))
        hello = {"saving": True, "languages": [lang], "memo": ""}
        learner.gesture(type="hello", route="learn/odds", **hello)
        assert [block["text"] for block in learner.blocks("text")] == [report]


def test_cells_run_as_in_jupyter(server, open_tab):
    tab = open_tab("learn/kernel", server.url, phone=True)
    assert "shell 42" in tab.text and "[4, 9]" in tab.text and "1 thing is not shown" in tab.text
    assert "unheard" not in tab.text and "wiped" not in tab.text
    expect(tab.page.get_by_role("cell", name="cell")).to_be_visible()
    expect(tab.page.locator("audio")).to_have_js_property("duration", 1)
    tab.assert_accessible()
    link = tab.go("learn/mixed").page.get_by_role("link", name="Open with its live controls")
    expect(link).to_have_attribute("href", re.compile(r"^\?widgets=1#/learn/mixed"))


@pytest.mark.parametrize("widgets", [False, True])
def test_only_a_page_with_widgets_sets_traits_and_only_public_ones(server, widgets):
    with Learner(server.url, "?widgets" * widgets) as learner:
        learner.arrive("learn/mixed")
        learner.post("comm_info_request", {})
        while (reply := learner.receive())["msg_type"] != "comm_info_reply":
            pass
        state = {"value": "Ana", "_view_count": 7, "_dom_classes": ["mine"]}
        learner.post("execute_request", {"code": "print('ran')", "silent": False})
        for comm in reply["content"]["comms"]:
            learner.post("comm_close", {"comm_id": comm, "data": {}})
            learner.post(
                "comm_msg", {"comm_id": comm, "data": {"method": "update", "state": state}}
            )
        heard = learner.until_done(learner.tell("request_state"))
        said = "".join(each["content"]["text"] for each in heard if each["msg_type"] == "stream")
        assert said == "Ana None ()\n" * widgets
        assert any("Ana" in json.dumps(each) for each in heard) == widgets


def test_only_voilas_browser_code_is_served(server):
    assert request(server, "/club/voila/static/voila.js").status == 200
    for path in ("static/..%2fpage.html", "labextensions/anywidget/package.json", "static/"):
        assert request(server, f"/club/voila/{path}").status == 404
    for query in ("", "?widgets"):
        policy = request(server, f"/club/{query}").headers["Content-Security-Policy"]
        assert "eval" not in policy and ("font-src" in policy) == bool(query)

"""What must work in any installation."""

import json
import re
import uuid
from urllib.parse import urljoin, urlsplit
from urllib.request import Request

from websockets.sync.client import connect

from mitaine_tutor.app.routes import MENU
from mitaine_tutor.course import Course
from mitaine_tutor.explanation import LANGUAGES, Words
from tools.learner import Learner, fetch_page
from tools.serving import PATIENCE, direct, free_port

FIRST_LESSON = "01-matching.ipynb"
QUIET_LAB = (
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
)


def routes_of(source):
    lessons = [f"learn/{lesson.id}" for lesson in Course(source / "lessons").lessons()]
    assert len(lessons) > 10
    pages = [
        *map(str, MENU),
        *("learn", "start", "start/game", "course/end/matching", "course/checkpoint/rules"),
        *("practice/themes", "practice/strength", "practice/worksheet"),
        *("games", "work", "table", "learners"),
    ]
    # The last three read the puzzle bank, the expert's weights and the rulebook's text.
    return [*pages, *lessons, "practice/daily", "play/new", "rules/reference"]


def assert_serves_every_page(url, source):
    scripts = re.findall(r'"([^"]+/static/\w+\.js)"', fetch_page(url))
    assert scripts
    for script in scripts:
        assert "export" in (text := fetch_page(urljoin(url, script))) or "import" in text
    with Learner(url) as learner:
        learner.arrive()
        learner.act("play", "8C")
        assert "8♣" in json.dumps(learner.blocks("status"), ensure_ascii=False)
        for lang in LANGUAGES:
            for route in routes_of(source):
                learner.go(route)
                shown = learner.shown
                assert (shown["lang"], shown["problem"]) == (lang, None)
                assert shown["title"] != Words(lang)("site.trouble"), (route, shown["blocks"])
                assert shown["route"].startswith(route.partition("/")[0])
            learner.act("language")


def assert_site_works(environment, source):
    with environment.running("mitaine", "serve", "--port=0", "--no-browser", "--warm=1") as server:
        assert_serves_every_page(server.url, source)
        assert "Traceback" not in server.log


def lab_of(environment):
    options = ("--no-browser", f"--port={free_port()}", "--ip=127.0.0.1", *QUIET_LAB)
    return environment.running("mitaine", "lab", *options)


def assert_lab_works(environment, source):
    """It copies the lessons, offers the widgets' front end, and runs a lesson's cells."""
    with lab_of(environment) as lab:
        address = urlsplit(lab.url)

        def ask(path, body=None):
            request = Request(f"http://{address.netloc}/{path}?{address.query}", body)
            with direct.open(request, timeout=PATIENCE) as reply:
                return reply.read().decode()

        page = ask("lab")
        assert '"name": "anywidget"' in page
        assert '"name": "@jupyter-widgets/jupyterlab-manager"' in page
        copied = {file["name"] for file in json.loads(ask("api/contents"))["content"]}
        assert copied >= {path.name for path in source.glob("lessons/*.ipynb")}

        cells = json.loads(ask(f"api/contents/{FIRST_LESSON}"))["content"]["cells"]
        setup, saved = [cell for cell in cells if cell["cell_type"] == "code"][:2]
        code = f"{setup['source']}\n{saved['source']}"
        kernel = json.loads(ask("api/kernels", b"{}"))["id"]
        result = _result(
            f"ws://{address.netloc}/api/kernels/{kernel}/channels?{address.query}", code
        )
        assert "application/vnd.jupyter.widget-view+json" in result
        assert result["text/plain"] == "".join(saved["outputs"][0]["data"]["text/plain"])


def _result(channels, code):
    header = {"msg_id": uuid.uuid4().hex, "msg_type": "execute_request", "version": "5.3"}
    request = {"header": header, "parent_header": {}, "metadata": {}, "channel": "shell"}
    with connect(channels, proxy=None, open_timeout=PATIENCE, max_size=None) as socket:
        socket.send(json.dumps({**request, "content": {"code": code, "silent": False}}))
        while True:
            message = json.loads(socket.recv(PATIENCE))
            assert message["msg_type"] != "error", "\n".join(message["content"]["traceback"])
            if message["msg_type"] == "execute_result":
                return message["content"]["data"]

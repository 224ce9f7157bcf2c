"""What a visitor cannot do, tried against our own server."""

import json
import time
import uuid

import pytest
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from mitaine_tutor.site.gate import BURST_SECONDS, LONGEST_MESSAGE, MESSAGES_A_SECOND
from tests.site.visiting import request
from tools.learner import Learner, fetch_page, named_in
from tools.serving import eventually, served

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server():
    with served("--warm", "1", "--max-learners", "50") as server:
        yield server


@pytest.fixture(scope="module")
def bystander(server):
    with Learner(server.url) as learner:
        learner.arrive()
        yield learner


@pytest.fixture
def learner(server, bystander):
    """Whatever this one does, the bystander carries on."""
    with Learner(server.url) as learner:
        learner.arrive()
        yield learner
    request(server, f"/api/kernels/{learner.kernel_id}", "DELETE")
    bystander.go("course")
    assert (bystander.shown["route"], bystander.strays) == ("course", 0)


def channels(server, kernel_id, **options):
    url = f"ws{server.url[4:]}api/kernels/{kernel_id}/channels?session_id={uuid.uuid4()}"
    return connect(url, proxy=None, **options)


def ask(learner, kind):
    learner.post(kind, {})
    while (message := learner.receive())["msg_type"] != kind.replace("request", "reply"):
        pass
    return message["content"]


def test_it_listens_on_loopback_alone(server):
    sockets = [socket for process in server.family() for socket in process.net_connections()]
    assert {socket.laddr.ip for socket in sockets if socket.status == "LISTEN"} == {"127.0.0.1"}


def test_no_code_runs_and_no_source_is_told(learner, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w').close()"
    refused = {
        learner.post(kind, {"code": code, "silent": False, "cursor_pos": 0}, channel)
        for kind in ("execute", "inspect", "complete", "history", "debug", "shutdown")
        for kind in [f"{kind}_request"]
        for channel in ("shell", "control")
    }
    answers = learner.until_done(learner.tell("request_state"))
    assert not refused & {answer["parent_header"].get("msg_id") for answer in answers}
    assert not (tmp_path / "ran").exists()


def test_no_widget_can_be_created_closed_or_changed(learner):
    before = ask(learner, "comm_info_request")["comms"]
    assert learner.comm in before
    state = {"_model_module": "@jupyter-widgets/controls", "_model_name": "ButtonModel"}
    opening = {"comm_id": "mine", "target_name": "jupyter.widget", "data": {"state": state}}
    learner.post("comm_open", opening)
    learner.post("comm_close", {"comm_id": learner.comm, "data": {}})
    for comm in before:
        change = {"method": "update", "state": {"_esm": "changed", "width": "changed"}}
        learner.post("comm_msg", {"comm_id": comm, "data": change})
        asked = learner.post("comm_msg", {"comm_id": comm, "data": {"method": "request_state"}})
        answers = learner.until_done(asked)
        (state,) = [data["state"] for it in answers if (data := it["content"].get("data"))]
        assert "changed" not in state.values()
    assert ask(learner, "comm_info_request")["comms"] == before


@pytest.mark.parametrize(
    "path",
    [
        "/index.ipynb",
        "/01-matching.ipynb",
        "/files/index.ipynb",
        "/voila/files/index.ipynb",
        "/voila/render/01-matching.ipynb",
        "/voila/tree",
        "/voila/api/contents",
        "/api/contents",
        "/api/kernels",
        "/api/sessions",
        "/api/terminals",
        "/login",
        "/voila/templates/mitaine/index.html.j2",
        "/voila/templates/mitaine/static/../first.js",
        "/voila/templates/mitaine/static/%2e%2e%2fconf.json",
        "/voila/templates/mitaine/static/missing.js",
        "/voila/templates/lab/static/voila.js",
        "/%ff%00<script>",
    ],
)
def test_no_file_or_listing_is_served(server, path):
    reply = request(server, path)
    assert reply.status == 404
    assert "There is no page here" in reply.text and "<script" not in reply.text


def test_the_template_and_theme_cannot_be_changed(server):
    plain, asked = fetch_page(server.url), fetch_page(f"{server.url}?template=lab&theme=dark")
    for name in ("kernelId", "model_id"):
        asked = asked.replace(named_in(asked, name), named_in(plain, name))
    assert asked == plain and "import site" not in plain


def test_a_kernel_needs_its_id_and_our_origin(server, bystander):
    assert bystander.kernel_id not in request(server, "/health").text + fetch_page(server.url)
    assert request(server, "/api/kernels", "POST", "{}").status == 404
    assert request(server, f"/api/kernels/{uuid.uuid4()}", "DELETE").status == 404
    for kernel_id, origin, status in [
        (uuid.uuid4(), None, 404),
        (bystander.kernel_id, "https://elsewhere.example", 403),
    ]:
        with pytest.raises(InvalidStatus) as refusal, channels(server, kernel_id, origin=origin):
            pass
        assert refusal.value.response.status_code == status
    bystander.go("settings")
    assert bystander.shown["route"] == "settings"


def test_another_learners_widget_is_out_of_reach(learner, bystander):
    go = {"type": "go", "n": 99, "route": "rules", "memo": ""}
    message = {"comm_id": bystander.comm, "data": {"method": "custom", "content": go}}
    answers = learner.until_done(learner.post("comm_msg", message))
    assert {answer["msg_type"] for answer in answers} == {"status"}
    bystander.until_done(bystander.tell("request_state"))
    assert bystander.shown["route"] != "rules"


def test_malformed_and_oversized_messages_close_the_line(server, bystander):
    kernel_id = named_in(fetch_page(server.url), "kernelId")
    for message, code in [
        ("not json", 1008),
        ('{"header": 3}', 1008),
        ("[" * 100_000, 1008),
        ("[" + "0," * 500_000 + "0]", 1008),
        (b"\xff" * 64, 1008),
        (b"\x06" + bytes(80), 1008),
        ("x" * (LONGEST_MESSAGE + 1), 1009),
    ]:
        with channels(server, kernel_id) as line, pytest.raises(ConnectionClosed) as closed:
            line.send(message)
            while True:
                line.recv(30)
        assert closed.value.rcvd.code == code
    bystander.go("course")
    assert "Traceback" not in server.log


def test_the_binary_wire_format_passes_the_same_gate(server, tmp_path):
    kernel_id = named_in(fetch_page(server.url), "kernelId")
    code = {"code": f"open({str(tmp_path / 'ran')!r}, 'w').close()", "silent": False}
    with channels(server, kernel_id, subprotocols=["v1.kernel.websocket.jupyter.org"]) as line:
        for kind in ("execute_request", "comm_info_request"):
            parts = [{"msg_id": kind, "msg_type": kind}, {}, {}, code]
            line.send(serialize_msg_to_ws_v1([json.dumps(it).encode() for it in parts], "shell"))
        while (answer := deserialize_msg_from_ws_v1(line.recv(30)))[0] != "shell":
            pass
    assert json.loads(answer[1][0])["msg_type"] == "comm_info_reply"
    assert not (tmp_path / "ran").exists()


def test_strange_widget_messages_links_and_stored_values_leave_a_working_page(learner):
    for content in (None, 3, "\ud800", [], {"type": "act"}, {"type": "found", "put": [[]]}):
        learner.tell("custom", content=content)
    for route in ("x" * 1_000_000, "learn/../../pyproject.toml", "\ud800%ff", "__import__"):
        learner.go(route)
        assert "Traceback" not in str(learner.shown) and learner.blocks("link")
    for text in ("x" * 1_000_000, "[" * 100_000, '{"version": 999}'):
        for stored in ({"released": {"progress": text}}, {"/stars": {"piece": text}}):
            learner.arrive(stored=stored)
            assert learner.shown["notices"] and learner.blocks("table")
    assert learner.stored == {}


def test_a_flood_is_slowed_and_others_are_answered_meanwhile(learner, bystander):
    for _ in range((BURST_SECONDS + 60) * MESSAGES_A_SECOND):
        learner.post("execute_request", {})
    learner.tell("request_state")
    bystander.go("settings")
    with pytest.raises(TimeoutError):
        while json.loads(learner.socket.recv(1))["msg_type"] != "comm_msg":
            pass
    learner.socket.close_timeout = 0


def test_a_page_that_asks_and_never_reads_is_cut_off(server, bystander):
    page = fetch_page(server.url)
    question = {
        "header": {"msg_id": "again", "msg_type": "comm_msg"},
        "content": {"comm_id": named_in(page, "model_id"), "data": {"method": "request_state"}},
    }
    deaf = {"compression": None, "max_queue": 1, "max_size": None, "close_timeout": 0}
    with (
        channels(server, named_in(page, "kernelId"), **deaf) as line,
        pytest.raises(ConnectionClosed),
    ):
        for _ in range(1000):
            line.send(json.dumps(question))
        for _ in range(1000):
            time.sleep(0.03)
            line.ping()
    bystander.go("course")
    assert "Traceback" not in server.log


def test_a_second_line_to_a_kernel_replaces_the_first(server, learner):
    with channels(server, learner.kernel_id):
        assert eventually(lambda: learner.socket.close_code) == 4000


@pytest.mark.parametrize("path", ["/", "/nowhere", "/health", f"/api/kernels/{uuid.UUID(int=0)}"])
def test_every_answer_carries_the_security_headers(server, path):
    headers = request(server, path).headers
    policy = dict(part.split(" ", 1) for part in headers["Content-Security-Policy"].split("; "))
    assert (policy["default-src"], policy["frame-ancestors"]) == ("'none'", "'self'")
    assert "unsafe" not in policy["script-src"] and policy["connect-src"] == "'self'"
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert (headers["X-Frame-Options"], headers["Server"]) == ("SAMEORIGIN", None)

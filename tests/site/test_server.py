"""A real server's cap, its addresses, its failures and its end."""

import os
import shutil
import signal
import socket
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from mitaine_tutor.cli import main
from mitaine_tutor.site.internals import LARGEST_KERNEL
from mitaine_tutor.site.pool import GONE, OVERRAN
from mitaine_tutor.site.template import preferred
from tests.site.visiting import has_ended, request
from tools.learner import Learner, fetch_page, named_in
from tools.serving import eventually, served, write_index

pytestmark = pytest.mark.slow

NOISY_INDEX = """
import os, anywidget
assert not os.path.exists("broken"), "a secret cause"
class Noisy(anywidget.AnyWidget):
    _esm = "export default {}"
widget = Noisy()
hoard = []
widget.on_msg(lambda _, size, __: (hoard.append("x" * size), print("a secret print"), 1 / 0))
widget
"""
# Runs what it is sent, as the app runs a lesson's cell.
RUNNING_INDEX = """
import anywidget
class Running(anywidget.AnyWidget):
    _esm = "export default {}"
widget = Running()
widget.on_msg(lambda _, code, __: exec(code, globals()))
widget
"""


@pytest.fixture(scope="module")
def server():
    options = ("--max-learners", "2", "--absent-seconds", "4", "--base-url", "club/mitaine")
    with served(*options) as server:
        yield server


def test_only_a_get_of_the_page_takes_a_kernel(server):
    eventually(lambda: server.health()["warm"] == 2)
    kernels = server.kernels()
    for method, path, status in [
        ("HEAD", "/club/mitaine/", 200),
        ("POST", "/club/mitaine/", 405),
        ("OPTIONS", "/club/mitaine/", 405),
        ("GET", "/club/mitaine/wp-login.php", 404),
        ("GET", "/favicon.ico", 404),
        ("GET", "/robots.txt", 200),
        ("GET", "/club/mitaine/health", 200),
        ("HEAD", "/health", 200),
        ("GET", "/club/mitaine", 302),
    ]:
        assert request(server, path, method).status == status, path
    assert server.health()["learners"] == 0 and server.kernels() == kernels
    assert request(server, "/?lang=fr").headers["Location"] == "/club/mitaine/?lang=fr"
    assert request(server, "/robots.txt").text == "User-agent: *\nDisallow: /club/mitaine/\n"


def test_past_the_cap_visitors_wait_until_an_absent_page_is_reclaimed(server):
    with Learner(server.url) as learner:
        crawler = named_in(fetch_page(server.url), "kernelId")
        full = request(server, "/club/mitaine/", Accept_Language="de, fr-CA;q=0.8, en;q=0.5")
        assert (full.status, full.headers["Retry-After"]) == (503, "5")
        assert "Toutes les tables sont prises" in full.text
        assert len(server.kernels()) == 2
        eventually(lambda: not server.kernels(crawler))
        learner.arrive()
        assert learner.blocks("table")
    eventually(lambda: not server.kernels(learner.kernel_id))


def test_a_closing_page_gives_its_slot_back(server):
    with Learner(server.url) as learner:
        request(server, f"/club/mitaine/voila/api/shutdown/{learner.kernel_id}", "POST", "")
        assert server.health()["learners"] == 0
        eventually(lambda: not server.kernels(learner.kernel_id))


@pytest.mark.parametrize(
    ("asked", "accepted", "lang"),
    [
        ("fr", "en", "fr"),
        ("FR-ca", "", "fr"),
        ("xx", "en;q=0.2, fr;q=0.9", "fr"),
        ("", "fr;q=oops, en", "en"),
        ("", "*", "en"),
    ],
)
def test_a_notice_is_in_the_visitors_language(asked, accepted, lang):
    assert preferred(asked, accepted) == lang


def test_errors_go_to_the_log_and_never_to_the_visitor(tmp_path):
    write_index(tmp_path, NOISY_INDEX)
    with served(tmp_path, "--warm", "1") as server, Learner(server.url) as learner:
        answers = learner.until_done(learner.tell("custom", content=1))
        assert {answer["msg_type"] for answer in answers} == {"status"}
        eventually(lambda: "ZeroDivisionError" in server.log and "a secret print" in server.log)
        learner.tell("custom", content=LARGEST_KERNEL)
        assert eventually(lambda: learner.socket.close_code) == GONE

        (tmp_path / "broken").touch()
        fault = eventually(lambda: (reply := request(server, "/")).status == 500 and reply)
        assert "The table could not be set" in fault.text and "secret" not in fault.text
        assert "a secret cause" in server.log
        assert request(server, "/health").status == 503
        (tmp_path / "broken").unlink()
        assert request(server, "/").status == request(server, "/health").status == 200


def test_a_cell_may_use_multiprocessing_and_one_that_never_ends_is_stopped(tmp_path):
    write_index(tmp_path, RUNNING_INDEX)
    with served(tmp_path, "--warm", "1", "--busy-seconds", "10") as server:
        with Learner(server.url) as learner:
            code = "import multiprocessing\nwidget.send(multiprocessing.Pool(1).map(abs, [-7]))"
            answers = learner.until_done(learner.tell("custom", content=code))
            assert {"method": "custom", "content": [7]} in [
                answer["content"].get("data") for answer in answers
            ], server.log

            learner.tell("custom", content="while True: pass")
            learner.until_done(learner.post("kernel_info_request", {}, "control"))
            assert eventually(lambda: learner.socket.close_code) == OVERRAN
        eventually(lambda: not server.kernels(learner.kernel_id))
        assert "busy for too long" in server.log

        with Learner(server.url) as newcomer:
            newcomer.until_done(newcomer.tell("request_state"))
            health = request(server, "/health")
            assert health.status == 503 and '"stuck"' in health.text
            newcomer.until_done(newcomer.tell("custom", content="pass"))
            assert server.health()["status"] == "ok"


def test_it_outlasts_the_cleaning_of_its_temporary_folder():
    with tempfile.TemporaryDirectory() as folder, served(env={"TMPDIR": folder}) as server:
        eventually(lambda: server.health()["warm"] == 2)
        before = server.kernels()
        shutil.rmtree(folder)
        with Learner(server.url) as learner:
            learner.arrive()
            assert learner.blocks("table") and server.health()["status"] == "ok"
        eventually(lambda: all(map(has_ended, before)))
        assert {path.stat().st_mode & 0o777 for path in Path(folder).iterdir()} == {0o700}
        server.stop()
        assert "Traceback" not in server.log and not any(Path(folder).iterdir())


def test_an_index_that_shows_nothing_stops_the_server_with_the_cause(tmp_path):
    write_index(tmp_path, "import no_such_module")
    with pytest.raises(RuntimeError, match=r"(?s)no_such_module.*no widget"), served(tmp_path):
        pass


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = CliRunner().invoke(main, [], env={"MITAINE_PORT": str(port), "LC_ALL": "C"})
    assert result.exit_code == 1 and f"Port {port} is already in use" in result.output


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_kernel_outlives_the_server(stop):
    """The pool is still filling when the signal comes."""
    with served("--warm", "20", "--max-learners", "20") as server, Learner(server.url):
        eventually(lambda: len(server.kernels()) >= 2)
        family = server.family()
        os.kill(server.process.pid, stop)
        status = server.process.wait(60)
        eventually(lambda: all(map(has_ended, family)), 20)
        if stop != signal.SIGKILL:
            assert status == 0 and len(server.log.splitlines()) == 2

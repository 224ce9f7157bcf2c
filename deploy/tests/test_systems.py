"""The server as it runs on other systems, each one's limits being imposed on this machine."""

import json
import os
import signal
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from mitaine_tutor.site.platforms import LONGEST_TEMPORARY
from tests.site.visiting import has_ended
from tools.learner import Learner
from tools.serving import eventually, running

LONGEST_SOCKET_PATH = 103  # on macOS; Linux allows 107
SERVE = """
from mitaine_tutor.site import platforms
{}
from mitaine_tutor.cli import main
main()
"""
UNFORKED = "platforms.can_fork = lambda: False"
# As on Windows, but at a size that three learners pass.
LIMITED_SELECT = """
import select, selectors
def limited(reading, writing, failing, timeout=None, real=select.select):
    if max(len(reading), len(writing)) > platforms.MOST_SELECTED:
        raise ValueError("too many file descriptors in select()")
    return real(reading, writing, failing, timeout)
platforms.MOST_SELECTED = 10
select.select = limited
selectors.SelectSelector._select = staticmethod(limited)
selectors.DefaultSelector = selectors.SelectSelector
"""
# The patch, the length of the temporary folder's path, the transport, and whether kernels fork.
SYSTEMS = {
    "linux": ("", LONGEST_TEMPORARY, "ipc", True),
    "macos": (UNFORKED, 48, "ipc", False),
    "windows": (LIMITED_SELECT, LONGEST_TEMPORARY + 1, "tcp", False),
    "long-path": ("", 120, "tcp", False),
}


@pytest.mark.parametrize("system", SYSTEMS)
def test_learners_play_and_no_kernel_outlives_the_server(system):
    patch, length, transport, forked = SYSTEMS[system]
    code = SERVE.format(patch)
    command = (sys.executable, "-c", code, "serve", "--port=0", "--no-browser", "--max-learners=3")
    with ExitStack() as stack:
        folder = Path(f"{stack.enter_context(tempfile.TemporaryDirectory())}/".ljust(length, "x"))
        folder.mkdir()
        server = stack.enter_context(running(*command, env={"TMPDIR": str(folder)}))
        for learner in [stack.enter_context(Learner(server.url)) for _ in range(3)]:
            learner.arrive()
            learner.act("play", "8C")
            assert "8♣" in json.dumps(learner.blocks("status"), ensure_ascii=False)

        (kernel,) = server.kernels(learner.kernel_id)
        assert (kernel.ppid() != server.process.pid) == forked
        (file,) = folder.glob(f"*/kernel-{learner.kernel_id}.json")
        connection = json.loads(file.read_text())
        assert connection["transport"] == transport and connection["key"]
        assert file.parent.stat().st_mode & 0o077 == 0
        sockets = [path for path in folder.rglob("*") if path.is_socket()]
        assert bool(sockets) == (transport == "ipc")
        assert all(len(bytes(path)) <= LONGEST_SOCKET_PATH for path in sockets)
        # As docs/security.md says: ipykernel's own port, and over TCP the five channels.
        ports = [it.laddr.ip for it in kernel.net_connections() if it.status == "LISTEN"]
        assert ports == ["127.0.0.1"] * (6 if transport == "tcp" else 1)

        assert "Traceback" not in server.log
        family = server.family()
        os.kill(server.process.pid, signal.SIGKILL)
        eventually(lambda: all(map(has_ended, family)), 20)

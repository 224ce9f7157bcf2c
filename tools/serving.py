"""Real servers on free loopback ports, for the tests and the benchmarks."""

import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import nbformat
import psutil

PATIENCE = 60
T = TypeVar("T")
# Loopback is never behind a proxy, whatever the environment says.
direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def eventually(condition: Callable[[], T | None], seconds: float = PATIENCE) -> T:
    """The first true value that `condition` gives."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still false after {seconds} s: {condition}")
        time.sleep(0.05)
    return value


@dataclass
class Server:
    process: subprocess.Popen[bytes]
    log_file: Path
    url: str = ""  # ends with a slash

    @property
    def log(self) -> str:
        return self.log_file.read_text(encoding="utf-8", errors="replace")

    @property
    def port(self) -> int:
        return int(self.url.split(":")[2].partition("/")[0])

    def listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def health(self) -> Any:
        with direct.open(f"{self.url}health") as reply:
            return json.load(reply)

    def family(self) -> list[psutil.Process]:
        """The server's process and all that it has started."""
        with suppress(psutil.NoSuchProcess):
            server = psutil.Process(self.process.pid)
            return [server, *server.children(recursive=True)]
        return []

    def kernels(self, kernel_id: str = "") -> list[psutil.Process]:
        found = []
        for process in self.family():
            with suppress(psutil.Error):
                command = " ".join(process.cmdline())
                if "-m ipykernel_launcher" in command and kernel_id in command:
                    found.append(process)
        return found

    def stop(self) -> None:
        family = self.family() if self.process.poll() is None else []
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(30)
        for process in family:
            with suppress(psutil.Error):
                process.kill()
        self.process.wait()


@contextmanager
def running(*command: str | Path, env: Mapping[str, str] | None = None) -> Iterator[Server]:
    """Any server that prints its loopback address when it is ready."""
    with tempfile.TemporaryDirectory() as folder:
        log_file = Path(folder, "log")
        env = {"MITAINE_DATA": str(Path(folder, "data")), **(env or {})}  # never the user's own
        with log_file.open("wb") as log:
            process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env={**os.environ, **env},
            )
        server = Server(process, log_file)

        def announced() -> re.Match[str] | None:
            if process.poll() is not None:
                raise RuntimeError(f"The server stopped:\n{server.log}")
            return re.search(r"(http://127\.0\.0\.1:\d+/\S*)\s", server.log)

        try:
            server.url = eventually(announced)[1]
            eventually(server.listening)  # Jupyter prints its address a moment early.
            yield server
        finally:
            server.stop()


def served(
    *args: str | Path, env: Mapping[str, str] | None = None
) -> AbstractContextManager[Server]:
    """`mitaine serve`, with any further arguments. A later `--port` wins."""
    mitaine = (sys.executable, "-P", "-m", "mitaine_tutor")
    return running(*mitaine, "serve", "--port", "0", "--no-browser", *args, env=env)


def rooms_served(*args: str | Path) -> AbstractContextManager[Server]:
    """`mitaine rooms`, in the same way."""
    return running(sys.executable, "-P", "-m", "mitaine_tutor", "rooms", "--port", "0", *args)


def write_index(folder: Path, code: str) -> Path:
    """A notebook of one cell, for a server to show."""
    v4: Any = nbformat.v4
    path = folder / "index.ipynb"
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    notebook = v4.new_notebook(cells=[v4.new_code_cell(code)], metadata=kernel)
    path.write_text(v4.writes(notebook), encoding="utf-8")
    return path


def stock_voila(notebook: Path, *args: str) -> AbstractContextManager[Server]:
    """Plain `voila NOTEBOOK`."""
    options = ("--no-browser", "--Voila.ip=127.0.0.1", f"--port={free_port()}")
    return running(sys.executable, "-m", "voila", notebook, *options, *args)

"""Static sites, built and served on loopback, for the tests and the benchmarks."""

import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


def build(out: Path, *args: str | Path) -> str:
    """`mitaine build`, with any further arguments. Gives its notes for the author."""
    command = [sys.executable, "-P", "-m", "mitaine_tutor", "build", out, *args]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise RuntimeError(done.stderr)
    return done.stderr


@dataclass
class FileServer:
    """The plainest of hosts: it compresses nothing, and sets no header of ours."""

    folder: Path
    port: int = 0
    url: str = ""  # ends with a slash
    down: bool = False
    # A file whose address ends with one of these is cut short, or waits to be taken out.
    cut: set[str] = field(default_factory=set)
    held: set[str] = field(default_factory=set)


@contextmanager
def served_files(folder: Path, path: str = "") -> Iterator[FileServer]:
    """`url` is that of `path`, inside the folder."""
    host, stopped = FileServer(folder), threading.Event()

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *args: Any) -> None:
            with suppress(ConnectionError):
                super().__init__(*args, directory=host.folder)

        def do_GET(self) -> None:
            while self.path.endswith(tuple(host.held)) and not stopped.wait(0.05):
                pass
            del self.headers["If-Modified-Since"]  # a test's two builds may share a second
            if not host.down:
                super().do_GET()

        def copyfile(self, source: Any, target: Any) -> None:
            target.write(source.read(1000 if self.path.endswith(tuple(host.cut)) else -1))

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        host.port = server.server_port
        host.url = f"http://127.0.0.1:{host.port}/{path}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            stopped.set()
            server.shutdown()

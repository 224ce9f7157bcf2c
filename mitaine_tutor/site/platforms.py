"""What differs from one machine to another: sockets, forking and the temporary folder."""

import contextlib
import os
import select
import selectors
import sys
import tempfile
import time
from pathlib import Path

# A Unix socket's path holds 103 bytes on macOS, and ours add up to 33 to the temporary folder's.
LONGEST_TEMPORARY = 70
# Past this many sockets, select() raises on Windows, and asyncio has nothing else there for ZeroMQ.
MOST_SELECTED = 512
POLL_SECONDS = 0.002


def has_unix_sockets() -> bool:
    return sys.platform != "win32" and len(tempfile.gettempdirb()) <= LONGEST_TEMPORARY


def can_fork() -> bool:
    """Elsewhere fork is missing, or unsafe beside the system's libraries."""
    return sys.platform == "linux" and has_unix_sockets()


def restore(folder: Path) -> None:
    """Make a private temporary folder again, if the system has cleaned it away."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    if sys.platform != "win32" and folder.lstat().st_uid != os.geteuid():
        raise PermissionError(f"Another user has taken {folder}.")


def allow_many_files() -> None:
    """Each learner takes about twenty descriptors, and the usual soft limit is 1024 or less."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (hard, 10_240):
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return


class BatchSelector(selectors.SelectSelector):
    """Polls in batches when there are more sockets than one select() takes."""

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if len(self.get_map()) <= MOST_SELECTED:
            return super().select(timeout)
        keys, ready = list(self.get_map().values()), []
        for start in range(0, len(keys), MOST_SELECTED):
            batch = keys[start : start + MOST_SELECTED]
            reading = [key.fd for key in batch if key.events & selectors.EVENT_READ]
            writing = [key.fd for key in batch if key.events & selectors.EVENT_WRITE]
            # Windows reports a failed connection in the third list.
            readable, writable, failed = select.select(reading, writing, writing, 0)
            ready += [(self.get_key(fd), selectors.EVENT_READ) for fd in readable]
            ready += [(self.get_key(fd), selectors.EVENT_WRITE) for fd in {*writable, *failed}]
        if not ready and timeout != 0:
            time.sleep(POLL_SECONDS)
        return ready


def selector() -> selectors.BaseSelector:
    best = selectors.DefaultSelector()
    return BatchSelector() if isinstance(best, selectors.SelectSelector) else best

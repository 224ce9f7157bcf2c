"""What a host chooses, and the defaults that suit this machine."""

import sys
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import psutil
from platformdirs import user_data_path

from ..learner.defaults import Defaults, read_defaults
from ..notebooks.bundled import bundled_lessons
from . import network, platforms

MB = 2**20
# With room for a learner who has opened every page. See benchmarks/memory.py.
MEMORY_FORKED, MEMORY_UNFORKED = 50 * MB, 90 * MB
MEMORY_KEPT_BACK = 400 * MB
# Past this many, one server process is the limit, whatever the memory.
MOST_LEARNERS = 300
# A learner holds up to 9 of the 512 sockets that Windows can wait on. Past them, the server polls.
MOST_ON_WINDOWS = 50
_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def machine_memory() -> int:
    """The memory, in bytes. A container's limit counts, where there is one."""
    sizes = [psutil.virtual_memory().total]
    for path in map(Path, _CONTAINER_LIMITS):
        try:
            sizes.append(int(path.read_text()))
        except (OSError, ValueError):
            continue
    return min(sizes)


def learners_for(memory: int) -> int:
    each = MEMORY_FORKED if platforms.can_fork() else MEMORY_UNFORKED
    most = MOST_ON_WINDOWS if sys.platform == "win32" else MOST_LEARNERS
    return max(2, min(most, (memory - MEMORY_KEPT_BACK) // each))


@dataclass(frozen=True)
class Hosting:
    lessons: Path = field(default_factory=bundled_lessons)
    ip: str = "127.0.0.1"
    port: int = 8866
    address: str | None = None  # HOST or HOST:PORT, for other devices. "localhost" is none
    base_url: str = "/"
    max_learners: int = field(default_factory=lambda: learners_for(machine_memory()))
    warm: int = 2
    embedders: tuple[str, ...] = ()
    absent_seconds: float = 30
    idle_seconds: float = 30 * 60
    busy_seconds: float = 60
    data: Path = field(default_factory=lambda: user_data_path("mitaine-tutor", appauthor=False))
    behind_proxy: bool = False  # a visitor's address is the last in X-Forwarded-For

    @cached_property
    def defaults(self) -> Defaults:
        return read_defaults(self.lessons)

    @property
    def shared_host(self) -> str | None:
        """What links carry in place of a loopback address. A laptop may change networks."""
        if self.address:
            return None if self.address == "localhost" else self.address
        if self.ip not in network.EVERYWHERE:
            return None
        return network.network_address(ipv6=self.ip == "::")

    @property
    def index(self) -> Path:
        """A teacher's folder needs no index of its own."""
        own = self.lessons / "index.ipynb"
        return own if own.is_file() else bundled_lessons() / "index.ipynb"

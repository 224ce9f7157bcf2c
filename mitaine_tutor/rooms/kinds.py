"""Every kind of room, by its name."""

from .room import Room
from .table import SharedTable

KINDS: dict[str, type[Room]] = {kind.KIND: kind for kind in (SharedTable,)}

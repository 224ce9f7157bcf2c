"""Every kind of room, by its name."""

from .club import Club
from .room import Room
from .table import SharedTable
from .transfer import Transfer

KINDS: dict[str, type[Room]] = {kind.KIND: kind for kind in (SharedTable, Club, Transfer)}

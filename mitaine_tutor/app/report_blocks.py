"""The class report's own blocks."""

from collections.abc import Mapping, Sequence

from .blocks import Block, Part
from .route import Route


class GridRow(Part):
    name: str
    route: Route
    marks: Sequence[str]


class Grid(Block, type="grid"):
    """Learners by lesson or by task."""

    label: str
    head: Sequence[str]
    rows: Sequence[GridRow]
    foot: Sequence[str]
    meanings: Mapping[str, tuple[str, str]]  # of each mark: its CSS class, and how it is read out

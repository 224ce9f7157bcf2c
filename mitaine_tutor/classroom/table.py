"""The class as a table of figures, and that table as CSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from .hand_ins import Totals
from .result import Result
from .roster import Roster

Cells = Sequence[str | int]
BOM = "\ufeff"  # without it, Excel reads accents in the system's own encoding
_FORMULA = re.compile(r"\s*[-=+@－＝＋＠]")


class Figures(NamedTuple):
    columns: tuple[str, ...]
    rows: list[Cells]

    @classmethod
    def of(cls, roster: Roster, lessons: Iterable[str]) -> Self:
        ids = tuple(lessons)
        rows: list[Cells] = [
            (roster.labels[each.key], *each.totals, *(stars[id] for id in ids))
            for each in roster.learners
            for stars in [stars_by_lesson(each.result)]
        ]
        return cls(("learner", *Totals._fields, *ids), rows)

    def csv(self, separator: str = ",") -> str:
        """A text with either separator is quoted, so that no spreadsheet splits a formula off."""
        out = io.StringIO()
        bare = csv.writer(out, delimiter=separator)
        quoting = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
        for row in (self.columns, *self.rows):
            cells = [f"'{cell}" if _FORMULA.match(str(cell)) else cell for cell in row]
            splits = any(re.search("[,;]", str(cell)) for cell in cells)
            (quoting if splits else bare).writerow(cells)
        return BOM + out.getvalue()


def stars_by_lesson(result: Result) -> Counter[str]:
    """Stars by lesson, and by checkpoint."""
    stars: Counter[str] = Counter()
    for step, earned in result.stars.items():
        stars[step.partition("/")[0]] += earned
    return stars

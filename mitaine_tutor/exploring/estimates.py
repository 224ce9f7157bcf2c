"""Averages with their intervals, as a table or a plot."""

from __future__ import annotations

import statistics
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.util import find_spec
from typing import NamedTuple
from warnings import warn
from xml.etree.ElementTree import Element, SubElement, tostring

from ..explanation import Words
from ..game import Problem

Z_95 = 1.96
_UNBROKEN = 12  # characters: a row's name this short, such as a move, stays on one line
_NO_BREAK = "\N{NO-BREAK SPACE}"


class Estimate(NamedTuple):
    """A mean, and the half-width of its 95% interval. Deals are the independent samples."""

    mean: float
    margin: float = 0.0

    @classmethod
    def of(cls, samples: Iterable[float]) -> Estimate:
        values = list(samples)
        return cls(statistics.fmean(values), Z_95 * statistics.stdev(values) / len(values) ** 0.5)

    def agrees_with(self, exact: float, errors: float = 3.0) -> bool:
        """Whether the exact value lies within so many standard errors."""
        return abs(self.mean - exact) <= errors * self.margin / Z_95

    def __repr__(self) -> str:
        return f"{self.mean:.4g} ± {self.margin:.2g}" if self.margin else f"{self.mean:.4g}"


@dataclass(frozen=True)
class Findings:
    """Estimates by row and column: `findings["Glove"]["called"]`."""

    title: str
    rows: dict[str, dict[str, Estimate]]
    lang: str = "en"

    def __getitem__(self, row: str) -> dict[str, Estimate]:
        return self.rows[row]

    @property
    def _cells(self) -> list[list[str]]:
        cells = [["", *next(iter(self.rows.values()), ())]]
        for name, row in self.rows.items():
            cells.append([name, *(Words(self.lang).decimals(repr(each)) for each in row.values())])
        return cells

    def html(self) -> str:
        """The estimates as a table, which keeps its columns on a narrow screen."""
        (_, *columns), *rows = self._cells
        table = Element("table", lang=self.lang)
        SubElement(table, "caption").text = self.title
        head = SubElement(SubElement(table, "thead"), "tr")
        SubElement(head, "td")
        for column in columns:
            SubElement(head, "th", scope="col").text = column
        body = SubElement(table, "tbody")
        for name, *figures in rows:
            row = SubElement(body, "tr")
            whole = name.replace(" ", _NO_BREAK)
            SubElement(row, "th", scope="row").text = whole if len(name) <= _UNBROKEN else name
            for figure in figures:
                SubElement(row, "td").text = figure.replace("± ", "±" + _NO_BREAK)
        return tostring(table, encoding="unicode", method="html")

    _repr_html_ = html

    def __repr__(self) -> str:
        cells = self._cells
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        lines = ("   ".join(map(str.ljust, line, widths)).rstrip() for line in cells)
        return "\n".join([self.title, *lines])

    def plot(self, panel_a_row: bool = False) -> Findings:
        """Bars with their intervals: a panel for each column, or for each row."""
        if not find_spec("matplotlib"):
            warn("No plot is drawn. To see it: python -m pip install matplotlib", stacklevel=2)
            return self
        from matplotlib import pyplot

        columns = next(iter(self.rows.values()))
        by_column = {key: {name: row[key] for name, row in self.rows.items()} for key in columns}
        panels = self.rows if panel_a_row else by_column
        size = 9, max(2.4, 0.5 * len(columns if panel_a_row else self.rows))
        figure, grid = pyplot.subplots(
            1, len(panels), figsize=size, sharey=True, squeeze=False, layout="constrained"
        )
        figure.suptitle(self.title)
        for axes, (name, bars) in zip(grid[0], panels.items(), strict=True):
            means, margins = zip(*bars.values(), strict=True)
            axes.barh(list(bars), means, xerr=margins, capsize=4, color="#4c9a7c", height=0.6)
            axes.axvline(0, color="black", linewidth=0.8)
            axes.xaxis.set_major_formatter(self._tick)
            axes.set_title(name, fontsize="medium")
            axes.spines[["top", "right"]].set_visible(False)
        grid[0][0].invert_yaxis()
        pyplot.show()
        return self

    def _tick(self, at: float, _: int) -> str:
        return Words(self.lang).decimals(f"{round(at, 9) or 0:g}").replace("-", "−")


def check_deals(deals: int) -> None:
    if type(deals) is not int or deals < 2:
        raise Problem("exploring.too-few", text=str(deals))

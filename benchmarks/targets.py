"""Prints figures beside their baselines, and remembers whether every target was met."""

import os

import psutil

from mitaine_tutor.notebooks.bundled import bundled_lessons
from mitaine_tutor.site.hosting import MB

FIRST_LESSON, SECOND_LESSON, *_ = sorted(bundled_lessons().glob("[0-9]*.ipynb"))


class Targets:
    def __init__(self) -> None:
        self.missed = 0
        memory = psutil.virtual_memory().total / MB / 1024
        print(f"{os.cpu_count()} cores, {memory:.0f} GB, load average {psutil.getloadavg()[0]:.2f}")

    def ratio(self, name: str, ours: float, baseline: float, unit: str, most: float) -> None:
        figures = f"{ours:9.1f} against {baseline:9.1f} {unit:3}"
        self.check(
            f"{name:34}{figures} ratio {ours / baseline:.3f}, at most {most}",
            ours <= most * baseline,
        )

    def check(self, line: str, met: bool) -> None:
        self.missed += not met
        print(f"{line}{'' if met else '  MISSED'}", flush=True)

"""Seeded choices that come out the same on every Python, as the daily puzzle must."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Built on `random()` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: int | str | None = None) -> None:
        self.fraction = random.Random(seed).random

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def weighted(self, weights: dict[T, float]) -> T:
        return max(weights, key=lambda item: self.fraction() ** (1 / weights[item]))

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())

"""How much the service gives to anyone. A whole school may be behind one address."""

from typing import NamedTuple


class Rate(NamedTuple):
    burst: float
    a_second: float


class Limits(NamedTuple):
    rooms: int = 50_000
    bytes_kept: int = 2 * 10**9  # past it, no room is opened, and no large one grows
    connections: int = 10_000
    connections_an_address: int = 4_000
    rooms_a_connection: int = 20
    connections_a_member: int = 20  # in one room
    # For each connection.
    requests: Rate = Rate(200, 20)
    own_wrong_codes: Rate = Rate(10, 1 / 10)
    # For each address.
    characters: Rate = Rate(200 * 10**6, 2 * 10**6)
    openings: Rate = Rate(3_000, 1 / 10)
    wrong_codes: Rate = Rate(300, 1 / 5)


class Allowance:
    """What is left of a rate's burst. It fills again as time passes."""

    __slots__ = ("_full_at", "rate")

    def __init__(self, rate: Rate) -> None:
        self.rate, self._full_at = rate, 0.0

    def has(self, now: float, amount: float = 1) -> bool:
        return max(self._full_at - now, 0) * self.rate.a_second + amount <= self.rate.burst + 1e-3

    def take(self, now: float, amount: float = 1) -> bool:
        """Says whether there was that much."""
        if enough := self.has(now, amount):
            self._full_at = max(self._full_at, now) + amount / self.rate.a_second
        return enough

    def is_full(self, now: float) -> bool:
        return self._full_at <= now

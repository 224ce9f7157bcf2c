"""The one error that bad input raises."""

from typing import Any

from .display import sentence


class Problem(ValueError):
    """Bad input, as a message id and the facts that name its cause. `str()` is its English."""

    def __init__(self, code: str, /, **facts: Any) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts

    def __reduce__(self) -> tuple[Any, ...]:
        return Problem, (self.code,), {"facts": self.facts}

    def __str__(self) -> str:
        return sentence(self)

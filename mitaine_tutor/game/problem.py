"""The one error that bad input raises."""

from collections.abc import Callable
from typing import Any, ClassVar


class Problem(ValueError):
    """Bad input, as a message id and the facts that name its cause.

    The game holds no sentences: `explanation` words a problem, and lends `str()` its English.
    """

    wording: ClassVar[Callable[["Problem"], str]] = repr

    def __init__(self, code: str, /, **facts: Any) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts

    def __reduce__(self) -> tuple[Any, ...]:
        return Problem, (self.code,), {"facts": self.facts}

    def __str__(self) -> str:
        return Problem.wording(self)

"""A slow cell's outputs, drawn ahead of time so that a visitor need not wait for them.

They are in the cell's metadata, in each language, and count only while the code is unchanged.
"""

import re
from hashlib import sha256
from typing import Any

from .cells import Output

KEY = "drawn_ahead"
LANG = re.compile(r'^LANG = "(\w\w)"', re.MULTILINE)


def digest(code: list[str]) -> str:
    """A hash of a notebook's code cells, whichever language they are set to."""
    return sha256(LANG.sub("", "\n".join(code)).encode()).hexdigest()[:12]


def outputs_ahead(drawn: Any, code: list[str]) -> list[Output] | None:
    """The outputs in a cell's metadata, if they are of this code and in its language."""
    if not isinstance(drawn, dict) or drawn.get("code") != digest(code):
        return None
    lang = LANG.search("\n".join(code))
    outputs: list[Output] | None = drawn.get(lang[1]) if lang else None
    return outputs

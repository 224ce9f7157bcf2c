"""A name or a title, as somebody typed it."""

from unicodedata import normalize

from ..game import Problem
from ..game.records.record import printable


def clean_name(text: str, limit: int) -> str:
    """A typed name on one line, with nothing invisible in it. It is still to be shown as text."""
    if len(name := normalize("NFC", printable(text))) > limit:
        raise Problem("records.long-name", text=name, most=limit)
    return name

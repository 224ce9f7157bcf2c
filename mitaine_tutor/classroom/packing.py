"""An assignment or a result, encoded for a link."""

from functools import cache
from pathlib import Path

from ..game import Problem
from ..game.records.packing import packed, unpacked

LONGEST_ENCODED = 7_900  # characters in a link: a route takes 8,000


@cache
def _phrases() -> bytes:
    """What a link need not spell out. Every link made so far needs this file unchanged."""
    return Path(__file__).with_name("phrases.dat").read_bytes().strip()


def pack(text: str) -> str:
    return packed(text, _phrases())


def unpack(encoded: str, largest: int, longest: int | None = LONGEST_ENCODED) -> bytes:
    """The text, if it takes at most `largest` bytes, and its link at most `longest` characters."""
    if longest and len(encoded) > longest:
        raise Problem("site.link-too-long", limit=longest)
    try:
        return unpacked(encoded, largest, _phrases())
    except OverflowError:
        raise Problem("store.too-large", limit=largest // 1000) from None
    except ValueError:
        raise Problem("work.broken-link") from None

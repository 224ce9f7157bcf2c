"""An assignment or a result as one word for a link."""

from functools import cache
from pathlib import Path

from ..game import Problem
from ..game.records.packing import packed, unpacked

LONGEST_WORD = 7_900  # characters: a route takes 8,000


@cache
def _known() -> bytes:
    """Phrases that a link need not spell out. Every link made so far needs them unchanged."""
    return Path(__file__).with_name("phrases.dat").read_bytes().strip()


def pack(text: str) -> str:
    return packed(text, _known())


def unpack(word: str, largest: int) -> bytes:
    if len(word) > LONGEST_WORD:
        raise Problem("site.link-too-long", limit=LONGEST_WORD)
    return inflate(word, largest)


def inflate(word: str, largest: int) -> bytes:
    """A word of any length."""
    try:
        return unpacked(word, largest, _known())
    except OverflowError:
        raise Problem("progress.too-large", limit=largest // 1000) from None
    except ValueError:
        raise Problem("work.broken-link") from None

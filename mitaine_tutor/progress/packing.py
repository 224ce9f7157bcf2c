"""A stored value as one word for a link. Its checksum tells when a link was cut short."""

import base64
import zlib
from functools import cache
from pathlib import Path

from ..game import Problem

LONGEST_WORD = 7_900  # characters: a route takes 8,000


@cache
def _known() -> bytes:
    """Phrases that a link need not spell out. Every link made so far needs them unchanged."""
    return Path(__file__).with_name("phrases.txt").read_bytes().strip()


def pack(text: str) -> str:
    packing = zlib.compressobj(9, zdict=_known())
    packed = packing.compress(text.encode()) + packing.flush()
    word = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    # A chat takes a last - or _ for punctuation. What follows the checksum is never read.
    return word if word[-1].isalnum() else word + "AA"


def unpack(word: str, largest: int) -> bytes:
    if len(word) > LONGEST_WORD:
        raise Problem("site.link-too-long", limit=LONGEST_WORD)
    return inflate(word, largest)


def inflate(word: str, largest: int) -> bytes:
    """At most `largest` bytes are ever made, however well they were compressed."""
    unpacking = zlib.decompressobj(zdict=_known())
    try:
        data = unpacking.decompress(base64.urlsafe_b64decode(word + "=="), largest + 1)
    except (ValueError, zlib.error):
        raise Problem("work.broken-link") from None
    if len(data) > largest:
        raise Problem("progress.too-large", limit=largest // 1000)
    if not unpacking.eof:
        raise Problem("work.broken-link")
    return data

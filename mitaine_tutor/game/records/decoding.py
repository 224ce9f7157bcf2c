"""From a file's bytes to its lines."""

import logging
import re

from bs4.dammit import UnicodeDammit

from .. import Problem

LARGEST = 1_000_000  # bytes

_INVISIBLE = re.compile("\ufeff|\x1b\\[[0-9;]{0,20}m")  # a BOM, or colours copied from a terminal
_LINE_END = re.compile("\r{0,2}\n|[\r\x0b\x85\u2028\u2029]")

# Our own message says that a file is not text, and in the reader's language.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def lines_of(source: str | bytes, largest: int = LARGEST) -> list[str]:
    """The lines of a text or of a file, whatever their ends."""
    data = source if isinstance(source, bytes) else source.encode(errors="replace")
    if len(data) > largest:
        raise Problem("records.too-large")
    text = _decoded(source) if isinstance(source, bytes) else source
    return _LINE_END.split(_INVISIBLE.sub("", text).rstrip("\x00\x1a"))


def _decoded(data: bytes) -> str:
    """A file's text: UTF-8 or Windows-1252, or what its byte-order mark names."""
    read = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text = (read.unicode_markup or "").rstrip("\x00")
    # Anything else is refused, since the library's guess depends on what else is installed.
    guessed = read.contains_replacement_characters or read.detector.chardet_encoding
    if text and (guessed or "\x00" in text):
        raise Problem("records.not-text")
    return text

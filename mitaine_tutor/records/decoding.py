"""From a file's bytes to its lines."""

import codecs
import re

from ..game import Problem

LARGEST = 1_000_000  # bytes

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff")
_UNSEEN = re.compile("\ufeff|\x1b\\[[0-9;]{0,20}m")  # a BOM, or colours copied from a terminal
_LINE_END = re.compile("\r{0,2}\n|[\r\x0b\x85\u2028\u2029]")


def lines_of(source: str | bytes) -> list[str]:
    if len(source) > LARGEST:
        raise Problem("records.too-large")
    if isinstance(source, bytes):
        source = _decode(source)
    elif len(source.encode(errors="replace")) > LARGEST:
        raise Problem("records.too-large")
    return _LINE_END.split(_UNSEEN.sub("", source).rstrip("\x00\x1a"))


def _decode(data: bytes) -> str:
    if data.startswith(_DOCUMENTS):
        raise Problem("records.not-text")
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    even, odd = data[0:200:2].count(0), data[1:200:2].count(0)
    if abs(even - odd) > len(data[:200]) // 8:  # UTF-16 with no mark: every other byte is zero
        return data.decode("utf-16-be" if even > odd else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")

"""From a file's bytes to its lines."""

import re

from charset_normalizer import from_bytes

from .. import Problem

LARGEST = 1_000_000  # bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_UNSEEN = re.compile("\ufeff|\x1b\\[[0-9;]{0,20}m")  # a BOM, or colours copied from a terminal
_LINE_END = re.compile("\r{0,2}\n|[\r\x0b\x85\u2028\u2029]")


def lines_of(source: str | bytes) -> list[str]:
    if len(source) > LARGEST:
        raise Problem("records.too-large")
    if isinstance(source, bytes):
        # Only the start is weighed: to the library, suit signs look like a wrong decoding.
        text = from_bytes(
            source, steps=1, chunk_size=32, threshold=0.1, cp_isolation=_ENCODINGS
        ).best()
        if text is None:
            raise Problem("records.not-text")
        source = str(text)
    elif len(source.encode(errors="replace")) > LARGEST:
        raise Problem("records.too-large")
    return _LINE_END.split(_UNSEEN.sub("", source).rstrip("\x00\x1a"))

"""A record as one word for a link."""

from .. import Problem
from .packing import packed, unpacked
from .reading import read_record
from .record import Record
from .writing import write_record

LONGEST_LINK = 4000  # characters
LARGEST_LINKED = 20_000  # bytes of record


def write_link(record: Record) -> str:
    return packed(write_record(record))


def read_link(word: str) -> Record:
    if len(word) > LONGEST_LINK:
        raise Problem("records.broken-link")
    try:
        text = unpacked(word, LARGEST_LINKED).decode()
    except (ValueError, OverflowError):
        raise Problem("records.broken-link") from None
    return read_record(text)

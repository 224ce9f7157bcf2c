"""A record as one word for a link. Its checksum tells when a link was cut short."""

import base64
import zlib

from ..game import Problem
from .reading import read_record
from .record import Record
from .writing import write_record

LONGEST_LINK = 4000  # characters
LARGEST_LINKED = 20_000  # bytes of record


def write_link(record: Record) -> str:
    packed = zlib.compress(write_record(record).encode())
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def read_link(word: str) -> Record:
    if len(word) > LONGEST_LINK:
        raise Problem("records.broken-link")
    unpacking = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(word + "==")
        text = unpacking.decompress(packed, LARGEST_LINKED).decode()
    except (ValueError, zlib.error):
        raise Problem("records.broken-link") from None
    if not unpacking.eof:
        raise Problem("records.broken-link")
    return read_record(text)

"""A text as one word for a link. Its checksum tells when a link was cut short.

What is `known` at both ends is not spelt out.
"""

import base64
import zlib


def packed(text: str, known: bytes = b"") -> str:
    packing = zlib.compressobj(9, zdict=known) if known else zlib.compressobj()
    data = packing.compress(text.encode()) + packing.flush()
    word = base64.urlsafe_b64encode(data).decode().rstrip("=")
    # A chat takes a last - or _ for punctuation. What follows the checksum is never read.
    return word if word[-1].isalnum() else word + "AA"


def unpacked(word: str, largest: int, known: bytes = b"") -> bytes:
    """Raises OverflowError, having made no more than `largest` bytes; or else ValueError."""
    unpacking = zlib.decompressobj(zdict=known)
    try:
        data = unpacking.decompress(base64.urlsafe_b64decode(word + "=="), largest + 1)
    except zlib.error as error:
        raise ValueError(error) from None
    if len(data) > largest:
        raise OverflowError(largest)
    if not unpacking.eof:
        raise ValueError("cut short")
    return data


def checked(text: str) -> str:
    """For what a link spells out, which could be cut short and still spell something."""
    return f"{text}-{zlib.crc32(text.encode()) % 256:02x}"

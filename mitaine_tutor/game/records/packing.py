"""A text as one word for a link. Its checksum tells when a link was cut short.

What is `known` at both ends is not spelt out.
"""

import base64
import zlib


def packed(text: str, known: bytes = b"") -> str:
    """A text, compressed and made safe for a link."""
    packing = zlib.compressobj(9, zdict=known) if known else zlib.compressobj()
    data = packing.compress(text.encode()) + packing.flush()
    word = base64.urlsafe_b64encode(data).decode().rstrip("=")
    # A chat takes a last - or _ for punctuation. What follows the checksum is never read.
    return word if word[-1].isalnum() else word + "AA"


def unpacked(word: str, largest: int, known: bytes = b"") -> bytes:
    """What a packed word holds. More than `largest` bytes is an OverflowError, and is not made.

    Any other fault is a ValueError.
    """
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
    """A text with a checksum, for a link that could be cut short and still make sense."""
    return f"{text}-{zlib.crc32(text.encode()) % 256:02x}"

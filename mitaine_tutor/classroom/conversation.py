"""The results in a text, as mail filters, chats and web pages leave them."""

import html
import json
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple
from urllib.parse import unquote

from .packing import LONGEST_ENCODED
from .result import ROUTE

# A slash: plain, or as an address, JSON, HTML or an email's source escapes it.
_SLASH = r"(?:\\{0,3}/|%(?:25){0,4}2F|&#(?:x2F|47);|=2F)"
_PLAIN = rf"{ROUTE.replace('/', _SLASH)}(?:{_SLASH}|(?![a-z]))"
# Proofpoint's filter writes "_" for "/", and "-" for "%".
_ROUTE = re.compile(rf"{_PLAIN}|(?P<proofpoint>-23_{ROUTE.replace('/', '_')}_)", re.IGNORECASE)
_BREAKS = re.compile("[\u00ad\u200b-\u200f\u2060]|<wbr ?/?>")  # put in so that a long word can wrap
_ADDRESS = re.compile(r"""https?://[^\s<>"]+""")
_JSON = re.compile(r'\{\s*"format"\s*:\s*"mitaine-')


class Found(NamedTuple):
    line: int  # from 1
    before: str  # on its line, such as who sent it
    text: str


class Conversation:
    """Pasted text with links. An email may fold and quote one, so the lines are read as one."""

    def __init__(self, lines: Sequence[str]) -> None:
        bare = (_BREAKS.sub("", line).lstrip("> \t").rstrip().removesuffix("=") for line in lines)
        self.lines = [f" {line}" if line.startswith("http") else line for line in bare]
        self.starts = [0, *accumulate(map(len, self.lines))]
        self.text = "".join(self.lines)

    def links(self) -> Iterator[Found]:
        """What each result's link carries, and the letters after it: unpacking finds its end."""
        for route in _ROUTE.finditer(self.text):
            rest = self.text[route.end() : route.end() + 2 * LONGEST_ENCODED]
            rest = re.sub(r"[\s\\]", "", rest.replace("-", "%") if route["proofpoint"] else rest)
            encoded = re.split(r"[^A-Za-z0-9_-]", unescaped(rest), maxsplit=1)[0]
            yield self._found(route.start(), encoded[:LONGEST_ENCODED])

    def files(self) -> Iterator[Found]:
        """The text of each file that was pasted in whole."""
        for start in (each.start() for each in _JSON.finditer(self.text)):
            try:
                _, end = json.JSONDecoder().raw_decode(self.text, start)
            except (ValueError, RecursionError):
                end = start + 1
            yield self._found(start, self.text[start:end])

    def other_links(self) -> Iterator[Found]:
        """The links with no result in sight, which a shortener or a filter may yet hide."""
        for address in _ADDRESS.finditer(self.text):
            if not _ROUTE.search(address[0]):
                line_end = self.starts[bisect_right(self.starts, address.start())]
                yield self._found(address.start(), address[0][: line_end - address.start()])

    def _found(self, at: int, text: str) -> Found:
        line = bisect_right(self.starts, at)
        before = self.text[self.starts[line - 1] : at][:200]
        return Found(line, before.partition("http")[0].strip(" :(<#/"), text)


def unescaped(text: str) -> str:
    """Less the escapes that each filter on the way has added."""
    for _ in range(5):
        text = unquote(html.unescape(text))
    return text

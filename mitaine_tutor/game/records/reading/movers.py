"""Players' names before their moves, as in `North: 6H mitten` or `2. Player 2 plays JD`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ...spelling import (
    CALL_WORDS,
    RANK_WORDS,
    SHORT_CARDS,
    SUIT_WORDS,
    plain,
    plain_in_place,
    words_of,
)

_CARD_WORDS = {*RANK_WORDS, *SUIT_WORDS, *SHORT_CARDS, *CALL_WORDS}
_MOVE_NUMBER = r"(?:^[0-9]{1,4}[ .,;):-]++|(?<!\S)[#(]?[0-9]{1,4} ?[.):]\s*+)?"
VERB = r"(?:plays?|played|calls?|called|leads|joue|a joue|annonce|a annonce)\b"


class Mover(NamedTuple):
    name: str  # as typed
    player: int


class Movers:
    """Finds the players in a text, whatever the case and the accents."""

    def __init__(self, players: int, names: tuple[str, ...]) -> None:
        self._exact = {name.lower(): at for at, name in enumerate(names)}
        listed = [(name, at) for at, name in enumerate(names) if any(map(str.isalpha, name))]
        firsts = [plain(name.split()[0]) for name, _ in listed]
        listed += [
            (first, at)
            for first, (_, at) in zip(firsts, listed, strict=True)
            if firsts.count(first) == 1 and first.isalpha() and _is_distinct(first)
        ]
        listed.sort(key=lambda named: -len(named[0]))
        ways = [(f"(?:player ?|joueur ?|joueuse ?|p|j){at + 1}", at) for at in range(players)]
        ways = [(_pattern(name), at) for name, at in listed] + ways
        self._named = [player for _, player in ways]
        either = "|".join(f"({way})" for way, _ in ways) or "(?!)"
        self._any = re.compile(either)
        self._name = re.compile(rf"{_MOVE_NUMBER}(?<![\w(])(?:{either})(?![\w)])(?:\s++{VERB})?")

    def player(self, name: str) -> int | None:
        """Whose name this is. A chat may add a family name to it."""
        found = self._any.match(text := f"{plain_in_place(name)}:")
        if not found or text[found.end()] not in ": ":
            return None
        return self._mover(found, name).player

    def split(self, text: str) -> Iterator[tuple[Mover | None, str]]:
        """The text, cut at each name: every piece with the player named before it, if any."""
        mover, at = None, 0
        if self._any.search(simple := plain_in_place(text)):
            for found in self._name.finditer(simple):
                yield mover, text[at : found.start()]
                mover, at = self._mover(found, text), found.end()
        yield mover, text[at:]

    def _mover(self, found: re.Match[str], text: str) -> Mover:
        way = found.lastindex or 0
        name = text[found.start(way) : found.end(way)]
        return Mover(name, self._exact.get(name.lower(), self._named[way - 1]))


movers_of = lru_cache(maxsize=4)(Movers)


def _is_distinct(name: str) -> bool:
    """Whether a name has a word that no move has."""
    return any(word not in _CARD_WORDS and not word.isdecimal() for word in words_of(name))


def _pattern(name: str) -> str:
    """A pattern for a name. One that could be part of a move, such as Jack, needs a colon."""
    spellings = (
        re.split(r"(?<=\w)-(?=\w)|\s+", way) for way in (plain_in_place(name), plain(name))
    )
    either = "|".join(r"[\s-]+".join(map(re.escape, words)) for words in spellings)
    return f"(?:{either})" + ("" if _is_distinct(name) else r"(?=\s*+:)")

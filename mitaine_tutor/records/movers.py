"""Players' names before their moves, as in `North: 6H mitten` or `2. Player 2 plays JD`."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ..game import Problem, Scoresheet
from ..game.spelling import CALL_WORDS, RANK_WORDS, SHORT_CARDS, SUIT_WORDS, words_of

_CARD_WORDS = {*RANK_WORDS, *SUIT_WORDS, *SHORT_CARDS, *CALL_WORDS}
_MOVE_NUMBER = r"(?:^[0-9]{1,4}[ .,;):-]++|(?<!\S)[#(]?[0-9]{1,4} ?[.):]\s*+)?"
_VERB = r"(?:\s++(?:plays|calls|joue|annonce)\b)?"


class Movers:
    """A name tells the reader nothing new, so it is only checked against the turn."""

    def __init__(self, players: int, names: tuple[str, ...]) -> None:
        self._players = players
        ways = [(f"(?:player ?|joueur ?|joueuse ?|p|j){at + 1}", at) for at in range(players)]
        listed = sorted(enumerate(names), key=lambda named: -len(named[1]))
        ways = [(_pattern(name), at) for at, name in listed if any(map(str.isalpha, name))] + ways
        self._named = [player for _, player in ways]
        either = "|".join(f"({way})" for way, _ in ways) or "(?!)"
        self._name = re.compile(rf"{_MOVE_NUMBER}(?<![\w(])(?:{either})(?!\w){_VERB}", re.I)

    def are_in(self, text: str) -> bool:
        return self._name.search(text) is not None

    def split(self, text: str) -> Iterator[tuple[tuple[str, int] | None, str]]:
        """Each stretch of moves, with the name as typed and the player, if one is before it."""
        mover, at = None, 0
        for found in self._name.finditer(text):
            yield mover, text[at : found.start()]
            way = found.lastindex or 0
            mover, at = (found[way], self._named[way - 1]), found.end()
        yield mover, text[at:]

    def check(self, mover: tuple[str, int], deal: int, played: int) -> None:
        """`played` cards of this deal come before the move."""
        sheet = Scoresheet(self._players, deals=((),) * (deal % self._players))
        due = sheet.player_at(played % self._players)
        if mover[1] != due:
            raise Problem("records.out-of-turn", text=mover[0], player=due + 1)


movers_of = lru_cache(maxsize=4)(Movers)


def _pattern(name: str) -> str:
    """A name that could be part of a move, such as Jack, counts only before a colon."""
    distinct = any(word not in _CARD_WORDS and not word.isdecimal() for word in words_of(name))
    return r"\s+".join(map(re.escape, name.split())) + ("" if distinct else r"(?=\s*+:)")

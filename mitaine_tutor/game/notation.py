"""Reading cards and moves as people type them.

`lang` is the language of whoever typed. It matters for one letter: C is clubs in English, but
cœur or carreau in French.
"""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from .cards import DECK, Card, Group, Move
from .problem import Problem
from .spelling import (
    ARTICLES,
    CALL_WORDS,
    ENGLISH_RANKS,
    ENGLISH_SUIT_LETTERS,
    FRENCH_CALLS,
    FRENCH_RANKS,
    FRENCH_SUIT_LETTERS,
    FRENCH_SUITS,
    RANK_WORDS,
    SHORT_CARDS,
    SUIT_FIRST,
    SUIT_WORDS,
    plain,
    words_of,
)

Cards = str | Iterable[str | Card]

_CARDS = {str(card): card for card in DECK}
_FRENCH_CALLS = {word + plural for word in FRENCH_CALLS for plural in ("", "s")}
MOVES = {str(move): move for card in DECK for move in (Move(card, g) for g in (None, *Group))}


def read_card(text: str | Card, lang: str = "en") -> Card:
    if isinstance(text, Card):
        return text
    if lang == "en" and isinstance(text, str) and text in _CARDS:
        return _CARDS[text]
    return read_cards([text], lang)[0]


def read_cards(cards: Cards, lang: str = "en") -> tuple[Card, ...]:
    return read_card_lists([cards], lang)[0]


def read_card_lists(lists: Sequence[Cards], lang: str = "en") -> list[tuple[Card, ...]]:
    """Read lists typed together, such as hands and a pile: French in one is French in all."""
    if lang == "en":
        texts = [text for text in lists if isinstance(text, str)]
        if len(texts) == len(lists):
            with suppress(KeyError):  # most are in the short form, which is quicker read
                return [tuple([_CARDS[word] for word in text.split()]) for text in texts]
    reader = Reader(lang)
    read = [reader.cards(cards) for cards in lists]
    reader.settle()
    return read


def read_move(text: str | Card | Move, lang: str = "en") -> Move:
    if isinstance(text, Move):
        return text
    if isinstance(text, Card):
        return Move(text)
    if not isinstance(text, str):
        raise Problem("unreadable-move", text=repr(text))
    if lang == "en" and text in MOVES:
        return MOVES[text]
    reader = Reader(lang)
    moves = reader.moves(text)
    if len(moves) != 1:
        raise Problem("unreadable-move", text=text.strip())
    reader.settle()
    return moves[0]


class Reader:
    """Reads the parts of one input. It takes C for clubs until `settle` has seen all the clues."""

    def __init__(self, lang: str = "en", one_is_ace: bool = False) -> None:
        self.french = lang.lower().startswith("fr")
        self.one_is_ace = one_is_ace  # in English too, as it is on French cards
        self.line = 0  # where the caller is, for the message
        self._suits: set[str] = set()
        self._doubts: dict[str, tuple[int, str, str]] = {}  # the first C of each sort
        self._one: str | None = None  # a card written with a 1
        self.suits_first: set[str] = set()  # the suit letters seen before a rank
        self._reversible: dict[str, int] = {}  # words such as DK, and their lines

    def cards(self, cards: Cards) -> tuple[Card, ...]:
        if isinstance(cards, Card):
            return (cards,)
        if not isinstance(cards, Iterable):
            raise Problem("unreadable-card", text=repr(cards))
        if not isinstance(cards, str):
            return tuple(map(self._one_card, cards))
        found = self._scan(cards, "unreadable-card")
        if any(isinstance(item, Group) for item in found):
            raise Problem("call-among-cards", text=cards.strip())
        return tuple(item for item in found if isinstance(item, Card))

    def moves(self, text: str) -> list[Move]:
        """Read moves with only spaces between them. A call goes with the one card beside it."""
        found = self._scan(text, "unreadable-move")
        if len(found) == 1 and isinstance(found[0], Card):
            return [Move(found[0])]
        calls: dict[int, Group] = {}
        for at, item in enumerate(found):
            if isinstance(item, Group):
                near = (i for i in (at - 1, at + 1) if 0 <= i < len(found))
                beside = [i for i in near if isinstance(found[i], Card)]
                if len(beside) == 2:
                    facts = {"before": found[at - 1], "after": found[at + 1], "group": item}
                    raise Problem("call-between-cards", text=text.strip(), **facts)
                if not beside or beside[0] in calls:
                    raise Problem("call-alone", text=text.strip())
                calls[beside[0]] = item
        return [Move(x, calls.get(at)) for at, x in enumerate(found) if isinstance(x, Card)]

    def settle(self) -> None:
        """Refuse a C in French. KC passes among English suit letters, as in `KC 10D`."""
        english = not self._suits.isdisjoint(ENGLISH_SUIT_LETTERS)
        english = english and self._suits.isdisjoint(FRENCH_SUIT_LETTERS)
        refused = {"called": True, "number": self.french, "english": self.french and not english}
        for sort, (line, word, rank) in self._doubts.items():
            if refused[sort]:
                self.line = line
                readings = {suit.lower(): Card(rank, suit) for suit in "CDH"}
                raise Problem("ambiguous-c", text=f"{word.upper()}C", **readings)
        if self._one and not (self.french or self.one_is_ace):
            raise Problem("unreadable-card", text=self._one)
        for word, line in self._reversible.items():
            one, other = (
                _CARDS[RANK_WORDS[rank] + SUIT_WORDS[suit]]
                for rank, suit in (SHORT_CARDS[word], SUIT_FIRST[word])
            )
            french = SUIT_FIRST[word][1] in FRENCH_SUITS
            if one != other and any((suit in FRENCH_SUITS) == french for suit in self.suits_first):
                self.line = line
                raise Problem("ambiguous-order", text=word.upper(), one=one, other=other)

    def _one_card(self, text: str | Card) -> Card:
        if isinstance(text, Card):
            return text
        found = self.cards(text) if isinstance(text, str) else ()
        if len(found) != 1:
            raise Problem("unreadable-card", text=str(text))
        return found[0]

    def _scan(self, text: str, unreadable: str) -> list[Card | Group]:
        words = words_of(text)
        french_call = not _FRENCH_CALLS.isdisjoint(words)
        found: list[Card | Group] = []
        at = 0
        while at < len(words):
            word, following = words[at], words[at + 1] if at + 1 < len(words) else ""
            at += 1
            if word in CALL_WORDS:
                found.append(CALL_WORDS[word])
            elif word in ARTICLES and following in CALL_WORDS:
                continue
            elif word in RANK_WORDS and following in SUIT_WORDS:
                found.append(self._card(word, following, french_call))
                at += 1
            elif word in SHORT_CARDS:
                found.append(self._card(*SHORT_CARDS[word], french_call))
                if word in SUIT_FIRST:
                    self._reversible.setdefault(word, self.line)
            elif word in SUIT_FIRST:
                found.append(self._card(*SUIT_FIRST[word], french_call))
                self.suits_first.add(SUIT_FIRST[word][1])
            elif word in SUIT_WORDS and word not in RANK_WORDS and following in RANK_WORDS:
                if re.search(rf"{word} {following} (?:of|de) ", plain(text)):  # the next suit's
                    raise Problem(unreadable, text=text.strip())
                found.append(self._card(following, word, french_call))
                at += 1
            else:
                raise Problem(unreadable, text=_as_typed(word, text))
        if not found and any(char.isalnum() for char in text):
            raise Problem(unreadable, text=text.strip())
        return found

    def _card(self, rank_word: str, suit_word: str, french_call: bool) -> Card:
        rank = RANK_WORDS[rank_word]
        self._suits.add(suit_word)
        self.french |= rank_word in FRENCH_RANKS or suit_word in FRENCH_SUITS
        if rank_word == "1":
            self._one = self._one or f"1{suit_word.upper()}"
        if suit_word == "c":
            sort = "called" if french_call else "number"
            sort = "english" if rank_word in ENGLISH_RANKS else sort
            self._doubts.setdefault(sort, (self.line, rank_word, rank))
        return _CARDS[rank + SUIT_WORDS[suit_word]]


def _as_typed(word: str, text: str) -> str:
    """What to quote: a short text whole, and in a list the word at fault."""
    typed = text.split()
    if len(typed) > 1 and any(item.upper() in _CARDS or item[-1] in "♣♦♥♠" for item in typed):
        return next((item.strip(",;") for item in typed if word in words_of(item)), word)
    return text.strip()

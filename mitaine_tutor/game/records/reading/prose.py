"""Telling words about the game from words that belong to it.

A title or a chat's small talk is kept as a comment. It must not hide a card or a call.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from ...spelling import (
    CALL_WORDS,
    RANK_WORDS,
    SHORT_CARDS,
    SUIT_FIRST,
    SUIT_WORDS,
    plain,
    words_of,
)

CARD, DOUBT, CALL, OTHER = "c", "d", "m", "-"

# Short cards that are also words or hours: as, at, vs, 8h, 3D.
_DOUBTFUL = re.compile(r"[0-9]+h|[^jqk0-9][a-z]+|(?!10).[^cdhs♣♦♥♠][a-z]?|[a-z][0-9]+")
# Those that small talk uses, unless it says that they are played.
_WORDS = re.compile(r"(?<!play )(?<!joue )\b(?:[Aa][sth]|vs)\b")
_GAME_WORDS = {*CALL_WORDS, *(word for word in {*RANK_WORDS, *SUIT_WORDS} if len(word) > 2)}
_NEAR_CARD = re.compile(r"\b[0-9]{1,2}[a-z]\b|[🧤🧦]|^\W*(?:[0-9]+|[jqkavdrt]\w?)\W*$")
_RESULT = re.compile(r"\W*+(?:[^\W\d]++\W++){0,4}(?:[0-9]{0,4}0\W++(?:[^\W\d]++\W++){0,4}){1,3}")
_POSSESSIVE_OR_QUERY = re.compile(r"(?<=[a-z]{3})['’]s\b|\?")  # "Jack's" is no card; "JD?" is
_IN_BRACKETS = re.compile(r"[(（]([^()（）]*+)")
_CHOICE = re.compile(r'[/?"“«*_]')  # between two cards, on a line whose moves have commas
_STARRED = re.compile(r"\*[^\s,;][^,;]*+|(?<![^,;])[^,;*]*+(?<=\S)\*")
_STRUCK = re.compile("(?:[^\u0336]\u0336)++")
_WINS = re.compile(r"\b(?:wins?|won|gagnent|gagne)\b")


def shape(text: str) -> str:
    """A text's outline, for patterns to search: `CARD`, `DOUBT`, `CALL` or `OTHER` for each word.

    `6H mitten at home` is `dmd-`, since 6H could be an hour and `at` an Ace of clubs (trèfle).
    """
    return "".join(_shapes(words_of(_POSSESSIVE_OR_QUERY.sub(" ", text))))


def _shapes(words: list[str]) -> Iterator[str]:
    pairs = pairwise([*words, ""])
    for word, following in pairs:
        if word in RANK_WORDS and following in SUIT_WORDS:
            next(pairs)
            short = len(following) <= 2 and following.isascii()
            yield DOUBT if short and _DOUBTFUL.fullmatch(word + following) else CARD
        elif word in SUIT_WORDS and word not in RANK_WORDS and following in RANK_WORDS:
            next(pairs)
            yield DOUBT if word.isascii() else CARD
        elif word in SHORT_CARDS or word in SUIT_FIRST:
            yield DOUBT if _DOUBTFUL.fullmatch(word) else CARD
        else:
            yield CALL if word in CALL_WORDS else OTHER


def has_card_or_call(text: str) -> bool:
    """Whether any word is, or could be, a card or a call."""
    return any(kind != OTHER for kind in shape(text))


def is_only_words(text: str) -> bool:
    """Whether a text has words, none of which could be a card or a call."""
    return set(shape(text)) == {OTHER}


def cards_set_apart(text: str) -> int:
    """How many cards are marked as if they were not played: suggested, doubted or corrected.

    `7H (5H)`, `7H/5H, 7S`, a chat's `*5H` and a card that is struck through are all such.
    """
    starred = _STARRED.findall(text) if text.count("*") == 1 else []
    ways = (_IN_BRACKETS.findall(text), _STRUCK.findall(text), starred, _choices(text))
    return max(sum(map(_count_cards, marked)) for marked in ways)


def _choices(text: str) -> list[str]:
    """The items such as `7H/5H`, on a line whose other items are plain."""
    if not _CHOICE.search(text):
        return []
    items = [item.strip(' "*_?') for item in re.split("[,;]", text) if _count_cards(item)]
    choices = [item for item in items if _CHOICE.search(item) and _count_cards(item) > 1]
    return choices if len(choices) < len(items) else []


def _count_cards(text: str) -> int:
    return sum(kind in (CARD, DOUBT) for kind in shape(text))


def is_outcome(text: str, named: bool) -> bool:
    """Whether a line gives scores or a winner. `named` is whether it starts with a player."""
    simple = plain(text)
    points = re.findall("[0-9]+", simple)  # a 10 on its own may be a card with no suit
    scored = (len(points) > 1 or (named and points != ["10"])) and len(simple) < 200
    return bool((scored and _RESULT.fullmatch(f"{simple} ")) or _WINS.search(simple))


def lists_cards(text: str) -> bool:
    """Whether cards are what a line gives: two in a row, one with a call, or half of its words.

    Otherwise it only speaks of one, as in "The night of the 10♦ at the cottage".
    """
    whole, value = shape(text), shape(text.rpartition(":")[2])
    if re.search("cc|dd[cdm]|[cm]dd|cm|mc", whole) or re.fullmatch("[cd]+|d+m|-*(dd|cd|dc)", whole):
        return True
    hour = re.search(r"\b[0-9]+ ?h\b", text)
    if re.search(r"\b[0-9]+H\b", text) or (set(value) == {DOUBT} and not hour):
        value = value.replace(DOUBT, CARD)
    return bool(value) and 2 * value.count(CARD) >= (
        len(value) if ":" in text else len(text.split())
    )


def is_small_talk(text: str) -> bool:
    """Whether a message has nothing of a move in it, not even a mistyped one."""
    if _NEAR_CARD.search(plain(text)) or not _GAME_WORDS.isdisjoint(words_of(text)):
        return False
    rest = _WORDS.sub("", text)
    return not has_card_or_call(rest) and (rest == text or any(map(str.isalpha, rest)))

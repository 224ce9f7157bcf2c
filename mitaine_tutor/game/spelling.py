"""How people spell ranks, suits and calls, in English and French."""

import re
import unicodedata

from .cards import Group


def _by_word(spellings: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in spellings.items() for word in words.split()}


ENGLISH_RANKS = _by_word({
    "2": "two deuce", "3": "three", "4": "four", "5": "five", "7": "seven", "8": "eight",
    "9": "nine", "10": "t ten", "J": "j jack knave", "Q": "q queen", "K": "k king", "A": "ace",
})  # fmt: skip
FRENCH_RANKS = _by_word({
    "2": "deux", "3": "trois", "4": "quatre", "5": "cinq", "7": "sept", "8": "huit", "9": "neuf",
    "10": "dix", "J": "v valet", "Q": "d dame reine", "K": "r roi", "A": "as un",
})  # fmt: skip
RANK_WORDS = {str(rank): str(rank) for rank in range(2, 11)} | {"six": "6", "a": "A", "1": "A"}
RANK_WORDS |= ENGLISH_RANKS | FRENCH_RANKS

SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
ENGLISH_SUIT_LETTERS = {"d": "D", "h": "H", "s": "S"}
FRENCH_SUIT_LETTERS = _by_word({"C": "t tr", "D": "k ca", "H": "co", "S": "p pi"})
FRENCH_SUITS = FRENCH_SUIT_LETTERS | _by_word(
    {"C": "trefle trefles", "D": "carreau carreaux", "H": "coeur coeurs", "S": "pique piques"}
)
SUIT_WORDS = ENGLISH_SUIT_LETTERS | FRENCH_SUITS | {sign: suit for suit, sign in SIGNS.items()}
SUIT_WORDS |= _by_word(
    {"C": "c club clubs", "D": "diamond diamonds", "H": "heart hearts", "S": "spade spades"}
)

FRENCH_CALLS = {"mitaine": Group.MITTEN, "gant": Group.GLOVE, "chausson": Group.SOCK}
CALL_WORDS = {str(group): group for group in Group} | FRENCH_CALLS
CALL_WORDS |= {f"{word}s": group for word, group in CALL_WORDS.items()}

# A card in one word, such as 10d, v♠ or rco, as its rank and its suit.
SHORT_CARDS = {
    rank + suit: (rank, suit)
    for rank in RANK_WORDS
    for suit in SUIT_WORDS
    if len(suit) == 1 or rank.isdigit() or len(rank) == 1
    if suit in SIGNS.values() or rank.isdigit() or len(rank) == 1
}
# The suit first, as in H6 or T7, with both parts in one language.
SUIT_FIRST = {
    suit + rank: (rank, suit)
    for suits, letters in (("cdhs", "tjqka"), (("t", "k", "p", "ca", "co"), "vdra"))
    for suit in suits
    for rank in (*letters, *map(str, range(1, 11)))
}
ARTICLES = frozenset({"a", "un", "une"})
FILLERS = frozenset({"of", "the", "and", "de", "du", "le", "la", "l", "et"})


class _Plain(dict[int, str]):
    """A `str.translate` table. It goes letter by letter, which keeps the time linear."""

    def __missing__(self, code: int) -> str:
        parts = unicodedata.normalize("NFKD", chr(code))
        kept = (part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
        return "".join(kept).lower()


_PLAIN = _Plain(zip(map(ord, "♧♢♤♡❤◆œŒ’‘–—"), [*"♣♦♠♥♥♦", "oe", "oe", *"''--"], strict=True))
_PLAIN.update({ord(char): _PLAIN[ord(char)] for char in (*map(chr, range(256)), *SIGNS.values())})
_PLAIN.update(
    (0x1F0A1 + 16 * row + column, f" {rank}{sign} ")  # the playing cards, such as 🂡
    for row, sign in enumerate("♠♥♦♣")
    for column, rank in enumerate(("a", *range(2, 11), "j", "", "q", "k"))
    if rank
)
_WORD = re.compile(r"""[^\s,;.:!()"'«»“”*_/+&♣♦♥♠-]+[♣♦♥♠]?|[♣♦♥♠]""")


def plain(text: str) -> str:
    """The text in lower case, without accents, invisible marks or variant signs."""
    return text.lower() if text.isascii() else text.translate(_PLAIN)


def plain_in_place(text: str) -> str:
    """The `plain` text with each character in its place, so that a match can be cut out."""
    if text.isascii():
        return text.lower()
    return "".join(one if len(one := _PLAIN[ord(char)]) == 1 else char for char in text)


def words_of(text: str) -> list[str]:
    """The words that carry meaning: no punctuation, no "of" and no "de"."""
    return [word for word in _WORD.findall(plain(text)) if word not in FILLERS]

"""The language of the person at the terminal."""

from ..explanation import LANGUAGES, Words
from ..explanation.words import system_language


def terminal_words(lang: str | None = None) -> Words:
    return Words(lang or system_language() or LANGUAGES[0])

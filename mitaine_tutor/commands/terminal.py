"""The language of the person at the terminal."""

import os

from ..explanation import LANGUAGES, Words


def terminal_words() -> Words:
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return Words(setting[:2] if setting[:2] in LANGUAGES else LANGUAGES[0])

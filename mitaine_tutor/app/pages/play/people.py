"""The names of the people at the table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from unicodedata import normalize

from ....explanation import LANGUAGES, Words
from ....explanation.typed import clean_name
from ....game import Problem
from ....game.records.record import LONGEST_NAME
from ....learner.seated_game import SeatedGame
from ...blocks import Block, Field, Para
from ...controls import form, stack
from .scores import names_of


def name_form(
    words: Words,
    names: dict[int, str],
    submit: str,
    then: Callable[..., object],
    key: str,
    edits: bool = False,
) -> Block:
    """A field for each of these players."""
    fields = [
        Field(f"name-{at}", words("play.name", number=at + 1), name, limit=LONGEST_NAME)
        for at, name in names.items()
    ]
    about = Para(words("play.about-names", most=LONGEST_NAME), "quiet")
    return stack(about, form(fields, submit, then, key, edits=edits))


def named(game: SeatedGame, typed: Sequence[str]) -> SeatedGame:
    """The game with a name for each person. No two read alike, blanks included."""
    company = list(game.company)
    for at, name in zip(game.people, typed, strict=True):
        company[at] = replace(company[at], name=clean_name(name, LONGEST_NAME))
    game = game.among(company)
    for lang in LANGUAGES:
        names = names_of(Words(lang), game)
        read = [normalize("NFKC", name).casefold() for name in names]
        for name, folded in zip(names, read, strict=True):
            if read.count(folded) > 1:
                raise Problem("records.same-name", text=name)
    return game

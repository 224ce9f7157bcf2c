"""A club's defaults, from the `mitaine.toml` beside its lessons."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..explanation.typed import clean_name
from ..game import HOUSE_RULES, STANDARD, Problem, Rules
from ..game.records.decoding import lines_of
from ..game.records.house_rules import NAMES
from ..game.rule_codes import rules_with
from ..game.rules import MOST_POINTS, SCORES
from ..game.spelling import plain
from .settings import HIGHEST_TARGET, LONGEST_TABLE_NAME

FILE = "mitaine.toml"
LARGEST = 10_000  # bytes
LONGEST_TITLE = 40
_KEYS = {
    "": ("title", "language", "rules", "points"),
    "rules": ("name", "target", *HOUSE_RULES),
    "points": SCORES,
}
_ALSO = {("lang",): "language", ("rules", "points"): "points"}  # as Python and `?lang=` have them
_LANGUAGES = {"en": "en", "english": "en", "anglais": "en", "fr": "fr", "french": "fr"}
_LANGUAGES["francais"] = "fr"
# Keys are English, but a misspelt one may be French.
_FRENCH = {plain(french).replace(" ", "_"): key for key, (_, french) in NAMES.items()} | {
    "titre": "title",
    "langue": "language",
    "regles": "rules",
    "nom": "name",
    "objectif": "target",
    "cible": "target",
}
Key = tuple[str, ...]


@dataclass(frozen=True)
class Defaults:
    title: str = ""
    lang: str | None = None
    rules: Rules = STANDARD
    table_name: str = ""


def read_defaults(folder: Path) -> Defaults:
    path = folder / FILE
    try:
        if not path.is_file():
            return Defaults()
        if path.stat().st_size > LARGEST:
            raise Problem("site.file-too-large", limit=LARGEST // 1000)
        lines = lines_of(path.read_bytes())
    except (OSError, Problem) as error:
        cause = error if isinstance(error, Problem) else str(error.strerror)
        raise Problem("defaults.unread", file=FILE, cause=cause) from None
    given: dict[str, Any] = {}
    for table, key, value in _entries(_parse(lines)):
        name = _ALSO.get(key, key[-1])
        try:
            if name not in _KEYS[table]:
                raise _unknown(name, table)
            if name in given:
                raise Problem("defaults.twice", key=name)
            given[name] = _read(name, value)
        except Problem as problem:
            raise _at(_line_of(key, lines), problem) from None
    title, lang, name = given.pop("title", ""), given.pop("language", None), given.pop("name", "")
    return Defaults(title, lang, rules_with(given), name)


def _parse(lines: list[str]) -> dict[str, Any]:
    import tomllib  # a static site carries it only if it has the file

    try:
        return tomllib.loads("\n".join(lines).replace("\N{NO-BREAK SPACE}", " "))
    except (ValueError, RecursionError) as error:
        place = re.search(r"line (\d+)", str(error))
        line = int(place[1]) if place else len("\n".join(lines).rstrip().split("\n"))
        again = re.match("Cannot (overwrite|declare)", str(error))
        code = "defaults.said-twice" if again else "defaults.syntax"
        raise _at(line, Problem(code, text=lines[line - 1].strip())) from None


def _entries(values: dict[str, Any], at: Key = ()) -> Iterator[tuple[str, Key, Any]]:
    """Each value, with the table that it is in."""
    for name, value in values.items():
        key = (*at, name)
        if isinstance(value, dict) and key in (("rules",), ("points",), ("rules", "points")):
            yield from _entries(value, key)
        else:
            yield "".join(at[-1:]), key, value


def _read(name: str, value: Any) -> Any:
    if name in _KEYS:
        raise Problem("defaults.not-a-table", key=name)
    if name in HOUSE_RULES:
        if not isinstance(value, bool):
            raise Problem("defaults.not-a-switch", key=name)
        return value
    if name == "language":
        if (spoken := re.split("[-_]", plain(str(value)).strip())[0]) not in _LANGUAGES:
            raise Problem("defaults.not-a-language", text=str(value))
        return _LANGUAGES[spoken]
    if name in ("title", "name"):
        most = LONGEST_TITLE if name == "title" else LONGEST_TABLE_NAME
        with suppress(Problem):
            if isinstance(value, str):
                return clean_name(value, most)
        raise Problem("defaults.not-a-name", key=name, most=most)
    least, most = (1, HIGHEST_TARGET) if name == "target" else (0, MOST_POINTS)
    if type(value) is not int or not least <= value <= most:
        raise Problem("defaults.not-a-number", key=name, least=least, most=most)
    return value


def _unknown(name: str, table: str) -> Problem:
    from difflib import get_close_matches

    homes = {key: home for home, keys in _KEYS.items() for key in keys}
    typed = plain(name)
    (nearest,) = get_close_matches(typed, [*homes, *_FRENCH], 1, 0.6) or get_close_matches(
        typed, _KEYS[table], 1, 0
    )
    nearest = _FRENCH.get(nearest, nearest)
    where = "here" if homes[nearest] == table else homes[nearest] or "top"
    code = "defaults.misplaced" if name == nearest else "defaults.unknown"
    return Problem(code, text=name, key=nearest, where=where)


def _line_of(key: Key, lines: list[str]) -> int:
    """The parser keeps no places, so this is the first line with which it finds the key."""
    named = [number for number, line in enumerate(lines, 1) if key[-1] in line]
    for number in named:
        with suppress(Problem):
            if any(found == key for _, found, _ in _entries(_parse(lines[:number]))):
                return number
    return named[-1] if named else 1


def _at(line: int, cause: Problem) -> Problem:
    return Problem("defaults.at-line", file=FILE, line=line, cause=cause)

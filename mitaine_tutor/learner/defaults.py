"""A club's defaults, from the `mitaine.toml` beside its lessons."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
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
    "": ("title", "language", "rooms", "rules", "points"),
    "rules": ("name", "target", *HOUSE_RULES),
    "points": SCORES,
}
_ALSO = {("lang",): "language", ("rules", "points"): "points"}  # as Python and `?lang=` have them
_LANGUAGES = {
    **dict.fromkeys(("en", "english", "anglais"), "en"),
    **dict.fromkeys(("fr", "french", "francais"), "fr"),
}
# Keys are English, but a misspelt one may be French.
_FRENCH = {plain(french).replace(" ", "_"): key for key, (_, french) in NAMES.items()} | {
    "titre": "title",
    "langue": "language",
    "regles": "rules",
    "salles": "rooms",
    "nom": "name",
    "objectif": "target",
    "cible": "target",
}
# What an editor adds to the name, and what a download or a slip of the hand makes of it.
_ADDED = r"\.(?:txt|text|toml|rtf|docx?|odt|md)"
_SAVED_AS = re.compile(rf"mitaine\.toml(?:{_ADDED})+")
_MISSPELT = re.compile(
    r"\W*(?:mit+aines?|mittens?)(?: ?\([0-9]+\))?[ ._,-]*(?:toml|tml|tmol|tom|tolm)"
    rf"(?: ?\([0-9]+\))?(?:{_ADDED})*[\W_]*(?<!~)"
)
# A file with one of these names could as well be a record or a note, so its content decides.
_UNTYPED = re.compile(r"mitaine(?:\.(?:txt|text|ini|cfg|conf|config))*")
_SETTING = re.compile(r'\s*(?:\[(?:rules|points)\]|(?:title|lang|language|rooms)\s*=\s*["“\'])')
_ADDRESS = re.compile(
    r"https?://([a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(:\d{1,5})?(/[\w.~-]+)*/?", re.I | re.ASCII
)
Key = tuple[str, ...]


@dataclass(frozen=True)
class Defaults:
    title: str = ""
    lang: str | None = None
    rules: Rules = STANDARD
    table_name: str = ""
    rooms: str = ""  # the address of a rooms service

    @property
    def socket(self) -> str:
        """That service's websocket."""
        return self.rooms and f"ws{self.rooms.removeprefix('http').rstrip('/')}/rooms"


def read_defaults(folder: Path) -> Defaults:
    """What the folder's file sets. A fault in it, or in its name, is a `Problem`."""
    path = folder / FILE
    try:
        lines = _lines(path) if path.exists() else None
        misnamed = _misnamed(folder, lines)
    except (OSError, Problem) as error:
        cause = error if isinstance(error, Problem) else str(error.strerror)
        raise Problem("defaults.unread", file=FILE, cause=cause) from None
    if misnamed:
        code = "defaults.misnamed" if lines is None else "defaults.two-files"
        raise Problem(code, text=misnamed.name, file=FILE)
    if lines is None:
        return Defaults()
    given: dict[str, Any] = {}
    for table, key, value in _entries(_parse(lines)):
        name = _ALSO.get(key, key[-1])
        try:
            if name not in _KEYS[table]:
                raise _unknown_key(name, table)
            if name in given:
                raise Problem("defaults.twice", key=name)
            given[name] = _checked_value(name, value)
        except Problem as problem:
            raise _at_line(_line_of(key, lines), problem) from None
    title, lang, name = given.pop("title", ""), given.pop("language", None), given.pop("name", "")
    rooms = given.pop("rooms", "")
    return Defaults(title, lang, rules_with(given), name, rooms)


def _lines(path: Path) -> list[str]:
    if path.stat().st_size > LARGEST:
        raise Problem("site.file-too-large", limit=LARGEST // 1000)
    return [line.replace("\N{NO-BREAK SPACE}", " ") for line in lines_of(path.read_bytes())]


def _misnamed(folder: Path, in_use: list[str] | None) -> Path | None:
    """A file that was meant to be read and is not. `in_use` is the right file's lines, if any."""
    for path in sorted(folder.glob("*")):
        name = path.name.lower()
        if in_use is not None:
            meant = bool(_SAVED_AS.fullmatch(name)) and _lines_if_text(path) != in_use
        elif _UNTYPED.fullmatch(name):
            meant = any(map(_SETTING.match, _lines_if_text(path)))
        else:
            meant = bool(_MISSPELT.fullmatch(name))
        if meant:
            return path
    return None


def _lines_if_text(path: Path) -> list[str]:
    try:
        return _lines(path)
    except (OSError, Problem):
        return []


def _parse(lines: list[str]) -> dict[str, Any]:
    """The file's tables and values."""
    import tomli  # a static site compiles it only if it has the file

    try:
        return tomli.loads("\n".join(lines).rstrip())
    except tomli.TOMLDecodeError as error:
        number = error.lineno
    except (ValueError, RecursionError):  # thousands of digits or of brackets: the longest line
        number = lines.index(max(lines, key=len)) + 1
    text = lines[number - 1].strip()
    try:
        sound = bool(tomli.loads(text))  # then only an earlier line can be against it
    except (ValueError, RecursionError):
        sound = False
    code = "defaults.said-twice" if sound else "defaults.syntax"
    raise _at_line(number, Problem(code, text=text))


def _entries(values: dict[str, Any], within: Key = ()) -> Iterator[tuple[str, Key, Any]]:
    """Each value, with the table that it is in and its whole key."""
    table = within[-1] if within else ""
    for name, value in values.items():
        key = (*within, name)
        if isinstance(value, dict) and key in (("rules",), ("points",), ("rules", "points")):
            yield from _entries(value, key)
        else:
            yield table, key, value


def _checked_value(name: str, value: Any) -> Any:
    """A key's value, if it is of the right sort."""
    if name in _KEYS:
        raise Problem("defaults.not-a-table", key=name)
    if name in HOUSE_RULES:
        if not isinstance(value, bool):
            raise Problem("defaults.not-a-switch", key=name)
        return value
    if name == "language":
        typed = value if isinstance(value, str) else "…"
        if (spoken := re.split("[-_]", plain(typed).strip())[0]) not in _LANGUAGES:
            raise Problem("defaults.not-a-language", text=typed)
        return _LANGUAGES[spoken]
    if name == "rooms":
        if not (isinstance(value, str) and _ADDRESS.fullmatch(value)):
            raise Problem("defaults.not-an-address")
        return value[:5].lower() + value[5:]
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


def _unknown_key(name: str, table: str) -> Problem:
    """The fault in a key that this table lacks, with the nearest right key and where that goes."""
    homes = {key: home for home, keys in _KEYS.items() for key in keys}
    typed = plain(name)
    alike = get_close_matches(typed, [*homes, *_FRENCH], n=1, cutoff=0.6)
    (nearest,) = alike or get_close_matches(typed, _KEYS[table], n=1, cutoff=0)
    nearest = _FRENCH.get(nearest, nearest)
    where = "here" if homes[nearest] == table else homes[nearest] or "top"
    code = "defaults.misplaced" if name == nearest else "defaults.unknown"
    return Problem(code, text=name, key=nearest, where=where)


def _line_of(key: Key, lines: list[str]) -> int:
    """The line that sets a key."""
    # The parser keeps no places, so this is the first line with which it finds the key.
    named = [number for number, line in enumerate(lines, 1) if key[-1] in line]
    for number in named:
        with suppress(Problem):
            if any(found == key for _, found, _ in _entries(_parse(lines[:number]))):
                return number
    return named[-1] if named else 1


def _at_line(line: int, cause: Problem) -> Problem:
    return Problem("defaults.at-line", file=FILE, line=line, cause=cause)

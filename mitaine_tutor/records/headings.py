"""A record's headings and the short values that follow them."""

import re
from typing import NamedTuple

from ..game import Problem
from ..game.rules import count_sides
from ..game.spelling import plain, words_of
from .record import MOST_POINTS, VERSION, Overrule, read_names

# Each heading as we write it in English and in French, then other ways to write it.
HEADINGS = {
    "version": ("Version", "Version"),
    "players": ("Players", "Joueurs", "number of players", "joueuses", "nombre de joueurs"),
    "names": ("Names", "Noms"),
    "rules": ("Rules", "Règles", "house rules", "regles maison", "regle maison"),
    "target": ("Target", "Objectif", "cible"),
    "seed": ("Seed", "Numéro de donne"),
    "you": ("You", "Toi"),
    "opponents": ("Opponents", "Adversaires"),
    "dealt": ("Dealt", "Donne", "deal", "opening pile", "pile de depart"),
    "pile": ("Pile", "Pile"),
    "gone": ("Gone", "Rebut", "waste"),
    "hands": ("Hands", "Mains"),
    "hand": ("Hand", "Main"),
    "moves": ("Moves", "Coups", "move", "coup"),
    "note": ("Note", "Note", "notes", "title", "titre", "date", "comment", "commentaire"),
}
HOUSE_RULE_NAMES = {
    "ace_high": ("ace high", "as fort", "aces high", "as haut"),
    "jack_clears_for_10": ("jack clears for 10", "valet nettoie pour 10"),
    "opening_groups_score": ("opening groups score", "groupes de départ comptent"),
}
SPELLINGS = {plain(word): key for key, words in HEADINGS.items() for word in words}
_ENGLISH = {plain(words[0]) for words in HEADINGS.values()} | {
    "number of players", "house rules", "deal", "opening pile", "waste", "move", "comment", "title",
}  # fmt: skip
_EITHER = {"version", "pile", "note", "notes", "date"}
_RULES = {tuple(words_of(name)): key for key, names in HOUSE_RULE_NAMES.items() for name in names}
_NO_RULES = {"standard", "none", "default", "aucune", "normales"}
_COUNTS = {"two": 2, "three": 3, "four": 4, "deux": 2, "trois": 3, "quatre": 4}

_LABEL = re.compile(r"([^:=：\t;,]{1,40})(?:[:=：\t;,]|$)")
_NAME = re.compile(
    r"""\s*+(?:(?:and|et|&)\ )?"((?:[^"]|""){0,99}+)"\ *+(?:[,;\t]|$|(?=(?:and|et|&)\ ))
    | ([^,;\t]*+)[,;\t]?""",
    re.VERBOSE,
)
_AND = re.compile(r" (?:and|et|&|vs\.?|contre) ")
_TAKES = re.compile(
    r"(?:player |joueur )?([0-9]) (?:takes|took|ramasse)(?: pile)?"
    r"(?:(?: for| pour)? ([0-9]{1,9})(?: points)?)?"
)
_TARGET = re.compile(r"\b(?:target|objectif|cible|game to|partie en)\b[\s:=]*", re.IGNORECASE)
_NOBODY = re.compile(r"(?:nobody|no one|personne)(?: takes| ne ramasse| ramasse)?(?: pile)?")
_VOID = re.compile(r"void(?: call)?|call void|(?:annonce )?(?:nulle|annulee)")


class Heading(NamedTuple):
    key: str
    number: int | None  # as in "Hand 2:" or "Deal 3"
    lang: str | None  # None where both languages write it alike
    rest: str


def read_heading(line: str) -> Heading | None:
    """The heading that starts a line, if a colon, a cell's end or the line's end follows it."""
    if not (label := _LABEL.match(line := line.lstrip(",; \t"))):
        return None
    words = re.findall(r"[^\W\d_]+|[0-9]+", plain(label[1]))
    number = int(words.pop()) if words and words[-1].isdecimal() else None
    spelling = " ".join(words)
    if spelling not in SPELLINGS:
        return None
    lang = None if spelling in _EITHER else "en" if spelling in _ENGLISH else "fr"
    rest = line[label.end() :].strip().removeprefix("**").lstrip(" \t,;:=")
    return Heading(SPELLINGS[spelling], number, lang, rest)


def read_number(text: str, code: str) -> int:
    """A whole number, which may have its thousands set apart: 1000, 1,000 or 1 000."""
    typed = plain(text).strip(' \t,;."').removesuffix("points").strip()
    if not re.fullmatch(r"-?[0-9]{1,40}|[0-9]{1,3}(?:[ ,][0-9]{3}){1,6}", typed):
        raise Problem(code, text=text)
    return int(re.sub("[ ,]", "", typed))


def check_version(text: str) -> None:
    if plain(text).strip(' \t,;"v').removesuffix(".0") != str(VERSION):
        raise Problem("records.bad-version", text=text, version=VERSION)


def read_players(text: str) -> tuple[int, tuple[str, ...]]:
    """How many play, from a number or from their names."""
    words = [word for word in words_of(text) if word not in ("players", "joueurs", "joueuses")]
    if len(words) == 1 and words[0] in (*_COUNTS, "2", "3", "4"):
        return _COUNTS.get(words[0]) or int(words[0]), ()
    if not words or words[0].isdecimal() or len(typed := split_names(text)) < 2:
        raise Problem("bad-players", text=text)
    count_sides(len(typed))
    return len(typed), read_names(typed)


def split_names(text: str) -> list[str]:
    """Names between commas or before an "and". Quotes keep one whole, as in a spreadsheet."""
    names: list[str] = []
    at = 0
    text = text.rstrip(" \t,;")
    while at < len(text) and (cell := _NAME.match(text, at)):
        quoted, bare = cell.groups()
        if quoted is None:
            names += filter(str.strip, _AND.split(f" {bare}"))
        else:
            names.append(quoted.replace('""', '"'))
        at = cell.end()
    return names


def read_rules(text: str) -> dict[str, int]:
    """The fields of `Rules` that a list of house rules sets."""
    chosen: dict[str, int] = {}
    for listed in re.split(r"[;\t]|,(?![0-9]{3})", text):
        item, *target = _TARGET.split(listed, maxsplit=1)
        if target:
            chosen["target"] = read_number(target[0], "bad-target")
        words = words_of(item)
        if len(words) > 20:
            raise Problem("records.unknown-rule", text=item.strip())
        while words:
            name = next((name for name in _RULES if tuple(words[: len(name)]) == name), None)
            if name:
                chosen[_RULES[name]] = True
                del words[: len(name)]
            elif len(words) == 1 and words[0] in _NO_RULES:
                break
            else:
                raise Problem("records.unknown-rule", text=item.strip())
    return chosen


def read_decision(text: str) -> Overrule | None:
    """What stands in square brackets after a move. None is a void call."""
    said = " ".join(words_of(text))
    if _VOID.fullmatch(said):
        return None
    if _NOBODY.fullmatch(said):
        return Overrule(None)
    if "-" not in plain(text) and (takes := _TAKES.fullmatch(said)):
        if (points := int(takes[2] or 0)) > MOST_POINTS:
            raise Problem("records.bad-points", text=takes[2], most=str(MOST_POINTS))
        return Overrule(int(takes[1]) - 1, points)
    raise Problem("records.unreadable-decision", text=text)

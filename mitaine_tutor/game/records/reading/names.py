"""The players, as a number or a list of names."""

import re

from ... import Problem
from ...rules import count_sides
from ...spelling import plain, words_of
from ..record import read_names
from .prose import shape

_COUNTS = {"two": 2, "three": 3, "four": 4, "deux": 2, "trois": 3, "quatre": 4}
_AND = r"(?:and|et|avec|with|[&+/])"
VERSUS = r"(?i:vs\.?|versus|against|contre|(?-i:v\.?))"
_QUOTED = r'"((?:[^"]|""){0,99}+)"|[“„]([^“”]{0,99}+)[”“]|«([^»]{0,99}+)»|[‘\']([^\t]{0,99}?)[’\']'
# One name, then what parts it from the next.
_NAME = re.compile(
    rf"\s*+(?:{_AND}\s++)?(?:{_QUOTED}|((?:\([^()]{{0,30}}\)|[^,;\t])*?))"
    rf"(?P<parting> *+(?:[,;\t]|$)|\s(?:{_AND}|{VERSUS}|[-–—|])\s)"
)
_BOT = re.compile(r"(?:player |joueur )?([0-9]) ([a-z]+)(?: |$)")
_QUOTES = re.compile('["“„«]')
_WITH_POINTS = re.compile(r"[\s(:=+][0-9]{1,3}[05] ?(?:points?|pts?)?$|\([^(]*\b[0-9]{1,3}[05]\b")
_DEALS = re.compile(r"[\s(](?:deal(?:er|s|t)|donn(?:e|eur|euse)|brass(?:e|eur|euse))\b")
_LEADS = re.compile(r"\(.*\b(?:starts|leads|first|commence|premier|premiere)\b")
LONGEST_LIST = 2000  # characters


def read_players(text: str) -> tuple[int, tuple[str, ...]]:
    """How many play, from a number or from their names."""
    words = [word for word in words_of(text) if word not in ("players", "joueurs", "joueuses")]
    if len(words) == 1 and words[0] in (*_COUNTS, "2", "3", "4"):
        return _COUNTS.get(words[0]) or int(words[0]), ()
    if counted := re.fullmatch(r"([234]) ?\((.*)\)", text.strip()):
        return int(counted[1]), read_names(split_names(counted[2]))
    if not words or words[0].isdecimal() or len(typed := split_names(text)) < 2:
        raise Problem("bad-players", text=text)
    count_sides(len(typed))
    return len(typed), read_names(typed)


def read_bots(text: str) -> dict[int, str]:
    """The level of each player who is a bot, from `2 club, 4 expert` or `none`."""
    said = " ".join(words_of(text[:LONGEST_LIST].replace("=", " ")))
    if said in ("none", "aucun"):
        return {}
    listed = _BOT.findall(said)
    levels = {int(player) - 1: level for player, level in listed}
    if not listed or len(levels) < len(listed) or _BOT.sub("", said) or len(text) > LONGEST_LIST:
        raise Problem("records.bad-bots", text=text)
    return levels


def split_names(text: str) -> list[str]:
    """Names in order of play. Partners who are named together sit across from each other."""
    text = text.rstrip(" \t,;")
    if len(text) > LONGEST_LIST:
        raise Problem("bad-players", text=text)
    if teams := re.fullmatch(r"\(([^()]+)\)[^()]{1,10}\(([^()]+)\)", text):
        text = " vs ".join(teams.groups())
    names = _seated(text)
    if not _QUOTES.search(text):
        _check_asides(names)
    return names


def _check_asides(names: list[str]) -> None:
    """Refuse a name that brings points with it, or a place at the table that it does not have."""
    for at, name in enumerate(names):
        simple = plain(name).strip()
        if _WITH_POINTS.search(simple):
            raise Problem("records.points-in-name", text=name.strip())
        if _DEALS.search(simple) and at + 1 < len(names):
            raise Problem("records.wrong-dealer", text=name.strip(), player=len(names))
        if _LEADS.search(simple) and at > 0:
            raise Problem("records.wrong-leader", text=name.strip(), player=1)


def _seated(text: str) -> list[str]:
    names, partings = _split(text)
    pairs = [re.split(r"(?<=\w)[&+/](?=\w)", name) for name in names]
    if [len(pair) for pair in pairs] == [2, 2] and '"' not in text:
        return [name for across in zip(*pairs, strict=True) for name in across]
    distances = [_distance(parting) for parting in partings[:-1]]
    if len(names) == 4 and distances[1] > max(distances[0], distances[2]):
        return [names[0], names[2], names[1], names[3]]
    if len(names) > 2 and 0 < distances.count(_distance("vs")) < len(distances):
        raise Problem("records.uneven-teams", text=text)
    return names


def _split(text: str) -> tuple[list[str], list[str]]:
    """The names, and what follows each. Quotes keep a name whole, as in a spreadsheet."""
    names: list[str] = []
    partings: list[str] = []
    at = 0
    while at < len(text) and (cell := _NAME.match(text, at)):
        straight, *curly, bare, parting = cell.groups()
        at = cell.end()
        if bare is None:
            quoted = next((name for name in curly if name is not None), None)
            names.append(straight.replace('""', '"') if quoted is None else quoted)
        elif re.search("[cd][cm]|c[d]|-c", shape(bare)) and re.search("[0-9♣♦♥♠]", bare):
            raise Problem("records.cards-in-name", text=bare)
        elif len(re.findall('["“”«»]', bare)) % 2 and bare.lstrip()[0] in '"“«':
            raise Problem("records.open-quote", text=bare)
        elif bare.strip():
            names.append(bare)
        else:
            continue
        partings.append(parting)
    return names, partings


def _distance(parting: str) -> int:
    """How far it sets two names apart: `and` least, and `vs` most."""
    marks = ("and|et|avec|with|[&+]", "/", "[,\t]?", "[;|–—-]", VERSUS)
    return next(at for at, mark in enumerate(marks) if re.fullmatch(mark, parting.strip()))

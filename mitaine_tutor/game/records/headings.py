"""A record's headings and the short values that follow them."""

import re
from typing import Any, NamedTuple

from .. import Problem
from ..spelling import plain, plain_in_place, words_of
from .record import MOST_POINTS, VERSION, Overrule

# Each heading as we write it in English and in French, then other ways to write it.
HEADINGS = {
    "version": ("Version", "Version"),
    "players": ("Players", "Joueurs", "number of players", "joueuses", "nombre de joueurs"),
    "names": ("Names", "Noms"),
    "rules": (
        "Rules", "Règles", "house rules", "house rule", "rule", "regles maison", "regle maison",
        "regle",
    ),
    "target": ("Target", "Objectif", "cible"),
    "points": (
        "Points", "Points", "scoring", "point values", "points table", "score table", "values",
        "bareme", "valeurs", "tableau des points",
    ),
    "seed": ("Seed", "Numéro de donne"),
    "you": ("You", "Toi"),
    "opponents": ("Opponents", "Adversaires"),
    "bots": ("Bots", "Robots"),
    "dealt": ("Dealt", "Donne", "deal"),
    "opening": ("Opening pile", "Pile de départ", "starting pile", "initial pile", "pile initiale"),
    "pile": ("Pile", "Pile"),
    "gone": ("Gone", "Rebut", "waste"),
    "hands": ("Hands", "Mains"),
    "hand": ("Hand", "Main"),
    "moves": ("Moves", "Coups", "move", "coup", "plays", "cards played", "cartes jouees"),
    "note": ("Note", "Note", "notes", "title", "titre", "date", "comment", "commentaire"),
    "teams": ("Teams", "Équipes", "partners", "partenaires"),
    "team": ("Team", "Équipe", "team a", "team b", "equipe a", "equipe b"),
    "dealer": ("Dealer", "Donneur", "donneuse", "brasseur", "brasseuse"),
    "score": (
        "Score", "Pointage", "scores", "total", "totals", "final", "final score", "score final",
        "pointage final", "result", "resultat", "winner", "gagnant", "gagnante",
    ),
}  # fmt: skip
REMARKS = ("note", "score", "dealer", "teams", "team")  # kept as comments
SPELLINGS = {plain(word): key for key, words in HEADINGS.items() for word in words}
_ENGLISH = {plain(words[0]) for words in HEADINGS.values()} | {
    "number of players", "house rules", "deal", "waste", "move", "comment", "title", "rule",
    "house rule",
    "starting pile", "initial pile", "plays", "cards played", "scoring", "point values",
    "points table", "score table", "values",
}  # fmt: skip
_EITHER = {"version", "pile", "bots", "robots", "points"}

_LABEL = re.compile(r"([^:=：\t;,|]{1,40})(?:[:=：\t;,|]|$)")
_DASHED = re.compile(r"([^:=：\t;,|]{1,40}?)(?:\s?[-=]?[>→]|\s-++\s|-++\s|\s?[–—…]|\.++\s|\b-\b)")
_INNER = re.compile(
    r'"[^"]*+"|[\s,;./|]((?:players|joueurs|names|noms|rules|regles|target|objectif|dealt|donne'
    r"|pile|gone|rebut|hands|mains|moves|coups|bots|robots|points(?= ?: ?[a-z]{4})) ?:)"
)
_ROUND = re.compile(
    r"\W*+(?:(?:the end|fin)\W*+$|(?:end of(?: the)?|fin de(?: la)?) (?:round|manche)(?: [1-4])?"
    r"|(?:round|manche|ronde|tour|turn|trick) ?(?:#|no ?|n° ?)?"
    r"(?:[0-9]{1,2}|one|two|three|four|un|deux|trois|quatre)"
    r"|(?:[1-4](?:st|nd|rd|th|re|ere|er|e|eme)|first|second|third|fourth|last|next|new|premiere?"
    r"|deuxieme|troisieme|quatrieme|derniere?|nouvelle) (?:round|manche|ronde|tour))"
    r"(?![\w♣♦♥♠]| of | de )[ *_=.:)\]-]*+"
)
OUT_OF_TURN = re.compile(r"(?:played |plays |joue )?(?:out of turn|hors (?:de son )?tour)")
_BY = re.compile(
    r"(?:player |joueur )?([0-9]) (?:played |plays |joue )?(?:out turn|hors (?:son )?tour)"
    r"|(?:played by|joue par) (?:player |joueur )?([0-9])"
)
_TAKES = re.compile(
    r"(?:player |joueur )?([0-9]) (?:takes|took|ramasse)(?: pile)?"
    r"(?:(?: for| pour)? ([0-9]{1,9})(?: points)?)?"
)
_NOBODY = re.compile(r"(?:nobody|no one|personne)(?: takes| ne ramasse| ramasse)?(?: pile)?")
_VOID = re.compile(r"void(?: call)?|call void|(?:annonce )?(?:nulle|annulee)")


class Heading(NamedTuple):
    key: str
    number: int | None  # as in "Hand 2:" or "Deal 3"
    lang: str | None  # None where both languages write it alike
    rest: str


def read_heading(line: str, dashed: bool = False) -> Heading | None:
    """The heading that starts a line, before a colon, a cell's end or the line's end, or a dash."""
    if not (label := (_DASHED if dashed else _LABEL).match(line := line.lstrip(",;| \t"))):
        return None
    words = re.findall(r"[^\W\d_]+|[0-9]+|[♣♦♥♠]", plain(label[1]))
    number = int(words.pop()) if words and words[-1].isdecimal() else None
    if not (key := SPELLINGS.get(spelling := " ".join(words))):
        return None
    silent = spelling in _EITHER or key in REMARKS
    lang = None if silent else "en" if spelling in _ENGLISH else "fr"
    rest = line[label.end() :].strip().removeprefix("**").lstrip(" \t,;:=")
    return Heading(key, number, lang, rest.strip(" |") if label[0].endswith("|") else rest)


def split_headings(line: str) -> list[str]:
    """A line of several headings, as in `Players: 2, Pile: KC`, cut before each."""
    if line.count(":") < 2:
        return [line]
    first = line.index(":")
    cuts = [
        found.start(1) for found in _INNER.finditer(plain_in_place(line)) if found.start(1) > first
    ]
    cuts = [
        cut
        for cut in cuts
        if not re.search(r"(?i)(?:opening|house|of|de) $", line[max(cut - 8, 0) : cut])
    ]
    parts = [line[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
    return [*(part.rstrip(" ./|") for part in parts[:-1]), parts[-1]]


def round_label(line: str) -> str:
    """What starts a line to say which round it is, as in `Round 2:`."""
    found = _ROUND.match(plain_in_place(line[:60]))
    return line[: found.end()] if found else ""


def read_number(text: str, code: str) -> int:
    """A whole number, which may have its thousands set apart: 1000, 1,000 or 1 000."""
    typed = plain(text).strip(' \t,;."').removesuffix("points").strip()
    if not re.fullmatch(r"-?[0-9]{1,40}|[0-9]{1,3}(?:[ ,][0-9]{3}){1,6}", typed):
        raise Problem(code, text=text)
    return int(re.sub("[ ,]", "", typed))


def read_version(text: str) -> int:
    typed = plain(text).strip(' \t,;"v').removesuffix(".0")
    if typed not in map(str, range(1, VERSION + 1)):
        raise Problem("records.bad-version", text=text, version=VERSION)
    return int(typed)


def read_decision(text: str) -> dict[str, Any]:
    """The fields of `Play` that are set by what stands in square brackets after a move."""
    said = " ".join(words_of(text))
    if _VOID.fullmatch(said):
        return {"void": True}
    if _NOBODY.fullmatch(said):
        return {"overrule": Overrule(None)}
    if by := _BY.fullmatch(said):
        return {"by": int(by[1] or by[2]) - 1}
    if "-" not in plain(text) and (takes := _TAKES.fullmatch(said)):
        if (points := int(takes[2] or 0)) > MOST_POINTS:
            raise Problem("records.bad-points", text=takes[2], most=str(MOST_POINTS))
        return {"overrule": Overrule(int(takes[1]) - 1, points)}
    raise Problem("records.unreadable-decision", text=text)

"""Whether a line starts with a heading, which can depend on the lines above it."""

import re

from ... import Problem
from ...spelling import plain
from ..headings import SPELLINGS, Heading, read_heading
from ..house_rules import is_result, is_score_table
from .draft import Draft
from .prose import lists_cards
from .sections import read_headed


def find_heading(draft: Draft, text: str) -> Heading | None:
    """The heading that starts a line, if one does."""
    if heading := read_heading(text):
        found = heading if _counts_as_heading(draft, heading, text) else None
    else:
        found = _heading_without_colon(draft, text)
    if found and found.key in ("points", "score"):
        return _score_table_or_result(draft, found, has_colon=":" in text)
    return found


def _counts_as_heading(draft: Draft, heading: Heading, text: str) -> bool:
    """Whether a heading's word is not a column's title, such as Score, or a player's name."""
    if heading.key in ("score", "dealer", "teams", "team") and not heading.rest and ":" not in text:
        return False
    if draft.section != "moves" or heading.key in ("note", "moves"):
        return True
    label = re.split("[:,;|\t]", text, maxsplit=1)[0].strip()
    return plain(label) not in map(plain, draft.names)


def _heading_without_colon(draft: Draft, text: str) -> Heading | None:
    """A heading that a dash or a space follows, unless the line is a title."""
    dashed = read_heading(text, dashed=True)
    heading = dashed or _heading_before_space(text)
    if not heading or (heading.key in ("score", "team", "teams") and not dashed):
        return None
    if draft.section or (dashed and heading.key in ("rules", "target", "points")):
        return heading
    if heading.key in ("note", "opponents"):
        return None
    first = heading.rest[:1]
    if heading.key in ("names", "players") and not (dashed or first.istitle() or first.isdecimal()):
        return None
    try:  # "Pile of fun" is a title, since it cannot be read as a pile
        read_headed(Draft(), heading, text)
    except Problem:
        return heading if lists_cards(heading.rest) else None
    return heading


def _heading_before_space(text: str) -> Heading | None:
    words = text[:40].split(" ", 3)
    for count in (3, 2, 1):
        label = " ".join(words[:count])
        if plain(label) in SPELLINGS and (heading := read_heading(f"{label}:{text[len(label) :]}")):
            return heading
    return None


def _score_table_or_result(draft: Draft, heading: Heading, has_colon: bool) -> Heading | None:
    """What a `Points` or `Score` line gives. Either word may head either thing."""
    rest, begun = heading.rest, draft.play_has_begun
    if heading.key == "score":
        table = not begun and (not rest or is_score_table(rest))
    elif begun or not has_colon:
        table = is_score_table(rest) or not (rest or begun)
    else:
        table = not is_result(rest)
    if table or has_colon or heading.key == "score":
        return heading._replace(key="points" if table else "score", lang=None)
    return None

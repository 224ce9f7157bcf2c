"""Taking a line apart: a chat's stamp, then headings or text, then a comment."""

import re
import unicodedata

from ...spelling import plain, plain_in_place
from ..headings import split_headings
from .chat import read_message, unedited
from .draft import Draft
from .gist import ANOTHER_GAME, ELLIPSES
from .labels import find_heading
from .sections import NO_SENDER, ONLY_MOVES, read_headed, read_title, read_unheaded
from .senders import untimed_message

_QUOTED_OR_COMMENT = re.compile(
    r'"[^"]*+"|“[^“”]*+”|«[^«»]*+»|^\|\s*+#\s*+\||(#(?![0-9]{1,4}\b)|//)'
)
_WRITING = re.compile(r"[^\W_]|[?♣♦♥♠🧤🧦]")  # more than a rule or a table's border


def read_line(draft: Draft, line: str) -> None:
    """Add one line to the draft."""
    chat = draft.chat
    if line.lstrip().startswith(("#", "//")) and (game := ANOTHER_GAME.match(plain_in_place(line))):
        draft.remark(line[: game.end()])  # as Markdown has a title
    if line.strip(" \t()[]") in ELLIPSES:
        draft.remark(line)
    if not line.strip() or (line.startswith("# ") and not chat.begun):
        draft.comment(line[1:])
        return
    if draft.section == "moves" and not chat.begun and ONLY_MOVES.fullmatch(line):
        draft.moves.line(line, draft.movers)  # most lines, and quicker told
        return
    whole = unicodedata.normalize("NFC", line)
    line = _without_stamp(draft, whole)
    text, comment = _split_comment(line)
    heading = find_heading(draft, text.strip())
    if heading and heading.key == "note":
        draft.remark(text)
        draft.comment(line)
        return
    if heading:
        parts = split_headings(text.strip())
        for part in parts:
            read_headed(draft, find_heading(draft, part) if len(parts) > 1 else heading, part)
    elif _WRITING.search(plain(text)):
        if draft.section:
            read_unheaded(draft, text)
        else:
            read_title(draft, text, kept=whole if comment is None else text)
    if text.strip():
        chat.unread = False
    if comment:
        draft.comment(comment)


def _without_stamp(draft: Draft, line: str) -> str:
    """What a line says. If it is a chat's message, its sender is noted."""
    chat, text = draft.chat, line
    if message := read_message(line.strip(), draft.names) or untimed_message(draft, line.strip()):
        sender, text = message
        chat.begun = chat.unread = True
        chat.sender = sender or chat.sender or NO_SENDER
        if sender not in chat.senders:
            chat.senders.add(sender)
            draft.remark(sender)
        if not (draft.section or text):
            draft.comment(line)
    return unedited(text) if chat.begun else text


def _split_comment(line: str) -> tuple[str, str | None]:
    """What stands before a # that is not in quotes, and the comment after it, if there is one."""
    for found in _QUOTED_OR_COMMENT.finditer(line):
        if found[1]:
            return line[: found.start()], line[found.end() :]
    return line, None

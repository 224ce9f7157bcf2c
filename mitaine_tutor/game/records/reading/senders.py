"""Who sends a chat's messages, and which players they are."""

import re

from ..headings import read_heading
from ..record import LONGEST_NAME, read_names
from .chat import Message
from .draft import Draft
from .prose import is_only_words


def untimed_message(draft: Draft, line: str) -> Message | None:
    """A message with no time: from a sender seen before, or one that starts with a heading."""
    name, colon, text = line.partition(":")
    name, chat = name.strip(), draft.chat
    if len(name) > LONGEST_NAME or not (chat.begun or ":" in text):
        return None
    if not colon:  # a sender on a line of their own
        player = name.istitle() and draft.movers.player(name) is not None and is_only_words(name)
        listing_names = draft.value_is_below and draft.section == "names"
        return Message(name, "") if (name in chat.senders or player) and not listing_names else None
    if name in chat.senders and draft.section != "hands":
        return Message(name, text.strip())
    if not is_only_words(name) or "#" in name or "//" in name or read_heading(line):
        return None
    inner = read_heading(text) if re.match(r"[^:,;]*+:", text) else None
    return Message(name, text.strip()) if inner and inner.key != "note" else None


def seat_senders(draft: Draft) -> None:
    """Say which player sent each move. One sender alone keeps the score for everybody."""
    sent = [each for deal in draft.deals for each in deal.typed.named if each.sent and len(each)]
    senders = list(dict.fromkeys(each.name for each in sent))
    if len(senders) < 2:
        return
    # With no `Players` line, the senders are all there are once one of them has played twice.
    players = draft.header.get("players", len(senders) if len(sent) > len(senders) else 0)
    if "names" not in draft.header and players == len(senders):
        draft.header["names"] = read_names([name[:LONGEST_NAME] for name in senders])
    seats = {name: draft.movers.player(name[:LONGEST_NAME]) for name in senders}
    strangers = [name for name, player in seats.items() if player is None]
    free = set(range(len(draft.names))) - set(seats.values())
    if len(strangers) == len(free):  # such as "Me", or nicknames
        seats.update(zip(strangers, sorted(free), strict=True))
    for each in sent:
        each.player = seats[each.name]

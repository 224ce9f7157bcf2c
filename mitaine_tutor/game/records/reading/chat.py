"""What a chat puts round a message: a date, a time and who sent it."""

import re
from typing import NamedTuple

from ...spelling import SUIT_WORDS, plain_in_place, words_of
from ..headings import read_heading
from .prose import has_card_or_call

_DAY = (
    r"(?:today|yesterday|aujourd'hui|hier|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)"
    r"(?:day)?|(?:lun|mar|jeu)(?:di)?|mer(?:credi)?|ven(?:dredi)?|sam(?:edi)?|dim(?:anche)?)\b\.?"
)
_MONTH = r"(?:jan|fe[bv]|ma[ryi]|apr|avr|ju[nli]|aug|aou|sep|oct|nov|dec)[a-z]{0,6}\.?"
_YEAR = r"(?:,? [0-9]{4})?"
_DATE = (
    r"(?:[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{2,4}|[0-9]{1,2}/[0-9]{1,2}"
    rf"|[0-9]{{1,2}}(?:er)? {_MONTH}{_YEAR}|\b{_MONTH} [0-9]{{1,2}}{_YEAR})"
)
_WHEN = rf"(?:\b{_DAY},? (?:{_DATE})?|{_DATE}|\b{_DAY})"
_CLOCK = r"(?:[01]?[0-9]|2[0-3])(?::|h| h )[0-5][0-9](?::[0-5][0-9]| min [0-9]{2} s)?"
TIME = rf"(?<![\w:]){_CLOCK}(?: ?[ap]\.? ?m\b\.?|(?![\w♣♦♥♠]))"
_STAMP = re.compile(
    rf"[\[(]?(?:{_WHEN}[, ]{{0,2}}(?:at |a |- )?)?{TIME}(?:,? {_DATE})?[\])]?"
    rf"|\[{_DATE}\]|^(?:{_DATE}|{_DAY},? {_DATE}|today|yesterday|aujourd'hui|hier)$|(?<=- ){_DATE}$"
)
_LIKELY = re.compile(r"[0-9](?::|h| h )[0-5][0-9]|[0-9][-/.][0-9]{1,2}[-/.][0-9]|^[a-z0-9 ,.']++$")
_SENDER = re.compile(r"<([^<>]{1,40})>|([^:<>]{1,40}):")
_OWN = re.compile(r"you sent|vous avez envoye|tu as envoye")
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_EDITED = re.compile(
    r"(?:\((?:edited|modifie)\)|<this message was edited>|<ce message a ete modifie>)$"
)
_AROUND = " \t,:-–—•·|~"
LONGEST_STAMP = 100  # characters, with the sender


class Message(NamedTuple):
    sender: str  # empty where none is given
    text: str


def read_message(line: str, names: tuple[str, ...]) -> Message | None:
    """The message on a line that starts with a date or a time, or with a sender and then one.

    A sender who looks like a card, such as JD, must be among the players' `names`.
    """
    line = _DIRECTION_MARKS.sub("", line)
    start = plain_in_place(line[:LONGEST_STAMP])
    if _OWN.fullmatch(start):
        return Message(line, "")
    if not (_LIKELY.search(start) and (stamp := _STAMP.search(start))):
        return None
    before, text = line[: stamp.start()].strip(_AROUND), line[stamp.end() :].lstrip(_AROUND)
    if stamp[0].endswith("10") and not SUIT_WORDS.keys().isdisjoint(words_of(text)[:1]):
        return None  # the move "1:10 of diamonds"
    if before:
        sentence = any(word.islower() for word in before.split()[1:])  # "see you at 19:30"
        sent = before in names or (_could_be_sender(before) and not sentence)
        return Message(before, text) if sent else None
    found = _SENDER.match(text)
    if found and (_could_be_sender(sender := found[1] or found[2]) or sender.strip() in names):
        return Message(sender.strip(_AROUND), text[found.end() :].strip())
    return Message("", text)


def unedited(text: str) -> str:
    """A message's text, without the mark that says it was edited."""
    text = _DIRECTION_MARKS.sub("", text)
    found = _EDITED.search(plain_in_place(text), max(0, len(text) - LONGEST_STAMP))
    return text[: found.start()] if found else text


def _could_be_sender(text: str) -> bool:
    if re.search(r"[:#\t]|//|\b[0-9]{1,2}[A-Za-z]\b", text) or read_heading(f"{text}:"):
        return text.lower() in ("you", "toi")
    return not has_card_or_call(text)

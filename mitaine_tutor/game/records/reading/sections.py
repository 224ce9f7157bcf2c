"""What a heading starts, and what the lines under it continue."""

import re
from difflib import get_close_matches

from ... import Problem
from ...spelling import plain, words_of
from ..headings import REMARKS, SPELLINGS, Heading, read_number, round_label
from ..house_rules import is_score_table, plain_words, take_settings
from ..record import read_names
from .chat import read_message
from .draft import CARD_LISTS, Draft
from .names import VERSUS
from .plays import MOVE_NUMBER
from .prose import (
    CALL,
    CARD,
    DOUBT,
    has_card_or_call,
    is_only_words,
    is_outcome,
    is_small_talk,
    lists_cards,
    shape,
)
from .tables import could_be_name, player_in_row, read_header
from .values import MOST_PLAYERS, read_hand, read_partners, read_value

NO_SENDER = "?"  # of a message that names none
ONLY_MOVES = re.compile(
    r"(?:[0-9]{1,4}[.)]? )?"
    r"(?:(?:10|[2-9JQKAVDR])[CDHS♣♦♥♠](?: mitten| glove| mitaine| gant)?[,; \t]*+)++"
)
LONGEST_LABEL = 40  # characters before a colon
_WHOLE_GAME = ("version", "players", "names", "teams", "rules", "target", "points", "seed")
_CARD_PLACES = {*SPELLINGS, "cards", "cartes", "table", "start", "starting", "started", "depart"}


def read_title(draft: Draft, text: str, kept: str) -> None:
    """Read a line above the first heading. `kept` is the comment that it becomes."""
    label, colon, _ = text.partition(":")
    if colon and len(label) < LONGEST_LABEL:
        _check_label(draft, text, label)
    _keep_as_comment(draft, text, kept)


def read_headed(draft: Draft, heading: Heading | None, text: str) -> None:
    """Read a line, or a part of one, that may start with a heading."""
    if heading and heading.key in _WHOLE_GAME:
        _note_game_heading(draft, heading.key, text)
    # Among the moves, even a card that could be a word or an hour is a card: "Total - 2 H".
    if heading is None or (
        heading.key == "score"
        and draft.section == "moves"
        and shape(heading.rest).startswith(DOUBT)
    ):
        read_unheaded(draft, text)
    elif heading.key == "teams" and text.endswith(":"):
        _start_section(draft, heading._replace(key="names"))
    elif heading.key in REMARKS:
        _keep_as_comment(draft, text)
        if heading.key == "teams":
            read_partners(draft, heading.rest)
        elif heading.key == "team":
            draft.teams = [*draft.teams[-1:], heading.rest]
            read_partners(draft, " vs ".join(draft.teams))
    else:
        _start_section(draft, heading)


def _note_game_heading(draft: Draft, key: str, text: str) -> None:
    """Note a heading that holds for a whole game. After some moves, it may start another."""
    key = "players" if key in ("names", "teams") else key
    if draft.play_has_begun:
        draft.late_headings.append((draft.here(text), key in draft.headings))
    draft.headings.add(key)


def _start_section(draft: Draft, heading: Heading) -> None:
    key, number, lang, rest = heading
    if lang:
        draft.languages.add(lang)
    key = "dealt" if key == "opening" else key
    draft.section, draft.value_is_below = key, not rest or rest.endswith(",")
    draft.typed_names = ""
    draft.moves.start()
    if key == "dealt" and (rest.isdecimal() or (number is not None and not rest)):
        if draft.deal.typed.plays or draft.deal.cards or draft.deal.hands:
            draft.start_deal()  # "Deal 2" does no more than that
        _check_deal_number(draft, read_number(rest, "records.bad-number") if rest else number)
    elif key == "moves":
        _start_moves(draft, rest)
    elif key in ("hand", "hands"):
        draft.section, draft.next_hand = "hands", 0 if number is None else number - 1
        if key == "hand" or number is not None:
            read_hand(draft, rest)
        elif rest:
            read_value(draft, rest)
    else:
        if key in CARD_LISTS:
            _start_card_list(draft, key, called_opening=heading.key == "opening")
        if heading.key == "dealt":
            _check_deal_number(draft, number)
        if number is not None and not rest:  # as in "Players 2"
            rest, draft.value_is_below = str(number), False
        if rest:
            read_value(draft, rest)


def _check_deal_number(draft: Draft, number: int | None) -> None:
    """Refuse deals that are not numbered in order, since the lead passes on with each."""
    if number is None:
        return
    if len(draft.deals) == 1:
        draft.first_deal_number = number
    if number != (due := draft.first_deal_number + len(draft.deals) - 1):
        raise Problem("records.deal-number", number=str(number), due=str(due))


def _start_card_list(draft: Draft, key: str, called_opening: bool) -> None:
    if draft.deal.typed.plays:
        draft.start_deal()
    elif key in draft.deal.cards:
        raise Problem("records.heading-twice")
    draft.deal.line = draft.line
    draft.deal.cards[key] = []
    draft.deal.called_opening |= called_opening


def _start_moves(draft: Draft, text: str) -> None:
    if not draft.chat.begun and ONLY_MOVES.fullmatch(text):
        draft.moves.line(text, draft.movers)
    elif text:
        if message := read_message(text, draft.names):
            draft.chat.begun, draft.chat.sender, text = True, message.sender, message.text
        if not _starts_table(draft, text):
            _read_moves(draft, text)
    draft.moves.end_rows()


def read_unheaded(draft: Draft, line: str) -> None:
    """Read a line with no heading, under an earlier one that has."""
    text, section = line.strip(), draft.section
    player, after_name = _first_named(draft, text)
    new_message = draft.chat.unread
    if section in ("rules", "points") and player is None and not new_message and _is_setting(text):
        read_value(draft, text)
        return
    # A list of names or rules under its heading takes any line. Otherwise the moves may begin.
    if not draft.value_is_below or section in (*CARD_LISTS, "moves", "hands"):
        if _starts_table(draft, line):
            return
        if _is_remark(draft, text, None if player is None else after_name):
            _keep_as_comment(draft, text)
            return
        if player is not None and section == "hands" and draft.value_is_below and not new_message:
            draft.next_hand = player
            read_hand(draft, after_name)
            return
        cards_awaited = draft.value_is_below and not draft.deal.cards.get(section)
        if player is not None or (new_message and not cards_awaited) or round_label(text):
            draft.section = "moves"
    label, colon, _ = text.partition(":")
    if colon and len(label) < LONGEST_LABEL and any(char.isalpha() for char in label):
        _check_label(draft, text, label)
    if draft.section == "moves":
        _read_moves(draft, line)
    elif section == "names":
        _continue_names(draft, text)
    elif section in CARD_LISTS:
        _continue_cards(draft, text)
    else:
        read_value(draft, text)


def _continue_names(draft: Draft, text: str) -> None:
    """Read a line under `Names`, which may be one more name or may have lost its own heading."""
    initials = text.isalpha() and draft.typed_names.upper() == draft.typed_names  # such as JD
    if not draft.value_is_below or (lists_cards(text) and not initials and text != "vs"):
        stray = draft.fault_here(Problem("records.not-a-name", text=text))
        if len(shape(text)) > 1 and lists_cards(text):
            raise stray
        draft.stray_name = draft.stray_name or stray
    if draft.typed_names:  # the whole list is read again
        draft.header.pop("names", None)
        text = re.sub(rf"(?i), ({VERSUS})(?:,|(?= ))", r" \1", f"{draft.typed_names}, {text}")
        if re.fullmatch(f"(?i).*, {VERSUS}", text):
            draft.typed_names = text
            return
    read_value(draft, text)


def _continue_cards(draft: Draft, text: str) -> None:
    """Read a line under a pile, which may be more of it or may be moves with no heading."""
    unheaded = draft.fault_here(Problem("records.pile-or-moves", text=text))
    if CALL in shape(text):
        raise unheaded
    if not draft.value_is_below:
        draft.deal.unheaded_cards = draft.deal.unheaded_cards or unheaded
    read_value(draft, text)


def _is_setting(text: str) -> bool:
    """Whether a line gives a rule or a group's points, as in `Glove: 150`."""
    return is_score_table(text) or bool(take_settings(plain_words(text))[0])


def _first_named(draft: Draft, text: str) -> tuple[int | None, str]:
    """The player whose name starts the line, and what follows the name."""
    match list(draft.movers.split(text)):
        case [(_, before), (mover, after), *others] if mover and not words_of(before):
            if mover.name[1:].isdecimal() and not after.startswith(":"):
                return None, text  # P2 may be a card
            return mover.player, text if others else after
    return None, text


def _is_remark(draft: Draft, text: str, after_name: str | None) -> bool:
    """Whether a line is a result, or small talk in a chat."""
    if is_outcome(text, named=bool(after_name)):
        return is_only_words(text)
    if not draft.chat.begun or round_label(text):
        return False
    if after_name is None:
        return is_small_talk(text)
    return bool(words_of(after_name)) and is_small_talk(after_name)


def _keep_as_comment(draft: Draft, text: str, kept: str = "") -> None:
    """Keep a title, a result or small talk, unless it gives cards."""
    placed = not _CARD_PLACES.isdisjoint(words_of(text)) and CARD in shape(text)
    if placed or lists_cards(text):
        raise Problem("records.not-a-title", text=text.strip())
    draft.remark(text)
    draft.comment(kept or text)


def _check_label(draft: Draft, text: str, label: str) -> None:
    """Refuse what stands before a colon, unless it is a player, a round or a move's number."""
    if draft.section == "moves":
        names_player = len(list(draft.movers.split(f"{label}:"))) > 1
        if round_label(text) or names_player or has_card_or_call(label):
            return
    near = get_close_matches(plain(label).strip(), SPELLINGS, n=1, cutoff=0.8)
    if near and SPELLINGS[near[0]] not in REMARKS:
        raise Problem("records.misspelt-heading", text=label, near=near[0].capitalize())
    if draft.section and not MOVE_NUMBER.search(text):
        raise Problem("records.unknown-heading", text=label, section=draft.section)


def _starts_table(draft: Draft, line: str) -> bool:
    """Take a row of titles, which starts a table of moves and may give the players' names."""
    played = any(deal.typed.plays for deal in draft.deals[:2])
    may_name = not ("names" in draft.header or played or draft.chat.begun)
    found = read_header(line, draft.movers, may_name, under_moves=draft.section == "moves")
    if not found:
        return False
    table, names = found
    if names:
        draft.set("names", read_names(names))
    elif may_name and table.player_column is not None:
        draft.names_are_in_rows = True
    draft.section = "moves"
    draft.moves.start(table)
    return True


def _read_moves(draft: Draft, line: str) -> None:
    if label := round_label(line):
        draft.comment(label.strip(" \t*_=:|-"))
        line = line[len(label) :]
    if sender := draft.chat.sender:
        draft.moves.name(sender, None, sent=sender != NO_SENDER)
        draft.chat.sender = ""
    if draft.names_are_in_rows:
        _meet_player(draft, player_in_row(draft.moves.table, line))
    for remark in draft.moves.line(line, draft.movers):
        draft.remark(remark)
    if not draft.deal.typed.plays:
        draft.remark(line)  # such as "Bob plays first"


def _meet_player(draft: Draft, name: str) -> None:
    """Seat the players in the order in which a table's rows first name them."""
    seats = draft.header.get("players", MOST_PLAYERS)
    is_new = len(draft.names) < seats and plain(name) not in map(plain, draft.names)
    if is_new and (could_be_name(name) or (name.isalpha() and name.istitle())):
        draft.header["names"] = read_names([*draft.names, name])

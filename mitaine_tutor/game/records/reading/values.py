"""Reading what follows a heading, other than moves."""

import re

from ... import Card, Problem
from ...rule_codes import rules_with
from ...spelling import plain
from ..headings import read_number, read_version
from ..house_rules import read_rules
from ..record import Hand, printable, read_names
from .draft import Draft
from .names import read_bots, read_players, split_names
from .prose import CARD, cards_set_apart, lists_cards, shape

MOST_PLAYERS = 4
_NO_CARDS = ("empty", "none", "vide", "aucune", "rien")


def read_value(draft: Draft, text: str) -> None:
    """Give the text to the heading that it stands under."""
    match key := draft.section:
        case "dealt" | "pile" | "gone":
            draft.deal.cards.setdefault(key, []).extend(_cards(draft, text))
        case "hands":
            _read_hands(draft, text)
        case "version":
            draft.version = read_version(text)
        case "players":
            players, names = read_players(text)
            draft.set("players", players)
            if names:
                draft.set("names", names)
        case "names":
            _read_names(draft, text)
        case "rules" | "points":
            _read_settings(draft, text)
        case "target":
            _read_settings(draft, f"target {text}")
        case "seed" if re.fullmatch("1[0-9]{104}", text.strip()):  # it holds a whole deck
            draft.set(key, int(text))
        case "seed":
            draft.set(key, read_number(text, "records.bad-number"))
        case "you":
            draft.set(key, read_number(text, "records.bad-number") - 1)
        case "bots":
            draft.set(key, read_bots(text))
        case "opponents":
            if CARD in shape(text) or lists_cards(text):
                raise Problem("records.cards-in-name", text=text)
            draft.set(key, printable(text))


def read_partners(draft: Draft, text: str) -> None:
    """Seat the players from two pairs of names. Anything else only names the teams."""
    try:
        names = read_names(split_names(text))
    except Problem:
        return
    first_side = set(draft.names[::2])
    if len(names) == MOST_PLAYERS and first_side not in (set(names[::2]), set(names[1::2])):
        draft.set("names", names)
        draft.section = draft.section or "names"


def read_hand(draft: Draft, text: str) -> None:
    """Read the next player's hand. `?` is an unknown one."""
    if text.strip() != "?":
        played = len(draft.deal.typed.plays)
        draft.deal.hands.append(Hand(draft.next_hand, _cards(draft, text), played, draft.line))
    draft.next_hand += 1


def _read_hands(draft: Draft, text: str) -> None:
    """Read hands between slashes, or between commas if those do not part the cards."""
    text = text.rstrip(" \t,;")
    hands = re.split(r"[/|;\t]", text)
    if len(hands) == 1 and text.count(",") + 1 == draft.header.get("players"):
        hands = text.split(",")
    for hand in hands:
        read_hand(draft, hand)


def _read_names(draft: Draft, text: str) -> None:
    """Read a list of names. A single name is added to those above."""
    typed, draft.typed_names = split_names(text), text.rstrip(" \t,;")
    above = draft.header.pop("names", ()) if len(typed) == 1 else ()
    if len(above) >= MOST_PLAYERS:
        raise Problem("bad-players", text=str(len(above) + 1))
    draft.set("names", read_names([*above, *typed]))
    if len(typed) == MOST_PLAYERS and all(name.strip().isdecimal() for name in typed[1::2]):
        draft.stray_name = draft.fault_here(Problem("records.points-in-name", text=text))


def _read_settings(draft: Draft, text: str) -> None:
    """Read house rules, points and a target, none of which may change once given."""
    chosen = read_rules(text)
    for name, _ in chosen.items() - draft.rules.items():
        if len(draft.deals) > 1 or (name in draft.rules and name != "target"):
            raise Problem("records.changed-header")
    draft.rules |= chosen
    rules_with(draft.rules)  # which refuses an impossible value while its line is known


def _cards(draft: Draft, text: str) -> tuple[Card, ...]:
    if plain(text).strip(" ().,;") in _NO_CARDS:
        return ()
    cards = draft.cards.cards(text)
    if 0 < cards_set_apart(text) < len(cards):
        raise Problem("records.card-set-apart", text=text.strip())
    return cards

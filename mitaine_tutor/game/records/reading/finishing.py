"""From a draft to its record, with the checks that need every line."""

from ... import Problem
from ...dealing import hand_size
from ...rule_codes import rules_with
from ...rules import count_sides
from ...table import OPENING_CARDS
from ..record import Deal, Record, at_line
from .draft import CARD_LISTS, DealDraft, Draft
from .remarks import check_remarks
from .senders import seat_senders


def finish(draft: Draft) -> Record:
    """The record that the lines give."""
    seat_senders(draft)
    header = draft.header
    players, names = _players(draft)
    levels = _levels(draft, players)
    _join_pile_written_last(draft.deals)
    for heading, repeated in draft.late_headings:
        if draft.deal_follows(heading) or (repeated and draft.moves_follow(heading)):
            raise at_line(heading.line, Problem("records.two-games", text=heading.text))
    if draft.moves.spade_or_player and draft.cards.suits_first:
        line, name = draft.moves.spade_or_player
        raise at_line(line, Problem("records.player-or-card", text=name))
    if not draft.moves.calls_come_first:
        for deal in draft.deals:
            deal.typed.check_calls(players)
    seeded = "seed" in header
    record = Record(
        players,
        tuple(_deal(deal, number, players, seeded) for number, deal in enumerate(draft.deals)),
        rules_with(draft.rules),
        names,
        header.get("seed"),
        header.get("you"),
        header.get("opponents", ""),
        tuple(draft.notes),
    )
    check_remarks(draft, record)
    return record.with_levels(levels) if levels else record


def _players(draft: Draft) -> tuple[int, tuple[str, ...]]:
    """How many play, and their names if they are given."""
    header, names = draft.header, draft.names
    if draft.stray_name and "players" not in header:
        raise draft.stray_name
    players = header.get("players", len(names))
    if draft.names_are_in_rows and names:
        gone_round = 1 < len(names) < len(draft.deals[0].typed.plays)
        if "players" not in header and not gone_round:
            players = 0  # there may be others
        names += ("",) * (players - len(names))
    draft.cards.line = draft.header_lines.get("names", 0)  # for the messages below
    if not players:
        raise Problem("records.no-players" if draft.section else "records.empty")
    count_sides(players)
    while len(names) > players and not names[-1]:  # a spreadsheet's empty cells
        names = names[:-1]
    if names and len(names) != players:
        raise Problem("records.names-count", count=len(names), players=players)
    if "you" in header:
        _check_player(header["you"], players, draft.header_lines["you"])
    return players, names


def _levels(draft: Draft, players: int) -> list[str]:
    """What a `Bots` line says of each player."""
    if (bots := draft.header.get("bots")) is None:
        return []
    line = draft.header_lines["bots"]
    if draft.header.keys() & {"you", "opponents"}:
        raise at_line(line, Problem("records.bots-and-you"))
    for player in bots:
        _check_player(player, players, line)
    return [bots.get(player, "") for player in range(players)]


def _check_player(player: int, players: int, line: int) -> None:
    if player not in range(players):
        raise at_line(line, Problem("records.bad-player", text=str(player + 1), players=players))


def _join_pile_written_last(deals: list[DealDraft]) -> None:
    """Give a lone deal the pile that stands under its moves."""
    match deals:
        case [first, second] if not (first.cards or second.typed.plays or second.hands):
            first.cards, first.line = second.cards, second.line
            first.called_opening = second.called_opening
            deals.pop()


def _deal(deal: DealDraft, number: int, players: int, seeded: bool) -> Deal:
    if deal.unheaded_cards and not (deal.typed.plays or deal.hands):
        raise deal.unheaded_cards
    deal.typed.check_set_apart()
    dealt, pile, gone = (tuple(deal.cards.get(key, ())) for key in CARD_LISTS)
    if deal.called_opening and len(dealt) < OPENING_CARDS and not pile:
        dealt, pile = (), dealt
    from_first_card = seeded or (dealt and not pile and not gone)
    round_size = players * hand_size(players) if from_first_card else None
    plays = deal.typed.written(deal.typed.in_order(players, number, round_size))
    return Deal(dealt, pile, gone, tuple(deal.hands), plays, deal.line)

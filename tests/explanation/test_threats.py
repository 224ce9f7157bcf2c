"""What an explanation says could still beat a call is what the engine lets happen."""

import random
from collections import Counter
from itertools import combinations

import pytest

from mitaine_tutor import IllegalMove, Position, Rules
from mitaine_tutor.explanation.threats import threats
from mitaine_tutor.game import DECK, Group, Kind, of_rank, read_cards
from tests.cases import after, random_deal

SNATCHES = (Kind.DOUBLE_MITTEN, Kind.DOUBLE_GLOVE, Kind.GIVEN_GLOVE)


def endgame(players, seed):
    """A start with few ranks left, and moves on one pile that end with a caller's card."""
    chance = random.Random(seed)
    while True:
        size = chance.randint(2, {2: 5, 3: 4, 4: 3}[players])
        pile, undealt = chance.choice([0, 0, 1, 2, 4, 4]), chance.choice([0, 0, 1, 2])
        needed = players * size + pile + undealt
        ranks = chance.sample(["5", "9", "Q", "K", "A", "J"], min(6, -(-needed // 4)))
        cards = chance.sample([card for card in DECK if card.rank in ranks], needed)
        hands = [cards[seat * size : (seat + 1) * size] for seat in range(players)]
        position = start = Position.setup(
            hands,
            pile=cards[players * size :][:pile],
            gone=[card for card in DECK if card not in cards],
            opening=pile == 4,
            rules=Rules(ace_high=chance.random() < 0.3, partner_cannot_outrank=seed % 2 == 1),
        )
        moves = []
        while not position.over:
            legal = position.legal_moves()
            moves += chance.choices(legal, [3 if move.call else 1 for move in legal])
            position = position.play(moves[-1])
            if position.history[-1].taken:
                break
            if position.history[-1].kind is not Kind.DISCARD and chance.random() < 0.5:
                return start, moves


def shares(cards, sizes):
    """Every way to fill hands of these sizes, suits aside."""
    if not sizes:
        yield ()
        return
    hands = {tuple(card.rank for card in hand): hand for hand in combinations(cards, sizes[0])}
    for hand in hands.values():
        for others in shares([card for card in cards if card not in hand], sizes[1:]):
            yield (hand, *others)


def possible_positions(start, moves, viewer):
    """Every position that looks the same to the viewer and that these moves lead to."""
    now, table = after(start, *moves), start.table
    hidden = [seat for seat in range(now.players) if seat != viewer]
    cards = now.table.unseen if viewer is None else now.view(viewer).unseen
    for share in shares(cards, [len(now.hands[seat]) for seat in hidden]):
        hands = list(start.hands)
        for seat, hand in zip(hidden, share, strict=True):
            hands[seat] = (*hand, *(move.card for move in moves[seat :: now.players]))
        try:
            yield after(Position(table, tuple(hands)), *moves)
        except IllegalMove:
            continue


def beatings(position):
    """Every way in which the standing call can fall, by playing everything out."""
    found = set()
    moves = {(move.call, move.card.rank): move for move in position.legal_moves()}
    for (group, rank), move in moves.items():
        kind = position.judge(move).kind
        if group:
            found.add((group, rank))
        elif kind in SNATCHES:
            found.add(kind)
        elif kind in (Kind.DISCARD, Kind.CONTINUE):
            found |= beatings(position.play(move))
    return found


def claimed(*facts):
    calls, snatch = threats(*facts)
    return {*calls, *([snatch.kind] if snatch else [])}


@pytest.mark.parametrize(("players", "endgames"), [(2, 300), (3, 90), (4, 16)])
@pytest.mark.slow
def test_threats_are_exactly_what_can_happen(players, endgames):
    met = Counter()
    for seed in range(endgames):
        start, moves = endgame(players, seed)
        now = after(start, *moves)
        viewer = [*range(players), None][seed % (players + 1)]
        if viewer is None and sum(map(len, now.hands)) > 8:
            viewer = now.table.standing.seat  # with no hand known, too many deals to play out
        hand = None if viewer is None else now.hands[viewer]
        real = set().union(*map(beatings, possible_positions(start, moves, viewer)))
        sizes = now.view().hand_sizes
        assert claimed(now.table, viewer, hand, sizes) == real, (start, moves, viewer)
        met.update(kind if kind in SNATCHES else "outrank" for kind in real or ())
        met["safe"] += not real
    assert met["safe"] and met["outrank"] and any(met[kind] for kind in SNATCHES)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_threat_in_a_whole_deal_is_missed(players):
    checked = 0
    for seed in range(12):
        rules = Rules(ace_high=seed % 3 == 0, partner_cannot_outrank=seed % 2 == 1)
        for position, move in random_deal(players, seed, rules):
            outcome = position.judge(move)
            if not (move.call or outcome.kind is Kind.CONTINUE):
                continue
            now = position.play(move)
            if now.table.standing.owed > 1 and players > 2:
                continue  # too many lines to play out
            real = beatings(now)
            checked += bool(real)
            assert real <= claimed(now.table), "at a real table"
            for view in map(now.view, range(players)):
                assert real <= claimed(now.table, view.seat, view.hand, view.hand_sizes)
    assert checked > 5


def test_a_rank_that_was_called_is_no_threat_though_three_are_unseen():
    start = Position.setup(["7C 7H 2C 3C", "QC QH 4C 5C", "2D 3D 4D 5D"], "9S")
    table = after(start, "7C mitten", "QC mitten").table
    assert len(of_rank(table.unseen, "7")) == 3
    assert {rank for _, rank in threats(table).calls}.isdisjoint({"7", "Q"})


def test_the_next_player_cannot_wait_with_a_card_that_would_double():
    held = "QC QD / QS 9C / QH 9H / 9D 9S"
    gone = [card for card in DECK if card not in read_cards(held.replace("/", ""))]
    now = Position.setup(held.split("/"), gone=gone).play("QD mitten")
    calls, snatch = threats(now.table, 2, now.hands[2], now.view().hand_sizes)
    assert (calls, snatch.kind) == (((Group.SOCK, "9"),), Kind.DOUBLE_MITTEN)

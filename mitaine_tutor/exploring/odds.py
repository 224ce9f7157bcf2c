"""How often a group is dealt, by counting and by dealing, and how often a move is answered."""

from collections import Counter
from collections.abc import Iterator

from ..explanation import Words
from ..game import DECK, RANKS, SUITS, Card, Group, Kind, Position, View, of_rank
from ..game.dealing import count_rounds, deal_round, hand_size
from ..game.odds import chance_of_any, exactly
from .estimates import Estimate, Findings, check_deals


def exact_odds(group: Group, players: int = 2) -> float:
    """How many such groups the hands of one deal hold, on average. A Glove is not a Mitten."""
    one_rank = float(exactly(group, len(SUITS), len(DECK), hand_size(players)))
    return one_rank * len(RANKS) * players * count_rounds(players)


def dealt_odds(deals: int = 5000, players: int = 2, seed: int = 0, lang: str = "en") -> Findings:
    """The groups in shuffled deals, beside the exact figure. No card is played."""
    check_deals(deals)
    words = Words(lang)
    counts = [groups_dealt(Position.deal(players, f"{seed}/{deal}")) for deal in range(deals)]
    rows = {
        words.group(group): {
            words("exploring.simulated"): Estimate.of(count[group] for count in counts),
            words("exploring.fate", fate="exact"): Estimate(exact_odds(group, players)),
        }
        for group in Group
    }
    return Findings(words("exploring.odds-title"), rows, lang)


def reply_odds(position: Position, lang: str = "en") -> Findings:
    """The exact chance in 100 that the next player can answer each legal move at once.

    It goes by what the mover can see, so the cards really in the other hands do not matter.
    """
    words = Words(lang)
    rows = {
        words.move(move): {
            words("exploring.reply", reply=reply): Estimate(round(100 * chance, 1))
            for reply, chance in _replies(position.play(move).view(position.turn)).items()
        }
        for move in position.legal_moves()
    }
    return Findings(words("exploring.replies-title"), rows, lang)


def _replies(view: View) -> dict[str, float]:
    table, needs = view.table, {"take": dict[str, int](), "outrank": dict[str, int]()}
    for rank in RANKS:
        cards = of_rank(view.unseen, rank)
        for held in range(len(cards), 0, -1):  # the fewest that will do come last
            for outcome in map(table.resolve, table.legal_moves(cards[:held])):
                if outcome.taken or outcome.kind is Kind.OUTRANK:
                    needs["take" if outcome.taken else "outrank"][rank] = held
    return {reply: float(chance_of_any(view, table.turn, each)) for reply, each in needs.items()}


def groups_dealt(start: Position) -> Counter[Group]:
    held = (Counter(card.rank for card in hand).values() for hand in hands_of(start))
    return Counter(Group(count) for counts in held for count in counts if count > 1)


def hands_of(start: Position) -> Iterator[tuple[Card, ...]]:
    """Every hand of every round."""
    yield from start.hands
    stock = start.stock
    while stock:
        hands, _, stock = deal_round(stock, start.players, first_round=False)
        yield from hands

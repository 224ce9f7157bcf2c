"""How often a group is dealt: by counting, and by dealing."""

from collections import Counter
from collections.abc import Iterator

from ..explanation import Words
from ..game import DECK, RANKS, SUITS, Card, Group, Position
from ..game.dealing import count_rounds, deal_round, hand_size
from ..game.odds import exactly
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

"""Every way to score, played out so that the engine gives the points and the markers."""

from functools import lru_cache

from ...game import (
    DECK,
    STANDARD,
    TEN_OF_DIAMONDS,
    Card,
    Group,
    Move,
    Outcome,
    Rules,
    Table,
    of_rank,
)

_CALLED = {str(group): group for group in Group}
_DOUBLED = {"double-mitten": Group.MITTEN, "double-glove": Group.GLOVE}
SCORES = (*_CALLED, *_DOUBLED, "ten-of-diamonds")


@lru_cache(maxsize=64)
def sample(score: str, rank: str = "7", rules: Rules = STANDARD) -> Outcome:
    """A move that scores this and nothing else, with cards of this rank."""
    first, *rest = of_rank(DECK, rank)
    pile: tuple[Card, ...] = ()
    if score in _DOUBLED:
        moves = [Move(first, _DOUBLED[score]), Move(rest[0])]
    elif score in _CALLED:
        group = _CALLED[score]
        moves = [Move(first, group)]
        for discard, owed in zip(DECK, rest[: group - 1], strict=False):
            moves += [Move(discard), Move(owed)]
    else:
        pile, moves = (TEN_OF_DIAMONDS, first), [Move(rest[0])]
    table = Table.start(2, pile, rules=rules)
    for move in moves[:-1]:
        table = table.resolve(move).after
    return table.resolve(moves[-1])

"""The learner's own part in the games that are kept: their deals, results and mistakes.

Each game has a tally, so that none of this needs its record to be read again.
"""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Annotated, Any, NamedTuple

from ..bots import LEVELS
from ..bots.coach import Cause
from ..game import Position, Problem
from ..game.records import Record
from ..game.rules import side_of
from ..store.codec import Stamp, among, between, matching
from ..store.merging import greatest, stamp
from ..store.storage import Saved
from ..store.values import Contents, Value
from .games import GAMES, REFEREED, Copies, Copy
from .judged import JUDGED, Judged, judged_key, judging, read_choice
from .played import PlayedDeal, played_deals


class Claim(NamedTuple):
    """Which of the people in a game the learner says that they were, if any."""

    when: Stamp
    player: Annotated[int, between(0, 3)] | None


class Tally(NamedTuple):
    when: Stamp
    digest: int  # of the game and the claim that it sums up
    players: Annotated[int, between(2, 4)] = 2
    # The learner's own deals, each by the end of its key in `JUDGED`.
    own: tuple[Annotated[str, matching(r"\d{1,4}/\d/\w{8}")], ...] = ()
    against: Annotated[str, among(("", *LEVELS))] = ""  # for one who played it all, alone
    won: bool | None = None  # None until it is over


# Both are by the game's id.
CLAIMS: Value[Claim] = Value("claims", Claim, greatest(lambda it: it.when), "judged", reset=False)
TALLIES: Value[Tally] = Value("tallies", Tally, greatest(lambda it: it.when), "judged", reset=False)
ARCHIVE: tuple[Value[Any], ...] = (JUDGED, TALLIES, CLAIMS)


class OwnDeal(NamedTuple):
    key: str  # in `JUDGED`
    judged: Judged
    tally: Tally

    @property
    def game(self) -> str:
        return self.key.rsplit("/", 3)[0]

    @property
    def number(self) -> int:
        return int(self.key.rsplit("/", 3)[1])

    @property
    def player(self) -> int:
        return int(self.key.rsplit("/", 3)[2])


class Mistake(NamedTuple):
    deal: OwnDeal
    turn: int  # among the learner's own in that deal, from 0
    loss: float  # in standard points
    cause: Cause

    @property
    def id(self) -> str:
        """The same on every device."""
        return f"{self.deal.key}/{self.turn}"


def own_deals(saved: Contents) -> list[OwnDeal]:
    """The learner's judged deals, oldest first. Of those with the same cards, only the first."""
    if isinstance(saved, Saved):
        saved.load(JUDGED, TALLIES)
    judged, first = saved[JUDGED], dict[str, OwnDeal]()
    every = [
        OwnDeal(key, judged[key], tally)
        for id, tally in sorted(saved[TALLIES].items())
        for key in (f"{id}/{end}" for end in tally.own)
        if key in judged
    ]
    for deal in sorted(every, key=lambda deal: deal.judged.when):
        first.setdefault(deal.judged.cards, deal)
    return list(first.values())


def own_mistakes(saved: Contents) -> Iterator[Mistake]:
    """Those whose moment `position_of` can give, the latest deal's first."""
    for each in mistakes_in(_as_it_stands(saved, deal) for deal in reversed(own_deals(saved))):
        if (cut := each.deal.judged.cut) is None or each.turn < cut:
            yield each


def _as_it_stands(saved: Contents, deal: OwnDeal) -> OwnDeal:
    """A deal that was undone and finished again: the record holds only its last playing."""
    if len(deal.tally.own) == 1:
        return deal
    start, judged = deal.key.rpartition("/")[0] + "/", saved[JUDGED]
    keys = (f"{deal.game}/{end}" for end in deal.tally.own)
    playings = [key for key in keys if key.startswith(start) and key in judged]
    last = max(playings, key=lambda key: judged[key].when)
    return deal if last == deal.key else OwnDeal(last, judged[last], deal.tally)


def mistakes_in(deals: Iterable[OwnDeal]) -> Iterator[Mistake]:
    for deal in deals:
        for turn, word in enumerate(deal.judged.turns.split()):
            if ":" in word and (choice := read_choice(turn, word)).cause:
                yield Mistake(deal, turn, choice.loss, choice.cause)


def position_of(saved: Contents, mistake: Mistake) -> Position | None:
    """The moment before a mistake, with its whole deal as its history.

    None if the deal was since undone, or the table overruled an earlier card of it.
    """
    own = mistake.deal
    for _, deal in _deals(saved, own.game):
        if judged_key(own.game, deal, own.player) == own.key:
            for ply, position in list(deal.turns(own.player).items())[mistake.turn :][:1]:
                return position if len(position.history) == ply else None
    return None


def copies_of(saved: Contents, game: str) -> Copies:
    """Of a game that was played or refereed."""
    return saved[GAMES].get(game) or saved[REFEREED].get(game, ())


def people_in(record: Record) -> tuple[int, ...]:
    """The players who are not bots."""
    return tuple(range(record.players)) if record.seed is None else record.people or (0,)


def own_player(saved: Contents, game: str, record: Record) -> int | None:
    """The learner: the only person, or else the one that they claim."""
    people, claimed = people_in(record), saved[CLAIMS].get(game)
    if len(people) == 1:
        return people[0]
    return claimed.player if claimed and claimed.player in people else None


def _claim_by_name(saved: Contents, game: str, record: Record, name: str) -> None:
    """Takes a player of the learner's name for them. It is unstamped, so any choice beats it."""
    for player, theirs in enumerate(record.names):
        if name and theirs.casefold() == name.casefold() and game not in saved[CLAIMS]:
            saved.add(CLAIMS, {game: Claim(0, player)})


def claim(saved: Contents, game: str, player: int | None) -> None:
    before = saved[CLAIMS].get(game)
    saved.add(CLAIMS, {game: Claim(stamp(before.when if before else 0), player)})


def untallied(saved: Saved) -> list[str]:
    """The games that have changed since their tally, the latest first."""
    saved.load(GAMES, REFEREED, *ARCHIVE)
    games, tallies, claims = {**saved[REFEREED], **saved[GAMES]}, saved[TALLIES], saved[CLAIMS]
    due = [
        id
        for id, copies in games.items()
        if copies and (id not in tallies or tallies[id].digest != digest_of(copies, claims.get(id)))
    ]
    return sorted(due, key=lambda id: -games[id][-1].when)


def judge_on(saved: Contents, game: str, copy: Copy, deal: PlayedDeal, player: int) -> None:
    """Makes one more search of a player's deal, and keeps the result after the last."""
    (work := judging(deal, player)).go_on()
    if work.complete:
        result = work.result(copy.when, copy.playing.helped_in(deal.number))
        saved.add(JUDGED, {judged_key(game, deal, player): result})


def tally_on(saved: Contents, game: str, name: str) -> bool:
    """Makes one more search for a game's tally, or else keeps the tally. Says if it is kept."""
    copies, before = copies_of(saved, game), saved[TALLIES].get(game)
    digest = digest_of(copies, saved[CLAIMS].get(game))
    if not copies or (before and before.digest == digest):
        return True
    tally, own = Tally(stamp(before.when if before else 0), digest), list[str]()
    for copy, deal in _deals(saved, game):
        _claim_by_name(saved, game, deal.record, name)
        player = own_player(saved, game, deal.record)
        tally = _with_result(tally, copy, deal, player)
        if player is None or not deal.finished or deal.number < copy.playing.since:
            continue
        key = judged_key(game, deal, player)
        if key not in saved[JUDGED] and deal.turns(player):
            judge_on(saved, game, copy, deal, player)
            return False
        # A deal that was finished, undone and played again counts as it was first played.
        start = key if deal.record.seed is None else key.removesuffix(deal.digest)
        own += [each.removeprefix(f"{game}/") for each in saved[JUDGED] if each.startswith(start)]
    saved.add(TALLIES, {game: tally._replace(own=tuple(dict.fromkeys(own)))})
    return True


def _with_result(tally: Tally, copy: Copy, deal: PlayedDeal, player: int | None) -> Tally:
    """With the game as it stands after this deal."""
    record, winner = deal.record, deal.judged.end.winner
    alone = record.seed is not None and not copy.playing.since and record.opponents in LEVELS
    over = winner is not None and player is not None
    return tally._replace(
        players=record.players,
        against=record.opponents if alone else "",
        won=winner == side_of(player or 0, record.players) if over else None,
    )


def _deals(saved: Contents, game: str) -> Iterator[tuple[Copy, PlayedDeal]]:
    """Those of each copy of a game that can be read."""
    for copy in copies_of(saved, game):
        with suppress(Problem):  # the list of games says what is wrong with it
            yield from ((copy, deal) for deal in played_deals(copy.text))


def digest_of(copies: Copies, claimed: Claim | None) -> int:
    """Changes whenever a game needs a new tally."""
    stamps = [*(copy.when for copy in copies), claimed.when if claimed else 0]
    return zlib.crc32(str(stamps).encode())

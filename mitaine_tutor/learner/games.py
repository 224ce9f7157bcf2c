"""The games that a learner has played, refereed or set up. Where copies diverge, both stay."""

import secrets
import zlib
from bisect import insort_left
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Annotated, NamedTuple

from ..game import Problem
from ..game.cards import stacked
from ..game.records import read_record, write_record
from ..store import codec
from ..store.codec import Number, Stamp, between
from ..store.merging import stamp
from ..store.storage import Saved
from ..store.values import Choices, Contents, Value
from .seated_game import Assistance, SeatedGame


class Undo(NamedTuple):
    """Turns a game's text back: `old` goes between its first `head` and last `tail` letters."""

    digest: int  # of the text that it applies to
    head: int
    tail: int
    old: str

    @classmethod
    def of(cls, before: str, after: str) -> "Undo":
        head = _alike(before, after)
        tail = _alike(before[head:][::-1], after[head:][::-1])
        return cls(zlib.crc32(after.encode()), head, tail, before[head : len(before) - tail])

    def undone(self, text: str) -> str | None:
        if zlib.crc32(text.encode()) != self.digest:
            return None
        return text[: self.head] + self.old + text[len(text) - self.tail :]


def _alike(one: str, other: str) -> int:
    """How many letters two texts have in common at their start."""
    unlike = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(unlike, min(len(one), len(other)))


class Playing(NamedTuple):
    """What a record cannot say: how much of it was played here, and with what help."""

    since: Number = 0  # the first deal that was. Those before came in a link or a file.
    helped: tuple[Annotated[int, between(0, 2**48)], ...] = ()  # for each deal, a bit a ply

    @classmethod
    def taking_up(cls, game: SeatedGame) -> "Playing":
        """For a game as it comes to the learner."""
        if stacked(game.game.seed) and not game.deal:  # real cards, all seen before
            return cls(1)
        player_at = game.game.sheet.player_at
        begun = any(player_at(done.seat) in game.people for done in game.position.history)
        return cls(game.deal + begun)

    def helped_in(self, deal: int) -> int:
        return self.helped[deal] if deal < len(self.helped) else 0

    def with_help(self, deal: int, plies: Iterable[int]) -> "Playing":
        helped = [self.helped_in(each) for each in range(max(deal + 1, len(self.helped)))]
        helped[deal] |= sum(1 << ply for ply in plies)
        return self._replace(helped=tuple(helped)) if helped[deal] else self


ONLINE = "table"  # stands for a tab, in the saves of a game that a shared table handed over


class Copy(NamedTuple):
    """A game as one line of play has left it."""

    saves: Annotated[Mapping[str, Stamp], bool]  # the last by each tab that led to it
    text: str  # its record, or in the Sandbox its link
    aids: tuple[Assistance, ...] = ()  # each player's, among several people
    put_away: bool = False  # its page has gone on to no other game yet
    aside: bool = False  # a side game, which leaves the learner's own on the table
    undos: tuple[Undo, ...] = ()  # the Referee's, the latest last
    playing: Playing = Playing()

    @property
    def when(self) -> int:
        return max(self.saves.values())

    @property
    def online(self) -> bool:
        return self.saves.keys() == {ONLINE}

    def follows(self, other: "Copy") -> bool:
        """Whether this was played on from the other, which then has nothing of its own."""
        knows = all(self.saves.get(tab, -1) >= when for tab, when in other.saves.items())
        return knows and self.saves != other.saves


def diverging(one: tuple[Copy, ...], other: tuple[Copy, ...]) -> tuple[Copy, ...]:
    """The copies that no other follows, oldest first."""
    every = [*one, *(each for each in other if each not in one)]
    kept = [each for each in every if not any(later.follows(each) for later in every)]
    return tuple(sorted(kept, key=lambda each: (each.when, codec.dumps(codec.to_json(each)))))


Copies = tuple[Copy, ...]
GAMES: Value[Copies] = Value("games", Copies, diverging, "games", reset=False)
REFEREED: Value[Copies] = Value("refereed", Copies, diverging, "refereed", reset=False)
POSITIONS: Value[Copies] = Value("positions", Copies, diverging, "positions", reset=False)
KEPT = (GAMES, REFEREED, POSITIONS)
AIDS = Choices("aids", Assistance, "settings", reset=False)  # of someone who plays alone
REMEMBERED = 100  # the latest games, whose cards somebody may recall


class KeptGame(NamedTuple):
    id: str
    copy: Copy


# Each value's entries as last listed, and that list. Sorting years of games would slow each move.
_listed: dict[Value[Copies], tuple[Mapping[str, Copies], list[KeptGame]]] = {}


def kept_games(saved: Contents, value: Value[Copies]) -> list[KeptGame]:
    """Every copy of every game, the latest first."""
    entries, (before, listed) = saved[value], _listed.get(value, ({}, []))
    if entries is not before:
        changed = {id for id, copies in entries.items() if before.get(id) is not copies}
        listed = [each for each in listed if each.id in entries and each.id not in changed]
        for game in (KeptGame(id, copy) for id in changed for copy in entries[id]):
            insort_left(listed, game, key=lambda each: (each.copy.when, each.id))
        _listed[value] = entries, listed
    return listed[::-1]


def current_game(saved: Contents, value: Value[Copies]) -> KeptGame | None:
    """The game on the table: the one saved last but for side games, unless it was put away."""
    last = next((each for each in kept_games(saved, value) if not each.copy.aside), None)
    return None if last is None or last.copy.put_away else last


def keep_game(
    saved: Saved,
    value: Value[Copies],
    before: KeptGame | None,
    text: str,
    aids: tuple[Assistance, ...] = (),
    put_away: bool = False,
    aside: bool = False,
    undos: tuple[Undo, ...] = (),
    playing: Playing | None = None,
) -> str:
    """Saves what a game has become, or with no `before` a new game, as the latest. Gives its id."""
    id, saves = (before.id, before.copy.saves) if before else (secrets.token_hex(5), {})
    latest = max((each.copy.when for each in kept_games(saved, value)[:1]), default=0)
    tab = saved.storage.writer
    # If this tab has also saved another copy, its name would make this one seem to follow that.
    if any(each.saves.get(tab, 0) > saves.get(tab, 0) for each in saved[value].get(id, ())):
        tab = secrets.token_hex(3)
    playing = playing or (before.copy.playing if before else Playing())
    copy = Copy({**saves, tab: stamp(latest)}, text, aids, put_away, aside, undos, playing)
    saved.add(value, {id: (copy,)})
    return id


def put_on_table(saved: Saved, value: Value[Copies], game: KeptGame) -> None:
    """Makes a kept game the current one, as it was left."""
    keep_game(saved, value, game, game.copy.text, game.copy.aids, undos=game.copy.undos)


def met_elsewhere(saved: Contents, own: KeptGame | None, game: SeatedGame) -> bool:
    """Whether another game with the same cards, such as a replay, played or hinted at this turn."""
    seed, ply = game.game.seed, len(game.moves)
    line = f"Seed: {seed}\n"  # only the few records that hold it are read
    for other in kept_games(saved, GAMES)[:REMEMBERED]:
        if line in other.copy.text and other != own:
            with suppress(Problem):
                record = read_record(other.copy.text)
                same = (record.seed, record.players) == (seed, game.position.players)
                for deal in record.deals[game.deal :][:1] if same else ():
                    if len(deal.plays) > ply or other.copy.playing.helped_in(game.deal) >> ply & 1:
                        return True
    return False


_opened: dict[tuple[str, tuple[Assistance, ...]], SeatedGame] = {}  # the last, as each tap asks


def open_game(copy: Copy) -> SeatedGame:
    if (copy.text, copy.aids) not in _opened:
        _remember(copy.text, copy.aids, SeatedGame.read(copy.text, copy.aids))
    return _opened[copy.text, copy.aids]


def keep_played(
    saved: Saved,
    before: KeptGame | None,
    game: SeatedGame,
    aside: bool = False,
    playing: Playing | None = None,
) -> str:
    playing = playing or (None if before else Playing.taking_up(game))
    text = write_record(game.record)
    _remember(text, game.aids, game)
    return keep_game(saved, GAMES, before, text, game.aids, aside=aside, playing=playing)


def _remember(text: str, aids: tuple[Assistance, ...], game: SeatedGame) -> None:
    _opened.clear()
    _opened[text, aids] = game

"""The games that a learner has played or refereed. Where two copies of one diverge, both stay."""

import secrets
from collections.abc import Mapping
from typing import Annotated, NamedTuple

from ..game.records import write_record
from ..store import codec
from ..store.codec import Stamp
from ..store.merging import stamp
from ..store.storage import Saved
from ..store.values import Choices, Contents, Value
from .seated_game import Assistance, SeatedGame


class Copy(NamedTuple):
    """A game as one line of play has left it."""

    saves: Annotated[Mapping[str, Stamp], bool]  # the last by each tab that led to it
    text: str  # its record
    aids: tuple[Assistance, ...] = ()  # each player's, among several people
    put_away: bool = False  # its page has gone on to no other game yet

    @property
    def when(self) -> int:
        return max(self.saves.values())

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
AIDS = Choices("aids", Assistance, "settings", reset=False)  # of someone who plays alone


class KeptGame(NamedTuple):
    id: str
    copy: Copy


def kept_games(saved: Contents, value: Value[Copies]) -> list[KeptGame]:
    """Every copy of every game, the latest first."""
    every = [KeptGame(id, copy) for id, copies in saved[value].items() for copy in copies]
    return sorted(every, key=lambda each: (each.copy.when, each.id), reverse=True)


def current_game(saved: Contents, value: Value[Copies]) -> KeptGame | None:
    """The game on the table: the one saved last, unless it was put away."""
    return next((each for each in kept_games(saved, value)[:1] if not each.copy.put_away), None)


def keep_game(
    saved: Saved,
    value: Value[Copies],
    before: KeptGame | None,
    text: str,
    aids: tuple[Assistance, ...] = (),
    put_away: bool = False,
) -> None:
    """Saves what a game has become, or with no `before` a new game. It is now the latest."""
    id, saves = (before.id, before.copy.saves) if before else (secrets.token_hex(5), {})
    latest = max((each.copy.when for each in kept_games(saved, value)[:1]), default=0)
    tab = saved.storage.writer
    # If this tab has also saved another copy, its name would make this one seem to follow that.
    if any(each.saves.get(tab, 0) > saves.get(tab, 0) for each in saved[value].get(id, ())):
        tab = secrets.token_hex(3)
    saved.add(value, {id: (Copy({**saves, tab: stamp(latest)}, text, aids, put_away),)})


_opened: dict[tuple[str, tuple[Assistance, ...]], SeatedGame] = {}  # the last, as each tap asks


def open_game(copy: Copy) -> SeatedGame:
    if (copy.text, copy.aids) not in _opened:
        _remember(copy.text, copy.aids, SeatedGame.read(copy.text, copy.aids))
    return _opened[copy.text, copy.aids]


def keep_played(saved: Saved, before: KeptGame | None, game: SeatedGame) -> None:
    text = write_record(game.record)
    _remember(text, game.aids, game)
    keep_game(saved, GAMES, before, text, game.aids)


def _remember(text: str, aids: tuple[Assistance, ...], game: SeatedGame) -> None:
    _opened.clear()
    _opened[text, aids] = game

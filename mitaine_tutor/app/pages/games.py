"""Every game that the learner has played, refereed or set up, to go on with or to delete."""

from datetime import datetime
from functools import lru_cache, partial
from typing import Any

from ...explanation.records import Commentary
from ...game import Problem
from ...game.records import Moment, Record, judge_record, read_link, read_record
from ...learner.archive import ARCHIVE
from ...learner.games import (
    GAMES,
    KEPT,
    POSITIONS,
    REFEREED,
    Copies,
    KeptGame,
    kept_games,
    put_on_table,
)
from ...store.values import Value
from .. import routes
from ..blocks import Block, Blocks, Heading, Link, Para
from ..controls import button, items, panel, row, stack
from ..judging import catching_up
from ..page import NoMemo, Page
from .kept_game import route_to
from .standing import standing

ON_A_PAGE = 10
PAGES = {GAMES: routes.Play(), REFEREED: routes.Referee(), POSITIONS: routes.Sandbox()}


@lru_cache(maxsize=ON_A_PAGE)  # the page is drawn again after each of the coach's searches
def _read(text: str, position: bool) -> tuple[Record, Moment | None]:
    """A game's record and its last moment, or a position's record."""
    if position:
        return read_link(text), None
    *_, last = judge_record(record := read_record(text))
    return record, last.end


class GamesPage(Page[routes.Games, NoMemo]):
    def title(self) -> str:
        return self.words("games.title")

    def blocks(self) -> Blocks:
        words, saved, page = self.words, self.visit.saved, max(self.route.page or 1, 1)
        saved.load(*KEPT, *ARCHIVE)
        every = [(value, each) for value in KEPT for each in kept_games(saved, value)]
        every.sort(key=lambda each: -each[1].copy.when)
        shown = every[(page - 1) * ON_A_PAGE : page * ON_A_PAGE]
        tiles = [self._tile(at, *each) for at, each in enumerate(shown)]
        newer = Link(words("games.newer"), routes.Games(page - 1), "plain")
        older = Link(words("games.older"), routes.Games(page + 1), "plain")
        return [
            stack(
                row(
                    Heading(self.title(), 1),
                    Link(words("play.new-game"), routes.NewGame(), "plain"),
                    style="spread",
                ),
                items(*tiles, style="tiles") if tiles else Para(words("games.none")),
                row(newer if page > 1 else None, older if every[page * ON_A_PAGE :] else None),
                style="narrow",
            ),
            catching_up(self.visit),
        ]

    def _tile(self, at: int, value: Value[Copies], game: KeptGame) -> Block:
        words, go_on = self.words, partial(self._go_on, value, game)
        when = datetime.fromtimestamp(game.copy.when / 1000, self.visit.zone)
        name = "online" if game.copy.online else "aside" if game.copy.aside else value.name
        kind = [words(f"games.{name}"), f"{when:%Y-%m-%d %H:%M}" if when.year > 1970 else ""]
        deals = score = None
        try:
            record, end = _read(game.copy.text, value is POSITIONS)
            names = words.join(Commentary(record, words).names)
            if record.opponents:
                level = words("play.level", level=record.opponents)
                names = f"{words('referee.players', count=record.players)} · {level}"
            cards = len(record.deals[-1].plays)
            about = words("games.about", names=names, deal=len(record.deals), cards=cards)
            if end:
                deals = Link(words("games.deals"), route_to(self.visit.saved, game), "plain")
                score = Para(standing(words, record, end))
        except Problem as problem:
            about = words.problem(problem)
        ways = row(
            deals,
            button(words("games.go-on"), go_on, f"open-{at}"),
            button(
                words("games.delete"), partial(self._delete, value, game), f"delete-{at}", "quiet"
            ),
        )
        ways.label = title = " · ".join(filter(None, kind))
        return panel(Para(title, "strong"), score, Para(about, "quiet"), ways)

    def _go_on(self, value: Value[Copies], game: KeptGame) -> None:
        put_on_table(self.visit.saved, value, game)
        self.visit.go(PAGES[value])

    def _delete(self, value: Value[Copies], game: KeptGame) -> None:
        """Any other copy of it stays."""
        saved = self.visit.saved
        others = tuple(each for each in saved[value][game.id] if each != game.copy)
        going: dict[Value[Any], list[str]] = {value: [game.id]}
        for each in () if others else ARCHIVE:
            going[each] = [key for key in saved[each] if key.partition("/")[0] == game.id]
        self.visit.erase("games.confirm-delete", going)
        saved.add(value, {game.id: others} if others else {})

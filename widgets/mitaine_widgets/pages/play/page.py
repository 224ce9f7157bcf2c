"""Which route of Play opens what."""

from mitaine_tutor.explanation import Words
from mitaine_tutor.game import Problem

from ...blocks import Block
from ...page import Page
from ...visit import Visit
from .game import GamePage
from .keeping import LinkedGame, OwnGame
from .new_game import NewGamePage
from .scores import describe


class PlayPage(Page):
    section: Page

    def __init__(self, visit: Visit, path: list[str], memo: str = "") -> None:
        super().__init__(visit, path)
        match [part for part in path if part]:
            case []:
                self.section = OwnGame(visit, memo)
            case ["new"]:
                self.section = NewGamePage(visit, path)
            case ["deal", link]:
                self.section = LinkedGame(visit, link, memo)
            case _:
                raise Problem("site.no-page", text="/".join(("play", *path)))

    def title(self) -> str:
        return self.section.title()

    def blocks(self) -> list[Block | None]:
        return self.section.blocks()

    def memo(self) -> str:
        return self.section.memo()

    def __repr__(self) -> str:
        """The cards are random, so a notebook keeps the kind of game."""
        if isinstance(self.section, GamePage):
            return f"{self.title()}: {describe(Words(), self.section.sitting)}"
        return self.title()

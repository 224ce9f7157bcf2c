"""The door to every game: against an opponent, among people, or with real cards."""

from functools import partial

from ....bots import LEVELS
from ....learner.seated_game import SeatedGame
from ....rooms.keys import open_tables
from ... import routes
from ...blocks import Block, Blocks, Heading, Signpost
from ...controls import signposts, stack, tap
from ...page import NoMemo, Page
from ...route import Route
from .new_game import own_game, take_up
from .opponents import introduced
from .scores import standing


class LobbyPage(Page[routes.Lobby, NoMemo]):
    def title(self) -> str:
        return self.words("site.door-play")

    def blocks(self) -> Blocks:
        words = self.words
        page = stack(
            Heading(self.title(), 1),
            self._going_on(),
            self._with_friends(),
            Heading(words("lobby.opponents")),
            signposts(*map(self._opponent, LEVELS)),
            Heading(words("lobby.others")),
            signposts(
                self._way("play.new-game", "lobby.new-game", "plus", routes.NewGame()),
                self._way("play.passed", "lobby.passed", "people", routes.NewGame("people")),
                self._way("site.nav-referee", "lobby.referee", "scales", routes.Referee()),
                self._way("site.nav-sandbox", "lobby.sandbox", "pencil", routes.Sandbox()),
                self._way("games.title", "me.games", "list", routes.Games()),
            ),
            style="narrow door-page",
        )
        return [page]

    def _going_on(self) -> Block | None:
        game = own_game(self.visit)
        if not game or game.game.winner is not None:
            return None
        title, about = self.words("play.back-to-game"), standing(self.words, game)
        return Signpost(title, about, "cards", routes.Play(), style="primary")

    def _with_friends(self) -> Block | None:
        if not self.visit.rooms.address:
            return None
        about = self.words("lobby.code", tables=len(open_tables(self.visit.saved)))
        return signposts(
            self._way("rooms.play-a-friend", "lobby.friend", "send", routes.NewRoom()),
            Signpost(self.words("rooms.find-title"), about, "globe", routes.Rooms()),
        )

    def _opponent(self, level: str) -> Block:
        title, line = introduced(self.words, level)
        return Signpost(title, line, level, act=tap(f"against-{level}", partial(self._deal, level)))

    def _deal(self, level: str) -> None:
        take_up(self.visit, SeatedGame.start(2, level, self.visit.settings.rules))

    def _way(self, title: str, about: str, icon: str, route: Route) -> Block:
        return Signpost(self.words(title), self.words(about), icon, route)

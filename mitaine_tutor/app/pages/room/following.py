"""What a shared table leaves on a player's device: the finished game, and a seat at its rematch."""

from ....learner.archive import claim
from ....learner.games import GAMES, ONLINE, Copy, Playing
from ....rooms.keys import MEMBERSHIPS, be_done, belong
from ....rooms.messages import Request, Seen
from ....rooms.table_view import TableView
from ....store.merging import stamp
from ... import routes
from ...following import Follower
from ...rooms import view_in


def game_id(room: str) -> str:
    """A table's game has the same id in every tab, so that it is kept once."""
    return room[:10]


class TableFollower(Follower):
    def route(self) -> routes.Room:
        return routes.Room(self.room)

    def requests(self) -> list[Request]:
        """Tells the table of a hint, since the card may be played on another device."""
        own = self.visit.saved[MEMBERSHIPS][self.room]
        helped = Request("helped", self.room, self.key, {"moment": own.helped_at})
        return [] if own.over or own.helped_at is None else [helped]

    def hear(self, seen: Seen) -> None:
        if seen.refused or not seen.member:
            return
        saved, table = self.visit.saved, view_in(seen, TableView)
        if table.you is None:
            if table.started:  # somebody else had the last seat
                be_done(saved, self.room)
            return
        if table.record and not saved[MEMBERSHIPS][self.room].over:
            playing, id = Playing(helped=table.helped), game_id(self.room)
            saved.add(
                GAMES, {id: (Copy({ONLINE: stamp()}, table.record, aside=True, playing=playing),)}
            )
            claim(saved, id, table.you)
            be_done(saved, self.room)
        if table.rematch and table.rematch not in saved[MEMBERSHIPS]:
            belong(saved, table.rematch, "table", self.key)

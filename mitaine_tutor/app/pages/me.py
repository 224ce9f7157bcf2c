"""The door to a learner's own things: their progress, their settings, and a teacher's tools."""

from ...rooms.keys import MEMBERSHIPS
from .. import routes
from ..blocks import Block, Blocks, Heading, Para, Signpost
from ..controls import signposts, stack
from ..house_rules import table_name
from ..page import NoMemo, Page
from ..route import Route


class MePage(Page[routes.Me, NoMemo]):
    def title(self) -> str:
        return self.words("site.door-me")

    def blocks(self) -> Blocks:
        visit, words = self.visit, self.words
        table = table_name(visit, visit.settings.rules)
        online = bool(visit.rooms.address)
        own = signposts(
            self._way("practice.title-strength", "me.strength", "chart", routes.Strength()),
            self._way("form.title", "form.about", "target", routes.Form()),
            self._way("games.title", "me.games", "list", routes.Games()),
            self._way("work.hand-in", "me.hand-in", "send", routes.HandIn()),
            *self._clubs(),
        )
        device = signposts(
            self._way("site.nav-settings", "me.settings", "sliders", routes.Settings()),
            Signpost(words("house.title"), table, "house", routes.Table()),
            self._way("profiles.title", "me.profiles", "people", routes.Profiles()),
            *[self._way("transfer.title", "transfer.door", "next", routes.Transfer())] * online,
        )
        teaching = signposts(
            self._way("work.to-class", "me.class", "chart", routes.Class()),
            self._way("work.set", "me.set-work", "pencil", routes.SetWork()),
            *[self._way("club.room", "club.about", "people", routes.ClassRoom())] * online,
            self._way("club.choose", "club.about-choose", "hint", routes.ChooseQuestion()),
            self._way("me.worksheet", "me.about-worksheet", "paper", routes.Worksheet()),
        )
        page = stack(
            stack(Heading(visit.learner or self.title(), 1), self._earned(), style="door-top"),
            own,
            Heading(words("me.device")),
            device,
            Heading(words("me.teachers")),
            teaching,
            style="narrow door-page",
        )
        return [page]

    def _clubs(self) -> list[Block]:
        """The rooms that the learner has joined, or else the way to join one."""
        visit, words = self.visit, self.words
        if not visit.rooms.address:
            return []
        joined: list[Block] = [
            Signpost(str(title or words("club.untitled")), about, "people", routes.Club(id))
            for id, each in visit.saved[MEMBERSHIPS].items()
            if each.kind == "club" and not each.over
            for seen, about in [(visit.rooms.seen(id, each.key), words("club.door-joined"))]
            for title in [seen and isinstance(seen.view, dict) and seen.view.get("title")]
        ]
        return joined or [self._way("club.door", "club.door-about", "people", routes.Rooms())]

    def _earned(self) -> Block:
        progress, lessons = self.visit.progress, self.visit.course.lessons()
        earned = [progress.stars(each.id, step) for each in lessons for step in each.step_ids]
        done, stars = sum(map(bool, earned)), sum(earned)
        return Para(self.words("lesson.tally", done=done, steps=len(earned), stars=stars), "quiet")

    def _way(self, title: str, about: str, icon: str, route: Route) -> Block:
        return Signpost(self.words(title), self.words(about), icon, route)

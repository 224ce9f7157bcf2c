"""The door to Practice: a set of puzzles first, then the other ways to drill."""

from ... import routes
from ...blocks import Block, Blocks, Heading, Signpost
from ...controls import signposts, stack
from ...page import NoMemo
from ...route import Route
from .tabs import PracticePage


class DoorPage(PracticePage[routes.PracticeDoor, NoMemo]):
    def title(self) -> str:
        return self.words("site.door-practise")

    def blocks(self) -> Blocks:
        words, failed = self.words, len(self.history.failed)
        start, about = words("practice.start-mix"), words("practice.way-mix")
        ways = signposts(
            self._way("retry", "retry", routes.Retry(), count=failed) if failed else None,
            self._way("daily", "calendar", routes.Daily()),
            self._way("streak", "flame", routes.Streak()),
            self._way("themes", "list", routes.Themes()),
        )
        mix = Signpost(start, about, "target", routes.Mix(), style="primary")
        return [stack(Heading(self.title(), 1), mix, ways, style="narrow door-page")]

    def _way(self, name: str, icon: str, route: Route, **facts: int) -> Block:
        title, about = f"practice.title-{name}", f"practice.way-{name}"
        return Signpost(self.words(title), self.words(about, **facts), icon, route)

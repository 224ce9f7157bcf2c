"""What a learner has done, for the course's pages and for programs."""

from dataclasses import dataclass, field
from typing import Any, Self

from ..store import codec
from ..store.exports import Export, Learner, export_json, is_released, read_export
from ..store.values import Contents
from .history import FIRSTS, HISTORY, History
from .settings import SETTINGS, Settings
from .stars import PLACE, STARS, Place

_VALUES = (STARS, PLACE, SETTINGS, *HISTORY)


@dataclass(frozen=True)
class Progress:
    """Stars, settings and the puzzle history. A change gives a new one."""

    contents: Contents = field(default_factory=Contents)

    @property
    def steps(self) -> dict[str, int]:
        """Stars by "lesson/step"."""
        return dict(self.contents[STARS])

    @property
    def place(self) -> Place:
        return self.contents.chosen(PLACE)

    @property
    def last(self) -> str | None:
        """The step done most recently, unless its lesson has been reset."""
        return self.place.last if self.place.last in self.contents[STARS] else None

    @property
    def settings(self) -> Settings:
        return self.contents.chosen(SETTINGS)

    @property
    def practice(self) -> dict[str, Any] | None:
        """The puzzle history in brief, as JSON. None if there is none."""
        if (history := History.of(self.contents)) == History():
            return None
        return {
            "version": 1,
            "tries": history.total.tried,
            "right": history.total.right,
            "level": history.level,
            "skills": {theme: list(skill) for theme, skill in history.skills.items()},
            "seen": "".join(self.contents[FIRSTS]),
            "failed": list(history.failed),
            "streak": history.streak,
            "best_streak": history.best_streak,
            "days": history.days,
        }

    def stars(self, lesson: str, step: str) -> int:
        return self.contents[STARS].get(f"{lesson}/{step}", 0)

    def earn(self, lesson: str, step: str, stars: int) -> Self:
        """A step done again keeps its best stars."""
        contents = self.contents.copy(_VALUES)
        contents.add(STARS, {f"{lesson}/{step}": stars})
        contents.note(PLACE, last=f"{lesson}/{step}")
        return type(self)(contents)

    def choose(self, **settings: Any) -> Self:
        contents = self.contents.copy(_VALUES)
        contents.choose(SETTINGS, **settings)
        return type(self)(contents)

    def merge(self, other: Self) -> Self:
        """All the work in both, and of each setting the later choice. The order does not matter."""
        return type(self)(self.contents.copy(_VALUES).add_all(other.contents.copy(_VALUES)))

    def write(self) -> str:
        """A learner's export, with a summary for programs at its head."""
        settings = codec.to_json(self.settings)
        summary = {"steps": self.steps, "last": self.last, "settings": settings}
        export = Export("learner", 0, [Learner("", self.contents.copy(_VALUES))])
        return codec.dumps({**summary, "practice": self.practice, **export_json(export)})

    @classmethod
    def read(cls, text: str | bytes) -> Self:
        """The progress in an export of any release. In a backup, the current learner's."""
        from .released import read_progress

        if is_released(data := codec.parse(text)):
            return cls(read_progress(data))
        return cls(read_export(data, _VALUES).learners[0].contents)

"""What a learner has done."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Self

from ..store import codec
from ..store.storage import Format
from .history import History
from .settings import Settings

MOST_STARS = 3
GAMES = "games"  # an exported file holds them beside the progress


def stars_for(hints: int, retries: int, saw_answer: bool) -> int:
    """Three unaided, two with a little help, one with more or with the answer shown."""
    aid = hints + retries
    return 1 if saw_answer or aid > 2 else 2 if aid else MOST_STARS


@dataclass(frozen=True)
class Progress:
    # Stars by "lesson/step". Ids that the course no longer has are kept.
    steps: Mapping[str, Annotated[int, codec.between(1, MOST_STARS)]] = field(default_factory=dict)
    last: str | None = None  # the step done most recently
    settings: Settings = field(default_factory=Settings)
    practice: Any = None  # the JSON of `history`

    @cached_property
    def history(self) -> History:
        if self.practice is None:
            return History()
        if isinstance(self.practice, dict):
            codec.check_version(self.practice.get("version"), History.version)
        return codec.from_json(self.practice, History, "practice")

    def stars(self, lesson: str, step: str) -> int:
        return self.steps.get(f"{lesson}/{step}", 0)

    def earn(self, lesson: str, step: str, stars: int) -> Self:
        """A step done again keeps its best stars."""
        key, best = f"{lesson}/{step}", max(stars, self.stars(lesson, step))
        return replace(self, steps={**self.steps, key: best}, last=key)

    def forget(self, lesson: str) -> Self:
        """Continue goes back to the first step that is not done."""
        steps = {key: stars for key, stars in self.steps.items() if key.split("/")[0] != lesson}
        return replace(self, steps=steps, last=self.last if self.last in steps else None)

    def choose(self, **settings: Any) -> Self:
        return replace(self, settings=replace(self.settings, **settings))

    def practised(self, history: History) -> Self:
        return replace(self, practice=None if history == History() else codec.to_json(history))

    def merge(self, other: Self) -> Self:
        """The work in both, with the other's settings: importing never loses anything."""
        steps = {key: max(stars, self.steps.get(key, 0)) for key, stars in other.steps.items()}
        merged = replace(other, steps={**self.steps, **steps}, last=other.last or self.last)
        return merged.practised(self.history.merge(other.history))

    def write(self) -> str:
        return codec.write(self, format="mitaine-progress", version=self.settings.version)

    @classmethod
    def read(cls, text: str | bytes) -> Self:
        progress = codec.read(text, cls, "mitaine-progress", 2, beside=(GAMES, "work"))
        _ = progress.history
        return progress


PROGRESS = Format("progress", Progress(), Progress.read, Progress.write)

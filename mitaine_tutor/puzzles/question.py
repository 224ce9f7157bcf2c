"""What every question can do, in a lesson, the test or Practice: pose, judge and show its answer.

A question says how it is answered by its `form`, and knows nothing of the page.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, Literal, NamedTuple, Self, TypeVar

from ..explanation import Words
from ..game import STANDARD, Marker, Move, Position, Rules, Scoresheet
from .misconceptions import Mistake

Answer = TypeVar("Answer")
Positions = Sequence[Position]
# One of the `choices`, several of them, points in `boxes`, any number, a widget's value, or
# something done at the table.
Form = Literal[
    "pick", "tick", "points", "number", "widget", "markers", "cards", "seat", "deal", "test"
]


class Verdict(NamedTuple):
    right: bool
    text: str
    suspects: tuple[Mistake, ...] = ()  # every known misconception that gives this wrong answer
    remark: str = ""  # an author's, in Markdown
    working: Sequence[str] = ()  # in place of the question's own


class Question(Generic[Answer]):
    form: Form = "pick"
    drawn_with: int | None = None  # the seed that made it, if it is one of a `Varied`
    narrated = True  # its moves are explained as they are made, and not only afterwards
    silent = False  # narrated, but only once it is answered
    unsaid: Sequence[str] = ()  # the roles of the sentences that its explanations leave out
    about_last_move = True  # or else that move's explanation has no place under the verdict
    hides_score = False
    shows_gone = False
    replays = True  # unless narrated, its moves can be stepped through; or else they are listed
    face_up = False

    @property
    def viewer(self) -> int:
        """The learner's seat."""
        return 0

    @property
    def prelude(self) -> Positions:
        """The table as set, then after each move that comes before the answer."""
        return ()

    @property
    def in_force(self) -> Rules:
        return self.prelude[0].table.rules if self.prelude else STANDARD

    def under(self, rules: Rules) -> Self:
        """The same question at another table. It is a `Problem` if it cannot be asked there."""
        return self

    @property
    def opens_at(self) -> int:
        """Where in the prelude a first try starts to watch."""
        return 0

    @property
    def playout(self) -> Sequence[Move]:
        """The moves that follow the answer."""
        return ()

    @property
    def exhibit(self) -> Sequence[Marker] | Scoresheet | None:
        """What is shown in place of the table."""
        return None

    def posing(self, position: Position) -> Position:
        """The table as it is shown while the question is open."""
        return position

    @property
    def right(self) -> Answer:
        raise NotImplementedError

    def prompt(self, words: Words) -> str:
        raise NotImplementedError

    def choices(self, words: Words) -> dict[Any, str]:
        """What can be picked or ticked, with its label."""
        raise NotImplementedError

    def boxes(self, words: Words) -> list[str]:
        """The label of each number to type. One box gives a number, and several give a tuple."""
        return [words("practice.points")]

    def label(self, words: Words, answer: Answer) -> str:
        """An answer in words, to stand inside a sentence."""
        return self.choices(words)[answer]

    def accepts(self, given: Answer) -> bool:
        return given == self.right

    def judge(self, words: Words, given: Answer) -> Verdict:
        right = self.accepts(given)
        return Verdict(right, "" if right else self.show_me(words))

    def show_me(self, words: Words) -> str:
        return words("lesson.answer-is", answer=self.label(words, self.right))

    def working(self, words: Words) -> list[str]:
        """How to reach the answer, where the moves' own explanations do not say."""
        return []


class Played(Question[Answer]):
    """A question that is answered by playing. Its `positions` run from the prelude's first."""

    form = "cards"
    calls = True

    def outcome(self, words: Words, positions: Positions) -> Verdict | None:
        """The verdict on a line of play, or None while there is more to play."""
        raise NotImplementedError

    def replies_to(self, positions: Positions, move: Move) -> Iterable[Move] | None:
        """What follows the learner's legal move. None sends the card back to the hand."""
        raise NotImplementedError

    def right_move(self, positions: Positions) -> Move | None:
        raise NotImplementedError

    def on_track(self, positions: Positions) -> bool:
        """Whether the learner has made no mistake so far."""
        return True

    def giving_up(self, words: Words, positions: Positions) -> Verdict:
        return Verdict(False, self.show_me(words))

    def cue(self, words: Words, positions: Positions) -> str | None:
        """What to say above the hand, at the learner's turn."""
        return None

    def aside(self, words: Words, positions: Positions, tried: Move | None) -> Verdict | None:
        """A word on the way, or on a move that was `tried` and not played."""
        return None

    def best_line(self, positions: Positions) -> tuple[Positions, int] | None:
        """Best play in place of the learner's, and where it parts from theirs."""
        return None

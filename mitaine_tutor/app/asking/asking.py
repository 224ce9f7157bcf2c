"""One try at a question, the same in a lesson, the test and Practice."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Annotated, Any, Generic, NamedTuple, Self, TypeVar, cast

from ...course.exam import SEEDS
from ...explanation import LANGUAGES, Explanation, Words, seat_names
from ...game import Rules, Scoresheet, Table
from ...game.table import OPENING_CARDS
from ...learner.answered import Answered, Asked
from ...learner.answers import LONGEST_SAID, MOST_SUSPECTS, Answer
from ...notebooks.text import Text
from ...puzzles.contrast import Contrast
from ...puzzles.posed import side_names
from ...puzzles.question import Question, Verdict
from ...puzzles.worked import watched
from ...store.codec import between
from ..blocks import Arena, Block, Blocks, Explained, Para, Sheet
from ..controls import answers, button, items, panel, stack
from ..explaining import status, without
from ..prose import prose
from ..table import cards_gone, marker_row, position_table
from ..timeline import Index, Timeline, Trail
from ..visit import Visit
from . import your_table

Q = TypeVar("Q", bound=Question[Any])
CARDLESS = ("pick", "number", "widget")  # the forms that need no table


@dataclass(frozen=True)
class Marking:
    """What an author's check said of a widget's value, as plain text."""

    right: bool
    value: Text
    why: Text


@dataclass(frozen=True)
class Attempt:
    """What a memo keeps of a try. Most controls enter their answer as numbers."""

    trail: Trail = field(default_factory=Trail)
    entered: tuple[Annotated[int, between(0, 10**15)], ...] = ()
    typed: str = ""
    marking: Marking | None = None
    answered: bool = False
    gave_up: bool = False
    other_way: bool = False  # choices in place of typing; the best line in place of one's own
    own: bool = False  # it went on under the learner's rules, as only they make it right
    # The final test's draw, the questions left behind, and the one whose answer was shown.
    seed: Index = field(default_factory=lambda: secrets.randbelow(SEEDS))
    results: tuple[bool, ...] = ()
    peeked: Index | None = None


# Gets the changed attempt and, if this very gesture decided it, whether it is right.
Keep = Callable[[Attempt, bool | None], object]


class Aids(NamedTuple):
    """What a page adds to a question."""

    tools: Blocks = ()
    notes: Blocks = ()
    more: Blocks = ()


def said(verdict: Verdict) -> list[Block | None]:
    return [Para(verdict.text) if verdict.text else None, prose(verdict.remark)]


class Asking(Generic[Q]):
    """A try at a question. Nothing gives the answer away. With `one_try`, a slip is final."""

    slips = 0  # wrong taps that did not end the try

    def __init__(
        self,
        visit: Visit,
        question: Q,
        attempt: Attempt,
        keep: Keep,
        one_try: bool,
        contrast: Contrast | None = None,
    ) -> None:
        self.written, self.contrast = question, contrast or Contrast(question, question.in_force)
        # `other` is the same question under the rules that it is not being played by.
        self.other = None if self.contrast.twin is question else cast(Q | None, self.contrast.twin)
        if attempt.own and self.other:
            question, self.other = self.other, question
        self.visit, self.words, self.question = visit, visit.words, question
        self.attempt, self._keep, self.one_try = attempt, keep, one_try
        trail = attempt.trail if question.prelude else Trail()  # a test's moves are its question's
        self.timeline = Timeline(
            visit, question.prelude, trail, self.move, question.viewer, question.opens_at
        )

    def changed(self, **changes: Any) -> Self:
        attempt = replace(self.attempt, **changes)
        return type(self)(
            self.visit, self.written, attempt, self._keep, self.one_try, self.contrast
        )

    def change(self, **changes: Any) -> None:
        """Keeps the changed try, with its verdict as soon as it is given, before any playout."""
        after = self.changed(**changes)
        decided = None if self.verdict or after.excused else after.verdict
        self._keep(after.attempt, decided.right if decided else None)

    def move(self, trail: Trail) -> None:
        self.change(trail=trail)

    def enter(self, *numbers: int) -> None:
        given = self.changed(entered=numbers).given()
        own = bool(self.other and self.other.accepts(given) and not self.question.accepts(given))
        self.change(entered=numbers, answered=True, own=own, trail=self._played_out())

    def give_up(self) -> None:
        self.change(gave_up=True, trail=self._played_out())

    def again(self) -> Attempt:
        """A new try. What leads up to the question is watched only once."""
        trail = Trail(shown=max(len(self.question.prelude) - 1, 0))
        return Attempt(trail, seed=self.attempt.seed)

    def given(self) -> Any:
        """The answer that the entered numbers stand for."""
        (picked,) = self.attempt.entered
        return list(self.choices)[picked]

    def given_in(self, words: Words) -> str:
        """The answer that was given, in words."""
        return self.question.label(words, self.given())

    @cached_property
    def choices(self) -> dict[Any, str]:
        """What can be picked or ticked, with the answer of the learner's table among them."""
        listed = self.written.choices(self.words)
        twin = self.other if self.question is self.written else self.question
        if twin and twin.form == "tick":
            return listed | twin.choices(self.words)
        if not twin or twin.right in listed or self.written.accepts(twin.right):
            return listed
        options = [*listed.items()]
        # Where it lies must not give it away.
        later = (at for at, (each, _) in enumerate(options) if _follows(each, twin.right))
        label = twin.choices(self.words).get(twin.right) or twin.label(self.words, twin.right)
        options.insert(next(later, len(options)), (twin.right, label))
        return dict(options)

    @property
    def excused(self) -> bool:
        """Whether this is a miss that does not count, since the learner's table has no answer."""
        return bool(self.verdict and not self.verdict.right) and self.foreign()

    def foreign(self) -> bool:
        """Whether the learner's table had no right answer to give."""
        return self.contrast.twin is None

    def part(self) -> str:
        """Which of its questions is being asked, if it has several."""
        return ""

    def notice(self) -> Block | None:
        """That the learner's table differs here, if it does."""
        return self.visit.host.think(partial(your_table.notice, self.words, self.contrast))

    def elsewhere(self) -> Block | None:
        """What the other rules would give, to go with the verdict."""
        picks = self.choices if self.question.form == "pick" else {}
        facts = self.contrast, self.question, self.timeline.positions, picks
        return Para(text) if (text := your_table.elsewhere(self.words, *facts)) else None

    @cached_property
    def verdict(self) -> Verdict | None:
        if self.attempt.gave_up:
            return Verdict(False, self.show_me())
        return self.question.judge(self.words, self.given()) if self.attempt.answered else None

    @property
    def shown_verdict(self) -> Verdict | None:
        """Where moves are explained as they are made, the verdict waits for the last."""
        return self.verdict if self.timeline.at_end or not self.question.narrated else None

    @property
    def open(self) -> bool:
        """Whether an answer can be given now."""
        return not self.verdict and self.timeline.seen >= len(self.question.prelude) - 1

    @property
    def settled(self) -> bool:
        """Whether the question on screen has its answer."""
        return bool(self.verdict)

    def answer_since(self, before: Self) -> Answer | None:
        """The try that the last gesture ended, if it ended one that counts."""
        return self.answer() if self.verdict and not (before.verdict or self.excused) else None

    def answer(self) -> Answer:
        """How a try that has its verdict is kept."""
        assert self.verdict
        if self.verdict.right:
            return Answer(lost=self.slips, won=True)
        names = dict.fromkeys("/".join(each.misconception) for each in self.verdict.suspects)
        drawn = "" if self.question.drawn_with is None else str(self.question.drawn_with)
        lost = Answer(lost=1, mistakes=tuple(names)[:MOST_SUSPECTS], drawn=drawn)
        if not self.attempt.answered:
            return lost
        labels = (self.given_in(Words(lang)) for lang in LANGUAGES)
        return lost._replace(said=tuple(dict.fromkeys(map(_one_line, labels))))

    def event(self, asked: Asked, rules: Rules, answer: Answer) -> Answered:
        return Answered(asked, rules, answer)

    def judged(self, verdict: Verdict, right: str, wrong: str, *more: Block | None) -> Block:
        """A verdict's panel, headed by one of these two messages unless it is empty."""
        key, tone = (right, "good") if verdict.right else (wrong, "bad")
        if self.excused:
            key, tone = "yours.excused", ""
        elif key and verdict.right and self.attempt.own:
            key = "yours.right"
        word = Para(self.words(key), "strong") if key else None
        return panel(word, *said(verdict), self.elsewhere(), *more, tone=tone)

    def show_me(self) -> str:
        return self.question.show_me(self.words)

    def controls(self) -> Blocks:
        """What the learner answers with."""
        return []

    def tools(self) -> Blocks:
        return []

    def notes(self) -> Blocks:
        """What is said on the way, beside the moves' explanations."""
        return []

    def ways(self) -> Blocks:
        """What hands the answer in."""
        return []

    def answers(self, labels: Iterable[str]) -> Block:
        picked = self.attempt.entered if self.attempt.answered else ()
        options = (
            button(label, enter, f"answer-{at}", "option", pressed=at in picked or None)
            for at, label in enumerate(labels)
            for enter in [partial(self.enter, at) if self.open else None]
        )
        return answers(self.words("site.answers"), *options)

    @property
    def silent(self) -> bool:
        """Whether moves are shown with no word of what they do."""
        return (self.question.silent or not self.question.narrated) and not self.verdict

    @cached_property
    def told(self) -> list[Explanation]:
        if self.silent or not self.timeline.positions:
            return []
        if self.timeline.at_end and not self.question.about_last_move:
            return []
        told = self.timeline.told if self.question.narrated else self.timeline.told[-1:]
        told = [without(each, *self.question.unsaid) for each in told]
        # What could beat a call may be the answer.
        return told if self.verdict else [without(each, "threat") for each in told]

    def log(self) -> list[str]:
        """The moves so far, as they are seen and heard."""
        if (
            (self.question.narrated and not self.silent)
            or self.exhibit()
            or not self.question.prelude
        ):
            return []
        position = self.timeline.position
        names = seat_names(self.words, position.players, self.question.viewer)
        return [watched(self.words, outcome, names) for outcome in position.history]

    def exhibit(self) -> Block | None:
        shown = self.question.exhibit if self.timeline.at_end else None
        if isinstance(shown, Scoresheet):
            return _scoresheet(self.words, shown)
        if shown is None:
            return None
        return stack(marker_row(self.words, shown, large=True), style="felt kept-only")

    def stage(self, showing: bool) -> Block:
        """The table, or whatever stands in its place. `showing` points at the answer."""
        if not self.question.prelude:
            return self.exhibit() or stack()
        prompt = "" if self.question.narrated else "".join(self.log()[-1:])
        return self.exhibit() or self.table(calls=False, prompt=prompt)

    def table(self, **options: Any) -> Block:
        question, timeline = self.question, self.timeline
        position, seat = timeline.position, question.viewer
        shown = question.posing(position) if self.silent and timeline.at_end else position
        options["caption"] = options.get("caption") or self._opening(shown.table)
        if self.silent:
            options |= {"lit": [done.move.card for done in position.history[-1:]]}
            options |= {"posed": () if shown is position else position.history}
            scores = not question.hides_score
            table = position_table(self.words, shown, seat, scores=scores, **options)
        else:
            table = timeline.table(face_up=question.face_up, **options)
        gone = cards_gone(self.words, position.table) if question.shows_gone else None
        return stack(table, gone, style="spread-out")

    def idle(self) -> str:
        """What the status says when no move is explained."""
        return "".join(self.log()[-1:])

    def working(self) -> Block | None:
        verdict = self.shown_verdict
        lines = verdict and (verdict.working or self.question.working(self.words))
        return items(*map(Para, lines)) if lines else None

    def arena(
        self, task: Blocks, verdict: Block | None, onward: Blocks, aids: Aids, showing: bool
    ) -> Arena:
        """The page gives the task, its word on the verdict, the ways on, and its own aids."""
        question, timeline, decided = self.question, self.timeline, self.shown_verdict
        steered, narrated = not question.narrated, question.narrated and not self.silent
        stepped = steered and question.replays
        spoken = status(self.words, self.told, self.idle(), verdict)
        if decided and decided.right:  # a refusal that was foreseen is no mistake
            for each in spoken.told:
                if isinstance(each, Explained) and each.tone == "refused":
                    each.tone = "foreseen"
        moves = [Para(move) for move in self.log() if self.silent]
        log = stack(
            Para(self.words("practice.moves"), "quiet"), items(*moves, ordered=True), style="log"
        )
        unshown = self.exhibit() and not decided
        logged = len(timeline.positions) > 1 if narrated else not question.replays
        seen = timeline.positions[: timeline.shown + 1]
        cardless = not (question.prelude or question.exhibit) and question.form in CARDLESS
        return Arena(
            before=task,
            stage=stack(
                self.stage(showing), timeline.steering() if stepped and not unshown else None
            ),
            said=[spoken, *self.notes(), *aids.notes],
            controls=self.controls(),
            tools=[*aids.tools, None if stepped else timeline.pause()],
            ways=[*self.ways(), *onward],
            more=[
                self.working(),
                your_table.in_full(self.words, self.contrast, seen),
                *aids.more,
                log if moves else None,
                timeline.history() if logged else None,
            ],
            style=f"by-{question.form}{' puzzle' * steered}{' decided' * bool(verdict)}",
            cardless=cardless,
        )

    def _opening(self, table: Table) -> str:
        """Whether this is the opening pile, wherever a pair in it would make that matter."""
        bottom = self.question.prelude[0].table.pile[:OPENING_CARDS]
        if len(bottom) < OPENING_CARDS or len({card.rank for card in bottom}) == OPENING_CARDS:
            return ""
        if not table.opening:
            return self.words("table.opening-taken")
        return self.words("table.opening-dealt", cards=" ".join(map(self.words.card, bottom)))

    def _played_out(self) -> Trail:
        return self.timeline.after(*self.question.playout)


def _one_line(label: str) -> str:
    line = "".join(char if char.isprintable() else " " for char in label)
    return line if len(line) <= LONGEST_SAID else line[: LONGEST_SAID - 1] + "…"


def _follows(option: Any, answer: Any) -> bool:
    """Whether an option comes after the answer: numbers go from low to high, "nobody" last."""
    ordered = isinstance(answer, int | tuple) and type(option) is type(answer)
    return option is None or (ordered and option > answer)


def _scoresheet(words: Words, sheet: Scoresheet) -> Block:
    rows: list[list[str | int]] = [
        [words("dealer.deal", number=number), *points]
        for number, points in enumerate(sheet.deals, 1)
    ]
    rows.append([words("table.sum"), *sheet.totals])
    head = ["", *side_names(words, sheet.players, 0)]
    return panel(Sheet(head, rows, words("dealer.scoresheet")), tone="summed")

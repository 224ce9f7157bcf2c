"""Watch a sequence, then say what each side scored."""

from collections.abc import Iterable, Iterator

from ...explanation import Words
from ...explanation.seats import side_relations
from ...game import Group
from ..misconceptions import PLAIN_RANK, Mistake, left_out, misreadings
from ..posed import Posed

Scores = tuple[int, ...]


class Count(Posed[Scores], ask="count"):
    form, place, hides_score, opens_at = "points", 1, True, 0
    examines = (
        "clear-for-10", "traps", "complete", "steal", "double-mitten", "double-glove", "add",
        "jack-groups", "ten-of-diamonds", "opening-pair", "given-glove", "three-players",
        "partners",
    )  # fmt: skip

    def work_out(self) -> Scores:
        return self.puzzle.position.table.scores

    def exported(self) -> object:
        return list(self.answer)

    @property
    def features(self) -> dict[str, bool]:
        return super().features | {"several-takes": sum(bool(o.points) for o in self.facts) > 1}

    @property
    def worthwhile(self) -> bool:
        last = self.facts[-1]
        ends_well = (
            last.points > 0
            or bool(last.leftovers and last.leftovers.points)
            or ("traps" in self.themes and bool(self.mistakes))
        )
        return len(self.facts) > 1 and ends_well

    def prompt(self, words: Words) -> str:
        ended = self.in_force.last_taker_gets_leftovers and self.puzzle.position.over
        return words("puzzles.ask-count-ended" if ended else "puzzles.ask-count")

    def boxes(self, words: Words) -> list[str]:
        return self.sides(words)

    def label(self, words: Words, answer: Scores) -> str:
        return scored(words, answer, self.puzzle.players)

    def recomputed(self) -> Iterator[tuple[Mistake, Scores]]:
        start, over = self.facts[0].before, self.puzzle.position.over
        for misreading in misreadings(self.in_force):
            seen = misreading.replay(start, (done.move for done in self.facts), over)
            misread = tuple(
                true
                for true, believed in zip(self.facts, seen, strict=True)
                if (true.kind, true.lines) != (believed.kind, believed.lines)
            )
            yield Mistake(misreading.misconception, misread), misreading.scores(seen)

    def oversights(self) -> Iterator[tuple[Mistake, Scores]]:
        for outcome in self.facts:
            for line in outcome.lines:
                scores = list(self.answer)
                scores[outcome.side] -= line.points
                yield left_out(outcome, line), tuple(scores)

    def look_alikes(self) -> Iterable[Scores]:
        """The last mover's score, off by one group."""
        side = self.facts[-1].side
        for sign in (-1, 1):
            for group in Group:
                points = self.answer[side] + sign * self.in_force.points.of(group, PLAIN_RANK)
                if points >= 0:
                    yield (*self.answer[:side], points, *self.answer[side + 1 :])


def scored(words: Words, scores: Scores, players: int) -> str:
    """Each side's points, the learner's side being the first."""
    sides = zip(scores, side_relations(players), strict=True)
    said = [words("puzzles.points-for", points=points, who=who) for points, who in sides if points]
    return words.join(said) or words("puzzles.nobody-scores")

"""Watch a sequence, then say what each side scored."""

from collections.abc import Iterable, Iterator

from ...explanation import Words
from ...explanation.seats import side_relations
from ...game import Group, group_points
from ..misconceptions import MISREADINGS, PLAIN_RANK, Mistake, left_out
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
        ends_well = last.points > 0 or ("traps" in self.themes and bool(self.mistakes))
        return len(self.facts) > 1 and ends_well

    def prompt(self, words: Words) -> str:
        return words("puzzles.ask-count")

    def boxes(self, words: Words) -> list[str]:
        return self.sides(words)

    def label(self, words: Words, answer: Scores) -> str:
        table = self.puzzle.position.table
        scored = [side for side, points in enumerate(answer) if points]
        if not scored:
            return words("puzzles.nobody-scores")
        whom = side_relations(table.players)
        return words.join(
            words("puzzles.points-for", points=answer[side], who=whom[side]) for side in scored
        )

    def recomputed(self) -> Iterator[tuple[Mistake, Scores]]:
        start = self.facts[0].before
        for misreading in MISREADINGS.values():
            seen = list(misreading.replay(start, (done.move for done in self.facts)))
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
                points = self.answer[side] + sign * group_points(group, PLAIN_RANK)
                if points >= 0:
                    yield (*self.answer[:side], points, *self.answer[side + 1 :])

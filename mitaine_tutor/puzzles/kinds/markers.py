"""Read a score from the markers, or lay them out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from ...explanation import Words
from ...explanation.voice import capital
from ...game import (
    TEN_OF_DIAMONDS,
    Group,
    Marker,
    Points,
    Problem,
    Rules,
    Source,
    markers,
    markers_of,
    pile_supplies,
)
from ..misconceptions import (
    MISREADINGS,
    PLAIN_RANK,
    Misconception,
    Mistake,
    habits,
    left_out,
    misreadings,
)
from ..posed import Posed
from ..themes import Facts


class Stack(NamedTuple):
    """A marker as it lies, right or wrong: a face-up card's rank, on so many face down."""

    rank: str
    down: int
    ten_of_diamonds: bool = False

    def label(self, words: Words) -> str:
        face = words.the_card(TEN_OF_DIAMONDS) if self.ten_of_diamonds else words.a_rank(self.rank)
        return words("puzzles.stack", face=face, down=self.down)


Layout = tuple[Stack, ...]


def layout(stacks: Iterable[Stack]) -> Layout:
    """The order in which markers lie does not matter."""
    return tuple(sorted(stacks))


def _stack(marker: Marker) -> Stack:
    return Stack(marker.rank, marker.down, marker.group is None)


def _worth(marker: Marker, points: Points) -> int:
    return points.of(marker.group, marker.rank) if marker.group else points.ten_of_diamonds


def _as_mitten(marker: Marker) -> Marker:
    return marker._replace(group=Group.MITTEN)


_MISSED_MARKER = Misconception("forgot-group", "markers")
# What each misconception takes a marker for.
_MISREAD: dict[Misconception, Callable[[Marker], Marker | None]] = {
    MISREADINGS["forgot-ten"].misconception: lambda m: m if m.group else None,
    MISREADINGS["plain-jacks"].misconception: lambda m: m._replace(rank=PLAIN_RANK),
    Misconception("ten-as-mitten", "markers"): lambda m: m if m.group else _as_mitten(m),
    Misconception("face-up-only", "markers"): lambda m: _as_mitten(m) if m.group else m,
    Misconception("marker-as-group", "markers"): (
        lambda m: m._replace(group=Group(1 + m.down)) if m.down else m
    ),
}


class ReadMarkers(Posed[int], ask="markers"):
    """The learner's side made the last move, and is shown only what it has kept."""

    form, place = "points", 5
    about_last_move = False

    @property
    def exhibit(self) -> tuple[Marker, ...]:
        return self.kept

    @property
    def kept(self) -> tuple[Marker, ...]:
        return markers_of(self.side, self.puzzle.history)

    @property
    def side(self) -> int:
        return self.puzzle.position.table.side(self.viewer)

    def under(self, rules: Rules) -> Self:
        """The same markers under other rules, where only what they are worth changes."""
        return super().under(replace(self.in_force, points=rules.points))

    def work_out(self) -> int:
        return self.puzzle.position.scores[self.side]

    @property
    def viewer(self) -> int:
        return self.puzzle.history[-1].seat if self.puzzle.seat is None else self.puzzle.seat

    @property
    def facts(self) -> Facts:
        return [done for done in self.puzzle.history if done.side == self.side and done.lines]

    @property
    def sight(self) -> str:
        return f"markers:{layout(map(_stack, self.kept))}"

    @property
    def features(self) -> dict[str, bool]:
        return {
            "face-down": any(marker.down for marker in self.kept),
            "special-card": not {"jack-groups", "ten-of-diamonds"}.isdisjoint(self.themes),
            "three-markers": len(self.kept) > 2,
        }

    @property
    def posable(self) -> bool:
        if self.puzzle.seat is not None:
            return bool(self.kept)
        if not (super().posable and self.facts and all(map(pile_supplies, self.facts))):
            return False
        # A doubled 10 of diamonds looks like any other.
        return all(marker.points == _worth(marker, self.in_force.points) for marker in self.kept)

    @property
    def worthwhile(self) -> bool:
        return bool(self.puzzle.history[-1].points and self.mistakes)

    def prompt(self, words: Words) -> str:
        return words("puzzles.ask-markers")

    def working(self, words: Words) -> list[str]:
        return _meanings(words, self.kept)

    def recomputed(self) -> Iterator[tuple[Mistake, int]]:
        rules = self.in_force
        for misconception, misread in _MISREAD.items():
            seen = filter(None, map(misread, self.kept))
            yield Mistake(misconception), sum(_worth(marker, rules.points) for marker in seen)
        for habit, believed in habits(rules):
            yield Mistake(habit), sum(_worth(marker, believed.points) for marker in self.kept)

    def oversights(self) -> Iterator[tuple[Mistake, int]]:
        """Markers do not show how a group was won, so it is named as a group alone."""
        for outcome in self.facts:
            for line in outcome.lines:
                if line.source is Source.DOUBLE:
                    once = Mistake(MISREADINGS["forgot-double"].misconception, (outcome,))
                    yield once, self.answer - line.points // 2
                if line.source in (Source.DOUBLE, Source.TEN_OF_DIAMONDS):
                    yield left_out(outcome, line), self.answer - line.points
                else:
                    plain = line._replace(source=Source.OWN)
                    yield Mistake(_MISSED_MARKER, (outcome,), plain), self.answer - line.points

    def look_alikes(self) -> Iterable[int]:
        return [self.answer + self.in_force.points.of(group, PLAIN_RANK) for group in Group]


class LayMarkers(Posed[Layout], ask="layout", kind="markers"):
    """Lay out the markers for a pile just taken, which holds every card that they need.

    `sizes` has a number for each card taken: how many cards the marker that it tops has, or 0.
    """

    form, place, hides_score = "markers", 5, True

    @property
    def opens_at(self) -> int:
        return super().opens_at if self.narrated else 0

    def tapped(self, sizes: Sequence[int], at: int) -> tuple[int, ...]:
        """Keep the card, then slide cards under it while there are any, then put it back."""
        spare = len(sizes) - sum(sizes)
        if not spare and not sizes[at]:
            raise Problem("markers.none-spare")
        size = sizes[at] + 1 if spare and sizes[at] < Group.SOCK - 1 else 0
        return (*sizes[:at], size, *sizes[at + 1 :])

    def laid(self, sizes: Sequence[int]) -> list[Marker]:
        sized = zip(self.facts[0].taken, sizes, strict=True)
        return [Marker(Group(size + 1), card.rank, card) for card, size in sized if size]

    def layout_of(self, sizes: Sequence[int]) -> Layout:
        laid = self.laid(sizes)
        return layout(Stack(each.rank, each.down, each.face == TEN_OF_DIAMONDS) for each in laid)

    def work_out(self) -> Layout:
        return layout(map(_stack, markers(self.facts[0])))

    def exported(self) -> object:
        return [{"face": str(kept.face), "down": kept.down} for kept in markers(self.facts[0])]

    @property
    def viewer(self) -> int:
        return self.facts[0].seat

    @property
    def facts(self) -> Facts:
        return self.puzzle.history[-1:]

    @property
    def features(self) -> dict[str, bool]:
        return super().features | {"face-down": any(stack.down for stack in self.answer)}

    @property
    def posable(self) -> bool:
        return bool(self.facts and self.facts[0].lines) and pile_supplies(self.facts[0])

    @property
    def worthwhile(self) -> bool:
        return len(self.facts[0].taken) <= 9

    def prompt(self, words: Words) -> str:
        return words("puzzles.ask-layout")

    def label(self, words: Words, answer: Layout) -> str:
        return words.join(stack.label(words) for stack in answer) or words("puzzles.no-markers")

    def working(self, words: Words) -> list[str]:
        return _meanings(words, markers(self.facts[0]))

    def recomputed(self) -> Iterator[tuple[Mistake, Layout]]:
        last = self.facts[0]
        for misreading in misreadings(self.in_force):
            kept = markers(misreading.resolve(last.before, last.move))
            yield Mistake(misreading.misconception, (last,)), layout(map(_stack, kept))
        whole = (s if s.ten_of_diamonds else s._replace(down=s.down + 1) for s in self.answer)
        yield Mistake(Misconception("whole-group-kept", "markers")), layout(whole)
        bare = (stack._replace(down=0) for stack in self.answer)
        yield Mistake(Misconception("face-up-only", "markers")), layout(bare)

    def oversights(self) -> Iterator[tuple[Mistake, Layout]]:
        last = self.facts[0]
        for line in last.lines:
            rest = replace(last, lines=tuple(other for other in last.lines if other != line))
            yield left_out(last, line), layout(map(_stack, markers(rest)))


def _meanings(words: Words, kept: Iterable[Marker]) -> list[str]:
    return [
        words(
            "puzzles.marker-means",
            name=capital(words.group(marker.group, marker.rank))
            if marker.group
            else TEN_OF_DIAMONDS,
            stack=_stack(marker).label(words),
            points=marker.points,
        )
        for marker in kept
    ]

"""With hands hidden: the chance that the next player can punish the card just played."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cached_property

from ...explanation import Words
from ...game import Card, Kind, Move, Table, of_rank
from ...game.odds import at_least_one, percent
from ..misconceptions import Misconception, Mistake, Reading, misreadings
from ..posed import Posed
from ..themes import Facts

PUNISHMENTS = (Kind.CLEAR_FOR_10, Kind.DOUBLE_GLOVE, Kind.GIVEN_GLOVE)
TOO_CLOSE = 3  # percentages this near to each other are one answer
_ABOUT_JACKS = ("jack-clears", "standard-jack_clears_for_10")


class Odds(Posed[int], ask="odds"):
    """One move is played, so no earlier call tells the learner anything about the other hands."""

    place, shows_gone, about_last_move = 6, True, False

    @cached_property
    def unseen(self) -> tuple[Card, ...]:
        return self.puzzle.position.view(self.viewer).unseen

    @property
    def held(self) -> int:
        return len(self.puzzle.position.view().hand)

    def outs(self, cards: Iterable[Card], resolve: Reading = Table.resolve) -> list[Card]:
        table = self.puzzle.position.table
        return [card for card in cards if resolve(table, Move(card)).kind in PUNISHMENTS]

    @cached_property
    def chance(self) -> Fraction:
        return at_least_one(len(self.outs(self.unseen)), len(self.unseen), self.held)

    def work_out(self) -> int:
        return percent(self.chance)

    def exported(self) -> object:
        outs = [str(card) for card in self.outs(self.unseen)]
        return {"chance": str(self.chance), "outs": outs, "unseen": len(self.unseen)}

    @cached_property
    def facts(self) -> Facts:
        """The punishment that is feared, whether or not its card can still come."""
        table, card = self.puzzle.position.table, self.puzzle.moves[0].card
        feared = (*of_rank(self.unseen, card.rank), card)[0]
        return [table.resolve(Move(feared))]

    @property
    def sight(self) -> str:
        return f"{super().sight}/{self.held}/{len(self.unseen)}/{self.chance}"

    @property
    def features(self) -> dict[str, bool]:
        return {
            "unseen-cards": True,
            "more-players": self.puzzle.players > 2,
            "several-outs": len(self.outs(self.unseen)) > 1,
            "seen-outs": bool(self.outs(self.puzzle.gone)),
            "double-or-added": self.facts[0].kind is not Kind.CLEAR_FOR_10,
        }

    @property
    def posable(self) -> bool:
        return len(self.puzzle.moves) == 1 and self.held > 0 and self.facts[0].kind in PUNISHMENTS

    @property
    def worthwhile(self) -> bool:
        """Whether it is worth asking. A certainty is, only when it takes counting to see it."""
        return self.held > 1 and (0 < self.chance < 1 or bool(self.outs(self.puzzle.gone)))

    def prompt(self, words: Words) -> str:
        move = self.puzzle.moves[0]
        key = "puzzles.ask-odds-glove" if move.call else "puzzles.ask-odds-clear"
        return words(key, card=words.the_card(move.card), held=self.held)

    def label(self, words: Words, answer: int) -> str:
        return words("puzzles.percent", percent=answer)

    def working(self, words: Words) -> list[str]:
        outs, unseen, held = self.outs(self.unseen), len(self.unseen), self.held
        view = self.puzzle.position.view(self.viewer)
        seen = {"hand": len(view.hand), "pile": len(view.table.pile), "gone": len(view.table.gone)}
        lines = [words("puzzles.odds-unseen", unseen=unseen, **seen)]
        if not outs:
            return [*lines, words("puzzles.odds-no-outs")]
        lines.append(words("puzzles.odds-outs", count=len(outs), cards=words.cards(outs)))
        answer = self.label(words, self.answer)
        if len(outs) == 1:
            return [*lines, words("puzzles.odds-one", held=held, unseen=unseen, answer=answer)]
        steps = (f"{max(unseen - held - at, 0)}/{unseen - at}" for at in range(len(outs)))
        none = self.label(words, 100 - self.answer)
        facts = {"held": held, "elsewhere": unseen - held, "product": " × ".join(steps)}
        return [*lines, words("puzzles.odds-several", none=none, answer=answer, **facts)]

    def alike(self, one: int, other: int) -> bool:
        return abs(one - other) <= TOO_CLOSE

    def recomputed(self) -> Iterator[tuple[Mistake, int]]:
        view = self.puzzle.position.view(self.viewer)
        outs, unseen = len(self.outs(self.unseen)), len(self.unseen)

        def among(cards: tuple[Card, ...]) -> Fraction:
            return at_least_one(len(self.outs(cards)), len(cards), self.held)

        counting = {
            "forgot-seen": among(self.unseen + view.table.gone),
            "forgot-own-hand": among(self.unseen + view.hand),
            "one-card-only": Fraction(outs, unseen),
            "chances-added": Fraction(outs * self.held, unseen),
            "chance-of-none": 1 - self.chance,
        }
        for name, chance in counting.items():
            yield Mistake(Misconception(name, "odds")), percent(chance)
        for misconception, resolve, _ in misreadings(self.in_force):
            if misconception.name in _ABOUT_JACKS:
                chance = at_least_one(len(self.outs(self.unseen, resolve)), unseen, self.held)
                yield Mistake(misconception), percent(chance)

    def look_alikes(self) -> Iterable[int]:
        return (50, 25, 75, 10)

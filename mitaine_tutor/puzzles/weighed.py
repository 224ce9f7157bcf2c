"""A decision as the coach weighs it, from one seat's view: the verdict on a move, and why."""

from functools import cache, cached_property, lru_cache, partial

from ..bots import bot, by_the_book
from ..bots.coach import Advice, Cause, Coach, compare, hint, options
from ..bots.coach.advice import COSTLY, NOISE, SLIP, cost_of, suit_aside
from ..bots.coach.causes import cause_of
from ..bots.coach.reasons import standard_point
from ..bots.expert import Appraisal
from ..explanation import Words
from ..explanation.words import signed
from ..game import Move, View
from .question import Verdict

FRESH = 1200  # guesses of the hidden hands, to confirm a puzzle


class Weighed:
    """Every legal move of a view. One is sound unless it is surely a mistake."""

    def __init__(self, view: View) -> None:
        self.view, self.options = view, options(view)
        self.beside = cache(partial(compare, view))  # the best move, beside another

    @cached_property
    def sound(self) -> tuple[Move, ...]:
        """The best first."""
        return tuple(e.move for e in self.options.moves if not self._is_mistake(e.move))

    def _is_mistake(self, move: Move) -> bool:
        """As a review would say, but one that may be noise must hold on fresh guesses."""
        if not cost_of(self.view, move):
            return False
        best, least = self.options.moves[0], SLIP * standard_point(self.view)
        own = next(each for each in self.options.moves if each.move == move)
        if best.exact or best.value - own.value - NOISE * own.error >= least:
            return True
        fresh = next(each for each in self._fresh if each.move == move)
        gap = self._fresh[0].value - fresh.value
        return gap > NOISE * fresh.error and gap >= least

    @cached_property
    def _fresh(self) -> tuple[Appraisal, ...]:
        return options(self.view, "fresh", FRESH).moves

    @cached_property
    def lures(self) -> list[Move]:
        """The costly moves that an opponent would make, the strongest opponent's first."""
        view = self.view
        made = [*by_the_book(view).moves, *(bot(it).choose(view) for it in ("club", "beginner"))]
        return [move for move in made if move in self.options.unsound]

    @cached_property
    def tempting(self) -> Advice:
        """The best move beside the likeliest mistake."""
        mistakes = [move for move in self.lures or self.options.unsound if move not in self.sound]
        return self.beside(mistakes[0]) if mistakes else hint(self.view)

    @cached_property
    def causes(self) -> tuple[Cause, ...]:
        """Of the costly moves that a counted reason tells from the best, the likeliest first."""
        mistakes = (self.beside(move) for move in (*self.lures, *self.options.unsound))
        return tuple(dict.fromkeys(cause_of(each) for each in mistakes if each.explained))

    @property
    def clear(self) -> bool:
        """Whether sound and unsound moves are far apart, for a reason that can be counted."""
        return self.options.clean and self.tempting.explained

    @cached_property
    def holds(self) -> bool:
        """Whether fresh guesses split the moves in the same way, with room to spare."""
        fresh, point = self._fresh, standard_point(self.view)
        return all(
            fresh[0].value - each.value + each.error < SLIP * point
            if not cost_of(self.view, each.move)
            else fresh[0].value - each.value - 2 * each.error >= COSTLY * point
            for each in fresh
        )

    def cause(self, move: Move | None) -> Cause | None:
        """Why this move is a mistake; or else why the tempting one is."""
        advice = self._advice(move)
        return cause_of(advice) if advice.cost else None

    def verdict(self, words: Words, move: Move | None) -> Verdict:
        """On the move made, with its main reason. None stands for giving up."""
        advice, coach = self._advice(move), Coach(words, self.view)
        best, reasons = advice.move, [*advice.merits[:1], *advice.drawbacks[:1]]
        if reasons[1:] and reasons[0].part and reasons[0].rank and not reasons[1].chance:
            del reasons[1]  # it would only say again what the best move keeps
        if move is None:
            said = words("decide.best-is", best=best)
        elif move not in self.sound:
            exact = "yes" if advice.exact else "no"
            said = words("decide.loses", move=move, points=advice.cost, exact=exact, best=best)
        elif suit_aside(move) == suit_aside(best):
            said = words("decide.found", move=move)
        else:
            said = words("decide.will-do", move=move, best=best)
        told = " ".join([said, *map(coach.reason, reasons)])
        return Verdict(move in self.sound, told, working=self.working(words, move))

    def working(self, words: Words, move: Move | None = None) -> list[str]:
        """Each move's worth, then all that the coach has to say of the best and a mistake."""
        advice = self._advice(move)
        how = "decide.worth-exactly" if advice.exact else "decide.worth-about"
        advised = Coach(words, self.view).advise(advice)
        order = words("decide.best-is", best=advice.move)
        return [words(how), *self._worths(words), " ".join([order, *advised[:1]]), *advised[1:]]

    def _advice(self, move: Move | None) -> Advice:
        return self.tempting if move is None or move in self.sound else self.beside(move)

    def _worths(self, words: Words) -> list[str]:
        """A line for the moves of each worth, the best first."""
        best = self.options.moves[0].value
        alike: dict[tuple[int, bool], list[str]] = {}
        for each in self.options.moves:
            key = round(best - each.value), each.move in self.sound
            alike.setdefault(key, []).append(words.move(each.move))
        return [
            words(
                "decide.sound" if sound else "decide.unsound",
                moves=words.join(moves, "or"),
                worth=signed(round(best) - behind),
                behind=behind,
            )
            for (behind, sound), moves in alike.items()
        ]


weighed = lru_cache(maxsize=32)(Weighed)  # a page asks at every gesture

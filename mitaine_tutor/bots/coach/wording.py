"""The coach's advice, in sentences."""

from fractions import Fraction

from ...explanation import Words
from ...explanation.voice import capital
from ...game import TEN_OF_DIAMONDS, Move, View, of_rank
from ...game.deduction import proven_counts
from ...game.odds import percent
from .advice import Advice
from .reasons import Reason, Why, ending


class Coach:
    """Words advice about one view."""

    def __init__(self, words: Words, view: View) -> None:
        self.words, self.view = words, view

    def order(self, move: Move) -> str:
        """What to do: Call a Glove with the 8♣."""
        card = self.words.the_card(move.card)
        if not move.call:
            return self.words("coach.play", card=card)
        return self.words("coach.call", card=card, group=self.words.a_group(move.call))

    def advise(self, advice: Advice) -> list[str]:
        """A paragraph each: for the best move, against its rival, and the gap between them."""
        parts = (self.praise(advice), self.fault(advice))
        said = [" ".join(part) for part in parts if part]
        return [*said, self.estimate(advice)] if advice.rival else said

    def praise(self, advice: Advice) -> list[str]:
        return [*map(self.reason, advice.merits), *self._ending(advice, advice.move)]

    def fault(self, advice: Advice) -> list[str]:
        return [*map(self.reason, advice.drawbacks), *self._ending(advice, advice.rival)]

    def warn(self, advice: Advice) -> list[str]:
        """What is wrong with the rival, without giving the best move away."""
        missed = {merit.why for merit in advice.merits}
        said = [self.reason(reason) for reason in advice.drawbacks[:1]]
        if Why.SCORES in missed:
            said.insert(0, self.words("coach.misses-points"))
        elif missed & {Why.CALLS, Why.OUTRANKS}:
            said.insert(0, self.words("coach.misses-call"))
        if advice.exact:
            said.append(self.words("coach.countable"))
        return said or [self.words("coach.misses-better" if missed else "coach.only-search")]

    def estimate(self, advice: Advice) -> str:
        if advice.exact:
            how = "exact" if advice.gap else "equal"
        elif advice.clear:
            how = "clear" if advice.explained else "unexplained"
        else:
            how = "close" if advice.explained or advice.merits else "close-unexplained"
        points = self.words("coach.points", points=round(advice.gap))
        best, rival = self._move(advice.move), self._move(advice.rival)
        return capital(self.words(f"coach.gap-{how}", best=best, rival=rival, gap=points))

    def reason(self, reason: Reason) -> str:
        words, rank = self.words, reason.rank or TEN_OF_DIAMONDS.rank
        said = words(
            f"coach.{reason.why}",
            move=self._move(reason.move),
            group=words.a_group(reason.move.call, rank) if reason.move.call else "",
            call=reason.move.call or "",
            count=reason.copies,
            cards=self._so_many(reason.copies, rank),
            others=self._so_many(4 - reason.copies, rank),
            ranks=words.rank(rank, 2),
            wanted=self._so_many(reason.needed, rank),
            points=reason.points,
            chance=self.chance(reason),
            kind=reason.kind or "",
        )
        return capital(said)

    def chance(self, reason: Reason) -> str:
        """As `6 in 30` where that is the next hand among the unseen cards; else in percent."""
        view, chance = self.view, reason.chance
        size, unseen = view.hand_sizes[(view.seat + 1) % view.table.players], len(view.unseen)
        one_card = reason.copies == 1 or reason.why is Why.TAKEN_BY_DIAMOND
        if one_card and 0 < size < unseen and chance == Fraction(size, unseen):
            return self.words("coach.so-many-in", some=size, all=unseen)
        rounded = percent(chance) if chance in (0, 1) else min(max(percent(chance), 1), 99)
        key = "coach.under-one" if 0 < chance < Fraction(1, 200) else "coach.percent"
        said = self.words(key, percent=rounded)
        shown = any(of_rank(view.unseen, rank) for _, rank in proven_counts(view))
        return self.words("coach.given-calls", chance=said) if shown else said

    def _ending(self, advice: Advice, move: Move | None) -> list[str]:
        """Where no single fact explains an exact answer, who would score what."""
        if not (move and advice.exact and advice.gap) or advice.explained:
            return []
        words = self.words
        scores = [
            words(
                "coach.later-score",
                who="you" if outcome.seat == self.view.seat else "other",
                points=outcome.points,
                title=words("moves.title", kind=outcome.kind),
            )
            for outcome in ending(self.view, move)
        ]
        key = "coach.ending" if scores else "coach.blank-ending"
        return [words(key, move=self._move(move), scores=words.join(scores))]

    def _move(self, move: Move | None) -> str:
        assert move is not None
        card = self.words.the_card(move.card)
        if not move.call:
            return card
        return self.words("coach.called-with", group=self.words.a_group(move.call), card=card)

    def _so_many(self, count: int, rank: str) -> str:
        if count == 1:
            return self.words.a_rank(rank)
        return self.words("coach.so-many", count=count, ranks=self.words.rank(rank, 2))

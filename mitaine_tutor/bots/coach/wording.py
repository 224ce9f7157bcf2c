"""The coach's advice, in sentences."""

from fractions import Fraction

from ...explanation import Words
from ...explanation.voice import capital
from ...game import JACK, TEN_OF_DIAMONDS, Move, Outcome, View, of_rank
from ...game.deduction import proven_counts
from ...game.facts import Leftovers
from ...game.odds import percent
from .advice import Advice, suit_aside
from .endings import ending
from .reasons import Reason, Why, completion, likelier, risks


class Coach:
    """Puts advice about one view into words."""

    def __init__(self, words: Words, view: View) -> None:
        self.words, self.view = words, view

    def order(self, move: Move) -> str:
        """What to do: Call a Glove with the 8♣."""
        card = self.words.the_card(move.card)
        if not move.call:
            return self.words("coach.play", card=card)
        return self.words("coach.call", card=card, group=self.words.a_group(move.call))

    def advise(self, advice: Advice) -> list[str]:
        """A paragraph each: for the best move, against its rival, and how the moves compare."""
        compared = []
        if advice.alike:
            compared = [self.words("coach.cut-short")] if advice.cut_short else []
        elif advice.rival in advice.will_do and not advice.exact:
            compared = [self.words("coach.slight-edge"), *self._will_do(advice)]
        elif advice.rival and not advice.wins:
            compared = [self.estimate(advice), *self._will_do(advice)]
        parts = (self.praise(advice), self.fault(advice), compared)
        return [" ".join(part) for part in parts if part]

    def praise(self, advice: Advice) -> list[str]:
        """What the best move has for it, and what the next player could score from it even so."""
        if not advice.alike:
            said = [*map(self.reason, advice.merits), *self._ending(advice, advice.move)]
        elif self._all_will_do(advice):
            said = [self.words("coach.all-equal" if advice.exact else "coach.all-alike")]
        else:
            said = [self.words("coach.alike"), *self._will_do(advice)]
        taking = (Why.TAKEN, Why.TAKEN_BY_DIAMOND)
        if found := [self._reply(r) for r in risks(self.view, advice.move) if r.why in taking]:
            said.append(self.words("coach.even-so", replies=self.words.join(found, "or")))
        if advice.rule:
            said.append(self.words("coach.rule-agrees", rule=advice.rule.title(self.words)))
        return said

    def fault(self, advice: Advice) -> list[str]:
        """What the rival has against it, and the rule of thumb that it follows all the same."""
        words = self.words
        said = [*map(self.reason, advice.drawbacks), *self._ending(advice, advice.rival)]
        if advice.overruled and advice.rival:
            rule, rival = advice.overruled.title(words), self._beside(advice.rival, advice.move)
            said.append(words("coach.rule-overruled", rule=rule, rival=rival))
        return said

    def warn(self, advice: Advice) -> list[str]:
        """What is wrong with the rival, without giving the best move away."""
        if advice.wins:
            return [self.words("coach.misses-win")]
        missed = {merit.why for merit in advice.merits}
        said = [self.reason(reason) for reason in advice.drawbacks[:1]]
        if Why.SCORES in missed:
            said.insert(0, self.words("coach.misses-points"))
        elif missed & {Why.CALLS, Why.OUTRANKS}:
            called = advice.rival and advice.rival.call
            said.insert(0, self.words("coach.misses-bigger" if called else "coach.misses-call"))
        if Why.LEFTOVERS in missed:
            said.append(self.words("coach.misses-leftovers"))
        if advice.part and (not said or not advice.explained or Why.FEEDS in missed):
            said.insert(0, self.words("coach.think-of", part=str(advice.part)))
        if advice.exact:
            said.append(self.words("coach.countable"))
        if advice.cut_short:
            said.append(self.words("coach.cut-short"))
        return said

    def estimate(self, advice: Advice) -> str:
        """How far the best move is ahead of its rival."""
        if advice.exact:
            how = "exact" if advice.gap else "equal"
        elif advice.clear:
            how = "clear"
        else:
            how = "close" if advice.close else "unsure"
        points = self.words("coach.points", points=round(advice.gap))
        assert advice.rival is not None
        best, rival = (
            self._beside(advice.move, advice.rival),
            self._beside(advice.rival, advice.move),
        )
        said = capital(self.words(f"coach.gap-{how}", best=best, rival=rival, gap=points))
        return f"{said} {self.words('coach.cut-short')}" if advice.cut_short else said

    def reason(self, reason: Reason) -> str:
        """One reason, as a sentence."""
        if reason.part:
            return self._gain(reason)
        facts = self._facts(reason)
        if reason.why in (Why.SCORES, Why.CALLS, Why.OUTRANKS):
            facts |= self._winnings(reason.move)
        if reason.why in (Why.TAKEN, Why.TAKEN_BY_DIAMOND, Why.ADDED):
            return self.words("coach.after", move=facts["move"], reply=self._reply(reason))
        if reason.why is Why.LEFTOVERS:
            facts["taker"] = self._last_taker(reason.move)
        if rival := reason.rival:
            rank = rival.card.rank
            theirs = self._so_many(len(of_rank(self.view.unseen, rank)), rank)
            facts |= {"rival": self.name(rival), "theirs": theirs}
        if lesser := reason.lesser:
            facts |= {"act": self._facts(lesser)["act"], "fewer": lesser.points}
            stake_matters_more = reason.points * lesser.chance > lesser.points * reason.chance
            if not likelier(reason, lesser) or stake_matters_more:
                return self.words("coach.costlier", **facts)
            facts |= {"chance": self._percent(reason), "less": self._percent(lesser)}
        return capital(self.words(f"coach.{reason.why}", **facts))

    def chance(self, reason: Reason) -> str:
        """A risk's chance: `6 in 30` for the next hand among the unseen cards, or a percentage."""
        view, chance = self.view, reason.chance
        size, unseen = view.hand_sizes[(view.seat + 1) % view.table.players], len(view.unseen)
        one_card = reason.copies == 1 or reason.why is Why.TAKEN_BY_DIAMOND
        if one_card and 0 < size < unseen and chance == Fraction(size, unseen):
            return self.words("coach.so-many-in", some=size, all=unseen)
        said = self._percent(reason)
        shown = any(of_rank(view.unseen, rank) for _, rank in proven_counts(view))
        return self.words("coach.given-calls", chance=said) if shown else said

    def _gain(self, reason: Reason) -> str:
        """The way of scoring in which a move gains most, and the cards that it keeps for that."""
        words, part = self.words, str(reason.part)
        how_many = "coach.points" if reason.why is Why.GAINS else "coach.about-points"
        points = words(how_many, points=reason.points)
        if reason.copies > 1:
            cards = self._so_many(reason.copies, reason.rank)
            return words("coach.keeps-group", cards=cards, part=part, points=points)
        if reason.copies:
            key = "coach.keeps-jack-for-diamond" if reason.rank == JACK else "coach.keeps-diamond"
            return words(key, points=points)
        return words(f"coach.gains-{part}", points=points)

    def _will_do(self, advice: Advice) -> list[str]:
        """The other moves that are as good, or that all are."""
        if not advice.will_do:
            return []
        if self._all_will_do(advice):
            return [self.words("coach.all-will-do")]
        moves = self.words.join([self._beside(move, advice.move) for move in advice.will_do], "or")
        return [capital(self.words("coach.will-do", moves=moves))]

    def _all_will_do(self, advice: Advice) -> bool:
        return len(advice.will_do) + 1 == len({*map(suit_aside, self.view.legal_moves())})

    def _winnings(self, move: Move) -> dict[str, str]:
        """Whether a move that takes or calls wins the 10♦, and whether it adds."""
        table = self.view.table
        score = completion(self.view, table.resolve(move)) if move.call else table.resolve(move)
        diamond = TEN_OF_DIAMONDS in score.taken and table.rules.points.ten_of_diamonds
        adds = move.call and table.addable(move.card.rank)
        return {"diamond": "yes" if diamond else "no", "adds": "yes" if adds else "no"}

    def _percent(self, reason: Reason) -> str:
        chance = reason.chance
        rounded = percent(chance) if chance in (0, 1) else min(max(percent(chance), 1), 99)
        key = "coach.under-one" if 0 < chance < Fraction(1, 200) else "coach.percent"
        return self.words(key, percent=rounded)

    def _reply(self, risk: Reason) -> str:
        """What the next player could do: clear the pile with a 9, for 10 (chance: 6 in 30)."""
        return self.words(f"coach.{risk.why}", **self._facts(risk))

    @property
    def _diamond_may_fall(self) -> bool:
        worth = self.view.table.rules.points.ten_of_diamonds
        return bool(worth) and TEN_OF_DIAMONDS in self.view.unseen

    def _last_taker(self, move: Move) -> str:
        table = self.view.table
        if table.resolve(move).taken:
            return "now"
        if table.last_taker is None:
            return "nobody"
        if table.last_taker == self.view.seat:
            return "you"
        return "partner" if table.side(table.last_taker) == table.side(self.view.seat) else "other"

    def _facts(self, reason: Reason) -> dict[str, str | int]:
        words, rank, call = self.words, reason.rank or TEN_OF_DIAMONDS.rank, reason.move.call
        points: str | int = reason.points
        if reason.with_diamond:
            points = words("coach.or-with-diamond", points=points, most=reason.with_diamond)
        elif reason.why in (Why.CALLS, Why.OUTRANKS) and self._diamond_may_fall:
            points = words("coach.at-least", points=points)
        return {
            "move": self.name(reason.move),
            "group": words.a_group(call, rank) if call else "",
            "call": call or "",
            "count": reason.copies,
            "cards": self._so_many(reason.copies, rank),
            "others": self._so_many(4 - reason.copies, rank),
            "rank": words.rank(rank),
            "one": words.a_rank(rank),
            "ranks": words.rank(rank, 2),
            "wanted": self._so_many(reason.needed, rank),
            "points": points,
            "most": reason.with_diamond or reason.points,  # which "point" agrees with
            "chance": self.chance(reason),
            "act": words("coach.act", kind=str(reason.kind or reason.why)),
        }

    def _ending(self, advice: Advice, move: Move | None) -> list[str]:
        """Who would score what, where no single fact explains an exact answer."""
        leftovers = any(merit.why is Why.LEFTOVERS for merit in advice.merits)
        if not (move and advice.exact and advice.gap) or (advice.explained and not leftovers):
            return []
        scores = [*map(self._later_score, ending(self.view, move))]
        key = "coach.ending" if scores else "coach.blank-ending"
        return [self.words(key, move=self.name(move), scores=self.words.join(scores))]

    def _later_score(self, score: Outcome | Leftovers) -> str:
        words, who = self.words, "you" if score.seat == self.view.seat else "other"
        if isinstance(score, Leftovers):
            kind, title = "leftovers", words("coach.leftovers-title")
        else:
            kind, title = str(score.kind), words("moves.title", kind=score.kind)
        return words(
            "coach.later-score",
            who=who,
            points=score.points,
            most=score.points,
            title=title,
            kind=kind,
        )

    def name(self, move: Move | None) -> str:
        """A move, inside a sentence: a Glove with the 8♣."""
        assert move is not None
        card = self.words.the_card(move.card)
        if not move.call:
            return card
        return self.words("coach.called-with", group=self.words.a_group(move.call), card=card)

    def _beside(self, move: Move, other: Move) -> str:
        """A move's name, with "no call" where the other move calls the same rank."""
        if other.call and not move.call and move.card.rank == other.card.rank:
            return self.words("coach.no-call", card=self.words.the_card(move.card))
        return self.name(move)

    def _so_many(self, count: int, rank: str) -> str:
        if count == 1:
            return self.words.a_rank(rank)
        return self.words("coach.so-many", count=count, ranks=self.words.rank(rank, 2))

"""A record, told move by move."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ..game import STANDARD, IllegalMove, Outcome, Problem, Rules
from ..game.records import JudgedDeal, Moment, Record, Step, judge_record
from ..game.rules import count_sides, side_of
from .explanation import Explanation, Sentence
from .house_rules import differences
from .leftovers import left_on_pile
from .moves import narrate
from .seats import in_sentence, seat_names
from .voice import Voice
from .words import Words


class Commentary:
    """The words for one record, in one language. It uses no hand that the record keeps hidden."""

    def __init__(self, record: Record, words: Words) -> None:
        self.record, self.words = record, words
        numbered = list(seat_names(words, record.players))
        for player, level in enumerate(record.bots):
            if level:
                numbered[player] = words("records.bot", number=player + 1)
        typed = record.names or numbered
        self.names = [name or number for name, number in zip(typed, numbered, strict=True)]

    @property
    def sides(self) -> list[str]:
        """Each side's name: a player, or two partners."""
        players = self.record.players
        return [
            self.words.join(n for at, n in enumerate(self.names) if side_of(at, players) == side)
            for side in range(count_sides(players))
        ]

    def seated(self, moment: Moment) -> list[str]:
        """The names, by this deal's seats."""
        return [self.names[moment.sheet.player_at(seat)] for seat in range(self.record.players)]

    def subject(self, player: int) -> str:
        """A player's name, to open a sentence."""
        return in_sentence(self.words, self.names[player])

    def won(self, side: int) -> str:
        players = self.record.players
        first, *others = (at for at in range(players) if side_of(at, players) == side)
        partners = [in_sentence(self.words, self.names[at], opening=False) for at in others]
        name = self.words.join([self.subject(first), *partners])
        return self.words("records.winner", name=name, count=1 + len(partners))

    def scores(self, scores: Sequence[int]) -> str:
        return " · ".join(
            f"{side} = {score}" for side, score in zip(self.sides, scores, strict=True)
        )

    def move(self, step: Step) -> str:
        return self.words("records.move", name=self.names[step.before.player], move=step.play.move)

    def gains(self, step: Step) -> list[str]:
        """The move's points, and those of the leftovers."""
        gains = [f"+{step.points}"] if step.points else []
        if (left := step.leftovers) and left.points:
            name = self.seated(step.before)[left.seat]
            gains.append(self.words("records.leftovers", name=name, points=left.points))
        return gains

    def step(self, step: Step) -> Explanation:
        before, words = step.before, self.words
        hand = before.hands[before.table.turn] if self.record.seed is None else None
        told = narrate(step.facts, words.lang, None, hand, before.hand_sizes, self.seated(before))
        if step.play.overrule:
            told = self._overruled(step, told)
        first = [Sentence(words("records.voided"))] if step.play.void else []
        if step.out_of_turn:
            name = self.subject(before.player)
            first.insert(0, Sentence(words("records.let-play", name=name)))
        last = []
        if step.after.call_is_doomed and not step.before.call_is_doomed:
            last.append(Sentence(self.doomed(step.after), "threat"))
        text = " ".join([told.text, *(sentence.text for sentence in first + last)])
        return replace(told, sentences=(*first, *told.sentences, *last), text=text)

    def doomed(self, moment: Moment) -> str:
        call = moment.table.calls[-1]
        group = self.words.group(call.group, call.rank)
        name = self.subject(moment.sheet.player_at(call.seat))
        return self.words("records.doomed", name=name, group=group)

    def refusal(self, fault: IllegalMove, moment: Moment) -> Explanation:
        hand = moment.hands[fault.refusal.seat] if self.record.seed is None else None
        names = self.seated(moment)
        return narrate(fault.refusal, self.words.lang, None, hand, moment.hand_sizes, names)

    def fault(self, judged: JudgedDeal, for_programs: bool = False) -> str:
        """Why a deal stops, with the line if there is one. Programs get a refusal's fixed name."""
        fault = judged.fault
        assert fault is not None
        if isinstance(fault, IllegalMove):
            told = self.refusal(fault, judged.end)
            why = " ".join(said.text for said in told.sentences)
            title = fault.kind if for_programs else told.title
            fault = Problem("records.refused", move=fault.refusal.move, title=title, why=why)
        cause = self.words.problem(fault)
        line = str(judged.line)
        return self.words("records.at-line", line=line, cause=cause) if judged.line else cause

    def opening(self, start: Moment) -> list[str]:
        """How a deal starts: its pile, and the hands that are written down."""
        words, table = self.words, start.table
        key = "records.opening-pile" if table.pile == table.dealt else "records.pile"
        pile = " ".join(map(words.card, table.pile))
        lines = [words(key, cards=pile) if pile else words("records.empty-pile")]
        for name, hand in zip(self.seated(start), start.hands, strict=True):
            if hand and self.record.seed is None:
                holder = in_sentence(words, name)
                lines.append(words("records.hand", name=holder, cards=words.cards(hand)))
        return lines

    def transcript(self, deals: Iterable[JudgedDeal] | None = None) -> Iterator[str]:
        """The annotated game and its score, line by line. It stops before a fault."""
        words, record = self.words, self.record
        yield from record.notes
        if record.rules != STANDARD:
            yield house_rules(words, record.rules)
        winner = None
        for judged in judge_record(record) if deals is None else deals:
            if len(record.deals) > 1:
                yield f"== {words('records.deal', number=str(judged.number + 1))} =="
            yield from self.opening(judged.start)
            yield ""
            yield from self._moves(judged.steps)
            if judged.fault:
                continue
            if judged.steps:
                yield ""
            if len(record.deals) > 1:
                yield words("records.deal-score", scores=self.scores(judged.scores))
            yield words("records.score", scores=self.scores(judged.end.totals))
            if winner is None and (winner := judged.end.winner) is not None:
                yield self.won(winner)
            if judged.number + 1 < len(record.deals):
                yield ""

    def _moves(self, steps: Sequence[Step]) -> Iterator[str]:
        for number, step in enumerate(steps, 1):
            points = "".join(f"  ({gain})" for gain in self.gains(step))
            yield f"{number:>2}. {self.move(step)}{points}"
            yield f"    {self.step(step).text}"
            if step.play.comment:
                yield f"    # {step.play.comment}"
            if step.after.whole and step.after.round > step.before.round and number < len(steps):
                yield from ("", f"-- {self.words('records.round', number=step.after.round)} --")

    def _overruled(self, step: Step, told: Explanation) -> Explanation:
        words, overrule = self.words, step.play.overrule
        assert overrule is not None
        if overrule.taker is None:
            decided = words("records.overruled-stays")
        else:
            name = self.subject(overrule.taker)
            decided = words("records.overruled-takes", name=name, points=overrule.points)
        ours = step.facts.points if isinstance(step.facts, Outcome) else 0
        said = words("records.tutor-said", title=told.title, points=ours)
        title, after = words("records.overruled-title"), step.after.table
        voice = Voice(words.lang, step.facts.seat, after.players, None, self.seated(step.before))
        left = tuple(left_on_pile(voice, after, step.leftovers))
        return replace(
            told,
            legal=True,
            points=step.points,
            title=title,
            sentences=(Sentence(decided), Sentence(said, "why"), *left),
            items=(),
            markers=(),
            cards=(step.play.move.card,),
            text=" ".join([f"{title}.", decided, said, *(each.text for each in left)]),
            changes=tuple(dict.fromkeys((*told.changes, *voice.changes))),
        )


def house_rules(words: Words, rules: Rules) -> str:
    """What differs from the standard rules, in a line."""
    return words("records.house-rules", rules=" · ".join(differences(words, rules)))

"""Known misreadings of what a move does. Each bends one rule, and leaves the rest to the engine."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ..explanation import Words
from ..game import (
    JACK,
    RANKS,
    STANDARD,
    TEN_OF_DIAMONDS,
    Group,
    Kind,
    Line,
    Move,
    Outcome,
    Rules,
    Source,
    Table,
)

PLAIN_RANK = RANKS[0]
# For a line of the score: the misconception that forgets all of its kind, or else what to study.
_FORGETS = {
    Source.TEN_OF_DIAMONDS: "forgot-ten",
    Source.STOLEN: "forgot-stolen",
    Source.CLEAR: "forgot-clear",
}
_TOPICS = {
    Source.OWN: "complete",
    Source.GIVEN: "given-glove",
    Source.DOUBLE: "double-mitten",
    Source.OPENING: "opening-pile",
}

Reading = Callable[[Table, Move], Outcome]
Credit = Callable[[Outcome, Line, dict[Move, int]], int]


class Misconception(NamedTuple):
    name: str  # its message is mistakes.NAME
    topic: str  # what to study again

    @property
    def ruling(self) -> str:
        """The house rule, or `points`, whose standard form it follows; empty if it is no such."""
        rule = self.name.removeprefix("standard-")
        return rule if rule in _RULINGS else ""


_RULINGS = {
    "ace_high": "jack-groups",
    "jack_clears_for_10": "sweep",
    "opening_groups_score": "opening-pile",
    "last_taker_gets_leftovers": "game",
    "partner_cannot_outrank": "partners",
    "ten_of_diamonds_doubles": "ten-of-diamonds",
    "points": "calling",
}
ALL_STANDARD = Misconception("standard-rules", "game")


def habits(rules: Rules) -> Iterator[tuple[Misconception, Rules]]:
    """Keeping to a standard rule where this table differs, and the rules that this makes."""
    changed = [rule for rule in _RULINGS if getattr(rules, rule) != getattr(STANDARD, rule)]
    for rule in changed:
        believed = replace(rules, **{rule: getattr(STANDARD, rule)})
        yield Misconception(f"standard-{rule}", _RULINGS[rule]), believed
    if len(changed) > 1:
        yield ALL_STANDARD, STANDARD


class Mistake(NamedTuple):
    """A misconception, and the moves that it misreads."""

    misconception: Misconception
    misread: tuple[Outcome, ...] = ()
    line: Line | None = None  # of the one move misread, if leaving it out is the whole mistake

    def reason(self, words: Words) -> str:
        """A clause: "leaves out the stolen Mitten of 7s"."""
        name = self.misconception.name
        lines = [
            _line_name(words, outcome, line)
            for outcome in self.misread
            for line in ([self.line] if self.line else outcome.lines)
            if self.line or _FORGETS.get(line.source) == name
        ]
        cards = [words.the_card(outcome.move.card) for outcome in self.misread]
        return words(
            f"mistakes.{name}",
            lines=words.join(lines),
            card=cards[0] if cards else "",
            cards=words.join(cards),
            count=len(cards),
        )


def guesses(words: Words, suspects: Sequence[Mistake]) -> str:
    """What may have gone wrong. An answer does not show how it was reached, so it is a guess."""
    names = [_line_name(words, each.misread[0], each.line) for each in suspects if each.line]
    merged = len(names) > 1
    reasons = [each.reason(words) for each in suspects if not (merged and each.line)]
    if merged:
        lines = words.join(dict.fromkeys(names), "or")
        reasons.insert(0, words("mistakes.forgot-group", lines=lines))
    key = "puzzles.either" if len(suspects) > 1 else "puzzles.that"
    either = words("puzzles.or-that").join(dict.fromkeys(reasons))
    return words(key, reasons=either) if suspects else ""


def left_out(outcome: Outcome, line: Line) -> Mistake:
    """Forgetting this one line of a move's score."""
    if name := _FORGETS.get(line.source):
        return Mistake(MISREADINGS[name].misconception, (outcome,), line)
    return Mistake(Misconception("forgot-group", _TOPICS[line.source]), (outcome,), line)


def _line_name(words: Words, outcome: Outcome, line: Line) -> str:
    if line.group is None:
        return words.the_card(TEN_OF_DIAMONDS)
    if line.source is Source.DOUBLE:
        key = "mistakes.doubled"
    elif line.source is Source.STOLEN and line.caller is not None:
        own = outcome.before.side(line.caller) == outcome.side  # a side does not steal from itself
        key = "mistakes.collected" if own else "mistakes.stolen"
    else:
        return words.the_group(line.group, line.rank)
    return words(key, group=line.group, name=words.group(line.group, line.rank))


def _to_taker(outcome: Outcome, line: Line, played_by: dict[Move, int]) -> int:
    return outcome.seat


def _to_caller(outcome: Outcome, line: Line, played_by: dict[Move, int]) -> int:
    return outcome.seat if line.caller is None else line.caller


def _ten_to_its_player(outcome: Outcome, line: Line, played_by: dict[Move, int]) -> int:
    players = (seat for move, seat in played_by.items() if move.card == TEN_OF_DIAMONDS)
    return next(players, outcome.seat) if line.source is Source.TEN_OF_DIAMONDS else outcome.seat


class Misreading(NamedTuple):
    misconception: Misconception
    resolve: Reading = Table.resolve
    credit: Credit = _to_taker  # the seat that gets a line's points

    def replay(self, table: Table, moves: Iterable[Move], over: bool) -> list[Outcome]:
        """The same cards, as somebody with this misconception sees them. `over` ends the deal."""
        seen = []
        for move in moves:
            seen.append(self.resolve(table, move))
            table = seen[-1].after
        return [*seen[:-1], seen[-1].as_last()] if over else seen

    def scores(self, outcomes: list[Outcome]) -> tuple[int, ...]:
        table = outcomes[0].before
        scores = [0] * len(table.scores)
        played_by = {outcome.move: outcome.seat for outcome in outcomes}
        for outcome in outcomes:
            for line in outcome.lines:
                scores[table.side(self.credit(outcome, line, played_by))] += line.points
            if left := outcome.leftovers:
                scores[left.side] += left.points
        return tuple(scores)


def _forgetting(source: Source, renamed: dict[Kind, Kind]) -> Reading:
    def resolve(table: Table, move: Move) -> Outcome:
        true = table.resolve(move)
        lines = tuple(line for line in true.lines if line.source is not source)
        return replace(true, kind=renamed.get(true.kind, true.kind), lines=lines)

    return resolve


def _rescoring(change: Callable[[Line, Outcome], Line]) -> Reading:
    def resolve(table: Table, move: Move) -> Outcome:
        true = table.resolve(move)
        return replace(true, lines=tuple(change(line, true) for line in true.lines))

    return resolve


def _under(rules: Rules) -> Reading:
    return lambda table, move: replace(table, rules=rules).resolve(move)


def _with(**house: Any) -> Reading:
    """Scoring with a house rule on. At a table that has it, that is no mistake."""
    return lambda table, move: _under(replace(table.rules, **house))(table, move)


def _plain_jacks(line: Line, outcome: Outcome) -> Line:
    if line.rank != JACK or line.group is None:
        return line
    times = 2 if line.source is Source.DOUBLE else 1
    return line._replace(points=times * outcome.before.rules.points.of(line.group, PLAIN_RANK))


def _single_double(line: Line, outcome: Outcome) -> Line:
    if line.source is not Source.DOUBLE:
        return line
    return line._replace(source=Source.OWN, points=line.points // 2)


def _without_added(line: Line, outcome: Outcome) -> Line:
    for call in outcome.before.calls:
        if call.added and (call.group, call.rank) == (line.group, line.rank):
            held = Group(call.group - len(call.added))
            return line._replace(group=held, points=outcome.before.rules.points.of(held, line.rank))
    return line


def _forgot_added(table: Table, move: Move) -> Outcome:
    seen = _rescoring(_without_added)(table, move)
    return replace(seen, kind=Kind.CALL) if seen.kind is Kind.ADD else seen


def _doubled_gift(table: Table, move: Move) -> Outcome:
    true = table.resolve(move)
    if true.kind is not Kind.GIVEN_GLOVE:
        return true
    glove = true.lines[0]._replace(source=Source.DOUBLE, points=2 * true.lines[0].points)
    return replace(true, kind=Kind.DOUBLE_GLOVE, lines=(glove, *true.lines[1:]))


def _ten_for_any_match(table: Table, move: Move) -> Outcome:
    true = table.resolve(move)
    if true.kind is not Kind.MATCH:
        return true
    clear = replace(table, pile=table.pile[-1:], opening=False).resolve(move)
    return replace(true, kind=clear.kind, lines=(clear.lines[0], *true.lines))


def _blind_to_the_call(blind: Callable[[Table, Move], bool]) -> Reading:
    """Another player's plain card does what it would with no call standing."""

    def resolve(table: Table, move: Move) -> Outcome:
        call = table.standing
        if call and call.seat != table.turn and not move.call and blind(table, move):
            return replace(table, calls=()).resolve(move)
        return table.resolve(move)

    return resolve


def _answers_the_call(table: Table, move: Move) -> bool:
    """Whether this is the called rank, and yet only a discard."""
    call = table.standing
    same = call is not None and call.rank == move.card.rank
    return same and table.resolve(move).kind is Kind.DISCARD


def _as_if_next(table: Table, move: Move, under: int) -> Outcome:
    """The move as if it came right after the call, made on a pile of `under` cards."""
    call = table.calls[-1]._replace(at=under)
    pile = (*table.pile[:under], call.played[0])
    seen = replace(table, pile=pile, calls=(*table.calls[:-1], call)).resolve(move)
    if TEN_OF_DIAMONDS in table.pile and TEN_OF_DIAMONDS not in seen.taken:
        seen = replace(seen, lines=(*seen.lines, *table.stake[-1:]))
    return seen


def _doubled_on_a_pile(table: Table, move: Move) -> Outcome:
    if _answers_the_call(table, move) and table.just_called and not table.calls[-1].added:
        return _as_if_next(table, move, 0)
    return table.resolve(move)


def _late_double(table: Table, move: Move) -> Outcome:
    if _answers_the_call(table, move) and table.calls[-1].at == 0:
        return _as_if_next(table, move, 0)
    return table.resolve(move)


def _late_gift(table: Table, move: Move) -> Outcome:
    if _answers_the_call(table, move) and table.calls[-1].added:
        return _as_if_next(table, move, table.calls[-1].at)
    return table.resolve(move)


def _misreading(
    name: str, topic: str, resolve: Reading = Table.resolve, credit: Credit = _to_taker
) -> tuple[str, Misreading]:
    return name, Misreading(Misconception(name, topic), resolve, credit)


_JACK_SWEEPS = _blind_to_the_call(lambda table, move: move.card.rank == JACK)
_TOP_MATCHES = _blind_to_the_call(lambda table, move: move.card.rank == table.pile[-1].rank)

MISREADINGS = dict(
    [
        _misreading("forgot-ten", "ten-of-diamonds", _forgetting(Source.TEN_OF_DIAMONDS, {})),
        _misreading("doubled-ten", "ten-of-diamonds", _with(ten_of_diamonds_doubles=True)),
        _misreading("ten-to-its-player", "ten-of-diamonds", credit=_ten_to_its_player),
        _misreading(
            "forgot-stolen", "steal", _forgetting(Source.STOLEN, {Kind.STEAL: Kind.COMPLETE})
        ),
        _misreading("caller-keeps", "steal", credit=_to_caller),
        _misreading("plain-jacks", "jack-groups", _rescoring(_plain_jacks)),
        _misreading("jack-sweeps-call", "sweep", _JACK_SWEEPS),
        _misreading("jack-clears", "sweep", _with(jack_clears_for_10=True)),
        _misreading("ten-for-any-match", "clear-for-10", _ten_for_any_match),
        _misreading(
            "forgot-clear",
            "clear-for-10",
            _forgetting(Source.CLEAR, {Kind.CLEAR_FOR_10: Kind.MATCH}),
        ),
        _misreading("match-under-call", "complete", _TOP_MATCHES),
        _misreading("doubled-on-a-pile", "double-mitten", _doubled_on_a_pile),
        _misreading("late-double", "double-mitten", _late_double),
        _misreading("forgot-double", "double-mitten", _rescoring(_single_double)),
        _misreading("forgot-added", "add", _forgot_added),
        _misreading("late-gift", "given-glove", _late_gift),
        _misreading("doubled-gift", "given-glove", _doubled_gift),
        _misreading("opening-groups", "opening-pile", _with(opening_groups_score=True)),
    ]
)


def misreadings(rules: Rules) -> list[Misreading]:
    kept = (Misreading(habit, _under(believed)) for habit, believed in habits(rules))
    return [*MISREADINGS.values(), *kept]

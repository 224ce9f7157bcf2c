"""Bots play the same shuffled deals in several ways, so that luck cancels in the comparisons."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain
from statistics import fmean
from typing import Any, NamedTuple

from ..bots import bot
from ..explanation import Words
from ..explanation.voice import capital
from ..game import HOUSE_RULES, STANDARD, Group, Position, Rules, Scoresheet
from ..game.dealing import deal_round, packets
from ..game.rules import count_sides
from .estimates import Estimate, Findings, check_deals
from .odds import groups_dealt

FATES = ("dealt", "called", "scored", "stolen")


class Way(NamedTuple):
    """One way to play the deals."""

    players: int
    rules: Rules = STANDARD
    shift: int = 0  # how far the hands are moved along the seats


class PlayedDeal(NamedTuple):
    """What is counted of one deal."""

    scores: list[int]
    groups: Counter[tuple[Group, str]]  # by group and fate
    running: tuple[tuple[int, ...], ...] = ()  # the scores after each card

    @classmethod
    def of(cls, start: Position, end: Position) -> PlayedDeal:
        """Counts a deal. A called group is scored by its caller's side, or stolen by another."""
        groups = Counter({(group, "dealt"): n for group, n in groups_dealt(start).items()})
        for outcome in end.history:
            if outcome.move.call:
                groups[outcome.move.call, "called"] += 1
            for line in outcome.lines:
                if line.group and line.caller is not None:
                    own = end.table.side(line.caller) == outcome.side
                    groups[line.group, "scored" if own else "stolen"] += 1
        return cls(end.scores, groups, tuple(outcome.after.scores for outcome in end.history))

    def gain(self, side: int) -> float:
        return self.scores[side] - fmean(self.scores)


@dataclass(frozen=True)
class Simulation:
    """`deals` deals between bots of one level. The same arguments give the same findings."""

    deals: int = 100
    players: int = 2
    level: str = "club"
    seed: int = 0
    lang: str = "en"
    progress: bool = True
    _played: dict[Way, list[PlayedDeal]] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def __post_init__(self) -> None:
        check_deals(self.deals)
        count_sides(self.players)

    def groups(self) -> Findings:
        """How often each group is dealt, called, scored by its caller's side, and stolen."""
        words, (deals,) = Words(self.lang), self._play(Way(self.players))
        rows = {
            words.group(group): {
                words("exploring.fate", fate=fate): Estimate.of(
                    deal.groups[group, fate] for deal in deals
                )
                for fate in FATES
            }
            for group in Group
        }
        return Findings(words("exploring.fates-title"), rows, self.lang)

    def seats(self) -> Findings:
        """What each seat gains. Each deal is played again with the hands moved along a seat."""
        words, sides = Words(self.lang), range(count_sides(self.players))
        ways = (Way(self.players, shift=shift) for shift in sides)
        played = list(zip(*self._play(*ways), strict=True))
        names = ["first-seat", *["middle-seat"] * (len(sides) - 2), "dealer"]
        rows = {
            words(f"exploring.{name}"): {
                words("exploring.points"): Estimate.of(
                    fmean(deal.gain(side) for deal in deals) for deals in played
                )
            }
            for side, name in enumerate(names)
        }
        return Findings(words("exploring.seats-title"), rows, self.lang)

    def house_rules(self) -> Findings:
        """What each house rule changes, on the same deals. Partners take four players."""
        words, rows, ways = Words(self.lang), {}, {}
        for rule in HOUSE_RULES:
            players = 4 if rule == "partner_cannot_outrank" else self.players
            switch: dict[str, Any] = {rule: rule != "win_at_once"}  # which changes no deal's play
            ways[rule] = Way(players, Rules(**switch)), Way(players)
        self._play(*chain(*ways.values()))
        for rule, (way, usual) in ways.items():
            deals, standard = self._play(way, usual)
            if rule == "win_at_once":
                deals = list(won_at_once(deals, way.players))
            name = capital(words("records.rule-name", rule=rule))
            if way.players != self.players:
                name = words("exploring.with-four", rule=name)
            pairs = list(zip(deals, standard, strict=True))
            rows[name] = {
                words("exploring.points"): Estimate.of(
                    sum(new.scores) - sum(old.scores) for new, old in pairs
                ),
                words("exploring.lead"): Estimate.of(
                    new.gain(0) - old.gain(0) for new, old in pairs
                ),
                words("exploring.changed"): Estimate.of(
                    100 * (new.scores != old.scores) for new, old in pairs
                ),
            }
        return Findings(words("exploring.rules-title"), rows, self.lang)

    def _play(self, *ways: Way) -> list[list[PlayedDeal]]:
        """The deals for each way. None is played twice."""
        from tqdm.auto import tqdm  # which a static site lacks

        words, player = Words(self.lang), bot(self.level, self.seed)
        new = [way for way in dict.fromkeys(ways) if way not in self._played]
        with tqdm(
            total=len(new) * self.deals,
            desc=words("exploring.playing"),
            bar_format="{l_bar}{bar}| {n_fmt}/{total_fmt} [{elapsed}<{remaining}]",
            disable=not (new and self.progress),
        ) as bar:
            for way in new:
                deals = []
                for number in range(self.deals):
                    dealt = Position.deal(way.players, f"{self.seed}/{number}", rules=way.rules)
                    start = position = shift_hands(dealt, way.shift)
                    while not position.over:
                        position = position.play(player.choose(position.view()))
                    deals.append(PlayedDeal.of(start, position))
                    bar.update()
                self._played[way] = deals
        return [self._played[way] for way in ways]


def won_at_once(deals: list[PlayedDeal], players: int) -> Iterator[PlayedDeal]:
    """The deals as game after game, each with the scores at which `win_at_once` stops it."""
    sheet = blank = Scoresheet(players, Rules(win_at_once=True))
    for deal in deals:
        ends = (at for at in deal.running if sheet.winner_after(at, over=False) is not None)
        end = next(ends, None)
        yield deal._replace(scores=list(end or deal.scores))
        sheet = blank if end else sheet.add(deal.scores)


def shift_hands(start: Position, shift: int) -> Position:
    """The same deal, with each seat given the hands of the seat `shift` to its left."""
    players, stock, restacked = start.players, start.stock, []
    while stock:
        hands, _, stock = deal_round(stock, players, first_round=False)
        cards = [iter(hand) for hand in hands[shift:] + hands[:shift]]
        for seat, size in packets(players, first_round=False):
            restacked += [next(cards[seat or 0]) for _ in range(size)]
    return replace(start, hands=start.hands[shift:] + start.hands[:shift], stock=tuple(restacked))

"""Bots play the same shuffled deals in several ways, so that luck cancels in the comparisons."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import NamedTuple

from tqdm.auto import tqdm

from ..bots import bot
from ..explanation import Words
from ..explanation.voice import capital
from ..game import HOUSE_RULES, STANDARD, Group, Position, Rules
from ..game.dealing import deal_round, packets
from ..game.rules import count_sides
from .estimates import Estimate, Findings, check_deals
from .odds import groups_dealt

FATES = ("dealt", "called", "scored", "stolen")


class PlayedDeal(NamedTuple):
    """What is counted of one deal."""

    scores: list[int]
    groups: Counter[tuple[Group, str]]  # by group and fate

    @classmethod
    def of(cls, start: Position, end: Position) -> PlayedDeal:
        """A called group is scored by its caller's side, or stolen by another."""
        groups = Counter({(group, "dealt"): n for group, n in groups_dealt(start).items()})
        for outcome in end.history:
            if outcome.move.call:
                groups[outcome.move.call, "called"] += 1
            for line in outcome.lines:
                if line.group and line.caller is not None:
                    own = end.table.side(line.caller) == outcome.side
                    groups[line.group, "scored" if own else "stolen"] += 1
        return cls(end.scores, groups)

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
    _played: dict[tuple[Rules, int], list[PlayedDeal]] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def __post_init__(self) -> None:
        check_deals(self.deals)
        count_sides(self.players)

    def groups(self) -> Findings:
        """How often each group is dealt, called, scored by its caller's side, and stolen."""
        words, (deals,) = Words(self.lang), self._play((STANDARD, 0))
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
        played = list(zip(*self._play(*((STANDARD, shift) for shift in sides)), strict=True))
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
        """What each house rule changes, on the same deals."""
        words = Words(self.lang)
        variants = [replace(STANDARD, **{rule: True}) for rule in HOUSE_RULES]
        standard, *others = self._play(*((rules, 0) for rules in (STANDARD, *variants)))
        rows = {}
        for rule, deals in zip(HOUSE_RULES, others, strict=True):
            pairs = list(zip(deals, standard, strict=True))
            rows[capital(words("records.rule-name", rule=rule))] = {
                words("exploring.points"): Estimate.of(
                    sum(new.scores) - sum(old.scores) for new, old in pairs
                ),
                words("exploring.lead"): Estimate.of(
                    new.gain(0) - old.gain(0) for new, old in pairs
                ),
            }
        return Findings(words("exploring.rules-title"), rows, self.lang)

    def _play(self, *ways: tuple[Rules, int]) -> list[list[PlayedDeal]]:
        """The deals for each choice of rules and shift of the hands. None is played twice."""
        words, player = Words(self.lang), bot(self.level, self.seed)
        new = [way for way in ways if way not in self._played]
        with tqdm(
            total=len(new) * self.deals,
            desc=words("exploring.playing"),
            bar_format="{l_bar}{bar}| {n_fmt}/{total_fmt} [{elapsed}<{remaining}]",
            disable=not (new and self.progress),
        ) as bar:
            for rules, shift in new:
                deals = []
                for number in range(self.deals):
                    dealt = Position.deal(self.players, f"{self.seed}/{number}", rules=rules)
                    start = position = shift_hands(dealt, shift)
                    while not position.over:
                        position = position.play(player.choose(position.view()))
                    deals.append(PlayedDeal.of(start, position))
                    bar.update()
                self._played[rules, shift] = deals
        return [self._played[way] for way in ways]


def shift_hands(start: Position, shift: int) -> Position:
    """The same deal, with each seat given the hands of the seat `shift` to its left."""
    players, stock, restacked = start.players, start.stock, []
    while stock:
        hands, _, stock = deal_round(stock, players, first_round=False)
        cards = [iter(hand) for hand in hands[shift:] + hands[:shift]]
        for seat, size in packets(players, first_round=False):
            restacked += [next(cards[seat or 0]) for _ in range(size)]
    return replace(start, hands=start.hands[shift:] + start.hands[:shift], stock=tuple(restacked))

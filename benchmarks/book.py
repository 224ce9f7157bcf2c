"""Prove that the rules of thumb work: `python -m benchmarks.book [losses] [margins] [worths]`.

The rules were found on deals whose seeds start with `mine/` or `tune/`. None is dealt here.
"""

import statistics
import sys
from collections.abc import Iterator, Sequence
from itertools import chain

import click
from tqdm import tqdm, trange

from mitaine_tutor.bots import LEVELS, book, bot
from mitaine_tutor.bots.book import RULES_OF_THUMB, RuleOfThumb, by_the_book
from mitaine_tutor.bots.chance import chance_for
from mitaine_tutor.bots.coach import judge
from mitaine_tutor.game import Position

from . import opponents
from .matches import decisions, interval

MOST_LOSS = 0.7  # of what the club player loses on the same decisions
LOSS_DEALS = 100  # the ratio rests on rare large losses: over 24, it varies by a tenth
WORTH_DEALS = 1000
SMALL_WORTH, MORE_DEALS = 5, 4000  # a rule worth less than this needs so many deals

Losses = list[tuple[float, float]]  # at each choice of a deal: the book's, and the club player's


def losses(deals: int | None, seed: str) -> Iterator[tuple[str, bool | None]]:
    """What `book` and `club` would lose at each real choice of each level's two-player games."""
    numbers = range(deals or LOSS_DEALS)
    by_level = {
        level: [
            _lost(level, f"{seed}/{n}") for n in tqdm(numbers, level, leave=False, disable=None)
        ]
        for level in LEVELS
    }
    for level, in_deals in by_level.items():
        yield f"In the games of {level}, {_compared(in_deals)[0]}", None
    finding, ratio = _compared([[*chain(*each)] for each in zip(*by_level.values(), strict=True)])
    yield f"In all, {finding}; target {MOST_LOSS} at most", ratio <= MOST_LOSS


def _lost(level: str, seed: str) -> Losses:
    found = []
    for view, _ in decisions([level] * 2, seed):
        ours, theirs = (judge(view, bot(name).choose(view)) for name in ("book", "club"))
        found += [(ours.loss, theirs.loss)] * ours.choice
    return found


def _compared(deals: list[Losses]) -> tuple[str, float]:
    """The ratio of the book's losses to the club player's, in words and as a number.

    Its interval is over deals, since the choices made with the same cards are alike.
    """
    pairs = [*chain(*deals)]
    ours, theirs = map(statistics.fmean, zip(*pairs, strict=True))
    ratio, club_a_deal = ours / theirs, theirs * len(pairs) / len(deals)
    misses = [sum(mine - ratio * club for mine, club in deal) / club_a_deal for deal in deals]
    said = f"over {len(pairs)} choices, book loses {ours:.2f} a decision and club {theirs:.2f}"
    return f"{said}: ratio {ratio:.2f} ± {interval(misses)[1]:.2f}", ratio


def margins(deals: int | None, seed: str) -> Iterator[tuple[str, bool | None]]:
    """The matches of `book`: against `club`, and at tables with their own rules."""
    for match in opponents.MATCHES.values():
        if match.first == "book":
            yield from opponents.measure(match, deals or match.deals, seed)


def worths(deals: int | None, seed: str) -> Iterator[tuple[str, bool]]:
    """Each rule's worth: the margin of the whole book over the book without that rule."""
    found: dict[RuleOfThumb, list[float]] = {rule: [] for rule in RULES_OF_THUMB}
    small = [rule for rule in RULES_OF_THUMB if rule.worth < SMALL_WORTH]
    for number in trange(deals or MORE_DEALS, desc="worths", leave=False, disable=None):
        rules = RULES_OF_THUMB if number < (deals or WORTH_DEALS) else small
        for players in {rule.players for rule in rules}:
            at_table = [rule for rule in rules if rule.players == players]
            for rule, worth in worths_in_deal(f"{seed}/{number}", at_table).items():
                found[rule].append(worth)
    for rule, in_deals in found.items():
        worth, margin = interval(in_deals)
        finding = (
            f"{rule.name:<14} {worth:+5.1f} ± {margin:3.1f} a deal over {len(in_deals)} deals;"
            f" stated {rule.worth} ± {rule.margin}; target surely above 0"
        )
        yield finding, worth > margin and abs(worth - rule.worth) <= margin + rule.margin


def worths_in_deal(seed: str, rules: Sequence[RuleOfThumb]) -> dict[RuleOfThumb, float]:
    """Each rule's margin in one deal, as `duplicate` would give it.

    The games are all the same until a rule that is left out changes a move, so they share that far.
    """
    position, leads = Position.deal(rules[0].players, seed), dict[tuple[RuleOfThumb, int], int]()
    while not position.over:
        view = position.view()
        choice = by_the_book(view)
        for rule in set(choice.crossed_out.values()).intersection(rules):
            key = rule, view.table.side(view.seat)
            if key not in leads and by_the_book(view, _without(rule)).moves != choice.moves:
                leads[key] = _lead(_played_without(rule, position))
        position = position.play(bot("book").choose(view))
    whole = _lead(position)
    return {rule: (leads.get((rule, 1), whole) - leads.get((rule, 0), whole)) / 2 for rule in rules}


def _without(rule: RuleOfThumb) -> list[RuleOfThumb]:
    return [other for other in RULES_OF_THUMB if other != rule]


def _played_without(rule: RuleOfThumb, position: Position) -> Position:
    """The end of a deal in which the side to move leaves a rule out from now on."""
    side, fewer = position.table.side(position.turn), _without(rule)
    while not position.over:
        view = position.view()
        rules = fewer if view.table.side(view.seat) == side else RULES_OF_THUMB
        position = position.play(book.choose(view, chance_for("book", 0, view), rules))
    return position


def _lead(position: Position) -> int:
    return position.scores[0] - position.scores[1]


PARTS = {"losses": losses, "margins": margins, "worths": worths}


@click.command()
@click.argument("names", metavar="[PART]...", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--deals", type=click.IntRange(2), help="Instead of each part's own number.")
@click.option("--seed", default="proof", show_default=True, help="Names the series of deals.")
def run(names: tuple[str, ...], deals: int | None, seed: str) -> None:
    """Measure these parts, or all. Intervals are of 95%."""
    findings = (finding for name in names or PARTS for finding in PARTS[name](deals, seed))
    sys.exit(not opponents.report(findings))


if __name__ == "__main__":
    run()

"""The rulebook's figures and tables. All come from the engine."""

from functools import lru_cache

from ....explanation import Words
from ....explanation.rulebook import SCORES, sample
from ....game import HOUSE_RULES, JACK, STANDARD, Group, Rules, Source, markers
from ....game.dealing import count_rounds, hand_size, packets
from ...blocks import (
    Block,
    Para,
    Sheet,
)
from ...controls import (
    row,
)
from ...table import marker_row


def worded(words: Words, name: str, rules: Rules) -> str:
    """A message of the rulebook. It may quote these figures, and ask if a house rule is `on`."""
    return _worded(words.lang, name, rules)


@lru_cache(maxsize=400)
def _worded(lang: str, name: str, rules: Rules) -> str:
    words, points = Words(lang), rules.points
    more = all(points.of(group, JACK) > points.of(group, "7") for group in Group)
    return words(
        f"rulebook.{name}",
        **{rule: "on" if getattr(rules, rule) else "off" for rule in HOUSE_RULES},
        target=rules.target,
        other_target="on" if rules.target != STANDARD.target else "off",
        mitten=sample("mitten", rules=rules).points,
        jacks=sample("mitten", JACK, rules).points,
        jacks_pay="more" if more else "other",
        ten=sample("ten-of-diamonds", rules=rules).points,
        ranks=_high_to_low(words, rules),
        aces_first=_high_to_low(words, Rules(ace_high=True)),
    )


def _high_to_low(words: Words, rules: Rules) -> str:
    return "\N{NO-BREAK SPACE}".join(map(words.index, reversed(rules.ranks)))


def _heads(words: Words, *names: str) -> list[str]:
    return [words(f"rulebook.{name}") for name in names]


def score_table(words: Words, rules: Rules = STANDARD, starred: bool = False) -> Block:
    """The table of points. `starred` marks the figures that are not the standard ones."""

    def figure(score: str, rank: str = "7") -> str | int:
        points = sample(score, rank, rules=rules).points
        return (
            f"{points}\N{NO-BREAK SPACE}★"
            if starred and points != sample(score, rank).points
            else points
        )

    rows: list[list[str | int | Block]] = []
    for score in SCORES:
        (line,), name = sample(score).lines, words("rulebook.score", score=score)
        if line.source is Source.OWN:
            name = words("rulebook.sized", score=name, count=len(line.cards))
        rows.append([name, figure(score), figure(score, JACK) if line.group else "–"])
    head = _heads(words, "scored", "points", "of-jacks")
    return Sheet(head, rows, words("rulebook.score-table"))


def deal_table(words: Words) -> Block:
    rows = [
        [players, packets(players, False)[0].size, hand_size(players), count_rounds(players)]
        for players in (2, 3, 4)
    ]
    head = _heads(words, "players", "packet", "hand", "rounds")
    return Sheet(head, rows, words("rulebook.deal-table"))


def marker_table(words: Words) -> Block:
    rows: list[list[str | int | Block]] = []
    for score in SCORES:
        kept = markers(sample(score))
        layout = Para(words("rulebook.laid-out", up=len(kept), down=kept[0].down))
        drawn = row(marker_row(words, kept), layout, style="layout")
        rows.append([words("rulebook.score", score=score), drawn])
    return Sheet(_heads(words, "scored", "layout"), rows, words("rulebook.marker-table"))

"""The rulebook's figures and tables. All come from the engine."""

from functools import cache

from ....explanation import Words
from ....explanation.rulebook import SCORES, sample
from ....game import JACK, STANDARD, Rules, Source, markers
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


def worded(words: Words, name: str) -> str:
    """A message of the rulebook, which may quote any of these figures."""
    return _worded(words.lang, name)


@cache
def _worded(lang: str, name: str) -> str:
    words = Words(lang)
    return words(
        f"rulebook.{name}",
        target=STANDARD.target,
        mitten=sample("mitten").points,
        jacks=sample("mitten", JACK).points,
        ten=sample("ten-of-diamonds").points,
        ranks=_high_to_low(words, STANDARD),
        ace_high=_high_to_low(words, Rules(ace_high=True)),
    )


def _high_to_low(words: Words, rules: Rules) -> str:
    return "\N{NO-BREAK SPACE}".join(map(words.index, reversed(rules.ranks)))


def _heads(words: Words, *names: str) -> list[str]:
    return [words(f"rulebook.{name}") for name in names]


def score_table(words: Words) -> Block:
    rows: list[list[str | int | Block]] = []
    for score in SCORES:
        (line,), name = sample(score).lines, words("rulebook.score", score=score)
        if line.source is Source.OWN:
            name = words("rulebook.sized", score=name, count=len(line.cards))
        rows.append([name, line.points, sample(score, JACK).points if line.group else "–"])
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


TABLES = {"cards": score_table, "deal": deal_table, "markers": marker_table}

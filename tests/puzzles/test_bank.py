"""The shipped bank, checked from its export with the public engine alone where that can be done."""

import json
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, islice

import pytest
from click.testing import CliRunner

from mitaine_tutor import Position
from mitaine_tutor.cli import main
from mitaine_tutor.game import Move, markers, markers_of, pile_supplies
from mitaine_tutor.puzzles import bank
from mitaine_tutor.puzzles.kinds import KINDS, open_id
from mitaine_tutor.puzzles.miscalls import MISCALLS
from mitaine_tutor.puzzles.misconceptions import MISREADINGS
from mitaine_tutor.puzzles.themes import THEMES

FIELDS = ["id", "kind", "themes", "level", "hands", "pile", "gone", "opening", "moves", "answer"]


@cache
def exported():
    result = CliRunner().invoke(main, ["puzzles", "export"], catch_exceptions=False)
    every = map(json.loads, result.stdout.splitlines())
    return [puzzle for puzzle in every if puzzle["kind"] != "decide"]  # which has its own tests


def replayed(kind):
    for puzzle in exported():
        if puzzle["kind"] == kind:
            position = Position.setup(
                *(puzzle[key] for key in ("hands", "pile", "gone", "opening"))
            )
            for move in puzzle["moves"]:
                position = position.play(move)
            yield puzzle, position


def exhaustive(position):
    """Every move's value, by trying everything."""
    values = {}
    for move in position.legal_moves():
        after = position.play(move)
        values[str(move)] = after.history[-1].points - max(exhaustive(after).values(), default=0)
    return values


def test_the_bank_is_large_and_covers_every_kind_theme_and_level():
    assert len(exported()) == bank.SIZE >= 2000
    assert all(list(puzzle) == FIELDS for puzzle in exported())
    themes = Counter(theme for puzzle in exported() for theme in puzzle["themes"])
    assert themes.keys() == THEMES.keys() and min(themes.values()) >= 40
    assert {puzzle["kind"] for puzzle in exported()} == KINDS.keys() - {"decide", "unseen"}
    levels = Counter(puzzle["level"] for puzzle in exported())
    assert sorted(levels) == [1, 2, 3, 4, 5] and min(levels.values()) >= 100


def test_puzzles_are_distinct_up_to_suits():
    def ranks(text):
        return [w if w == "10D" or w.islower() else w[:-1] for w in text.split()]

    shapes = {
        str([[sorted(ranks(h)) for h in p["hands"]], ranks(p["pile"]), ranks(" ".join(p["moves"]))])
        for p in exported()
    }
    assert len(shapes) == len(exported())


def test_count_name_and_legal_answers_replay():
    for puzzle, position in replayed("count"):
        assert puzzle["answer"] == position.scores
    for puzzle, position in replayed("name"):
        assert puzzle["answer"] == position.history[-1].kind
    for puzzle, position in replayed("legal"):
        assert puzzle["answer"] == [str(move) for move in position.legal_moves()]


def test_marker_answers_replay_and_the_pile_supplies_them():
    for puzzle, position in replayed("markers"):
        last = position.history[-1]
        assert pile_supplies(last)
        if isinstance(puzzle["answer"], int):
            kept = markers_of(last.side, position.history)
            assert puzzle["answer"] == position.scores[last.side] == sum(m.points for m in kept)
        else:
            assert puzzle["answer"] == [
                {"face": str(m.face), "down": m.down} for m in markers(last)
            ]


def test_odds_agree_with_dealing_out_every_hand():
    dealt_out = 0
    for puzzle, position in replayed("odds"):
        unseen, held = position.view(0).unseen, len(position.hands[1])
        outs = {card for card in unseen if card.rank == position.table.pile[-1].rank}
        assert all(position.table.resolve(Move(card)).points for card in outs)
        assert set(puzzle["answer"]["outs"]) == set(map(str, outs))
        if held <= 3:
            hands = [not outs.isdisjoint(hand) for hand in combinations(unseen, held)]
            assert Fraction(puzzle["answer"]["chance"]) == Fraction(sum(hands), len(hands))
            dealt_out += 1
    assert dealt_out > 30


def test_small_best_answers_agree_with_plain_exhaustive_search():
    small = [(p, at) for p, at in replayed("best") if sum(map(len, at.hands)) <= 7]
    assert len(small) > 40 and {position.players for _, position in small} == {2, 4}
    for puzzle, position in small:
        values = exhaustive(position)
        top = max(values.values())
        assert puzzle["answer"] == [move for move, value in values.items() if value == top]
        assert top - min(values.values()) >= 20


@pytest.mark.slow
def test_every_id_opens_to_its_own_line_and_every_misconception_is_put_to_the_test():
    tested = Counter()
    for line in bank.BANK.read_text().splitlines(keepends=True):
        question = open_id(line.split("\t")[0])
        assert bank.row(question) == line and question.worthwhile
        tested.update(mistake.misconception.name for mistake, _ in question.mistakes)
    names = [*MISREADINGS, *(misconception.name for misconception in MISCALLS)]
    assert {name: tested[name] for name in names if tested[name] < 5} == {}


@pytest.mark.slow
def test_the_rebuild_command_gives_the_shipped_bank(tmp_path):
    path = tmp_path / "bank.tsv"
    result = CliRunner().invoke(main, ["puzzles", "rebuild", "--size", "32", "--output", str(path)])
    assert result.exit_code == 0 and "32/32" in result.stderr
    assert path.read_text().splitlines() == bank.BANK.read_text().splitlines()[:32]


def test_another_seed_gives_other_puzzles():
    shipped = {entry.id for entry in bank.listings()}
    assert shipped.isdisjoint(question.id for question in islice(bank.build(seed=2), 3))


@pytest.mark.parametrize("arguments", [["--size", "0"], ["--output", "no/such/folder/bank.tsv"]])
def test_a_rebuild_that_cannot_work_is_refused_at_once(arguments):
    result = CliRunner().invoke(main, ["puzzles", "rebuild", *arguments], catch_exceptions=False)
    assert result.exit_code and arguments[1] in result.stderr

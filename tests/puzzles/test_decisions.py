"""The shipped decisions, checked from their export, with the public engine where it will do."""

import json
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
from click.testing import CliRunner

from mitaine_tutor import Position, bot
from mitaine_tutor.bots import appraise
from mitaine_tutor.bots.coach import Cause
from mitaine_tutor.bots.coach.advice import cost_of
from mitaine_tutor.cli import main
from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.game import Game, Points, Problem, Rules, in_order, read_move
from mitaine_tutor.puzzles import decisions, dilemmas
from mitaine_tutor.puzzles.bank import posed_under
from mitaine_tutor.puzzles.kinds import Decide, open_id
from mitaine_tutor.puzzles.links import is_id, read_id, write_id
from mitaine_tutor.puzzles.puzzle import Moment
from mitaine_tutor.puzzles.rating import Rating, after_answer
from mitaine_tutor.puzzles.weighed import Weighed


@cache
def exported():
    result = CliRunner().invoke(main, ["puzzles", "export"], catch_exceptions=False)
    return [e for e in map(json.loads, result.stdout.splitlines()) if e["kind"] == "decide"]


def position_of(puzzle):
    return Position.deal(puzzle["players"], deck=puzzle["deck"]).through(puzzle["moves"])[-1]


def test_the_bank_is_large_and_spread_over_players_causes_and_levels():
    every = exported()
    assert len({puzzle["id"] for puzzle in every}) == len(every) == dilemmas.SIZE >= 1000
    players = Counter(puzzle["players"] for puzzle in every)
    assert sorted(players) == [2, 3, 4] and min(players.values()) >= len(every) / 5
    causes = Counter(cause for puzzle in every for cause in puzzle["themes"])
    assert causes.keys() == {*Cause} and min(causes.values()) >= 15
    assert max(Counter(puzzle["themes"][0] for puzzle in every).values()) <= len(every) / 5
    assert {puzzle["level"] for puzzle in every} == {1, 2, 3, 4, 5}


def test_every_move_is_sound_or_far_behind_and_a_guess_is_no_better_than_even():
    for puzzle in exported():
        values, best = puzzle["values"], max(puzzle["values"].values())
        assert puzzle["answer"] == [move for move in values if best - values[move] < 3.1]
        behind = [move for move in values if best - values[move] > 7.9]
        assert len(puzzle["answer"]) == len(values) - len(behind) <= len(behind)


def test_the_export_replays_and_its_answers_hold_on_other_guesses():
    for puzzle in exported()[::83]:
        position = position_of(puzzle)
        assert {*map(str, position.legal_moves())} == puzzle["values"].keys()
        fresh = appraise(position.view(), "a test", 500)
        near = {str(each.move) for each in fresh if fresh[0].value - each.value < 5.5}
        assert near == {*puzzle["answer"]} == {*open_id(puzzle["id"]).exported()}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_move_gets_a_verdict_with_a_reason_and_each_moves_worth(lang):
    words = Words(lang)
    for puzzle in exported()[:249:83]:
        question = open_id(puzzle["id"])
        position = question.puzzle.position
        for move in position.legal_moves():
            verdict = question.outcome(words, [*question.prelude, position.play(move)])
            assert verdict.right == (str(move) in puzzle["answer"])
            assert verdict.text.count(". ") >= 1 + (not verdict.right)
            assert all(words.move(e) in " ".join(verdict.working) for e in position.legal_moves())


def test_the_verdict_does_not_depend_on_the_hidden_hands():
    moment = read_id(next(e["id"] for e in exported() if e["players"] == 3 and not e["moves"]))
    own, second, third = moment.hands
    one, other = Decide(moment), Decide(replace(moment, hands=(own, third, second)))
    assert one.id != other.id and one.answer == other.answer
    assert one.working(Words()) == other.working(Words())


@pytest.mark.parametrize("players", [2, 3, 4])
def test_any_moment_of_a_deal_has_an_id_that_gives_it_back(players):
    rules = Rules(ace_high=True)
    line = [Position.deal(players, seed=players, rules=rules)]
    while not line[-1].over:
        line.append(line[-1].play(bot("club").choose(line[-1].view())))
    for position in (each for each in line if all(each.hands)):
        id = write_id(Moment.of(position))
        again = read_id(id).position
        assert is_id(id) and (again.table, again.history) == (position.table, position.history)
        assert again.hands == tuple(map(in_order, position.hands))
        assert len(again.stock) == len(position.stock)
        other = read_id(id).with_other_suits("x")
        assert other.shape == read_id(id).shape and write_id(other) != id
        assert other.position.scores == position.scores


def test_a_link_that_no_deal_could_give_is_refused():
    moment = read_id(next(each["id"] for each in exported() if len(each["moves"]) > 14))
    first, *others = moment.hands
    for change in (
        {"hands": (first[1:], *others)},
        {"hands": (in_order({*first, moment.pile[0]}), *others)},
        {"moves": moment.moves[1:]},
        {"pile": moment.pile[1:]},
        {"opening": False},
        {"gone": moment.pile[:1]},
    ):
        with pytest.raises(Problem, match="an impossible puzzle"):
            open_id(write_id(replace(moment, **change)))


def test_at_another_table_a_decision_is_proven_again():
    rules = Rules(points=Points(ten_of_diamonds=0))
    ids = [e["id"] for e in exported() if e["themes"][0] == "ten-of-diamonds" and e["players"] == 2]
    question = next(posed_under(rules, ids))
    assert question.in_force == rules and question.weighed.clear and question.weighed.holds
    assert any(open_id(id, rules).answer != open_id(id).answer for id in ids[:4])


def test_stronger_players_earn_higher_ratings_on_puzzles_that_they_meet_afresh():
    ratings = dict.fromkeys(("beginner", "club", "book"), Rating())
    for puzzle in exported()[::4]:
        view, difficulty = position_of(puzzle).view(), Rating(puzzle["rating"], 100)
        for name, rating in ratings.items():
            right = str(bot(name, "a test").choose(view)) in puzzle["answer"]
            ratings[name], _ = after_answer(rating, difficulty, right)
    assert [*ratings.values()] == sorted(ratings.values())


@pytest.mark.slow
def test_the_rebuild_command_finds_the_first_shipped_decisions(tmp_path):
    path = tmp_path / "decisions.tsv"
    arguments = ["puzzles", "rebuild", "--decisions", "--size", "3", "--output", str(path)]
    assert "book is rated" in CliRunner().invoke(main, arguments).stdout
    made, shipped = (
        [line.split("\t") for line in each.read_text().splitlines()[:3]]
        for each in (path, decisions.DECISIONS)
    )
    # A difficulty is fitted over the whole bank.
    assert [(id, rest) for id, _, *rest in made] == [(id, rest) for id, _, *rest in shipped]


@pytest.mark.parametrize(("seed", "ply", "doubtful"), [(6, 26, "9H"), (24, 12, "6S")])
def test_a_small_loss_that_fresh_guesses_do_not_confirm_is_not_marked_wrong(seed, ply, doubtful):
    position = Game.start(2, seed).position
    for _ in range(ply):
        level = "club" if position.turn else "beginner"
        position = position.play(bot(level, seed).choose(position.view()))
    view, move = Moment.of(position).with_other_suits("x").position.view(), read_move(doubtful)
    assert cost_of(view, move) and move in Weighed(view).sound
    assert len(Weighed(view).sound) < len(view.legal_moves())

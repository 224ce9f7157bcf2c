"""From a moment of a deal to an exercise: its goals, its link, its cell, and set work."""

import re
from dataclasses import replace
from html import unescape
from random import Random

import pytest

from mitaine_tutor.app import routes
from mitaine_tutor.classroom.exercise_links import read_exercise, write_exercise
from mitaine_tutor.classroom.packing import pack
from mitaine_tutor.course import Lesson
from mitaine_tutor.course.checking import findings
from mitaine_tutor.course.made_exercise import MadeExercise, goals_at
from mitaine_tutor.course.moments import Moment, moment_in, moment_of
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import STANDARD, Points, Position, Problem, Rules, Setup
from mitaine_tutor.game.records import Record, judge_record, record_setup, write_link, write_record
from mitaine_tutor.game.records.record import Deal, Play
from mitaine_tutor.learner.stars import STARS
from mitaine_tutor.notebooks.markdown import render
from mitaine_tutor.puzzles.bank import listings
from tests.notebooks import code, markdown, save
from tests.visitor import Visitor

OWN = Rules(ace_high=True, points=Points(mitten=15))
TYPED = '1. <b>*Vole*</b> [x](#/rules) $2$ \\ "là" & http://a.example `c` _d_'
CALLED = Setup.read(["6H 6S 2C", "9D 9C 4H"], "KC 10D")


def dealt(players, seed, rules=STANDARD):
    """A whole deal, in which whoever can call mostly does."""
    line, chance = [Position.deal(players, seed, rules=rules)], Random(seed)
    while not line[-1].over:
        moves = line[-1].legal_moves()
        calls = [move for move in moves if move.call and chance.random() < 0.8]
        line.append(line[-1].play(chance.choice(calls or moves)))
    return line


def refereed(line):
    """As a referee writes it: with no hands."""
    plays = tuple(Play(each.move) for each in line[-1].history)
    return Record(line[0].players, (Deal(line[0].table.pile, plays=plays),), line[0].table.rules)


def options(position):
    return {(m, (o := position.table.resolve(m)).kind, o.points) for m in position.legal_moves()}


def link(visitor, label):
    return next(each["route"] for each in visitor.blocks("link") if each["label"] == label)


def made_from(visitor, goal, task=""):
    visitor.go(link(visitor, "Make this an exercise"))
    (choice,) = visitor.blocks("choice")
    visitor.act("goal", next(e["value"] for e in choice["options"] if goal in e["label"]))
    return visitor.act("make", {"task": task})


def sandbox(rules=STANDARD):
    moves = [each.move for each in CALLED.position().play("6H mitten").history]
    return routes.Sandbox(write_link(record_setup(CALLED, rules, moves)))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_choice_of_a_deal_keeps_its_moves_and_points_even_with_no_hands_written(players):
    for seed in range(4):
        line = dealt(players, seed, OWN if seed % 2 else STANDARD)
        (deal,) = judge_record(refereed(line))
        for at, position in enumerate(line[:-1]):
            moment = moment_of(position)
            assert moment_in(deal, at) == (moment, False)
            assert bool(moment) == (len(position.legal_moves()) > 1)
            assert not moment or options(moment.line()[-1]) == options(position)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_record_that_stops_short_is_filled_in_around_what_it_shows(players):
    for seed in range(3):
        line = dealt(players, seed)
        for at, position in enumerate(line[:-1]):
            (deal,) = judge_record(refereed(line[: at + 2]))
            moment, filled = moment_in(deal, at)
            if len(position.hands[position.turn]) > 1 and not position.table.standing:
                assert moment and filled
            if moment:
                now = moment.line()[-1]
                assert now.table.pile == position.table.pile
                assert line[at + 1].history[-1].move in now.legal_moves()


@pytest.mark.slow
def test_each_goal_offered_can_be_met_and_missed_and_its_cell_passes_the_checks(tmp_path):
    moments = [
        moment_of(position)
        for players, rules in ((2, STANDARD), (3, STANDARD), (4, OWN))
        for position in dealt(players, 1, rules)[2::7]
    ]
    by_goal = {goal: moment for moment in filter(None, moments) for goal in goals_at(moment)}
    assert {goal.split()[0] for goal in by_goal} == {
        "make", "take", "score", "safe_from", "sound", "best",
    }  # fmt: skip
    made = [MadeExercise(moment, goal, TYPED) for goal, moment in by_goal.items()]
    cells = (code(each.cell()) for each in made)
    lesson = Lesson.read(save(tmp_path / "a.ipynb", markdown("# Made"), *cells))
    assert [each for each in findings(lesson, [lesson], bool) if each.fault] == []
    for each, pasted in zip(made, lesson.contents.steps.values(), strict=True):
        assert read_exercise(write_exercise(each)) == each
        step = each.step()
        after = [step.start.play(move) for move in step.start.legal_moves()]
        assert {*map(step.winnable, after)} == {True, False}
        assert (pasted.start, pasted.task) == (step.start, step.task)


@pytest.mark.parametrize("typed", [TYPED, "# A", "- b", "![i](a.png) ~~s~~ &amp; | a |", "---"])
def test_typed_words_stay_text(typed):
    made = MadeExercise(Moment(("8C 2D", "3H 4H"), "8D"), "take", typed)
    first = render(made.step().task.en).html.splitlines()[0]
    assert unescape(re.fullmatch("<p>([^<]*)</p>", first)[1]) == typed


def test_a_link_is_a_step_with_stars_under_its_own_rules():
    teacher = made_from(Visitor(str(sandbox(OWN))), "Outrank", "Vole-la!")
    assert "rules=Rules(ace_high=True, points=Points(mitten=15))" in teacher.text
    learner = Visitor(link(teacher, "Try it"), "fr")
    assert "Vole-la!" in learner.text and "Fais une surenchère." in learner.text
    assert "6S" not in learner.text
    learner.wait().play("4H").wait().act("retry").wait().play("9C mitten").wait()
    assert list(learner.saved[STARS].values()) == [2] and learner.visit.settings.rules == STANDARD
    assert "cannot be shown" not in learner.go(routes.Front()).text


def test_it_is_set_as_work_and_seen_in_the_class_report():
    teacher = made_from(Visitor(str(sandbox())), "Outrank", "Beat the Mitten").act("set")
    made_from(teacher.go(sandbox(OWN)), "Outrank").act("set")
    assert "2 exercises" in teacher.text
    teacher.act("make", {"title": "Week 1", "due": ""})
    learner = Visitor().go(teacher.blocks("share")[0]["route"])
    first, _ = (each["route"] for each in learner.blocks("lesson"))
    learner.go(first).wait().play("4H").wait().act("retry").wait().play("9C mitten").wait()
    assert "1 of 2 done" in learner.go(link(learner, "Back to the assignment")).text
    learner.go(routes.HandIn()).act("sign", {"name": "Léa"})
    (result,) = (each["route"] for each in learner.blocks("share"))

    teacher.go(result).act("add").go(routes.Class())
    assert "Exercise: Beat the Mitten" in teacher.text and "★★" in teacher.text
    teacher.go(next(e["route"] for e in teacher.blocks("link") if "class/show" in e["route"]))
    assert "Beat the Mitten" in teacher.text and teacher.wait().offers("play")


def test_a_refereed_game_and_an_answered_puzzle_offer_one():
    line = dealt(2, 0)
    visitor = Visitor("referee").act("paste", {"record": write_record(refereed(line[:2]))})
    visitor.go(link(visitor, "Make this an exercise"))
    assert "filled in" in visitor.text and visitor.offers("make")

    puzzle = next(each for each in listings() if each.ask == "best")
    visitor.go(routes.Puzzle(puzzle.id)).wait()
    assert "Make this an exercise" not in visitor.text
    assert visitor.go(link(visitor.act("solution").wait(), "Make this an exercise")).offers("make")


def test_a_game_that_is_not_over_offers_none_since_its_link_would_show_the_hands():
    record = replace(refereed(dealt(2, 0)[:1]), deals=(Deal(),), seed=1, you=0, opponents="club")
    visitor = Visitor("referee").act("paste", {"record": write_record(record)})
    assert visitor.offers("close-record") and "an exercise" not in visitor.text


def test_a_bad_link_says_why():
    good = MadeExercise(Moment(("8C 2D", "3H 4H"), "8D"), "take")
    bad = {
        write_exercise(good)[:-9]: "cut short",
        write_exercise(replace(good, goal="make steal")): "can be played",
        write_exercise(replace(good, goal="")): "can be played",
        write_exercise(replace(good, moment=Moment(("8C", "8C")))): "can be played",
        write_exercise(replace(good, goal="__import__ os")): "goal",
        pack('{"format":"mitaine-exercise","version":2}'): "newer",
    }
    for encoded, why in bad.items():
        with pytest.raises(Problem) as refused:
            read_exercise(encoded).step()
        assert why in (said := Words().problem(refused.value))
        assert said in Visitor(str(routes.Exercise(encoded))).text

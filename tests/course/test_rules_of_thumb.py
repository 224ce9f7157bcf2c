"""`goal.sound()`, and the chapter of rules of thumb with its checkpoint and its card."""

import random
import re
from itertools import pairwise

import pytest

from mitaine_tutor import Points, Rules
from mitaine_tutor.bots import RULES_OF_THUMB, by_the_book
from mitaine_tutor.bots.coach import options
from mitaine_tutor.course import Course, Play, goal
from mitaine_tutor.course.checkpoint import Checkpoint
from mitaine_tutor.course.exam import THUMB, question_on
from mitaine_tutor.course.other_cards import with_other_cards
from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.game import read_move, spell
from mitaine_tutor.notebooks.text import in_language
from tests.bots.test_players import rearranged
from tests.course.test_exam import answer
from tests.holding import holding
from tests.solving import asking_of, solve_step
from tests.visitor import LESSONS, Visitor

CHAPTER = "rules-of-thumb"
COURSE = Course(LESSONS).lessons()
TAUGHT = [lesson for lesson in COURSE if lesson.chapter == CHAPTER]
STEPS = {id: step for lesson in TAUGHT for id, step in lesson.contents.steps.items()}
ADDING = {"task": "Go.", "hands": ["8C 8H 3S", "2D 9C 8S"], "pile": "QS 8D", "turns": 1}


def winning(step):
    moves = sorted(step.moves(step.start), key=str)
    return [move for move in moves if step.winnable(step.start.play(move))]


def verdict(step, move):
    move = read_move(move)
    line = step.start.through([move, *step.replies_to(step.prelude, move)])
    return step.outcome(Words(), line)


def test_a_sound_move_is_right_though_it_is_punished_and_whatever_is_hidden():
    step = Play("it", goal=goal.sound(), **ADDING)
    step.check()
    assert step.reply(step.start.play("8C glove")) == read_move("8S")
    other = Play(
        "it", task="Go.", deal=rearranged(step.start, random.Random(1)), turns=1, goal=step.goal
    )
    assert spell(winning(step)) == spell(winning(other)) == "8C glove 8H glove"
    assert step.shows_gone and verdict(step, "8C glove").right


def test_a_mistake_gets_the_coachs_reason_and_any_joined_goals():
    said = verdict(Play("it", goal=goal.sound(), **ADDING), "3S").text
    assert said.startswith("The coach prefers a Glove with the 8♣. It adds for a Glove of 8s")
    assert "better than the 3♠" in said and "8♠" not in said
    cards = {"hands": ["JC 4S KD", "2D 9C AH"], "gone": "KS KH KC 4H 4D", "turns": 1}
    both = Play("it", task="Go.", goal=goal.sound() & goal.safe_from("clear-for-10"), **cards)
    assert spell(winning(both)) == "KD" and "coach" not in verdict(both, "4S").text


def test_every_move_of_a_whole_hand_is_judged():
    step = Play("it", task="Go.", hands=["6C 6H KD", "2D 9C AH"], goal=goal.sound(), replies=["2D"])
    waited = step.start.through(["KD", "2D"])[-1]
    assert step.winnable(waited.play("6C mitten")) and not step.winnable(waited.play("6C"))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_rule_is_taught_as_it_is_played_with_its_worth_and_the_costliest_first(lang):
    prose = [
        in_language(each, lang) for lesson in TAUGHT for each in lesson.contents.prose.values()
    ]
    taught = []
    for rule in RULES_OF_THUMB:
        (at,) = (at for at, said in enumerate(prose) if rule.sentence(Words(lang)) in said)
        assert re.findall(r"(\d+) point", prose[at]) == [str(round(rule.worth))]
        taught.append((at, rule))
    for (_, first), (_, second) in pairwise(sorted(taught)):
        assert round(first.worth) >= round(second.worth)


@pytest.mark.parametrize("id", STEPS)
def test_to_follow_the_rules_solves_each_step_on_any_cards_and_on_fresh_guesses(id):
    for step in STEPS[id], with_other_cards(STEPS[id], 1).step:
        moves = by_the_book(step.start.view()).moves
        assert not step.face_up
        if isinstance(step, Play):
            assert {*moves} <= {*winning(step)} < {*step.moves(step.start)}
        else:
            named = [f"The {Words().card(move.card)}" for move in moves]
            assert named == [step.label(Words(), step.right)]
    if isinstance(step, Play) and not step.goal.fears:
        assert {*options(step.start.view(), "fresh").sound} == {*winning(step)}


def test_the_checkpoint_asks_where_a_rule_makes_the_move():
    examined = Checkpoint.of(COURSE, CHAPTER).examined
    assert len(examined) == 7
    for each in examined:
        question = question_on(each, 1, frozenset())
        view, others = (
            question.start.view(),
            [r for r in RULES_OF_THUMB if THUMB + r.name != each.name],
        )
        right = {*by_the_book(view).moves}
        tempting = {*by_the_book(view, others).moves} - right
        assert tempting and right <= {*winning(question)} and tempting.isdisjoint(winning(question))


def test_the_checkpoint_explains_a_miss_and_leads_to_its_lesson():
    visitor = Visitor(
        f"course/checkpoint/{CHAPTER}", memo='{"id": "checkpoint", "attempt": {"seed": 1}}'
    )
    missed = asking_of(visitor).rules[0]
    question = asking_of(visitor.wait()).current.question
    wrong = next(move for move in question.moves(question.start) if move not in winning(question))
    assert "The coach prefers" in visitor.play(wrong).wait().text
    assert "The coach prefers" in visitor.reloaded().text
    while not asking_of(visitor.act("next-question")).verdict:
        answer(visitor.wait()).wait()
    assert "6 of 7 right" in visitor.text and asking_of(visitor).verdict.right
    assert f"learn/{missed.lesson}" in [link["route"] for link in visitor.blocks("link")]


def test_the_checkpoint_is_dealt_under_the_tables_rules_though_they_make_a_rule_idle():
    rules = Rules(ace_high=True, points=Points(ten_of_diamonds=0))
    visitor = Visitor(f"course/checkpoint/{CHAPTER}", stored=holding(rules=rules))
    assert asking_of(visitor).current.question.in_force == rules
    solve_step(visitor)
    assert "7 of 7 right" in visitor.text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_map_leads_to_a_card_of_the_rules_in_the_order_that_they_are_applied(lang):
    visitor = Visitor("course", lang)
    assert "course/card" in [link["route"] for link in visitor.blocks("link")]
    lines = [block["html"] for block in visitor.go("course/card").blocks("prose")]
    for line, rule in zip(lines, RULES_OF_THUMB, strict=True):
        assert rule.sentence(Words(lang)) in line and f"({round(rule.worth)} point" in line

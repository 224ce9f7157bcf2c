"""A lesson's end, the checkpoints, the map, and the way back from a rule."""

import pytest

from mitaine_tutor.course import Course
from mitaine_tutor.course.checkpoint import Checkpoint
from mitaine_tutor.course.exam import question_on
from mitaine_tutor.course.teaching import LESSON_ON_SECTION
from mitaine_tutor.explanation.rulebook import CLAUSES
from mitaine_tutor.learner.stars import STARS
from tests.course.test_exam import answer, answer_wrongly
from tests.holding import holding, stars_of
from tests.solving import asking_of, solve_step
from tests.visitor import LESSONS, Visitor

COURSE = Course(LESSONS).lessons()
BASICS = "course/checkpoint/basics"


def having(route, steps):
    return Visitor(route, stored=holding({STARS: steps}))


def ways(visitor):
    return {link["label"]: link["route"] for link in visitor.blocks("link")}


def test_a_lesson_ends_with_its_stars_its_recap_and_a_choice():
    steps = COURSE[0].step_ids
    visitor = having("course/end/matching", {f"matching/{step}": 2 for step in steps})
    assert f"{2 * len(steps)} of {3 * len(steps)} stars" in visitor.text
    assert "To remember" in visitor.text and visitor.blocks("prose")
    assert list(ways(visitor)) == ["Three puzzles on this rule", "Play a game", "Next lesson"]
    assert "match" in visitor.go(ways(visitor)["Three puzzles on this rule"]).page["route"]


def test_the_end_offers_the_steps_left_and_the_chapters_checkpoint():
    visitor = having("course/end/doubles", {"doubles/double-mitten": 3})
    assert ways(visitor)["Chapter checkpoint"] == BASICS
    assert f"learn/doubles/{COURSE[5].step_ids[1]}" in ways(visitor).values()
    assert BASICS not in ways(visitor.go("course/end/stealing")).values()


@pytest.mark.parametrize("chapter", ["basics", "rules", "table"])
def test_a_checkpoint_has_new_cards_and_no_rule_still_to_come(chapter):
    test = Checkpoint.of(COURSE, chapter)
    assert len(test.examined) >= 6
    for rule in test.examined:
        questions = [question_on(rule, seed, test.untaught) for seed in range(6)]
        puzzles = [each for each in questions if hasattr(each, "themes")]
        assert not puzzles or len({each.id for each in puzzles}) > 1, rule.name
        assert not any(test.untaught & {*each.themes} for each in puzzles), rule.name
    assert ("partners" in test.untaught) == (chapter != "table")


def test_a_player_tests_out_of_a_chapter():
    visitor = Visitor("course")
    tests = [link["route"] for link in visitor.blocks("link") if link["label"] == "Test out"]
    assert len(tests) == 4
    solve_step(visitor.go(tests[0]))
    assert ways(visitor)["Next chapter"] == "learn/jacks"
    assert visitor.go("").page["route"] == "learn/jacks/sweep"
    assert ways(visitor.go("course"))["Checkpoint"] == BASICS
    assert "8 of 8 right" in visitor.go(BASICS).text


def test_two_misses_fail_a_checkpoint():
    visitor = Visitor(BASICS)
    for _ in range(2):
        answer_wrongly(visitor.go(BASICS))
    while not asking_of(visitor).verdict:
        answer(visitor).act("next-question")
    assert "6 of 8 right" in visitor.text and asking_of(visitor).verdict.right is False
    assert not visitor.visit.progress.steps


def test_a_half_done_lesson_shows_its_stars():
    tile = having("course", {"matching/first-match": 3, "matching/top-card": 2}).blocks("lesson")[0]
    assert tile["stars"]["earned"] == 2 and 0 < tile["share"] < 1


def test_one_lesson_is_reset_on_the_learners_word():
    steps = {"matching/first-match": 3, "final-test/test": 2}
    visitor = answer_wrongly(having("learn/final-test", steps)).go("course")
    assert visitor.act("reset-final-test").act("keep").visit.progress.steps == steps
    visitor.act("reset-final-test").act("erase")
    assert stars_of(visitor) == {"matching/first-match": 3}
    assert "Question 1 of" in visitor.go("learn/final-test").text


@pytest.mark.parametrize("route", ["learn/stealing/first-steal", "start/first-steal"])
def test_a_rule_leads_back_to_the_step_as_it_was_left(route):
    visitor = Visitor(route)
    solve_step(visitor)
    left = visitor.text
    visitor.go(visitor.blocks("explanation")[0]["rule"]["route"])
    assert visitor.reloaded().act("back-to-lesson").text == left


def test_a_rule_opened_from_elsewhere_leads_to_its_lesson():
    visitor = Visitor("rules/doubles")
    assert not visitor.offers("back-to-lesson")
    taught = [f"learn/{LESSON_ON_SECTION[each]}" for each in CLAUSES if each != "house-rules"]
    routes = [link["route"] for link in visitor.blocks("link")]
    assert [route for route in routes if route.startswith("learn/")] == taught

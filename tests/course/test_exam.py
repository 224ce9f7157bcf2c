"""The final test."""

import json

import pytest

from mitaine_tutor.app.asking.asking import Attempt
from mitaine_tutor.app.asking.screen import QuestionMemo
from mitaine_tutor.course import Course
from mitaine_tutor.course.exam import EXAMINED, rules_of
from mitaine_tutor.explanation import Words
from mitaine_tutor.store import codec
from tests.holding import history_of
from tests.solving import asking_of, gesture, solve_step
from tests.visitor import LESSONS, Visitor

ROUTE = "learn/final-test/test"


def sitting(seed=1, missed=(), until=None, lang="en"):
    """At the question on the rule `until`, or else at the last, with those `missed` wrong."""
    order = [rule.name for rule in rules_of(seed)]
    results = tuple(name not in missed for name in order[: order.index(until or order[-1])])
    memo = QuestionMemo("test", attempt=Attempt(seed=seed, results=results))
    return Visitor(ROUTE, lang, memo=codec.write(memo))


def answer(visitor):
    while not asking_of(visitor).current.verdict:
        visitor.act(*gesture(asking_of(visitor)))
    return visitor


def answer_wrongly(visitor):
    key, fields = gesture(asking_of(visitor))
    if key == "replay-end":
        key, fields = gesture(asking_of(visitor.act(key)))
    if fields:
        return visitor.act(key, dict.fromkeys(fields, "7"))
    name, at = key.split("-")
    if name == "keep":
        return visitor.act(key).act("check")  # a card face up, where a Glove or a Sock is due
    visitor.act(f"{name}-{2 if name == 'size' else 0 if at == '1' else 1}")
    return visitor.act("check") if name == "move" else visitor


def review_links(visitor):
    links = visitor.blocks("link")
    return [link["route"] for link in links if link["label"].startswith("Lesson:")]


def test_it_asks_about_every_lesson_of_rules():
    course = Course(LESSONS).lessons()
    taught = {lesson.id for lesson in course if lesson.chapter in ("basics", "rules", "table")} - {
        "full-deal"
    }
    assert {topic.lesson for topic in EXAMINED} == taught


@pytest.mark.parametrize("topic", EXAMINED, ids=lambda topic: topic.name)
def test_a_rule_has_many_questions(topic):
    pages = (sitting(seed, until=topic.name).blocks("arena") for seed in range(12))
    seen = {json.dumps([arena["stage"], arena["controls"]]) for (arena,) in pages}
    assert len(seen) >= (3 if topic.name == "dealing" else 5)


@pytest.mark.parametrize("topic", EXAMINED, ids=lambda topic: topic.name)
def test_a_wrong_answer_is_told_why_and_stays_wrong_after_a_reload(topic):
    visitor = answer_wrongly(sitting(until=topic.name))
    reason = asking_of(visitor).current.verdict.text
    for each in (visitor, visitor.reloaded()):
        assert asking_of(each).current.verdict.right is False
        assert reason and reason in each.text
        assert Words()(f"exam.rule-{topic.name}") in each.text
    assert Words("fr")(f"exam.rule-{topic.name}") in visitor.act("language").text


def test_the_result_names_the_rules_missed_and_links_to_their_lessons():
    visitor = sitting(missed=("steal", "game", "jack-groups", "cut", "match"))
    answer(visitor).act("next-question")
    missed = asking_of(visitor).missed
    assert len(missed) > 3
    for each in (visitor, visitor.reloaded()):
        assert f"{len(EXAMINED) - len(missed)} of {len(EXAMINED)} right" in each.text
        assert review_links(each) == [f"learn/{topic.lesson}" for topic in missed]
        assert "Scoring a steal" in each.text
        assert not each.visit.progress.stars("final-test", "test")

    seed = asking_of(visitor).attempt.seed
    assert asking_of(visitor.act("retry")).attempt.seed != seed
    assert "Question 1 of" in visitor.text


@pytest.mark.parametrize(("misses", "stars"), [(0, 3), (2, 2), (3, 1), (4, 0)])
def test_the_pass_mark_and_the_stars(misses, stars):
    missed = [topic.name for topic in rules_of(1)[:misses]]
    visitor = answer(sitting(missed=missed)).act("next-question")
    assert visitor.visit.progress.stars("final-test", "test") == stars
    assert len(review_links(visitor)) == misses


def test_a_reload_and_a_change_of_language_keep_the_draw():
    visitor = Visitor(ROUTE)
    for _ in range(3):
        answer(visitor).act("next-question")
    english = visitor.wait().text
    assert visitor.reloaded().wait().text == english
    assert "Question 4 sur" in visitor.act("language").text
    assert visitor.act("language").text == english
    assert asking_of(Visitor(ROUTE)).attempt.seed != asking_of(visitor).attempt.seed


def test_it_shows_one_answer_only():
    visitor = sitting(until="cut").act("hint")
    assert "The answer is" in visitor.text
    answer(visitor).act("next-question")
    for each in (visitor, visitor.reloaded()):
        assert "only one answer" in each.text
        assert "The answer is" not in each.text


def test_a_second_try_owes_nothing_to_the_first():
    visitor = sitting(missed=[rule.name for rule in EXAMINED]).act("hint")
    solve_step(answer(visitor).act("next-question").act("retry"))
    assert visitor.visit.progress.stars("final-test", "test") == 3


@pytest.mark.parametrize(
    "damage",
    [{"seed": -1}, {"results": [False] * 99}, {"peeked": "x"}, {"entered": [99], "answered": True}],
    ids=str,
)
def test_a_damaged_memo_starts_a_new_test(damage):
    memo = json.loads(sitting(until="game").page["memo"])
    assert "Question 1 of" not in Visitor(ROUTE, memo=json.dumps(memo)).text
    memo["attempt"] |= damage
    assert "Question 1 of" in Visitor(ROUTE, memo=json.dumps(memo)).text


@pytest.mark.parametrize("route", [ROUTE, "course/checkpoint/rules"])
def test_an_answer_is_kept_as_it_is_given_and_cannot_be_given_again(route):
    visitor = answer(Visitor(route)).act("next-question")
    before, seed = visitor.page["memo"], asking_of(visitor).attempt.seed
    answer_wrongly(visitor)
    for memo in ("", before):  # by the map or its dot, and by Back
        again = Visitor(route, stored=visitor.stored, memo=memo)
        attempt = asking_of(again).attempt
        assert (attempt.seed, attempt.results) == (seed, (True, False))
        assert "Question 3 of" in again.text


def test_a_test_goes_on_after_a_reload_in_a_browser_that_could_not_save():
    visitor = Visitor(ROUTE)
    visitor.stored.full = True
    answer(visitor.act("hint").wait()).act("next-question")
    visitor.stored.full = False
    visitor = answer_wrongly(visitor.reloaded().wait())
    assert "Question 2 of" in visitor.text and visitor.offers("next-question")
    assert asking_of(visitor.go("course").go(ROUTE)).attempt.results == (True, False)
    assert "only one answer" in visitor.text


def test_the_last_answer_earns_the_stars_and_the_result_outlives_leaving():
    visitor = answer(sitting(missed=["steal"]))
    assert visitor.visit.progress.stars("final-test", "test") == 2
    for each in (visitor.go("course").go(ROUTE), Visitor(ROUTE, stored=visitor.stored)):
        assert f"{len(EXAMINED) - 1} of {len(EXAMINED)} right" in each.text
        assert review_links(each) == ["learn/stealing"]
    assert "Question 1 of" in visitor.act("retry").go("course").go(ROUTE).text


def test_leaving_does_not_forgive_an_answer_shown():
    visitor = answer(sitting(until="cut").act("hint")).go("course").go(ROUTE)
    assert "only one answer" in visitor.text


def test_a_miss_waits_in_practice_and_a_right_answer_does_not():
    visitor = answer_wrongly(sitting(until="steal"))
    missed = asking_of(visitor).current.question
    history = history_of(answer(visitor.act("next-question")))
    assert history.failed == (missed.id,) and history.skills["steal"].recent == "0"
    assert visitor.go("practice/retry").app.page.question.id == missed.id


def test_erasing_all_progress_erases_the_test():
    visitor = answer(sitting()).go("settings").act("reset").act("erase")
    assert "Question 1 of" in visitor.go(ROUTE).text

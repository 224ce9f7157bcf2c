"""The final test."""

import json

import pytest

from mitaine_tutor.course import Course, Exam
from mitaine_tutor.course.topics import TOPICS
from mitaine_tutor.explanation import Words
from mitaine_widgets.exercises import exercise_for
from tests.solving import gesture
from tests.visitor import LESSONS, Visitor

ROUTE = "learn/final-test/test"


def sitting(seed=1, missed=(), until=None, lang="en"):
    """At the question on the rule `until`, or else at the last, with those `missed` wrong."""
    order = [topic.name for topic in Exam("test", task="-").topics(seed)]
    results = [name not in missed for name in order[: order.index(until or order[-1])]]
    visitor = Visitor(ROUTE, lang)
    visitor.visit.page.exercise.draw(seed, tuple(results))
    return visitor.act("language").act("language")


def exam(visitor):
    return visitor.visit.page.exercise


def answer(visitor):
    while exam(visitor).right is None:
        visitor.act(*gesture(exam(visitor)))
    return visitor


def answer_wrongly(visitor):
    key, fields = gesture(exam(visitor))
    if key == "replay-end":
        key, fields = gesture(exam(visitor.act(key)))
    if fields:
        return visitor.act(key, dict.fromkeys(fields, "7"))
    name, at = key.split("-")
    if name == "keep":
        return visitor.act(key).act("check")  # a card face up, where a Glove or a Sock is due
    visitor.act(f"{name}-{0 if at == '1' else 1}")
    return visitor.act("check") if name == "move" else visitor


def review_links(visitor):
    links = visitor.blocks("link")
    return [link["route"] for link in links if link["label"].startswith("Lesson:")]


def test_it_asks_about_every_lesson_of_rules():
    course = Course(LESSONS).lessons()
    taught = {lesson.id for lesson in course if lesson.chapter != "strategy"} - {"full-deal"}
    assert {topic.lesson for topic in TOPICS} == taught


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.name)
def test_a_rule_has_many_questions(topic):
    step, visit = Exam("test", task="-"), Visitor().visit
    asked = (exercise_for(visit, step.question(seed, topic)) for seed in range(12))
    seen = {json.dumps(each.stage(False), default=lambda action: action.key) for each in asked}
    assert len(seen) >= (3 if topic.name == "dealing" else 5)


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.name)
def test_a_wrong_answer_is_told_why_and_stays_wrong_after_a_reload(topic):
    visitor = answer_wrongly(sitting(until=topic.name))
    reason = exam(visitor).question.reason()["text"]
    for each in (visitor, visitor.reloaded()):
        assert exam(each).right is False
        assert reason in each.text
        assert Words()(f"exam.rule-{topic.name}") in each.text
    assert Words("fr")(f"exam.rule-{topic.name}") in visitor.act("language").text


def test_the_result_names_the_rules_missed_and_links_to_their_lessons():
    visitor = sitting(missed=("steal", "game", "jack-groups", "cut", "match"))
    answer(visitor).act("next-question")
    missed = exam(visitor).missed
    assert len(missed) > 3
    for each in (visitor, visitor.reloaded()):
        assert f"{len(TOPICS) - len(missed)} of {len(TOPICS)} right" in each.text
        assert review_links(each) == [f"learn/{topic.lesson}" for topic in missed]
        assert "Scoring a steal" in each.text
        assert not each.visit.progress.value.stars("final-test", "test")

    seed = exam(visitor).seed
    assert exam(visitor.act("retry")).seed != seed
    assert "Question 1 of" in visitor.text


@pytest.mark.parametrize(("misses", "stars"), [(0, 3), (2, 2), (3, 1), (4, 0)])
def test_the_pass_mark_and_the_stars(misses, stars):
    missed = [topic.name for topic in Exam("test", task="-").topics(1)[:misses]]
    visitor = answer(sitting(missed=missed)).act("next-question")
    assert visitor.visit.progress.value.stars("final-test", "test") == stars
    assert len(review_links(visitor)) == misses


def test_a_reload_and_a_change_of_language_keep_the_draw():
    visitor = Visitor(ROUTE)
    for _ in range(3):
        answer(visitor).act("next-question")
    english = visitor.wait().text
    assert visitor.reloaded().wait().text == english
    assert "Question 4 sur" in visitor.act("language").text
    assert visitor.act("language").text == english
    assert exam(Visitor(ROUTE)).seed != exam(visitor).seed


def test_it_shows_one_answer_only():
    visitor = sitting(until="cut").act("hint")
    assert "The answer is" in visitor.text
    answer(visitor).act("next-question")
    for each in (visitor, visitor.reloaded()):
        assert "only one answer" in each.text
        assert "The answer is" not in each.text


@pytest.mark.parametrize(
    "state", [7, [-1, [], None, None], [1, [True] * 99, None, None], [1, [], "x", [[9], True]]]
)
def test_a_damaged_memo_starts_a_new_test(state):
    assert "Question 1 of" in Visitor(ROUTE, memo=json.dumps(["test", 0, 0, state])).text

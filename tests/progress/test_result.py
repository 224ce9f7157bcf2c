"""The formats of an assignment, the kept answers and a result, and their limits."""

import json
import random
import re
from dataclasses import replace

import pytest
from mitaine_tutor.classroom.homework import Checklist

from mitaine_tutor.classroom import assignment
from mitaine_tutor.classroom.assignment import Assignment, Drill, SetWork
from mitaine_tutor.classroom.packing import pack
from mitaine_tutor.classroom.result import LONGEST_LINK, Result, read_result
from mitaine_tutor.course import Course
from mitaine_tutor.course.checkpoint import examined_in
from mitaine_tutor.course.exam import EXAMINED
from mitaine_tutor.game import Problem, read_move
from mitaine_tutor.learner import answers
from mitaine_tutor.learner.answers import ANSWERS, Answer, KeptAnswers
from mitaine_tutor.puzzles.bank import listings
from mitaine_tutor.static import library
from tests.visitor import LESSONS

RELEASED = LESSONS.parent / "tests" / "released" / "fixtures" / "progress.json"
LEA = Result("0123456789ab", "Léa", 1_800_000_000, {"jacks/sweep": 2}, 3, 2)
WRONG = Answer(1, 0, False, (), ("Nobody", "Personne"), ("forgot-ten/ten-of-diamonds",))


def noise(chance, length):
    return "".join(chr(chance.randrange(0x4E00, 0x9FFF)) for _ in range(length))


def whole_course(misses):
    chance, lessons = random.Random(1), Course(LESSONS).lessons()
    keys = [f"{lesson.id}/{step}" for lesson in lessons for step in lesson.step_ids]
    missed = {key for key in keys if chance.random() < misses}
    slip = Answer(1, 1, True, (read_move("KC mitten"),))
    steps = {key: slip if key in missed else Answer(won=True) for key in keys}
    rules = [f"final-test/test/{rule.name}" for rule in EXAMINED]
    kept = KeptAnswers(steps, dict.fromkeys(rules, Answer(won=True)))
    for id in [each.id for each in chance.sample(listings(), 50)]:
        kept = kept.noting("puzzles", id, WRONG)
    return replace(LEA, stars={key: 3 - (key in missed) for key in keys}, answers=kept)


def refusal(source):
    with pytest.raises(Problem) as raised:
        read_result(source)
    return raised.value.code


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_result_saved_again_by_an_editor_reads_the_same(encoding):
    text = json.dumps(json.loads(LEA.write()), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read_result(text.encode(encoding)) == LEA
    assert read_result(f"Bonjour!\r\n<http://a.test/#/{LEA.route}>\r\n".encode(encoding)) == LEA


def test_an_export_of_the_first_release_has_stars_and_no_name():
    result = read_result(RELEASED.read_bytes())
    assert (result.id, result.name, result.puzzles_tried, result.puzzles_right) == ("", "", 14, 11)
    assert result.stars == json.loads(RELEASED.read_text())["steps"]


def test_links_already_given_out_still_open():
    assert (
        read_result(
            "class/add/ePnZxrqwqyZlf7CBoZGxiamZuYVlYhJir7BPTKmBQaplInzPsKGFARQgbR5GWTVhhLlO3BhjnbgRYp04-mJt7Euo0UYTUVrOqE1cbKUKADYTWFw"
        )
        == LEA
    )
    work = Assignment.read("ePnZxrqwIycvxZQaGCRbloCoVEuMjGVoipq1IFkCZyJDTVRIUU6CN0xrAe2MPhg")
    assert work == Assignment(
        "Été", "2027-01-15", ("jacks",), ("basics",), (Drill("steal"),), seed=5
    )
    assert work.id == "91e0d4d4"


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("", "store.unreadable"),
        ("[]", "store.other-format"),
        (LEA.route[:-5], "work.broken-link"),
        (f"{LEA.route} {replace(LEA, name='Tom').route}", "work.several-links"),
        (Assignment().route, "work.not-a-result"),
        (LEA.write().replace('"version":1', '"version":2'), "store.newer"),
        (LEA.write().replace('sweep":2', 'sweep":4'), "store.damaged"),
        (LEA.write().replace('right":2', 'right":4'), "store.damaged"),
        (replace(LEA, name="a\x1b[2J").write(), "store.damaged"),
        (replace(LEA, name="\ud800").write(), "store.damaged"),
        (replace(LEA, stars={"\ud800": 1}).write(), "store.damaged"),
        (
            replace(LEA, checklists=(Checklist("0" * 8, "", "2027-02-30", ()),)).write(),
            "store.damaged",
        ),
        (
            LEA.write().replace('"tests":{}', '"tests":{"a/b":[2,1]}'),
            "store.damaged",
        ),
        (" " * 2_000_001, "store.too-large"),
        ("class/add/" + pack(" " * 5_000_000), "store.too-large"),
        ("class/add/" + "A" * 8_000, "site.link-too-long"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_what_is_not_a_result_is_refused_with_its_cause(source, code):
    assert refusal(source) == code


def test_no_link_ends_in_what_a_chat_takes_for_punctuation():
    results = [replace(LEA, name=f"Léa {at**3}") for at in range(400)]
    assert any(result.word.endswith("AA") for result in results)
    assert all(re.fullmatch(r"[\w-]+[A-Za-z0-9]", result.word) for result in results)
    assert all(read_result(each.route) == each for each in results if each.word.endswith("AA"))


@pytest.mark.parametrize("misses", [0, 0.3, 0.6])
def test_the_whole_course_fits_a_link_with_its_stars_tries_and_misconceptions(misses):
    whole = whole_course(misses)
    route = whole.for_link().route
    linked = read_result(route)
    assert len(route) <= LONGEST_LINK and linked.abridged
    assert (linked.stars, linked.answers.mistakes) == (whole.stars, whole.answers.mistakes)
    tries = [{key: each[:3] for key, each in r.answers.steps.items()} for r in (linked, whole)]
    assert tries[0] == tries[1]


def test_a_short_result_is_linked_whole_and_one_that_cannot_fit_has_no_link():
    chance = random.Random(1)
    assert LEA.for_link() == LEA
    assert replace(LEA, stars={noise(chance, 20): 1 for _ in range(99)}).for_link() is None


def test_a_misconception_counts_once_a_question():
    kept = KeptAnswers().noting("puzzles", "a", WRONG).noting("puzzles", "a", WRONG)
    kept = kept.noting("puzzles", "b", WRONG).noting("puzzles", "c", Answer(won=True))
    assert kept.mistakes == {WRONG.mistakes[0]: (2, "b")}
    assert {id: each.tries for id, each in kept.puzzles.items()} == {"a": 2, "b": 1}
    assert kept.merge(kept) == kept


def test_the_kept_answers_stay_within_their_size_by_losing_the_oldest():
    long = Answer(1, said=("é" * answers.LONGEST_SAID,) * 2)
    kept = KeptAnswers({str(at): long for at in range(300)}).noting("steps", "new", long)
    assert answers.LARGEST / 2 < len(ANSWERS.write(kept)) <= answers.LARGEST + 50
    assert "new" in kept.steps and "299" in kept.steps and "0" not in kept.steps


def test_all_that_the_course_offers_fits_one_code_and_more_is_refused():
    chance, lessons = random.Random(1), Course(LESSONS).lessons()
    chapters = {lesson.chapter: examined_in(lessons, lesson.chapter) for lesson in lessons}
    largest = Assignment(
        noise(chance, 60),
        "2027-01-15",
        tuple(lesson.id for lesson in lessons),
        tuple(filter(chapters.get, chapters)),
        tuple(Drill(topic, 5, 20) for topic in ("steal", "add", "odds", "best", "traps")),
        code="ajolpdwt1000m15g45s95x25y55z105n65",
        table=noise(chance, 40),
        seed=999_999,
    )
    assert SetWork().adding(largest) and len(largest.word) <= assignment.LONGEST_LINK
    with pytest.raises(Problem, match="two assignments"):
        SetWork().adding(replace(largest, lessons=tuple(noise(chance, 30) for _ in range(30))))


def test_the_static_site_has_every_file_of_ours_before_it_opens_a_link():
    """It fetches `.txt` files late, with the modules that no page imports."""
    ours = [path for path in library.sources() if path.startswith("mitaine_tutor/")]
    assert "mitaine_tutor/classroom/phrases.dat" in ours
    assert [path for path in ours if path.endswith(".txt")] == []

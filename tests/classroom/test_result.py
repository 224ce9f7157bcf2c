"""The formats of an assignment, the kept answers and a result, and their limits."""

import json
import random
import re
from dataclasses import replace
from itertools import count

import pytest

from mitaine_tutor.classroom import assignment, intake
from mitaine_tutor.classroom.assignment import SET, Assignment, Drill, set_work
from mitaine_tutor.classroom.checklist import Checklist
from mitaine_tutor.classroom.packing import pack
from mitaine_tutor.classroom.result import HOUR, LONGEST_LINK, Answers, Result
from mitaine_tutor.course import Course
from mitaine_tutor.course.checkpoint import examined_in
from mitaine_tutor.course.exam import EXAMINED
from mitaine_tutor.game import STANDARD, Problem, read_move
from mitaine_tutor.learner import answers
from mitaine_tutor.learner.answered import Answered, AtPuzzle, AtStep, record
from mitaine_tutor.learner.answers import ANSWERS, MISSES, Answer
from mitaine_tutor.puzzles.bank import listings
from mitaine_tutor.static import library
from mitaine_tutor.store.values import Contents
from tests.classroom.results import route
from tests.learner.practising import new_device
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
    asked = {key: slip if key in missed else Answer(won=True) for key in keys}
    asked |= {f"final-test/test/{rule.name}": Answer(won=True) for rule in EXAMINED}
    puzzles = {each.id: WRONG for each in chance.sample(listings(), 50)}

    def over_a_term(answers):
        """A few an evening, on two evenings a week."""
        times = (1000 * LEA.when + (at // 6 * 84 + at % 6 // 4) * HOUR for at in count())
        return {key: (each._replace(when=next(times)),) for key, each in answers.items()}

    kept = Answers.of(Contents({ANSWERS: over_a_term(asked), MISSES: over_a_term(puzzles)}))
    return replace(LEA, stars={key: 3 - (key in missed) for key in keys}, answers=kept)


def read_result(source):
    """From a file, or a text with a link in it."""
    (each,), problems, _ = intake.read_all([("file", source)], {})
    assert problems == []
    return each.best


def refusal(source):
    """The code of its first cause."""
    results, (problem,), _ = intake.read_all([("file", source)], {})
    assert results == []
    while isinstance(problem.facts.get("cause"), Problem):
        problem = problem.facts["cause"]
    return problem.code


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_result_saved_again_by_an_editor_reads_the_same(encoding):
    text = json.dumps(json.loads(LEA.write()), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read_result(text.encode(encoding)) == LEA
    assert read_result(f"Bonjour!\r\n<http://a.test/#/{route(LEA)}>\r\n".encode(encoding)) == LEA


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
        ("", "report.empty"),
        (LEA.write()[:-9], "store.unreadable"),
        ("[]", "store.other-format"),
        (route(LEA)[:-5], "work.broken-link"),
        (f"work/do/{Assignment().encoded}", "work.not-a-result"),
        (LEA.write().replace('"version":2', '"version":3'), "store.newer"),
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
        ("class/add/" + "A" * 8_000, "work.broken-link"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_what_is_not_a_result_is_refused_with_its_cause(source, code):
    assert refusal(source) == code


def test_a_link_longer_than_any_route_is_refused_unread():
    with pytest.raises(Problem) as raised:
        Result.from_link("A" * 8_000)
    assert raised.value.code == "site.link-too-long"


def test_no_link_ends_in_what_a_chat_takes_for_punctuation():
    results = [replace(LEA, name=f"Léa {at**3}") for at in range(400)]
    assert any(result.encoded.endswith("AA") for result in results)
    assert all(re.fullmatch(r"[\w-]+[A-Za-z0-9]", result.encoded) for result in results)
    assert all(read_result(route(each)) == each for each in results if each.encoded.endswith("AA"))


@pytest.mark.parametrize("misses", [0, 0.3, 0.6])
def test_the_whole_course_fits_a_link_with_its_stars_tries_and_misconceptions(misses):
    whole = whole_course(misses)
    link = route(whole.for_link())
    linked = read_result(link)
    assert len(link) <= LONGEST_LINK and linked.abridged
    assert (linked.stars, linked.answers.mistakes) == (whole.stars, whole.answers.mistakes)
    tries = [{key: each[:3] for key, each in r.answers.steps.items()} for r in (linked, whole)]
    assert tries[0] == tries[1]


def test_a_short_result_is_linked_whole_and_one_that_cannot_fit_has_no_link():
    chance = random.Random(1)
    assert LEA.for_link() == LEA
    assert replace(LEA, stars={noise(chance, 20): 1 for _ in range(99)}).for_link() is None


def test_a_misconception_counts_once_a_question():
    a, b, c = (each.id for each in listings()[:3])
    with (saved := new_device()).storage.gesture():
        for id, answer in [(a, WRONG), (a, WRONG), (b, WRONG), (c, Answer(won=True))]:
            record(saved, Answered(AtPuzzle(id, id, ()), STANDARD, answer))
    kept = Answers.of(saved)
    assert kept.mistakes == {WRONG.mistakes[0]: (2, b)}
    assert {id: each.tries for id, each in kept.puzzles.items()} == {a: 2, b: 1}
    assert kept.merge(kept) == kept


def test_no_answer_is_dropped_however_many_and_long_they_are():
    long = Answer(1, said=("é" * answers.LONGEST_SAID,) * 2)
    with (saved := new_device()).storage.gesture():
        for at in range(301):
            record(saved, Answered(AtStep("lesson", str(at)), STANDARD, long))
    kept = read_result(Result.of(saved, {}).write()).answers.steps
    assert [each.said for each in kept.values()] == [long.said] * 301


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
    set_work(saved := Contents(), largest)
    assert largest.id in saved[SET] and len(largest.encoded) <= assignment.LONGEST_LINK
    with pytest.raises(Problem, match="two assignments"):
        set_work(saved, replace(largest, lessons=tuple(noise(chance, 30) for _ in range(30))))


def test_the_static_site_has_every_file_of_ours_before_it_opens_a_link():
    """It fetches `.txt` files late, with the modules that no page imports."""
    ours = [path for path in library.sources() if path.startswith("mitaine_tutor/")]
    assert "mitaine_tutor/classroom/phrases.dat" in ours
    assert [path for path in ours if path.endswith(".txt")] == []

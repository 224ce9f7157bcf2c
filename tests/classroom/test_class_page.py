"""The teacher's pages."""

import pytest

from mitaine_tutor.classroom.assignment import Assignment
from mitaine_tutor.classroom.checklist import Checklist, Task
from mitaine_tutor.classroom.result import Answers
from mitaine_tutor.learner.answers import Answer, Diagnosed
from mitaine_tutor.puzzles.bank import listings
from tests.classroom.results import FIRST, RELEASED, SECOND, STEAL, dropped, link, result, route
from tests.solving import solve_step
from tests.visitor import Visitor

PUZZLE = next(each.id for each in listings() if each.ask == "count" and "steal" in each.themes)
WRONG = Answer(lost=1, won=True, said=("20",))
SLIPS = Answers(
    {STEAL: WRONG, "gone/step": Answer(lost=1)},
    {"final-test/test/cut": WRONG._replace(drawn="7")},
    {PUZZLE: WRONG},
    {"forgot-stolen/steal": Diagnosed(2, PUZZLE)},
)


def grid(teacher):
    (shown,) = teacher.blocks("grid")
    return [shown["head"], *([row["name"], *row["marks"]] for row in shown["rows"])]


def routes(teacher, prefix):
    return [each["route"] for each in teacher.blocks("link") if each["route"].startswith(prefix)]


def test_files_make_a_grid_that_is_still_there_and_touch_no_progress():
    teacher = Visitor("class")
    steps = teacher.visit.course.lessons()[0].step_ids
    done = result(stars={f"matching/{step}": 3 for step in steps})
    files = dropped(x=done, Zoé=RELEASED.read_text(), torn="{")
    teacher.act("files", [*files, ["big.json", 10**8]])
    for said in ("2 learners added", "torn.json: The data is damaged", "big.json", "self-reported"):
        assert said in teacher.text
    assert list(teacher.stored.pieces) == ["/class"]
    assert grid(Visitor("class", stored=teacher.stored)) == [
        ["Learner", "The pile", "Clearing for 10", "Stealing"],
        ["Léa", "★★★", "–", "–"],
        ["Zoé", "2/4", "1/7", "1/7"],
    ]


@pytest.mark.parametrize(("lang", "own", "other"), [("en", ",", ";"), ("fr", ";", ",")])
def test_the_csv_takes_the_separator_of_the_languages_excel(lang, own, other):
    teacher = Visitor("class", lang).act("files", dropped(x=result())).act("csv").act("csv-other")
    rows = [each["text"].splitlines()[1][:8] for each in teacher.downloads]
    assert rows == [f"Léa{mark}1{mark}3{mark}" for mark in (own, other)]


def test_an_opened_link_asks_first_and_a_second_one_shows_the_change():
    teacher = Visitor(route(result()))
    assert teacher.stored.pieces == {}
    teacher.act("add")
    assert "1 learner added" in teacher.text
    assert not teacher.go(route(result())).offers("add")
    later = result(day=8, stars={FIRST: 3, SECOND: 2}, puzzles_tried=3, answers=SLIPS)
    teacher.go("class").act("links", {"links": f"Hello! {link(later)} Bye."})
    assert grid(teacher)[1:] == [["Léa", "2/4", "0/7"]]
    teacher.go(teacher.blocks("grid")[0]["rows"][0]["route"])
    assert "Steps +1 · Stars +2 · Puzzles +3 (right +0)" in teacher.text
    assert "The pile: from 3 to 5 stars" in teacher.text
    assert "Leaves out a stolen group (2 new answers)" in teacher.text


def test_text_with_no_result_in_it_is_refused_with_the_reason():
    work = f"work/do/{Assignment().encoded}"
    for text, reason in {"hello": "holds no result", work: "an assignment"}.items():
        assert reason in Visitor("class").act("links", {"links": text}).page["problem"]["text"]


def test_the_grid_by_assignment_then_by_task():
    def week(number, *tasks):
        return Checklist(str(number) * 8, f"Week {number}", "", tasks)

    one = week(1, Task("lesson", "matching", 4, 4, 5), Task("puzzles", "steal", 5, 5, 4, 2))
    two = week(2, Task("lesson", "jacks", 1, 8, 3))
    files = dropped(a=result(checklists=(one, two)), b=result("Zoé", "b"))
    teacher = Visitor("class").act("files", files).act("view", "1")
    assert grid(teacher) == [
        ["Learner", "Week 1", "Week 2"],
        ["Léa", "✓", "0/1"],
        ["Zoé", "–", "–"],
    ]
    teacher = teacher.act("work", "2").reloaded()
    assert grid(teacher)[1:] == [["Léa", "✓", "★", "80%"], ["Zoé", "–", "–", "–"]]


def test_each_miss_can_be_projected_and_followed_up_and_the_teacher_earns_nothing():
    files = dropped(a=result(answers=SLIPS), b=result("Zoé", "b", answers=SLIPS))
    teacher = Visitor("class").act("files", files)
    assert "2 of 2 missed it" in teacher.text and "2 answered “20”" in teacher.text
    assert "gone/step" in teacher.text
    shown, set_work = routes(teacher, "class/show/"), routes(teacher, "work/set/")
    examples = [PUZZLE, "final-test/test/cut/7", STEAL, PUZZLE]
    assert shown == [f"class/show/{each}" for each in examples]
    work = Assignment.read(set_work[-1].rpartition("/")[2])
    assert (work.lessons, [drill.topic for drill in work.drills]) == (("stealing",), ["steal"])
    assert "Review: Leaves out a stolen group" in teacher.go(set_work[-1]).text
    before = teacher.stored.writes
    for question in shown[:3]:
        solve_step(teacher.go(question).act("hint"))
        assert "Right." in teacher.wait().text
    assert teacher.stored.writes == before


def test_removing_and_clearing_ask_first():
    teacher = Visitor("class").act("files", dropped(a=result(), b=result("Zoé", "b")))
    teacher.go(f"class/learner/{'a' * 12}").act("remove").act("keep")
    assert teacher.act("alias", {"alias": " Léa  B. "}).page["title"] == "Léa B."
    assert [row[0] for row in grid(teacher.act("remove").act("erase"))] == ["Learner", "Zoé"]
    assert teacher.act("clear").act("keep").blocks("grid")
    assert not teacher.act("clear").act("erase").reloaded().blocks("grid")


def test_a_stored_class_that_cannot_be_opened_is_left_beside_new_results_until_it_is_erased():
    stored = {"class": '{"format":"mitaine-class","version":2}'}
    teacher = Visitor(route(result()), stored=stored).act("add").reloaded()
    assert "newer Mitaine" in teacher.text and teacher.stored.pieces["released"] == stored
    teacher = teacher.act("discard").act("erase").reloaded()
    assert "newer Mitaine" not in teacher.text and teacher.stored.pieces["released"] == {}
    assert [row[0] for row in grid(teacher)] == ["Learner", "Léa"]

"""From what a learner missed, through the teacher's pages, to their next assignment."""

import csv
from dataclasses import replace

import pytest

from mitaine_tutor import Points, Rules
from mitaine_tutor.app import routes
from mitaine_tutor.classroom.assignment import Assignment
from mitaine_tutor.classroom.checklist import Checklist, Task
from mitaine_tutor.classroom.misses import question_name
from mitaine_tutor.classroom.result import Answers
from mitaine_tutor.explanation import Words
from mitaine_tutor.game.rule_codes import write_rules
from mitaine_tutor.learner.answers import Answer, Diagnosed
from mitaine_tutor.puzzles.bank import listings
from tests.classroom.results import FIRST, SECOND, STEAL, dropped, result
from tests.classroom.test_class_page import SLIPS, grid
from tests.classroom.test_class_page import routes as links
from tests.classroom.test_report_command import run
from tests.solving import asking_of, solve_step
from tests.store import gestures as do
from tests.visitor import Visitor

MAMIE = Rules(target=250, points=Points(mitten=15))


def finish_the_pile(learner):
    for step in learner.visit.course.lessons()[0].step_ids:
        do.win(learner, f"learn/matching/{step}")
    return learner


def set_follow_up(teacher, which=0):
    teacher.go(links(teacher.go("class"), "work/set/")[which])
    return teacher.act("make", {"title": teacher.app.page.work.title, "due": ""}).app.page.work


def test_those_who_missed_a_step_must_do_it_again_and_the_others_need_not():
    missed = finish_the_pile(do.miss(Visitor(do.FIRST)).go("course"))
    clean = finish_the_pile(Visitor("course"))
    teacher = do.collected(Visitor("class"), do.handed_in(missed, "Léa"))
    work = set_follow_up(teacher)
    assert (work.title, work.again) == ("Review: The pile, step 1", (FIRST,))
    assert (work.lessons, len(work.drills)) == (("matching",), 1)
    assert "1 of 2 done" in clean.go(do.link(work)).text
    assert "0 of 2 done" in missed.go(do.link(work)).text and "3 of 4" in missed.text
    do.collected(teacher, do.handed_in(missed, "Léa"))
    assert grid(teacher.go("class/work"))[1] == ["Léa", "0/2", "3/4", "–"]

    solve_step(missed.go(missed.go(do.link(work)).blocks("lesson")[0]["route"]))
    assert str(do.link(work)) in [e["route"] for e in missed.blocks("link") if e["focus"]]
    elsewhere = do.imported(Visitor("course"), do.exported(missed))
    assert "1 of 2 done" in elsewhere.go(do.link(work)).text
    do.collected(teacher, do.handed_in(missed, "Léa"))
    assert grid(teacher.go("class/work"))[1] == ["Léa", "1/2", "★★★", "–"]


def test_a_missed_test_question_has_its_whole_lesson_done_again_unless_that_is_waived():
    slip = Answers(questions={"final-test/test/match": Answer(lost=1)})
    teacher = Visitor("class").act("files", dropped(a=result(answers=slip)))
    learner = finish_the_pile(Visitor("course"))
    assert learner.go(do.link(set_follow_up(teacher))).blocks("lesson")[0]["share"] == 0
    teacher.go(links(teacher.go("class"), "work/set/")[0]).act("again-0", False)
    work = teacher.act("make", {"title": "A", "due": ""}).app.page.work
    assert learner.go(do.link(work)).blocks("lesson")[0]["share"] == 1


def test_no_two_assignments_share_a_title():
    slips = Answers({FIRST: Answer(lost=1), SECOND: Answer(lost=1)})
    teacher = Visitor("class").act("files", dropped(a=result(answers=slips)))
    titles = [set_follow_up(teacher, which).title for which in (0, 1, 0)]
    assert titles == [f"Review: The pile, step {end}" for end in ("1", "2", "1 (2)")]
    do.set_work(teacher, "A"), do.set_work(teacher, "A")
    assert grid(teacher.go("class/work"))[0][-2:] == ["A", "A (2)"]


def test_every_puzzle_has_a_name_of_its_own():
    names = {question_name(Words(), each.id, {}, {}) for each in listings()}
    assert len(names) == len(listings())


def test_a_failed_checkpoint_is_not_shown_as_not_begun(tmp_path):
    work = Assignment("A", checkpoints=("basics",))
    learner = Visitor(do.link(work)).go(routes.SetCheckpoint(work.id, "basics"))
    while not asking_of(learner).verdict:
        do.answer_in_test(learner, False)
    asking = asking_of(learner)
    assert not asking.verdict.right
    score = f"✗ {sum(asking.results)}/{len(asking.results)}"
    (tmp_path / "a.json").write_text(file := do.handed_in(learner, "Léa"), encoding="utf-8")
    teacher = do.collected(Visitor("class"), file)
    assert grid(teacher)[1] == ["Léa", "0/1"]
    assert grid(teacher.go("class/work"))[1] == ["Léa", "0/1", score]
    assert "Not passed" in teacher.shown
    assert run(str(tmp_path)).stdout.splitlines()[1].endswith("✗")


def test_work_is_not_done_while_the_site_lacks_a_task():
    work = Assignment("A", lessons=("matching", "just-published"))
    learner = finish_the_pile(Visitor("course")).go(do.link(work))
    assert "All done" not in learner.text and "1 of 2 done" in learner.text
    assert links(learner, "work/hand-in")
    teacher = do.collected(Visitor("class"), do.handed_in(learner, "Léa"))
    assert grid(teacher.go("class/work"))[1] == ["Léa", "1/2", "★★★", "∅"]


def test_the_pages_csv_is_in_its_language_with_a_column_for_each_assignment():
    tasks = Task("puzzles", "", 3, 3), Task("puzzles", "", 0, 3)
    week = Checklist("1" * 8, "=Semaine", "", tasks)
    files = dropped(a=result(checklists=(week,)), b=result("Zoé", "b"))
    text = Visitor("class", "fr").act("files", files).act("csv").downloads[0]["text"]
    head, lea, zoe = csv.reader(text[1:].splitlines(), delimiter=";")
    assert head[:2] + head[5:6] == ["Élève", "Étapes", "La pile"]
    assert [head[-1], lea[-1], zoe[-1]] == ["'=Semaine (tâches faites sur 2)", "1", ""]


@pytest.mark.parametrize("key", [STEAL, "final-test/test/game"])
def test_the_projector_and_the_follow_up_keep_the_rules_that_a_question_was_missed_under(key):
    wrong = {key: Answer(lost=1, drawn="" if key == STEAL else "7", rules=write_rules(MAMIE))}
    held = {"forgot-stolen/steal": Diagnosed(1, wrong[key].drawn or key)}
    slips = replace(Answers(mistakes=held), **{"steps" if key == STEAL else "questions": wrong})
    teacher = Visitor("class").act("files", dropped(a=result(answers=slips)))
    missed, misconceived = links(teacher, "class/show/")
    assert missed == misconceived and set_follow_up(teacher).rules == MAMIE
    assert asking_of(teacher.go(missed)).contrast.table == MAMIE
    assert "House rules for this question" in teacher.text and "250" in teacher.text


def test_a_result_that_names_what_is_nowhere_stops_no_page():
    odd = ["", "/", "a/b/c/d/e", "9" * 300, "{ $x }", f"{STEAL}/rules=?", "1-new-0-0-0-a_b-00"]
    answers = {key: Answer(lost=1, drawn=key, rules="?") for key in odd}
    held = {key: Diagnosed(1, key) for key in odd}
    for key in odd:
        one = {key: answers[key]}
        slips = Answers(one | SLIPS.steps, one, one, {key: held[key]})
        files = dropped(a=result(answers=slips), b=result("Zoé", "b", answers=slips))
        teacher = Visitor("class").act("files", files)
        assert grid(teacher) and teacher.go(f"class/learner/{'a' * 12}").page["title"] == "Léa"

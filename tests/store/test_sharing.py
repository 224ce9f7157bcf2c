"""A shared tablet, an assignment's list, and a teacher's record of each learner."""

import time

import pytest

from mitaine_tutor.app import routes
from mitaine_tutor.classroom.assignment import OPENED
from mitaine_tutor.classroom.roster import Roster
from mitaine_tutor.learner.stars import STARS
from tests.store import gestures as do
from tests.visitor import Visitor

SECOND = "learn/matching/top-card"
IN_WORK = routes.SetLesson(do.WEEK.id, "matching", "first-match")


def rows(teacher):
    return [(each.name, *each.totals) for each in Roster.of(teacher.saved).learners]


def test_a_hand_in_after_a_reset_or_from_a_second_device_takes_nothing_away():
    phone = do.answer(do.win(Visitor()).go("practice/theme/name"), True)
    laptop = do.imported(Visitor(), do.exported(phone, "export-own"))
    files = [do.handed_in(do.win(phone, SECOND), "Léa")]
    files.append(do.handed_in(do.answer(laptop.go("practice/theme/count"), False), "Léa"))
    do.answer(do.reset(phone).go("practice/theme/legal"), True)
    files.append(do.handed_in(phone, "Léa"))
    for order in (files, files[::-1], files * 2):
        assert rows(do.collected(Visitor(), *order)) == [("Léa", 2, 6, 3, 2)]


@pytest.mark.parametrize("results", [(True, True, True), (False, False, True)])
def test_puzzles_done_again_after_a_reset_do_not_pass_for_first_tries(results, monkeypatch):
    learner = do.drill(Visitor(do.link(do.WEEK)), do.WEEK, *results)
    first = do.handed_in(learner, "Léa")
    monkeypatch.setattr("time.time", lambda now=time.time: now() + 60)
    do.drill(do.reset(learner).go(do.link(do.WEEK)), do.WEEK, True, False, True)
    teacher = do.collected(Visitor(), do.handed_in(learner, "Léa"), first)
    (checklist,) = Roster.of(teacher.saved).learners[0].result.checklists
    assert checklist.tasks[1].earned == sum(results)


def test_a_teacher_joins_two_rows_and_undoes_it():
    phone, laptop = do.win(Visitor()), do.win(Visitor(), SECOND)
    teacher = do.collected(Visitor(), do.handed_in(phone, "Léa"), do.handed_in(laptop, "Léa"))
    one, other = Roster.of(teacher.saved).learners
    teacher.go(routes.ClassLearner(one.key)).act(f"join-{other.key}")
    assert rows(teacher) == [("Léa", 2, 6, 0, 0)]
    do.collected(teacher, do.handed_in(do.win(laptop, "learn/clearing/lone-card"), "Léa"))
    assert rows(teacher) == [("Léa", 3, 9, 0, 0)]
    teacher.go(routes.ClassLearner(other.key)).act("separate")
    assert sorted(rows(teacher)) == [("Léa", 1, 3, 0, 0), ("Léa", 2, 6, 0, 0)]


def test_a_learner_who_joins_their_two_devices_becomes_one_row():
    phone, laptop = do.win(Visitor()), do.win(Visitor(), SECOND)
    teacher = do.collected(Visitor(), do.handed_in(phone, "Léa"), do.handed_in(laptop, "Lea"))
    do.imported(phone, do.exported(laptop), "mine")
    assert len(rows(do.collected(teacher, do.exported(phone, "export-own")))) == 1


def test_a_backup_is_no_hand_in():
    teacher = do.collected(Visitor(), do.exported(do.win(Visitor())))
    assert "backup of a whole device" in teacher.text and not rows(teacher)


def test_somebody_else_on_the_same_tablet_gets_a_row_and_a_profile():
    tablet = do.win(Visitor(do.link(do.WEEK)))
    first = do.handed_in(tablet, "Léa")
    second = do.handed_in(do.win(tablet, SECOND), "Noé", "other")
    assert [row[0] for row in rows(do.collected(Visitor(), first, second))] == ["Léa", "Noé"]
    assert tablet.visit.learner == "Noé"
    assert tablet.turn_to("Léa").go("work/hand-in").blocks("form")[0]["fields"][0]["value"] == "Léa"


def test_somebody_else_starts_the_same_assignment_afresh():
    tablet = do.win(Visitor(do.link(do.WEEK)))
    do.handed_in(tablet, "Léa")
    tablet.go(do.link(do.WEEK)).act("somebody-else", {"name": "Noé"})
    assert [tile["tally"] for tile in tablet.blocks("lesson")] == ["0 of 4", "0 of 3"]
    assert tablet.turn_to("Léa").blocks("lesson")[0]["tally"] == "1 of 4"


def test_two_names_under_one_id_can_be_separated():
    tablet = do.win(Visitor())
    first = do.handed_in(tablet, "Léa")
    teacher = do.collected(Visitor(), first, do.handed_in(do.win(tablet, SECOND), "Noé", "same"))
    (both,) = Roster.of(teacher.saved).learners
    teacher.go(routes.ClassLearner(both.key)).act("separate")
    assert rows(teacher) == [("Léa", 1, 3, 0, 0), ("Noé", 2, 6, 0, 0)]


@pytest.mark.parametrize("task", [IN_WORK, routes.SetPuzzle(do.WEEK.id, 1)])
def test_switching_profile_inside_an_assignment_leads_to_its_checklist(task):
    tablet = do.shared(Visitor(do.link(do.WEEK))).go(task)
    theirs = tablet.place
    for arrive in (lambda: tablet.turn_to("Noé"), lambda: tablet.back(theirs)):
        arrive()
        assert tablet.page["route"] == str(do.link(do.WEEK)) and not tablet.saved[OPENED]
    assert tablet.act("take-on").blocks("lesson")[0]["tally"] == "0 of 4"


def test_a_miss_is_not_forgotten_by_switching_profile():
    tablet = do.miss(do.shared(Visitor(do.link(do.WEEK))).go(IN_WORK))
    do.win(tablet.turn_to("Noé").turn_to("Léa"), IN_WORK)
    assert tablet.saved[STARS] == {"matching/first-match": 2}


def test_an_assignment_taken_off_the_list_keeps_its_first_tries_and_back_does_not_restore_it():
    learner = do.drill(Visitor(do.link(do.WEEK)), do.WEEK, False, False).go(do.link(do.WEEK))
    checklist = learner.place
    learner.act("remove").act("erase").back(checklist).reloaded()
    assert not learner.saved[OPENED] and "not on your list" in learner.text
    do.drill(learner.go(do.link(do.WEEK)), do.WEEK, True, True, True)
    assert "1 right at the first try" in learner.go(do.link(do.WEEK)).text


def test_trying_ones_own_link_does_not_enrol_the_teacher():
    teacher = Visitor()
    teacher.go(do.link(do.set_work(teacher)))
    assert teacher.go(teacher.blocks("lesson")[1]["route"]).blocks("arena")
    assert not teacher.saved[OPENED] and not teacher.go("").page["route"].startswith("work")

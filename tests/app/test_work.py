"""Set work, the checklist and Hand in, as a teacher and a learner use them."""

import random
from dataclasses import replace
from datetime import date, timedelta

import pytest

from mitaine_tutor import Points, Rules
from mitaine_tutor.app import routes
from mitaine_tutor.app.pages.work.tasks import step_ids
from mitaine_tutor.classroom.assignment import SET, Assignment, Drill
from mitaine_tutor.classroom.checklist import Task
from mitaine_tutor.classroom.hand_ins import HandIns
from mitaine_tutor.classroom.intake import read_all, read_result
from mitaine_tutor.classroom.result import HOUR, LONGEST_LINK, Answers, Result
from mitaine_tutor.explanation import Words
from mitaine_tutor.game.rule_codes import write_rules
from mitaine_tutor.learner.answers import Answer
from mitaine_tutor.learner.supply import rules_in
from mitaine_tutor.puzzles.kinds import open_id
from mitaine_tutor.puzzles.themes import THEMES
from mitaine_tutor.store.merging import stamp
from tests.app.test_keeping import exported, upload
from tests.solving import asking_of, gesture, solve_step
from tests.visitor import Visitor

WEEK = Assignment("Semaine 1", "", ("matching",), (), (Drill("steal", 2, 2),), seed=7)
MAMIE = Rules(ace_high=True, points=Points(mitten=15))


def link_to(work):
    return str(routes.Checklist(work.encoded))


def follow(visitor, label):
    return visitor.go(next(to["route"] for to in visitor.blocks("link") if label in to["label"]))


def tallies(visitor):
    return [tile["tally"] for tile in visitor.blocks("lesson")]


def answers(visitor):
    return Answers.of(visitor.saved)


def saved_result(visitor):
    return read_result(visitor.act("save").downloads[-1]["text"], {})


def handed_in(visitor, name="Léa"):
    return saved_result(visitor.go("work/hand-in").act("sign", {"name": name}))


def tasks_in(result):
    """Those of its first assignment, without their times."""
    return tuple(task._replace(began=0) for task in result.checklists[0].tasks)


def imported(visitor, file):
    return upload(visitor.go("settings"), "import", file)


def puzzles_of(work):
    visitor, met = Visitor(link_to(work)), []
    visitor.go(visitor.blocks("lesson")[-1]["route"])
    for _ in range(work.drills[0].size):
        met.append(visitor.app.page.question)
        visitor.act("solution").act("next")
    assert visitor.page["route"] == link_to(work)
    return visitor, met


def test_a_teacher_sets_work_and_finds_it_again():
    due = date.today() + timedelta(days=9)
    teacher = Visitor("work/set").act("lessons-stealing", True).act("lessons-matching", True)
    teacher.act("checkpoints-basics", True).act("add").act("level-0", "2").act("same", "1")
    teacher = teacher.reloaded().act("make", {"title": "  <b>Été</b>\t1 ", "due": str(due)})
    work = Assignment.read(teacher.blocks("qr")[0]["route"].split("/")[-1])
    assert replace(work, seed=0) == Assignment(
        "<b>Été</b> 1", str(due), ("matching", "stealing"), ("basics",), (Drill("", 3, 5),), False
    )
    assert teacher.blocks("share")[0]["route"] == link_to(work)
    assert not teacher.blocks("prose")
    tomorrow = follow(Visitor("work/set", stored=teacher.stored), work.title)
    assert tomorrow.page["route"] == str(routes.ShareWork(work.encoded))
    assert work.title not in tomorrow.act("remove").act("erase").text


@pytest.mark.parametrize(
    ("ticked", "title", "due", "said"),
    [
        (False, "A", "", "Tick a lesson"),
        (True, " ", "", "Give it a title"),
        (True, "A" * 61, "", "60"),
        (True, "A", "03/04/2031", "is not a date"),
        (True, "A", "2020-01-01", "has passed"),
    ],
)
def test_an_assignment_that_makes_no_sense_is_refused_with_the_reason(ticked, title, due, said):
    teacher = Visitor("work/set").act("lessons-jacks", ticked)
    assert said in teacher.act("make", {"title": title, "due": due}).page["problem"]["text"]
    assert not teacher.saved[SET]


def test_follow_up_work_opens_filled_in_under_the_teachers_rules():
    teacher = Visitor("settings")
    teacher.choose(rules=MAMIE, table_name="Chez Mamie")
    teacher.go(routes.SetWork(replace(WEEK, seed=0).encoded)).act(
        "make", {"title": WEEK.title, "due": ""}
    )
    work = teacher.app.page.work
    assert (work.lessons, work.drills, work.rules) == (WEEK.lessons, WEEK.drills, MAMIE)
    assert "Chez Mamie" in teacher.text


def test_the_checklist_fills_in_and_is_there_tomorrow():
    learner = Visitor(link_to(WEEK))
    assert tallies(learner) == ["0 of 4", "0 of 2"]
    follow(learner, "Start")
    for label in ("Next step", "Next step", "Next step", "Finish"):
        solve_step(learner)
        follow(learner, label)
    follow(follow(learner, "Back to the assignment"), "Continue")
    solve_step(learner)
    assert Visitor(stored=learner.stored).page["route"] == link_to(WEEK)
    learner = follow(Visitor("course", stored=learner.stored), WEEK.title)
    assert tallies(learner) == ["4 of 4", "1 of 2"]
    follow(learner, "Continue").act("solution").act("next")
    assert "All done" in learner.text
    assert tasks_in(handed_in(learner)) == (
        Task("lesson", "matching", 4, 4, 12),
        Task("puzzles", "steal", 2, 2, 1, 2),
    )
    assert follow(learner.go("course/end/matching"), "Back to").page["route"] == link_to(WEEK)


def test_a_puzzle_answered_again_or_reached_by_its_address_counts_once():
    learner = Visitor(link_to(WEEK)).go(f"work/puzzles/{WEEK.id}/1/2")
    assert learner.page["route"].endswith("/1/1")
    learner.act("solution").go(f"work/puzzles/{WEEK.id}/1/1")
    solve_step(learner)
    assert tasks_in(handed_in(learner))[1] == Task("puzzles", "steal", 1, 2, 0, 2)


def test_learners_get_the_same_puzzles_or_each_their_own():
    def drawn(work):
        return [question.id for question in puzzles_of(work)[1]]

    own = replace(WEEK, same=False)
    assert drawn(WEEK) == drawn(WEEK) != drawn(replace(WEEK, seed=8))
    assert drawn(own) != drawn(own)


def test_puzzles_keep_to_the_rules_taught_up_to_the_last_lesson_set():
    def topics(*lessons):
        _, met = puzzles_of(replace(WEEK, lessons=lessons, drills=(Drill("", 3, 5),)))
        return {topic for question in met for topic in rules_in(question)} & THEMES.keys()

    assert topics("clearing") <= {"match", "clear-for-10", "traps"}
    assert topics() - {"match", "clear-for-10", "traps"}


def test_its_rules_apply_to_its_work_and_leave_the_learners_table():
    work = replace(WEEK, code=write_rules(MAMIE), table="Chez Mamie")
    learner, met = puzzles_of(work)
    assert "Chez Mamie" in learner.text and "unchanged" in learner.text
    assert [each.puzzle.position.table.rules for each in met] == [MAMIE] * 2
    assert [open_id(id).answer for id in answers(learner).puzzles] == [each.answer for each in met]
    assert follow(learner, "Continue").app.page.table_rules == MAMIE
    assert (
        learner.go("learn/matching").app.page.table_rules == learner.visit.settings.rules == Rules()
    )


@pytest.mark.parametrize(("lang", "said"), [("en", "does not have"), ("fr", "n’a pas")])
def test_what_the_site_lacks_is_named_and_the_rest_works(lang, said):
    work = Assignment("A", "", ("chez-nous", "jacks"), ("more", "rules"), (Drill("new"), Drill()))
    learner = Visitor(link_to(work), lang)
    assert learner.text.count(said) == 3 and "chez-nous" in learner.text
    tasks = [tile["route"] for tile in learner.blocks("lesson")]
    assert [route.split("/")[1] for route in tasks] == ["learn", "checkpoint", "puzzles"]
    assert all(learner.go(route).blocks("arena") for route in tasks)
    teachers = routes.ShareWork(work.encoded), routes.SetWork(work.encoded)
    for route in (*teachers, "work/hand-in", "work"):
        assert learner.go(route).app.page


def test_a_cut_link_and_a_task_with_no_assignment_say_so():
    assert "cut short" in Visitor(link_to(WEEK)[:-6]).text
    assert "Open your teacher’s link" in Visitor(f"work/puzzles/{WEEK.id}/1").text


def test_a_long_list_keeps_every_assignment():
    learner, titles = Visitor("work"), [f"Week {number}" for number in range(31)]
    for title in titles:
        learner.go(link_to(Assignment(title, drills=(Drill(),))))
    links = learner.go("work").reloaded().blocks("link")
    assert [to["label"] for to in links if to["route"].startswith("work/do/")] == titles[::-1]


def test_a_steps_tries_hints_and_first_answer_are_kept_until_it_is_won():
    began, learner = stamp(), Visitor("learn/matching/first-match").act("hint")
    step = learner.app.page.step
    wrong = next(m for m in step.start.legal_moves() if not step.winnable(step.start.play(m)))
    learner.play(wrong).wait().reloaded().act("retry")
    solve_step(learner.act("retry"))
    when = answers(learner).steps["matching/first-match"].when
    kept = Answer(lost=1, hints=1, won=True, moves=(wrong,), when=when)
    assert began - HOUR < when <= stamp()
    assert answers(learner).steps == {"matching/first-match": kept}
    solve_step(learner.act("retry").act("hint"))
    assert handed_in(learner).answers.steps == {"matching/first-match": kept}
    assert learner.blocks("sheet")[0]["rows"] == [["The pile, step 1", 2, 1, Words().move(wrong)]]
    learner.go("course").act("reset-matching").act("erase")
    assert answers(learner).steps == {}


def test_a_diagnosed_puzzle_can_be_posed_again_and_worded_in_either_language():
    learner = Visitor(link_to(WEEK))
    work = replace(WEEK, drills=(Drill("name", 2, 1),))
    question = learner.go(link_to(work)).go(f"work/puzzles/{work.id}/1").app.page.question
    at, given = next(each for each in enumerate(question.options) if question.suspects(each[1]))
    kept = handed_in(learner.act(f"answer-{at}")).answers
    for words in (Words("en"), Words("fr")):
        assert kept.puzzles[question.id].first(words) == question.label(words, given)
    names = {f"{m.name}/{m.topic}" for m, *_ in question.suspects(given)}
    assert kept.mistakes == dict.fromkeys(names, (1, question.id))


def test_each_question_of_a_checkpoint_is_kept_under_its_rule():
    learner = Visitor("course/checkpoint/basics")
    first = asking_of(learner).rules[0].name
    solve_step(learner.act("hint"))
    result = handed_in(learner)
    count = len(result.answers.questions)
    assert result.tests == {"chapter:basics/checkpoint": (count, count)} and count > 2
    hinted = [key for key, each in result.answers.questions.items() if each.hints]
    assert hinted == [f"chapter:basics/checkpoint/{first}"]
    assert all(each.right for each in result.answers.questions.values())


def test_hand_in_shows_what_it_holds_first_and_every_way_gives_the_same_result():
    learner = Visitor("learn/matching/first-match")
    solve_step(learner)
    assert "1 step done, with 3 stars" in learner.go("work/hand-in").text
    assert not learner.blocks("share") and not learner.offers("save")
    assert "Write your name" in learner.act("sign", {"name": "\u200b "}).page["problem"]["text"]
    result = handed_in(learner, " Le\u0301a  ../B. ")
    assert (result.name, result.stars) == ("Léa ../B.", {"matching/first-match": 3})
    assert learner.downloads[-1]["name"] == "mitaine-Léa-B.json"
    learner = learner.reloaded()
    link, sent = learner.blocks("share")[0]["route"], learner.blocks("send")[0]["text"]
    assert read_all([("", f"Voilà : https://example.org/#/{link}.")], {}) == (
        [HandIns.of(result, "")],
        [],
        [],
    )
    assert read_result(sent, {}) == result


def test_handing_in_twice_is_one_learner_and_two_with_one_name_are_two():
    learner = Visitor()
    first, second, other = handed_in(learner), handed_in(learner), handed_in(Visitor())
    assert first.id == second.id != other.id and first.when < second.when
    learner.go("work/hand-in").act("sign", {"name": "Léa B."})
    assert "was signed “Léa”" in learner.page["dialog"]["label"]
    assert saved_result(learner.act("same")).id == first.id


@pytest.mark.parametrize(("name", "same"), [("léa", True), ("Tom", False)])
def test_reset_clears_the_answers_and_somebody_else_is_then_another_learner(name, same):
    learner, _ = puzzles_of(WEEK)
    before = handed_in(learner)
    learner.go("settings").act("reset").act("erase").go("work/hand-in").act("sign", {"name": name})
    after = saved_result(learner if same else learner.act("other"))
    assert before.answers.puzzles and before.checklists
    assert (after.answers, after.checklists) == (Answers(), ())
    assert (after.id == before.id) is same


def test_an_export_is_a_result_too_and_carries_the_work_to_another_browser():
    learner, _ = puzzles_of(WEEK)
    result, file = handed_in(learner), exported(learner, "export-own")
    assert replace(read_result(file, step_ids(learner.visit)), when=result.when) == result
    moved = imported(imported(Visitor(), file), file)
    assert replace(handed_in(moved), when=result.when) == result


def test_a_result_is_never_imported_as_the_openers_own_progress():
    teacher = imported(Visitor(), handed_in(puzzles_of(WEEK)[0]).write())
    assert "class page" in teacher.page["problem"]["text"] and not teacher.stored.writes


def guess(visitor, chance):
    """Answers at random, as far as the verdict on one question."""
    while True:
        asking = asking_of(visitor.wait())
        asking = getattr(asking, "current", asking)
        if asking.shown_verdict:
            return asking.verdict.right
        key, value = gesture(asking)
        if key == "play":
            value = str(chance.choice(asking.timeline.position.legal_moves()))
            value = value if asking.question.calls else value.split()[0]
        elif key == "points":
            value = {box: str(10 * chance.randrange(12)) for box in value}
        elif key.startswith("answer-"):
            key = f"answer-{chance.randrange(len(asking.choices))}"
        elif key.startswith(("move-", "keep-")):
            visitor.act(key[:5] + "0")
            key = "check"
        visitor.act(key, value)


def sit(visitor, chance, guessing):
    while not asking_of(visitor).verdict:
        if chance.random() < guessing:
            guess(visitor, chance)
        while not asking_of(visitor.wait()).current.verdict:
            visitor.act(*gesture(asking_of(visitor)))
        visitor.act("next-question")


@pytest.mark.matrix
@pytest.mark.parametrize("guessing", [0, 0.5, 1])
def test_a_learner_who_did_the_whole_course_has_a_link(guessing):
    """With -s it prints the sizes in docs/measurements.md."""
    chance, learner = random.Random(1), Visitor()
    for lesson in learner.visit.course.lessons():
        for step in lesson.step_ids:
            learner.go(f"learn/{lesson.id}/{step}")
            if asking_of(learner).question.form == "test":
                sit(learner, chance, guessing)
                continue
            if chance.random() < guessing and not guess(learner.act("hint"), chance):
                learner.act("retry")
            solve_step(learner)
    work = Assignment("Semaine 1", "", ("jacks",), (), (Drill("", 3, 20),) * 3, seed=1)
    learner.go(link_to(work))
    for at in range(60):
        learner.go(f"work/puzzles/{work.id}/{at // 20 + 1}/{at % 20 + 1}")
        guess(learner, chance) if chance.random() < guessing else solve_step(learner)
    whole = handed_in(learner)
    route = learner.blocks("share")[0]["route"]
    linked = Result.from_link(routes.read_route(route).link)
    for name, result in {"file": whole, "link": linked}.items():
        kept = result.answers
        firsts = sum(bool(each.moves or each.said) for each in kept.steps.values())
        print(
            name,
            len(result.write()),
            len(str(routes.AddResult(result.encoded))),
            firsts,
            len(kept.questions),
            len(kept.puzzles),
            len(kept.mistakes),
        )
    assert len(route) <= LONGEST_LINK and linked.abridged == bool(guessing)
    assert ("leaves out" in learner.text) == linked.abridged
    assert (linked.stars, linked.checklists) == (whole.stars, whole.checklists)
    assert len(whole.answers.steps) == len(linked.answers.steps) > 130

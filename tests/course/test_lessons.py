"""Every shipped lesson: its form, and each step's whole move tree."""

import json
from hashlib import sha256

import nbformat
import pytest

from mitaine_tutor.app.asking.asking import Attempt
from mitaine_tutor.app.asking.forms import ask
from mitaine_tutor.app.prose import prose
from mitaine_tutor.app.timeline import Trail
from mitaine_tutor.commands.check import opens
from mitaine_tutor.course import Course, Play
from mitaine_tutor.course.checking import findings
from mitaine_tutor.course.prediction import Prediction
from mitaine_tutor.course.wording import at_table
from mitaine_tutor.game import STANDARD, Refusal
from mitaine_tutor.notebooks.text import in_language
from tests.solving import solve_step, won
from tests.visitor import LESSONS, Visitor

COURSE = Course(LESSONS).lessons()
each_lesson = pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.id)


def test_the_course_is_whole():
    assert len(COURSE) >= 16
    assert sum(len(lesson.contents.steps) for lesson in COURSE) >= 110
    assert all(4 <= len(lesson.contents.steps) <= 8 for lesson in COURSE[:6])


@pytest.mark.parametrize("path", sorted(LESSONS.glob("*.ipynb")), ids=lambda path: path.stem)
def test_a_notebook_is_valid_and_keeps_outputs_for_nbval(path):
    notebook = json.loads(path.read_bytes())
    nbformat.validate(notebook)
    assert "widgets" not in notebook["metadata"]
    assert any(cell.get("outputs") for cell in notebook["cells"])


@pytest.mark.parametrize("file", ["index.ipynb", *(lesson.file for lesson in COURSE)])
def test_a_saved_output_holds_only_a_digest_of_the_answer(file):
    cells = json.loads((LESSONS / file).read_bytes())["cells"]
    saved = ["".join(out["data"]["text/plain"]) for c in cells for out in c.get("outputs", ())]
    (lesson,) = [each for each in COURSE if each.file == file] or COURSE[:1]
    steps = list(lesson.contents.steps.values())[: 1 if file == "index.ipynb" else None]
    assert saved == [
        f"{type(step).__name__} {step.id}\ndigest: {digest[:12]}"
        for step in steps
        for digest in [sha256(step.summary().encode()).hexdigest()]
    ], "Run `python -m tools.outputs`."


@each_lesson
def test_the_map_knows_the_steps_without_running_them(lesson):
    unrun = type(lesson).read(LESSONS / lesson.file)
    assert unrun.step_ids == list(lesson.contents.steps)


@each_lesson
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_lesson_can_be_finished_with_three_stars(lesson, lang):
    visitor = Visitor(f"learn/{lesson.id}", lang)
    for step in lesson.contents.steps:
        assert visitor.page["route"] == f"learn/{lesson.id}/{step}"
        solve_step(visitor)
        assert visitor.visit.progress.stars(lesson.id, step) == 3
        (onward,) = (link for link in visitor.blocks("link") if link["focus"])
        visitor.go(onward["route"])
    assert visitor.page["route"] == f"course/end/{lesson.id}"
    recap = at_table(in_language(lesson.contents.recap, lang), visitor.visit.words, STANDARD)
    assert prose(recap).html in visitor.text


@each_lesson
def test_no_branch_is_a_dead_end_and_the_last_hint_always_works(lesson):
    visit = Visitor().visit

    def explore(step, attempt):
        tries = []
        asking = ask(visit, step, attempt, lambda attempt, _: tries.append(attempt), False)
        position = asking.timeline.position
        if verdict := asking.verdict:
            assert verdict.right == step.won(position)
            assert verdict.right or verdict.text or verdict.remark
            return verdict.right
        hinted = step.winning_move(position)
        assert visit.words.card(hinted.card) in asking.show_me()
        for move in step.moves(position):
            asking.play(move)
            right = explore(step, Attempt(Trail(tries[-1].trail.moves, shown=99)))
            assert right or move != hinted, f"{step.id}: the hint fails"
        return True

    assert [str(found.problem) for found in findings(lesson, COURSE, opens)] == []
    for step in lesson.contents.steps.values():
        if isinstance(step, Play):
            assert explore(step, Attempt(Trail(shown=99)))


@each_lesson
def test_every_wrong_answer_is_told_why_and_can_be_retried(lesson):
    for step in lesson.contents.steps.values():
        if not isinstance(step, Prediction):
            continue
        visitor = Visitor(route := f"learn/{lesson.id}/{step.id}")
        choices = step.choices(visitor.visit.words)
        for at, answer in enumerate(choices):
            visitor.go(route).wait()
            assert won(visitor.act(f"answer-{at}").wait()) == (answer == step.right)
            if answer != step.right:
                why = in_language(step.mistakes.get(answer) or step.done, "en")
                assert why and prose(why).html in visitor.text, f"{step.id}: {answer}"
                told = f"The answer is “{choices[step.right]}”" in visitor.text
                assert told == (answer not in step.mistakes)
            assert won(visitor.act("retry")) is None


def test_in_the_first_six_lessons_every_slip_has_a_reply_of_its_own():
    for lesson in COURSE[:6]:
        for step in lesson.contents.steps.values():
            for position, facts in step.walk() if isinstance(step, Play) else ():
                if not isinstance(facts, Refusal) and not step.winnable(position.play(facts.move)):
                    assert step.about(facts), f"{step.id}: {facts.move}"

"""Programs that follow the docs of a release still run."""

import doctest

import pytest

from mitaine_tutor import IllegalMove, Position, explain
from mitaine_tutor.bots import coach
from mitaine_tutor.course import Course, Progress
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import Problem, read_cards, read_move
from tests.released import FIXTURES

PAGES = ["api", "d5a5dff/api", "d5a5dff/class", "d5a5dff/controls", "d5a5dff/readme"]


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_of_a_page_run(page):
    result = doctest.testfile(
        str(FIXTURES / f"{page}.txt"), module_relative=False, encoding="utf-8"
    )
    assert result.attempted and not result.failed


def test_an_error_reads_as_an_english_sentence():
    with pytest.raises(Problem) as bad:
        read_cards("KC 1Z")
    assert "1Z" in str(bad.value) and str(bad.value) == Words("en").problem(bad.value)
    assert "1Z" in bad.value.facts.values()
    with pytest.raises(IllegalMove, match="2♣"):
        Position.setup(["KC KH", "KS 2C"]).play("2C")


def test_a_position_and_an_explanation_draw_themselves():
    position = Position.setup(["KC KH", "KS 2C"]).play("KC mitten")
    assert "<svg" in position._repr_svg_()
    assert "Double Mitten" in explain(position, "KS")._repr_html_()


def test_the_coach_compares_a_move_with_its_own():
    view = Position.setup(["6C 9H", "2D 4S"], pile="6D").view()
    advice = coach.compare(view, read_move("9H"))
    assert advice.move == coach.hint(view).move == read_move("6C")


def test_progress_keeps_the_best_stars_of_a_course(copied):
    course = Course(copied)
    lesson = course.lessons()[0]
    ids = lesson.id, lesson.step_ids[0]
    assert (course.folder, lesson.file) == (copied, "01-matching.ipynb")
    better, worse = Progress().earn(*ids, 3), Progress().earn(*ids, 1).choose(pace="fast")
    merged = Progress.read(better.merge(worse).write())
    assert (merged.stars(*ids), merged.settings.pace) == (3, "fast")
    assert better.earn(*ids, 2).stars(*ids) == 3

"""Every released name is there, and takes the calls that it took."""

import ast
import doctest
import inspect
import re
from importlib import import_module
from pathlib import Path

import pytest

from mitaine_tutor import IllegalMove, Position, explain
from mitaine_tutor.bots import coach
from mitaine_tutor.course import Course, Progress
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import Problem, read_cards, read_move
from tests.released import FIXTURES, released

NAMES = released("names")


def parameters(signature):
    """A written signature's parameters. `...` stands for a default that is not a literal."""
    code = compile(ast.parse(f"lambda {signature[1:-1]}: 0", mode="eval"), signature, "eval")
    return list(inspect.signature(eval(code)).parameters.values())


def assert_takes(function, signature):
    """Parameters may be added after the released ones, with defaults."""
    now = {name: p for name, p in inspect.signature(function).parameters.items() if name != "self"}
    where = f"{function.__qualname__}{signature}"
    for at, then in enumerate(parameters(signature)):
        if then.kind in (then.VAR_POSITIONAL, then.VAR_KEYWORD):
            assert then.kind in [p.kind for p in now.values()], where
            continue
        assert then.name in now, where
        found = now[then.name]
        if then.kind is not then.KEYWORD_ONLY:
            assert list(now).index(then.name) == at and found.kind <= then.kind, where
        if then.default is ...:
            assert found.default is not found.empty, where
        elif then.default is not then.empty:
            assert found.default == then.default, where
    added = now.keys() - {then.name for then in parameters(signature)}
    fixed = [now[name] for name in added if "*" not in str(now[name]).partition(name)[0]]
    assert [p.name for p in fixed if p.default is p.empty] == [], where


def has(kind, attribute):
    declared = (inspect.get_annotations(base) for base in kind.__mro__)
    return hasattr(kind, attribute) or any(attribute in fields for fields in declared)


@pytest.mark.parametrize(
    ("path", "name"), [(path, name) for path, names in NAMES.items() for name in names]
)
def test_a_name_is_exported_with_its_signature_and_members(path, name):
    module, then = import_module(path), NAMES[path][name]
    assert name in module.__all__
    found = getattr(module, name)
    if "call" in then:
        assert_takes(found, then["call"])
    for method, signature in then.get("methods", {}).items():
        assert_takes(getattr(found, method), signature)
    assert [each for each in then.get("attributes", ()) if not has(found, each)] == []
    for member, value in then.get("values", {}).items():
        assert found[member].value == value


def test_the_api_page_lists_every_released_name_and_only_exported_ones():
    page = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
    listed = dict(re.findall(r"^\| `(mitaine_[\w.]+)` \| (.*) \|$", page, re.MULTILINE))
    assert listed.keys() >= NAMES.keys()
    for path, names in listed.items():
        public = set(re.findall(r"`(\w+)`", names))
        assert set(NAMES.get(path, ())) <= public <= set(import_module(path).__all__), path


def test_the_examples_of_the_api_page_run():
    result = doctest.testfile(str(FIXTURES / "api.txt"), module_relative=False, encoding="utf-8")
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


def test_the_coach_names_a_lesson_and_puzzles_for_a_mistake():
    view = Position.setup(["6C 9H", "2D 4S"], pile="6D").view()
    advice = coach.compare(view, read_move("9H"))
    assert advice.move == coach.hint(view).move == read_move("6C")
    remedy = coach.remedy(advice)
    assert (remedy.lesson, remedy.puzzles) == tuple(remedy) == ("clearing", "clear-for-10")


def test_progress_keeps_the_best_stars_of_a_course(copied):
    course = Course(copied)
    lesson = course.lessons()[0]
    ids = lesson.id, lesson.step_ids[0]
    assert (course.folder, lesson.file) == (copied, "01-matching.ipynb")
    better, worse = Progress().earn(*ids, 3), Progress().earn(*ids, 1).choose(pace="fast")
    merged = Progress.read(better.merge(worse).write())
    assert (merged.stars(*ids), merged.settings.pace) == (3, "fast")
    assert better.earn(*ids, 2).stars(*ids) == 3

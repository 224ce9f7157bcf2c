"""A teacher's own graded steps: a typed number, a step for each learner, and any widget."""

from fractions import Fraction

import pytest
from ipywidgets import Dropdown, IntSlider, VBox

from mitaine_tutor.app.ahead import outcomes
from mitaine_tutor.classroom.misses import most_missed
from mitaine_tutor.classroom.result import Result
from mitaine_tutor.commands.check import opens
from mitaine_tutor.course import Lesson
from mitaine_tutor.course.checking import findings
from mitaine_tutor.course.numbers import read_number
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import Problem, Rules
from mitaine_tutor.game.rules import Points
from mitaine_tutor.learner.answers import ANSWERS
from mitaine_widgets import Ask, CardPicker, Exercise, Varied
from tests.course.notebooks import save
from tests.solving import asking_of, solve_step, won
from tests.visitor import Visitor

IMPORTS = """import random
from fractions import Fraction
from ipywidgets import *
from mitaine_widgets import *
calls = []"""
SLIDER = """Exercise("it", task="Seven.", widget=IntSlider(1, max=10), answer=7, hints=["Higher."],
    check=lambda n: calls.append(n) or 1 / (n - 3) == 0.25 or f"*{n}* is not it.")"""
SUM = """def make(rng):
    n = rng.randint(1, 10**6)
    return Ask("other-id", task=f"Add 1 to {n}.", answer=n + 1)
Varied("it", make)"""


def lesson_in(folder, source):
    save(folder / "1-own.ipynb", [("markdown", "# Own"), ("python", IMPORTS), ("python", source)])
    return Lesson.read(folder / "1-own.ipynb")


def visit(folder, source, **options):
    lesson_in(folder, source)
    return Visitor("learn/own/it", lessons=folder, **options)


def stars(visitor):
    return visitor.visit.progress.stars("own", "it")


def typed(visitor, text):
    return visitor.act("number", {"number": text})


def widget_of(visitor):
    return asking_of(visitor).question.widget


@pytest.mark.parametrize(
    ("answer", "tolerance", "right", "wrong"),
    [
        (
            Fraction(4, 52),
            None,
            "4/52|1/13| 1 / 13 |0.077|0,077|7,7 %|7.7%|7,7\u202f%|.0769|7.692 percent|1 in 13"
            "|1 chance sur 13|7.7e-2|０.０７７|= 1/13",
            "0.08|8%|0.076|0.0768|7.7|1/12|77/1000|-1/13|0",
        ),
        (1 / 13, None, "1/13|0.077", "0.078"),
        (0.125, None, "1/8|⅛|0.13|0.12|12,5 %", "0.1|0.14"),
        (Fraction(3, 2), None, "1 1/2|1½|1,5|150%", "11/2|2"),
        (0.397, None, "0.40|40 %", "2/5|0.39"),
        (125, None, "125|125.0|125 points|100 + 25|250/2", "130|120|124.9"),
        (1326, None, "1326|1,326|1 326", "1300|1.326"),
        (-2.5, None, "-2.5|−2,5|-5/2", "2.5"),
        (0, None, "0|0 %|0/52|zero", "0.001"),
        (0.3, 0.05, "0.25|0.35|1/3", "0.36|0.249"),
        (Fraction(1, 13), 0, "4/52", "0.077"),
        ({2, Fraction(1, 3)}, None, "2|0.33", "1|0.3"),
    ],
)
def test_a_number_is_right_however_it_is_typed(answer, tolerance, right, wrong):
    step = Ask("it", task="?", answer=answer, tolerance=tolerance)
    for lang in ("en", "fr"):
        every = f"{right}|{wrong}".split("|")
        assert [e for e in every if step.accepts(read_number(e, lang))] == right.split("|")


@pytest.mark.parametrize("text", ["", " ", "abc", "1/0", "1/2/3", "%", "1e999", "1.2.3", "-5+3"])
def test_what_is_no_number_costs_nothing(tmp_path, text):
    visitor = typed(visit(tmp_path, 'Ask("it", task="?", answer=Fraction(1, 13))'), text)
    assert "number" in visitor.page["problem"]["text"] and not visitor.saved[ANSWERS]
    assert won(typed(visitor, "7,7 %")) and stars(visitor) == 3


def test_a_typed_miss_gets_a_reason_and_not_the_answer(tmp_path):
    ask = 'Ask("it", task="?", answer=Fraction(1, 13), mistakes={Fraction(1, 52): "Four do."})'
    visitor = visit(tmp_path, ask)
    assert not visitor.blocks("form")[0]["fields"][0]["numeric"], "a keypad has no / and no %"
    reasons = {"1.9%": "Four do.", "0.08": "too rounded", "7.7": "% sign", "1/2": "too high"}
    for text, reason in reasons.items():
        shown = typed(visitor, text).reloaded().text
        assert reason in shown and "1/13" not in shown
        visitor.act("retry")
    assert "1/13 ≈ 0.0769" in visitor.act("hint").text
    assert visitor.saved[ANSWERS]["own/it"][0].said == ("1.9%",)


def test_options_are_in_the_readers_figures_and_several_may_be_right():
    options = [0.25, Fraction(1, 13), "7.7%", 22100, 1 / 3, "8C"]
    step = Ask("it", task="?", options=options, answer={0.25, 22100})
    english, french = ("|".join(step.choices(Words(lang)).values()) for lang in ("en", "fr"))
    assert english == "0.25|1/13|7.7%|22,100|0.333333|8C"
    assert " ".join(french.split()) == "0,25|1/13|7,7 %|22 100|0,333333|8C"
    assert [each for each in options if step.judge(Words(), each).right] == [0.25, 22100]


def test_a_typed_answer_may_be_that_of_the_learners_table(tmp_path):
    ask = """Ask("it", task="?", hands=["QC QH", "3S"], first=["QC mitten"],
    answer=lambda position: position.table.at_stake)"""
    visitor = visit(tmp_path, ask).choose(rules=Rules(points=Points(mitten=25)))
    assert won(typed(visitor.wait(), "25"))


def task(visitor):
    return asking_of(visitor).question.task


def test_each_learner_and_each_try_has_its_own_numbers(tmp_path):
    ana, ben = visit(tmp_path, SUM), Visitor("learn/own/it", lessons=tmp_path)
    first = task(ana)
    assert first != task(ben)
    assert first == task(ana.reloaded()) == task(ana.go("course").go("learn/own/it"))
    assert "The answer is" in typed(ana, "0").text
    second = task(ana.act("retry"))
    assert first != second == task(ana.go("course").go("learn/own/it"))
    solve_step(ana)
    assert stars(ana) == 2 and task(ana.act("retry")) not in (first, second)

    (missed,) = most_missed([Result.of(ana.saved, {"own": ["it"]})])
    assert task(ben.go(f"class/show/{missed.example}")) == first


def test_retry_never_repeats_and_a_faulty_draw_is_no_dead_end():
    def make(rng):
        return Ask("it", task=f"1 over {(n := rng.randint(0, 2))}?", answer=Fraction(1, n))

    step = Varied("it", make=make)
    assert all(step.drawn(n).task != step.drawn(step.next_seed(n)).task for n in range(12))


def test_an_exercise_has_reasons_hints_stars_and_a_record(tmp_path):
    visitor = visit(tmp_path, SLIDER, lang="fr")
    slider, calls = widget_of(visitor), visitor.app.page.lesson.ran._namespace["calls"]
    assert visitor.blocks("widget")[0]["id"] == slider.model_id
    slider.value = 5
    assert not won(visitor.act("check")) and not list(outcomes(visitor.app)) and slider.value == 5
    assert visitor.blocks("widget")[0]["still"]
    assert "*5* is not it." in visitor.reloaded().text and calls == [5]
    assert "Higher." in visitor.act("retry").act("hint").text and slider.value == 1
    assert "« 7 »" in " ".join(visitor.act("hint").text.split()) and slider.value == 7
    assert won(visitor.act("check")) and stars(visitor) == 1 and calls == [5, 7]
    assert visitor.saved[ANSWERS]["own/it"][0].said == ("5",)
    assert widget_of(Visitor("learn/own/it", lessons=tmp_path)).value == 1


def test_the_projector_asks_an_exercise_and_records_nothing(tmp_path):
    teacher = visit(tmp_path, SLIDER).go("class/show/own/it")
    solve_step(teacher)
    assert widget_of(teacher.act("again")).value == 1 and not teacher.saved[ANSWERS]


def test_other_rules_do_not_run_the_check(tmp_path):
    visitor = visit(tmp_path, SLIDER).choose(rules=Rules(target=1000, ace_high=True))
    solve_step(visitor)
    assert stars(visitor) == 3 and visitor.app.page.lesson.ran._namespace["calls"] == [7]


def test_an_error_in_a_check_costs_nothing(tmp_path):
    visitor = visit(tmp_path, SLIDER)
    widget_of(visitor).value = 3
    assert "ZeroDivisionError" in visitor.act("check").page["problem"]["text"]
    assert not visitor.saved[ANSWERS]
    solve_step(visitor)
    assert stars(visitor) == 3


def test_a_value_is_named_as_the_learner_sees_it():
    def named(widget, value):
        step = Exercise("it", task="?", widget=widget, check=bool, answer=value)
        return step.label(Words("fr"), value)

    assert named(CardPicker(), ("KS", "JD")) == "R♠ et V♦"
    assert named(Dropdown(options={"Low": 0, "High": 1}), 1) == "High"


def exercise(widget="IntSlider(1, max=10)", check="lambda n: n == 7", answer="7"):
    return f'Exercise("it", task="?", widget={widget}, check={check}, answer={answer})'


FAULTS = {
    exercise(answer="8"): "The answer 8 does not pass",
    exercise("IntSlider(1, max=5)"): "gets it from the widget as 5",
    exercise("IntSlider(0, step=5)"): "gets it from the widget as 5",
    exercise("IntSlider(7)"): "starting value, 7, already passes",
    exercise("Dropdown(options=[1, 2])"): "will not take the answer",
    exercise("CardPicker()", "lambda cards: cards == ['8C']", "['8C']"): "as ('8C',)",
    exercise(check="lambda n: m"): "check failed: NameError",
    exercise(check="lambda n: None"): "check gave None",
    exercise(check="7"): "check must be a function",
    exercise("IntSlider"): "must be an ipywidget",
    exercise("VBox()"): "A VBox has no value",
    'Ask("it", task="?", answer="Yes")': "'Yes' is not one",
    'Ask("it", task="?", answer=set())': "is empty",
    'Ask("it", task="?", answer=1, tolerance=-1)': "tolerance must be",
    'Ask("it", task="?", answer=1, options=[1, 2], tolerance=1)': "tolerance has no effect",
    'Ask("it", task="?", answer={1, 2}, mistakes={2: "No."})': "but it is right",
    'Varied("it", lambda rng: 3)': "make must be a function",
    'Varied("it")': "needs the field make",
    'Varied("it", lambda rng: Ask("a", task="?", answer=1 / rng.randint(0, 5)))': "ZeroDivision",
    'Varied("it", lambda rng: Ask("a", task="?", answer=random.random()))': "rng alone",
    f'Varied("it", lambda rng: {exercise("IntSlider(rng.randint(0, 7))")})': "already passes",
}


@pytest.mark.parametrize("source", FAULTS)
def test_check_finds_each_fault(tmp_path, source):
    lesson = lesson_in(tmp_path, source)
    (fault,) = (str(each.problem) for each in findings(lesson, [lesson], opens) if each.fault)
    assert "Step “it”" in fault and FAULTS[source] in fault


def test_check_warns_of_an_error_at_the_starting_value_and_leaves_the_widget(tmp_path):
    lesson = lesson_in(tmp_path, SLIDER.replace("IntSlider(1", "IntSlider(3"))
    found = list(findings(lesson, [lesson], opens))
    assert not any(each.fault for each in found) and "at once" in str(found[0].problem)
    assert lesson.contents.steps["it"].widget.value == 3


def test_a_box_with_a_value_is_a_widget():
    box = VBox([IntSlider()])
    with pytest.raises(Problem, match="no value"):
        Exercise("it", task="?", widget=box, check=bool, answer=1)
    box.value = 0
    Exercise("it", task="?", widget=box, check=bool, answer=1).check()

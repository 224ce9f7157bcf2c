"""The course on the served site, done as a learner does it."""

import re

import pytest
from playwright.sync_api import expect

from mitaine_tutor.course import Course, Progress
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import read_move
from tests.solving import solve_step
from tests.visitor import LESSONS, Visitor

COURSE = {lesson.id: lesson for lesson in Course(LESSONS).lessons()}


def gestures(tab):
    """What solves the open step, worked out on a twin of the page."""
    route, memo = tab.page.evaluate("() => [location.hash.slice(2), history.state.memo]")
    stored = {"progress": Progress().choose(pace="manual").write()}
    return solve_step(Visitor(route, stored=stored, memo=memo))


def finish(tab, lesson, activate, won="Well done!"):
    for step in lesson.step_ids:
        assert tab.page.url.endswith(f"#/learn/{lesson.id}/{step}")
        for key, value in gestures(tab):
            if key == "play":
                move = read_move(value)
                if move.call:
                    activate(tab.page.locator(f'[data-call="{move.call}"]'))
                activate(tab.card(move.card))
            elif isinstance(value, dict):
                for name, typed in value.items():
                    tab.control(key).locator(f'[name="{name}"]').fill(typed)
                activate(tab.control(key).get_by_role("button"))
            else:
                activate(tab.control(key))
            tab.settled()
        assert won in tab.text
        activate(tab.page.locator(".onward a"))
        tab.settled()
    assert tab.page.url.endswith(f"#/course/end/{lesson.id}")
    done = Progress(tab.saved)
    assert all(done.stars(lesson.id, step) == 3 for step in lesson.step_ids)


def finish_with_show_me(tab, lesson):
    """A twin of the page cannot work its widgets. See test_exercises.py."""
    for step in lesson.contents.steps.values():
        tab.page.locator(".embedded > *").wait_for(timeout=90_000)
        for _ in range(len(step.hints) + 1):
            tab.press("hint")
        tab.press("check")
        tab.click(tab.page.locator(".actions a"))


@pytest.mark.matrix
def test_every_lesson_can_be_finished_in_english(open_tab):
    tab = open_tab("learn")
    for lesson in COURSE.values():
        if lesson.contents.steps[lesson.step_ids[0]].question.form == "widget":
            finish_with_show_me(tab, lesson)
        else:
            finish(tab, lesson, lambda control: control.click())
        tab.follow("Next lesson" if lesson.id != [*COURSE][-1] else Words()("site.to-course"))
    assert "Course complete" in tab.text


@pytest.mark.parametrize("name", [pytest.param("stealing", marks=pytest.mark.matrix), "markers"])
def test_a_lesson_by_keyboard_alone(open_tab, name):
    tab = open_tab(f"learn/{name}")

    def tab_to(control):
        ahead = """(control) => control === document.activeElement ? 0
            : document.activeElement.compareDocumentPosition(control) & 2 ? -1 : 1"""
        for _ in range(80):
            if not (way := control.evaluate(ahead)):
                break
            tab.page.keyboard.press("Tab" if way > 0 else "Shift+Tab")
        expect(control).to_be_focused()
        tab.page.keyboard.press("Enter")
        tab.settled()
        assert tab.page.evaluate("() => !!document.activeElement.closest('.page')"), "focus lost"

    finish(tab, COURSE[name], tab_to)


def test_a_lesson_in_french_by_touch_on_a_phone(open_tab):
    tab = open_tab("learn/doubles", phone=True, locale="fr-CA").next_moves()
    expect(tab.page.get_by_role("button", name="roi de pique").locator("text")).to_have_text("R")

    def tap(control):
        if control.get_attribute("data-key") == "next-move":
            tab.page.wait_for_timeout(500)  # Any sooner is a double tap, which counts once.
        control.tap()

    finish(tab, COURSE["doubles"], tap, won="Bravo!")


def test_a_first_visit(open_tab, site):
    tab = open_tab(pace=None, phone=True)
    page = tab.page
    assert "reach 500 points" in tab.text
    card = page.get_by_role("button", name=re.compile("^3 of hearts"))
    expect(card).to_be_in_viewport(ratio=1)
    card.dblclick()
    expect(tab.status).to_contain_text("3♥")
    expect(tab.status).to_contain_text(re.compile("opponent", re.IGNORECASE))
    expect(page.locator(".hand button")).to_have_count(2)
    ((_, move),) = gestures(tab.press("retry"))
    tab.play(move)
    expect(tab.status.locator(".verdict")).to_be_in_viewport(ratio=1)
    page.locator(".why").click()
    expect(tab.status.locator(".headline")).to_be_in_viewport()
    expect(page.locator(".taken .lit")).to_have_count(2)
    tab.assert_accessible()

    tab.door("Learn").assert_accessible()
    page.go_back()
    expect(tab.status).to_contain_text("You match")
    expect(tab.reload().status).to_contain_text("You match")
    tab.press("language")
    expect(tab.status).to_contain_text("Tu ")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    fetched = page.evaluate("() => performance.getEntriesByType('resource').map((r) => r.name)")
    assert fetched and all(name.startswith(site.url) for name in fetched)


def test_a_double_click_on_next_moves_one_step(open_tab):
    tab = open_tab().play("8C")
    tab.page.get_by_role("link", name="Next step").dblclick(delay=80)
    assert tab.settled().page.url.endswith("start/top-card")


@pytest.mark.parametrize("phone", [False, True])
def test_each_state_of_a_step_is_accessible(open_tab, phone):
    tab = open_tab("learn/stealing/steal-it-back", phone=phone).next_moves()
    tab.press("hint").play("KH glove").assert_accessible()
    tab.go("learn/doubles/doubled").press("answer-0").next_moves().assert_accessible()


@pytest.mark.parametrize("locale", ["en-CA", "fr-CA"])
def test_the_next_move_button_leaves_the_explanation_in_sight_on_a_phone(open_tab, locale):
    tab = open_tab(phone=True, locale=locale).play("3H")
    expect(tab.control("next-move")).to_be_in_viewport(ratio=1)
    tab.page.wait_for_function(
        """() => {
            const box = (selector) => document.querySelector(selector).getBoundingClientRect();
            return box("[role=status]").bottom <= box(".next-move").top + 1;
        }""",
        timeout=5000,
    )
    expect(tab.page.locator(".felt")).to_be_in_viewport(ratio=1)

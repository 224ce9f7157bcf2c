"""Dealing, markers and the final test on a phone, and a teacher's folder served."""

from playwright.sync_api import expect

from mitaine_tutor.commands.lab import copy_lessons
from tests.course.test_exam import sitting
from tests.course.test_teachers import FILE, example, save
from tools.serving import served


def test_dealing_by_keyboard_then_each_new_table_on_a_phone(open_tab):
    tab = open_tab("learn/dealing/three-players", phone=True, locale="fr-CA")
    keyboard = tab.page.keyboard
    tab.control("size-4").focus()
    keyboard.press("Enter")
    expect(tab.control("seat-0")).to_be_focused()
    # The places are in the order West, East, You, Pile.
    for arrows in ("", "Right", "Right Right", "Left", "Right Right", "Right", "Right Right"):
        for arrow in arrows.split():
            keyboard.press(f"Arrow{arrow}")
        keyboard.press("Enter")
        tab.settled()
    expect(tab.status).to_contain_text("Tu retournes")
    expect(tab.control("seat-0")).to_have_accessible_name("Ouest 8 cartes")
    tab.press("seat-1").assert_accessible()

    tab.go("learn/markers/steal").control("keep-2").dblclick()
    expect(tab.page.get_by_role("img", name="sur une carte face cachée")).to_be_visible()
    tab.assert_accessible()

    tab.go("learn/full-deal/round-2").next_moves()
    expect(tab.page.locator(".prompt")).to_contain_text("Surenchéris")
    tab.play("4D").assert_accessible()


def test_the_final_test_survives_a_reload_and_leads_the_keyboard(open_tab):
    tab = open_tab("learn/final-test", phone=True)
    memo = sitting(until="game").page["memo"]
    tab.page.evaluate("(memo) => history.replaceState({ ...history.state, memo }, '')", memo)
    expect(tab.reload().page.get_by_role("table")).to_contain_text("Scoresheet")
    tab.press("answer-0").assert_accessible()
    expect(tab.control("next-question")).to_be_focused()
    tab.page.keyboard.press("Enter")
    question = tab.settled().page.locator(".task [data-focus]")
    expect(question).to_be_focused()
    expect(question).to_be_in_viewport()


def test_a_teachers_folder_is_served(open_tab, tmp_path):
    copy_lessons(tmp_path)
    (tmp_path / "00-broken.ipynb").write_text("{")
    with served(tmp_path) as server:
        tab = open_tab("course", url=server.url)
        assert "cannot be read as a notebook" in tab.follow("broken").text
        save(tmp_path / FILE, example())
        tab.door("Learn").follow("Lone cards").play("6C")
        assert "That is a clear for 10." in tab.text

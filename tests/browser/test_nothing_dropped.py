"""What a box shows is what is used, and a second tap does nothing."""

import pytest
from playwright.sync_api import expect

from mitaine_tutor.learner.settings import SETTINGS


def test_what_was_typed_is_used_by_the_next_tap(open_tab):
    tab = open_tab("sandbox", phone=True).press("edit")
    tab.page.get_by_text("Type instead of tapping").click()
    box = tab.control("typed").get_by_label("Player 1")
    box.fill("9H 9S 1Z")
    expect(tab.press("done").page.get_by_role("alert")).to_contain_text("1Z")
    foot = tab.control("done").bounding_box()["y"]
    above = "(foot) => document.querySelector('[role=alert]').getBoundingClientRect().bottom < foot"
    tab.page.wait_for_function(above, arg=foot)
    box.fill("9H 9S 2D")
    expect(tab.press("done").card("9S")).to_be_visible()

    target = tab.go("table/target").control("figures").get_by_role("textbox")
    target.fill("700")
    target.press("Enter")
    expect(tab.settled().control("onward")).to_be_visible()
    target.fill("750")
    tab.press("onward").control("name").get_by_role("textbox").fill("Chez Léa")
    tab.click(tab.page.get_by_role("button", name="Copy the link"))
    assert "/Chez%20L%C3%A9a/t750-" in tab.page.locator(".shared input").input_value()
    assert tab.saved.chosen(SETTINGS).rules.target == 750


@pytest.mark.parametrize("phone", [True, False])
def test_a_second_tap_does_nothing_to_what_has_come_under_it(open_tab, phone):
    tab = open_tab("practice/theme/name", phone=phone)
    for key in ("solution", "next"):
        tab.page.mouse.move(0, 0)
        tab.control(key).hover()
        tab.page.mouse.down()
        tab.page.mouse.up()
        shown, kept = tab.settled().text, tab.pieces
        tab.page.wait_for_timeout(500)
        tab.page.mouse.down()
        tab.page.mouse.up()
        assert tab.settled().text == shown
    assert tab.pieces == kept

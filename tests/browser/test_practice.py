from playwright.sync_api import expect

from mitaine_tutor.puzzles.links import write_id
from tests import cases

HANDS = ["7C 7H 2C 3C", "AC AH AS 4C"]
STEAL = ["7C mitten", "AC glove", "2C", "AH", "3C", "AS"]


def route(ask, hands=HANDS, moves=STEAL):
    return f"practice/puzzle/{write_id(cases.puzzle(ask, hands, moves=moves))}"


def test_a_miscount_is_diagnosed_kept_and_retried_then_a_sheet_is_printed(open_tab):
    tab = open_tab(route("count")).next_moves()
    box = tab.page.get_by_label("Opponent", exact=True)
    box.fill("lots")
    box.press("Enter")
    expect(tab.page.get_by_role("alert")).to_contain_text("lots")
    box.fill("100 pts")
    box.press("Enter")
    expect(tab.control("next")).to_be_focused()
    assert "leaves out the stolen Mitten of 7s" in tab.text
    tab.assert_accessible()

    tab.reload().door("Practise").follow("1 puzzle is waiting").press("replay-end")
    box.fill("100+10")
    box.press("Enter")
    expect(tab.status).to_contain_text("Steal")
    assert "Nothing to retry" in tab.press("next").text

    tab.door("Me").follow("Worksheet").page.emulate_media(media="print")
    expect(tab.control("another")).to_be_hidden()
    expect(tab.page.locator(".answer-key")).to_have_css("break-before", "page")


def test_on_a_phone_in_french_markers_are_laid_and_a_poor_move_is_refuted(open_tab):
    tab = open_tab(route("layout"), phone=True, locale="fr-CA")
    tab.press("replay-end").press("keep-0").press("keep-1").press("keep-1").assert_accessible()
    assert "C’est ça" in tab.press("check").text

    tab.go(route("best", ["KC KH 2C", "KS 3C 4C"], [])).play("KC mitten").press("next-move")
    expect(tab.status).to_contain_text("Double mitaine")
    assert "perds 30 points" in tab.text
    assert "1 sur 1" in tab.door("Moi").follow("Mes forces").text

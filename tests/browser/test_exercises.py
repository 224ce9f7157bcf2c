"""The odds chapter on a phone: a typed number, picked cards, and a slider with its plot."""

from playwright.sync_api import expect

SMALL = {"width": 390, "height": 664}


def test_the_odds_are_typed_picked_and_slid_on_the_whole_screen(open_tab):
    tab = open_tab("learn/chances", phone=True, viewport=SMALL)
    page, verdict = tab.page, tab.page.get_by_role("status")
    check = page.get_by_role("button", name="Check")
    page.get_by_role("textbox").fill("7,7 %")
    check.click()
    expect(verdict).to_contain_text("Well done!")
    tab.assert_accessible()
    assert "widgets" not in page.url

    tab.go("learn/hidden-hand")
    last_card = page.get_by_role("button", name="jack of spades")
    expect(last_card).to_be_in_viewport(ratio=1, timeout=90_000)
    # All at once, so that Check is pressed before the picker has sent the cards.
    page.evaluate("""() => {
        for (const card of document.querySelectorAll(".embedded button"))
            if (/^(jack|8 of (hearts|spades))/i.test(card.ariaLabel)) card.click();
        document.querySelector("[data-key=check]").click();
    }""")
    expect(verdict).to_contain_text("Well done!")

    slider = tab.go("learn/hidden-hand/even-odds").page.get_by_role("slider", name="Outs")
    for _ in range(4):
        slider.press("ArrowRight")
    check.click()
    expect(verdict).to_contain_text("Well done!")
    expect(page.get_by_role("img", name="56%")).to_be_in_viewport(ratio=1)
    expect(slider).to_be_in_viewport(ratio=1)
    tab.assert_accessible()

    tab.go("course")
    expect(page.get_by_role("link", name="The hidden hand").last).to_contain_text("2 of 3")
    assert "widgets" not in page.url, "a reload of this page needs no widgets"

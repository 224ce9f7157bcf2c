"""The Rulebook in a real browser, and its reference on paper."""

import re

from playwright.sync_api import expect

MARGINS = dict.fromkeys(("top", "right", "bottom", "left"), "15mm")


def test_an_example_is_played_and_its_explanation_leads_to_its_rule(open_tab):
    tab = open_tab("rules")
    tab.follow("A Double Mitten").next_moves().play("KS")
    expect(tab.status).to_contain_text("scores it twice")
    tab.assert_accessible()

    tab.press("language")
    expect(tab.status).to_contain_text("Double mitaine")
    tab.page.evaluate("() => scrollTo(0, 0)")
    tab.click(tab.status.get_by_role("link"))
    rule = tab.page.get_by_role("heading", name="Les doubles")
    expect(rule).to_be_focused()
    expect(rule).to_be_in_viewport()
    tab.page.go_back()
    expect(tab.status).to_contain_text("Double mitaine")

    tab.go("rules/reference")
    for title in ("La mitaine en une page", "Mitaine on one page"):
        expect(tab.page.get_by_role("heading", name=title)).to_be_visible()
        for paper in ("Letter", "A4"):
            printed = tab.page.pdf(format=paper, margin=MARGINS)
            assert len(re.findall(rb"/Type\s*/Page\b", printed)) == 1, (title, paper)
        tab.press("language")


def test_a_link_opens_its_rule_in_french_on_a_phone(open_tab):
    tab = open_tab("rules/markers", phone=True, locale="fr-CA")
    expect(tab.page.get_by_role("heading", name="Compter avec les marqueurs")).to_be_in_viewport()
    expect(tab.page.locator("dt", has_text="chausson").locator("[lang=en]")).to_have_text("Sock")

    tab.follow("Ajouter pour faire un gant").play("9C mitten")
    expect(tab.status).to_contain_text("notre convention")
    tab.play("9C glove").next_moves().play("9H")
    expect(tab.status).to_contain_text("pour 100 points")
    tab.assert_accessible()
    tab.follow("Aide-mémoire").assert_accessible()

"""The table at its most crowded, and what a screen reader is given."""

import json
import re

from playwright.sync_api import expect

from mitaine_tutor.game import DECK, spell
from tests.visitor import LESSONS
from tools.serving import served


def test_a_quick_second_tap_acts_only_away_from_the_first(open_tab):
    tab = open_tab("sandbox", phone=True)
    call, card = tab.page.locator('[data-call="mitten"]'), tab.card("AH")

    def tap(control, count):
        box = control.bounding_box()
        tab.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        tab.page.mouse.down(click_count=count)
        tab.page.mouse.up(click_count=count)

    tap(call, 1)
    tap(call, 2)
    expect(call).to_have_attribute("aria-pressed", "true")
    tap(card, 3)
    expect(tab.status).to_contain_text("calls a Mitten of Aces")


def test_eight_cards_and_a_pile_of_twenty_fit_a_phone(open_tab, tmp_path):
    hands = [spell(DECK[20 + at : 44 : 3]) for at in range(3)]
    step = f"hands={hands}, pile={spell(DECK[:20])!r}, face_up=True, goal=goal.take()"
    source = f"from mitaine_widgets import Play, goal\nPlay('crowd', task='Go.', {step})"
    notebook = {"cells": [{"cell_type": "code", "source": source}]}
    (tmp_path / "crowded.ipynb").write_text(json.dumps(notebook))
    (tmp_path / "index.ipynb").write_bytes((LESSONS / "index.ipynb").read_bytes())
    with served(tmp_path) as server:
        tab = open_tab(url=server.url, phone=True)
        pile = tab.page.get_by_role("list", name="Pile: 20 cards")
        expect(pile.get_by_role("img")).to_have_count(20)
        expect(pile.get_by_role("listitem").last).to_contain_text("top card")
        hand = tab.page.get_by_role("group", name="Hand: You").get_by_role("button")
        expect(hand).to_have_count(8)
        expect(hand.first).to_have_accessible_name("7 of clubs")
        for card in tab.page.locator(".felt .card").all():
            box = card.bounding_box()
            assert box["x"] >= 0 and box["x"] + box["width"] <= 360
        tab.assert_accessible()
        hand.first.tap()
        expect(tab.status.get_by_role("img", name=re.compile("7 of clubs")).first).to_be_attached()

"""Several people round one phone, in a real browser."""

import pytest
from playwright.sync_api import expect

from mitaine_tutor.app.pages.play.review import route_of
from mitaine_tutor.game import Rules
from tests.app.test_pass_and_play import among
from tests.app.test_play import careless, game_of
from tests.browser.test_one_screen import (
    PHONE,
    SIDEWAYS,
    SMALL,
    blank,  # noqa: F401
    by_hand,
    faults,
)

LONG = ["Marie-Françoise Beauchemin-Roy", "W" * 30, "Grand-papa Jean-Baptiste Côté", "Léa"]


def two_taps(tab, first, second):
    """On one spot, the second once another control has come there. It is no double click."""
    box = tab.control(first).bounding_box()
    x, y = box["x"] + box["width"] - 9, box["y"] + box["height"] / 2
    tab.page.mouse.click(x, y)
    box = tab.settled().control(second).bounding_box()
    tab.page.mouse.click(x, y)
    assert 0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"]
    tab.settled().page.mouse.move(0, 0)


def test_only_its_owners_tap_lifts_the_cover(open_tab):
    game = among(["Ann", None, "Bob"])
    tab = open_tab(route_of(game), phone=True)
    hand = tab.page.locator(".hand button")
    two_taps(tab, "lift", "hide")
    expect(hand).to_have_count(8)
    tab.play(careless(game))
    expect(tab.status).to_contain_text("Ann ")
    two_taps(tab, "next-move", "lift")
    tab.settled().page.keyboard.press("Enter")
    expect(tab.settled().page.get_by_role("heading", name="Your turn, Bob")).to_be_visible()
    expect(hand).to_have_count(0)

    tab.press("lift")
    expect(hand).to_have_count(8)
    tab.go("settings").page.go_back()
    expect(tab.control("lift")).to_be_visible()
    expect(hand).to_have_count(0)


@pytest.mark.matrix
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_long_names_and_house_rules_fit_one_screen(blank, lang):  # noqa: F811
    rules, walks = Rules(opening_groups_score=True, last_taker_gets_leftovers=True), []
    for names in (LONG[:2], LONG[:3], LONG, [LONG[0], None, LONG[1], None]):
        visitor = by_hand("play", lang, game=among(names, 4, rules))
        walks.append([])
        while not game_of(visitor).ended:
            walks[-1].append(visitor.page)
            key = next(filter(visitor.offers, ("lift", "next-move", "play")))
            visitor.act(key, str(careless(game_of(visitor))) if key == "play" else None)
    found = faults(blank, PHONE, walks)
    some = [frames[::7] for frames in walks]
    found += faults(blank, SMALL, some) + faults(blank, SIDEWAYS, some)
    # No plate can hold thirty letters, so there they end in an ellipsis.
    found = [fault for fault in found if not any(f"cut: {name}" in fault for name in LONG[:3])]
    assert not found, "\n".join(found)

"""Whole deals in a real browser."""

import pytest
from playwright.sync_api import expect

from mitaine_tutor import bot
from mitaine_tutor.app.pages.play.review import route_of
from mitaine_tutor.bots.coach import warning
from mitaine_tutor.game import Game
from mitaine_tutor.learner.games import GAMES, current_game, open_game
from mitaine_tutor.learner.seated_game import SeatedGame
from tests.app.test_play import after


def stored(tab):
    return open_game(current_game(tab.saved, GAMES).copy)


def careless(game):
    return bot("beginner").choose(game.view)


def finish_the_deal(tab, after_each=lambda: None):
    while not (game := stored(tab)).position.over:
        tab.play(careless(game)) if game.view.legal_moves() else tab.press("next-move")
        after_each()
    expect(tab.control("review")).to_be_visible()
    return game


def assert_table_and_explanation_in_view(tab):
    table, headline, buttons = tab.page.evaluate(
        """() => [".felt", "[role=status] .headline", ".actions"].map(
            (part) => document.querySelector(part).getBoundingClientRect().toJSON())"""
    )
    assert table["top"] >= 0 and table["bottom"] < headline["top"]
    assert headline["bottom"] <= buttons["top"] < tab.page.viewport_size["height"]


def test_two_players_from_the_first_tap_to_the_review(open_tab):
    tab = open_tab("play")
    tab.click(tab.page.locator(".hand button").first)
    expect(tab.status).to_contain_text("You ")
    before = tab.next_moves().text
    assert tab.reload().text == before
    ended = finish_the_deal(tab)
    tab.press("review")
    expect(tab.page.get_by_role("heading", name="Luck and skill")).to_be_visible(timeout=60_000)
    yours, theirs = ended.position.scores
    chart = tab.page.get_by_role("img", name=f"You {yours}, Opponent {theirs}")
    expect(chart).to_be_visible()
    tab.assert_accessible()
    tab.page.go_back()
    expect(tab.control("review")).to_be_visible()
    tab.page.go_forward()
    expect(chart).to_be_visible()
    tab.follow("New game").click(tab.control("players").get_by_label("4, in teams")).press("start")
    expect(tab.page.get_by_text("Partner", exact=True)).to_be_visible()
    assert len(tab.saved[GAMES]) == 2


@pytest.mark.parametrize(
    ("players", "locale"), [pytest.param(3, "en", marks=pytest.mark.matrix), (4, "fr-CA")]
)
@pytest.mark.matrix
def test_more_players_finish_a_deal_on_a_phone(open_tab, players, locale):
    shared = route_of(SeatedGame(Game.start(players, 3), "expert"))
    tab = open_tab(shared, phone=True, locale=locale).press("take-up")

    def in_view():
        if not tab.control("review").count():
            assert_table_and_explanation_in_view(tab)

    ended = finish_the_deal(tab, in_view)
    assert ended.position.players == players
    tab.press("next-deal")
    expect(tab.page.locator(".felt")).to_be_in_viewport(ratio=1)


def test_the_coach_warns_while_the_opponent_plays_by_the_clock(open_tab):
    game = SeatedGame(Game.start(2, 5), "expert")
    while not warning(game.view, move := careless(game)):
        game = after(game := after(game, move), game.reply())
    tab = open_tab(route_of(game), phone=True, pace="fast").press("warn").press("unseen")
    tab.page.locator(".why").click()
    tab.play(move)
    expect(tab.control("rethink")).to_be_focused()
    expect(tab.page.get_by_text("Wait:")).to_be_in_viewport()
    tab.press("show-me").assert_accessible()
    tab.press("anyway")
    expect(tab.status).to_contain_text("Your opponent")
    tab.press("undo")
    expect(tab.card(move.card)).to_be_visible()

"""The four doors, the opponents, and the end of a game."""

import re

import pytest

from mitaine_tutor.app import routes
from mitaine_tutor.app.route import TABLE
from mitaine_tutor.bots import LEVELS
from mitaine_tutor.game import HOUSE_RULES, Game, Rules
from mitaine_tutor.learner.seated_game import SeatedGame
from tests.holding import games_of, holding
from tests.visitor import LESSONS, Visitor, parts

PORTRAITS = LESSONS.parent / "widgets" / "mitaine_widgets" / "js" / "portraits.tsx"


def leads_to(visitor):
    return {part["route"] for part in parts(visitor.page["blocks"]) if part.get("route")}


def finished(seed, level="beginner"):
    game = SeatedGame(Game.start(2, seed, Rules(target=250)), level)
    while game.game.winner is None:
        game = game.next_deal() if game.ended else game.at(game.position.play(game.reply()))
    return game


def test_every_route_lies_behind_one_door():
    behind = [menu for *_, menus in routes.DOORS for menu in menus]
    assert {behind.count(route.MENU) for route in TABLE if route.AT} == {1}


@pytest.mark.parametrize(
    ("door", "wanted"),
    [
        ("Learn", "rules"),
        ("Practise", "practice/mix practice/daily practice/streak practice/themes"),
        ("Play", "play/new play/new/people referee sandbox games"),
        ("Me", "settings table learners practice/strength class work/set practice/worksheet/all/2"),
    ],
)
def test_a_door_leads_to_its_pages_and_stays_marked_there(door, wanted):
    visitor = Visitor()
    doors = {link["label"]: link["route"] for link in visitor.page["nav"]}
    assert list(doors) == ["Learn", "Practise", "Play", "Me"]
    assert leads_to(visitor.go(doors[door])) >= set(wanted.split())
    for route in wanted.split():
        assert [link["label"] for link in visitor.go(route).page["nav"] if link["current"]] == [
            door
        ]


@pytest.mark.parametrize(("lang", "says"), [("en", "card game"), ("fr", "jeu de cartes")])
def test_the_first_screen_says_what_the_site_is(lang, says):
    (arena,) = Visitor("", lang).blocks("arena")
    assert says in arena["before"][0]["text"] and "mitaine" in arena["before"][0]["text"].lower()


@pytest.mark.parametrize("route", ["settings", "play/new"])
def test_house_rules_are_changed_in_one_place(route):
    visitor = Visitor(route)
    assert "table" in leads_to(visitor) and not any(map(visitor.offers, HOUSE_RULES))


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_each_opponent_has_its_own_name_line_and_face_and_deals_at_a_tap(lang):
    visitor = Visitor("lobby", lang)
    opponents = [each for each in visitor.blocks("signpost") if each["act"]]
    assert [each["picture"] for each in opponents] == list(LEVELS)
    names = [each["title"].split(" · ")[0] for each in opponents]
    assert len(set(names)) == len({each["about"] for each in opponents}) == len(LEVELS)
    assert set(re.findall(r"^  (\w+): \[$", PORTRAITS.read_text("utf-8"), re.M)) >= set(LEVELS)
    seat = visitor.act(opponents[-1]["act"]).blocks("table")[0]["seats"][1]
    assert (seat["name"], seat["face"]) == (names[-1], LEVELS[-1])
    assert "play" in leads_to(visitor.go("lobby"))


def test_a_game_ends_on_who_won_the_best_moment_and_what_to_do_next():
    games = {game.game.winner: game for game in map(finished, range(6))}
    for winner, game in games.items():
        visitor = Visitor("play", stored=holding(game=game))
        said = ("You win the game!", "Pompon wins the game.")[winner]
        assert visitor.blocks("heading")[1]["text"] == said
        finals = [each["text"] for each in visitor.blocks("text") if each["tone"] == "final"]
        assert finals == [str(total) for total in game.game.totals]
        deals = enumerate((*game.earlier, game.position))
        # The learner leads the first deal, then every other one.
        best = max(e.points for at, deal in deals for e in deal.history if e.seat == at % 2)
        assert re.search(rf"Your best moment, in deal \d\n(.*\n){{2}}.* \+{best}\n", visitor.text)
        assert ("practice/mix" in leads_to(visitor), visitor.offers("challenge")) == (
            winner == 1,
            winner == 0,
        )
    visitor = Visitor("play", stored=holding(game=games[0])).act("challenge")
    assert [game.level for game in games_of(visitor)] == [LEVELS[1], LEVELS[0]] and len(games) == 2

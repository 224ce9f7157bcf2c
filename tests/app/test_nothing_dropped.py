"""What was played or set up outlasts a trip through the menu, and what leads back is recent."""

import pytest

from mitaine_tutor.app.pages.play.review import route_of
from mitaine_tutor.game import Game, Rules
from mitaine_tutor.learner.games import POSITIONS
from mitaine_tutor.learner.seated_game import SeatedGame
from tests.app import test_referee as referee
from tests.app.test_play import careless, game_of, played, seated
from tests.app.test_sandbox import laid_out
from tests.holding import games_of, refereed
from tests.store import gestures as do
from tests.visitor import Visitor

DEAL = SeatedGame(Game.start(2, 3), "beginner")


def by_the_menu(visitor, route):
    return visitor.go("course").reloaded().go(route)


def test_a_side_game_says_so_and_is_kept_once_played_in():
    visitor = seated(own := played()).go(route_of(DEAL))
    assert visitor.page["title"] == "Side game"
    side = game_of(visitor.play(careless(DEAL)).wait())
    place = visitor.place
    assert game_of(by_the_menu(visitor, "play")) == own
    assert "Your side game is kept" in visitor.go("play").text
    side = game_of(visitor.back(place).play(careless(side)).wait())
    assert game_of(visitor.back(place)) == side and games_of(visitor) == [side, own]
    assert game_of(visitor.go(route_of(DEAL))) == DEAL
    assert "Side game" in visitor.go("games").text
    assert game_of(visitor.act("open-0")) == side and games_of(visitor) == [side, own]


def test_a_shared_deal_is_not_kept_for_a_bots_move():
    visitor = Visitor(route_of(played(game=DEAL).next_deal())).wait()
    assert game_of(visitor).moves and not games_of(visitor)


def test_a_shared_deal_becomes_the_game_of_someone_who_has_none():
    visitor = Visitor(route_of(DEAL)).play(careless(DEAL)).wait()
    assert visitor.page["title"] == "Play"
    assert game_of(by_the_menu(visitor, "play")) == game_of(visitor.go("play")) != DEAL
    assert [len(game.moves) for game in games_of(visitor)] == [2]


def test_the_sandbox_keeps_its_position_and_a_link_does_not_replace_it():
    box = laid_out("KC KH", "KS 2C", "", "").act("done").play("KC mitten")
    own = box.page["route"]
    assert by_the_menu(box, "sandbox").page["route"] == own
    assert do.imported(Visitor("course"), do.exported(box)).go("sandbox").page["route"] == own
    shared = laid_out("3C 4C", "5C 6C", "", "").page["route"]
    assert box.go(shared).go("sandbox").page["route"] == own
    box.go(shared).play("3C").play("5C")
    assert len(box.saved[POSITIONS]) == 2
    assert box.go("games").act("open-1").page["route"] == own


def test_fewer_players_asks_before_a_hand_goes():
    box = laid_out("KC", "KS", "KH", "", "").act("players", "0")
    assert "other hands go back" in box.page["dialog"]["label"]
    assert len(box.act("keep").app.page.setup.hands) == 3
    assert len(box.act("players", "0").act("erase").app.page.setup.hands) == 2
    assert not box.act("players", "2").act("players", "0").page["dialog"]


@pytest.mark.parametrize(
    "trip",
    [
        lambda table: by_the_menu(table, "referee"),
        lambda table: table.act("new-game").go("games").act("open-0"),
        lambda table: do.imported(Visitor("course"), do.exported(table)).go("referee"),
    ],
)
def test_the_referees_undo_takes_back_the_last_change_after_any_trip(trip):
    table = referee.seated("6H", "6S", "9D")
    before = refereed(table)
    table.act("card-2").act("overrule").act("points", {"points": "70"})
    assert referee.totals(table) == [0, 70]
    assert refereed(trip(table).act("undo")) == before


def test_an_assignment_being_chosen_outlasts_a_trip_to_set_the_rules():
    teacher = Visitor("work/set").act("add")
    teacher.go("table").choose(rules=Rules(ace_high=True))
    work = by_the_menu(teacher, "work/set").app.page.work
    assert (len(work.drills), work.rules) == (1, Rules(ace_high=True))
    teacher.go("work/set").act("make", {"title": "Week 1", "due": ""})
    assert not by_the_menu(teacher, "work/set").app.page.work.drills


@pytest.mark.parametrize("look_up", ["rules/match", "table"])
@pytest.mark.parametrize("between", ["play", "referee", "sandbox", "practice", "course"])
def test_only_a_step_that_was_just_left_is_led_back_to(look_up, between):
    visitor = Visitor(do.FIRST).go("table/ace_high").go(look_up)
    assert "Back to the lesson" in visitor.text
    assert "Back to the lesson" not in visitor.go(between).go(look_up).text

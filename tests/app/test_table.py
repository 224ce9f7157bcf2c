"""“How does your table play?”, and a table's link and sheet."""

import json

import pytest

from mitaine_tutor import Points, Rules
from mitaine_tutor.app.pages.table.questions import QUESTIONS
from mitaine_tutor.app.pages.table.sharing import route_of
from mitaine_tutor.game import HOUSE_RULES
from mitaine_tutor.game.rules import SCORES
from tests.visitor import Visitor

MAMIE = Rules(last_taker_gets_leftovers=True, target=1000, points=Points(glove=50))
NAME = "<b>Chez Mamie</b> / l’été 100%."


def played_through(tutor):
    """What is said at the end of the example."""
    for move in tutor.app.page.example.script:
        tutor.wait()
        if tutor.offers("play") and move not in tutor.app.page.memo.trail.moves:
            tutor.play(move)
    assert "to compare" in tutor.wait().text
    return [block for kind in ("status", "live") for block in tutor.blocks(kind)]


def test_every_rule_has_a_question():
    assert set(QUESTIONS) == {*HOUSE_RULES, "target", "points"}


@pytest.mark.parametrize("name", QUESTIONS)
def test_the_two_answers_play_differently_and_trying_stores_nothing(name):
    tutor = Visitor()
    tutor.do(lambda visit: visit.adopt(Rules(points=Points(glove=50))))
    writes = tutor.go(f"table/{name}").stored.writes
    assert played_through(tutor.act("answer-0")) != played_through(tutor.act("answer-1"))
    assert tutor.stored.writes == writes


def test_the_questions_come_one_after_another():
    tutor = Visitor(f"table/ask/{QUESTIONS[0]}")
    for name in HOUSE_RULES:
        assert tutor.page["route"] == f"table/ask/{name}"
        tutor = tutor.act(f"answer-{int(name == 'last_taker_gets_leftovers')}").reloaded()
        tutor.act("agree")
    tutor.act("answer-1").act("figures", {"target": " 1 000 "})
    figures = {name: str(getattr(MAMIE.points, name)) for name in SCORES}
    assert "Glove: type a whole number" in tutor.act("figures", figures | {"glove": "5.5"}).text
    tutor.act("figures", figures).act("onward")
    assert (tutor.page["route"], tutor.reloaded().visit.settings.rules) == ("table", MAMIE)
    assert "★ Glove: 50, instead of 100" in tutor.text


def test_an_answer_is_confirmed_with_the_way_back_to_the_game():
    tutor = Visitor("play/new").act("start")
    tutor.play(tutor.app.page.game.view.legal_moves()[0])
    tutor = tutor.go("table/last_taker_gets_leftovers").act("answer-1").act("agree").reloaded()
    assert "These are your table’s rules" in tutor.text
    assert "This game keeps the rules that it began with" in tutor.text
    assert "play" in [link["route"] for link in tutor.blocks("link")]
    assert "These are your table’s rules" not in tutor.go("table").text


def test_the_referee_and_the_sandbox_name_the_table_before_anything_is_unfolded():
    tutor = Visitor()
    tutor.do(lambda visit: visit.adopt(MAMIE, "Chez Mamie"))
    assert "Chez Mamie" in json.dumps(tutor.go("sandbox").page["blocks"][0])
    tutor.go("referee").act("names", {"name-0": "", "name-1": ""})
    tutor.act("typed", {"cards": "2H 5D 9S KH"})
    assert "Chez Mamie" in json.dumps(tutor.blocks("arena")[0]["said"])
    assert tutor.text.count("Chez Mamie") == 1


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("route", ["table", "table/opening_groups_score", "table/sheet"])
def test_the_opening_groups_are_credited_to_pagat(route, lang):
    assert "pagat.com" in Visitor(route, lang).text


def test_a_link_shows_what_differs_and_asks():
    teacher = Visitor()
    teacher.do(lambda visit: visit.adopt(MAMIE))
    (link,) = teacher.go("table").act("name", {"name": f" {NAME}\n"}).blocks("share")
    assert teacher.go("table/sheet").blocks("qr")[0]["route"] == link["route"]

    learner = Visitor()
    learner.do(lambda visit: visit.adopt(Rules(ace_high=True)))
    learner.go(link["route"] + ".")
    assert learner.page["title"] == NAME
    assert not learner.blocks("prose")
    for line in ("gets the leftover pile", "1000, instead of 500", "Jacks high"):
        assert line in learner.text
    assert learner.visit.settings.rules == Rules(ace_high=True)
    settings = learner.act("adopt").reloaded().visit.settings
    assert (settings.rules, settings.table_name) == (MAMIE, NAME)


def test_a_link_of_version_1_opens():
    assert str(route_of(MAMIE, "Chez Mamie")) == "table/1/Chez%20Mamie/lt1000g50-a7"


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        (str(route_of(MAMIE, "x"))[:-4], "cut short"),
        ("table/1", "cut short"),
        (str(route_of(MAMIE, "x")).replace("/1/", "/2/"), "newer Mitaine"),
        (route_of(Rules(target=100_001), ""), "100,000 points at most"),
        (route_of(MAMIE, "x" * 41), "too long"),
        ("table/aces", "no page"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(route, cause):
    tutor = Visitor(route)
    assert cause in tutor.text
    assert not tutor.offers("adopt")

"""A page is a function of its address, its memo and storage: a reload at any instant is unseen."""

import random

import pytest

from mitaine_tutor.bots.coach import advice
from mitaine_tutor.game import DECK
from mitaine_tutor.puzzles.bank import listings
from tests.holding import stars_of
from tests.visitor import Visitor, parts

PUZZLES = {listing.ask: listing.id for listing in listings()}
STEPS = (
    "stealing/first-steal stealing/stolen-from-you dealing/three-players dealing/tie markers/steal "
    "markers/read real-table/cut full-deal/round-2 final-test/test"
)
ROUTES = [
    *(f"learn/{step}" for step in STEPS.split()),
    *(f"practice/puzzle/{id}" for id in PUZZLES.values()),
    *("practice", "practice/theme/steal", "practice/three/match", "practice/mix/end"),
    *("practice/streak", "practice/daily", "practice/worksheet", "play", "play/new", "referee"),
    *("sandbox", "settings", "rules/calling/a-mitten"),
    *("start/first-match", "start/hand", "start/game", "course/checkpoint/basics"),
]
RECORD = "Players: 2\nPile: KC 10D\nMoves: 6H mitten, JD, 6S"


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    monkeypatch.setattr(advice, "SAMPLES", 16)
    yield
    advice.appraised.cache_clear()


def any_gesture(visitor, chance):
    """One of those that the page offers, with a value that its control could send."""
    offered = [part for part in parts(visitor.page["blocks"]) if part.get("act")]
    tables = [part for part in offered if part.get("type") in ("table", "picker", "timer")]
    part = chance.choice(tables if tables and chance.random() < 0.6 else offered or [{}])
    match part.get("type"):
        case "table" | "picker":
            held = part["seats"][0]["cards"] if "seats" in part else None
            call = chance.choice(["", "", " mitten"]) if part.get("calls") else ""
            return part["act"], str(chance.choice(held or DECK)) + call
        case "choice":
            return part["act"], chance.choice(part["options"])["value"]
        case "toggle":
            return part["act"], not part["on"]
        case "form":
            typed = {"record": RECORD, "cards": "KC", "points": "10"}
            typed |= {f"side-{at}": "10" for at in range(3)}
            return part["act"], {box["name"]: typed.get(box["name"], "") for box in part["fields"]}
    return part.get("act"), None


def seen(visitor):
    """All that is drawn. A timer's key counts the drawings, so it is left out."""
    return [
        {name: value for name, value in part.items() if isinstance(value, str | int)}
        for part in parts(visitor.page["blocks"])
        if part.get("type") != "timer"
    ]


@pytest.mark.parametrize("route", ROUTES)
def test_a_reload_after_any_gesture_changes_nothing(route):
    chance, visitor, compared = random.Random(route), Visitor(route), 0
    for _ in range(35 if route == "settings" else 25):  # most of its gestures bring news
        key, value = any_gesture(visitor, chance)
        if key:
            visitor.act(key, value)
        writes = visitor.stored.writes
        again = visitor.reloaded()
        assert (again.stored.writes, again.page["route"]) == (writes, visitor.page["route"])
        # A question before erasing, or the news of it, lasts only until the next gesture.
        if not visitor.visit.news:
            assert seen(again) == seen(visitor), key
            compared += 1
    assert compared > 15


@pytest.mark.parametrize("leave", [Visitor.reloaded, lambda visitor: visitor.go("rules/stealing")])
def test_a_star_is_kept_before_the_playout(leave):
    visitor = Visitor("learn/stealing/stolen-from-you").wait()
    (key,) = (b["act"] for b in visitor.blocks("button") if b["label"] == "Opponent, for 200")
    assert visitor.act(key).blocks("timer") and "Well done!" not in visitor.text
    assert stars_of(leave(visitor)) == {"stealing/stolen-from-you": 3}

"""A page that is drawn ahead is the real one, and drawing it leaves no trace."""

import json

import pytest

from mitaine_tutor.app.ahead import far_ahead, outcomes, send_ahead
from mitaine_tutor.course import Course
from mitaine_tutor.learner.stars import STARS
from mitaine_tutor.puzzles.kinds import KINDS
from tests.visitor import LESSONS, Visitor, parts


def seen(frame):
    """All but the memo, where each new try has a seed of its own, and the message's number."""
    return {name: each for name, each in frame.items() if name not in ("memo", "heard")}


def make(visitor, gesture):
    message = gesture.message(visitor.page["serial"])
    return visitor.send(message.pop("type"), **message)


def assert_true_to_life(route, lang="en"):
    """Gives the names of the gestures that were drawn ahead."""
    learner = Visitor(route, lang).wait()
    before, writes = learner.page, learner.stored.writes
    found = list(outcomes(learner.app))
    assert learner.send("found").page == before and learner.stored.writes == writes
    for gesture, _, drawn in found:
        other = Visitor(before["route"], lang, memo=before["memo"])
        counts = {name: before[name] for name in vars(other.app.counts)}
        other.send("hello", lang=lang, counts=counts, **other.place, **other.stored.contents())
        assert seen(make(other, gesture).page) == seen(before | drawn["changes"]), gesture
    names = {gesture.name for gesture, _, _ in found}
    for table in learner.blocks("table"):
        hand = table["seats"][0]["cards"] if table["act"] else []
        assert {f"play {card}" for card in hand} <= names
    options = [part["act"] for part in parts(before) if part.get("style") == "option"]
    assert {f"{key} " for key in options if key} <= names
    return names


@pytest.mark.parametrize("lesson", Course(LESSONS).lessons(), ids=lambda lesson: lesson.id)
def test_every_card_and_option_of_every_step(lesson):
    drawn = [
        assert_true_to_life(f"learn/{lesson.id}/{step}", ("en", "fr")[at % 2])
        for at, step in enumerate(lesson.step_ids)
    ]
    forms = {step.question.form for step in lesson.contents.steps.values()}
    assert any(drawn) or forms <= {"test", "number", "widget"}  # a test may begin with typing


@pytest.mark.parametrize("kind", ["best", "name", "legal"])
def test_a_puzzle(kind):
    assert kind in KINDS
    puzzle = Visitor(f"practice/theme/{kind}").app.page.question.full_id
    assert assert_true_to_life(f"practice/puzzle/{puzzle}")


@pytest.mark.parametrize("route", ["play", "referee", "sandbox"])
def test_never_in_a_game(route):
    player = Visitor(route)
    send_ahead(player.app)
    assert player._inbox == []


def test_a_page_that_chance_chooses_is_not_drawn_ahead():
    learner = Visitor("practice/theme/name").wait().act("solution").wait()
    assert learner.offers("next")
    assert "next " not in {gesture.name for gesture, _, _ in outcomes(learner.app)}


def test_the_build_draws_a_newcomers_first_steps_with_their_playouts():
    learner = Visitor()
    frame, ahead = learner.page, far_ahead(learner.app, 250)

    def longest(ahead):
        return max(
            ([name, *longest(each["ahead"])] for name, each in ahead.items()), key=links, default=[]
        )

    def links(names):
        return sum(name.startswith("#") for name in names), len(names)

    assert json.loads(learner.app.draw()) == frame and not learner.saved[STARS]
    for name in longest(ahead):
        offered = [*learner.app.likely, learner.app.timer]
        make(learner, next(each for each in offered if each and each.name == name))
        frame, ahead = frame | ahead[name]["changes"], ahead[name]["ahead"]
        assert seen(frame) == seen(learner.page)
    assert len(learner.saved[STARS]) >= 3


def test_a_hand_that_is_passed_round_is_never_kept_for_the_next_visit():
    assert Visitor("play").page["lasts"]
    table = Visitor("play/new/people")
    (form,) = table.blocks("form")
    table.act("start", {field["name"]: field["value"] for field in form["fields"]})
    assert table.offers("lift") and not table.page["lasts"]

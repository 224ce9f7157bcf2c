"""The steps about a real table: dealing, the scoresheet, markers and the guided deal."""

import json

import pytest

from mitaine_tutor.course import AddUp, Course, Cut, Deal, Exam, Guided, LayOut, Tally
from mitaine_tutor.course.guided import follow
from mitaine_tutor.game import Position, Problem, read_move
from tests.solving import asking_of, gesture, solve_step, won
from tests.visitor import LESSONS, Visitor

COURSE = {lesson.id: lesson for lesson in Course(LESSONS).lessons()}
ONE_OF_EACH = [
    "dealing/four-players", "dealing/tie", "real-table/cut", "markers/steal", "markers/read",
    "full-deal/round-2",
]  # fmt: skip


def after(route, keys="", lang="en"):
    visitor = Visitor(f"learn/{route}", lang).wait()
    for key in keys.split():
        visitor.act(key)
    return visitor


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_learner_deals_the_cards_that_the_engine_deals(players):
    step, dealt = Deal("x", task="-", players=players, seed=3), Position.deal(players, 3)
    last = len(step.packets)
    assert tuple(step.cards_at(seat, last) for seat in range(players)) == dealt.hands
    assert step.cards_at(None, last) == dealt.table.pile
    assert step.stock_size(last) == len(dealt.stock)
    final = Deal("x", task="-", players=players, round=step.rounds)
    assert final.stock_size(len(final.packets)) == 0


@pytest.mark.parametrize(
    ("step", "keys", "said"),
    [
        ("three-players", "size-3", "a hand is 8 cards"),
        ("three-players", "size-4 seat-1", "starts on your left"),
        ("three-players", "size-4 seat-0 seat-2", "skip nobody"),
        ("three-players", "size-4 seat-0 pile", "after all the other players"),
        ("two-players", "size-3 seat-0 seat-1", "Just before your own packet"),
        ("two-players", "size-3 seat-0 pile seat-0", "Take your own"),
        ("next-round", "size-3 seat-0 pile", "first round only"),
    ],
)
def test_a_misdeal_is_explained_and_the_deal_goes_on(step, keys, said):
    visitor = after(f"dealing/{step}", keys)
    assert said in visitor.text
    assert said in visitor.reloaded().text
    solve_step(visitor.act("language"))
    assert visitor.visit.progress.stars("dealing", step) == 2


@pytest.mark.parametrize(
    ("route", "keys", "said"),
    [
        ("dealing/to-500", "answer-1", "570 is the highest total"),
        ("dealing/tie", "answer-0", "tied at 520"),
        ("full-deal/scoresheet", "answer-0", "170, short of 500"),
        ("real-table/cut", "seat-0", "J♣, A♠, K♥, 10♦"),
        ("markers/glove", "keep-0 check", "leaves out the face-down cards"),
        ("markers/glove", "keep-0 keep-0 keep-0 check", "a marker has one card fewer"),
        ("markers/steal", "keep-0 keep-2 keep-2 check", "leaves out the stolen Mitten of 7s"),
        ("markers/double-mitten", "keep-0 check", "counts a doubled group only once"),
    ],
)
def test_a_wrong_answer_is_told_why(route, keys, said):
    visitor = after(route, keys)
    assert won(visitor) is False
    assert said in visitor.text
    solve_step(visitor.act("retry"))


def test_any_card_of_the_rank_makes_the_marker():
    assert all(won(after("markers/glove", f"keep-{at} keep-{at} check")) for at in (0, 2, 4))


def test_markers_never_use_more_cards_than_the_pile_has():
    visitor = after("markers/double-mitten", "keep-0 keep-0 keep-1")
    assert "Every card of the pile" in visitor.text
    assert asking_of(visitor.act("keep-0")).sizes == (0, 0)


def test_the_layout_is_not_shown_before_it_is_made():
    assert not after("markers/steal").blocks("markers")


def test_a_total_is_read_as_people_type_it():
    visitor = after("markers/jacks-and-tens").act("points", {"side-0": "lots"})
    assert won(visitor) is None
    assert "not a number of points" in visitor.text
    assert "reads the 10♦ as a Mitten" in visitor.act("points", {"side-0": "170"}).text
    assert won(visitor.act("retry").act("points", {"side-0": " 150 + 50 + 10 pts"}))


def test_the_guided_deal_runs_from_the_first_card_to_the_last():
    deal, *rounds, count, tally = COURSE["full-deal"].contents.steps.values()
    position = Position.deal(deal.players, deal.seed)
    for step in rounds:
        assert (step.start, step.seat) == (position, deal.dealer)
        position = step.start.through(step.script)[-1]
    assert position.over
    assert count.question.answer == position.scores[deal.dealer] == tally.sheet.totals[0]


def test_a_guide_accepts_another_suit_and_explains_any_other_move():
    visitor = after("full-deal/round-2")
    assert "is allowed too (Discard" in visitor.play("4D").text
    assert "Nothing to call" in visitor.play("AH mitten").text
    assert "Complete it" in visitor.play("JC mitten").wait().reloaded().text
    assert "Outrank it" in visitor.act("undo").text
    solve_step(visitor.play("JC mitten"))
    assert visitor.visit.progress.stars("full-deal", "round-2") == 3


def test_the_ten_of_diamonds_stands_for_no_other_ten():
    script = read_move("10C"), read_move("10H")
    assert follow(script, read_move("10H")) == (read_move("10C"),)
    assert follow(script, read_move("10D")) is None


@pytest.mark.parametrize("route", ONE_OF_EACH)
def test_a_reload_keeps_every_moment_and_the_last_hint_is_always_there(route):
    visitor = after(route, lang="fr")
    while visitor.offers("hint"):
        visitor.act("hint")
    while won(visitor) is None:
        assert asking_of(visitor).show_me() in visitor.text
        visitor.act(*gesture(asking_of(visitor))).wait()
        assert visitor.reloaded().text == visitor.text


@pytest.mark.parametrize("route", ONE_OF_EACH)
def test_a_damaged_memo_restarts_the_step(route):
    fresh, begun = after(route), after(route).act("hint")
    begun.act(*gesture(asking_of(begun))).wait()
    memo = json.loads(begun.page["memo"])
    assert begun.reloaded().text == begun.text != fresh.text

    attempt, form = memo["attempt"], asking_of(begun).question.form
    # Well typed, but no answer to this question.
    unfit = {"entered": [99] * 9, "answered": True}
    unfit = {"trail": {"moves": ["4D"]}} if form == "cards" else unfit
    for damage in (99, "x", [99], {"a": 1}, attempt | {"entered": [[1]]}, attempt | unfit):
        visitor = Visitor(f"learn/{route}", memo=json.dumps(memo | {"attempt": damage}))
        assert visitor.wait().text == fresh.text, damage


DOUBLE_GLOVE = {"hands": ["5C 5D 5H", "5S 9C KD"], "first": ["5C glove", "5S"]}


@pytest.mark.parametrize(
    ("kind", "fields", "cause"),
    [
        (Deal, {"players": 5}, "5"),
        (Deal, {"round": 5}, "from 1 to 4"),
        (Deal, {"pile": "4H"}, "at most 0 cards"),
        (Cut, {"cards": "JC JD 4H"}, "Two players cut the highest"),
        (Tally, {"deals": [(10, 20, 30)]}, "a list of 2 scores"),
        (Tally, {"deals": [(500, 20), (0, 0)]}, "already won after deal 1"),
        (LayOut, {**DOUBLE_GLOVE, "seat": 1}, "does not hold all the cards"),
        (LayOut, DOUBLE_GLOVE, "must be the learner’s"),
        (AddUp, DOUBLE_GLOVE, "must have scored"),
        (Guided, {"hands": ["5C", "9C"], "moves": ["5C", "9C"], "cues": []}, "Moves: 1. Cues: 0"),
        (Exam, {"misses": -1}, "whole number"),
    ],
)
def test_an_authors_mistake_names_the_step_and_the_cause(kind, fields, cause):
    with pytest.raises(Problem, match=f"Step “mine”: .*{cause}"):
        kind("mine", task="-", **fields)

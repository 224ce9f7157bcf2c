"""The Practice page, driven by the browser's own messages."""

import json

import pytest

from mitaine_tutor.course import Progress
from mitaine_tutor.progress.history import History
from mitaine_tutor.progress.supply import SHEET, TOPICS
from mitaine_tutor.puzzles.bank import listings
from mitaine_tutor.puzzles.kinds import open_id
from mitaine_tutor.puzzles.links import write_id
from mitaine_tutor.puzzles.posed import ASKS
from tests import cases
from tests.solving import solve_step
from tests.visitor import Visitor

STEAL = ["7C mitten", "AC glove", "2C", "AH", "3C", "AS"]
COUNT = write_id(cases.puzzle("count", ["7C 7H 2C 3C", "AC AH AS 4C"], moves=STEAL))
CLEAR = write_id(cases.puzzle("count", ["5C", "2C"], "3H 5H", ["5C"]))
BEST = write_id(cases.puzzle("best", ["KC KH 2C", "KS 3C 4C"]))


def history(visitor):
    return Progress.read(visitor.stored.get("progress") or Progress().write()).history


def question_of(visitor):
    return visitor.app.page.question


def type_in(visitor, *texts):
    typed = {f"side-{at}": text for at, text in enumerate(texts)}
    return visitor.wait().act(visitor.blocks("form")[0]["act"], typed)


def solve(visitor):
    solve_step(visitor)
    return visitor


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("ask", ASKS)
def test_every_question_is_solved_replayed_and_kept_over_a_reload(ask, lang):
    entry = next(entry for entry in listings() if entry.ask == ask and entry.level == 3)
    visitor = solve(Visitor(f"practice/puzzle/{entry.id}", lang))
    assert (history(visitor).tries, history(visitor).right) == (1, 1)
    assert len(visitor.blocks("status")) == 1
    again = visitor.reloaded()
    assert again.offers("next") and not again.offers("again") and history(again).tries == 1
    if again.offers("replay"):
        assert again.act("replay").wait().blocks("explanation")
    shown = Visitor(f"practice/puzzle/{entry.id}", lang).act("solution").wait().reloaded()
    assert shown.offers("again") and history(shown).failed == (entry.id,)


def test_the_score_is_hidden_until_the_answer_and_then_worked_line_by_line():
    visitor = Visitor(f"practice/puzzle/{COUNT}")
    assert not visitor.offers("points")
    while timers := visitor.blocks("timer"):
        visitor.act(timers[0]["act"])
        table = visitor.blocks("table")[0]
        assert "110" not in json.dumps(table) and not visitor.blocks("markers")
        assert "4C" not in json.dumps(table)
    type_in(visitor, "", "100")
    assert "that leaves out the stolen Mitten of 7s" in visitor.text
    assert [row[-1] for row in visitor.blocks("sheet")[0]["rows"]] == [100, 10, 0, 110]


def test_a_diagnosis_links_to_its_lesson():
    visitor = type_in(Visitor(f"practice/puzzle/{CLEAR}"), "10", "0")
    assert "learn/clearing" in [link["route"] for link in visitor.blocks("link")]


@pytest.mark.parametrize("typed", [" 110 ", "110 pts", "100+10"])
def test_typed_answers_are_read_as_meant(typed):
    assert history(type_in(Visitor(f"practice/puzzle/{COUNT}"), "0", typed)).right == 1


@pytest.mark.parametrize("typed", [("", ""), ("0", "lots"), ("0", "1" * 150)])
def test_an_unreadable_answer_gets_a_message_and_is_no_failure(typed):
    visitor = type_in(Visitor(f"practice/puzzle/{COUNT}"), *typed)
    assert visitor.page["problem"] and history(visitor) == History()
    assert history(type_in(visitor, "0", "110")).right == 1


def test_choices_can_stand_in_for_typing():
    visitor = Visitor(f"practice/puzzle/{COUNT}").wait().act("choices")
    visitor.act(f"answer-{open_id(COUNT).options.index((0, 110))}")
    assert history(visitor).right == 1


def test_best_explains_an_illegal_move_for_free_and_plays_out_a_refutation():
    visitor = Visitor(f"practice/puzzle/{BEST}").play("2C mitten")
    assert visitor.blocks("explanation")[0]["tone"] == "refused" and history(visitor).tries == 0
    visitor.play("KC mitten")
    assert "loses 30 points" in visitor.text
    visitor.act(visitor.blocks("timer")[0]["act"])
    assert visitor.blocks("explanation")[0]["title"] == "Double Mitten"
    assert [row[-1] for row in visitor.act("line").blocks("sheet")[0]["rows"]][-2:] == [10, 0]
    assert history(solve(visitor.act("again"))).failed == (BEST,)


def test_a_miss_waits_in_retry_until_it_is_solved():
    visitor = Visitor(f"practice/puzzle/{COUNT}").act("solution")
    visitor.go(f"practice/puzzle/{BEST}").act("solution").go("practice/retry")
    assert question_of(visitor).id == COUNT and question_of(visitor.act("skip")).id == BEST
    solve(solve(visitor).act("next")).act("next")
    assert "Nothing to retry" in visitor.text and history(visitor).right == 0


def test_a_streak_climbs_counts_a_puzzle_once_and_ends_at_a_miss():
    visitor = Visitor("practice/streak")
    first = visitor.page["route"]
    for _ in range(4):
        solve(visitor).act("next")
    assert question_of(visitor).level == 2
    solve(visitor.go(first)).act("next").act("solution")
    assert "Your streak ends at 4" in visitor.reloaded().text
    assert (history(visitor).streak, history(visitor).best_streak) == (0, 4)


def test_the_daily_puzzle_is_shared_and_its_first_result_stands():
    one, other = Visitor("practice/daily"), Visitor("practice/daily", "fr")
    assert question_of(one).id == question_of(other).id
    solve(one.act("solution").go("practice/daily"))
    assert history(one).days == {str(one.visit.today): False}


def test_the_address_keeps_the_puzzle_drawn_and_strength_follows_the_answers():
    visitor = Visitor("practice/theme/steal")
    assert question_of(visitor.reloaded()).id == question_of(visitor).id
    rows = solve(visitor).go("practice/strength").blocks("bars")[0]["rows"]
    assert ["Stealing", 1.0, "1 of 1"] in rows


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_topic_is_listed_and_a_worksheet_has_its_key(lang):
    visitor = Visitor("practice/themes", lang)
    assert {f"practice/theme/{topic}" for topic in TOPICS} <= {
        link["route"] for link in visitor.blocks("link")
    }
    for topic in ("all", "markers", "odds", "legal"):
        questions, key = visitor.go(f"practice/worksheet/{topic}/3/7").blocks("items")
        assert len(questions["children"]) == len(key["children"]) == SHEET
    assert visitor.reloaded().blocks("items") == [questions, key]
    assert visitor.act("level", "0").page["route"] == "practice/worksheet/legal/1/7"


@pytest.mark.parametrize(
    ("route", "said"),
    [
        ("nowhere", "nowhere"),
        ("theme/knitting", "no theme called"),
        (f"puzzle/{COUNT[:-4]}", "cut short"),
        ("daily/soon", "not a date"),
        ("daily/2999-01-01", "no daily puzzle"),
        ("worksheet/all/9", "worksheet/all/9"),
    ],
)
def test_a_bad_address_says_why(route, said):
    assert said in Visitor(f"practice/{route}").text


@pytest.mark.parametrize("ask", ASKS)
@pytest.mark.parametrize("entered", [[99] * 9, [], "x", [-1], [[0]], [0.5]], ids=str)
def test_a_damaged_memo_starts_the_puzzle_afresh(ask, entered):
    id = next(entry.id for entry in listings() if entry.ask == ask)
    attempt = {"entered": entered, "answered": True, "trail": {"moves": ["1Z"] * (ask == "best")}}
    if not entered and ask in ("legal", "layout"):
        attempt["gave_up"] = "yes"
    route = f"practice/puzzle/{id}"
    visitor = Visitor(route, memo=json.dumps({"id": id, "attempt": attempt}))
    assert visitor.page["blocks"] == Visitor(route).page["blocks"] and not visitor.stored


def test_markers_never_use_more_cards_than_the_pile_has():
    id = write_id(cases.puzzle("layout", ["KC KH", "KS 2C"], moves=["KC mitten", "KS"]))
    visitor = Visitor(f"practice/puzzle/{id}").wait().act("keep-0").act("keep-0").act("keep-1")
    assert "Every card of the pile" in visitor.text
    assert [marker["down"] for marker in visitor.blocks("markers")[0]["markers"]] == [1]


def test_the_working_of_a_best_play_puzzle_is_about_the_move_that_went_wrong():
    visitor = Visitor("practice/puzzle/1-best-0-1gfvu-0-nzHJ_ehjs-8e").play("5D").wait().play("8D")
    nets = [line for line in visitor.text.splitlines() if ": net " in line]
    assert any("8♦" in line for line in nets) and not any("5♦" in line for line in nets)


def test_leaving_a_streak_and_coming_back_dodges_no_puzzle():
    visitor = Visitor("practice/streak")
    shared = [visitor.go("practice/streak").blocks("share")[0]["route"] for _ in range(3)]
    assert len(set(shared)) == 1

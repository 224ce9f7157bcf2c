"""What the browser's messages can and cannot do."""

import json
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mitaine_tutor.app.asking.cards import PlayCards
from mitaine_tutor.app.host import Host
from mitaine_tutor.app.route import TABLE
from mitaine_tutor.course import Progress
from mitaine_tutor.learner.stars import STARS
from mitaine_tutor.notebooks.cells import run_cell
from mitaine_widgets.screen import Screen
from tests.holding import holding, stars_of
from tests.solving import asking_of, gesture, solve_step
from tests.visitor import LESSONS, Visitor


def pile(visitor):
    return [entry["card"] for entry in visitor.blocks("table")[0]["pile"]["cards"]]


def test_a_stale_message_never_plays_twice():
    visitor = Visitor("learn/mittens/find-the-pair")
    stale = {"serial": visitor.page["serial"], "key": "play"}
    visitor.send("act", **stale, value="2D").wait()
    before = pile(visitor)
    visitor.send("act", **stale, value="QH")
    assert pile(visitor) == before


def test_a_repeated_timer_moves_one_card():
    visitor = Visitor("learn/stealing/steal-it-back")
    tick = {"serial": visitor.page["serial"], "key": visitor.blocks("timer")[0]["act"]}
    visitor.send("act", **tick).send("act", **tick)
    assert pile(visitor) == ["2S", "QD", "5C"]


def test_hidden_cards_are_not_in_the_description():
    page = Visitor("learn/mittens/find-the-pair").page
    shown = json.dumps({**page, "deck": None}, ensure_ascii=False)
    assert "QC" in shown
    assert not any(card in shown for card in ("5C", "5H", "9S", "5♣", "5♥", "9♠"))


def test_an_illegal_move_is_explained_and_costs_nothing():
    visitor = Visitor("learn/mittens/find-the-pair").play("2D mitten")
    assert visitor.blocks("explanation")[0]["tone"] == "refused"
    assert "no bluffing" in visitor.text
    solve_step(visitor)
    assert stars_of(visitor) == {"mittens/find-the-pair": 3}


def test_undo_takes_back_the_move_and_its_reply():
    visitor = Visitor("learn/mittens/find-the-pair").play("2D").wait().act("undo")
    assert pile(visitor) == ["3D", "7S"]


def test_a_retry_skips_the_lead_in_and_a_reload_keeps_the_try():
    visitor = Visitor("learn/stealing/first-steal").wait().play("3C").wait().act("retry")
    assert not visitor.blocks("timer")
    before = pile(visitor)
    key, move = gesture(asking_of(visitor))
    again = visitor.act("hint").act(key, move).reloaded()
    assert len(before) == 3 and pile(again) == [*before, move.split()[0]]
    solve_step(again)
    assert stars_of(again)["stealing/first-steal"] == 2


def test_the_map_offers_to_continue_after_the_last_step_done():
    stored = holding(Progress().earn("clearing", "lone-card", 3).contents.tables)
    assert Visitor("course", stored=stored).blocks("link")[0]["route"] == "learn/clearing/not-alone"
    assert Visitor("", stored=stored).page["route"] == "learn/clearing/not-alone"


def test_a_change_merges_with_what_another_tab_wrote():
    mine = Visitor("course")
    mine.reloaded().do(lambda visit: visit.saved.add(STARS, {"a/theirs": 2}))
    mine.do(lambda visit: visit.saved.add(STARS, {"a/mine": 3}))
    assert stars_of(mine) == {"a/mine": 3, "a/theirs": 2}


@pytest.mark.parametrize(
    "text",
    ["{", '{"format":"mitaine-progress","version":9}', " " * 250_001],
    ids=["cut", "newer", "large"],
)
def test_a_stored_value_that_cannot_be_read_is_spared_until_a_reset(text):
    visitor = Visitor(stored={"progress": text})
    solve_step(visitor)
    assert "left as it is" in visitor.text and stars_of(visitor) == {"matching/first-match": 3}
    assert visitor.go("settings").act("reset").stored.pieces["released"] == {"progress": text}
    assert stars_of(visitor.act("erase")) == visitor.stored.pieces["released"] == {}


def test_a_fault_in_a_page_is_logged_and_leaves_it_working(caplog, monkeypatch):
    monkeypatch.setattr(PlayCards, "play", lambda self, move: 1 / 0)
    visitor = Visitor()
    app, serial = visitor.app, visitor.page["serial"]
    app.receive({"type": "act", "serial": serial, "key": "play", "value": "8C"})
    shown = app.draw()
    assert "Something went wrong" in shown and "ZeroDivision" not in shown
    assert "ZeroDivisionError" in caplog.text
    assert visitor.go("course").blocks("lesson")


@pytest.mark.parametrize(
    ("route", "cause"),
    [("nowhere", "no page called"), ("learn/x", "no lesson called"), ("x" * 9000, "too long")],
    ids=["page", "lesson", "long"],
)
def test_a_bad_link_says_why(route, cause):
    assert cause in Visitor(route).text


junk = st.none() | st.integers() | st.text(max_size=8) | st.lists(st.integers(), max_size=2)
attempts = st.fixed_dictionaries({}, optional=dict.fromkeys(("entered", "answered", "trail"), junk))
parts = {"id": st.just("discard"), "hints": junk, "attempt": attempts}
memos = st.text(max_size=9) | st.fixed_dictionaries({}, optional=parts).map(json.dumps)
PAGES = ["/".join(route.AT) for route in TABLE]


@settings(max_examples=60)
@given(st.sampled_from([*PAGES, "learn/matching/discard"]), st.text(max_size=9), memos, junk)
def test_no_route_memo_or_value_makes_a_page_raise(page, path, memo, value):
    visitor = Visitor(f"{page}/{path}", memo=memo)
    for key in list(visitor.app._actions)[:4]:
        visitor.send("act", serial=visitor.page["serial"], key=key, value=value)
    assert visitor.page["title"]


def test_the_browser_can_set_no_trait(monkeypatch):
    monkeypatch.setenv("MITAINE_LESSONS", str(LESSONS))
    screen = Screen()
    screen.set_state({"shown": "{}", "_esm": "alert(1)"})
    assert json.loads(screen.shown)["route"] == "start/first-match"
    assert "alert(1)" not in screen._esm
    screen.close()


def test_the_host_runs_the_cells_and_the_slow_work_and_gets_the_log(monkeypatch):
    cells, slow, log = [], [], Mock()

    def run(source, file, namespace):
        cells.append(file)
        return run_cell(source, file, namespace)

    host = Host(lambda _: None, LESSONS, run, lambda work: slow.append(work) or work(), log)
    visitor = Visitor(host=host)
    assert set(cells) == {"01-matching.ipynb"}

    hand = visitor.go("play").blocks("table")[0]["seats"][0]["cards"]
    slow.clear()
    assert visitor.play(hand[0]).wait().offers("play") and len(slow) == 1

    monkeypatch.setattr(PlayCards, "stage", lambda *_: 1 / 0)
    visitor.app.receive({"type": "go", "route": "learn", "memo": ""})
    assert "Something went wrong" in visitor.app.draw() and log.error.called

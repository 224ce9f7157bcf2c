"""Two tabs, a full browser, large values, and what may write."""

import pytest

from mitaine_tutor.app import routes
from mitaine_tutor.app.route import TABLE
from mitaine_tutor.learner.answers import MISSES
from mitaine_tutor.learner.games import GAMES, kept_games
from mitaine_tutor.learner.history import History
from mitaine_tutor.learner.stars import STARS
from mitaine_tutor.store.storage import FEW_PIECES
from tests.holding import holding
from tests.store import gestures as do
from tests.visitor import Browser, Visitor

SECOND = "learn/matching/top-card"
BOTH = {"matching/first-match": 3, "matching/top-card": 3}


@pytest.mark.parametrize("listening", [True, False])
def test_with_storage_full_each_tabs_work_is_saved_once_there_is_room(listening):
    browser = Browser()
    browser.full = True
    one, other = (Visitor("course", stored=browser, listening=listening) for _ in range(2))
    do.answer(do.win(one).go("practice/theme/name"), True)
    do.answer(do.win(other, SECOND).go("practice/theme/count"), False)
    assert "cannot save" in one.text and "first-match" in do.exported(one)
    browser.full = False
    assert "cannot save" not in one.save_again().text + other.save_again().text
    assert (one.saved[STARS], History.of(one.saved).total) == (BOTH, (2, 1))


def test_a_full_browser_can_still_be_reset():
    visitor = do.win(Visitor())
    visitor.stored.full = True
    assert not do.reset(visitor).saved[STARS]


def test_a_tab_that_has_not_heard_of_a_reset_does_not_undo_it():
    one = do.win(Visitor())
    asleep = Visitor("course", stored=one.stored)
    do.reset(one)
    for stars in range(2 * FEW_PIECES):  # enough to make it write all that it knows
        asleep.do(lambda visit, at=stars: visit.saved.add(STARS, {f"old/{at}": 1}))
    assert not one.saved[STARS]
    assert do.win(one, SECOND).saved[STARS] == {"matching/top-card": 3}


def test_erasing_one_lesson_spares_what_another_tab_has_won_meanwhile():
    one = do.win(Visitor()).go("course")
    do.win(Visitor(stored=one.stored), "learn/clearing/lone-card")
    assert one.act("reset-matching").act("erase").saved[STARS] == {"clearing/lone-card": 3}


def test_a_step_won_again_after_its_lesson_is_reset_has_only_its_new_stars():
    visitor = do.win(Visitor()).go("course").act("reset-matching").act("erase")
    do.miss(visitor.go(do.FIRST))
    assert do.win(visitor).saved[STARS] == {"matching/first-match": 2}


def test_two_tabs_that_play_different_cards_keep_both_games():
    one = do.play_a_card(Visitor())
    other = Visitor("play", stored=one.stored)
    first, *_, last = one.app.page.game.view.legal_moves()
    one.play(first)
    other.play(last)
    both = Visitor("games", stored=one.stored)
    texts = {each.copy.text for each in kept_games(both.saved, GAMES)}
    assert len(texts) == 2
    do.play_a_card(both.act("open-1"))
    do.play_a_card(both.go("games").act("open-1"))
    assert len(kept_games(both.saved, GAMES)) == 2
    assert len(kept_games(both.go("games").act("delete-0").act("erase").saved, GAMES)) == 1


def test_many_changes_leave_few_pieces_and_lose_none():
    visitor = Visitor("course")
    for at in range(200):
        visitor.do(lambda visit, at=at: visit.saved.add(STARS, {f"lesson/{at}": 1}))
    assert len(visitor.saved[STARS]) == 200
    assert len(visitor.stored.pieces["/stars"]) <= FEW_PIECES + 3


def test_a_lesson_asks_for_no_large_value_and_a_miss_there_still_waits_in_practice():
    learner = do.answer(do.play_a_card(Visitor()).go("practice/theme/name"), False)
    browser, loaded = learner.stored, []
    browser.small = 0
    lesson = Visitor(do.FIRST, stored=browser)
    load, browser.load = browser.load, lambda names: loaded.extend(names) or load(names)
    do.win(do.miss(lesson), SECOND)
    assert not {"/puzzles", "/retry", "/misses", "/games"} & {*loaded}
    assert len(History.of(lesson.saved).failed) == 2 and len(lesson.saved[MISSES]) == 1


def test_an_answer_that_waits_for_a_large_value_is_recorded_once():
    browser = do.answer(Visitor("practice/theme/name"), True).stored
    browser.small = 0
    visitor = Visitor("course/checkpoint/basics", stored=browser)
    for _ in range(3):
        do.answer_in_test(visitor, True)
    assert visitor.reloaded().app.page.asking.results == (True,) * 3
    assert History.of(visitor.saved).total.right == History.of(visitor.saved).total.tried > 1


def test_drawing_a_page_writes_nothing():
    visitor = do.play_a_card(do.win(Visitor(do.link(do.WEEK))))
    before = visitor.stored.writes
    for route in [*("/".join(kind.AT) for kind in TABLE), routes.SetPuzzle(do.WEEK.id, 1)]:
        visitor.go(route).reloaded()
    assert visitor.stored.writes == before


def test_a_gesture_that_fails_part_way_saves_none_of_itself():
    visitor = Visitor("learners").act("share", {"own": "Léa", "new": "léa"})
    assert "already" in visitor.page["problem"]["text"]
    assert visitor.stored.writes == 0 and visitor.visit.learner == ""


def test_a_write_that_a_lost_line_swallowed_is_made_again():
    visitor = Visitor(do.FIRST)
    visitor.app.receive(
        {"type": "act", "serial": visitor.page["serial"], "key": "play", "value": "8C"}
    )
    visitor._inbox.clear()
    visitor.send("hello", route="course", memo="", **visitor.stored.contents())
    assert visitor.saved[STARS] == {"matching/first-match": 3}


@pytest.mark.parametrize(
    ("text", "said"), [("{", "damaged"), ('{"version":9,"entries":{}}', "newer Mitaine")]
)
def test_a_piece_that_cannot_be_read_is_named_and_left_while_new_work_is_saved(text, said):
    browser = Browser()
    browser.pieces["/stars"] = {"odd": text}
    visitor = do.win(Visitor(stored=browser))
    assert said in visitor.text and browser.pieces["/stars"]["odd"] == text
    visitor.act("discard").act("erase")
    assert said not in visitor.text and visitor.saved[STARS] == {"matching/first-match": 3}


def test_every_notice_is_shown_together(tmp_path):
    (tmp_path / "mitaine.toml").write_text("target = ")
    browser = Browser({"progress": "{"})
    browser.full = True
    visitor = Visitor("settings", stored=browser, lessons=tmp_path).act("theme", "1")
    assert all(said in visitor.text for said in ("cannot save", "mitaine.toml", "be opened"))


def test_small_changes_to_a_large_value_do_not_write_it_all_again():
    many = {f"old/{number}": 1 for number in range(2000)}
    visitor = Visitor("course", stored=holding({STARS: many}))
    (large,) = visitor.stored.pieces["/stars"]
    new = {f"new/{number}": 2 for number in range(2 * FEW_PIECES)} | {"old/0": 3}
    for earned in new.items():
        visitor.do(lambda visit, earned=earned: visit.saved.add(STARS, dict([earned])))
    pieces = visitor.stored.pieces["/stars"]
    assert large in pieces and len(pieces) < FEW_PIECES and visitor.saved[STARS] == many | new

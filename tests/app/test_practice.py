"""The Practice page, driven by the browser's own messages."""

import itertools
import json

import pytest

from mitaine_tutor.app.pages.practice import sets, singles
from mitaine_tutor.app.pages.practice.met import rules_met
from mitaine_tutor.game import JACK, TEN_OF_DIAMONDS, Group, Rules
from mitaine_tutor.learner.history import History, marks
from mitaine_tutor.learner.sets import SIZE
from mitaine_tutor.learner.stars import STARS
from mitaine_tutor.learner.supply import SHEET, TOPICS, rules_in
from mitaine_tutor.puzzles.chance import Chance
from mitaine_tutor.puzzles.kinds import KINDS, open_id
from mitaine_tutor.puzzles.links import write_id
from mitaine_tutor.puzzles.posed import ASKS
from mitaine_tutor.store.values import Contents
from tests import cases
from tests.holding import history_of, holding
from tests.solving import solve_step
from tests.visitor import Visitor

STEAL = ["7C mitten", "AC glove", "2C", "AH", "3C", "AS"]
COUNT = write_id(cases.puzzle("count", ["7C 7H 2C 3C", "AC AH AS 4C"], moves=STEAL))
CLEAR = write_id(cases.puzzle("count", ["5C", "2C"], "3H 5H", ["5C"]))
BEST = write_id(cases.puzzle("best", ["KC KH 2C", "KS 3C 4C"]))


@pytest.fixture(autouse=True)
def same_draws(monkeypatch):
    seeds = itertools.count()
    for module in (sets, singles):
        monkeypatch.setattr(module, "Chance", lambda seed=None: Chance(seed or next(seeds)))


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
    entry = cases.listed(ask, level=3)
    visitor = solve(Visitor(f"practice/puzzle/{entry.id}", lang))
    assert history_of(visitor).total == (1, 1)
    assert len(visitor.blocks("status")) == 1
    again = visitor.reloaded()
    assert again.offers("next") and not again.offers("again") and history_of(again).total.tried == 1
    if again.offers("replay"):
        asking = again.act("replay").wait().app.page.asking
        assert asking.timeline.at_end
        assert bool(again.blocks("explanation")) == asking.question.about_last_move
    shown = Visitor(f"practice/puzzle/{entry.id}", lang).act("solution").wait().reloaded()
    assert shown.offers("again") and history_of(shown).failed == (entry.id,)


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
    assert history_of(type_in(Visitor(f"practice/puzzle/{COUNT}"), "0", typed)).total.right == 1


@pytest.mark.parametrize("typed", [("", ""), ("0", "lots"), ("0", "1" * 150)])
def test_an_unreadable_answer_gets_a_message_and_is_no_failure(typed):
    visitor = type_in(Visitor(f"practice/puzzle/{COUNT}"), *typed)
    assert visitor.page["problem"] and history_of(visitor) == History()
    assert history_of(type_in(visitor, "0", "110")).total.right == 1


def test_choices_can_stand_in_for_typing():
    visitor = Visitor(f"practice/puzzle/{COUNT}").wait().act("choices")
    visitor.act(f"answer-{open_id(COUNT).options.index((0, 110))}")
    assert history_of(visitor).total.right == 1


def test_best_explains_an_illegal_move_for_free_and_plays_out_a_refutation():
    visitor = Visitor(f"practice/puzzle/{BEST}").play("2C mitten")
    assert (
        visitor.blocks("explanation")[0]["tone"] == "refused"
        and history_of(visitor).total.tried == 0
    )
    visitor.play("KC mitten")
    assert "loses 30 points" in visitor.text
    visitor.act(visitor.blocks("timer")[0]["act"])
    assert visitor.blocks("explanation")[0]["title"] == "Double Mitten"
    assert [row[-1] for row in visitor.act("line").blocks("sheet")[0]["rows"]][-2:] == [10, 0]
    assert history_of(solve(visitor.act("again"))).failed == (BEST,)


def test_a_miss_waits_in_retry_until_it_is_solved():
    visitor = Visitor(f"practice/puzzle/{COUNT}").act("solution")
    visitor.go(f"practice/puzzle/{BEST}").act("solution").go("practice/retry")
    assert question_of(visitor).id == COUNT and question_of(visitor.act("skip")).id == BEST
    solve(solve(visitor).act("next")).act("next")
    assert "Nothing to retry" in visitor.text and history_of(visitor).total.right == 0


def test_a_streak_climbs_counts_a_puzzle_once_and_ends_at_a_miss():
    visitor = Visitor("practice/streak")
    first = visitor.page["route"]
    for _ in range(4):
        solve(visitor).act("next")
    assert question_of(visitor).level == 2
    solve(visitor.go(first)).act("next").act("solution")
    assert "Your streak ends at 4" in visitor.reloaded().text
    assert (history_of(visitor).streak, history_of(visitor).best_streak) == (0, 4)


def test_the_daily_puzzle_is_shared_and_its_first_result_stands():
    one, other = Visitor("practice/daily"), Visitor("practice/daily", "fr")
    assert question_of(one).id == question_of(other).id
    solve(one.act("solution").go("practice/daily"))
    assert history_of(one).days == {str(one.visit.today): False}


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
    id = cases.listed(ask).id
    attempt = {
        "entered": entered,
        "answered": True,
        "trail": {"moves": ["1Z"] * (ask in ("best", "decide"))},
    }
    if not entered and ask in ("legal", "layout"):
        attempt["gave_up"] = "yes"
    route = f"practice/puzzle/{id}"
    visitor = Visitor(route, memo=json.dumps({"id": id, "attempt": attempt}))
    assert visitor.page["blocks"] == Visitor(route).page["blocks"] and not visitor.stored.writes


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


def test_nothing_done_in_the_mix_replaces_the_puzzle_that_a_streak_waits_on():
    visitor = solve(Visitor("practice/streak")).act("next")
    waiting = visitor.page["route"]
    solve(visitor.go("practice/mix")).act("next").act("solution").go("practice/daily")
    assert visitor.act("solution").go("practice/streak").page["route"] == waiting


def learner(route, *lessons, lang="en"):
    return Visitor(route, lang, holding({STARS: {f"{lesson}/step": 3 for lesson in lessons}}))


def skip_through(visitor):
    questions = []
    while question := question_of(visitor):
        questions.append(question)
        visitor.act("skip")
    return questions


def moves_in(questions):
    return [done for each in questions for done in (*each.puzzle.history, *each.facts)]


def meter(visitor):
    (bar,) = visitor.blocks("meter")
    return bar["done"], bar["count"]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_set_fills_its_bar_ends_in_a_summary_and_another_can_follow(lang):
    visitor = Visitor("practice", lang)
    for done in range(SIZE - 2):
        assert meter(visitor) == (done, SIZE)
        assert meter(solve(visitor)) == (done + 1, SIZE)
        visitor.act("next")
    solve(visitor.act("skip").act("solution").wait().act("again"))
    assert visitor.visit.words("practice.to-summary") in visitor.text
    assert meter(visitor.act("next").reloaded()) == (SIZE, SIZE)
    said = {"en": "6 of 8 right, 1 skipped", "fr": "6 sur 8, et tu en as passé un"}
    assert said[lang] in visitor.text
    assert [link["route"] for link in visitor.blocks("link")[-3:]] == [
        *(f"practice/misses/{marks(history_of(visitor).failed)}", "course", "practice/mix")
    ]
    assert meter(visitor.go("practice/mix")) == (0, SIZE)
    assert meter(solve(visitor).go("practice/mix/end")) == (1, SIZE)


def test_the_summary_says_what_improved_and_what_comes_back():
    visitor = Visitor("practice/theme/clear-for-10").act("solution")
    visitor.go("practice/three/clear-for-10")
    for _ in range(3):
        solve(visitor).act("next")
    share = round(100 * history_of(visitor).skills["clear-for-10"].strength)
    assert "3 of 3 right" in visitor.text
    assert f"Clearing for 10: from 0% to {share}% right" in visitor.text
    visitor.go("practice/three/clear-for-10")
    for _ in range(3):
        visitor.act("solution").wait().act("next")
    improved, due = visitor.text.split("What improved")[1].split("Back in the Mix tomorrow")
    assert "No theme went up" in improved and "Clearing for 10" in due
    assert "Retry my 3 misses" in due


def test_a_set_under_way_survives_back_other_pages_and_other_sets_but_not_a_reset():
    visitor = Visitor("practice")
    first = visitor.page["route"]
    third = solve(solve(visitor).act("next")).act("next").page["route"]
    assert meter(solve(visitor.go(first))) == (1, SIZE)
    assert visitor.act("next").page["route"] == third
    assert not solve(visitor.go(f"practice/mix/{COUNT}")).blocks("meter")
    solve(visitor.go("practice/three/steal")).go("rules")
    later = Visitor("practice", stored=visitor.stored)
    assert (later.page["route"], meter(later)) == (third, (2, SIZE))
    assert meter(later.go("settings").act("reset").act("erase").go("practice")) == (0, SIZE)


def test_a_set_uses_only_the_rules_met_unless_asked():
    def calls(questions):
        return {done.move.call for done in moves_in(questions)} - {None}

    visitor = learner("practice")
    first = skip_through(visitor) + skip_through(visitor.go("practice"))
    assert not calls(first) and {each.kind for each in first} == {"count", "name"}
    for done in moves_in(first):
        assert done.move.card.rank != JACK and TEN_OF_DIAMONDS not in done.taken
        assert done.before.players == 2
    taught = learner("practice", "mittens")
    assert calls(q for _ in range(4) for q in skip_through(taught.go("practice"))) == {Group.MITTEN}
    visitor.act("every-rule", True)
    assert calls(q for _ in range(4) for q in skip_through(visitor.go("practice")))


def test_the_end_of_a_lesson_leads_to_three_puzzles_on_its_rule():
    routes = [link["route"] for link in Visitor("course/end/stealing").blocks("link")]
    assert "practice/three/steal" in routes


def test_a_theme_once_practised_joins_the_mix():
    visitor = learner("practice/theme/sweep").act("solution")
    mixed = [each for _ in range(4) for each in skip_through(visitor.go("practice"))]
    assert any("sweep" in question.themes for question in mixed)


@pytest.mark.parametrize("topic", TOPICS)
def test_three_puzzles_on_any_topic_suit_a_newcomer(topic):
    questions = skip_through(learner(f"practice/three/{topic}"))
    assert len({question.id for question in questions}) == 3
    assert all(topic in (*question.themes, question.kind) for question in questions[:2])
    assert all(rules_in(question) <= rules_met(Contents(), topic) for question in questions)
    assert topic in KINDS or len({question.kind for question in questions}) > 1


@pytest.mark.parametrize("way", ["daily", "streak", "mix", f"puzzle/{COUNT}", f"puzzle/{BEST}"])
def test_looking_at_the_solution_of_a_solved_puzzle_is_no_miss(way):
    visitor = solve(Visitor(f"practice/{way}"))
    before, id = history_of(visitor), question_of(visitor).id
    for route in (visitor.page["route"], f"practice/streak/{id}"):
        visitor.go(route).act("solution").wait()
        assert history_of(visitor) == before and "looking costs nothing" in visitor.text


def test_a_puzzle_solved_by_trying_again_says_why_it_stays_in_retry():
    visitor = type_in(
        type_in(Visitor(f"practice/puzzle/{COUNT}"), "0", "5").act("again"), "0", "110"
    )
    assert "stays in Retry" in visitor.text and history_of(visitor).failed == (COUNT,)
    assert "stays in Retry" not in solve(visitor.go("practice/retry")).text


def test_the_link_of_the_daily_puzzle_opens_that_day():
    visitor = Visitor("practice/daily")
    assert visitor.blocks("share")[0]["route"] == f"practice/daily/{visitor.visit.today}"


def test_practice_says_which_rules_it_uses():
    for route in ("practice", "practice/worksheet"):
        assert "uses the standard rules" in Visitor(route).text
    for rules, named in ((Rules(ace_high=True), True), (Rules(target=1000), False)):
        visitor = Visitor("practice", stored=holding(rules=rules))
        assert ("House rules: Aces high" in visitor.text) == named

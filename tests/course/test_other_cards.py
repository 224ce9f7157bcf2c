"""Retry poses the same idea with other cards, and a miss waits in Practice."""

import re

import pytest

from mitaine_tutor.course import Ask, Course, Play, Predict, Text, goal
from mitaine_tutor.course.follow_up import solution
from mitaine_tutor.course.other_cards import Variation, with_other_cards
from mitaine_tutor.course.step import Scene
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import DECK, of_rank
from tests.holding import history_of
from tests.solving import solve_step
from tests.visitor import LESSONS, Visitor

COURSE = Course(LESSONS).lessons()


def hand(visitor):
    return visitor.blocks("table")[0]["seats"][0]["cards"]


def cards_named(step, lang):
    said = [step.task, step.done, *step.hints, *getattr(step, "mistakes", {}).values()]
    return set(re.findall(r"\w+[♣♦♥♠]", " ".join(getattr(each, lang, each) for each in said)))


def cards_unseen(step, lang):
    """Those that its words name, though nobody holds them and the pile does not."""
    dealt = step.lead_in[0]
    there = {*dealt.table.pile, *(card for cards in dealt.hands for card in cards)}
    return cards_named(step, lang) & {Words(lang).card(card) for card in set(DECK) - there}


def test_the_lessons_steps_change_their_cards_and_keep_their_points():
    steps = [step for lesson in COURSE for step in lesson.contents.steps.values()]
    set_up = [step for step in steps if isinstance(step, Scene) and not step.deal]
    changed = [(step, with_other_cards(step, 1).step) for step in set_up]
    changed = [pair for pair in changed if pair[0] is not pair[1]]
    assert len(changed) >= 0.9 * len(set_up)
    for step, again in changed:
        assert again.lead_in[0] != step.lead_in[0]
        points = [sum(move.points for move in solution(each.question)) for each in (step, again)]
        assert points[0] == points[1], step.id
        for lang in ("en", "fr"):
            assert len(cards_unseen(again, lang)) <= len(cards_unseen(step, lang)), step.id


def test_retry_has_other_cards_and_the_words_follow():
    visitor = Visitor("learn/matching/first-match")
    first = hand(visitor)
    visitor.act("hint").play("3H").wait().act("retry")
    top = visitor.blocks("table")[0]["pile"]["cards"][-1]["card"][0]
    assert top != "8" and hand(visitor) != first == hand(Visitor("learn/matching/first-match"))
    assert not re.search(r"an 8|your 8|8♦", visitor.text)
    assert hand(visitor.reloaded()) == hand(visitor)
    solve_step(visitor)
    assert visitor.visit.progress.steps == {"matching/first-match": 2}
    assert hand(visitor.act("retry")) != first


def test_an_answer_shown_still_costs_its_stars_and_is_not_shown_for_the_new_cards():
    visitor = Visitor("learn/matching/first-match")
    while visitor.offers("hint"):
        visitor.act("hint")
    assert "Play 8♣" in visitor.text
    assert not visitor.play("3H").wait().act("retry").app.page.showing
    solve_step(visitor)
    assert visitor.visit.progress.steps == {"matching/first-match": 1}


@pytest.mark.parametrize(
    ("written", "said"),
    [
        (("Tap an 8, not a 3.", "Un 8, pas un 3."), ("Tap a 5, not an 8.", "Un 5, pas un 8.")),
        (("The K♠ and Kings", "Le R♠ et les rois"), ("The 9♠ and 9s", "Le 9♠ et les 9")),
        (("Score 130 in 4 turns", "130 en 4 tours"), ("Score 130 in 4 turns", "130 en 4 tours")),
        (("A card", "Tu as une carte"), ("A card", "Tu as une carte")),
        (("Play the 3 cards", "Joue les 3 cartes"), None),
        (("3 × 10", "3 × 10"), None),
        (("Your Queen", "Ta dame"), None),
        (("You hold no 5.", "Tu n’as pas de 5."), None),
        (("The lowest Glove", "Le plus petit gant"), None),
    ],
)
def test_words_follow_the_cards_or_are_left_out(written, said):
    variation = Variation(None, {"8": "5", "3": "8", "K": "9", "Q": "2"})
    assert variation.say(Text(*written)) == (Text(*said) if said else "")


def test_what_an_authors_own_code_or_task_counts_on_stays():
    cards = {"hands": ["7C 7H 4S", "7D 2C 9S"], "pile": "KD 3S"}
    sevens = goal.Goal("a 7", lambda run: any(each.move.card.rank == "7" for each in run.own))
    for step in (
        Play("it", task="Go.", goal=sevens, turns=1, **cards),
        Predict("it", task="Play 7, then?", moves=["7C", "7D"], mistakes={None: "No."}, **cards),
        Ask(
            "it",
            task="How many?",
            answer=lambda position: len(of_rank(position.hands[0], "7")),
            options=[0, 1, 2],
            **cards,
        ),
    ):
        for draw in range(1, 6):
            swap = with_other_cards(step, draw).swap
            assert swap and "7" not in swap


def test_a_missed_step_leaves_one_puzzle_on_its_rule_in_practice():
    visitor = Visitor("learn/stealing/first-steal").wait().play("3C")
    history = history_of(visitor)
    assert (len(history.failed), history.total.tried) == (1, 0)
    visitor.go("learn/stealing/first-steal").wait().play("3C")
    assert history_of(visitor).failed == history.failed
    themes = visitor.go("practice/retry").app.page.question.themes
    assert "steal" in themes and not {"add", "partners", "ten-of-diamonds"} & {*themes}

"""What a diagnosis says, beside the engine's own score for the same moves."""

import random
from functools import cache

import pytest

from mitaine_tutor.course.teaching import LESSON_ON
from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.game import Source
from mitaine_tutor.puzzles.bank import listings
from mitaine_tutor.puzzles.kinds import open_id
from mitaine_tutor.puzzles.kinds.markers import Stack

EN = Words()


@cache
def sample(ask):
    ids = [entry.id for entry in listings() if entry.ask == ask]
    return [open_id(each) for each in random.Random(ask).sample(ids, 100)]


def scored(question):
    """Each line that the question counts, with its side, from playing the moves again."""
    moves = question.puzzle.moves
    history = question.puzzle.positions[0].through(moves)[-1].history
    ask, last = question.puzzle.ask, history[-1]
    counted = [last] if ask == "layout" else history
    lines = [(done.side, line) for done in counted for line in done.lines]
    return [(side, line) for side, line in lines if ask != "markers" or side == last.side]


def without(question, side, line):
    match question.puzzle.ask:
        case "count":
            return tuple(n - line.points * (at == side) for at, n in enumerate(question.answer))
        case "markers":
            return question.answer - line.points
    stacks = list(question.answer)
    for _ in range(2 if line.source is Source.DOUBLE else 1):
        stacks.remove(Stack(line.rank, line.group - 2 if line.group else 0, not line.group))
    return tuple(stacks)


def name(words, line):
    return words.group(line.group, line.rank) if line.group else "10♦"


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("ask", ["count", "markers", "layout"])
def test_any_one_line_left_out_is_named_as_a_guess(ask, lang):
    words, maybe = Words(lang), {"en": "Maybe", "fr": "Peut-être"}[lang]
    for question in sample(ask):
        for side, line in scored(question):
            verdict = question.judge(words, without(question, side, line))
            guess = verdict.text.removesuffix(question.show_me(words)).partition(maybe)[2]
            assert name(words, line) in guess, (question.id, verdict.text)
            assert all(each.misconception.topic in LESSON_ON for each in verdict.suspects)


@pytest.mark.parametrize("ask", ["count", "markers", "layout"])
def test_a_line_is_blamed_only_if_leaving_it_out_gives_that_answer(ask):
    for question in sample(ask):
        lines = scored(question)
        for given in {*question.options, *(without(question, *each) for each in lines)}:
            fits = [line for side, line in lines if without(question, side, line) == given]
            blamed = [each.line for each in question.judge(EN, given).suspects if each.line]
            assert [line.cards for line in blamed] == [line.cards for line in fits]


def test_no_question_of_the_bank_offers_two_right_answers():
    for entry in listings():
        if entry.ask in ("count", "name", "markers", "odds"):
            question = open_id(entry.id)
            right = [each for each in question.choices(EN) if question.judge(EN, each).right]
            assert right == [question.answer] and len(question.options) >= 3, entry.id

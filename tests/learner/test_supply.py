from collections import Counter
from datetime import date, timedelta

import pytest

from mitaine_tutor.learner import supply
from mitaine_tutor.learner.history import FIRSTS, NOT_KEPT, History, mark
from mitaine_tutor.learner.sets import SIZE, Turn
from mitaine_tutor.puzzles.bank import decision_listings, listings
from mitaine_tutor.puzzles.chance import Chance
from mitaine_tutor.puzzles.kinds import open_id
from mitaine_tutor.puzzles.themes import THEMES
from mitaine_tutor.store.values import Contents
from tests.learner.practising import NOW, answer, new_device


def all_seen():
    every = (*listings(), *decision_listings())
    return History(Contents({FIRSTS: {mark(entry.id): NOT_KEPT for entry in every}}))


def practise(knows, puzzles):
    saved, history, chance, met = new_device(), History(), Chance(1), []
    for number in range(puzzles):
        now = NOW + number * 45
        turns = [Turn.at(question) for question in met[number - number % SIZE :]]
        met.append(supply.next_in_set(history, turns, None, {*supply.TOPICS}, now, chance))
        history = answer(saved, met[-1], knows(met[-1]), now)
    return history, met


def test_the_mix_starts_easy_then_climbs_and_meets_every_theme_without_repeats():
    history, met = practise(lambda question: True, 80)
    assert met[0].level == 1 and history.level == 5
    warm = [question for at, question in enumerate(met) if at % SIZE >= len(supply.WARM_UP)]
    assert sum(question.level for question in warm[-20:]) > 70
    assert history.skills.keys() == THEMES.keys()
    assert len({question.id for question in met}) == len(met)


def test_the_mix_stays_easy_for_a_learner_who_struggles():
    history, met = practise(lambda question: False, 20)
    assert history.level == 1 and max(question.level for question in met) <= 2


def test_the_mix_brings_a_weak_theme_back():
    def share(met):
        return Counter(theme for question in met[40:] for theme in question.themes)["given-glove"]

    _, strong = practise(lambda question: True, 100)
    _, weak = practise(lambda question: "given-glove" not in question.themes, 100)
    assert share(weak) >= 3 * max(share(strong), 3)


def thrice(values):
    return any(len({*values[at : at + 3]}) == 1 for at in range(len(values) - 2))


@pytest.mark.parametrize("knows", [True, False])
def test_every_set_starts_easy_and_nothing_comes_three_times_running(knows):
    _, met = practise(lambda question: knows, 10 * SIZE)
    for start in range(0, len(met), SIZE):
        questions = met[start : start + SIZE]
        assert questions[0].level == 1 and questions[0].kind != "best"
        assert not thrice([question.kind for question in questions])
        assert not thrice([question.answer for question in questions])
    assert {question.kind for question in met} >= {entry.kind for entry in listings()} - {"odds"}


def test_two_counts_of_nothing_are_not_followed_by_a_third():
    rules, chance = {"count", "match", "traps", "clear-for-10"}, Chance(1)

    def following(*turns):
        return [
            supply.next_in_set(History(), turns, "count", rules, NOW, chance) for _ in range(20)
        ]

    nothing = Turn.at(next(each for each in following() if each.answer == (0, 0)))
    assert all(any(question.answer) for question in following(nothing, nothing))


def test_a_set_keeps_to_its_rules_when_the_bank_is_used_up():
    history = all_seen()
    rules, chance = {"count", "name", "match", "traps", "clear-for-10"}, Chance(1)
    questions = [supply.next_in_set(history, (), None, rules, NOW, chance) for _ in range(4)]
    assert all(supply.rules_in(question) <= rules for question in questions)
    assert not all(history.has_seen(question.id) for question in questions)


@pytest.mark.parametrize("topic", supply.TOPICS)
def test_a_used_up_topic_gets_fresh_puzzles(topic):
    history = all_seen()
    question = supply.choose(history, topic, 3, Chance(topic), named=True)
    assert not history.has_seen(question.id)
    assert topic in (*question.themes, question.kind)
    assert open_id(question.id).answer == question.answer


def test_a_chosen_theme_never_gives_away_the_name_of_a_move():
    chance = Chance(1)
    asked = {
        supply.choose(History(), "double-mitten", 2, chance, named=True).puzzle.ask
        for _ in range(40)
    }
    assert "name" not in asked and len(asked) > 1


def test_the_daily_puzzle_depends_on_the_date_alone():
    week = [supply.daily(date(2027, 1, 4) + timedelta(days)).id for days in range(7)]
    assert len(set(week)) == 7
    assert week[0] == "1-count-0-cTri-As2J2RG-eADGJZ_dgstyR-ad"

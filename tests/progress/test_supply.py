from collections import Counter
from datetime import date, timedelta

import pytest

from mitaine_tutor.progress import supply
from mitaine_tutor.progress.history import History, mark
from mitaine_tutor.progress.review import record
from mitaine_tutor.puzzles.bank import listings
from mitaine_tutor.puzzles.chance import Chance
from mitaine_tutor.puzzles.kinds import open_id
from mitaine_tutor.puzzles.themes import THEMES

NOW = 1_800_000_000


def practise(knows, puzzles):
    history, chance, met = History(), Chance(1), []
    for number in range(puzzles):
        now = NOW + number * 45
        met.append(supply.mixed(history, now, chance))
        history = record(history, met[-1], knows(met[-1]), now)
    return history, met


def test_the_mix_starts_easy_then_climbs_and_meets_every_theme_without_repeats():
    history, met = practise(lambda question: True, 80)
    assert met[0].level == 1 and history.level == 5
    assert sum(question.level for question in met[-20:]) > 70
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


@pytest.mark.parametrize("topic", supply.TOPICS)
def test_a_used_up_topic_gets_fresh_puzzles(topic):
    history = History(seen="".join(mark(entry.id) for entry in listings()))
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

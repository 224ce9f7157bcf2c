import json
import subprocess
import sys
from types import SimpleNamespace

import pytest

from mitaine_tutor.game import DECK, Problem
from mitaine_tutor.learner.history import MOST_FAILED, History
from mitaine_tutor.learner.progress import Progress
from mitaine_tutor.learner.review import due_themes, record
from mitaine_tutor.puzzles.chance import Chance
from mitaine_tutor.puzzles.links import LONGEST_ID, write_id
from mitaine_tutor.puzzles.puzzle import Puzzle
from mitaine_tutor.puzzles.themes import THEMES
from mitaine_tutor.store import codec

NOW, DAY = 1_800_000_000, 86_400


def read(data):
    return Progress(practice=data).history


def puzzle(number, *themes):
    """A stand-in with an id as long as a real one gets."""
    deck = tuple(Chance(number).shuffled(DECK))
    return SimpleNamespace(
        id=write_id(Puzzle("odds", (deck[:6], deck[6:12]), gone=deck[12:])), themes=themes
    )


def sample(*numbers):
    history = History()
    for number in numbers:
        history = record(history, puzzle(number, "steal"), number % 2 == 0, NOW + number)
    return history.with_streak(True).with_day("2027-01-15", True)


@pytest.mark.slow
def test_history_stays_small_after_ten_thousand_puzzles():
    history, themes = History(), list(THEMES)
    for number in range(10_000):
        question = puzzle(number, themes[number % len(themes)])
        history = record(history, question, number % 5 > 0, NOW + number * 3600)
        if number % 24 == 0:
            history = history.with_day(f"{2000 + number // 24}-01-01", True)
    text = json.dumps(codec.to_json(history))
    assert history.tries > 9_990 and len(history.failed) == MOST_FAILED
    assert len(text) + MOST_FAILED * LONGEST_ID < 60_000
    assert read(json.loads(text)) == history


def test_a_failure_waits_until_it_is_put_right_and_only_first_answers_count():
    question = puzzle(1, "steal")
    failed = record(History(), question, False, NOW)
    retried = record(failed, question, True, NOW + 60)
    assert (failed.failed, retried.failed) == ((question.id,), ())
    assert (retried.tries, retried.right, retried.skills) == (1, 0, failed.skills)


def test_a_missed_theme_comes_back_sooner_than_a_known_one():
    history = History()
    for number in range(3):
        history = record(history, puzzle(number, "steal"), True, NOW + number * 700)
        history = record(history, puzzle(number + 9, "add"), False, NOW + number * 700)
    assert due_themes(history, NOW + 3600) == ["add"]
    assert due_themes(history, NOW + 30 * DAY) == ["add", "steal"]


def test_a_clock_set_back_does_no_harm():
    history = record(sample(2), puzzle(4, "steal"), True, NOW - 400 * DAY)
    assert read(codec.to_json(history)).skills["steal"].tries == 2


def test_merging_keeps_both_and_twice_changes_nothing():
    ours, theirs = sample(1, 2), sample(3, 4, 6).with_day("2027-01-16", False)
    merged = ours.merge(theirs)
    assert all(merged.has_seen(puzzle(number).id) for number in (1, 2, 3, 4, 6))
    assert set(merged.failed) == {puzzle(1).id, puzzle(3).id} and len(merged.days) == 2
    assert merged.merge(theirs) == merged and History().merge(ours) == ours == ours.merge(History())


JUNK = [None, -1, 1e400, float("nan"), 10**400, True, "<b>!", [[]], {"x": {}}]


@pytest.mark.parametrize("junk", JUNK, ids=range(len(JUNK)))
def test_damage_anywhere_is_a_problem(junk):
    good = codec.to_json(sample(1, 2))
    row = good["skills"]["steal"]
    rows = [[*row[:at], junk, *row[at + 1 :]] for at in range(len(row))]
    damaged = [[junk], *({**good, key: junk} for key in good)]
    for data in damaged + [{**good, "skills": {"steal": row}} for row in rows]:
        with pytest.raises(Problem, match="damaged"):
            read(data)


def test_a_newer_history_is_named_as_such():
    with pytest.raises(Problem, match="newer Mitaine"):
        read({"version": 2})


def test_stored_progress_and_the_command_load_neither_fsrs_nor_the_bank():
    code = (
        "import sys, mitaine_tutor.learner.history, mitaine_tutor.commands.puzzles;"
        "print({'fsrs', 'tqdm', 'mitaine_tutor.puzzles.bank'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"

import json
import subprocess
import sys

import pytest

from mitaine_tutor.game import DECK, Problem
from mitaine_tutor.learner.answered import AtPuzzle
from mitaine_tutor.learner.history import BESTS, DAYS, FORM, History
from mitaine_tutor.learner.progress import Progress
from mitaine_tutor.learner.review import due_themes
from mitaine_tutor.learner.sittings import Marked
from mitaine_tutor.puzzles.chance import Chance
from mitaine_tutor.puzzles.links import write_id
from mitaine_tutor.puzzles.puzzle import Puzzle
from mitaine_tutor.puzzles.themes import THEMES
from tests.learner.practising import NOW, answer, new_device
from tests.released import released

DAY = 86_400


def exported(history):
    return Progress(history.contents).write()


def read(text):
    return History.of(Progress.read(text).contents)


def merged(one, other):
    return History.of(Progress(one.contents).merge(Progress(other.contents)).contents)


def puzzle(number, *themes):
    """A stand-in with an id as long as a real one gets."""
    deck = tuple(Chance(number).shuffled(DECK))
    id = write_id(Puzzle("odds", (deck[:6], deck[6:12]), gone=deck[12:]))
    return AtPuzzle(id, id, themes)


def sample(*numbers, day="2027-01-15"):
    saved = new_device(f"device {numbers}")
    for number in numbers:
        answer(saved, puzzle(number, "steal"), number % 2 == 0, NOW + number)
    with saved.storage.gesture():
        saved.choose(FORM, streak=1)
        saved.add(BESTS, {"streak": 1})
        saved.add(DAYS, {day: Marked(1000 * NOW, True)})
    return History.of(saved)


@pytest.mark.slow
def test_nothing_is_dropped_after_ten_thousand_puzzles_and_each_takes_little_room():
    saved, themes = new_device(), list(THEMES)
    for number in range(10_000):
        question = puzzle(number, themes[number % len(themes)])
        history = answer(saved, question, number % 5 > 0, NOW + number * 3600)
        if number % 24 == 0:
            with saved.storage.gesture():
                saved.add(DAYS, {f"{2000 + number // 24}-01-01": Marked(0, True)})
    assert history.total == (10_000, 8_000)
    assert (len(history.failed), len(history.days)) == (2_000, 417)
    assert len(exported(history)) < 100 * 10_000
    assert read(exported(history)) == history


def test_a_failure_waits_until_it_is_put_right_and_only_first_answers_count():
    saved, question = new_device(), puzzle(1, "steal")
    failed = answer(saved, question, False)
    retried = answer(saved, question, True, NOW + 60)
    assert (failed.failed, retried.failed) == ((question.id,), ())
    assert (retried.total, retried.skills) == ((1, 0), failed.skills)


def test_a_missed_theme_comes_back_sooner_than_a_known_one():
    saved = new_device()
    for number in range(3):
        answer(saved, puzzle(number, "steal"), True, NOW + number * 700)
        history = answer(saved, puzzle(number + 9, "add"), False, NOW + number * 700)
    assert due_themes(history, NOW + 3600) == ["add"]
    assert due_themes(history, NOW + 30 * DAY) == ["add", "steal"]


def test_a_clock_set_back_does_no_harm():
    answer(saved := new_device(), puzzle(2, "steal"), True)
    history = answer(saved, puzzle(4, "steal"), True, NOW - 400 * DAY)
    assert read(exported(history)).skills["steal"].tries == 2


def test_merging_keeps_both_and_twice_changes_nothing():
    ours, theirs = sample(1, 2), sample(3, 4, 6, day="2027-01-16")
    both = merged(ours, theirs)
    assert all(both.has_seen(puzzle(number).id) for number in (1, 2, 3, 4, 6))
    assert set(both.failed) == {puzzle(1).id, puzzle(3).id} and len(both.days) == 2
    assert both.total == (5, 3)
    assert merged(both, theirs) == both
    assert merged(History(), ours) == ours == merged(ours, History())


JUNK = [None, -1, 1e400, float("nan"), 10**400, True, "<b>!", [[]], {"x": {}}]


def spoiled(row, junk):
    """The row with junk at each place in turn, but for where that is a value like any other."""
    places = (at for at, good in enumerate(row) if not (junk is True and type(good) is bool))
    return [[*row[:at], junk, *row[at + 1 :]] for at in places]


@pytest.mark.parametrize("junk", JUNK, ids=range(len(JUNK)))
def test_damage_anywhere_is_a_problem(junk):
    export = json.loads(exported(sample(1, 2)))
    values = export["profiles"][0]["values"]
    assert len(values) == 6
    for name, good in dict(values).items():
        key, entry = next(iter(good["entries"].items()))
        entries = [junk, *(spoiled(entry, junk) if isinstance(entry, list) else ())]
        damaged = [junk, {**good, "version": junk}, {**good, "entries": [junk]}]
        for values[name] in damaged + [{**good, "entries": {key: each}} for each in entries]:
            with pytest.raises(Problem, match="damaged"):
                read(json.dumps(export))
        values[name] = good


@pytest.mark.parametrize("junk", JUNK, ids=range(len(JUNK)))
def test_damage_anywhere_in_a_released_history_is_a_problem(junk):
    progress = released("progress")
    good = progress["practice"]
    rows = spoiled(good["skills"]["steal"], junk)
    damaged = [[junk], *({**good, key: junk} for key in good)]
    for data in damaged + [{**good, "skills": {"steal": row}} for row in rows]:
        with pytest.raises(Problem, match="damaged"):
            read(json.dumps({**progress, "practice": data}))


def test_a_newer_history_is_named_as_such():
    export = json.loads(exported(sample(1)))
    export["profiles"][0]["values"]["puzzles"]["version"] += 1
    for data in (export, {**released("progress"), "practice": {"version": 2}}):
        with pytest.raises(Problem, match="newer Mitaine"):
            read(json.dumps(data))


def test_stored_progress_and_the_command_load_neither_fsrs_nor_the_bank():
    code = (
        "import sys, mitaine_tutor.learner.history, mitaine_tutor.commands.puzzles;"
        "print({'fsrs', 'tqdm', 'mitaine_tutor.puzzles.bank'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mitaine_tutor.course import Progress
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import Problem, Rules
from mitaine_tutor.learner.stars import stars_for
from mitaine_tutor.puzzles.answers import read_points
from tests.released import known

# Never edit this: every later release must open it whole.
VERSION_1 = """{"format":"mitaine-progress","version":1,
"steps":{"matching/first-match":3,"retired/step":1},"last":"matching/first-match",
"settings":{"lang":"fr","theme":"dark","pace":"slow","rules":{"ace_high":true,
"jack_clears_for_10":false,"opening_groups_score":false,"target":1000}},"practice":null}"""


def test_version_1_opens_whole_and_is_written_back_whole_in_the_current_version():
    progress = Progress.read(VERSION_1)
    assert progress.stars("matching", "first-match") == 3
    assert progress.settings.rules == Rules(ace_high=True, target=1000)
    then = json.loads(VERSION_1)
    assert known(json.loads(progress.write()), then) == then | {"version": 3}
    assert Progress.read(progress.write()) == progress


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding):
    file = VERSION_1.replace("\n", "\r\n").encode(encoding)
    assert Progress.read(file) == Progress.read(VERSION_1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (VERSION_1[:50], "cannot be read as JSON"),
        ("[" * 100_000, "cannot be read as JSON"),
        ('{"a": 1}', "not of the kind"),
        (VERSION_1.replace('"version":1', '"version":4'), "newer Mitaine"),
        (VERSION_1.replace(":3", ":9"), "“steps”"),
        (VERSION_1.replace("slow", "warp"), "“settings”"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_data_is_refused_with_its_cause(text, cause):
    with pytest.raises(Problem, match=cause):
        Progress.read(text)


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=6,
)
PLACES = ["version", "steps", "last", "practice", "settings", "steps.x"]
PLACES += [f"settings.{name}" for name in ("lang", "theme", "pace", "rules", "rules.target")]


@given(st.sampled_from(PLACES), values, st.binary(max_size=30))
def test_nothing_but_our_own_error_comes_out(place, value, noise):
    data = branch = json.loads(VERSION_1)
    *parents, last = place.split(".")
    for parent in parents:
        branch = branch[parent]
    branch[last] = value
    for text in (json.dumps(data), noise, VERSION_1.encode() + noise):
        try:
            progress = Progress.read(text)
        except Problem as problem:
            assert Words("fr").problem(problem)
        else:
            assert Progress.read(progress.write()) == progress


def test_stars_never_go_down():
    mine = Progress().earn("a", "x", 3).earn("a", "x", 1).earn("a", "y", 1)
    theirs = Progress().earn("a", "x", 2).earn("a", "y", 2).earn("b", "z", 1)
    assert mine.merge(theirs).steps == {"a/x": 3, "a/y": 2, "b/z": 1}


def test_a_merge_takes_the_later_choice_of_each_setting_and_never_a_default():
    earlier, later = Progress().choose(pace="slow", theme="dark"), Progress().choose(pace="fast")
    for merged in (earlier.merge(later), later.merge(earlier).merge(Progress())):
        assert (merged.settings.pace, merged.settings.theme) == ("fast", "dark")


def test_hints_and_retries_cost_stars():
    aid = [(0, 0, False), (1, 0, False), (1, 1, False), (1, 2, False), (1, 0, True)]
    assert [stars_for(*each) for each in aid] == [3, 2, 2, 1, 1]


@pytest.mark.parametrize(
    "typed",
    [" 120 ", "120 pts", "120pts.", "120 Points", "+120", "100+20", "100 + 2 x 10", "１２０",
     "100 + 20 = 120", "120\u00a0pts", "120,0", "100 et 20", "=120"],
)  # fmt: skip
def test_points_are_read_as_meant(typed):
    assert read_points(typed) == 120


@pytest.mark.parametrize("typed", ["", "lots", "10 100", "-20", "12.5", "50+10=70", "1" * 200])
def test_unreadable_points_are_refused(typed):
    with pytest.raises(Problem):
        read_points(typed)


@given(st.text("0123456789 +x=.,pts²", max_size=12))
def test_any_typing_gives_points_or_our_own_error(typed):
    with suppress(Problem):
        assert read_points(typed) >= 0


def test_the_documented_example_opens():
    page = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    example = page.split("```json")[1].split("```")[0]
    assert Progress.read(example).stars("matching", "first-match") == 3

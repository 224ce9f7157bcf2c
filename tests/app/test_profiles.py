"""Naming the learners on a device. tests/browser/test_profiles.py switches between them."""

import pytest

from mitaine_tutor.learner.profiles import MOST_PROFILES, profile_names
from tests.visitor import Visitor


def two():
    return Visitor("learners").act("share", {"own": " Léa ", "new": "Max"})


def names(tutor):
    return list(profile_names(tutor.saved.storage).values())


@pytest.mark.parametrize(
    ("typed", "cause"),
    [(" ", "needs a name"), ("LE\u0301A", "already a"), ("x" * 41, "too long")],
)
def test_a_name_tells_a_learner_apart(typed, cause):
    tutor = two()
    assert cause in tutor.act("add", {"new": typed}).text
    assert names(tutor) == ["Léa", "Max"]


def test_renaming_and_the_limit():
    tutor = two().act("rename-").act("rename", {"name": "Léa B."})
    assert tutor.visit.learner == "Léa B."
    for number in range(MOST_PROFILES - 1):
        tutor.act("add", {"new": str(number)})
    assert f"{MOST_PROFILES} learners at most" in tutor.text
    assert len(names(tutor)) == MOST_PROFILES


def test_a_list_from_a_newer_release_is_left_alone():
    newer = {"profiles": '{"format":"mitaine-profiles","version":2}'}
    tutor = Visitor("learners", stored=newer).act("share", {"own": "Léa", "new": "Max"})
    assert "newer Mitaine" in tutor.text and names(tutor) == ["Léa", "Max"]
    assert tutor.act("discard").stored.pieces["released"] == newer
    assert "newer Mitaine" not in tutor.act("erase").reloaded().text
    assert names(tutor) == ["Léa", "Max"]

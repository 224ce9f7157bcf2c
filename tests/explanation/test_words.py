"""No text or number of a user's stops a sentence from being said."""

import pytest

from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.game import Problem


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_fact_of_any_length_is_said_whole(lang):
    words, names = Words(lang), [f"Learner {number}" for number in range(5000)]
    listed = words.join(names)
    assert listed.startswith(", ".join(names[:-1])) and listed.endswith(names[-1])
    assert listed in words("records.winner", name=listed, count=2)
    inner = Problem("defaults.twice", key=listed)
    assert listed in words.problem(Problem("records.at-line", line="3", cause=inner))


def test_a_long_fact_is_said_inside_a_choice_of_wordings():
    key = "k" * 2490  # within Fluent's limit until the wording round it is added
    assert f"{key}, which goes at the top" in Words()(
        "defaults.unknown", text="x", key=key, where="top"
    )


@pytest.mark.parametrize(
    ("points", "said"),
    [
        pytest.param(10**6, "1,000,000", id="grouped"),
        pytest.param(10**27, "1" + "0" * 27, id="past Babel"),
        pytest.param(-(10**5000), "-1" + "0" * 5000, id="past str"),
        (float("inf"), "Infinity"),
        (float("nan"), "NaN"),
    ],
)
def test_a_number_of_any_size_is_said(points, said):
    assert Words()("records.tutor-said", title="Sweep", points=points).endswith(f" {said} points.")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_has_tells_whether_a_sentence_can_be_said_with_the_facts_given(lang):
    words = Words(lang)
    assert words.has("records.empty-pile")
    assert words.has("records.deal", number=2)
    assert not words.has("records.deal")


@pytest.mark.parametrize(
    "key",
    [
        *("", ".", "records", "records.", ".empty", "records.nothing", "records.empty.more"),
        *("Records.empty", "../en/records.empty", "/records.empty", "*.empty", "con.empty"),
        *("rec\0ords.empty", "\ud800.empty", "records.-empty"),
        pytest.param("x" * 5000 + ".empty", id="long"),
    ],
    ids=ascii,
)
def test_any_other_key_has_no_sentence(key):
    assert not Words().has(key)
    with pytest.raises(LookupError):
        Words()(key)

"""Each misconception, on a position small enough to work out by hand."""

import pytest

from mitaine_tutor.explanation import Words
from mitaine_tutor.game import Kind, read_move
from mitaine_tutor.puzzles.bank import listings
from mitaine_tutor.puzzles.kinds import open_id, pose
from mitaine_tutor.puzzles.kinds.markers import Stack, layout
from mitaine_tutor.puzzles.miscalls import MISCALLS
from mitaine_tutor.puzzles.misconceptions import MISREADINGS
from tests import cases

EN, FR = Words("en"), Words("fr")


def ask(what, hands, pile="", moves="", **more):
    played = [move.strip() for move in moves.split(",") if move]
    return pose(cases.puzzle(what, hands.split("/"), pile, played, **more))


def names(verdict):
    return [mistake.misconception.name for mistake in verdict.suspects]


STEAL = ("7C 7H 2C 3C/AC AH AS 4C", "", "7C mitten, AC glove, 2C, AH, 3C, AS")
COUNTS = {
    "forgot-ten": (("5C/2C", "10D 5H", "5C"), (50, 0), (0, 0)),
    "doubled-ten": (("10C 10H/10D 2C", "", "10C mitten, 10D"), (0, 70), (0, 120)),
    "ten-to-its-player": (("10D/JC", "2C", "10D, JC"), (0, 50), (50, 0)),
    "forgot-stolen": (STEAL, (0, 110), (0, 100)),
    "caller-keeps": (STEAL, (0, 110), (10, 100)),
    "plain-jacks": (("JC JH/JS 2C", "", "JC mitten, JS"), (0, 100), (0, 20)),
    "jack-sweeps-call": (("KC KH/JS 2C", "10D", "KC mitten, JS, KH"), (60, 0), (0, 50)),
    "jack-clears": (("JC/2C", "5H", "JC"), (0, 0), (10, 0)),
    "ten-for-any-match": (("5C/2C", "3H 5H", "5C"), (0, 0), (10, 0)),
    "forgot-clear": (("5C/2C", "5H", "5C"), (10, 0), (0, 0)),
    "match-under-call": (("KC KH/KS 2C", "10D", "KC mitten, KS, KH"), (60, 0), (0, 50)),
    "doubled-on-a-pile": (("KC KH/KS 2C", "10D", "KC mitten, KS, KH"), (60, 0), (0, 70)),
    "late-double": (("KC KH/2C 3C/KS 4C", "", "KC mitten, 2C, KS"), (0, 0, 0), (0, 0, 20)),
    "forgot-double": (("KC KH KD/KS 2C 3C", "", "KC glove, KS"), (0, 200), (0, 100)),
    "forgot-added": (("KC KH/2C 3C", "KS", "KC glove, 2C, KH"), (100, 0), (10, 0)),
    "late-gift": (("KC KH/2C 3C/KS 4C", "KD", "KC glove, 2C, KS"), (0, 0, 0), (0, 0, 100)),
    "doubled-gift": (("KC KH/KS 2C", "KD", "KC glove, KS"), (0, 100), (0, 200)),
    "opening-groups": (("JC/2C", "5H 8C 5S 9C", "JC"), (0, 0), (10, 0)),
}


@pytest.mark.parametrize("name", MISREADINGS)
def test_a_miscount_is_traced_to_its_misconception(name):
    setup, right, wrong = COUNTS[name]
    question = ask("count", *setup, opening=name == "opening-groups")
    assert question.judge(EN, right).right
    for words in (EN, FR):
        verdict = question.judge(words, wrong)
        assert not verdict.right and names(verdict) == [name]


LEGAL = {
    "aces-over-jacks": (("AC AH/JC JH", "", "AC mitten"), "JH"),
    "must-call": (("KC KH 2C/3C 4C 5C",), "KH mitten, 2C"),
    "one-card-call": (("KC 2C/3C 4C", "KH"), "KC, KC mitten, 2C"),
    "caller-is-free": (("KC KH 2C/3C 4C 5C", "", "KC mitten, 3C"), "KH, 2C"),
    "smaller-call": (("KC KH KS/3C 4C 5C",), "KS, KS mitten, KS glove"),
    "any-call": (("KC KH/3C 3H", "", "KC mitten"), "3H, 3H mitten"),
    "rank-before-size": (("KC KH 2C/3C 3H 3S", "", "KC mitten"), "3S"),
    "still-owes": (("3C 3H 2C/KC KH 5C", "", "3C mitten, KC mitten"), "3H"),
    "forgot-top-card": (("KC KH/3C 4C", "KS"), "KH, KH mitten"),
    "forgot-opening-pair": (("KC KH/3C 4C", "KS KD 5C 6C"), "KH, KH mitten"),
    "adds-a-called-card": (("KC KH/KD KS", "5C", "KC mitten"), "KS, KS glove"),
    "spares-partner": (("3C 3H/2C 4C/KC KH/5C 6C", "", "3C mitten, 2C"), "KH"),
}


@pytest.mark.parametrize("name", [misconception.name for misconception in MISCALLS])
def test_a_wrong_list_of_moves_is_traced_to_its_misconception(name):
    setup, picked = LEGAL[name]
    question = ask("legal", *setup, opening=name == "forgot-opening-pair")
    given = frozenset(read_move(move.strip()) for move in picked.split(","))
    assert given <= set(question.candidates)
    assert names(question.judge(EN, given)) == names(question.judge(FR, given)) == [name]


def test_one_cause_is_named_with_its_cards():
    question = ask("count", *STEAL)
    assert question.judge(EN, (0, 100)).text == (
        "You said 100 for your opponent. Maybe that leaves out the stolen Mitten of 7s. "
        "The answer is 110 for your opponent."
    )
    assert "la mitaine de 7 volée" in question.judge(FR, (0, 100)).text


@pytest.mark.parametrize(
    ("id", "right", "said", "named"),
    [
        ("1-count-0-BP-h2l2p2zELm-ghEW_jlvL_mpFO_adzQ-0d", 30, 20, ["Mitten"]),
        ("1-count-0-j-lu2J2WQ2kDyR-blIQRY_dkuxPT_fDHJU_vyCSW-50", 40, 30, ["stolen Mitten"]),
        ("1-count-0-0-N2X2I3hkHKWG-hnKN_ikWX_jGHI-c6", 210, 160, ["10♦", "Mitten of Jacks"]),
    ],
)
def test_one_of_several_lines_left_out_is_offered_with_all_else_that_fits(id, right, said, named):
    question = open_id(id)
    given = tuple(said if points == right else points for points in question.answer)
    guess = question.judge(EN, given).text.partition("More than one slip")[2]
    assert all(name in guess for name in named)


def test_two_clears_forgotten_are_both_named():
    question = ask("count", "5C 8C 2C/3C 8H 4C", "5H", "5C, 8H, 8C")
    assert (
        "Maybe that misses the Mitten of 5s and the Mitten of 8s: the 5♣ and the 8♣ each took"
        in question.judge(EN, (0, 0)).text
    )


@pytest.mark.parametrize(
    ("hands", "pile", "moves", "fair"),
    [
        ("JC/2C", "5H JH", "JC", Kind.MATCH),
        ("3C 3H/2C 4C/KC KH/5C 6C", "", "3C mitten, 2C, KC mitten, 5C, 3H, 4C, KH", Kind.COMPLETE),
    ],
)  # fmt: skip
def test_a_second_fair_name_is_not_offered(hands, pile, moves, fair):
    options = ask("name", hands, pile, moves).options
    assert fair not in options and len(options) >= 3


def test_several_causes_are_all_offered_and_no_cause_is_invented():
    question = ask("count", "KC KH/KS 2C", "", "KC mitten, KS")
    verdict = question.judge(EN, (0, 10))
    assert names(verdict) == ["match-under-call", "forgot-double"]
    assert "More than one slip" in verdict.text
    assert question.judge(EN, (0, 77)).suspects == ()


@pytest.mark.parametrize(
    ("hands", "pile", "moves", "exact"),
    [
        ("KC KH/KS 2C", "", "KC mitten, KS", "a Double Mitten"),
        ("KC KH KD/KS 2C 3C", "", "KC glove, KS", "a Double Glove"),
        ("KC KH/KS 2C", "KD", "KC glove, KS", "a given Glove"),
    ],
)
def test_a_steal_is_a_right_name_and_gets_the_exact_one(hands, pile, moves, exact):
    verdict = ask("name", hands, pile, moves).judge(EN, Kind.STEAL)
    assert verdict.right and exact in verdict.text


def test_a_plain_completion_is_no_steal():
    question = ask("name", "KC KH/2C 3C", "", "KC mitten, 2C, KH")
    assert not question.judge(EN, Kind.STEAL).right


def test_markers_are_read_and_laid_in_any_order():
    hands, _, moves = STEAL
    reading = ask("markers", hands, "10D", moves)
    assert reading.answer == 160
    assert names(reading.judge(EN, 120)) == ["ten-as-mitten"]
    laying = ask("layout", hands, "10D", moves)
    stacks = [Stack("7", 0), Stack("10", 0, ten_of_diamonds=True), Stack("A", 1)]
    assert laying.accepts(layout(stacks)) and laying.accepts(layout(reversed(stacks)))
    assert names(laying.judge(EN, layout(stacks[1:]))) == ["forgot-stolen"]


def test_a_layout_that_the_pile_cannot_supply_is_never_asked():
    assert not ask("layout", "KC KH KD/KS 2C 3C", "", "KC glove, KS").posable


def test_odds_count_only_unseen_cards_and_ignore_the_real_hand():
    holding, lacking = (
        ask("odds", f"KC KH 2C/{hand}", "", "KC", gone="KD 9C") for hand in ("KS 3C 4C", "5C 3C 4C")
    )
    assert (
        holding.exported() == lacking.exported() == {"chance": "3/47", "outs": ["KS"], "unseen": 47}
    )
    assert holding.working(EN) == lacking.working(EN)
    assert "forgot-seen" in names(holding.judge(EN, 12))


def played(question, positions, move):
    """The positions once the move and its replies are made."""
    moves = [move, *question.replies_to(positions, move)]
    return (*positions, *positions[-1].through(moves)[1:])


def is_sound(question, positions):
    return (question.outcome(FR, positions) or question.aside(FR, positions, None)).right


def test_best_accepts_every_optimal_move_and_refutes_the_rest():
    question = ask("best", "KC KH 2C/KS 3C 4C")
    refuted = played(question, question.prelude, read_move("KC mitten"))
    verdict = question.outcome(EN, refuted)
    assert refuted[2].history[-1].kind is Kind.DOUBLE_MITTEN and refuted[-1].over
    assert not verdict.right and "loses 30 points" in verdict.text
    assert is_sound(question, played(question, question.prelude, read_move("2C")))


def test_best_is_played_out_move_by_move():
    for entry in [entry for entry in listings() if entry.ask == "best"][:12]:
        question = open_id(entry.id)
        positions, start = question.prelude, question.puzzle.position
        assert all(is_sound(question, played(question, positions, m)) for m in question.answer)
        for move in question.solution.line[:: start.players]:
            assert positions[-1].turn == question.viewer
            positions = played(question, positions, move)
            if verdict := question.outcome(EN, positions):
                break
        assert verdict.right and positions[-1] == start.through(question.solution.line)[-1]


def test_options_hold_the_answer_and_wrong_ones_come_from_misconceptions_first():
    for entry in listings()[:200]:
        if entry.ask in ("count", "name", "markers", "odds"):
            question = open_id(entry.id)
            assert question.answer in question.options and len(question.options) >= 3
            assert len({question.label(FR, option) for option in question.options}) == len(
                question.options
            )
            assert not question.mistakes or any(map(question.suspects, question.options))


@pytest.mark.parametrize("words", [EN, FR], ids=["en", "fr"])
def test_puzzles_are_worded_in_both_languages(words):
    for entry in listings()[:160]:
        question = open_id(entry.id)
        said = [question.judge(words, wrong).text for _, wrong in question.mistakes]
        for text in (question.prompt(words), *question.working(words), *said):
            assert text == text.strip() and "  " not in text and "{" not in text

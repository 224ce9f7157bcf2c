"""Each claim of the strategy lessons, checked by exact counting or search."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, prod

import pytest

from mitaine_tutor import Position
from mitaine_tutor.bots import move_values, proven_counts
from mitaine_tutor.course import Course, Play, goal
from mitaine_tutor.course.goal import Run
from mitaine_tutor.game import RANKS, Kind, Problem, in_order, of_rank, read_move, spell
from tests.cases import after
from tests.visitor import LESSONS

STEPS = {
    f"{lesson.id}/{name}": step
    for lesson in Course(LESSONS).lessons()
    if lesson.id in ("counting-cards", "when-to-call", "last-round")
    for name, step in lesson.contents.steps.items()
}
# The steps won by counting, and what each task says that the opponent must be unable to do.
DANGERS = {
    "counting-cards/dead-card": {Kind.CLEAR_FOR_10},
    "counting-cards/own-hand": {Kind.CLEAR_FOR_10},
    "counting-cards/nothing-to-add": {Kind.ADD},
    "counting-cards/guard-the-ten": {Kind.MATCH, Kind.SWEEP, Kind.CLEAR_FOR_10},
    "when-to-call/no-double": {Kind.DOUBLE_MITTEN},
    "when-to-call/glove-can-wait": {Kind.DOUBLE_GLOVE, Kind.CLEAR_FOR_10},
    "last-round/sure-discard": {Kind.CLEAR_FOR_10},
}


def other_hands(position, size=None):
    """The position with each hand that seat 1 could hold, suits aside, and its exact chance."""
    unseen, size = position.view(0).unseen, size or len(position.hands[1])
    cards = {rank: of_rank(unseen, rank) for rank in RANKS}
    for ranks in combinations_with_replacement(RANKS, size):
        counts = Counter(ranks).items()
        if ways := prod(comb(len(cards[rank]), count) for rank, count in counts):
            hand = tuple(card for rank, count in counts for card in cards[rank][:count])
            chance = Fraction(ways, comb(len(unseen), size))
            yield replace(position, hands=(position.hands[0], hand)), chance


def can(position, kinds):
    return any(position.table.resolve(move).kind in kinds for move in position.legal_moves())


def risk(position, kinds, size=None):
    """The chance that seat 1, to play, has a move of one of these kinds."""
    return sum(chance for each, chance in other_hands(position, size) if can(each, kinds))


def value(position, move):
    return move_values(position)[read_move(move)]


def numbers(text):
    found = [int(number) for number in re.findall(r"\d+", text.en)]
    assert found == [int(number) for number in re.findall(r"\d+", text.fr)]
    return found


def unseen(name):
    step = STEPS[name]
    return Counter(card.rank for card in step.start.view(step.seat).unseen)


def hand_is_known(step):
    return step.face_up or set(step.start.view(step.seat).unseen) == set(
        step.start.hands[1 - step.seat]
    )


@pytest.mark.parametrize("name", STEPS)
def test_no_step_depends_on_the_luck_of_a_hidden_hand(name):
    step = STEPS[name]
    if isinstance(step, Play):
        assert name in DANGERS or hand_is_known(step)
    elif name == "counting-cards/calls-tell":
        assert proven_counts(step.start.view(step.seat))[0, "8"] == step.right
    else:
        assert {step.answer(each) for each, _ in other_hands(step.start)} == {step.right}


@pytest.mark.parametrize("name", [name for name in STEPS if STEPS[name].gone])
def test_the_cards_gone_fit_a_real_round(name):
    start = STEPS[name].start
    dealt = len(start.table.gone) + len(start.table.pile) + sum(map(len, start.hands))
    assert dealt == (52 if name.startswith("last-round") else 16)


@pytest.mark.parametrize("name", DANGERS)
def test_a_counted_move_wins_exactly_when_no_hand_can_punish_it(name):
    step, dangers = STEPS[name], DANGERS[name]
    must_call = name == "when-to-call/no-double"
    for move in step.moves(step.start):
        position = step.start.play(move)
        if must_call and not move.call:
            assert not step.winnable(position)
            continue
        # Every danger needs at most three cards.
        safe = not risk(position, dangers, size=min(3, len(position.hands[1])))
        assert step.winnable(position) == safe
        assert safe or position.judge(step.reply(position)).kind in dangers


def test_a_risk_that_goes_unpunished_is_still_a_risk():
    start = Position.setup(["4C 9H", "2D 3D"], gone="9C 9D 9S")
    safe = goal.safe_from("clear-for-10")
    assert safe.met(Run(0, start, after(start, "9H", "2D")))
    assert not safe.met(Run(0, start, after(start, "4C", "2D")))


def test_one_card_cannot_add():
    start = Position.setup(["4C", "2D"], "7S")
    assert goal.safe_from("add").met(Run(0, start, after(start, "4C", "2D")))


def test_safe_from_refuses_an_unknown_kind():
    with pytest.raises(Problem) as refused:
        goal.safe_from("trump")
    assert refused.value.code == "author.no-such-kind"


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("counting-cards/unseen", {"K": 1}),
        ("counting-cards/dead-card", {"9": 0, "4": 1, "Q": 2}),
        ("counting-cards/own-hand", {"6": 0, "8": 1, "K": 1}),
        ("counting-cards/least-risk", {"7": 1, "A": 2, "3": 3}),
        ("counting-cards/nothing-to-add", {"8": 1, "2": 1, "5": 2, "K": 3}),
        ("counting-cards/guard-the-ten", {"J": 0, "7": 0, "2": 2, "A": 3}),
        ("when-to-call/no-double", {"5": 0, "K": 1}),
        ("when-to-call/glove-can-wait", {"9": 0, "4": 1, "K": 2}),
        ("when-to-call/what-beats-it", {"J": 1, "K": 1, "A": 3}),
        ("last-round/find-the-pair", {"9": 2, "K": 1, "5": 0, "A": 0}),
        ("last-round/time-the-glove", {"8": 1, "3": 0, "J": 0}),
        ("last-round/whole-plan", {"Q": 2, "2": 1, "10": 1}),
    ],
)
def test_the_unseen_cards_are_as_the_step_says(name, counts):
    assert {rank: unseen(name)[rank] for rank in counts} == counts


def test_the_fewer_unseen_the_smaller_the_risk():
    step = STEPS["counting-cards/least-risk"]
    percent = {
        card.rank: round(100 * risk(step.start.play(str(card)), {Kind.CLEAR_FOR_10}))
        for card in step.start.hands[0]
    }
    assert step.right == min(percent, key=percent.get)
    assert numbers(step.done) == [7, percent["7"], percent["A"], percent["3"], 3]
    assert [numbers(step.mistakes[rank])[-1] for rank in "A3"] == [percent["A"], percent["3"]]


def test_adding_early_is_worth_the_risk():
    step = STEPS["when-to-call/worth-the-risk"]
    added = step.start.play("9C glove")
    assert len(step.start.view().unseen) in numbers(step.task)
    assert risk(added, {Kind.GIVEN_GLOVE}) == Fraction(1, step.right)
    assert 1 - risk(added, {Kind.GIVEN_GLOVE, Kind.OUTRANK}) > Fraction(9, 10)
    # Over every hand, even granting each other move sight of the cards from then on.
    mean = Counter()
    for position, chance in other_hands(step.start):
        for move, points in move_values(position).items():
            mean[str(move)] += chance * points
    assert {move for move in mean if mean[move] > mean["9C glove"] / 2} == {"9C glove", "9H glove"}


def test_only_aces_outrank_the_queens_and_rarely():
    step = STEPS["when-to-call/what-beats-it"]
    called = step.start.play("QC mitten")
    beaten = [(each, chance) for each, chance in other_hands(called) if can(each, {Kind.OUTRANK})]
    assert {card.rank for each, _ in beaten for card in each.hands[1]} == {step.right}
    assert sum(chance for _, chance in beaten) < Fraction(*numbers(step.done))


@pytest.mark.parametrize(
    ("name", "best", "others"),
    [
        ("when-to-call/call-now", {"6C mitten", "6H mitten"}, {}),
        ("when-to-call/lie-in-wait", {"3D"}, {"KC mitten": 0}),
        ("when-to-call/low-first", {"5C mitten", "5H mitten"}, {"AC mitten": 0}),
        ("when-to-call/keep-quiet", {"8C", "8H"}, {"8C mitten": -20}),
        ("last-round/add-or-not", {"9C", "9H"}, {"9C glove": -150}),
        ("last-round/last-jack", {"5H", "6D"}, {"JC": 0}),
        ("last-round/time-the-glove", {"3D"}, {}),
        ("last-round/whole-plan", {"4D", "7S"}, {"KC mitten": -50}),
    ],
)
def test_the_advice_is_what_exact_search_finds(name, best, others):
    step = STEPS[name]
    values = {str(move): points for move, points in move_values(step.start).items()}
    most = max(values.values())
    assert {move for move in values if values[move] == most} == best
    assert {move for move in values if step.winnable(step.start.play(move))} == best
    assert others.items() <= values.items()
    if step.goal.at_end:
        assert numbers(step.task) == [abs(most)]


def test_the_higher_pair_punishes_a_call():
    waiting = after(STEPS["when-to-call/lie-in-wait"].start, "3D", "8C mitten")
    assert value(waiting, "KC mitten") == 20
    guarded = after(STEPS["when-to-call/low-first"].start, "5C mitten", "8C mitten")
    assert value(guarded, "AC mitten") == 30
    quiet = after(STEPS["last-round/whole-plan"].start, "4D", "QC mitten")
    assert value(quiet, "KC mitten") == 20


@pytest.mark.parametrize("seed", range(5))
def test_in_the_last_round_the_unseen_cards_are_the_other_hand(seed):
    position = Position.deal(2, seed)
    while not position.over:
        view, other = position.view(), position.hands[1 - position.turn]
        known = spell(in_order(view.unseen)) == spell(in_order(other))
        assert known == (position.round == 4)
        position = position.play(position.legal_moves()[0])

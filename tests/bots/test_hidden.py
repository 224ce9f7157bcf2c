"""Guessing the hidden hands, and the estimates that rest on the guesses."""

import random
import statistics
from collections import Counter

import pytest

from mitaine_tutor.bots import appraise, move_values, proven_counts
from mitaine_tutor.bots.compact import DIAMOND, hand_of, holdings
from mitaine_tutor.bots.hidden import Guesses, RandomHands
from mitaine_tutor.game import DECK, RANKS, Position, of_rank, read_cards
from mitaine_tutor.game.deduction import this_round
from tests.bots.positions import crowded_deal, random_play


def held(hand, rank):
    return hand >> 4 * RANKS.index(rank) & 7


def after(position, *moves):
    for move in moves:
        position = position.play(move)
    return position


@pytest.mark.parametrize("players", [2, 3, 4])
def test_deals_fit_the_unseen_cards_and_every_call_of_the_round(players):
    released = 0
    for seed in range(10):
        for position in random_play(crowded_deal(players, seed), seed):
            view = position.view()
            assert (len(this_round(view)) + sum(view.hand_sizes)) == (12 if players == 2 else 24)
            counts = proven_counts(view)
            hands = RandomHands(view, counts, random.Random(seed)).deal()
            assert hands[view.seat] == hand_of(view.hand)
            sizes = [sum(held(hand, rank) for rank in RANKS) for hand in hands]
            assert tuple(sizes) == view.hand_sizes
            for rank in RANKS:
                dealt = sum(held(hand, rank) for hand in hands)
                assert dealt <= len(of_rank(view.table.unseen, rank))
            for (seat, rank), count in counts.items():
                assert held(hands[seat], rank) == count == len(of_rank(position.hands[seat], rank))
                released += count and (not view.table.calls or view.table.standing.rank != rank)
    assert released


def test_a_call_is_remembered_without_the_history():
    called = after(Position.setup(["7C 7D 7H 2S", "3C 4C 5C 6C"]), "7C glove", "3C", "7D")
    assert proven_counts(Position(called.table, called.hands).view()) == {(0, "7"): 1}


def test_a_caller_of_tens_holds_the_diamond_as_often_as_any_other_ten():
    view = after(Position.setup(["10C 10H 2S", "3C 4C 5C"]), "10C mitten").view()
    dealer = RandomHands(view, proven_counts(view), random.Random(1))
    faces = Counter(face for _ in range(900) for face, _, _ in holdings(dealer.deal()[0]))
    assert faces[DIAMOND] == pytest.approx(300, abs=45)


def test_a_chance_not_taken_makes_its_cards_unlikely():
    start = Position.setup(["2C 3D 4H 5S 6C 7D", "QC KC AC 8D 8S 2D"], pile="4C 9H")
    view = after(start, "2C").view()
    guesses, dealer = Guesses(view, random.Random(1)), RandomHands(view, {}, random.Random(1))
    drawn = [guesses.draw() for _ in range(1500)]
    guessed = statistics.fmean(
        [held(hands[0], "9") >= 2 for hands, _ in drawn], [weight for _, weight in drawn]
    )
    blind = statistics.fmean(held(dealer.deal()[0], "9") >= 2 for _ in range(1500))
    assert guessed < blind / 4


def test_an_appraisal_is_exact_when_the_other_hand_can_be_deduced():
    hands = ["KC KH 10D 4S", "KS 2C JD 4H"]
    gone = [card for card in DECK if card not in read_cards(" ".join(hands))]
    position = Position.setup(hands, gone=gone)
    found = appraise(position.view())
    assert {each.move: each.value for each in found} == move_values(position)
    assert all(each.exact and each.error == 0 for each in found)
    assert not any(each.exact for each in appraise(Position.setup(hands).view(), samples=32))
    assert appraise(position.view(1)) == []


def test_an_appraisal_gives_every_move_best_first_with_an_honest_error():
    view = after(Position.setup(["2C 3D 4H 5S", "8D 8S 9C KC"], pile="4C 6H"), "2C").view()
    runs = [appraise(view, seed, samples=150) for seed in range(30)]
    assert runs[0] == appraise(view, 0, samples=150)
    assert Counter(each.move for each in runs[0]) == Counter(view.legal_moves())
    gaps, errors = [], []
    for best, *others in runs:
        assert all(other.value <= best.value for other in others)
        plain = next(other for other in others if str(other.move) == "8D")
        gaps.append(best.value - plain.value)
        errors.append(plain.error)
    assert 0.6 < statistics.stdev(gaps) / statistics.fmean(errors) < 1.6


def test_the_pile_left_for_the_next_round_has_a_price():
    """The safe card is kept for last, since a whole new hand will see it."""
    position = Position.setup(["2C 3D", "8C 9C"], pile="4C 6H", gone="8D 8H 8S")
    stock = tuple(card for card in position.table.unseen if card not in sum(position.hands, ()))
    ending = after(Position(position.table, position.hands, stock[:36]), "2C")
    assert [str(each.move) for each in appraise(ending.view())] == ["9C", "8C"]
    assert {each.value for each in appraise(after(position, "2C").view())} == {0}

from fractions import Fraction
from itertools import combinations, product

from mitaine_tutor.game.odds import at_least, at_least_one, exactly, percent


def test_chances_agree_with_counting_every_hand():
    unseen = 7
    for outs, held, count in product(range(5), range(unseen + 1), range(5)):
        found = [sum(card < outs for card in hand) for hand in combinations(range(unseen), held)]
        enough = sum(each >= count for each in found)
        assert exactly(count, outs, unseen, held) == Fraction(found.count(count), len(found))
        assert at_least(count, outs, unseen, held) == Fraction(enough, len(found))
        assert at_least_one(outs, unseen, held) == 1 - Fraction(found.count(0), len(found))


def test_a_percentage_rounds_halves_up_and_stops_at_100():
    chances = Fraction(0), Fraction(1, 8), Fraction(1, 3), Fraction(3, 2)
    assert [percent(chance) for chance in chances] == [0, 13, 33, 100]

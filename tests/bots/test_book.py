"""The rules of thumb, and the player that follows them."""

import pytest

from mitaine_tutor import Points, Position, Rules, bot
from mitaine_tutor.bots import RULES_OF_THUMB, by_the_book
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import DECK, read_cards, spell
from tests.bots.positions import crowded_deal, random_play, random_rules

OTHERS = "2D 2H 2S"


def last_round(hands, pile=""):
    live = read_cards(" ".join([*hands, pile]))
    return Position.setup(hands, pile, [card for card in DECK if card not in live])


def partners(third_hand):
    position = Position.setup(["KC KD 4C", "3C 8C 4D", third_hand, "8D 3H 4H"], "7S")
    return position.play("KC mitten").play("3C")


DECIDED = [
    ("add", Position.setup(["8C 8D 3S", OTHERS], "8H"), "8C glove 8D glove"),
    ("take", Position.setup(["JS 5C 3S", OTHERS], "10D 8H"), "JS"),
    ("diamond", partners("10D 5C 6C"), "10D"),
    ("call-at-once", Position.setup(["5C 5D 3S", OTHERS], "10D 8H"), "5C mitten 5D mitten"),
    (
        "call-at-once",
        Position.setup(["4C 4D 7C", "9C 9D 3S"], "KS").play("4C mitten"),
        "9C mitten 9D mitten",
    ),
    ("diamond", Position.setup(["10D KS", "2D 2H"], "5C 8H"), "KS"),
    ("take", Position.setup(["8C 3S 4S", OTHERS], "5C 8H"), "8C"),
    ("take", Position.setup(["JC 3S 4S", OTHERS], "5C 8H", gone="10D"), "JC"),
    ("singles-first", Position.setup(["5C 5D KS", OTHERS], "9C 8H"), "KS"),
    ("singles-first", Position.setup(["10D 5C 5D", OTHERS], "9C 8H"), "10D"),
    (
        "four-players",
        last_round(["8C 5S 4H", "8D 2C 3C", "8H 7D 6C", "7C 9C 8S"], "KS"),
        "4H 5S",
    ),
    ("singles-first", partners("AC AD 6C"), "6C"),
    (
        "singles-first",
        Position.setup(["3C 3D 3H KC KD", "2C 2D 2H 2S 4C"], "9C"),
        "KC mitten KD mitten",
    ),
    ("count", Position.setup(["3S 9S KS", OTHERS], "5C", gone="9C"), "9S"),
    ("unload", Position.setup(["4C 4D 7C", "3S 9S"], "KS", gone="3C").play("4C mitten"), "9S"),
    ("jacks-and-tens", Position.setup(["10C JS KS", OTHERS], gone="10H JC JD"), "KS"),
    ("count", Position.setup(["3S 9S", "2D 2H"], "5C", gone="3C 3D 3H 9C 9D"), "9S"),
    ("count", Position.setup(["3S 9S", "2D 2H"], "10D", gone="3C 3D 9C 9D 9H"), "9S"),
    ("count", Position.setup(["3S 9S", "2D 2H"], gone="3C 3D 9C 9D 9H"), "9S"),
    ("jacks-and-tens", Position.setup(["JC KS 6S", OTHERS]), "6S KS"),
]


@pytest.mark.parametrize(("rule", "position", "moves"), DECIDED)
def test_each_rule_decides_where_its_sentence_says(rule, position, moves):
    choice = by_the_book(position.view())
    assert (choice.rule.name, spell(choice.moves)) == (rule, moves)
    assert bot("book").choose(position.view()) in choice.moves


@pytest.mark.parametrize(
    ("hands", "pile", "crossed_out"),
    [
        (["8C QC QS", "8D 8H 2S"], "5C 5D", "8C"),  # it would be added to
        (["8C 8D 3S", "8H 4C 5C"], "9C 8S", "8C glove 8D glove"),  # the Glove would be given
        (["4C 4D 3S", "9C 9D 5C"], "KC KS", "4C mitten 4D mitten"),  # it would be outranked
        (["4C 3S", "4D 5C"], "", "4C"),  # it would be cleared
    ],
)
def test_the_last_round_is_read_only_where_the_other_hand_is_known(hands, pile, crossed_out):
    def read(position):
        crossed = by_the_book(position.view()).crossed_out
        return spell(move for move, rule in crossed.items() if rule.name == "last-round")

    assert read(last_round(hands, pile)) == crossed_out
    assert read(Position.setup(hands, pile)) == ""


def test_each_rule_is_written_in_the_code_as_it_is_taught():
    assert len(RULES_OF_THUMB) <= 10
    for rule in RULES_OF_THUMB:
        assert " ".join(rule.suits.__doc__.split()) == rule.sentence(Words()).replace("’", "'")
        assert rule.sentence(Words("fr")).count(".") == 1 and rule.title(Words("fr"))
        assert rule.worth > rule.margin > 0


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_legal_move_is_kept_or_crossed_out_and_one_is_always_left(players):
    for seed in range(8):
        for position in random_play(crowded_deal(players, seed, random_rules(seed)), seed):
            choice = by_the_book(position.view())
            assert sorted([*choice.moves, *choice.crossed_out], key=str) == sorted(
                position.legal_moves(), key=str
            )
            assert choice.moves and bot("book").choose(position.view()) in choice.moves


def test_a_ten_of_diamonds_that_scores_nothing_is_a_card_like_any_other():
    rules = Rules(points=Points(ten_of_diamonds=0))
    view = Position.setup(["10D KS", "2D 2H"], "5C", rules=rules).view()
    assert spell(by_the_book(view).moves) == "10D KS"


def test_a_glove_that_pays_less_than_the_mitten_is_not_added_for():
    rules = Rules(points=Points(mitten=100, glove=20))
    view = Position.setup(["8C 8D 3S", OTHERS], "4C 8H", rules=rules).view()
    assert spell(by_the_book(view).moves) == "3S"


def test_the_book_has_no_move_on_another_seats_turn():
    choice = by_the_book(Position.deal(seed=1).view(1))
    assert (choice.moves, choice.rule) == ((), None)

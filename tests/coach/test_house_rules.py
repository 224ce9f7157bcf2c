"""The coach at a table with its own rules."""

import re
from dataclasses import astuple, replace

import pytest

from mitaine_tutor import bot
from mitaine_tutor.bots.coach import Coach, Review, Turn, Why, compare, hint, warning
from mitaine_tutor.bots.coach.causes import cause_of
from mitaine_tutor.bots.coach.reasons import risks
from mitaine_tutor.course.remedies import REMEDIES
from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.game import (
    DECK,
    Game,
    Points,
    Position,
    Rules,
    Scoresheet,
    read_cards,
    read_move,
)
from tests.bots.positions import crowded_deal, random_play, random_rules

LEFTOVERS = Rules(last_taker_gets_leftovers=True)
AT_ONCE = Rules(win_at_once=True)
# Card names, chances, the name of a clear, and estimates, which are the search's own.
NOT_SCORES = re.compile(
    r"\d+[♣♦♥♠]|\d+\s?%|\d+ (in|sur) \d+|Clear for 10|(about|environ) [\d,\s]+|\b\d+s\b"
    r"|\b([Aa]n?|one|[Nn]o|un|de|deux|trois|quatre|tes|zéro) (\d|10)\b"
)


def last_round(hands, pile, rules, spare=""):
    live = read_cards(" ".join([*hands, pile, spare]))
    return Position.setup(hands, pile, [card for card in DECK if card not in live], rules=rules)


def told(view, sheet=None, lang="en"):
    advice, coach = hint(view, sheet), Coach(Words(lang), view)
    return " ".join([coach.order(advice.move), *coach.advise(advice)])


def everything_said(view, lang):
    coach = Coach(Words(lang), view)
    for advice in (hint(view), *(compare(view, move) for move in view.legal_moves())):
        assert coach.advise(advice) and REMEDIES[cause_of(advice)]
        yield from (*coach.praise(advice), *coach.fault(advice), *coach.warn(advice))


def moments(players, seed, rules, every):
    positions = list(random_play(crowded_deal(players, seed, rules), seed))
    return [position.view() for position in positions[seed % every :: every]]


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.matrix) for n in range(1, 12))]
)
def test_every_score_in_a_sentence_is_made_of_the_tables_points(few_samples, seed):
    rules = replace(random_rules(seed), points=Points(*(37 * n for n in (3, 1, 7, 2, 9, 5, 4))))
    figures = set()
    for view in moments(2 + seed % 3, seed, rules, every=7):
        for lang in LANGUAGES:
            said = NOT_SCORES.sub("", " ".join(everything_said(view, lang)))
            assert not any(int(figure) % 37 for figure in re.findall(r"\d+", said)), said
            figures |= set(re.findall(r"\d+", said))
    assert figures


@pytest.mark.parametrize(
    "seed", [1, 4, 6, *(pytest.param(n, marks=pytest.mark.matrix) for n in range(8, 32))]
)
def test_no_odd_table_makes_a_reason_of_nothing(few_samples, seed):
    for view in moments(2 + seed % 3, seed, random_rules(seed), every=11):
        for lang in LANGUAGES:
            for said in everything_said(view, lang):
                assert not re.search(r"(?<!against )(?<!contre )\b0\b(?!\s?%)|\b1 points", said)


def test_a_hint_says_when_the_leftovers_are_its_reason():
    view = last_round(["5C 2C", "7H 10D"], "9S 5H", LEFTOVERS).view()
    assert told(view).startswith(
        "Play the 5♣. Leftovers count here: a 10♦ left at the end scores 50 for the last taker, "
        "and this move makes that you. After the 5♣, perfect play gives 50 to you (Leftovers)."
    )
    assert "50 points pour toi (le reste)" in told(view, lang="fr")
    said = " ".join(Coach(Words(), view).warn(warning(view, read_move("2C"))))
    assert "Think of the leftovers" in said and "5♣" not in said


def test_leftovers_are_a_reason_among_hidden_hands_too(few_samples):
    view = last_round(["5C 2C", "7H 10D", "3H 4H"], "9S 5H", LEFTOVERS).view()
    assert hint(view).merits[0].why is Why.LEFTOVERS and not hint(view).exact


@pytest.mark.parametrize(
    ("hands", "pile", "rules"),
    [
        (["5C 2C", "7H 10D"], "9S 5H", Rules()),
        (["5C 2C", "7H 10D"], "9S 5H", replace(LEFTOVERS, points=Points(ten_of_diamonds=0))),
        (["5C 5D 2C", "7H 8H 3D"], "10D 5H", LEFTOVERS),  # the Glove is best anyway
    ],
)
def test_leftovers_are_not_named_where_they_decide_nothing(hands, pile, rules):
    assert "eftovers" not in told(last_round(hands, pile, rules).view())


def test_a_sock_that_pays_less_than_a_glove_is_a_risk_of_its_own():
    def added(points):
        view = Position.setup(["8C 2D 3D", "4C 5C 6C"], "KS", rules=Rules(points=points)).view()
        return [
            (r.needed, r.points, r.chance) for r in risks(view, read_move("8C")) if r.why == "added"
        ]

    [(_, _, either)], (glove, sock) = added(Points()), added(Points(sock=7))
    assert (glove[:2], sock[:2], glove[2] + sock[2]) == ((2, 100), (3, 7), either)
    assert added(Points(glove=0)) == [(3, 200, sock[2])]


@pytest.mark.parametrize("times", [0.1, 10])
def test_what_is_worth_a_warning_grows_with_the_table(times):
    rules = Rules(points=Points(*(round(times * points) for points in astuple(Points()))))
    view = last_round(["5C 2C", "7H 3D"], "5H", rules).view()
    assert warning(view, read_move("2C")).cost == rules.points.mitten


def test_a_move_that_wins_the_game_is_the_hint_and_never_a_mistake():
    view = Position.setup(["8C 8D 3S", "2C 7D KS"], "8H", rules=AT_ONCE).view()
    sheet, clear = Scoresheet(2, AT_ONCE, ((0, 490),)), read_move("8D")
    assert told(view, sheet) == "Play the 8♣. It scores 10, and that wins the game at once."
    assert warning(view, clear) and not warning(view, clear, sheet)
    missed = warning(view, read_move("8C glove"), sheet)
    assert Coach(Words(), view).warn(missed) == ["Another move wins the game right now."]


def test_an_exact_answer_owns_up_when_the_game_may_end_first():
    near, far = (Scoresheet(2, AT_ONCE, ((total, 0),)) for total in (490, 100))
    view = last_round(["5C 2C 4C", "5H 2H 4H"], "", AT_ONCE).view()
    assert "may be won before then" in told(view, near)
    assert "may be won" not in told(view, far)


def test_a_review_counts_the_leftovers():
    start = last_round(["5C 2C", "7H 10D"], "9S 5H", LEFTOVERS)
    end = start.through(["5C", "7H", "2C", "10D"])[-1]
    assert [Review([], end.view(seat)).lead for seat in (0, 1)] == [50, -50]


def test_a_review_stops_where_the_game_was_won(few_samples):
    game, turns = Game.start(2, 3, replace(AT_ONCE, target=30)), []
    while game.winner is None:
        view = game.position.view()
        move = bot("beginner").choose(view, game.sheet)
        turns.append(Turn.judge(view, move, game.sheet))
        game = game.play(move)
    assert not game.position.over and turns[-1].advice.wins
    for seat, points in enumerate(game.totals):
        review = Review(turns[seat::2], game.position.view(seat))
        assert review.lead == 2 * points - sum(game.totals)
        assert turns[-1] not in [*review.mistakes, *(turn for turn, _ in review.bad_luck)]

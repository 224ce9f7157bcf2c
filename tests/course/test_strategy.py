"""Each claim of the strategy lessons, checked by exact counting or search."""

import json
import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, prod

import pytest

from mitaine_tutor import Position
from mitaine_tutor.bots import move_values, proven_counts, solve
from mitaine_tutor.course import Course, Play, goal
from mitaine_tutor.course.goal import Run
from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.game import (
    RANKS,
    Group,
    Kind,
    Problem,
    group_points,
    in_order,
    of_rank,
    read_card,
    read_move,
    spell,
)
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
MITTEN = group_points(Group.MITTEN, "8")
NUMBERS = {
    word: count
    for count, words in enumerate(
        ["no aucun", "one un une", "two deux", "three trois", "four quatre", "five cinq"]
    )
    for word in words.split()
}
FIGURE = r"\d+(?![\d♣♦♥♠])|\b(?:two|three|four|five|deux|trois|quatre|cinq)\b"
RANK_NAMES = {Words(lang).rank(rank).lower(): rank for lang in LANGUAGES for rank in "JQKA"}
RANK = rf"(?P<rank>\d+|{'|'.join(RANK_NAMES)})s?"
# How the lessons count cards. @ is a rank, and <place> is how many of it are there.
COUNTS = {
    "en": [
        r"<unseen> @(?=(?: and no \w+)? (?:is|are|was|were) unseen)",
        r"<gone> @(?=(?:(?:,| and) \w+ \w+)* (?:are |was |were )?gone)",
        r"@ was gone, so <unseen> were still unseen",
        r"@ (?:are )?gone,? and (?:you hold )?(?:the other )?<held>\b(?! are)",
        r"@ are gone and you hold \w+, so your opponent has only <unseen>",
        r"@ are gone, and the other <pile> are on the pile",
        r"(?:holds|^) ?<unseen> @(?:, a | and the)",
    ],
    "fr": [
        r"<unseen> (?:seul )?@(?=(?: ni aucun \w+)? (?:n’)?(?:est|sont|étai\w+) hors de vue)",
        r"<gone> (?:seule |autres )?@(?=(?:(?:,| et) \w+ \w+)* (?:sont |était |étaient )?sorti)",
        r"@ était sortie\s: il en restait <unseen> hors de vue",
        r"@ (?:sont )?sortis,? et (?:tu en as |tu as les )?<held>\b",
        r"@ sont sortis et tu en as \w+\s: ton adversaire n’en a qu’<unseen>",
        r"@ sont sortis, et les <pile> autres sont sur la pile",
        r"(?:adversaire a|^) ?<unseen> @(?:, un | et le)",
    ],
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


def texts(step):
    return [step.task, *step.hints, *step.mistakes.values(), step.done]


def figures(text):
    """The numbers of a text, in digits or in words. "One" is left out: French uses it for "a"."""
    found = [
        [int(NUMBERS.get(word, word)) for word in re.findall(FIGURE, said.lower())]
        for said in (text.en.replace("both", "two"), text.fr)
    ]
    assert found[0] == found[1]
    return found[0]


def counts_stated(said, lang):
    """Each claim about how many cards of a rank lie somewhere, as (rank, place, count)."""
    for phrase in COUNTS[lang]:
        pattern = re.sub(r"<(\w+)>", rf"(?P<\1>{'|'.join(NUMBERS)})", phrase)
        for match in re.finditer(rf"\b{pattern}".replace("@", RANK), said.lower()):
            found = match.groupdict()
            rank = RANK_NAMES.get(found["rank"], found.pop("rank"))
            yield from ((rank, place, NUMBERS[word]) for place, word in found.items())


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


@pytest.mark.parametrize("name", STEPS)
def test_the_cards_are_where_the_step_says(name):
    view = STEPS[name].start.view(STEPS[name].seat)
    table = view.table
    places = {"unseen": view.unseen, "held": view.hand, "gone": table.gone, "pile": table.pile}
    for text in texts(STEPS[name]):
        stated = set(counts_stated(text.en, "en"))
        assert stated == set(counts_stated(text.fr, "fr"))
        assert stated == {(r, place, len(of_rank(places[place], r))) for r, place, _ in stated}
        for card in re.findall(r"(\w+[♣♦♥♠]) (?:(?:is|was) (?:still )?)?unseen", text.en):
            assert read_card(card) in view.unseen


@pytest.mark.parametrize("name", ["last-round/last-card", "last-round/find-the-pair"])
def test_as_many_of_each_option_are_gone_as_the_hint_says(name):
    step = STEPS[name]
    gone = {len(of_rank(step.start.table.gone, rank)) for rank in step.options}
    assert gone == {figures(step.hints[0])[0]}


def test_the_dead_card_and_the_waiting_glove_are_counted_rightly():
    dead, waiting = STEPS["counting-cards/dead-card"], STEPS["when-to-call/glove-can-wait"]
    assert figures(dead.hints[0]) == [len(of_rank(dead.start.table.gone, "9"))]
    assert figures(waiting.done) == [1 + waiting.start.play("4C glove").table.standing.owed]


def test_a_call_shows_as_many_cards_as_the_step_says():
    step = STEPS["counting-cards/calls-tell"]
    group = step.start.table.calls[0].group
    assert figures(step.hints[0]) == figures(step.mistakes[3]) == [group]
    assert figures(step.mistakes[1]) == [group, 8]
    assert figures(step.done) == [step.right, step.right, len(step.start.hands[0])]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_way_of_counting_is_found_in_the_lessons(lang, monkeypatch):
    said = [getattr(text, lang) for step in STEPS.values() for text in texts(step)]
    for phrase in COUNTS[lang]:
        monkeypatch.setitem(COUNTS, lang, [phrase])
        assert any(any(counts_stated(each, lang)) for each in said), phrase


@pytest.mark.parametrize("name", STEPS)
def test_both_languages_give_the_same_figures_in_digits(name):
    for text in texts(STEPS[name]):
        assert re.findall(r"\d+", text.en) == re.findall(r"\d+", text.fr)


def test_the_fewer_unseen_the_smaller_the_risk():
    step = STEPS["counting-cards/least-risk"]
    percent = {
        card.rank: round(100 * risk(step.start.play(str(card)), {Kind.CLEAR_FOR_10}))
        for card in step.start.hands[0]
    }
    assert step.right == min(percent, key=percent.get)
    assert figures(step.done) == [7, percent["7"], percent["A"], percent["3"], 3]
    assert [figures(step.mistakes[rank])[-1] for rank in "A3"] == [percent["A"], percent["3"]]


def test_adding_early_is_worth_the_risk():
    step = STEPS["when-to-call/worth-the-risk"]
    added = step.start.play("9C glove")
    view, stake = step.start.view(), added.table.at_stake
    unseen, held = len(view.unseen), view.hand_sizes[1]
    assert figures(step.task) == [9, unseen, held]
    assert figures(step.hints[0]) == [unseen, held]
    assert figures(step.mistakes[2]) == [unseen - held, unseen]
    assert figures(step.mistakes[unseen]) == [held, held, unseen]
    once_in, given, *mostly = figures(step.done)
    assert risk(added, {Kind.GIVEN_GLOVE}) == Fraction(1, step.right) == Fraction(1, once_in)
    assert given == stake
    assert 1 - risk(added, {Kind.GIVEN_GLOVE, Kind.OUTRANK}) > Fraction(*mostly)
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
    assert sum(chance for _, chance in beaten) < Fraction(*figures(step.done))


@pytest.mark.parametrize(
    ("name", "best"),
    [
        ("when-to-call/call-now", {"6C mitten", "6H mitten"}),
        ("when-to-call/lie-in-wait", {"3D"}),
        ("when-to-call/low-first", {"5C mitten", "5H mitten"}),
        ("when-to-call/keep-quiet", {"8C", "8H"}),
        ("last-round/add-or-not", {"9C", "9H"}),
        ("last-round/last-jack", {"5H", "6D"}),
        ("last-round/time-the-glove", {"3D"}),
        ("last-round/whole-plan", {"4D", "7S"}),
    ],
)
def test_the_advice_is_what_exact_search_finds(name, best):
    step = STEPS[name]
    values = {str(move): points for move, points in move_values(step.start).items()}
    most = max(values.values())
    assert {move for move in values if values[move] == most} == best
    assert {move for move in values if step.winnable(step.start.play(move))} == best
    if step.goal.at_end:
        assert figures(step.task) == [abs(most)]


def played_out(name, *moves):
    """The scores after these moves and perfect play, the learner's first."""
    position = after(STEPS[name].start, *moves)
    return position.through(solve(position).line)[-1].scores


def test_a_poor_move_costs_what_its_step_says():
    mine, theirs = played_out("when-to-call/lie-in-wait", "KC mitten")
    assert figures(STEPS["when-to-call/lie-in-wait"].mistakes["call"]) == [mine, 8, theirs]
    stolen = figures(STEPS["when-to-call/keep-quiet"].mistakes["call"])[-1]
    assert played_out("when-to-call/keep-quiet", "8C mitten") == [0, stolen]
    given = figures(STEPS["last-round/add-or-not"].done)[-1]
    assert played_out("last-round/add-or-not", "9C glove") == [0, given]
    both = figures(STEPS["when-to-call/low-first"].mistakes["discard"])[-1]
    assert played_out("when-to-call/low-first") == [both, 0]


def test_the_high_pair_spent_early_lets_the_opponent_score():
    assert value(STEPS["when-to-call/low-first"].start, "AC mitten") == 0
    assert value(STEPS["last-round/whole-plan"].start, "KC mitten") == -50
    assert value(STEPS["last-round/last-jack"].start, "JC") == 0


def test_the_higher_pair_punishes_a_call():
    waiting = after(STEPS["when-to-call/lie-in-wait"].start, "3D", "8C mitten")
    assert value(waiting, "KC mitten") == 2 * MITTEN
    guarded = after(STEPS["when-to-call/low-first"].start, "5C mitten", "8C mitten")
    mittens = figures(STEPS["when-to-call/low-first"].done)[-1]
    assert value(guarded, "AC mitten") == mittens * MITTEN
    quiet = after(STEPS["last-round/whole-plan"].start, "4D", "QC mitten")
    assert value(quiet, "KC mitten") == 2 * MITTEN


def prose(name, lang):
    """What the lesson says just before the step."""
    lesson, step = name.split("/")
    [path] = LESSONS.glob(f"*-{lesson}.ipynb")
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    at = next(at for at, cell in enumerate(cells) if f'"{step}",' in "".join(cell["source"]))
    [cell] = [cell for cell in cells[at - 2 : at] if lang in cell["metadata"]["tags"]]
    return "".join(cell["source"])


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("counting-cards/dead-card", ["4C", "4D"]),
        ("counting-cards/nothing-to-add", ["5C", "5D glove"]),
        ("counting-cards/guard-the-ten", ["2C", "2S"]),
        ("when-to-call/glove-can-wait", ["4C glove", "4D"]),
    ],
)
def test_the_danger_that_introduces_a_step_is_worth_what_it_says(name, moves):
    last = after(STEPS[name].start, *moves).history[-1]
    for lang in LANGUAGES:
        stated = re.findall(r"\d+(?![\d♦])", prose(name, lang))
        assert stated == [str(last.points or last.after.at_stake)]


@pytest.mark.parametrize("seed", range(5))
def test_in_the_last_round_the_unseen_cards_are_the_other_hand(seed):
    position = Position.deal(2, seed)
    while not position.over:
        view, other = position.view(), position.hands[1 - position.turn]
        known = spell(in_order(view.unseen)) == spell(in_order(other))
        assert known == (position.round == 4)
        position = position.play(position.legal_moves()[0])

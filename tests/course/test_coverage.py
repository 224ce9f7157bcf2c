"""The course teaches every rule, none before its lesson, in words that fit a phone's screen."""

import re
from functools import cache
from itertools import pairwise

import pytest

from mitaine_tutor.course import Ask, Course, Play, Predict
from mitaine_tutor.course.prediction import Prediction
from mitaine_tutor.course.step import Scene
from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.game import (
    JACK,
    TEN_OF_DIAMONDS,
    Group,
    Kind,
    Outcome,
    Refusal,
    Refused,
    of_rank,
)
from mitaine_tutor.notebooks.text import in_language
from tests.cases import CASES, start_of
from tests.solving import asking_of, solve_step
from tests.visitor import LESSONS, Visitor, parts

COURSE = {lesson.id: lesson for lesson in Course(LESSONS).lessons()}
STEPS = [(lesson, step) for lesson in COURSE.values() for step in lesson.contents.steps.values()]
each_step = pytest.mark.parametrize(
    ("lesson", "step", "lang"),
    [
        pytest.param(lesson, step, lang, id=f"{lesson.id}/{step.id}-{lang}")
        for lesson, step in STEPS
        for lang in LANGUAGES
    ],
)
# The characters of prose and task that a screen of 360 by 640 has room for.
ROOM, CROWDED_ROOM = {"en": 230, "fr": 260}, {"en": 170, "fr": 190}
STANDARD_CASES = [case for case in CASES if "rules" not in case]

# The lesson that teaches each rule.
TAUGHT_IN = {
    "matching": [Kind.DISCARD, Kind.MATCH],
    "clearing": [Kind.CLEAR_FOR_10],
    "mittens": [Kind.CALL, Kind.COMPLETE],
    "gloves-and-socks": ["glove", "sock", Kind.CONTINUE],
    "stealing": [Kind.OUTRANK, Kind.STEAL],
    "doubles": [Kind.DOUBLE_MITTEN, Kind.DOUBLE_GLOVE],
    "jacks": [Kind.SWEEP, "jack points", "opening pile"],
    "ten-of-diamonds": ["10 of diamonds"],
    "adding": [Kind.ADD, "added cards", "two added cards"],
    "giving-a-glove": [Kind.GIVEN_GLOVE],
    "three-players": ["3 players"],
    "partners": ["4 players"],
}
# The words that each lesson brings in.
TERMS = {
    "clearing": r"\bclear|\bmarker|\blead\b",
    "mittens": r"\bmitten|\bcall(?:s|ed)?\b",
    "gloves-and-socks": r"\bglove of|\bsock of",
    "stealing": r"\boutrank|\bsteal|\bstole",
    "doubles": r"\bdouble",
    "jacks": r"\bsweep|opening pile",
    "adding": r"\badded|\badding",
    "markers": r"\bwaste",
}
WORDED = ("text", "html", "title", "stake", "prompt")
# Steps whose lead-in would tell the answer, and words that tell it.
KEPT_BACK = {
    "mittens/a-promise": "complete the Mitten",
    "mittens/protected": "10 points",
    "gloves-and-socks/not-yet": "third Ace",
    "stealing/stolen-from-you": "200 points",
    "jacks/under-a-call": "10 points",
    "jacks/double-jacks": "300 points",
    "giving-a-glove/ten-in-hand": "100 points",
    "markers/short-pile": "Markers to keep",
    "three-players/released": "20 points",
    "three-players/too-late-to-take": "100 points",
    "partners/one-score": "10 points",
    "partners/partner-is-not-next": "10 points",
    "counting-cards/calls-tell": "2 cards to come",
}


def scenes(lesson):
    steps = lesson.contents.steps.values()
    return [step for step in steps if isinstance(step, Play | Prediction) and step.prelude]


@cache
def tried(step):
    """Every move that can be tried or watched in the step, with the position before it."""
    if isinstance(step, Prediction):
        positions = step.lead_in + step.start.through(step.playout[:-1])[1:]
        return watched(positions) + [
            (positions[-1], positions[-1].judge(m)) for m in step.playout[-1:]
        ]
    moves = watched(step.lead_in)
    for position, facts in step.walk():
        moves.append((position, facts))
        if isinstance(facts, Outcome):
            moves += watched(replies(step, position.play(facts.move)))
    return moves


def watched(positions):
    return [(before, after.history[-1]) for before, after in pairwise(positions)]


def replies(step, position):
    """The position, then each reply until the learner's turn: the punishment of a slip too."""
    positions = [position]
    while not (step.won(position) or step.ended(position) or position.turn == step.seat):
        position = position.play(step.reply(position))
        positions.append(position)
    return positions


def rules_used(step):
    used = set()
    for position, facts in tried(step):
        table = position.table
        if table.players > 2:
            used.add(f"{table.players} players")
        if table.opening:
            used.add("opening pile")
        if TEN_OF_DIAMONDS in (*table.pile, *position.hands[step.seat], facts.move.card):
            used.add("10 of diamonds")
        if isinstance(facts, Refusal):
            continue
        used.add(facts.kind)
        if any(line.rank == JACK for line in facts.lines):
            used.add("jack points")
        if facts.move.call:
            added = facts.after.standing.added
            used.update(["added cards", "two added cards"][: len(added)])
            if facts.move.call is not Group.MITTEN:
                used.add(str(facts.move.call))
    return used


def test_every_move_kind_has_a_lesson():
    assert {rule for rules in TAUGHT_IN.values() for rule in rules} >= set(Kind)


@pytest.mark.parametrize("lesson", TAUGHT_IN)
def test_a_lesson_exercises_the_rules_that_it_teaches(lesson):
    used = set().union(*map(rules_used, scenes(COURSE[lesson])))
    assert set(TAUGHT_IN[lesson]) <= used


@pytest.mark.parametrize("lesson", COURSE)
def test_no_branch_reaches_a_rule_before_its_lesson(lesson):
    later = list(COURSE)[list(COURSE).index(lesson) + 1 :]
    untaught = {rule for each in later for rule in TAUGHT_IN.get(each, ())}
    early = {step.id: rules_used(step) & untaught for step in scenes(COURSE[lesson])}
    assert {step: rules for step, rules in early.items() if rules} == {}


def test_every_refusal_that_a_learner_can_meet_is_the_point_of_some_step():
    """Being possible is not enough: a step shows it, or has a reply for it."""
    taught = {
        facts.kind
        for lesson in COURSE.values()
        for step in scenes(lesson)
        for _, facts in tried(step)
        if isinstance(facts, Refusal) and (isinstance(step, Prediction) or step.about(facts))
    }
    # A learner plays by tapping a card of their hand, so cannot name any other.
    # Only a house rule refuses a call over a partner's.
    assert taught >= set(Refused) - {Refused.NOT_IN_HAND, Refused.PARTNER_CALLING}


def story(outcomes):
    """What the calls and takings of a line were, whatever was discarded in between."""
    return [(each.kind, each.points) for each in outcomes if each.kind is not Kind.DISCARD]


@pytest.mark.parametrize("case", STANDARD_CASES, ids=lambda case: case["name"])
def test_a_worked_case_can_be_played_with_its_own_cards(case):
    start = position = start_of(case)
    refusals = {move["kind"] for move in case["moves"]} & set(Refused) - {Refused.NOT_IN_HAND}
    for move in case["moves"]:
        if move["kind"] not in set(Refused):
            position = position.play(move["move"])
    steps = [
        step for lesson in COURSE.values() for step in scenes(lesson) if step.lead_in[0] == start
    ]
    moves = [each for step in steps for each in tried(step)]
    lines = [(*before.history, facts) for before, facts in moves if isinstance(facts, Outcome)]
    assert story(position.history) in map(story, lines)
    assert refusals <= {facts.kind for _, facts in moves}


def shown_while_solving(lesson, step):
    """The English of a step's page, before and after its answer."""
    visitor = Visitor(f"learn/{lesson}/{step}").wait()
    before = words_of(visitor)
    solve_step(visitor)
    return before, words_of(visitor)


def words_of(visitor):
    said = (part.get(key) for part in parts(visitor.page["blocks"]) for key in WORDED)
    return "\n".join(each for each in said if isinstance(each, str))


@pytest.mark.parametrize("lesson", list(COURSE)[:8])
def test_no_page_uses_a_term_before_its_lesson(lesson):
    later = list(COURSE)[list(COURSE).index(lesson) + 1 :]
    untaught = "|".join(TERMS[each] for each in later if each in TERMS)
    # The last step may announce the next lesson.
    for step in COURSE[lesson].step_ids[:-1]:
        assert not re.findall(untaught, "\n".join(shown_while_solving(lesson, step)), re.I), step


@pytest.mark.parametrize("name", KEPT_BACK)
def test_the_table_tells_the_answer_only_afterwards(name):
    before, after = shown_while_solving(*name.split("/"))
    assert not re.search("at stake|to come|must play a|to keep", before, re.I)
    assert not re.search(KEPT_BACK[name], before)
    assert re.search(KEPT_BACK[name], after)


def test_no_lead_in_names_the_move_that_answers_it():
    for lesson, step in STEPS:
        if isinstance(step, Play) and step.first:
            told = asking_of(Visitor(f"learn/{lesson.id}/{step.id}").wait()).told
            assert "threat" not in [said.role for each in told for said in each.sentences], step.id


def plain(said, lang):
    """An author's words without their Markdown."""
    return re.sub(r"\*\*|\[|\]\(.*?\)", "", in_language(said, lang))


def sentences(text):
    return len(re.findall(r"[.?!](?:\s|$)", text))


def crowded(step):
    """Whether the table takes more of the screen than two hidden hands and a pile."""
    if isinstance(step, Scene) and step.prelude:
        return bool(step.gone) or step.face_up or step.start.players > 2
    return getattr(step, "players", 2) > 2 or len(getattr(step, "cards", "").split()) > 2


@each_step
def test_prose_and_task_fit_above_the_table(lesson, step, lang):
    prose, task = plain(lesson.contents.prose[step.id], lang), plain(step.task, lang)
    room = (CROWDED_ROOM if crowded(step) else ROOM)[lang]
    cues = [plain(cue, lang) for cue in getattr(step, "cues", ())]
    assert len(prose) + len(task) + max(map(len, cues), default=0) <= room
    assert all(1 <= sentences(each) <= 2 for each in (task, *cues))


@each_step
def test_hints_and_replies_are_short(lesson, step, lang):
    for hint in step.hints:
        assert len(plain(hint, lang).split()) <= 25
    for said in (step.done, *getattr(step, "mistakes", {}).values()):
        reply = plain(said, lang)
        assert len(reply) <= 170 and 1 <= sentences(reply) <= 2, reply


@pytest.mark.parametrize("lang", LANGUAGES)
def test_options_fit_two_to_a_row(lang):
    offered = {step: step.choices(Words(lang)) for _, step in STEPS if isinstance(step, Prediction)}
    assert [step.id for step, labels in offered.items() if len(labels) > 4] == []
    written = [
        label for step in offered if isinstance(step, Ask) for label in offered[step].values()
    ]
    assert [label for label in written if len(label) > 22] == []


def test_who_takes_the_pile_is_at_most_a_tenth_of_the_steps():
    assert 10 * sum(isinstance(step, Predict) for _, step in STEPS) <= len(STEPS)


def test_no_lesson_calls_a_player_right_or_left():
    """As a name, “Right” reads as a verdict."""
    for lesson in COURSE.values():
        source = "\n".join(cell.source for cell in lesson.cells)
        assert not re.findall(r"\b(?:Right|Left|Droite|Gauche)\b", source), lesson.id


def test_the_pair_left_by_a_doubled_glove_is_called():
    step = COURSE["doubles"].contents.steps["pair-left"]
    double, move = step.start.history[-1], step.winning_move(step.start)
    assert double.kind is Kind.DOUBLE_GLOVE
    assert (move.card.rank, move.call) == (double.move.card.rank, Group.MITTEN)


def test_the_rank_of_an_outranking_call_doubles_nothing():
    step = COURSE["doubles"].contents.steps["no-double-over"]
    first, over = step.start.history
    assert not first.before.pile and over.kind is Kind.OUTRANK
    (card,) = of_rank(step.start.hands[step.seat], over.move.card.rank)
    slip = step.start.judge(str(card))
    assert slip.kind is Kind.DISCARD and step.about(slip)


def test_a_given_glove_of_tens_pays_no_ten_of_diamonds_in_hand():
    step = COURSE["giving-a-glove"].contents.steps["ten-in-hand"]
    given = step.start.judge(step.playout[-1])
    assert given.kind is Kind.GIVEN_GLOVE and TEN_OF_DIAMONDS in step.start.hands[0]
    assert step.right == given.points == step.start.table.standing.points

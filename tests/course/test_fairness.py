"""All that decides an answer is on screen, a miss has a reason, and stars are true to the help."""

from dataclasses import replace
from functools import cache

import pytest

from mitaine_tutor.course import Course, Exam, Play, goal
from mitaine_tutor.course.checkpoint import Checkpoint, examined_chapters
from mitaine_tutor.course.exam import PARTS, next_seed, question_on
from mitaine_tutor.course.lesson import THUMB_CHAPTER
from mitaine_tutor.course.other_cards import next_draw, sight, with_other_cards
from mitaine_tutor.course.prediction import Prediction
from mitaine_tutor.course.weighing import points_lost
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import Outcome, read_move
from mitaine_tutor.puzzles.bank import listings
from mitaine_tutor.puzzles.chance import Chance
from mitaine_tutor.puzzles.kinds import open_id
from mitaine_tutor.puzzles.posed import Posed
from tests.course.test_exam import ROUTE, answer, answer_wrongly, sitting
from tests.holding import history_of
from tests.solving import asking_of, solve_step
from tests.visitor import LESSONS, Visitor

COURSE = Course(LESSONS).lessons()
STEPS = {f"{each.id}/{id}": step for each in COURSE for id, step in each.contents.steps.items()}
WORDS = Words("en"), Words("fr")


def steps_of(kind):
    return [name for name, step in STEPS.items() if isinstance(step, kind)]


@cache
def sample(ask, size):
    return Chance(ask).shuffled(each.id for each in listings() if each.ask == ask)[:size]


def wrong_lines(step):
    """Every way to put the goal out of reach, with the replies that follow."""
    for position, facts in step.walk():
        if isinstance(facts, Outcome) and not step.winnable(position.play(facts.move)):
            made = [each.move for each in position.history[len(step.start.history) :]]
            replies = step.replies_to([position], facts.move)
            line = step.start.through([*made, facts.move, *replies])
            yield position, facts.move, [*step.lead_in[:-1], *line]


def caption(visitor):
    return visitor.blocks("table")[0]["caption"]


def show_me(visitor):
    while visitor.wait().offers("hint"):
        visitor.act("hint")
    return visitor


@pytest.mark.parametrize("name", steps_of(Play))
def test_the_engine_explains_every_wrong_line_and_names_no_hidden_card(name):
    for draw in (0, 1):
        step = replace(with_other_cards(STEPS[name], draw).step, mistakes={})
        for before, slip, line in wrong_lines(step):
            hands = enumerate(line[-1].hands)
            hidden = [card for seat, hand in hands if seat != step.seat for card in hand]
            due = step.winning_move(before)
            for words in WORDS:
                said = step.outcome(words, line).text
                assert words.card(slip.card) in said and words.card(due.card) in said
                assert not any(words.card(card) in said for card in hidden)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("stealing/which-pair", "which outranks the Mitten"),
        ("mittens/find-the-pair", "you could call a Mitten"),
        ("doubles/no-double-over", "which outranks the Mitten"),
    ],
)
def test_a_second_miss_is_told_what_was_missed(name, reason):
    visitor = Visitor(f"learn/{name}").wait()
    for _ in range(4):
        step = visitor.app.page.step
        slips = [move for at, move, _ in wrong_lines(step) if at == step.start]
        bare = [move for move in slips if not step.about(step.start.judge(move))]
        visitor.play((bare or slips)[0]).wait()
        if bare:
            assert reason in visitor.text
            return
        visitor.act("retry").wait()
    pytest.fail("the author's words cover every miss")


@pytest.mark.parametrize("name", steps_of(Prediction))
def test_every_wrong_option_has_a_reason_on_any_cards(name):
    for draw in range(3):
        step = with_other_cards(STEPS[name], draw).step
        for wrong in (each for each in step.choices(WORDS[0]) if not step.accepts(each)):
            assert step.judge(WORDS[0], wrong).remark or step.playout


def test_retry_changes_cards_that_can_be_seen():
    same = {
        name
        for name, step in STEPS.items()
        if getattr(step, "hands", ())
        if sight(with_other_cards(step, next_draw(step, 0)).step) == sight(step)
    }
    # These are about the very ranks that they show.
    assert same == {
        *("stealing/highest-rank", "three-players/in-order"),
        *("markers/jacks-and-tens", "counting-cards/least-risk"),
    }


@pytest.mark.parametrize("ask", ["legal", "best", "count", "name", "layout"])
def test_a_puzzle_that_turns_on_the_opening_pile_says_so(ask):
    visitor, turned = Visitor("practice"), 0
    for each in listings():
        puzzle = open_id(each.id).puzzle if each.ask == ask else None
        if not puzzle or len(puzzle.pile) < 4:
            continue
        tables = [replace(puzzle.positions[0].table, opening=it) for it in (True, False)]
        if any(len({table.addable(card.rank) for table in tables}) > 1 for card in puzzle.pile):
            visitor.go(f"practice/puzzle/{each.id}")
            opening = asking_of(visitor).timeline.position.table.opening
            if ask == "name":
                opening = puzzle.history[-1].before.opening
            assert caption(visitor).startswith("Opening pile" if opening else "The opening pile")
            turned += 1
    assert turned


def test_the_opening_pile_is_named_once_cards_lie_on_it():
    for id in ("1-legal-0-1gfRs-A2-uyA_eho-4f", "1-best-0-1dbhk-G2-DGI_acn-61"):
        visitor = Visitor(f"practice/puzzle/{id}")
        assert all(WORDS[0].card(card) in caption(visitor) for card in open_id(id).puzzle.pile[:4])


def test_a_goal_that_takes_counting_shows_the_cards_gone_in_the_first_moves():
    cards = {"hands": ["7C 7S 3H", "7D 7H 9S"], "pile": "2D", "first": ["7C", "7D"]}
    assert Play("it", task="Go.", goal=goal.safe_from("match"), turns=1, **cards).shows_gone


def test_the_moves_before_a_silent_question_are_said_without_their_points():
    visitor = Visitor("learn/stealing/stolen-from-you").wait()
    assert "You: 4♣, calling a Glove of 4s" in visitor.text and "took the pile" not in visitor.text


def test_best_means_that_each_move_keeps_the_best_result():
    hands = ["3C 8H 5S 2S", "3S JH 2C 2H"]
    step = Play("m", task="Go.", hands=hands, pile="4D", turns=1, goal=goal.best())
    step.check()
    best = {move for move in step.moves(step.start) if not points_lost(step.start, move)}
    assert best and read_move("2S") not in best
    for move in step.moves(step.start):
        line = step.start.through([move, *step.replies_to(step.prelude, move)])
        assert step.outcome(WORDS[0], line).right == (move in best)


def test_after_show_me_more_stars_take_other_cards():
    visitor = show_me(Visitor("learn/matching/first-match"))
    shown = sight(visitor.app.page.step)
    solve_step(visitor)
    assert (
        sight(Visitor("learn/matching/first-match", stored=visitor.stored).app.page.step) != shown
    )
    assert sight(visitor.act("retry").app.page.step) != shown
    solve_step(visitor)
    assert visitor.visit.progress.stars("matching", "first-match") == 3


def test_after_show_me_the_same_cards_give_one_star():
    visitor = show_me(Visitor("learn/stealing/highest-rank"))
    for _ in range(3):
        solve_step(visitor)
        visitor.act("retry")
    assert visitor.visit.progress.stars("stealing", "highest-rank") == 1


def test_the_bulb_cannot_be_pressed_on_an_answered_test_question():
    visitor = Visitor(ROUTE)
    while not asking_of(visitor).shown_verdict:
        assert visitor.offers("hint") and not answer(visitor).offers("hint")
        visitor.act("next-question")
    assert not visitor.offers("hint") and visitor.visit.progress.stars("final-test", "test") == 3


@pytest.mark.parametrize(
    "chapter", [None, *(c for c in examined_chapters(COURSE) if c != THUMB_CHAPTER)]
)
def test_no_puzzle_comes_twice_in_ten_tries(chapter):
    test = Checkpoint.of(COURSE, chapter) if chapter else Exam("test", task="Go.")
    seed, asked = 10**9 - 4, []
    for _ in range(PARTS):
        asked += [question_on(rule, seed, test.untaught) for rule in test.examined]
        seed = next_seed(seed)
    ids = [each.id for each in asked if isinstance(each, Posed)]
    assert len(ids) == len(set(ids)) > PARTS


def test_the_same_retry_gives_the_same_page():
    def test():
        return answer(sitting(missed=("steal", "game", "add", "cut", "match"))).act("next-question")

    def step():
        memo = '{"id": "first-match", "attempt": {"seed": 1}}'
        return Visitor("learn/matching/first-match", memo=memo).play("3H").wait()

    for missed in (test, step):
        assert missed().act("retry").page["memo"] == missed().act("retry").page["memo"]


def test_retry_my_misses_opens_those_and_no_older_one():
    visitor = Visitor(f"practice/puzzle/{sample('odds', 1)[0]}").act("solution")
    (older,) = history_of(visitor).failed
    visitor.go("practice/theme/name")
    missed = []
    while visitor.app.page.question:
        if len(missed) < 2:
            missed.append(visitor.app.page.question.id)
            visitor.act("solution")
        else:
            solve_step(visitor)
        visitor.act("next")
    (link,) = (each for each in visitor.blocks("link") if each["label"] == "Retry my 2 misses")
    visitor.go(link["route"])
    for id in missed:
        assert visitor.app.page.question.id == visitor.reloaded().app.page.question.id == id
        solve_step(visitor)
        visitor.act("next")
    assert "None of those misses" in visitor.text and history_of(visitor).failed == (older,)


def test_a_test_leads_to_its_own_misses():
    visitor = Visitor(f"practice/puzzle/{sample('odds', 1)[0]}").act("solution")
    visitor = Visitor(ROUTE, stored=visitor.stored, memo=sitting(until="steal").page["memo"])
    missed = asking_of(answer_wrongly(visitor)).current.question.id
    while not asking_of(visitor.act("next-question")).verdict:
        answer(visitor)
    (link,) = (each for each in visitor.blocks("link") if "my misses" in each["label"])
    assert visitor.go(link["route"]).app.page.question.id == missed


def test_each_wrong_tick_gets_a_reason():
    for question in map(open_id, sample("legal", 40)):
        for move in question.candidates:
            for words in WORDS:
                said = question.judge(words, question.answer ^ {move}).text
                key = "puzzles.left-out" if move in question.answer else "puzzles.wrongly-picked"
                bare = words(key, moves=question.label(words, frozenset([move])))
                assert said.startswith(bare) and len(said) > len(bare) + 15
                assert move in question.answer or "Maybe" not in said


@pytest.mark.parametrize("ask", ["markers", "odds", "legal"])
def test_a_verdict_is_not_followed_by_a_move_that_it_is_not_about(ask):
    for id in sample(ask, 5):
        visitor = Visitor(f"practice/puzzle/{id}")
        solve_step(visitor)
        assert not visitor.blocks("explanation")

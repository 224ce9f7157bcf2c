"""What the descriptions give a screen reader: each move once, and no more than the table shows."""

import re

import pytest

from mitaine_tutor import bot
from mitaine_tutor.course import Course
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import DECK, Game, Kind, Rules
from mitaine_tutor.learner.seated_game import SeatedGame
from tests.holding import holding
from tests.solving import asking_of, gesture, solve_step
from tests.visitor import LESSONS, Visitor


class Listener(Visitor):
    """Hears a move when its key first appears, as js/news.ts does."""

    def __init__(self, *given, **options):
        self.keys, self.moves = [], []
        super().__init__(*given, **options)

    def send(self, kind, **message):
        super().send(kind, **message)
        for table in self.blocks("table"):
            moves = table["heard"]["moves"]
            self.moves += [move for move in moves if move["key"] not in self.keys]
            self.keys = [move["key"] for move in moves]
        return self

    @property
    def heard(self):
        return self.blocks("table")[0]["heard"]


def assert_tells(words, move, outcome, points=True):
    text, (card, call) = move["text"], outcome.move
    assert text.count(words.card(card)) == 1
    assert text.startswith(("You ", "Tu ")) == (outcome.seat == 0)
    assert not call or words.group(call, card.rank) in text
    assert (" pile" in text) == bool(outcome.taken) == (move["sound"] != "card")
    assert not (points and outcome.points) or f" {outcome.points} points" in text


@pytest.mark.parametrize(("players", "lang"), [(2, "en"), (3, "fr"), (4, "en")])
def test_each_move_of_a_whole_deal_is_announced_once(players, lang):
    rules, words = Rules(last_taker_gets_leftovers=True), Words(lang)
    learner = Listener("play", lang, holding({}, SeatedGame(Game.start(players, 5, rules), "club")))
    while not (game := learner.wait().app.page.game).position.over:
        shown = {*game.view.hand, *game.position.table.pile}
        named = re.findall(r"(?:10|\w)[♣♦♥♠]", learner.heard["table"])
        assert sorted(named) == sorted(map(words.card, shown))
        assert all(words.card(card) in learner.heard["hand"] for card in game.view.hand)
        learner.play(bot("club", seed=1).choose(game.view))
        learner.send("found")  # the same page again says nothing more
    assert len(learner.moves) == len(DECK) - 4
    for move, outcome in zip(learner.moves, game.position.history, strict=True):
        assert_tells(words, move, outcome)
        assert outcome.kind is not Kind.STEAL or move["sound"] == "steal"


@pytest.mark.parametrize("lesson", Course(LESSONS).lessons(), ids=lambda lesson: lesson.id)
def test_each_move_of_a_lessons_playouts_is_announced_once(lesson):
    learner, steps = Listener(), list(lesson.contents.steps)
    for number, step in enumerate(steps, 1):
        learner.keys, learner.moves = [], []
        learner.go(f"learn/{lesson.id}/{step}")
        place = f"step {number} of {len(steps)}" if steps[1:] else ""
        if asking_of(learner).question.form == "test":
            continue  # its questions are puzzles
        assert learner.blocks("heading")[0]["place"] == place
        solve_step(learner)
        asking = asking_of(learner.wait())
        if not learner.blocks("table"):
            continue
        history = asking.timeline.position.history
        assert [move["card"] for move in learner.moves] == [str(e.move.card) for e in history]
        for move, outcome in zip(learner.moves, history, strict=True):
            if asking.question.viewer == 0:
                assert_tells(Words(), move, outcome, points=not asking.question.hides_score)


def test_a_puzzle_says_its_starting_pile_and_keeps_its_points_back():
    learner = Listener("practice/theme/count")
    start = asking_of(learner).timeline.positions[0].table
    assert not learner.moves
    assert ", ".join(map(Words().card, reversed(start.pile))) in learner.heard["table"]
    learner.wait()
    assert any(move["sound"] == "take" for move in learner.moves)
    assert "point" not in str(learner.heard) and "steal" not in str(learner.heard)


def test_a_move_to_be_named_is_said_without_what_it_does():
    learner = Listener("practice/theme/name").wait()
    history = asking_of(learner).timeline.position.history
    assert [move["card"] for move in learner.moves] == [str(each.move.card) for each in history]
    assert learner.moves[-1]["sound"] == "card" and "pile" not in learner.moves[-1]["text"]


def test_a_move_that_the_table_overrules_is_still_the_last_move():
    referee = Listener("referee").act("names", {"name-0": "Ann", "name-1": "Bo"})
    for typed in ("2d 5s 9s ks", "7h mitten", "8h"):
        referee.act("typed", {"cards": typed})
    referee.act("overrule").act("points", {"points": "10"})
    assert [move["text"] for move in referee.heard["moves"]] == [
        "Ann plays the 7♥ and calls a Mitten of 7s.",
        "Bo plays the 8♥. Overruled.",
    ]


def test_the_switches_reach_the_browser_and_outlive_a_reload():
    learner = Visitor("settings")
    assert learner.page["comforts"] == {"sounds": True, "aloud": False, "confirm": False}
    learner.act("sounds", False).act("aloud", True).act("confirm", True)
    assert learner.reloaded().page["comforts"] == {"sounds": False, "aloud": True, "confirm": True}


@pytest.mark.parametrize("route", ["practice", "practice/theme/steal", "practice/today"])
def test_a_puzzles_heading_says_its_place_in_the_set(route):
    learner = Visitor(route)
    count = learner.blocks("meter")[0]["count"]
    assert learner.blocks("heading")[0]["place"] == f"Puzzle 1 of {count}"
    learner.wait().act("solution").go(route)
    assert learner.blocks("heading")[0]["place"] == f"Puzzle 2 of {count}"


@pytest.mark.parametrize("route", ["learn/final-test", "course/checkpoint/basics"])
def test_a_tests_heading_says_which_question_is_asked(route):
    learner = Visitor(route)
    count = len(asking_of(learner).rules)
    assert learner.blocks("heading")[0]["place"] == f"Question 1 of {count}"
    while not asking_of(learner.wait()).current.verdict:
        learner.act(*gesture(asking_of(learner)))
    learner.act("next-question")
    assert learner.blocks("heading")[0]["place"] == f"Question 2 of {count}"

"""The quick start, from the first page to a coached game."""

import json
import re
import shutil
from itertools import groupby

import pytest

from mitaine_tutor.app.pages.play.naming import rule_line, rules_in
from mitaine_tutor.bots import bot
from mitaine_tutor.course import Course
from mitaine_tutor.course.follow_up import solution
from mitaine_tutor.course.quick_start import HAND, REAL_CARDS, TRACK, short_hand
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import STANDARD, Group, Kind, Points, Rules
from mitaine_tutor.learner import seated_game
from mitaine_tutor.learner.stars import STARS
from tests.holding import holding, stars_of
from tests.solving import asking_of, solve_step, won
from tests.visitor import LESSONS, Visitor, parts

COURSE = {lesson.id: lesson for lesson in Course(LESSONS).lessons()}
STEPS = [COURSE[at].contents.steps[id] if at else short_hand() for id, at in TRACK.items()]


def words_of_the_step(visitor):
    """Of its prose and its task, or of the last page."""
    page, lang = visitor.app.page, visitor.page["lang"]
    if not hasattr(page, "step"):
        texts = [block["text"] for block in visitor.blocks("text")]
    elif page.lesson:
        said = page.lesson.contents.prose[page.step.id], page.step.task
        texts = [getattr(each, lang) for each in said]
    else:
        texts = [Words(lang)("quick.hand-intro"), getattr(page.step.task, lang)]
    return sum(bool(re.search(r"\w", word)) for text in texts for word in text.split())


def go_on(visitor):
    (onward,) = (link for link in visitor.blocks("link") if link["focus"])
    return visitor.go(onward["route"])


def named(visitor):
    boxes = (box for box in visitor.blocks("box") if "named" in box["style"])
    return [part["text"] for part in parts(list(boxes)) if "text" in part]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_it_is_short_counts_toward_the_lessons_and_ends_in_a_game(lang):
    visitor, steps, words, taps = Visitor(lang=lang), 0, 0, 0
    while not visitor.offers("deal"):
        assert Visitor(stored=visitor.stored).page["route"] == visitor.page["route"]
        steps, words = steps + 1, words + words_of_the_step(visitor)
        made = solve_step(visitor)
        taps += 1 + sum(len(value.split()) if key == "play" else 1 for key, value in made)
        go_on(visitor)
    words += words_of_the_step(visitor)
    print(f"{lang}: {steps} steps, {words} words, {taps + 2} taps with the game's first card")
    assert steps == len(TRACK) <= 24 and words <= 1200
    done = stars_of(visitor)
    assert done == {f"{lesson}/{step}": 3 for step, lesson in TRACK.items() if lesson}

    assert visitor.act("deal").page["route"] == "play" and visitor.offers("play")
    assert Visitor(stored=visitor.stored).page["route"] == "learn/matching/two-turns"


def test_it_covers_the_rules():
    shown = {rule for step in STEPS for move in solution(step) for rule in rules_in(move)}
    wanted = "match sweep clear-for-10 call glove sock steal double-mitten add ten-of-diamonds"
    assert shown >= {*wanted.split(), "double-glove", "given-glove"}
    moves = [move for step in STEPS for move in solution(step)]
    jacks = [move for move in moves if move.move.card.rank == "J" and not move.move.call]
    assert any(move.kind is Kind.CLEAR_FOR_10 for move in jacks)
    assert any(move.kind is Kind.DISCARD and move.before.standing for move in jacks)
    assert any(move.kind is Kind.ADD and move.move.call is Group.SOCK for move in moves)


def test_no_long_step_asks_for_the_same_move_twice_running():
    for step in STEPS:
        own = [move for move in solution(step) if move.seat == step.seat]
        runs = [len([*run]) for _, run in groupby(own, lambda move: move.kind)]
        assert len(own) < 4 or max(runs) < 2, step.id


class Listener(Visitor):
    """Keeps all that was on the page, even for a moment."""

    heard = ""

    def send(self, kind, **message):
        super().send(kind, **message)
        for table in self.blocks("table"):
            table.pop("calls", None)  # the three buttons come together
        self.heard += json.dumps(self.page["blocks"], ensure_ascii=False)
        return self


TAUGHT = {
    "Mitten": "first-call",
    "Glove": "first-glove",
    "Sock": "exact",
    "Double Mitten": "double-mitten",
    "Double Glove": "double-glove",
}


def test_no_group_is_named_before_the_step_that_teaches_it():
    to_come = dict(TAUGHT)
    for stop, lesson in TRACK.items():
        for name in [name for name, at in TAUGHT.items() if at == stop]:
            assert f"**{name}**" in COURSE[lesson].contents.prose[to_come.pop(name)].en
        visitor = Listener(f"start/{stop}").wait()
        tries = asking_of(visitor).played[-1].legal_moves() if visitor.offers("play") else ()
        heard = "".join(Listener(f"start/{stop}").wait().play(move).wait().heard for move in tries)
        solve_step(visitor)
        for name in to_come:
            assert not re.findall(f".{{40}}{name}.{{20}}", heard + visitor.heard), stop


@pytest.mark.parametrize(
    ("stop", "onward"), [("their-lead", "start/sweep"), ("first-sock", "start/first-steal")]
)
def test_a_link_to_a_step_that_left_the_track_opens_it_and_leads_on(stop, onward):
    visitor = Visitor(f"start/{stop}")
    solve_step(visitor)
    assert visitor.page["route"] == f"start/{stop}" and len(stars_of(visitor)) == 1
    assert go_on(visitor).page["route"] == onward


def test_an_older_copy_keeps_the_quick_start_less_the_steps_that_it_lacks(tmp_path):
    for file in LESSONS.glob("0[1-8]*.ipynb"):
        text = file.read_text(encoding="utf-8").replace('\\"exact\\"', '\\"my-own\\"')
        (tmp_path / file.name).write_text(text, encoding="utf-8")
    visitor, seen = Visitor(lessons=tmp_path), []
    while not visitor.offers("deal"):
        seen.append(visitor.page["route"].removeprefix("start/"))
        solve_step(visitor)
        go_on(visitor)
    lacking = {"exact", "add-a-glove", "add-a-sock", "fourth-card"}
    assert seen == [stop for stop in TRACK if stop not in lacking]
    assert "real cards" not in visitor.text
    assert visitor.go("").page["route"] == "start/game"
    assert visitor.go("start/exact").page["route"] == "start/first-steal"


def test_it_ends_with_an_offer_of_dealing_markers_and_partners():
    visitor = Visitor("start/game")
    (offer,) = (link for link in visitor.blocks("link") if link["label"] == "Take five minutes")
    visitor.go(offer["route"])
    for stop in REAL_CARDS:
        assert visitor.page["route"] == f"start/{stop}"
        assert stop == "two-players" or visitor.go("").page["route"] == f"start/{stop}"
        solve_step(visitor)
        go_on(visitor)
    assert {*REAL_CARDS.values()} == {"dealing", "markers", "partners"}
    assert visitor.offers("deal") and "You can now deal" in visitor.text


def test_the_offer_waits_on_the_map_after_the_first_game():
    stars = {f"{lesson}/{stop}": 3 for stop, lesson in TRACK.items() if lesson}
    visitor = Visitor("start/hand", stored=holding({STARS: stars}))
    solve_step(visitor)
    visitor.go("start/game").act("deal").go("course")
    assert "start/two-players" in [link["route"] for link in visitor.blocks("link")]


def test_the_dealer_is_told_who_is_on_the_left():
    assert "West is on your left" in Visitor("learn/dealing/three-players").act("size-4").text
    assert "on your left" not in Visitor("learn/dealing/two-players").act("size-3").text


def test_the_short_hand_comes_early_and_holds_only_the_rules_before_it():
    at, hand = list(TRACK).index(HAND), short_hand()
    taught = {rule for step in STEPS[:at] for move in solution(step) for rule in rules_in(move)}
    assert at < 8
    for cards in hand.start.hands:
        assert len({card.rank for card in cards}) == len(cards)
    visitor = Visitor("start/hand")
    while visitor.wait().offers("play"):
        visitor.play(visitor.blocks("table")[0]["seats"][0]["cards"][-1])
    played = visitor.app.page.asking.played[-1]
    assert won(visitor) and played.over
    assert {rule for move in played.history for rule in rules_in(move)} <= taught
    assert "You scored {}, and the beginner {}".format(*played.scores) in visitor.text


@pytest.mark.parametrize("files", [["05-stealing"], ["01-matching", "02-clearing"]])
def test_a_folder_without_its_steps_opens_on_its_first_lesson(tmp_path, files):
    for file in files:
        shutil.copy(LESSONS / f"{file}.ipynb", tmp_path)
    visitor = Visitor(lessons=tmp_path)
    assert visitor.page["route"].startswith(f"learn/{files[0][3:]}/")
    assert "Quick start" not in visitor.go("course").text
    assert "no page called" in visitor.go("start").text


def test_a_learner_who_turns_to_the_lessons_stays_there_and_can_come_back():
    visitor = Visitor()
    solve_step(visitor)
    solve_step(visitor.go("learn/clearing"))
    assert visitor.go("").page["route"] == "learn/clearing/not-alone"
    routes = [link["route"] for link in visitor.go("course").blocks("link")]
    assert routes[:2] == ["learn/clearing/not-alone", "start/top-card"]


def test_the_coach_names_a_rule_once_when_it_first_comes_up(monkeypatch):
    """In this deal, one first comes up with a round's last cards."""
    monkeypatch.setattr(seated_game.secrets, "randbelow", lambda _: 4)
    visitor, heard = Visitor("start/game").act("deal").act("warn", False), []
    while not (game := visitor.app.page.game).position.over:
        heard += named(visitor.play(bot("club").choose(game.view)).wait())
    rules = dict.fromkeys(rule for move in game.position.history for rule in rules_in(move))
    assert len(rules) > 5
    assert heard == [rule_line(Words(), rule, STANDARD) for rule in rules]

    other = Visitor("play")  # the same cards, outside the quick start
    for move in game.moves[:24:2]:
        assert not named(other.play(move).wait())


def test_every_rule_has_its_line():
    steps = (step for id in {*TRACK.values()} - {""} for step in COURSE[id].contents.steps.values())
    met = {rule for step in steps for move in solution(step.question) for rule in rules_in(move)}
    assert met >= set(Kind) - {Kind.DISCARD, Kind.CONTINUE}
    for rule in met:
        lines = (rule_line(Words(lang), rule, STANDARD) for lang in ("en", "fr"))
        assert all(len(line.split()) <= 16 for line in lines)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_first_game_and_its_coach_follow_the_learners_table(lang):
    rules = Rules(ace_high=True, target=777, points=Points(21, 22, 23, 24, 25, 26, 27))
    visitor = Visitor("start/game", lang, holding(rules=rules))
    assert "777" in visitor.text and visitor.act("deal").app.page.game.rules == rules
    paid = {"clear-for-10": "21", "glove": "22", "sock": "23", "jack-groups": "24 25 26"}
    for rule, points in (paid | {"ten-of-diamonds": "27"}).items():
        line = rule_line(Words(lang), rule, rules)
        assert re.findall(r"(?!10\b)\b\d+", line) == points.split()
        assert not re.search("highest|plus forts", line)


def test_the_short_hand_says_who_won_it_and_always_leads_on():
    endings = {1: "You win the hand!", 0: "The hand is a tie.", -1: "The beginner wins this hand."}
    hands = {"7H QH 6S JD 8D": 1, "7H 6S QH 8D JD": 0, "7H 8D 6S QH JD": -1}
    for cards, sign in hands.items():
        visitor = Visitor("start/hand")
        for card in cards.split():
            visitor.play(card).wait()
        own, theirs = visitor.app.page.asking.played[-1].scores
        assert (own > theirs) - (own < theirs) == sign
        assert endings[sign] in visitor.text and "Well done" not in visitor.text
        assert go_on(visitor).page["route"] == "start/first-call"

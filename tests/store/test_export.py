"""Export and Import lose nothing, count nothing twice, and ask before they surprise."""

import json
from dataclasses import replace

import pytest

from mitaine_tutor import Rules
from mitaine_tutor.classroom.assignment import OPENED
from mitaine_tutor.course import Progress
from mitaine_tutor.learner.history import FIRSTS, History, mark
from mitaine_tutor.learner.stars import STARS
from tests.released import text_of
from tests.solving import asking_of
from tests.store import gestures as do
from tests.visitor import Visitor

MAMIE = Rules(ace_high=True, target=250)


def test_a_failed_final_test_is_still_there_after_export_reset_and_import():
    learner = Visitor("learn/final-test")
    while not asking_of(learner).verdict:
        do.answer_in_test(learner, asking_of(learner).slips == 8)
    assert "13 of 21" in learner.text
    before, file = do.everything(learner), do.exported(learner)
    assert "13 of 21" not in do.reset(learner).go("learn/final-test").text
    assert "13 of 21" in do.imported(learner, file).go("learn/final-test").text
    assert do.everything(learner).items() >= before.items()


def test_a_teacher_changes_computer_with_every_profile():
    old = do.shared(do.play_a_card(do.win(Visitor())), "Prof", "Noé")
    do.set_work(do.collected(old, do.handed_in(do.win(Visitor()), "Léa")))
    do.answer(old.turn_to("Noé").go("practice/mix"), True).turn_to("Prof")
    file = do.exported(old)
    new = do.imported(do.imported(Visitor(), file), file)
    assert sorted(new.visit.profiles.values()) == ["Noé", "Prof"] and new.visit.learner == "Prof"
    assert "Léa" in new.go("class").text and "Week 1" in new.go("work/set").text
    assert do.everything(new) == do.everything(old)
    assert do.everything(new.turn_to("Noé")) == do.everything(old.turn_to("Noé"))


def test_a_learners_export_holds_no_class_and_nobody_else():
    device = do.shared(do.win(Visitor()), "Prof", "Noé")
    do.set_work(do.collected(device, do.handed_in(Visitor(), "Léa")))
    (profile,) = json.loads(do.exported(device, "export-own"))["profiles"]
    assert "stars" in profile["values"] and not {"class", "set"} & profile["values"].keys()


def test_an_older_export_takes_away_no_assignment_and_no_puzzle():
    learner = do.drill(Visitor(do.link(do.WEEK)), do.WEEK, True)
    older = do.exported(learner)
    do.drill(learner, do.WEEK, True, True, True)
    for week in range(2, 41):
        learner.go(do.link(replace(do.WEEK, title=f"Week {week}")))
    before = do.everything(learner)
    assert do.everything(do.imported(learner, older)) == before
    assert len(learner.saved[OPENED]) == 40
    assert learner.go(do.link(do.WEEK)).blocks("lesson")[1]["tally"] == "3 of 3"


def test_thousands_of_puzzles_are_counted_once_however_often_they_are_imported():
    many = {mark(str(at)): f"1700000000:{at % 2}:abcdef" for at in range(6000)}
    learner = Visitor("settings").do(lambda visit: visit.saved.add(FIRSTS, many))
    older = do.exported(learner)
    do.answer(learner.go("practice/mix"), True)
    for file in (older, do.exported(learner), older):
        assert History.of(do.imported(learner, file).saved).total == (6001, 3001)


def test_puzzles_on_two_devices_add_up():
    phone = do.answer(Visitor("practice/theme/name"), True)
    laptop = do.imported(Visitor(), do.exported(phone, "export-own"))
    do.answer(phone.go("practice/theme/count"), True)
    do.answer(laptop.go("practice/theme/legal"), False)
    assert History.of(do.imported(phone, do.exported(laptop)).saved).total == (3, 2)


@pytest.mark.parametrize("file", [Progress().write(), '{"format":"mitaine-progress","version":1}'])
def test_default_settings_never_replace_a_tables_rules(file):
    visitor = Visitor("settings").do(lambda visit: visit.adopt(MAMIE, "Chez Mamie"))
    do.imported(visitor, file)
    assert not visitor.page["dialog"] and visitor.visit.settings.rules == MAMIE


@pytest.mark.parametrize(("answer", "rules"), [("own", Rules()), ("file", MAMIE)])
def test_import_asks_before_it_changes_a_tables_rules(answer, rules):
    phone = do.win(Visitor())
    laptop = do.imported(Visitor(), do.exported(phone))
    do.win(laptop.do(lambda visit: visit.adopt(MAMIE, "Chez Mamie")), "learn/matching/top-card")
    do.imported(phone, do.exported(laptop))
    assert "Chez Mamie" in do.asked(phone)[0] and any("250" in line for line in do.asked(phone))
    assert len(phone.saved[STARS]) == 1
    assert (phone.act(answer).visit.settings.rules, len(phone.saved[STARS])) == (rules, 2)


def test_another_persons_file_is_merged_only_on_the_learners_word():
    other = do.win(Visitor(), "learn/matching/top-card")
    do.handed_in(other, "Noé")
    file = do.exported(other, "export-own")
    mine, apart, kept = (do.imported(do.win(Visitor()), file) for _ in range(3))
    assert "Noé" in do.asked(mine)[0]
    assert len(mine.act("mine").saved[STARS]) == 2 and len(kept.act("keep").saved[STARS]) == 1
    assert [*apart.act("other").saved[STARS]] == ["matching/first-match"]
    assert not do.imported(apart, file).page["dialog"] and len(apart.visit.profiles) == 2
    assert [*apart.turn_to("Noé").saved[STARS]] == ["matching/top-card"]


def test_an_old_export_is_asked_about_once():
    visitor = do.imported(do.win(Visitor()), text_of("progress.json"), "mine", "own")
    do.imported(visitor, text_of("progress.json"), "own")
    assert not visitor.page["dialog"] and History.of(visitor.saved).total.tried == 14


def test_an_imported_game_waits_under_your_games_unless_it_is_the_one_on_the_table():
    phone = do.play_a_card(Visitor())
    laptop = do.play_a_card(do.imported(Visitor(), do.exported(phone)))
    played_on = laptop.app.page.game
    assert do.imported(phone, do.exported(laptop)).go("play").app.page.game == played_on
    do.imported(phone, do.exported(do.play_a_card(laptop.go("play/new").act("start"))))
    assert phone.go("play").app.page.game == played_on and phone.go("games").offers("open-1")


def test_a_file_from_a_newer_site_is_refused_whole():
    file = json.loads(do.exported(do.win(Visitor())))
    file["profiles"][0]["values"]["trophies"] = {"version": 1, "entries": {}}
    visitor = Visitor("settings")
    with pytest.raises(AssertionError, match="trophies"):
        do.imported(visitor, json.dumps(file))
    assert visitor.stored.writes == 0


def test_every_question_before_erasing_lists_what_goes():
    device = do.shared(do.play_a_card(do.win(Visitor())), "Prof", "Noé")
    do.set_work(do.collected(device, do.handed_in(Visitor(), "Léa")))
    kept = [
        "In the class, the results of 1 learner",
        "1 assignment set for a class",
        "1 game played",
    ]
    deleting = do.asked(device.go("learners").act("delete-"))
    resetting = do.asked(device.go("settings").act("reset"))
    assert {*kept, "The stars of 1 step"} <= {*deleting}
    assert "The stars of 1 step" in resetting and not {*kept} & {*resetting}
    device.go("learners").act("delete-").act("erase")
    assert device.visit.learner == "Noé"
    assert not any(pieces for name, pieces in device.stored.pieces.items() if name[0] == "/")

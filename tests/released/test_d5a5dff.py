"""What release d5a5dff stored, exported and linked opens whole, and a backup keeps it whole.

Léa and Noé share a tablet. Their teacher has set two assignments, and has a class of three.
"""

import json
from base64 import b64encode

import pytest

from mitaine_tutor import Points, Rules
from mitaine_tutor.classroom.assignment import OPENED, SET, newest_first
from mitaine_tutor.classroom.checklist import tried_in
from mitaine_tutor.classroom.intake import read_result
from mitaine_tutor.classroom.result import Result
from mitaine_tutor.classroom.roster import Roster
from mitaine_tutor.course import Progress
from mitaine_tutor.course.checkpoint import step_ids
from mitaine_tutor.learner.games import GAMES, REFEREED
from mitaine_tutor.learner.history import FORM, History
from mitaine_tutor.learner.sets import SETS
from mitaine_tutor.learner.sittings import latest_sitting
from mitaine_tutor.learner.stars import PLACE, Place
from mitaine_tutor.store import codec
from tests.released import known, released, text_of
from tests.released.test_stored import hands, progress_of, saved_record
from tests.solving import solve_step
from tests.visitor import Visitor

TABLET, TEACHER, LINKS, SHOWN = (
    released(f"d5a5dff/{name}") for name in ("tablet", "teacher", "links", "shown")
)
NOE = "415b14ed"  # the second profile
MAMIE = Rules(ace_high=True, last_taker_gets_leftovers=True, target=250, points=Points(mitten=15))
STORED = ["taken over", "restored from a backup"]
also_exported = pytest.mark.parametrize("way", [*STORED, "exported", "exported and restored"])


def file(name):
    return text_of(f"d5a5dff/{name}")


def body(text):
    """A released value's JSON, without its format and version."""
    return {k: v for k, v in json.loads(text).items() if k not in ("format", "version")}


def assert_holds(now, then):
    assert known(now, then) == then


def as_released(result):
    """A result's JSON, with each row cut to the places that the release had."""
    data = body(result.write())
    for part in ("steps", "questions", "puzzles"):
        data["answers"][part] = {key: row[:7] for key, row in data["answers"][part].items()}
    data["checklists"] = [[*e[:3], [task[:6] for task in e[3]]] for e in data["checklists"]]
    return data


def encoded(text):
    return b64encode(text.encode()).decode()


def grid(teacher):
    (shown,) = teacher.go("class").blocks("grid")
    return {"head": shown["head"], "rows": shown["rows"]}


def sheets(teacher):
    def text(cell):
        if not isinstance(cell, dict):
            return cell
        return "Puzzle" if cell["label"].startswith("Puzzle ") else cell["label"]  # now told apart

    return [[list(map(text, row)) for row in each["rows"]] for each in teacher.blocks("sheet")]


@pytest.fixture
def visit(copied_d5a5dff):
    """Opens a route, with the lessons of the release."""
    return lambda route, stored=None: Visitor(route, stored=stored, lessons=copied_d5a5dff)


@pytest.fixture(params=STORED)
def way(request):
    return request.param


@pytest.fixture
def browser_with(visit, way):
    """A browser that has these values, by the way under test, as its next visit finds it."""

    def browser_with(stored):
        if "exported" in way:
            visitor = visit("settings").act("import", encoded(file("export.json")))
        else:
            visitor = visit("settings", stored)
        if "restored" in way:
            backup = visitor.act("export").downloads[-1]["text"]
            visitor = visit("settings").act("import", encoded(backup))
        assert not visitor.page["problem"] and not visitor.page["dialog"]
        assert not visitor.page["notices"] and not visitor.stored.pieces.get("released")
        return visitor.reloaded()

    return browser_with


@pytest.fixture
def noe(browser_with):
    """It was his turn."""
    return browser_with(TABLET)


@pytest.fixture
def lea(browser_with, way):
    tablet = browser_with(TABLET)
    return tablet if "exported" in way else tablet.turn_to("Léa")


@pytest.fixture
def teacher(browser_with):
    return browser_with(TEACHER)


def result_of(visitor):
    return Result.of(visitor.saved, step_ids(visitor.visit.course.lessons()))


def test_both_profiles_are_there_and_it_is_still_the_seconds_turn(noe):
    names = noe.page["profiles"]["children"]
    assert [(each["label"], each["pressed"]) for each in names] == [("Léa", False), ("Noé", True)]


def test_the_second_profile_has_its_own_progress_answers_signature_and_game(noe):
    assert_holds(progress_of(noe), body(TABLET[f"{NOE}/progress"]))
    result = as_released(result_of(noe))
    assert result["answers"] == body(TABLET[f"{NOE}/answers"])
    assert (result["id"], result["name"], result["when"]) == ("aa39531f8dc3", "Noé", 1798846989)
    assert hands(noe.go("play"))[0] == SHOWN["second hand"]
    assert saved_record(noe) == body(TABLET[f"{NOE}/play"])["record"]
    assert not noe.saved[OPENED] and not noe.saved[REFEREED]


@also_exported
def test_progress(lea, way):
    then = body(file("export.json") if "exported" in way else TABLET["progress"])
    assert_holds(progress_of(lea), {k: v for k, v in then.items() if k not in ("work", "games")})
    assert (lea.visit.settings.rules, lea.page["theme"]) == (MAMIE, "dark")


@also_exported
def test_a_puzzle_seen_before_is_known_and_not_counted_again(lea):
    *others, last = body(TABLET["progress"])["practice"]["failed"]
    solve_step(lea.go(f"practice/retry/{last}"))
    history = History.of(lea.saved)
    assert (history.total, list(history.failed)) == ((37, 20), others)


@also_exported
def test_answers_signature_and_all_else_make_the_result_that_was_handed_in(lea):
    result = as_released(result_of(lea))
    assert result["answers"] == body(TABLET["answers"])
    assert result["when"] == body(TABLET["signature"])["when"]
    assert_holds(result, body(file("result-2.json")) | {"when": result["when"]})


@also_exported
def test_her_next_hand_in_is_the_same_learners(lea, visit):
    (name,) = lea.go("work/hand-in").blocks("form")[0]["fields"]
    sent = lea.act("sign", {"name": name["value"]}).act("save").downloads[-1]["text"]
    teacher = visit("class", TEACHER).act("files", [["x.json", encoded(sent)]])
    assert grid(teacher) == SHOWN["grid"]
    assert sheets(teacher.go(SHOWN["grid"]["rows"][0]["route"])) == SHOWN["sheets"]


def test_studies(lea):
    saved, then = lea.saved, body(TABLET["studies"])
    assert saved.chosen(PLACE) == Place("chapter:basics/checkpoint", quick=True, hand=True)
    for test, sat in then["tests"].items():
        seed, sitting = latest_sitting(saved, test)
        assert (seed, list(sitting.results), sitting.hinted) == (sat["seed"], sat["results"], ())
    assert "7 of 21" in lea.go("learn/final-test").text


def test_a_set_of_puzzles_goes_on_where_it_was(lea):
    then = body(TABLET["sets"])
    assert_holds(
        {key: codec.to_json(each) for key, each in lea.saved[SETS].items()}, then["latest"]
    )
    assert lea.saved.chosen(FORM).every_rule == then["every_rule"]
    assert lea.go("practice/mix").page["route"] == SHOWN["waiting"]
    solve_step(lea)
    assert len(lea.saved[SETS]["practice/mix"].turns) == 6


@also_exported
def test_agenda(lea):
    saved = lea.saved
    opened = [
        {
            "assignment": codec.to_json(work),
            "seed": saved[OPENED][work.id].seed,
            "tried": [[0, each.puzzle, each.right] for each in tried_in(saved, work.id, 0)],
        }
        for work in reversed(newest_first(saved, OPENED))
    ]
    assert_holds(opened, body(TABLET["agenda"])["opened"])
    assert "3 of 3 done" in lea.go(LINKS["assignment"]).text
    lea.go("work/puzzles/998d2f06/1")
    assert lea.page["route"] == "work/puzzles/998d2f06/1/2"


@also_exported
def test_a_game_among_people_goes_on_with_each_ones_aids(lea):
    lea.go("play").act("lift")
    assert next(filter(None, hands(lea))) == SHOWN["hand"]
    assert saved_record(lea) == file("play.txt")
    assert codec.to_json(list(lea.app.page.game.aids)) == body(TABLET["play"])["record"]["aids"]
    ((copy,),) = lea.act("warn", False).play("3H").saved[GAMES].values()
    assert copy.text == file("play.txt").replace("KC\n", "KC, 3H\n")


@also_exported
def test_a_refereed_game_goes_on(lea):
    assert saved_record(lea.go("referee")) == file("referee.txt")
    ((copy,),) = lea.play("2C").saved[REFEREED].values()
    assert copy.text == file("referee.txt").replace("7S\n", "7S, 2C\n")


def test_her_export_adds_nothing_to_the_tablet_that_it_came_from(lea):
    before = progress_of(lea), result_of(lea), lea.saved[GAMES], lea.saved[REFEREED]
    lea.act("import", encoded(file("export.json")))
    assert "Steps new or improved: 0. New puzzles: 0. Games: 0." in lea.text
    assert (progress_of(lea), result_of(lea), lea.saved[GAMES], lea.saved[REFEREED]) == before


def test_a_program_reads_the_export():
    then = {k: v for k, v in body(file("export.json")).items() if k not in ("work", "games")}
    assert_holds(json.loads(Progress.read(file("export.json")).write()), then)


def test_the_class_shows_what_it_showed(teacher):
    assert grid(teacher) == SHOWN["grid"]
    lines = teacher.act("csv").downloads[-1]["text"].splitlines()
    for now, then in zip(lines, file("class.csv").splitlines(), strict=True):
        assert now.startswith(f"{then},")  # then come the checkpoints and the assignments
    lea, noe, zoe = (row["route"] for row in SHOWN["grid"]["rows"])
    assert sheets(teacher.go(lea)) == SHOWN["sheets"]
    assert "Steps +1 · Stars +3 · Puzzles +34 (right +18)" in teacher.text
    assert [teacher.go(route).page["title"] for route in (noe, zoe)] == ["Noé B.", "Zoé"]


def test_the_class_holds_the_whole_result_and_knows_it_again(teacher):
    lea = Roster.of(teacher.saved).learners[0]
    assert_holds(as_released(lea.result), body(file("result-2.json")))
    assert not teacher.go(LINKS["result"]).offers("add")


def test_set_work_and_the_teachers_table(teacher):
    assignments = [codec.to_json(each) for each in reversed(newest_first(teacher.saved, SET))]
    assert_holds(assignments, body(TEACHER["set-work"])["assignments"])
    assert LINKS["share"] in teacher.go("work/set").text
    assert_holds(progress_of(teacher), body(TEACHER["progress"]))


@pytest.mark.parametrize("name", ["result-1.json", "result-2.json"])
def test_a_result(name):
    assert_holds(as_released(read_result(file(name), {})), body(file(name)))


def test_the_export_is_a_result_too():
    result = as_released(read_result(file("export.json"), {}))
    assert_holds(result, body(file("result-2.json")) | {"when": result["when"]})


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_both_results_are_one_learners(visit, order):
    teacher = visit("class")
    for number in order:
        teacher.act("files", [["x.json", encoded(file(f"result-{number}.json"))]])
    assert [row["marks"] for row in grid(teacher)["rows"]] == [["★★", "5/7", "★★★", "0/1"]]
    assert sheets(teacher.go(SHOWN["grid"]["rows"][0]["route"])) == SHOWN["sheets"]
    assert "Steps +1 · Stars +3 · Puzzles +34 (right +18)" in teacher.text


def test_the_link_of_a_result(visit):
    teacher = visit(LINKS["result"]).act("add")
    (lea,) = Roster.of(teacher.saved).learners
    assert_holds(as_released(lea.result), body(file("result-2.json")))


def test_the_link_of_a_table(visit):
    settings = visit(LINKS["table"]).act("adopt").visit.settings
    assert (settings.rules, settings.table_name) == (MAMIE, "Chez Mamie")


@pytest.mark.parametrize("link", ["assignment", "share", "project"])
def test_a_link_of_an_assignment(visit, link):
    visitor = visit(LINKS[link])
    assert "Semaine 1" in visitor.text and LINKS["assignment"] in visitor.text
    visitor.go(LINKS["assignment"])
    (work,) = newest_first(visitor.saved, OPENED)
    assert_holds(codec.to_json(work), body(TEACHER["set-work"])["assignments"][0])
    assert work.id == "df234b33"


def test_an_assignment_gives_the_puzzles_that_it_gave(visit):
    learner = visit(LINKS["assignment"])
    for number, (_, id, _) in enumerate(body(TABLET["agenda"])["opened"][0]["tried"], 1):
        assert learner.go(f"work/puzzles/df234b33/1/{number}").app.page.question.full_id == id
        learner.act("solution")


def test_the_link_of_a_draft(visit):
    teacher = visit(LINKS["draft"])
    (form,) = teacher.blocks("form")
    teacher.act("make", {field["name"]: field["value"] for field in form["fields"]})
    (work,) = newest_first(teacher.saved, SET)
    then = body(TEACHER["set-work"])["assignments"][0]
    assert_holds(codec.to_json(work), then | {"seed": work.seed})


def test_the_link_of_a_sandbox(visit):
    assert saved_record(visit(LINKS["sandbox"])) == file("sandbox.txt")


def test_the_link_of_a_deal(visit):
    visitor = visit(LINKS["deal"])
    assert hands(visitor.play("KC").wait())[0] == SHOWN["second hand"]  # as Noé played it
    assert saved_record(visitor) == body(TABLET[f"{NOE}/play"])["record"]


def test_the_links_of_puzzles(visit):
    question = visit(LINKS["puzzle"]).app.page.question
    assert question.full_id == LINKS["puzzle"].rpartition("/")[2]
    assert list(question.exported()) == SHOWN["puzzle"]
    assert visit(LINKS["daily"]).app.page.question.full_id == SHOWN["daily"]
    assert [e.full_id for e in visit(LINKS["worksheet"]).app.page.questions] == SHOWN["worksheet"]


def test_the_link_of_the_projector(visit):
    teacher = visit(LINKS["projector"])
    assert teacher.page["title"] == "Clearing for 10, step 3"
    solve_step(teacher)

"""What a browser, a file or a link holds opens whole, and is written back whole."""

import json
from base64 import b64encode

import pytest
from click.testing import CliRunner

from mitaine_tutor import Rules
from mitaine_tutor.cli import main
from mitaine_tutor.course import Progress
from mitaine_tutor.game.records import read_link, read_record, write_link, write_record
from mitaine_tutor.learner.games import AIDS, GAMES, REFEREED, current_game
from mitaine_tutor.learner.history import mark
from tests.released import FIXTURES, in_version_2, known, released, text_of
from tests.visitor import Visitor


def as_written_today():
    return released("progress") | {"version": 3}


PROGRESS = as_written_today()
PLAY, REFEREE, LINKS, EXPLAINED = map(released, ("play", "referee", "links", "explained"))
RECORDS = [(name, lang) for name in EXPLAINED for lang in ("en", "fr")]


def returning(route, **more):
    return Visitor(route, stored={"progress": text_of("progress.json")}, **more)


def progress_of(visitor):
    return json.loads(Progress(visitor.saved).write())


def hands(visitor):
    return [seat["cards"] for seat in visitor.blocks("table")[0]["seats"]]


def totals(visitor):
    return visitor.blocks("sheet")[0]["rows"][-1][1:]


def saved_record(visitor):
    return visitor.act("save-record").downloads[-1]["text"]


def upload(visitor, key, name):
    return visitor.act(key, b64encode((FIXTURES / name).read_bytes()).decode())


def test_progress_is_read_and_written_whole():
    progress = Progress.read(text_of("progress.json"))
    assert dict(progress.steps) == PROGRESS["steps"]
    assert (progress.stars("clearing", "lone-card"), progress.last) == (2, "stealing/first-steal")
    settings = progress.settings
    assert (settings.lang, settings.theme, settings.pace) == ("fr", "dark", "slow")
    assert settings.rules == Rules(ace_high=True, opening_groups_score=True, target=1000)
    for whole in (progress, Progress().merge(progress), progress.merge(progress)):
        assert known(json.loads(whole.write()), PROGRESS) == PROGRESS


def test_the_site_speaks_the_stored_language():
    assert "Règles" in returning("course", lang=None).text


def test_a_change_of_settings_keeps_the_rest_of_the_progress():
    visitor = returning("table/jack_clears_for_10").act("answer-1").act("agree")
    expected = as_written_today()
    expected["settings"]["rules"]["jack_clears_for_10"] = True
    assert known(progress_of(visitor), expected) == expected


def test_a_step_won_keeps_the_rest_of_the_progress(copied):
    visitor = returning("learn/matching/first-match", lessons=copied).wait().play("8C").wait()
    expected = as_written_today()
    expected["steps"]["matching/first-match"] = 3
    expected["last"] = "matching/first-match"
    assert known(progress_of(visitor), expected) == expected


def test_a_puzzle_missed_keeps_the_rest_of_the_history():
    puzzle = released("puzzles")["bank"][0]["exported"]
    visitor = returning(f"practice/puzzle/{puzzle['id']}").act("solution").wait()
    now, then = progress_of(visitor), as_written_today()
    history, before = now.pop("practice"), then.pop("practice")
    assert known(now, then) == then
    assert (history["tries"], history["failed"]) == (15, [*before["failed"], puzzle["id"]])
    assert history["seen"] == before["seen"] + mark(puzzle["id"])
    for key in ("version", "right", "streak", "best_streak", "days"):
        assert history[key] == before[key]
    for theme, skill in before["skills"].items():
        kept = history["skills"][theme]
        if theme in puzzle["themes"]:
            assert (len(kept), *kept[:2]) == (len(skill), skill[0] + 1, skill[1] + "0")
        else:
            assert kept == skill


def test_a_puzzle_seen_before_is_not_counted_again():
    first, *others = PROGRESS["practice"]["failed"]
    history = progress_of(returning("practice/retry").act("solution").wait())["practice"]
    assert (history["tries"], history["failed"]) == (14, [*others, first])


def test_an_exported_file_is_imported_and_exported_again():
    visitor = upload(Visitor("settings", "fr"), "import", "progress.json")
    assert known(progress_of(visitor), PROGRESS) == PROGRESS
    for key in ("export", "export-own"):
        exported = Progress.read(visitor.act(key).downloads[-1]["text"])
        assert known(json.loads(exported.write()), PROGRESS) == PROGRESS


@pytest.mark.parametrize("name", PLAY)
def test_a_game_in_play_goes_on_with_the_same_replies(name):
    game = PLAY[name]
    visitor = Visitor("play", stored={"play": game["stored"]})
    assert (hands(visitor)[0], totals(visitor)) == (game["hand"], game["totals"])
    assert saved_record(visitor) == in_version_2(text_of(f"records/play-{name}-en.txt"))

    def assert_kept(text):
        then, saved = json.loads(text), visitor.saved
        aids = saved.chosen(AIDS)
        assert in_version_2(current_game(saved, GAMES).copy.text) == in_version_2(then["record"])
        assert (aids.warn, aids.unseen) == (then["warn"], then["unseen"])

    unseen = json.loads(game["stored"])["unseen"]
    assert visitor.saved.chosen(AIDS).unseen == unseen
    visitor.act("unseen", not unseen).act("unseen", unseen)
    assert_kept(game["stored"])
    visitor.act("warn", False).play(game["move"]).wait()
    assert_kept(game["then"])


@pytest.mark.parametrize("name", REFEREE)
def test_a_game_in_the_referee_goes_on(name):
    game = REFEREE[name]
    visitor = Visitor("referee", stored={"referee": game["stored"]})
    assert totals(visitor) == game["totals"]
    assert all(player in visitor.text for player in read_record(game["stored"]).names)
    assert current_game(visitor.play(game["move"]).saved, REFEREED).copy.text == in_version_2(
        game["then"]
    )


@pytest.mark.parametrize(("name", "lang"), RECORDS)
def test_a_record_file_is_read_and_written_in_either_language(name, lang):
    record = read_record((FIXTURES / f"records/{name}-{lang}.txt").read_bytes())
    for written in ("en", "fr"):
        assert write_record(record, written) == in_version_2(
            text_of(f"records/{name}-{written}.txt")
        )


@pytest.mark.parametrize(("name", "lang"), RECORDS)
def test_explain_prints_the_same_json(name, lang):
    file = FIXTURES / f"records/{name}-{lang}.txt"
    result = CliRunner().invoke(main, ["explain", str(file), "--json", "--lang", lang])
    assert result.exit_code == 0
    assert known(json.loads(result.stdout), EXPLAINED[name]) == EXPLAINED[name]


@pytest.mark.parametrize(
    ("route", "name", "key"),
    [
        ("play", "play-four", "take-up"),
        ("referee", "referee-second-deal", "go-on"),
        ("sandbox", "sandbox", "go-on"),
    ],
)
def test_a_page_takes_up_the_file_that_it_saved(route, name, key):
    visitor = upload(Visitor(route), "open-record", f"records/{name}-fr.txt").act(key)
    assert saved_record(visitor) == in_version_2(text_of(f"records/{name}-en.txt"))


@pytest.mark.parametrize("name", LINKS)
def test_a_link_opens_whole(name):
    link = LINKS[name]
    visitor = Visitor(link["route"])
    assert saved_record(visitor) == in_version_2(link["record"])
    if "hands" in link:
        assert [sorted(hand) for hand in hands(visitor)] == link["hands"]
    else:
        assert (hands(visitor.wait())[0], totals(visitor)) == (link["hand"], link["totals"])
    record = read_link(link["route"].rpartition("/")[2])
    assert read_link(write_link(record)) == record == read_record(link["record"])

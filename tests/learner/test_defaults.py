"""mitaine.toml: reading it, and what follows it."""

import re
import shutil

import pytest
from click.testing import CliRunner

from mitaine_tutor import Points, Rules
from mitaine_tutor.cli import main
from mitaine_tutor.commands.edition import START, Edition
from mitaine_tutor.game import Problem
from mitaine_tutor.learner.defaults import FILE, Defaults, read_defaults
from mitaine_tutor.learner.settings import SETTINGS
from tests.visitor import LESSONS, Visitor

CLUB = """title = "Club <Été>"
language = "fr"

[rules]
name = "Chez Mamie"
target = 1000  # a long game
last_taker_gets_leftovers = true

[points]
glove = 50
"""
RULES = Rules(target=1000, last_taker_gets_leftovers=True, points=Points(glove=50))


@pytest.fixture
def club(tmp_path):
    shutil.copy(LESSONS / "01-matching.ipynb", tmp_path)
    (tmp_path / FILE).write_text(CLUB, encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize(
    "content",
    [
        *(CLUB.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        CLUB.replace("\n", "\r\n").encode(),
        CLUB.replace('language = "fr"', "lang = 'fr-CA'").encode(),
        CLUB.replace('"fr"', '"Français"').replace("[points]", "[rules.points]").encode(),
        CLUB.replace(" =", "\N{NO-BREAK SPACE}=").encode(),
    ],
    ids=range(8),
)
def test_it_reads_as_people_save_it(club, content):
    (club / FILE).write_bytes(content)
    assert read_defaults(club) == Defaults("Club <Été>", "fr", RULES, "Chez Mamie")


@pytest.mark.parametrize(
    ("good", "bad", "said"),
    [
        ("title", "titre", "line 1: there is no key “titre”. The nearest is title."),
        ("target", "taget", "line 6: there is no key “taget”. The nearest is target."),
        ("last_taker_gets_leftovers", "Ace-High", "line 7: .* The nearest is ace_high."),
        ("[rules]", "[rule]", "line 4: .* The nearest is rules."),
        ("glove", "gloves", "line 10: .* The nearest is glove."),
        ("glove", "gant", "line 10: .* The nearest is glove."),
        ("glove", "chaussons", "line 10: .* The nearest is sock."),
        ("target", "objectif", "line 6: .* The nearest is target."),
        ("glove", "targt", r"line 10: .* target, which goes under \[rules\]"),
        ("[rules]\nname", "target = 5\n[rules]\nname", r"line 4: target goes under \[rules\]"),
        ("glove = 50", 'title = "x"', "line 10: title goes at the top"),
        ("glove = 50", "# glove\nglove = 10001", "line 11: glove must be .* from 0 to 10,000"),
        ("1000", '"1000"', "line 6: target must be a whole number"),
        ("1000", "0", "line 6: target must be a whole number from 1"),
        ("true", '"yes"', "line 7: last_taker_gets_leftovers must be true or false"),
        ("true", "True", "line 7: .* in small letters"),
        ('"fr"', '"de"', "line 2: language must be"),
        ('"fr"', '"fr"\nlang = "en"', "line 3: language is set twice"),
        ('"Chez Mamie"', "“Chez Mamie”", "line 5: .* straight quotes"),
        ('"Chez Mamie"', "7", "line 5: name must be text"),
        ("glove = 50", "glove = 50\nglove = 60", "line 11: .* sets again"),
        ("glove = 50", "glove = [", "line 10: "),
        ("[rules]", 'rules = "ours"\n[x]', "line 4: rules is a heading"),
        ("glove = 50", "#" * 10_000, "too large"),
        ("glove = 50", "glove = 50\n[rules]", "line 11: .* sets again"),
        ("1000", "9" * 5000, "line 6: .* cannot be read"),
        ("1000", "[" * 5000, "line 6: .* cannot be read"),
        ('"fr"', "0x" + "f" * 5000, "line 2: language must be"),
    ],
    ids=range(28),
)
def test_a_fault_is_named_with_its_line(club, good, bad, said):
    (club / FILE).write_text(CLUB.replace(good, bad), encoding="utf-8")
    with pytest.raises(Problem, match=f"^{FILE}.*{said}"):
        read_defaults(club)


@pytest.mark.parametrize(
    "command",
    [
        "serve . --no-browser",
        "build out --lessons .",
        "lab .",
        "lab . --lang en",
        pytest.param("check .", marks=pytest.mark.slow),
    ],
)
def test_no_command_runs_on_with_a_fault(club, command, monkeypatch):
    (club / FILE).write_text(CLUB.replace("target", "taget"), encoding="utf-8")
    monkeypatch.chdir(club)
    result = CliRunner().invoke(main, command, env={"LC_ALL": "C"})
    assert result.exit_code == 1
    assert "line 6: there is no key “taget”. The nearest is target." in result.output

    (club / FILE).rename(club / "mitaine.toml.txt")
    result = CliRunner().invoke(main, command, env={"LC_ALL": "C"})
    assert result.exit_code == 1
    assert "“mitaine.toml.txt” is not read" in result.output


@pytest.mark.parametrize(
    "name",
    [
        *("mitaine.toml.txt", "Mitaine.TOML.TXT", "mitaine.toml.rtf", "mitaine.toml.toml"),
        *("mitaine (1).toml", "mitaines.toml", "mittens.toml", ".mitaine.toml", "mitaine.tml"),
        *("mitaine toml.txt", "mitaine.txt", "mitaine.ini", "mitaine"),
    ],
)
def test_a_file_under_nearly_the_right_name_is_noticed(club, name):
    (club / FILE).rename(club / name)
    with pytest.raises(Problem, match=f"“{re.escape(name)}” is not read.* Rename it {FILE}"):
        read_defaults(club)


def test_a_file_set_aside_or_a_record_is_left_alone(club):
    (club / FILE).rename(club / "mitaine.toml.off")
    for name in ("mitaine.toml~", "mitaine.example.toml", "pyproject.toml"):
        (club / name).write_text(CLUB, encoding="utf-8")
    (club / "mitaine.txt").write_text("Players: 2\nTarget = 1000", encoding="utf-8")
    (club / "mitaine").mkdir()
    assert read_defaults(club) == Defaults()


def test_a_change_saved_beside_the_file_is_noticed(club):
    (club / "mitaine.toml.txt").write_text(CLUB, encoding="utf-16")
    assert read_defaults(club).rules == RULES
    (club / "mitaine.toml.txt").write_text(CLUB.replace("1000", "750"), encoding="utf-8")
    with pytest.raises(Problem, match=f"differs from {FILE}"):
        read_defaults(club)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("title", ["MarieÈve", "5 € la partie", "RENÉ / Émile"])
def test_accents_near_the_start_are_kept(club, title, encoding):
    (club / FILE).write_text(f'title = "{title}"', encoding=encoding)
    assert read_defaults(club).title == title


def test_a_learner_follows_the_club_until_they_choose(club):
    learner = Visitor("table", lang=None, lessons=club)
    assert (learner.page["lang"], learner.page["labels"]["brand"]) == ("fr", "Club <Été>")
    learner = learner.act("language").reloaded()
    assert (learner.visit.settings.rules, learner.page["lang"]) == (RULES, "en")
    assert "Chez Mamie" in learner.text
    assert list(learner.saved[SETTINGS]) == ["lang"]

    learner = learner.act("to-standard").act("erase").reloaded()
    assert learner.visit.settings.rules == Rules()
    learner.act("to-site").act("erase")
    (club / FILE).write_text(CLUB.replace("1000", "750"), encoding="utf-8")
    assert learner.reloaded().visit.settings.rules.target == 750
    (club / FILE).write_text("oops", encoding="utf-8")
    assert "mitaine.toml, line 1" in learner.reloaded().text


def test_the_learners_edition_takes_them_along(club):
    (edition := Edition.at(club, "en")).write()
    assert read_defaults(edition.folder) == read_defaults(club)
    assert "Club &#60;Été&#62;" in (edition.folder / START).read_text(encoding="utf-8")


def test_the_documented_file_reads(club):
    page = (LESSONS.parent / "docs" / "hosting.md").read_text(encoding="utf-8")
    (club / FILE).write_text(page.split("```toml")[1].split("```")[0], encoding="utf-8")
    assert read_defaults(club) == Defaults("Club de mitaine", "fr", RULES, "Chez Mamie")

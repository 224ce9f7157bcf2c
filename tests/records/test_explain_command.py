import json

import pytest
from click.testing import CliRunner

from mitaine_tutor.cli import main

SMALLEST = "Players: 2\nPile: KC 10D\nMoves: 6H mitten, JD, 6S\n"


def run(source, *options, **runner):
    return CliRunner(**runner).invoke(
        main, ["explain", "-", *options], source, catch_exceptions=False
    )


def test_json():
    summary = json.loads(run(SMALLEST, "--json").stdout)
    assert [(move["move"], move["kind"], move["points"]) for move in summary["moves"]] == [
        ("6H mitten", "call", 0),
        ("JD", "discard", 0),
        ("6S", "complete", 60),
    ]
    assert summary["scores"] == [60, 0]


def test_a_file_is_annotated_in_either_language(tmp_path):
    (path := tmp_path / "partie.txt").write_text(SMALLEST, encoding="utf-16")
    english = CliRunner().invoke(main, ["explain", str(path)]).stdout
    assert " 3. Player 1: 6♠  (+60)" in english
    assert "does not sweep" in english
    assert english.endswith("Score: Player 1 = 60 · Player 2 = 0\n")
    french = CliRunner().invoke(main, ["explain", str(path), "--lang", "fr"]).stdout
    assert french.endswith("Pointage\u00a0: Joueur 1 = 60 · Joueur 2 = 0\n")


@pytest.mark.parametrize("options", [[], ["--json"]])
@pytest.mark.parametrize(
    ("move", "cause"), [("7S", "must play a 6"), ("6Z", "not a move"), ("DC", "ambiguous")]
)
def test_a_bad_move_gives_its_line_and_cause(move, cause, options):
    result = run(f"Players: 2\nPile: KC 10D\nMoves:\n6H mitten\nJD\n{move}", *options)
    assert result.exit_code == 1
    assert result.stderr.startswith("Line 6: ")
    assert cause in result.stderr
    assert "Score" not in result.stdout and "scores" not in result.stdout


def test_a_refusal_is_worded_for_people_and_named_for_programs():
    source = SMALLEST.replace("6S", "7S")
    assert "7♠ (The call comes first)." in run(source).stderr
    assert "must-continue" not in run(source).stderr + run(source, "--lang", "fr").stderr
    assert "7♠ (must-continue)." in run(source, "--json").stderr


def test_files_that_cannot_be_read(tmp_path):
    for path, cause in ((tmp_path / "none.txt", "no such file"), (tmp_path, "cannot be opened")):
        result = CliRunner().invoke(main, ["explain", str(path)])
        assert (result.exit_code, cause in result.stderr) == (1, True)
    assert "1 MB" in run(SMALLEST + "#" * 1_000_000).stderr


def test_names_stay_text():
    told = run("Names: \x1b[2J{ $name }, %s\x07<b>\n" + SMALLEST + "# \x1b]0;title\x07").stdout
    assert "Score: [2J{ $name } = 60 · %s <b> = 0" in told
    assert told.replace("\n", "").isprintable()


def test_an_encoding_with_no_suit_signs():
    assert "K♣".encode() in run(SMALLEST, charset="cp1252").stdout_bytes


def test_a_game_of_partners_over_two_deals():
    deal = "Pile: JC\nHands: 4S / JH / 2S / 3S\nMoves: JH, 2S, 3S, 4S\n"
    first = "Pile: 9C\nMoves: 2H, 2D\n"
    record = f"Names: A, B, C, D\nTarget: 50\n{first}{deal}"
    assert run(record).stdout.endswith("A and C = 0 · B and D = 50\nThe game goes to B and D.\n")
    summary = json.loads(run(record, "--json").stdout)
    assert (summary["deals"], summary["winner"]) == ([[0, 0], [0, 50]], 1)

"""A file's bytes read the same on any machine, or are refused."""

from types import SimpleNamespace

import pytest
from bs4 import dammit

from mitaine_tutor.game import Problem
from mitaine_tutor.game.records import read_record
from mitaine_tutor.game.records.decoding import lines_of

TEXTS = ["Players: MarieÈve, Léa", "Mise : 5 €", "RENÉ / Émile", "cœur", "À", "“Zoë” – 10’"]
SIGNS = "Pile : R♣ 10♦ 🧤 Ýŷ"


@pytest.fixture(autouse=True, params=[None, "utf-16le", "cp1250"])
def detector(request, monkeypatch):
    """No detector of encodings is installed, or one that has its own opinion."""
    installed = SimpleNamespace(detect=lambda _: {"encoding": request.param})
    monkeypatch.setattr(dammit, "chardet_module", installed if request.param else None)


def test_text_reads_as_it_was_saved():
    for text in (*TEXTS, SIGNS, ""):
        assert lines_of(text.encode()) == [text]
        for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
            assert lines_of(f"\ufeff{text}\r\n".encode(encoding)) == [text, ""]
    for text in TEXTS:
        assert lines_of(text.encode("cp1252")) == [text]


def test_names_in_windows_1252():
    saved = b"Joueurs : REN\xc9 / \xc9mile\r\nPile : 4 de pique\r\nCoups : 4 de carreau\r\n"
    assert read_record(saved).names == ("RENÉ", "Émile")


@pytest.mark.parametrize(
    "data",
    [
        *(text.encode(code) for text in (TEXTS[0], SIGNS) for code in ("utf-16-le", "utf-16-be")),
        "Players: 2".encode("utf-16")[:-1],
        "Players: Hélène, Zoé".encode("mac-roman"),
        b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
    ],
    ids=range(7),
)
def test_anything_else_is_refused(data):
    with pytest.raises(Problem, match="in UTF-8"):
        lines_of(data)

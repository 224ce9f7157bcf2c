"""Explanations are kept as readable text, so that a change of wording shows as a diff.

After a deliberate change: UPDATE_GOLDEN=1 pytest tests/explanation/test_golden.py
"""

import os
import re
import textwrap
from pathlib import Path

import pytest

from mitaine_tutor.explanation import LANGUAGES
from mitaine_tutor.explanation.voice import Voice
from mitaine_tutor.explanation.words import LOCALES
from mitaine_tutor.game import Kind, Refused, spell
from tests.explanation.scenes import SCENES

GOLDEN = Path(__file__).parent / "golden"


def transcript(scene, lang):
    told = scene.explain(lang)
    lines = [
        f"## {scene.name}",
        f"hands {scene.hands}; pile {scene.pile or '-'}; moves {scene.moves}",
        f"{told.kind}, {told.points} points; rule {told.rule}; lights {spell(told.cards)}",
        "",
        textwrap.fill(told.text, 100, break_on_hyphens=False),
    ]
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_texts_are_as_written(lang):
    path = GOLDEN / f"{lang}.txt"
    text = "\n".join(transcript(scene, lang) for scene in SCENES)
    if os.environ.get("UPDATE_GOLDEN"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")


def test_every_kind_and_refusal_has_a_golden_text():
    assert {scene.explain("en").kind for scene in SCENES} == {*Kind, *Refused}


@pytest.mark.parametrize("catalogue", ["moves", "misses", "refusals"])
def test_every_message_is_in_a_golden_text(catalogue, monkeypatch):
    used, phrase = set(), Voice.phrase

    def noting(voice, key, /, **facts):
        used.add(key)
        return phrase(voice, key, **facts)

    monkeypatch.setattr(Voice, "phrase", noting)
    for scene in SCENES:
        scene.explain("en")
    source = (LOCALES / "en" / f"{catalogue}.ftl").read_text(encoding="utf-8")
    messages = re.findall(r"^([\w-]+) =", source, re.MULTILINE)
    direct = [name for name in messages if f"{{ {name} }}" not in source]
    assert [name for name in direct if f"{catalogue}.{name}" not in used] == []

"""Every catalogue is sound, and holds every message that the source asks for."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from mitaine_tutor.explanation.words import LANGUAGES, LOCALES

ROOT = Path(__file__).parents[2]
SOURCES = sorted([*ROOT.glob("mitaine_tutor/**/*.py"), *ROOT.glob("widgets/**/*.py")])
CATALOGUES = sorted({path.stem for path in LOCALES.glob("*/*.ftl")})


@cache
def entries(lang, catalogue):
    source = (LOCALES / lang / f"{catalogue}.ftl").read_text(encoding="utf-8")
    return FluentParser(with_spans=False).parse(source).body


def messages(lang, catalogue):
    found = entries(lang, catalogue)
    return {entry.id.name: entry for entry in found if isinstance(entry, ftl.Message)}


def nodes(message, kind):
    found = []

    class Finder(Visitor):
        def generic_visit(self, node):
            if isinstance(node, kind):
                found.append(node)
            super().generic_visit(node)

    Finder().visit(message)
    return found


@cache
def calls():
    """Each call in the source that starts with a string: its callee, the string and the call."""
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in SOURCES)
    return [
        (ast.unparse(node.func).rpartition(".")[2], node.args[0].value, node)
        for tree in trees
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant)
    ]


def unmet(key, call):
    """What stops this call's message from being worded, in any language."""
    catalogue, name = key.split(".")
    given = {keyword.arg for keyword in call.keywords}
    for lang in LANGUAGES:
        message = messages(lang, catalogue).get(name) if catalogue in CATALOGUES else None
        if message is None:
            yield f"{lang}/{key} is missing"
        elif None not in given:
            needed = {node.id.name for node in nodes(message, ftl.VariableReference)}
            yield from (f"{lang}/{key} is not given ${fact}" for fact in needed - given)


@pytest.mark.parametrize("catalogue", CATALOGUES)
def test_both_languages_hold_the_same_valid_messages(catalogue):
    for lang in LANGUAGES:
        junk = [entry.content for entry in entries(lang, catalogue) if isinstance(entry, ftl.Junk)]
        assert junk == []
        known = messages(lang, catalogue)
        for message in known.values():
            assert {node.id.name for node in nodes(message, ftl.MessageReference)} <= set(known)
    assert set(messages("fr", catalogue)) == set(messages("en", catalogue))


@pytest.mark.parametrize("catalogue", CATALOGUES)
def test_french_is_set_with_french_typography(catalogue):
    careless = re.compile(r"'| :(?!\S)|\w: |«[^\xa0]|[^\xa0]»")
    texts = nodes(list(messages("fr", catalogue).values()), ftl.TextElement)
    assert [text.value for text in texts if careless.search(text.value)] == []


def test_every_problem_has_a_message_and_gives_it_its_facts():
    raised = [(code, call) for callee, code, call in calls() if callee == "Problem"]
    assert len(raised) > 10
    keys = ((code if "." in code else f"problems.{code}", call) for code, call in raised)
    assert [fault for key, call in keys for fault in unmet(key, call)] == []


def test_every_message_asked_for_by_name_is_there_and_is_given_its_facts():
    asked = [(key, call) for callee, key, call in calls() if callee in ("words", "phrase")]
    assert len(asked) > 10
    assert [fault for key, call in asked for fault in unmet(key, call)] == []

"""The rulebook as data: its clauses, examples and scores. The words are in rulebook.ftl."""

from .clauses import CHANGED_BY, CLAUSES, GLOSSARY, RULING, SOURCES
from .examples import EXAMPLES, Example, examples_at
from .scores import SCORES, sample

__all__ = [
    "CHANGED_BY",
    "CLAUSES",
    "EXAMPLES",
    "GLOSSARY",
    "RULING",
    "SCORES",
    "SOURCES",
    "Example",
    "examples_at",
    "sample",
]

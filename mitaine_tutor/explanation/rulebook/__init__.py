"""The rulebook as data: its clauses, examples and scores. The words are in rulebook.ftl."""

from .clauses import CLAUSES, GLOSSARY, RULING, SOURCES
from .examples import EXAMPLES, Example
from .scores import SCORES, sample

__all__ = ["CLAUSES", "EXAMPLES", "GLOSSARY", "RULING", "SCORES", "SOURCES", "Example", "sample"]

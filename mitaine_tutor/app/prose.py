"""An author's words on the page, and the files that they refer to."""

from pathlib import Path

from ..game import Problem
from ..notebooks.files import File
from ..notebooks.markdown import render
from .blocks import Prose


def prose(markdown: str) -> Prose | None:
    """An author's Markdown. Never pass it what a learner typed."""
    return Prose(*render(markdown)[:2]) if markdown else None


def content(file: File | None, folder: Path) -> str:
    """Empty for a file that cannot be served: `Lesson.unshown` tells its author why."""
    try:
        return file.url(folder) if file else ""
    except (Problem, OSError):
        return ""

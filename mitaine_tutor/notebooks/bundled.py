"""Where the notebooks that come with the package are."""

from pathlib import Path


def bundled_lessons() -> Path:
    """The course's folder: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / "lessons" if (package / "lessons").is_dir() else package.parent / "lessons"

"""Small results, written as a learner's device writes them."""

from base64 import b64encode
from pathlib import Path

from mitaine_tutor.classroom.result import Result
from mitaine_tutor.learner.progress import Progress

RELEASED = Path(__file__).parents[1] / "released" / "fixtures" / "progress.json"
FIRST, SECOND, STEAL = "matching/first-match", "matching/top-card", "stealing/first-steal"
DAY = 24 * 3600


def result(name="Léa", id="a", day=1, stars=None, **more):
    return Result(id * 12, name, day * DAY, {FIRST: 3} if stars is None else stars, **more)


def export(stars):
    """With no name in it, as the first release wrote them."""
    return Progress(stars).write()


def link(result):
    return f"https://club.example/mitaine/?lang=fr#/{result.route}"


def dropped(**files):
    texts = {name: each if isinstance(each, str) else each.write() for name, each in files.items()}
    return [[f"{name}.json", b64encode(text.encode()).decode()] for name, text in texts.items()]

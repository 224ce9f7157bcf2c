"""Small results, written as a learner's device writes them."""

import json
from base64 import b64encode
from pathlib import Path

from mitaine_tutor.app import routes
from mitaine_tutor.classroom.result import Result

RELEASED = Path(__file__).parents[1] / "released" / "fixtures" / "progress.json"
FIRST, SECOND, STEAL = "matching/first-match", "matching/top-card", "stealing/first-steal"
DAY = 24 * 3600


def result(name="Léa", id="a", day=1, stars=None, **more):
    return Result(id * 12, name, day * DAY, {FIRST: 3} if stars is None else stars, **more)


def export(stars):
    """With no name in it, as the first release wrote them."""
    return json.dumps({"format": "mitaine-progress", "version": 1, "steps": stars})


def route(result):
    return str(routes.AddResult(result.encoded))


def link(result):
    return f"https://club.example/mitaine/?lang=fr#/{route(result)}"


def dropped(**files):
    texts = {name: each if isinstance(each, str) else each.write() for name, each in files.items()}
    return [[f"{name}.json", b64encode(text.encode()).decode()] for name, text in texts.items()]

"""Drawing ahead: the page that each likely gesture would give, for the browser to show at once.

The real reply then replaces it. Each gesture is made in a copy of the app, so it leaves no trace.
"""

import heapq
import json
import time
from collections.abc import Iterator
from itertools import count
from typing import Any, TypedDict

from ..learner.stars import STARS
from .app import App
from .messages import Gesture

LONGEST_SECONDS = 0.15  # since a tap that comes meanwhile must wait


class Drawn(TypedDict):
    changes: dict[str, Any]  # the fields of the frame that differ
    ahead: "Ahead"


Ahead = dict[str, Drawn]  # by the gesture's name


def send_ahead(app: App) -> None:
    """Follows a frame with what its likely gestures lead to."""
    ahead: Ahead = {}
    end = time.monotonic() + LONGEST_SECONDS
    for gesture, _, drawn in outcomes(app):
        ahead[gesture.name] = drawn
        if time.monotonic() > end:
            break
    if ahead:
        app.visit.host.send({"type": "ahead", "moment": app.counts.moment, "ahead": ahead})


def far_ahead(app: App, most: int) -> Ahead:
    """The `most` likely pages over several steps, playouts included, for use with no app."""
    first: Ahead = {}
    order = count()
    waiting = [(1.0, next(order), app, first)]  # by the odds against coming there
    while waiting and most > 0:
        odds, _, here, ahead = heapq.heappop(waiting)
        found = list(outcomes(here, timer=True))
        for gesture, there, drawn in found:
            ahead[gesture.name] = drawn
            won = there.visit.saved[STARS] != here.visit.saved[STARS]
            against = odds * (1.5 if won else len(found))
            heapq.heappush(waiting, (against, next(order), there, drawn["ahead"]))
        most -= len(found)
    return first


def outcomes(app: App, timer: bool = False) -> Iterator[tuple[Gesture, App, Drawn]]:
    """Each likely gesture, the app after it, and its frame. Not one where chance has a part."""
    if not (app.page and app.page.drawn_ahead) or app.loading:
        return
    before = json.loads(app.shown)
    for gesture in [*app.likely, *([app.timer] if timer and app.timer else [])]:
        if not (after := app.tried(gesture)):
            continue
        frame = json.loads(after.shown)
        if _draws_anew(app, after) and not _same(frame, app.tried(gesture)):
            continue
        changes = {name: each for name, each in frame.items() if each != before[name]}
        yield gesture, after, {"changes": changes, "ahead": {}}


def _draws_anew(before: App, after: App) -> bool:
    """Whether a new try has begun, which has a new seed."""
    seeds = (app.page and app.page.seed for app in (before, after))
    return len(set(seeds)) > 1


def _same(frame: dict[str, Any], other: App | None) -> bool:
    return other is not None and json.loads(other.shown)["blocks"] == frame["blocks"]

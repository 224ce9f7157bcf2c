"""On the class's page: the teacher's room, and who in it has not begun."""

from typing import Any

from ....classroom.assignment import Assignment
from ....classroom.roster import Learner, alphabetical
from ....rooms.collecting import COLLECTED
from ....rooms.keys import taught_room
from ... import routes
from ...blocks import Block, Link, Para
from ...controls import panel, row
from ..club.following import club_in
from ..work.tasks import offered_work, title_of
from .base import TeacherPage


def room_panel(page: TeacherPage[Any, Any]) -> Block | None:
    visit, words = page.visit, page.words
    if not visit.rooms.address:
        return None
    room, key = taught_room(visit.saved)
    if not room:
        way = Link(words("club.open"), routes.ClassRoom(), "plain")
        return panel(row(way, Para(words("club.about"), "quiet")), tone="no-print")
    club, way = club_in(visit, room, key), Link(words("club.yours"), routes.ClassRoom(), "plain")
    if not (club and club.desk):
        state = words("rooms.lost" if visit.rooms.lost else "rooms.connecting")
        return panel(row(way, Para(state, "quiet")), tone="no-print")
    people, collected = club.desk.people, visit.saved[COLLECTED]
    latest = next(iter(offered_work(visit)), None)
    rows = {id: each for each in page.roster.learners for id in each.result.ids}
    idle = [
        learner.name if learner else each.name
        for each in people
        for learner in [rows.get(collected[each.member].id) if each.member in collected else None]
        if not (learner and _has_begun(page, learner, latest))
    ]
    count = words("club.people", count=len(people), here=sum(each.here for each in people))
    names = ", ".join(sorted(idle, key=alphabetical))
    title = title_of(words, latest) if latest else ""
    said = words("club.not-begun-work" if latest else "club.not-begun", title=title, names=names)
    return panel(row(way, Para(count, "quiet")), Para(said) if idle else None, tone="no-print")


def _has_begun(page: TeacherPage[Any, Any], learner: Learner, work: Assignment | None) -> bool:
    result = learner.result
    if not work:
        return bool(result.begun or result.puzzles_tried)
    own = learner.checklists(page.steps).get(work.id)
    tasks = own.tasks if own else ()
    return any(each.done or (each.lesson in result.begun and not each.again) for each in tasks)

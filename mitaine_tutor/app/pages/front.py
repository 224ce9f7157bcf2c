"""Where the empty address leads."""

from ...course.quick_start import GAME, next_stop
from .. import routes
from ..route import Route
from ..visit import Visit
from .work.tasks import unfinished


def front_page(visit: Visit) -> Route:
    if visit.installed and len(visit.profiles) == 1:
        from ..exporting import has_work  # which a first lesson is quicker to open without

        if not has_work(visit.saved):
            return routes.Bring()
    return next_page(visit)


def next_page(visit: Visit) -> Route:
    if len(visit.profiles) > 1:
        return routes.Course()  # where the names are in sight
    if waiting := unfinished(visit):
        return routes.Checklist(waiting[0].encoded)
    stop = next_stop(visit.course.lessons(), visit.progress)
    return quick_start_at(stop) if stop else routes.Learn()


def quick_start_at(stop: str) -> Route:
    return routes.FirstGame() if stop == GAME else routes.QuickStart(stop)

"""On a shared device, a learner says that the open profile is not theirs, and gets their own."""

from collections.abc import Callable

from ....classroom.assignment import take_on
from ....explanation.typed import clean_name
from ....game import Problem
from ....learner.profiles import add_profile, free_name, name_profile, profile_names
from ....learner.settings import SETTINGS
from ....learner.signature import LONGEST_NAME, SIGNATURE
from ...blocks import Block, Field, Para
from ...controls import details, form
from ...stored import VALUES
from ...visit import Visit
from .tasks import opened


def known_as(visit: Visit) -> str:
    """The name of the learner whose profile is open, if they have given one."""
    return visit.saved.chosen(SIGNATURE).name or visit.learner


def typed_name(typed: str) -> str:
    if not (name := clean_name(typed, LONGEST_NAME)):
        raise Problem("work.no-name")
    return name


def become(visit: Visit, name: str, with_work: bool) -> None:
    """Turns to the profile of this name, made if need be, with the open one's assignments.

    The open profile stays as it is. `with_work` copies all that was done in it too.
    """
    storage, before, assignments = visit.storage, visit.saved, opened(visit)
    work = before.copy(value for value in VALUES if value.reset and with_work)
    if not visit.learner:
        name_profile(storage, storage.profile, free_name(storage, known_as(visit)))
    others = {n.casefold(): id for id, n in profile_names(storage).items() if id != before.profile}
    if (id := others.get(name.casefold())) is None:
        id = add_profile(storage, free_name(storage, name))
        work.add_all(before.copy([SETTINGS]))
    storage.turn_to(id)
    visit.saved.add_all(work)
    for assignment in reversed(assignments):
        take_on(visit.saved, assignment)


def turn_to_signer(visit: Visit, name: str) -> str:
    """Asks who it is, if this is not the name last signed, and turns to them. Gives the answer."""
    last = visit.saved.chosen(SIGNATURE).name
    if not last or name.casefold() == last.casefold():
        return "same"
    if (who := visit.ask("work.who-is-it", "same", "other", "other-afresh", name=last)) != "same":
        become(visit, name, with_work=who == "other")
    return who


def offer(visit: Visit, then: Callable[[], object]) -> Block | None:
    """Says whose work this is, with the way to start one's own. `then` follows the change."""
    words, known = visit.words, known_as(visit)
    if not known:
        return None

    def start(typed: str) -> None:
        if (name := typed_name(typed)).casefold() != known.casefold():
            become(visit, name, with_work=False)
            then()

    box = Field("name", words("work.own-name"), limit=10 * LONGEST_NAME)
    return details(
        words("work.somebody-else", name=known),
        Para(words("work.own-profile", name=known), "quiet"),
        form([box], words("work.start-own"), start, "somebody-else"),
        key=f"somebody-else-{visit.storage.profile}",
    )

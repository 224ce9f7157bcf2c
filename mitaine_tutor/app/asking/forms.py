"""Which form asks which question."""

from typing import Any

from ...puzzles.contrast import Contrast
from ...puzzles.question import Question
from ..visit import Visit
from .asking import Asking, Attempt, Keep
from .cards import PlayCards
from .dealing import DealPackets, PickSeat
from .markers import KeepMarkers
from .picking import PickOne, TickSeveral, TypePoints
from .typing_number import TypeNumber
from .working_widget import WorkWidget

FORMS: dict[str, type[Asking[Any]]] = {
    "pick": PickOne,
    "tick": TickSeveral,
    "points": TypePoints,
    "number": TypeNumber,
    "widget": WorkWidget,
    "markers": KeepMarkers,
    "cards": PlayCards,
    "seat": PickSeat,
    "deal": DealPackets,
}


def ask(
    visit: Visit,
    question: Question[Any],
    attempt: Attempt,
    keep: Keep,
    one_try: bool,
    contrast: Contrast | None = None,
) -> Asking[Any]:
    return FORMS[question.form](visit, question, attempt, keep, one_try, contrast)

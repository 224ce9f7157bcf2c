"""What the pages of every kind of room share."""

from dataclasses import dataclass
from typing import Any, TypeVar

from ....game import Problem
from ....rooms.messages import Answer, Request
from ....store.codec import matching
from ...blocks import Block, Para
from ...controls import live
from ...page import Page, R
from ...rooms import problem_of
from ...visit import Visit

is_room_id = matching("[0-9a-f]{20}")


def short_code(code: str) -> Block:
    """A room's code, in two halves to say aloud."""
    half = len(code) // 2
    return Para(f"{code[:half]} {code[half:]}", "room-code")


@dataclass(frozen=True)
class RoomMemo:
    asked: tuple[Request, ...] = ()  # until the service answers, so that a reload loses none


M = TypeVar("M", bound=RoomMemo)


class RoomPage(Page[R, M]):
    remembers: type[Any] = RoomMemo
    lasts = False

    def __init__(self, visit: Visit, route: R, memo: M) -> None:
        if not visit.rooms.address:
            raise Problem("rooms.none")
        super().__init__(visit, route, memo)

    def send(self, request: Request) -> None:
        if request not in self.memo.asked:
            self.remember(asked=(*self.memo.asked, request))

    def requests(self) -> tuple[Request, ...]:
        return self.memo.asked

    def hear(self) -> Problem | None:
        problem = None
        for request in self.memo.asked:
            if answer := self.visit.rooms.answer(request):
                self.remember(asked=tuple(each for each in self.memo.asked if each != request))
                if answer.refused:
                    problem = problem_of(answer.refused)
                else:
                    self.answered(request, answer)
        return problem

    def answered(self, request: Request, answer: Answer) -> None:
        """The service has kept this request. Any view that it changed has come already."""

    def line_down(self) -> Block | None:
        """Says so while the service cannot be reached."""
        rooms, words = self.visit.rooms, self.words
        if rooms.refused:
            return Para(words.problem(problem_of(rooms.refused)), "strong")
        return Para(words("rooms.lost"), "strong") if rooms.lost else None

    def line(self) -> Block:
        """The same, in a live region of its own."""
        return live(self.line_down(), key="line")

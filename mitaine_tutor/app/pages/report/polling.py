"""A question put to the room: on the projector, and on each learner's phone."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ....course import Step
from ....game import Problem
from ....puzzles.question import Verdict
from ....rooms.club_view import Poll
from ....rooms.keys import key_to, taught_room
from ....rooms.messages import Request
from ....store import codec
from ... import routes
from ...asking.asking import Aids, Attempt, said
from ...asking.screen import QuestionMemo
from ...blocks import Block, Blocks, Heading, Link, Para
from ...controls import button, live, panel, row, stack
from ...page import Page
from ...rooms import problem_of
from ...visit import Visit
from ..club.desk import TeachingPage
from ..club.following import MemberFollower
from ..room.base import RoomMemo
from .projector import ProjectorPage, ShownPage
from .votes import answer_in, vote_chart, vote_of

LONGEST_LINE = 60  # of the learner's moves, in a question that is answered by playing


@dataclass(frozen=True)
class PollMemo(QuestionMemo, RoomMemo):
    pass


class PollPage(ProjectorPage, TeachingPage[routes.Projector, PollMemo]):
    """The projector of a teacher who has a room."""

    remembers: type[Any] = PollMemo
    drawn_ahead = lasts = False

    @classmethod
    def variant(cls, visit: Visit, route: routes.Projector) -> type[Page[Any, Any]]:
        return cls if visit.rooms.address and taught_room(visit.saved)[0] else ProjectorPage

    @property
    def poll(self) -> Poll | None:
        poll = self.club and self.club.poll
        return poll if poll and poll.question == self.example else None

    @property
    def voting(self) -> bool:
        return bool(self.poll and not self.poll.revealed)

    def aids(self) -> Aids:
        words, aids, desk = self.words, super().aids(), self.club and self.club.desk
        line = self.line()
        if not (desk and self.poll):
            ask = button(words("club.ask"), self._ask if desk else None, "ask-room", "primary")
            return Aids([ask, *aids.tools], [line, *aids.notes], aids.more)
        if self.voting:
            here = max(sum(each.here for each in desk.people), len(desk.votes))
            count = Para(words("club.answered", count=len(desk.votes), here=here), "lead strong")
            reveal = button(words("club.reveal"), self._reveal, "reveal", "primary")
            return Aids([reveal], [line, live(count, key="count")])
        return Aids([] if self.asking.verdict else aids.tools, [line, *aids.notes])

    def task(self) -> Blocks:
        """Once they are revealed, the votes stand in place of the options."""
        desk = self.club and self.club.desk
        if not (desk and self.poll) or self.voting:
            return super().task()
        chart = self.visit.host.think(partial(vote_chart, self.asking, desk.votes))
        shown = chart if desk.votes else Para(self.words("club.no-votes"), "quiet")
        return [*super().task(), stack(live(shown, key="votes"), style="votes")]

    def verdict_panel(self, verdict: Verdict) -> Block:
        if not (verdict.right or self.memo.attempt.gave_up):
            return super().verdict_panel(verdict)
        done = self.say(self.posed.done) if isinstance(self.posed, Step) else None
        reason = [*said(verdict), done]
        return panel(*reason, tone="good") if any(reason) else super().verdict_panel(verdict)

    def ways(self, verdict: Verdict) -> Blocks:
        in_lesson = len(self.place) == 2 and not self.made
        words, another = self.words, routes.ChooseQuestion(self.place[0] if in_lesson else "")
        if self.voting:
            return []
        again = button(words("club.ask-again"), self._ask, "ask-again", icon="retry")
        onward = Link(words("club.another"), another, "primary", focus=True)
        return [again, onward] if self.poll else super().ways(verdict)[:1]

    def back(self) -> Block:
        return Link(self.words("club.back"), routes.ClassRoom(), "plain")

    def _ask(self) -> None:
        if self.asking.verdict or self.showing:
            self.remember(attempt=self.asking.again(), hints=0)
        self.ask("ask", question=self.example)

    def _reveal(self) -> None:
        """Shows the right answer, played out, with its reason."""
        self.ask("reveal", number=self.poll.number if self.poll else 0)
        self.remember(attempt=self.asking.again(), hints=0)
        self.open()
        question = self.asking.question
        if question.form in ("deal", "widget"):
            self.remember(hints=1)
        elif question.form != "cards":
            self.asking.give_up()
        else:
            for _ in range(LONGEST_LINE):
                self.asking.timeline.go(self.asking.timeline.last, paused=False)
                if self.asking.verdict:
                    break
                move = question.right_move(self.asking.timeline.positions)
                self.asking.play(move) if move else self.asking.give_up()  # type: ignore[attr-defined]


class VotePage(ShownPage[routes.Vote]):
    """The first answer is the vote. Its verdict waits until the teacher reveals the votes."""

    drawn_ahead = lasts = False
    one_try = True

    def open(self) -> None:
        if not self.visit.rooms.address:
            raise Problem("rooms.none")
        id = self.route.id
        self.follower = MemberFollower(self.visit, id, key_to(self.visit.saved, id))
        club = self.follower.club
        self.poll, self.vote = (club.poll, club.vote) if club else (None, "")
        if self.poll:
            if self.memo.id != str(self.poll.number):
                self.memo = QuestionMemo(str(self.poll.number))
            self.show(self.poll.question)
            if self.vote and not self.asking.verdict:  # it was given on another page
                self.remember(attempt=codec.read(self.vote, Attempt))
                self.show(self.poll.question)

    def title(self) -> str:
        return self.words("club.question")

    def blocks(self) -> Blocks:
        words, rooms = self.words, self.visit.rooms
        if not self.poll:
            lines: Blocks = [Para(words("club.no-question"))]
        elif self.asking.verdict and not self.poll.revealed:
            answer = answer_in(self.asking)
            refused = [e.refused for e in map(rooms.answer, self.requests()) if e and e.refused]
            state = words("club.voted" if self.vote else "club.voting")
            lines = [
                Para(words("exercise.you-gave", answer=answer), "lead strong") if answer else None,
                Para(words.problem(problem_of(refused[0])) if refused else state),
            ]
        else:
            return super().blocks()
        lost = Para(words("rooms.lost"), "strong") if rooms.lost else None
        parts = Heading(self.title(), 1), live(panel(*lines), lost, key="vote"), row(self.back())
        return [stack(*parts, style="narrow")]

    def requests(self) -> list[Request]:
        if not self.poll or self.poll.revealed or self.vote or not self.asking.verdict:
            return []
        attempt = self.memo.attempt
        marking = attempt.marking and replace(attempt.marking, why=attempt.marking.value)
        facts = {"number": self.poll.number, "vote": vote_of(replace(attempt, marking=marking))}
        return [Request("vote", self.route.id, self.follower.key, facts)]

    def hear(self) -> None:
        if self.poll and (club := self.follower.club) and not club.poll:
            self.visit.go(routes.Room(club.table) if club.playing else self.follower.route())

    def aids(self) -> Aids:
        late = self.poll and self.poll.revealed and not self.vote
        note = Para(self.words("club.too-late"), "quiet") if late else None
        return Aids(self.asking.tools(), more=[note])

    def verdict_panel(self, verdict: Verdict) -> Block:
        """A puzzle's verdict says itself whether it is right."""
        if isinstance(self.posed, Step):
            return super().verdict_panel(verdict)
        return self.asking.judged(verdict, "", "")

    def ways(self, verdict: Verdict) -> Blocks:
        return [self.back()]

    def back(self) -> Block:
        return Link(self.words("club.back"), self.follower.route(), "plain")

"""Continue on another device: one shows a code, and the learner's work then merges on both."""

from dataclasses import dataclass

from ...game import Problem
from ...game.records.packing import packed, unpacked
from ...rooms.messages import Answer, Request, new_key
from ...rooms.transfer import LARGEST_WORK, MINUTES, TransferView
from ...store import codec
from .. import routes
from ..blocks import Blocks, Field, Heading, Link, Para, QrCode
from ..controls import button, form, live, panel, row, stack
from ..exporting import export, take_in_learner
from ..following import Follower, follower
from ..rooms import problem_of, view_in
from ..visit import Unanswered
from .front import next_page
from .room.base import RoomMemo, RoomPage, is_room_id, short_code

LARGEST_EXPORT = 20 * LARGEST_WORK  # bytes, unpacked


class TransferFollower(Follower):
    def route(self) -> routes.Transfer:
        return routes.Transfer(self.room)


@dataclass(frozen=True)
class TransferMemo(RoomMemo):
    key: str = ""
    merged: str = ""  # what that added here, in words


class TransferPage(RoomPage[routes.Transfer, TransferMemo]):
    remembers = TransferMemo

    def open(self) -> None:
        if self.route.id and not is_room_id(self.route.id):
            raise self.not_found()

    def rooms(self) -> dict[str, str]:
        return {self.route.id: self.memo.key} if self.route.id and not self.memo.merged else {}

    @property
    def view(self) -> TransferView | None:
        seen = self.visit.rooms.seen(self.route.id, self.memo.key)
        if not seen or seen.refused or seen.kind != "transfer":
            return None
        return view_in(seen, TransferView)

    def title(self) -> str:
        return self.words("transfer.title")

    def blocks(self) -> Blocks:
        said, *parts = self._state() if self.route.id else self._choice()
        news = live(self.line_down(), said, key="state")
        return [stack(Heading(self.title(), 1), news, *parts, style="narrow")]

    def _choice(self) -> Blocks:
        words, busy = self.words, bool(self.memo.asked)
        code = Field("code", words("transfer.code"), limit=20)
        show = button(words("transfer.show"), None if busy else self._show, "show-code", "primary")
        return [
            Para(words("transfer.about")),
            row(show),
            panel(form([code], words("rooms.find"), self._find, "find", keeps=True)),
            Para(words("transfer.only-own"), "quiet"),
        ]

    def _state(self) -> Blocks:
        words, memo, view = self.words, self.memo, self.view
        seen = self.visit.rooms.seen(self.route.id, memo.key)
        again = row(Link(words("transfer.again"), routes.Transfer(), "plain"))
        if memo.merged:
            sending = any(each.what == "answer" for each in memo.asked)
            done = panel(Para(memo.merged), tone="good")
            onward = row(Link(words("site.go-on"), next_page(self.visit), "primary"))
            return [done, Para(words("transfer.sending")) if sending else onward]
        if not seen:
            return [Para(words("rooms.connecting"), "quiet")]
        if not view:
            gone = not seen.refused or seen.refused.code == "rooms.gone"
            why = (
                problem_of(seen.refused) if seen.refused and not gone else Problem("transfer.used")
            )
            return [panel(Para(words.problem(why))), again]
        if view.work:
            merge = button(words("transfer.merge"), self._merge, "merge", "primary")
            return [
                Para(words("transfer.come" if view.hosting else "transfer.consent")),
                row(merge),
            ]
        if view.claimed or not view.hosting:
            return [Para(words("transfer.waiting" if view.hosting else "rooms.connecting"))]
        return [
            Para(words("transfer.how", minutes=MINUTES)),
            panel(
                short_code(seen.code),
                QrCode(words("transfer.qr"), self.route),
                tone="invitation",
            ),
            Para(words("transfer.keep-secret"), "quiet"),
            row(button(words("transfer.cancel"), self._close, "cancel", "quiet")),
        ]

    def _own_work(self) -> str:
        text = export(self.visit, "learner")
        if len(text) > LARGEST_EXPORT or len(work := packed(text)) > LARGEST_WORK:
            raise Problem("transfer.too-large")
        return work

    def _show(self) -> None:
        self.send(Request("open", "", new_key(), {"kind": "transfer", "work": self._own_work()}))

    def _find(self, code: str) -> None:
        self.send(Request("find", facts={"code": code}))

    def _close(self) -> None:
        self.send(Request("close", self.route.id, self.memo.key))

    def _merge(self) -> None:
        """The second device then sends back the work of that same learner, and of no other."""
        visit, view = self.visit, self.view
        assert view
        profile = visit.storage.profile
        self.remember(merged=take_in_learner(visit, _file_in(view)))
        if not view.hosting:
            self.send(Request("answer", self.route.id, self.memo.key, {"work": self._own_work()}))
        elif visit.storage.saving:
            self._close()
        if visit.storage.profile != profile:
            visit.go(self.route, codec.write(self.memo))

    def answered(self, request: Request, answer: Answer) -> None:
        if request.what == "open":
            self.route = routes.Transfer(answer.room)
            self.remember(key=request.key)
        elif request.what == "find":
            self.visit.go(follower(self.visit, answer.kind, answer.room).route())
        elif request.what == "close" and not self.memo.merged:
            self.route, self.memo = routes.Transfer(), TransferMemo()

    def hear(self) -> Problem | None:
        problem, view = super().hear(), self.view
        if view and not self.memo.key:
            self.remember(key=new_key())
            self.send(Request("claim", self.route.id, self.memo.key))
        elif view and view.hosting and view.work and not self.memo.merged and self._is_plain(view):
            self._merge()
        return problem

    def _is_plain(self, view: TransferView) -> bool:
        """Whether it merges with nothing to ask. Any other waits for a tap."""
        trial = self.visit.scratch_copy()
        try:
            with trial.storage.gesture():
                take_in_learner(trial, _file_in(view))
        except (Unanswered, Problem):
            return False
        return True


def _file_in(view: TransferView) -> bytes:
    try:
        return unpacked(view.work, LARGEST_EXPORT)
    except (OverflowError, ValueError):
        raise Problem("store.unreadable") from None

"""A table that people share by a link. It deals, and judges each move with the engine."""

import secrets
from collections.abc import Set
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Annotated, Self

from ..bots import LEVELS, bot
from ..explanation.typed import clean_name
from ..game import STANDARD, Game, Move, Position, Problem, Refusal, Scoresheet, View, spell
from ..game.dealing import hand_size
from ..game.records import Record, record_game, write_record
from ..game.records.record import LONGEST_NAME
from ..game.rule_codes import read_rules, write_rules
from ..learner.settings import check_target
from ..store.codec import among, between
from .room import DAY, Ask, Chore, Room
from .table_view import (
    AIDS,
    PHRASES,
    Chair,
    Motion,
    Proposal,
    Said,
    TableView,
    moves_in,
    with_move,
)

SEED_BITS = 128
MOST_DEALS = 100
STAND_IN = "club"  # the computer that takes an absent person's seat
Level = Annotated[str, among(("", *LEVELS))]


def new_seed() -> int:
    return secrets.randbits(SEED_BITS)


@dataclass
class Seat:
    """With neither a member nor a level, it is free."""

    member: str = ""
    name: str = ""
    level: Level = ""
    hints: bool = False
    warn: bool = False
    ready: bool = False
    helped: list[int] = field(default_factory=list)  # for each deal, a bit a card not theirs alone
    last: str = ""  # the moment of its last move, and that move

    @property
    def free(self) -> bool:
        return not (self.member or self.level)


@dataclass(kw_only=True)
class SharedTable(Room):
    """Play starts once no seat is free. Another room may open one with its seats taken."""

    KIND = "table"

    seats: list[Seat]  # by player
    rules: str = "0"  # their code
    seed: int = field(default_factory=new_seed)
    most_deals: int = MOST_DEALS
    sealed: bool = False  # its seed is held back, as other tables play the same cards
    opened: int = 0  # the deals that can be watched and reviewed meanwhile
    duplicate: bool = False  # it plays `most_deals`, whatever the score
    deals: list[str] = field(default_factory=lambda: [""])  # each one's moves
    moment: int = 0
    proposals: int = 0
    proposal: Proposal | None = None
    declined_at: int | None = None  # the moment at which a proposal last was
    said: Said | None = None
    rematch: str = ""
    previous: str = ""

    @classmethod
    def open(cls, ask: Ask) -> Self:
        table = cls(owner=ask.member, seats=[Seat(ask.member), Seat()], rules=_rules(ask))
        table.on_name(ask)
        return table

    @cached_property
    def game(self) -> Game:
        return self._replayed()[0]

    @property
    def started(self) -> bool:
        return not any(seat.free for seat in self.seats)

    @property
    def over(self) -> bool:
        last = len(self.deals) >= self.most_deals and self.game.position.over
        return last or self.game.winner is not None

    @property
    def life(self) -> int:
        return super().life if self.started else 7 * DAY

    @property
    def findable(self) -> bool:
        return not self.started

    def knows(self, member: str) -> bool:
        return member == self.owner or self._player(member) is not None

    def view(self, member: str, present: Set[str]) -> TableView:
        you = self._player(member)
        if self.sealed and you is None and len(self.deals) > self.opened:
            if not self.opened:
                raise Problem("rooms.sealed")
            return self._as_opened.view(member, present)
        chairs = [
            Chair(s.name, bool(s.member), s.level, here, s.hints, s.warn, s.ready)
            for s in self.seats
            for here in [bool(s.member) and s.member in present]
        ]
        talk = self.proposals, self.proposal, self.said
        lobby = chairs, you, member == self.owner, self.rules, self.moment, *talk, bool(self.parent)
        if not self.started:
            return TableView(*lobby)
        sheet, position, over = self.game.sheet, self.game.position, self.over
        first = position.history[0].before if position.history else position.table
        return TableView(
            *lobby,
            started=True,
            declined=self.declined_at == self.moment,
            deals=sheet.deals,
            opening=spell(first.pile),
            moves=self.deals[-1],
            hand="" if you is None else spell(position.hands[sheet.seat_of(you)]),
            may_undo=you is not None and not over and self._undone(you) is not None,
            over=over,
            record=self._record if over and not self.sealed else "",
            helped=tuple(self.seats[you].helped) if over and you is not None else (),
            rematch=self.rematch,
            previous=self.previous,
            match_deals=self.most_deals if self.duplicate else 0,
            opened=min(self.opened, len(self.deals)),
            review=self._as_opened._review if self.sealed and self.opened else "",
        )

    # Before play

    def on_join(self, ask: Ask) -> None:
        """Takes a free seat, under the rules that were shown."""
        if self._player(ask.member) is None:
            if self.started:
                raise Problem("rooms.no-seat")
            if _rules(ask) != self.rules:
                raise Problem("rooms.rules-changed")
            next(seat for seat in self.seats if seat.free).member = ask.member
            self.on_name(ask)

    def on_leave(self, ask: Ask) -> None:
        if (player := self._player(ask.member)) is not None:
            if self.started or ask.member == self.owner:
                raise Problem("rooms.moved-on")
            self.seats[player] = replace(self.seats[player], member="", name="")

    def on_name(self, ask: Ask) -> None:
        """In company a name can only be given once, or it would serve as a chat."""
        seat = self.seats[self._seated(ask)]
        name = clean_name(ask.fact("name", str), LONGEST_NAME)
        if name == seat.name:
            return
        if seat.name and (self.started or sum(bool(each.member) for each in self.seats) > 1):
            raise Problem("rooms.moved-on")
        if name and any(
            name.casefold() == each.name.casefold() for each in self.seats if each is not seat
        ):
            raise Problem("records.same-name", text=name)
        seat.name = name

    def on_rules(self, ask: Ask) -> None:
        self._arranging(ask)
        if any(seat.member not in ("", self.owner) for seat in self.seats):
            raise Problem("rooms.rules-agreed")
        self.rules = _rules(ask)

    def on_players(self, ask: Ask) -> None:
        self._arranging(ask)
        count = ask.fact("count", Annotated[int, between(2, 4)])
        while len(self.seats) > count:
            spare = [at for at, seat in enumerate(self.seats) if not seat.member]
            if not spare:
                raise Problem("rooms.seats-taken")
            del self.seats[spare[-1]]
        self.seats += [Seat() for _ in range(count - len(self.seats))]

    def on_seat(self, ask: Ask) -> None:
        """Gives a seat to a computer, or with no level frees it."""
        self._arranging(ask)
        if (seat := self.seats[self._about(ask)]).member:
            raise Problem("rooms.seats-taken")
        seat.level = ask.fact("level", Level)

    def on_aid(self, ask: Ask) -> None:
        """The host sets the aids before play. Anyone may do without their own."""
        player, on = self._about(ask), ask.fact("on", bool)
        if on or player != self._player(ask.member):
            self._arranging(ask)
        setattr(self.seats[player], ask.fact("aid", Annotated[str, among(AIDS)]), on)

    # In play

    def on_play(self, ask: Ask) -> None:
        player = self._playing(ask)
        seat, moment, move = self.seats[player], ask.fact("moment", int), ask.fact("move", Move)
        if seat.last == f"{moment} {move}":
            return
        if moment != self.moment:
            raise Problem("rooms.moved-on")
        if player != self._to_play:
            raise Problem("rooms.not-your-turn")
        if isinstance(self.game.position.judge(move), Refusal):
            raise Problem("rooms.illegal")
        seat.last = f"{moment} {move}"
        if ask.facts.get("helped") is True:
            self._mark_helped(len(self.game.position.history))
        self._play(move)

    def on_helped(self, ask: Ask) -> None:
        """The coach has spoken about the card that is to be played."""
        player = self._seated(ask)
        if self.started and ask.fact("moment", int) == self.moment and player == self._to_play:
            self._mark_helped(len(self.game.position.history))

    def on_ready(self, ask: Ask) -> None:
        """The next deal waits until everyone has read the last one's result."""
        player = self._playing(ask)
        if ask.fact("moment", int) == self.moment and self.game.position.over and not self.over:
            self.seats[player].ready = True
            self._deal_if_ready()

    def on_propose(self, ask: Ask) -> None:
        """Asks the others to agree. Whoever proposes what is already proposed agrees to it."""
        player, motion = self._playing(ask), ask.fact("motion", Motion)
        about = self._about(ask) if motion == "computer" else player
        if self.proposal and (self.proposal.motion, self.proposal.player) == (motion, about):
            self._agree(self.proposal, player, ask.present)
            return
        if ask.fact("proposals", int) != self.proposals:
            return  # it has been settled
        overtaken = ask.fact("moment", int) != self.moment or self._undone(player) is None
        if self.over or self.proposal or (motion == "undo" and overtaken):
            raise Problem("rooms.moved-on")
        self.proposals += 1
        self._agree(Proposal(motion, about, ()), player, ask.present)

    def on_vote(self, ask: Ask) -> None:
        player = self._playing(ask)
        if self.proposal and ask.fact("proposals", int) == self.proposals:
            if ask.fact("yes", bool):
                self._agree(self.proposal, player, ask.present)
            else:
                withdrawn = player in self.proposal.agreed
                self._settle()
                self.declined_at = None if withdrawn else self.moment

    def on_return(self, ask: Ask) -> None:
        """Takes a seat back from the computer that stood in."""
        if (seat := self.seats[self._seated(ask)]).level and not self.over:
            seat.level = ""

    def on_say(self, ask: Ask) -> None:
        phrase = ask.fact("phrase", Annotated[str, among(PHRASES)])
        self.said, self.declined_at = Said(self._seated(ask), phrase, self.moment), None

    def on_rematch(self, ask: Ask) -> None:
        """Opens a table for the same people, where the next one leads."""
        self._seated(ask)
        if not self.over or self.parent:
            raise Problem("rooms.moved-on")
        if not self.rematch:
            seats = [
                Seat(s.member, s.name, "" if s.member else s.level, s.hints, s.warn)
                for s in (*self.seats[1:], self.seats[0])
            ]
            self.rematch = ask.others.open(
                SharedTable(owner=self.owner, seats=seats, rules=self.rules, previous=ask.room)
            )

    def give_away(self, member: str) -> None:
        """Puts a computer in this member's seat for good."""
        if (player := self._player(member)) is not None and not self.over:
            self.seats[player] = Seat(level=STAND_IN)
            self._settle()
            self._deal_if_ready()

    def open_deals(self, count: int) -> None:
        """Lets the first deals be watched and reviewed."""
        self.opened = count
        vars(self).pop("_as_opened", None)

    def stop(self) -> bool:
        """Ends the game with its last finished deal. Says whether it has one."""
        finished = len(self.deals) - (not self.game.position.over)
        if finished and not self.over:
            self.deals, self.most_deals = self.deals[:finished], finished
            self.game = self._replayed()[0]
            self.moment += 1
            self._settle()
        return self.over

    def chore(self) -> Chore | None:
        if not self.started or (player := self._to_play) is None or not self.seats[player].level:
            return None
        view, level = self.game.position.view(), self.seats[player].level
        return partial(_think, self.moment, level, self.seed, view, self.game.sheet)

    def finish(self, result: tuple[int, Move]) -> None:
        moment, move = result
        if moment == self.moment and self.chore():
            self._mark_helped(len(self.game.position.history))
            self._play(move)
            self._deal_if_ready()  # there may be only computers left

    @property
    def _to_play(self) -> int | None:
        game = self.game
        return None if game.position.over or self.over else game.sheet.player_at(game.position.turn)

    def _play(self, move: Move) -> None:
        self.game = self.game.play(move)
        self.deals[-1] = with_move(self.deals[-1], move)
        self.moment += 1
        if self.proposal and (self.proposal.motion == "undo" or self.over):
            self._settle()

    def _mark_helped(self, ply: int) -> None:
        """Notes that this card will not count towards how well its player plays."""
        helped = self.seats[self.game.sheet.player_at(ply % len(self.seats))].helped
        helped += [0] * (len(self.deals) - len(helped))
        helped[-1] |= 1 << ply

    def _deal_if_ready(self) -> None:
        between = self.game.position.over and not self.over
        if between and all(seat.ready or seat.level for seat in self.seats):
            self.game = self.game.next_deal()
            self.deals.append("")
            self.moment += 1
            for seat in self.seats:
                seat.ready = False

    def _agree(self, proposal: Proposal, player: int, present: Set[str]) -> None:
        """Everyone must agree, but a seat is given away by those who are there."""
        motion, seat = proposal.motion, self.seats[proposal.player]
        agreed = tuple(dict.fromkeys((*proposal.agreed, player)))
        self.proposal = replace(proposal, agreed=agreed)
        voters = {at for at, each in enumerate(self.seats) if not each.level}
        if motion == "computer":
            if seat.level or seat.member in present or player == proposal.player:
                self._settle()
                return
            voters = {at for at in voters if self.seats[at].member in present}
        if not voters <= set(agreed):
            return
        self._settle()
        if motion == "computer":
            seat.level = STAND_IN
            self._deal_if_ready()
        elif motion == "undo":
            moves, kept = moves_in(self.deals[-1]), self._undone(proposal.player) or 0
            for ply in range(kept, len(moves)):
                self._mark_helped(ply)
            self.deals[-1] = ",".join(map(str, moves[:kept]))
            self.game = self._replayed()[0]
            self.moment += 1
        else:
            setattr(seat, motion, True)

    def _settle(self) -> None:
        self.proposal = self.declined_at = None
        self.proposals += 1

    def _undone(self, player: int) -> int | None:
        """The number of this player's last card, unless other cards have been dealt since."""
        played, players = len(self.game.position.history), len(self.seats)
        last = played - 1 - (played - 1 - self.game.sheet.seat_of(player)) % players
        return last if last >= played - played % (players * hand_size(players)) else None

    def _replayed(self) -> tuple[Game, list[Position]]:
        """The game, and the last position of each earlier deal."""
        game, earlier = Game.start(len(self.seats), self.seed, read_rules(self.rules)), []
        for number, moves in enumerate(self.deals):
            if number:
                earlier.append(game.position)
                game = game.next_deal()
            for move in moves_in(moves):
                game = game.play(move)
        return game, earlier

    @cached_property
    def _as_opened(self) -> Self:
        """The table as it stood when the last of its opened deals ended."""
        seats = [replace(seat, ready=False) for seat in self.seats]
        deals = self.deals[: self.opened]
        return replace(self, seats=seats, deals=deals, moment=0, proposal=None, said=None)

    @cached_property
    def _review(self) -> str:
        """A finished deal's moves give its hands, and with no seed they give no other deal's."""
        return write_record(replace(self._recorded(), seed=None))

    @cached_property
    def _record(self) -> str:
        levels = tuple("" if seat.member else seat.level for seat in self.seats)
        return write_record(self._recorded().with_levels(levels))

    def _recorded(self) -> Record:
        record, names = record_game(*self._replayed()), tuple(seat.name for seat in self.seats)
        if self.duplicate:  # the usual target, unless that would have ended the game sooner
            target = max(STANDARD.target, max(self.game.sheet.totals) + 1)
            record = replace(record, rules=replace(record.rules, target=target))
        return replace(record, names=names if any(names) else ())

    def _player(self, member: str) -> int | None:
        return next((at for at, s in enumerate(self.seats) if member and s.member == member), None)

    def _seated(self, ask: Ask) -> int:
        if (player := self._player(ask.member)) is None:
            raise Problem("rooms.not-yours")
        return player

    def _playing(self, ask: Ask) -> int:
        if self.seats[player := self._seated(ask)].level or not self.started:
            raise Problem("rooms.not-your-turn")
        return player

    def _about(self, ask: Ask) -> int:
        if (player := ask.fact("player", int)) not in range(len(self.seats)):
            raise Problem("rooms.moved-on")
        return int(player)

    def _arranging(self, ask: Ask) -> None:
        if ask.member != self.owner:
            raise Problem("rooms.not-yours")
        if self.started:
            raise Problem("rooms.moved-on")
        vars(self).pop("game", None)  # it is dealt again, for the table as it will be


def _rules(ask: Ask) -> str:
    return write_rules(check_target(read_rules(ask.fact("rules", str))))


def _think(moment: int, level: str, seed: int, view: View, sheet: Scoresheet) -> tuple[int, Move]:
    return moment, bot(level, seed).choose(view, sheet)

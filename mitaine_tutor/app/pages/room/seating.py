"""A shared table before play: the invitation, the seats and the rules."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ....bots import LEVELS
from ....explanation import Words
from ....game import STANDARD
from ....game.records.record import LONGEST_NAME
from ....game.rule_codes import write_rules
from ....learner.signature import SIGNATURE
from ....rooms.table_view import AIDS, TableView
from ... import routes
from ...blocks import Block, Blocks, Field, Heading, Para, QrCode, Share
from ...controls import button, choice, details, form, items, live, panel, row, stack, toggle
from ...house_rules import listed, target_choice, unnamed
from ...visit import Visit
from .base import short_code
from .company import described

Ask = Callable[..., None]  # makes a request of the table, with these facts


def own_name(visit: Visit) -> str:
    return (visit.learner or visit.saved.chosen(SIGNATURE).name)[:LONGEST_NAME]


def name_field(visit: Visit, name: str) -> Field:
    return Field("name", visit.words("rooms.name"), name, limit=LONGEST_NAME)


def name_form(visit: Visit, name: str, ask: Ask) -> Block:
    field, save = name_field(visit, name), visit.words("rooms.save-name")
    return form([field], save, lambda typed: ask("name", name=typed), "name", edits=True)


def rules_of(words: Words, table: TableView) -> Blocks:
    plain = replace(table.rules, target=STANDARD.target)
    key = "rooms.match-rules" if table.match_deals else "rooms.rules"
    named = words(key, name=unnamed(words, plain), target=table.rules.target)
    return [Para(named, "strong"), listed(words, plain)]


def close_button(visit: Visit, ask: Ask) -> Block:
    def close() -> None:
        visit.confirm("rooms.confirm-close")
        ask("close")

    return button(visit.words("rooms.close"), close, "close-table", "quiet")


class Seating:
    def __init__(self, visit: Visit, id: str, table: TableView, ask: Ask) -> None:
        self.visit, self.words, self.id, self.table, self.ask = visit, visit.words, id, table, ask

    def block(self, code: str, trouble: Block | None) -> Block:
        words, table = self.words, self.table
        free = sum(not (chair.person or chair.level) for chair in table.chairs)
        seats = panel(Heading(words("rooms.seats")), items(*map(Para, described(words, table))))
        if table.you is None:
            title, said = "rooms.invited", None
            parts: Blocks = [self._rules(), seats, self._join()]
        else:
            title, said = "rooms.play-a-friend", Para(words("rooms.waiting-for", count=free))
            parts = [self._invitation(code), seats, self._name(), *self._own_part()]
        news = live(trouble or said, key="seating")
        return stack(Heading(words(title), 1), news, *parts, style="narrow seating")

    def _invitation(self, code: str) -> Block:
        words, link = self.words, routes.Room(self.id)
        return panel(
            row(Share(words("rooms.copy-link"), link)),
            QrCode(words("rooms.qr"), link),
            Para(words("rooms.say-code"), "quiet"),
            short_code(code),
            tone="invitation",
        )

    def _join(self) -> Block:
        def join(name: str) -> None:
            self.ask("join", name=name, rules=self.table.rules_code)

        name = name_field(self.visit, own_name(self.visit))
        return panel(form([name], self.words("rooms.join"), join, "join", keeps=True))

    def _name(self) -> Block | None:
        name = self.table.chairs[self.table.you or 0].name
        return panel(name_form(self.visit, name, self.ask)) if self._alone or not name else None

    @property
    def _alone(self) -> bool:
        return sum(chair.person for chair in self.table.chairs) == 1

    def _rules(self) -> Block:
        return panel(Heading(self.words("play.rules")), *rules_of(self.words, self.table))

    def _own_part(self) -> Blocks:
        words, table, ask = self.words, self.table, self.ask
        if not table.hosting:
            leave = button(words("rooms.leave"), partial(ask, "leave"), "leave", "quiet")
            return [self._rules(), row(leave)]
        counts = {count: words("play.player-count", count=count) for count in (2, 3, 4)}
        changes = details(
            words("rooms.arrange"),
            choice(
                words("play.players"),
                counts,
                table.players,
                lambda count: ask("players", count=count),
                "players",
            ),
            *map(self._chair, range(table.players)),
            target_choice(words, table.rules, lambda to: ask("rules", rules=write_rules(to)))
            if self._alone
            else None,
            key="arrange",
        )
        return [changes, self._rules(), row(close_button(self.visit, ask))]

    def _chair(self, at: int) -> Block:
        words, chair, ask = self.words, self.table.chairs[at], self.ask
        label = words("play.chair", number=at + 1)
        if self.table.players == 4:
            label = words("play.chair-across", number=at + 1, partner=(at + 2) % 4 + 1)
        kinds = {"": words("play.person")} | {to: words("play.level", level=to) for to in LEVELS}

        def seat(level: str) -> None:
            ask("seat", player=at, level=level)

        def aid(name: str, on: bool) -> None:
            ask("aid", player=at, aid=name, on=on)

        aids = [
            toggle(words(f"play.with-{name}"), getattr(chair, name), partial(aid, name), key)
            for name in AIDS
            for key in [f"{name}-{at}"]
        ]
        who = choice(label, kinds, chair.level, seat, f"chair-{at}")
        box = stack(
            Para(label, "strong") if chair.person else who,
            None if chair.level else row(*aids, style="aids"),
        )
        box.label = label
        return box

"""A shared table in play, from one person's view."""

from collections.abc import Callable
from functools import partial

from ....explanation import Explanation, narrate
from ....game import Move
from ....game.dealing import count_rounds, hand_size
from ....learner.games import AIDS, GAMES
from ....learner.seated_game import Assistance
from ....rooms.keys import MEMBERSHIPS, key_to, note_help, taught_room
from ....rooms.table_view import TableView
from ... import routes
from ...blocks import Arena, Block, Blocks, Felt, Link, Para, Share
from ...controls import button, details, items, live, row, stack, toggle
from ...explaining import status
from ...table import Holding, card_table
from ...timeline import history_of, log_of
from ...visit import Visit
from ..play.coaching import Coached, Coaching
from .agreeing import Agreeing
from .company import described, marks_of, names_of, subjects_of
from .following import game_id
from .scores import Scores
from .seating import Ask, close_button, name_form, rules_of


def way_to_club(visit: Visit, id: str, table: TableView | None) -> Link | None:
    """Back to the room that seated this table, for its learners and for a teacher."""
    words, saved = visit.words, visit.saved
    label = words("club.to-standings" if table and table.match_deals else "club.back")
    for club, each in saved[MEMBERSHIPS].items():
        if each.kind == "club" and each.key == key_to(saved, id) and not each.over:
            return Link(label, routes.Club(club), "primary")
    teaching = table and table.arranged and taught_room(saved)[0]
    return Link(label, routes.ClassTables(), "primary") if teaching else None


class TableArena:
    def __init__(
        self,
        visit: Visit,
        id: str,
        table: TableView,
        ask: Ask,
        coached: Coached,
        keep: Callable[[Coached], object],
        review: Callable[[int], object],
    ) -> None:
        self._open_review = review
        self.visit, self.words, self.id, self.table, self.ask = visit, visit.words, id, table, ask
        self.view, named = table.view, names_of(visit.words, table)
        self.names = [named[table.sheet.player_at(seat)] for seat in range(table.players)]
        self.scores, self.agreeing = Scores(self.words, table), Agreeing(self.words, table, ask)
        chair, playing = table.chairs[table.you or 0], table.playing and not table.over
        hints, warn = playing and chair.hints, playing and chair.warn
        aids = Assistance(hints, warn, hints and visit.saved.chosen(AIDS).unseen)
        moment = str(table.moment) if table.own_turn else ""
        helping = partial(note_help, visit.saved, id, table.moment)
        self.coaching = Coaching(
            visit, self.view, table.sheet, aids, moment, coached, keep, self._play, helping
        )

    def block(self, trouble: Block | None) -> Block:
        words, table, told = self.words, self.table, self._told()
        news = trouble or self.coaching.said()
        talk, over = None if trouble else self.agreeing.news(), table.over
        news = news or (
            self.scores.result() if table.ended else None if talk else self._new_round()
        )
        said = [
            live(talk, key="talk"),
            live(
                news and stack(news, style="unseen" if over and not trouble else "note"),
                key="coach",
            ),
            status(words, told, words("play.you-lead" if table.own_turn else "play.new-deal")),
        ]
        felt = self._felt(told)
        stage = stack(felt, self.scores.finale(), style="ended") if over else felt
        tools, ways = self._buttons()
        style = "game over" if over else "game"
        return Arena([], stage, said, [self.coaching.unseen()], tools, ways, self._more(), style)

    def _play(self, move: Move, warned: bool) -> None:
        helped = warned or self.visit.saved[MEMBERSHIPS][self.id].helped_at == self.table.moment
        self.ask("play", moment=self.table.moment, move=move, helped=helped)

    def _told(self) -> list[Explanation]:
        """The moves since the viewer's last, that one included; or the move just refused."""
        table, view, lang = self.table, self.view, self.words.lang
        viewer = None if table.you is None else view.seat
        for tried in self.coaching.refused:
            facts = view.judge(tried)
            return [narrate(facts, lang, viewer, view.hand, view.hand_sizes, self.names)]
        told: list[Explanation] = []
        for ply, done in reversed(list(enumerate(view.history))[-table.players :]):
            hand = None if viewer is None else table.hand_before(ply)
            told.insert(0, narrate(done, lang, viewer, hand, table.sizes_before(ply), self.names))
            if done.seat == viewer:
                break
        return told

    def _felt(self, told: list[Explanation]) -> Felt:
        words, table, view = self.words, self.table, self.view
        hands: list[Holding] = list(view.hand_sizes)
        if table.you is not None:
            hands[view.seat] = view.hand
        round, rounds = table.round_at(len(view.history)), count_rounds(table.players)
        stage, deal = (
            "rooms.match-stage" if table.match_deals else "play.stage",
            len(table.deals) + 1,
        )
        felt = card_table(
            words,
            view.table,
            hands,
            view.seat,
            names=self.names,
            history=view.history,
            play=self.coaching.attempt if table.own_turn else None,
            lit=self.coaching.lit or (told[-1].cards if told else ()),
            totals=self.scores.by_seat() if table.deals else None,
            caption=words(stage, deal=deal, deals=table.match_deals, round=round, of=rounds),
            prompt=self._prompt(),
        )
        for chair in felt.seats:
            player = table.sheet.player_at(chair.seat)
            chair.turn = "" if table.ended else chair.turn
            chair.face = table.chairs[player].level
            if table.chairs[player].person:
                chair.note = " · ".join(marks_of(words, table, player))
        return felt

    def _prompt(self) -> str | None:
        """None is the usual one."""
        table, turn = self.table, self.view.table.turn
        if table.you is None:
            return self.words("rooms.watching")
        if table.ended:
            return ""
        name = subjects_of(self.words, table)[table.sheet.player_at(turn)]
        return None if turn == self.view.seat else self.words("rooms.to-play", name=name)

    def _new_round(self) -> Block | None:
        table, view = self.table, self.view
        if view.history and min(view.hand_sizes) == hand_size(table.players):
            round = table.round_at(len(view.history))
            return Para(self.words("play.new-round", round=round), "quiet")
        return None

    def _buttons(self) -> tuple[Blocks, Blocks]:
        """The tools, and the ways on."""
        words, table, coaching = self.words, self.table, self.coaching
        if table.over:
            return [], self._afterwards()
        if ways := coaching.choices() or self.agreeing.ways():
            return [], ways
        review = self._review(len(table.deals) + 1, words("play.review"))
        if table.you is None:
            return [], [review, way_to_club(self.visit, self.id, table)]
        if not table.ended:
            head_start = coaching.head_start() if table.own_turn else None
            return [coaching.hint_button(), self.agreeing.undo_button(), head_start], []
        if table.chairs[table.you].ready:
            return [], [review, button(words("rooms.ready"), None, "next-deal")]
        ready = partial(self.ask, "ready", moment=table.moment)
        return [], [review, button(words("play.next-deal"), ready, "next-deal", "primary")]

    def _review(self, deal: int, label: str, key: str = "review") -> Block | None:
        """In a match, for a deal that every table has played."""
        opened = deal <= self.table.opened
        return button(label, partial(self._open_review, deal), key) if opened else None

    def _afterwards(self) -> Blocks:
        words, table, id = self.words, self.table, game_id(self.id)
        review = self._review(len(table.deals) + 1, words("play.review"))
        if table.you is not None and id in self.visit.saved[GAMES]:
            review = Link(words("play.review"), routes.KeptGame(id), "plain")
        if table.arranged:
            return [review, way_to_club(self.visit, self.id, table)]
        if table.you is None:
            following = Link(words("rooms.watch-rematch"), routes.Room(table.rematch), "primary")
            return [following] if table.rematch else []
        label = words("rooms.accept-rematch" if table.rematch else "rooms.rematch")
        return [review, button(label, partial(self.ask, "rematch"), "rematch", "primary")]

    def _more(self) -> Blocks:
        visit, words, table = self.visit, self.words, self.table
        playing, link = table.playing and not table.over, routes.Room(self.id)
        unnamed = playing and not table.chairs[table.you or 0].name
        company = (
            items(*map(Para, described(words, table))),
            name_form(visit, "", self.ask) if unnamed else None,
            self.agreeing.aids() if playing else None,
            self._unseen_toggle() if self.coaching.aids.hints else None,
            row(Share(words("rooms.copy-to-watch"), link)),
            row(close_button(visit, self.ask)) if table.hosting and not table.over else None,
        )
        reviews = [
            self._review(deal, words("play.review-deal", number=deal), f"review-{deal}")
            for deal in range(1, table.opened + 1)
        ]
        return [
            row(*reviews) if any(reviews) else None,
            None if table.you is None else self.agreeing.phrases(),
            details(words("rooms.seats"), *company, key="company"),
            details(
                words("play.score-sheet"),
                self.scores.score_sheet(),
                key="sheet",
                opened=table.ended,
            ),
            history_of(words, log_of(words, self.view.history, self.names)),
            details(words("play.rules"), *rules_of(words, table), key="rules"),
        ]

    def _unseen_toggle(self) -> Block:
        def choose(on: bool) -> None:
            self.visit.saved.choose(AIDS, unseen=on)

        return toggle(self.words("play.show-unseen"), self.coaching.aids.unseen, choose, "unseen")

"""One game of the archive, or of a link: each deal, to review, step through, replay or share."""

from dataclasses import replace
from functools import partial

from ...explanation.records import Commentary
from ...game import STANDARD, Game, Problem, Rules
from ...game.cards import seed_of
from ...game.records import Record, read_link, record_position, write_link, write_record
from ...game.records.links import LONGEST_LINK
from ...learner.archive import ARCHIVE, claim, copies_of, own_player, people_in
from ...learner.games import GAMES, REFEREED, Copy, KeptGame, open_game, put_on_table
from ...learner.played import PlayedDeal, played_deals
from ...learner.seated_game import Player, SeatedGame
from ...store.values import Contents
from .. import routes
from ..blocks import Block, Blocks, Box, Heading, Link, Para, Share
from ..controls import button, choice, items, panel, row, stack
from ..house_rules import in_force
from ..judging import catching_up
from ..route import Route
from ..viewer import Opened, RecordMemo, RecordPage
from .play.review import DealReview, route_of
from .standing import by_side, standing

NOBODY = -1
REPLAYED_BY = "club"  # the computer that holds the other hands of real cards


def route_to(saved: Contents, game: KeptGame) -> routes.KeptGame:
    *earlier, _ = copies_of(saved, game.id)
    place = f"~{earlier.index(game.copy)}" if game.copy in earlier else ""
    return routes.KeptGame(game.id + place)


class KeptGamePage(RecordPage[routes.KeptGame | routes.SharedGame, RecordMemo]):
    remembers = RecordMemo

    def open(self) -> None:
        self.kept = None
        if isinstance(self.route, routes.KeptGame):
            self.kept = self._find(self.route.game)
            copy = self.kept.copy
        else:
            copy = Copy({}, write_record(read_link(self.route.link)))
        self.text, self.deals = copy.text, self.visit.host.think(partial(played_deals, copy.text))
        self.record = record = self.deals[0].record
        self.game = None if record.seed is None else open_game(copy)
        self.people, self.commentary = people_in(record), Commentary(record, self.words)
        # While people have cards in hand, the seed would show them.
        self.sealed = bool(self.game and self.game.passed and not self.game.ended)

    def title(self) -> str:
        if not self.kept:
            return self.words("games.shared")
        return self.words("games.game" if self.game else "games.refereed-game")

    def rules_shown(self) -> Rules:
        return self.record.rules

    def blocks(self) -> Blocks:
        title = Heading(self.title(), 1)
        if self.memo.viewing:
            return [title, self.viewer(self.memo.viewing)]
        if self.route.deal is None:
            return [stack(title, *self._overview(), style="narrow"), self._catching_up()]
        review = self._review(self.route.deal - 1)
        back = Link(
            self.words("games.all-deals"), replace(self.route, deal=None, player=None), "plain"
        )
        onward = stack(self._who(), self._deal_ways(review.deal, review.person))
        shown = review.block(back, onward, self._turn_to)
        return [
            stack(title, shown, style="narrow"),
            None if review.at_work else self._catching_up(),
        ]

    def offer(self, opened: Opened) -> None:
        return None

    def _find(self, name: str) -> KeptGame:
        self.visit.saved.load(GAMES, REFEREED, *ARCHIVE)
        id, _, place = name.partition("~")
        if not (copies := copies_of(self.visit.saved, id)):
            raise Problem("games.not-kept")
        return KeptGame(
            id, {str(at): each for at, each in enumerate(copies)}.get(place, copies[-1])
        )

    def _catching_up(self) -> Block | None:
        return catching_up(self.visit) if self.kept else None

    @property
    def _own(self) -> int | None:
        return self.kept and own_player(self.visit.saved, self.kept.id, self.record)

    def _open_to_review(self, deal: PlayedDeal) -> bool:
        """With real cards, a whole round is enough. The tutor's deal would show what is to come."""
        return deal.finished if self.game else bool(deal.judged.steps)

    def _review(self, number: int) -> DealReview:
        if not (0 <= number < len(self.deals) and self._open_to_review(self.deals[number])):
            raise Problem("games.no-such-deal", number=number + 1)
        wished = (self.route.player and self.route.player - 1, self._own, *self.people)
        person = next(each for each in wished if each is not None and each in self.people)
        game = self.game and self.game.through(number)
        return DealReview(self.visit, self.deals[number], person, self.kept, game)

    def _turn_to(self, person: int) -> None:
        self.route = replace(self.route, player=person + 1)

    def _overview(self) -> Blocks:
        words, last, whole = self.words, self.deals[-1].judged, self._shared(self.record)
        said = standing(words, self.record, last.end)
        return [
            Para(said, "lead"),
            panel(Para(self.commentary.fault(last)), tone="bad") if last.fault else None,
            items(*map(self._tile, self.deals), style="tiles"),
            self._who(),
            None
            if self.record.rules == STANDARD
            else panel(in_force(self.visit, self.record.rules)),
            row(
                button(words("games.to-table"), self._go_on, "go-on") if self.kept else None,
                Share(words("play.share-game"), whole) if whole else None,
                None if self.sealed else button(words("viewer.save"), self._save, "save-record"),
                Link(words("games.title"), routes.Games(), "plain"),
            ),
        ]

    def _tile(self, deal: PlayedDeal) -> Block:
        words = self.words
        title = words("play.deal", number=deal.number + 1)
        ways = self._deal_ways(deal, None)
        ways.label = title
        under_way = None if deal.finished else Para(words("games.under-way"), "quiet")
        points = Para(by_side(words, self.record, deal.judged.scores))
        return panel(Heading(title), points, under_way, ways)

    def _deal_ways(self, deal: PlayedDeal, reviewed: int | None) -> Box:
        """`reviewed` is the person whose review of it is open, if any."""
        words, number = self.words, deal.number
        review = Link(words("play.review"), replace(self.route, deal=number + 1), "primary")
        again = self._replay(deal, (self._own or 0) if reviewed is None else reviewed)
        # The same cards to play, or else the deal as it was played.
        shared = again if self.game else self._shared(self._through(number), number + 1)
        step = partial(self.step_through, self.text, number)
        return row(
            review if reviewed is None and self._open_to_review(deal) else None,
            button(words("viewer.step-through"), step, f"step-{number}"),
            Link(words("games.replay"), again, "plain") if again else None,
            Share(words("games.share"), shared) if shared else None,
        )

    def _replay(self, deal: PlayedDeal, person: int) -> Route | None:
        """Real cards are dealt again to that person, or with some lacking go to the Sandbox."""
        if self.game:
            then = self.game.through(deal.number)
            return None if self.sealed else route_of(then.at(then.dealt))
        if deck := deal.deck:
            players, seat = self.record.players, deal.seat_of(person)
            game = SeatedGame(Game.start(players, seed_of(deck), self.record.rules), REPLAYED_BY)
            company = [Player("" if at == seat else REPLAYED_BY) for at in range(players)]
            return route_of(game.among(company))
        if 0 not in deal.rounds:
            return None
        names = self.commentary.seated(deal.judged.start) if self.record.names else ()
        return routes.Sandbox(
            write_link(replace(record_position(deal.rounds[0][0]), names=tuple(names)))
        )

    def _through(self, number: int) -> Record:
        return replace(self.record, deals=self.record.deals[: number + 1])

    def _shared(self, record: Record, deal: int | None = None) -> Route | None:
        link = write_link(record)
        return None if self.sealed or len(link) > LONGEST_LINK else routes.SharedGame(link, deal)

    def _who(self) -> Block | None:
        """Asks which of several people the learner was."""
        if not self.kept or len(self.people) == 1:
            return None
        words, own = self.words, self._own
        options = {at: self.commentary.names[at] for at in self.people}
        options[NOBODY] = words("games.nobody")
        asked = choice(
            words("games.who"), options, NOBODY if own is None else own, self._claim, "me"
        )
        return panel(asked, Para(words("games.about-who"), "quiet"))

    def _claim(self, player: int) -> None:
        assert self.kept
        claim(self.visit.saved, self.kept.id, None if player == NOBODY else player)

    def _go_on(self) -> None:
        assert self.kept
        put_on_table(self.visit.saved, GAMES if self.game else REFEREED, self.kept)
        self.visit.go(routes.Play() if self.game else routes.Referee())

    def _save(self) -> None:
        text = write_record(self.record, self.words.lang)
        self.visit.download(self.words("viewer.file-name"), text)

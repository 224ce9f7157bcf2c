"""One person's review of a finished deal."""

from collections.abc import Callable
from functools import lru_cache

from ....bots.coach import Coach, Reason, Review, Turn
from ....course.remedies import remedy
from ....explanation.words import signed
from ....game import Move, in_order
from ....game.dealing import hand_size
from ....game.records import Record, write_link
from ....game.records.links import LONGEST_LINK
from ....learner.seated_game import SeatedGame
from ... import routes
from ...blocks import (
    BarChart,
    Block,
    Fan,
    Heading,
    LineChart,
    Link,
    Para,
    Series,
    Sheet,
)
from ...controls import (
    choice,
    panel,
    row,
    stack,
    timer,
)
from ...table import codes, standing_call
from ...visit import Visit
from .coaching import loss
from .scores import names_of, teams, yours_first

MOST_MISTAKES = 3


def route_of(game: SeatedGame) -> routes.SharedDeal | None:
    """Where to play on from this moment. None for a game too long for a link."""
    link = write_link(game.record)
    return routes.SharedDeal(link) if len(link) <= LONGEST_LINK else None


@lru_cache(maxsize=4)
def _judged(record: Record, person: int) -> list[Turn]:
    """That person's turns of a game's last deal that have been judged so far."""
    return []


class DealReview:
    """Judges one turn between drawings, so that the page answers meanwhile."""

    def __init__(self, visit: Visit, game: SeatedGame, person: int) -> None:
        self.visit, self.words, self.game = visit, visit.words, game
        self.person, self.seat = person, game.game.sheet.seat_of(person)
        self.positions, self._turns = game.dealt.through(game.moves), _judged(game.record, person)
        history = game.position.history
        self._plies = [ply for ply, done in enumerate(history) if done.seat == self.seat]

    def block(self, leave: Block, onward: Block | None, turn_to: Callable[[int], object]) -> Block:
        words, done, turns = self.words, len(self._turns), len(self._plies)
        title = Heading(words("play.review-title", number=self.game.deal + 1))
        if done < turns:
            label = words("play.reviewing")
            progress = BarChart(label, [(label, done / turns, f"{done} / {turns}")])
            found: list[Block] = [panel(progress), timer(0, self._judge_next)]
        else:
            review = Review(self._turns, self.game.position.view(self.seat))
            found = [self._luck_and_skill(review), *self._moments(review)]
        return stack(
            row(title, leave, style="spread"),
            self._whose(turn_to) if self.game.passed else None,
            self._chart(),
            *found,
            onward,
            style="narrow review",
        )

    def _whose(self, turn_to: Callable[[int], object]) -> Block:
        names, sheet = names_of(self.words, self.game), self.game.game.sheet
        people = {person: names[sheet.seat_of(person)] for person in self.game.people}
        return choice(self.words("play.whose-review"), people, self.person, turn_to, "whose")

    def _judge_next(self) -> None:
        ply = self._plies[len(self._turns)]
        view, move = self.positions[ply].view(), self.game.moves[ply]
        sheet = self.game.game.sheet
        self._turns.append(self.visit.host.think(lambda: Turn.judge(view, move, sheet)))

    def _chart(self) -> Block:
        words, players = self.words, self.game.position.players
        scores = [yours_first(each.scores, self.seat, players) for each in self.positions]
        series = dict(
            zip(teams(words, self.game, self.person), zip(*scores, strict=True), strict=True)
        )
        form = "{} ({})" if self.game.passed else "{} {}"  # a name may end in a number
        final = ", ".join(form.format(name, points[-1]) for name, points in series.items())
        label = words("play.chart", final=final)
        chart = LineChart(
            label,
            [Series(*each) for each in series.items()],
            words("play.cards-played", count=len(self.game.moves)),
        )
        return panel(Para(label, "strong"), chart)

    def _luck_and_skill(self, review: Review) -> Block:
        words, players = self.words, self.game.position.players
        rows = [
            (words("play.luck-dealt"), review.dealt),
            (words("play.luck-unfolded"), review.unfolded),
            (words("play.skill"), -review.cost),
            (words("play.lead", players=players), review.lead),
        ]
        sound = review.choices - len(review.mistakes)
        return panel(
            Heading(words("play.luck-and-skill"), 3),
            Para(words("play.sound", sound=sound, choices=review.choices)),
            stack(Sheet([], [(name, signed(points)) for name, points in rows]), style="ledger"),
            Para(words("play.judged-fairly"), "quiet"),
        )

    def _moments(self, review: Review) -> list[Block]:
        words, worst = self.words, review.mistakes[:MOST_MISTAKES]
        found: list[Block] = [Heading(words("play.costliest"), 3), *map(self._mistake, worst)]
        if not worst:
            found = [panel(Para(words("play.no-mistakes"), "strong"), tone="good")]
        return found + [self._bad_luck(turn, risk) for turn, risk in review.bad_luck[:1]]

    def _mistake(self, turn: Turn) -> Block:
        words, advice = self.words, turn.advice
        coach = Coach(words, advice.view)
        moment = self.game.at(self.positions[turn.ply]).alone(self.person)
        again, cure = route_of(moment), remedy(advice)
        return panel(
            row(
                Para(self._when(turn), "strong"), Para(loss(words, advice), "loss"), style="spread"
            ),
            self._cards(turn),
            row(
                self._side("play.yours", turn.move, coach.fault(advice), "bad"),
                self._side("play.best", advice.move, coach.praise(advice), "good"),
                style="beside",
            ),
            Para(coach.estimate(advice), "quiet"),
            row(
                Link(words("play.try-again"), again, "plain") if again else None,
                self.visit.lesson_link(cure.lesson),
                Link(words("play.puzzles"), routes.Theme(cure.puzzles)),
                style="remedies",
            ),
        )

    def _side(self, title: str, move: Move, said: list[str], tone: str) -> Block:
        return panel(Para(self.words(title, move=move), "strong"), *map(Para, said), tone=tone)

    def _bad_luck(self, turn: Turn, risk: Reason) -> Block:
        words = self.words
        return panel(
            Para(words("play.bad-luck", when=self._when(turn)), "strong"),
            Para(Coach(words, turn.advice.view).reason(risk)),
            Para(words("play.it-happened")),
        )

    def _when(self, turn: Turn) -> str:
        position = self.positions[turn.ply]
        card = hand_size(position.players) - len(turn.advice.view.hand) + 1
        return self.words("play.moment", round=position.round, card=card)

    def _cards(self, turn: Turn) -> Block:
        """The moment as the learner saw it."""
        words, view = self.words, turn.advice.view
        pile = view.table.pile
        on_pile, held = words("table.pile", count=len(pile)), words("play.your-hand")
        if view.table.standing:
            names = names_of(words, self.game)
            on_pile += f" · {standing_call(words, view.table, names)}"
        hand = Fan(held, codes(in_order(view.hand)), [str(turn.advice.move.card)])
        return row(
            stack(Para(on_pile, "quiet"), Fan(on_pile, codes(pile)) if pile else None),
            stack(Para(held, "quiet"), hand),
            style="moment",
        )

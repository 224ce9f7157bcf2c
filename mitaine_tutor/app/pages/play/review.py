"""One person's review of a finished deal."""

from collections.abc import Callable
from functools import partial

from ....bots.coach import Coach, Turn
from ....bots.coach.causes import cause_of
from ....bots.coach.reasons import standard_point
from ....course.remedies import REMEDIES
from ....explanation.records import Commentary
from ....explanation.words import signed
from ....game import Move, in_order
from ....game.dealing import hand_size
from ....game.records import write_link
from ....game.records.links import LONGEST_LINK
from ....learner.archive import judge_on, people_in
from ....learner.games import KeptGame
from ....learner.judged import JUDGED, Judged, bad_luck, judged_key, judging
from ....learner.played import PlayedDeal
from ....learner.seated_game import SeatedGame
from ....puzzles.links import write_id
from ....puzzles.puzzle import Moment
from ... import routes
from ...blocks import (
    BarChart,
    Block,
    Blocks,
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
    details,
    items,
    panel,
    row,
    stack,
    timer,
)
from ...exercise_offers import make_exercise
from ...route import Route
from ...table import codes, standing_call
from ...visit import Visit
from .coaching import loss
from .scores import names_of, teams, yours_first

MOST_MISTAKES = 3


def route_of(game: SeatedGame) -> routes.SharedDeal | None:
    """Where to play on from this moment. None for a game too long for a link."""
    link = write_link(game.record)
    return routes.SharedDeal(link) if len(link) <= LONGEST_LINK else None


class DealReview:
    """Shows what the coach has kept of a deal, or else judges it between drawings."""

    def __init__(
        self,
        visit: Visit,
        deal: PlayedDeal,
        person: int,
        kept: KeptGame | None,
        game: SeatedGame | None,
    ) -> None:
        """`game` is as it stood after the deal. One played with real cards has none."""
        self.visit, self.words, self.deal, self.game = visit, visit.words, deal, game
        self.person, self.seat, self.players = person, deal.seat_of(person), deal.record.players
        self._kept = kept if deal.finished else None
        self._turns, self._people = deal.turns(person), people_in(deal.record)
        self._commentary = Commentary(deal.record, self.words)
        self._names = (
            names_of(self.words, game) if game else self._commentary.seated(deal.judged.start)
        )
        self._judged = self._found()

    @property
    def at_work(self) -> bool:
        """Whether its block has a timer."""
        return bool(self._turns) and not self._judged

    def block(self, leave: Block, onward: Block | None, turn_to: Callable[[int], object]) -> Block:
        title = Heading(self.words("play.review-title", number=self.deal.number + 1))
        found: Blocks = []
        if judged := self._judged:
            found = [self._luck_and_skill(judged), *self._moments(judged), self._every_move(judged)]
            found.append(self._exercises())
        elif self._turns:
            found = self._working()
        return stack(
            row(title, leave, style="spread"),
            self._whose(turn_to) if len(self._people) > 1 else None,
            self._left_out(),
            self._chart(),
            *found,
            onward,
            style="narrow review",
        )

    def _found(self) -> Judged | None:
        if self._kept:
            return self.visit.saved[JUDGED].get(judged_key(self._kept.id, self.deal, self.person))
        work = judging(self.deal, self.person)
        return work.result() if self._turns and work.complete else None

    def _working(self) -> Blocks:
        label, work, kept = (
            self.words("play.reviewing"),
            judging(self.deal, self.person),
            self._kept,
        )
        done, turns = work.progress
        search = work.go_on
        if kept:
            search = partial(judge_on, self.visit.saved, kept.id, kept.copy, self.deal, self.person)
        progress = BarChart(label, [(label, done / turns, f"{done} / {turns}")])
        return [panel(progress), timer(0, partial(self.visit.host.think, search))]

    def _whose(self, turn_to: Callable[[int], object]) -> Block:
        people = {person: self._names[self.deal.seat_of(person)] for person in self._people}
        return choice(self.words("play.whose-review"), people, self.person, turn_to, "whose")

    def _left_out(self) -> Block | None:
        words, rounds = self.words, self.deal.rounds_left_out
        if self._turns and not rounds:
            return None
        key = "games.rounds-left-out" if self._turns else "games.no-round"
        said = words(key, rounds=words.join(map(str, rounds)), count=len(rounds))
        return panel(Para(said), tone="hint")

    def _chart(self) -> Block:
        words, judged, sides = self.words, self.deal.judged, self._commentary.sides
        tables = [judged.start.table, *(step.after.table for step in judged.steps)]
        scores = [yours_first(table.scores, self.seat, self.players) for table in tables]
        order = yours_first(range(len(sides)), self.person, self.players)
        names = teams(words, self.game, self.person) if self.game else [sides[at] for at in order]
        series = list(zip(names, zip(*scores, strict=True), strict=True))
        form = "{} ({})" if len(self._people) > 1 else "{} {}"  # a name may end in a number
        final = ", ".join(form.format(name, points[-1]) for name, points in series)
        label = words("play.chart", final=final)
        chart = LineChart(
            label,
            [Series(*each) for each in series],
            words("play.cards-played", count=len(judged.steps)),
        )
        return panel(Para(label, "strong"), chart)

    def _luck_and_skill(self, judged: Judged) -> Block:
        words, lead, choices = self.words, self.deal.lead(self.person), list(judged.choices)
        rows = [
            (words("play.luck-dealt"), judged.promised),
            (words("play.luck-unfolded"), lead - judged.promised + judged.cost),
            (words("play.skill"), -judged.cost),
            (words("play.lead", players=self.players), lead),
        ]
        sound = sum(not each.cause for each in choices)
        return panel(
            Heading(words("play.luck-and-skill"), 3),
            Para(words("play.sound", sound=sound, choices=len(choices))),
            stack(Sheet([], [(name, signed(points)) for name, points in rows]), style="ledger"),
            Para(words("play.judged-fairly"), "quiet"),
            row(Link(words("form.title"), routes.Form()), style="remedies"),
        )

    def _moments(self, judged: Judged) -> Blocks:
        """Only these few are searched again, for their reasons."""
        words, plies = self.words, list(self._turns)
        mistakes = sorted((each for each in judged.choices if each.cause), key=lambda it: -it.loss)
        worst = [ply for each in mistakes[:MOST_MISTAKES] for ply in plies[each.turn :][:1]]
        found: Blocks = [Heading(words("play.costliest"), 3), *map(self._mistake, worst)]
        if not worst:
            found = [panel(Para(words("play.no-mistakes"), "strong"), tone="good")]
        return [*found, *(self._bad_luck(ply) for ply in plies if ply == judged.unlucky)]

    def _every_move(self, judged: Judged) -> Block:
        words, plies = self.words, list(self._turns)
        point = standard_point(self._turns[plies[0]].view())
        rows = [
            (
                self._when(ply),
                words("games.move", move=self.deal.move(ply)),
                f"{each.cause.heading(words)} ({signed(-round(each.loss * point))})"
                if each.cause
                else words("games.sound"),
            )
            for each in judged.choices
            for ply in plies[each.turn :][:1]
        ]
        head = [words(f"games.head-{name}") for name in ("when", "move", "verdict")]
        return details(words("games.every-choice"), Sheet(head, rows), key="choices")

    def _exercises(self) -> Block:
        words, turns = self.words, self._turns.items()
        links = (make_exercise(words, position, label=self._when(ply)) for ply, position in turns)
        return details(words("made.make-any"), items(*links), key="exercises")

    def _turn(self, ply: int) -> Turn:
        asked = self._turns[ply].view(), self.deal.move(ply), self.deal.judged.start.sheet
        return self.visit.host.think(partial(Turn.judge, *asked))

    def _mistake(self, ply: int) -> Block:
        words, turn = self.words, self._turn(ply)
        advice, again = turn.advice, self._again(ply)
        coach, cause = Coach(words, advice.view), cause_of(advice)
        return panel(
            row(Para(self._when(ply), "strong"), Para(loss(words, advice), "loss"), style="spread"),
            self._cards(turn),
            row(
                self._side("play.yours", turn.move, coach.fault(advice), "bad"),
                self._side("play.best", advice.move, coach.praise(advice), "good"),
                style="beside",
            ),
            Para(coach.estimate(advice), "quiet"),
            row(
                Link(words("play.try-again"), again, "plain") if again else None,
                self.visit.lesson_link(REMEDIES[cause]),
                Link(words("play.puzzles"), routes.Decide(cause)),
                make_exercise(words, self._turns[ply]),
                style="remedies",
            ),
        )

    def _again(self, ply: int) -> Route | None:
        """Where to try a moment again. Real cards have no seed to play on from: it is a puzzle."""
        position = self._turns[ply]
        if self.game:
            shared = route_of(self.game.at(position).alone(self.person))
            return shared and routes.TryAgain(shared.link)
        whole = len(position.history) == ply
        return routes.Puzzle(write_id(Moment.of(position))) if whole else None

    def _side(self, title: str, move: Move, said: list[str], tone: str) -> Block:
        return panel(Para(self.words(title, move=move), "strong"), *map(Para, said), tone=tone)

    def _bad_luck(self, ply: int) -> Block | None:
        words, turn = self.words, self._turn(ply)
        if not (risk := bad_luck(self.deal, ply, turn)):
            return None
        return panel(
            Para(words("play.bad-luck", when=self._when(ply)), "strong"),
            Para(Coach(words, turn.advice.view).reason(risk)),
            Para(words("play.it-happened")),
        )

    def _when(self, ply: int) -> str:
        position = self._turns[ply]
        card = hand_size(self.players) - len(position.hands[self.seat]) + 1
        return self.words("play.moment", round=position.round, card=card)

    def _cards(self, turn: Turn) -> Block:
        """The moment as the learner saw it."""
        words, view = self.words, turn.advice.view
        pile = view.table.pile
        on_pile, held = words("table.pile", count=len(pile)), words("play.your-hand")
        if view.table.standing:
            on_pile += f" · {standing_call(words, view.table, self._names)}"
        hand = Fan(held, codes(in_order(view.hand)), [str(turn.advice.move.card)])
        return row(
            stack(Para(on_pile, "quiet"), Fan(on_pile, codes(pile)) if pile else None),
            stack(Para(held, "quiet"), hand),
            style="moment",
        )

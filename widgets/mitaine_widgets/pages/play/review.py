"""The review of a finished deal."""

from mitaine_tutor.bots.coach import Coach, Reason, Review, Turn, remedy
from mitaine_tutor.course.text import in_language
from mitaine_tutor.explanation import Words, seat_names
from mitaine_tutor.game import Move, in_order

from ...blocks import Block, bars, heading, lines, link, panel, row, sheet, stack, text, timer
from ...table import card_row
from ...visit import Visit, route_to
from .coaching import loss
from .scores import side_names, yours_first
from .sitting import Sitting

MOST_MISTAKES = 3


class DealReview:
    """Judges one turn between drawings, so that the page answers meanwhile."""

    def __init__(self, visit: Visit, sitting: Sitting) -> None:
        self.visit, self.sitting = visit, sitting
        history = sitting.position.history
        self._plies = [ply for ply, done in enumerate(history) if done.seat == sitting.seat]
        self._turns: list[Turn] = []

    @property
    def words(self) -> Words:
        return self.visit.words

    def block(self, leave: Block, onward: Block | None) -> Block:
        words, done, turns = self.words, len(self._turns), len(self._plies)
        title = heading(words("play.review-title", number=self.sitting.deal + 1))
        if done < turns:
            label = words("play.reviewing")
            progress = bars(label, [(label, done / turns, f"{done} / {turns}")])
            found = [panel(progress), timer(0, self._judge_next)]
        else:
            review = Review(self._turns, self.sitting.view)
            found = [self._luck_and_skill(review), *self._moments(review)]
        return stack(
            row(title, leave, style="spread"),
            self._chart(),
            *found,
            onward,
            style="narrow review",
        )

    def _judge_next(self) -> None:
        sitting, ply = self.sitting, self._plies[len(self._turns)]
        move = sitting.position.history[ply].move
        self._turns.append(Turn.judge(sitting.positions[ply].view(), move))

    def _chart(self) -> Block:
        words, sitting, players = self.words, self.sitting, self.sitting.position.players
        scores = [yours_first(each.scores, sitting.seat, players) for each in sitting.positions]
        series = dict(zip(side_names(words, players), zip(*scores, strict=True), strict=True))
        final = ", ".join(f"{name} {points[-1]}" for name, points in series.items())
        label = words("play.chart", final=final)
        return panel(text(label, "strong"), lines(label, series, words("play.cards-played")))

    def _luck_and_skill(self, review: Review) -> Block:
        words, players = self.words, self.sitting.position.players
        rows = [
            (words("play.luck-dealt"), review.dealt),
            (words("play.luck-unfolded"), review.unfolded),
            (words("play.skill"), -review.cost),
            (words("play.lead", players=players), review.lead),
        ]
        sound = review.choices - len(review.mistakes)
        return panel(
            heading(words("play.luck-and-skill"), 3),
            text(words("play.sound", sound=sound, choices=review.choices)),
            stack(sheet([], [(name, _signed(points)) for name, points in rows]), style="ledger"),
            text(words("play.judged-fairly"), "quiet"),
        )

    def _moments(self, review: Review) -> list[Block]:
        words, worst = self.words, review.mistakes[:MOST_MISTAKES]
        found = [heading(words("play.costliest"), 3), *map(self._mistake, worst)]
        if not worst:
            found = [panel(text(words("play.no-mistakes"), "strong"), tone="good")]
        return found + [self._bad_luck(turn, risk) for turn, risk in review.bad_luck[:1]]

    def _mistake(self, turn: Turn) -> Block:
        words, advice = self.words, turn.advice
        coach = Coach(words, advice.view)
        again, cure = self.sitting.back_to(turn.ply).route, remedy(advice)
        lesson = next((e for e in self.visit.course.lessons() if e.id == cure.lesson), None)
        return panel(
            row(
                text(self._when(turn), "strong"), text(loss(words, advice), "loss"), style="spread"
            ),
            self._cards(turn),
            row(
                self._side("play.yours", turn.move, coach.fault(advice), "bad"),
                self._side("play.best", advice.move, coach.praise(advice), "good"),
                style="beside",
            ),
            text(coach.estimate(advice), "quiet"),
            row(
                link(words("play.try-again"), again, "plain") if again else None,
                link(
                    words("play.lesson", title=in_language(lesson.title, words.lang)),
                    route_to("learn", lesson.id),
                )
                if lesson
                else None,
                link(words("play.puzzles"), route_to("practice", "theme", cure.puzzles)),
                style="remedies",
            ),
        )

    def _side(self, title: str, move: Move, said: list[str], tone: str) -> Block:
        return panel(text(self.words(title, move=move), "strong"), *map(text, said), tone=tone)

    def _bad_luck(self, turn: Turn, risk: Reason) -> Block:
        words = self.words
        return panel(
            text(words("play.bad-luck", when=self._when(turn)), "strong"),
            text(Coach(words, turn.advice.view).reason(risk)),
            text(words("play.it-happened")),
        )

    def _when(self, turn: Turn) -> str:
        number = self.sitting.positions[turn.ply].round
        return self.words("play.moment", round=number, card=turn.ply + 1)

    def _cards(self, turn: Turn) -> Block:
        """The moment as the learner saw it."""
        words, view = self.words, turn.advice.view
        pile, call = view.table.pile, view.table.standing
        on_pile, held = words("table.pile", count=len(pile)), words("play.your-hand")
        if call:
            name = seat_names(words, view.table.players, view.seat)[call.seat]
            called = words("table.standing", name=name, group=words.group(call.group, call.rank))
            on_pile = f"{on_pile} · {called}"
        return row(
            stack(text(on_pile, "quiet"), card_row(pile, on_pile) if pile else None),
            stack(
                text(held, "quiet"), card_row(in_order(view.hand), held, [turn.advice.move.card])
            ),
            style="moment",
        )


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "\N{MINUS SIGN}") if points else "0"

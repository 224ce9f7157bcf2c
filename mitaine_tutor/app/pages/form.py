"""How well the learner plays: one number, its course over time, and where it comes from."""

from datetime import datetime

from ...bots import LEVELS
from ...bots.coach import MARKS, Accuracy
from ...bots.coach.marks import ENOUGH
from ...course.remedies import REMEDIES
from ...learner.archive import OwnDeal, own_deals, untallied
from ...learner.form import Form, Habit
from .. import routes
from ..blocks import BarChart, Block, Blocks, Heading, LineChart, Link, Meter, Para, Series, Sheet
from ..controls import details, items, panel, row, stack
from ..judging import going_over
from ..page import NoMemo, Page
from .play.opponents import name_of

FIRST_CAUSES = 3


class FormPage(Page[routes.Form, NoMemo]):
    def open(self) -> None:
        if self.route.players not in (None, *MARKS):
            raise self.not_found()
        self.due = untallied(self.visit.saved)
        deals = own_deals(self.visit.saved)
        self.players = self.route.players or (deals[-1].tally.players if deals else 2)
        self.counts = sorted({self.players, *(deal.tally.players for deal in deals)})
        self.form = Form([deal for deal in deals if deal.tally.players == self.players])

    def title(self) -> str:
        return self.words("form.title")

    def blocks(self) -> Blocks:
        words, due = self.words, self.due
        found: Blocks = [] if due else [panel(Para(words("form.none")))]
        if self.form.deals:
            found = [
                self._number(),
                self._marks(),
                *self._habits(),
                *self._course(),
                *self._games(),
            ]
        page = stack(
            Heading(self.title(), 1),
            self._tabs() if len(self.counts) > 1 else None,
            Para(words("form.catching-up", count=len(due)), "quiet") if due else None,
            *found,
            details(words("form.what-counts"), *self._what_counts(), key="counts"),
            row(
                Link(words("play.new-game"), routes.NewGame(), "primary"),
                Link(words("games.title"), routes.Games(), "plain"),
            ),
            style="narrow",
        )
        return [page, going_over(self.visit, due[0]) if due else None]

    def _tabs(self) -> Block:
        tabs = (
            Link(label, routes.Form(count), "tab", current=count == self.players)
            for count in self.counts
            for label in [self.words("referee.players", count=count)]
        )
        return row(*tabs, style="tabs")

    def _number(self) -> Block:
        words, now, helped = self.words, self.form.now, self.form.helped
        left_out = Para(words("form.helped", count=helped), "quiet") if helped else None
        if not (now and now.enough):
            count = sum(len(deal.judged.unaided) for deal in self.form.recent)
            label = words("form.so-far", count=count, enough=ENOUGH)
            too_few = Para(words("form.too-few"), "lead strong")
            return panel(too_few, Para(label), Meter(label, count, ENOUGH), left_out)
        sample = words("form.sample", decisions=now.decisions, deals=len(self.form.recent))
        return panel(
            Para(words("form.number", loss=self._figure(now.loss)), "lead strong"),
            Para(self._verdict(now)),
            Para(f"{words('form.doubt', range=self._range(now))} {sample}", "quiet"),
            left_out,
        )

    def _verdict(self, now: Accuracy) -> str:
        """Where the learner stands among the opponents, as far as that is sure."""
        found: dict[str, list[str]] = {"ahead": [], "level": [], "behind": []}
        for level, mark in MARKS[self.players].items():
            place = "ahead" if now.surely_better_than(mark) else "level"
            found["behind" if mark.surely_better_than(now) else place].append(
                name_of(self.words, level)
            )
        words = self.words
        return " ".join(words(f"form.{k}", names=words.join(v)) for k, v in found.items() if v)

    def _marks(self) -> Block:
        words, now = self.words, self.form.now
        marks = [(self._name(level), mark) for level, mark in MARKS[self.players].items()]
        rows = [(name, mark.loss, self._figure(mark.loss)) for name, mark in marks]
        if now and now.enough:
            rows.append(
                (words("form.you"), now.loss, f"{self._figure(now.loss)} ({self._range(now)})")
            )
        rows.sort(key=lambda each: each[1])
        label, most = words("form.marks"), rows[-1][1]
        bars = [(name, loss / most, figure) for name, loss, figure in rows]
        return stack(
            Heading(label), Para(words("form.about-marks"), "quiet"), BarChart(label, bars)
        )

    def _habits(self) -> Blocks:
        words, habits = self.words, self.form.habits
        about = words(
            "form.about-causes" if habits else "form.no-mistakes", deals=len(self.form.recent)
        )
        first, rest = (
            items(*map(self._habit, some), style="tiles") if some else None
            for some in (habits[:FIRST_CAUSES], habits[FIRST_CAUSES:])
        )
        more = rest and details(words("form.more-causes"), rest, key="causes")
        return [Heading(words("form.causes")), Para(about, "quiet"), first, more]

    def _habit(self, habit: Habit) -> Block:
        words, worst = self.words, habit.mistakes[0].deal
        review = routes.KeptGame(worst.game, worst.number + 1, worst.player + 1)
        heading = habit.cause.heading(words)
        ways = row(
            self.visit.lesson_link(REMEDIES[habit.cause]),
            Link(words("play.puzzles"), routes.Decide(habit.cause)),
            Link(words("form.worst"), review),
            style="remedies",
        )
        ways.label = heading
        cost = words("form.cost", count=len(habit.mistakes), points=round(habit.loss))
        return panel(Heading(heading, 3), Para(cost), ways)

    def _course(self) -> Blocks:
        words, periods = self.words, self.form.periods
        title = Heading(words("form.over-time"))
        if len(periods) < 2:
            return [title, Para(words("form.no-course", count=2 * ENOUGH), "quiet")]
        first, last = periods[0].accuracy, periods[-1].accuracy
        trend = "worse" if first.surely_better_than(last) else "same"
        said = words(
            "form.trend",
            trend="better" if last.surely_better_than(first) else trend,
            first=self._figure(first.loss),
            last=self._figure(last.loss),
        )
        chart = LineChart(
            said,
            [Series(words("form.line"), [round(each.accuracy.loss, 2) for each in periods])],
            self._days(self.form.deals[0], self.form.deals[-1]),
            [(round(each.accuracy.low, 2), round(each.accuracy.high, 2)) for each in periods],
            [(name_of(words, level), mark.loss) for level, mark in MARKS[self.players].items()],
        )
        rows = [
            (self._days(deals[0], deals[-1]), self._figure(found.loss), self._range(found))
            for deals, found in periods
        ]
        sheet = Sheet([words(f"form.head-{name}") for name in ("days", "loss", "range")], rows)
        return [
            title,
            panel(Para(said), chart, details(words("form.figures"), sheet, key="figures")),
        ]

    def _games(self) -> Blocks:
        words, results = self.words, self.form.results
        rows: list[list[str | int | Block]] = [
            [self._name(level), results[level, True], results[level, False]] for level in LEVELS
        ]
        head = [words(f"form.head-{name}") for name in ("against", "won", "lost")]
        return [Heading(words("form.results")), Sheet(head, rows)]

    def _what_counts(self) -> Blocks:
        return [Para(self.words(f"form.counts-{name}")) for name in ("loss", "own", "people")]

    def _name(self, level: str) -> str:
        return f"{name_of(self.words, level)} ({self.words('play.level', level=level)})"

    def _figure(self, points: float) -> str:
        return self.words.decimals(f"{points:.1f}")

    def _range(self, found: Accuracy) -> str:
        return self.words("form.range", low=self._figure(found.low), high=self._figure(found.high))

    def _days(self, first: OwnDeal, last: OwnDeal) -> str:
        moments = (
            datetime.fromtimestamp(e.judged.when / 1000, self.visit.zone) for e in (first, last)
        )
        # A game from an earlier release has no date.
        days = (f"{each:%Y-%m-%d}" if each.year > 1970 else "…" for each in moments)
        return " – ".join(dict.fromkeys(days))

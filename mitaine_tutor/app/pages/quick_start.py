"""The quick start: its steps, then a first game."""

from itertools import dropwhile

from ...bots import LEVELS
from ...course import Lesson
from ...course.course import find
from ...course.quick_start import (
    GAME,
    HAND,
    OFF_TRACK,
    REAL_CARDS,
    TRACK,
    Track,
    left,
    offered,
    short_hand,
    stars_on,
    within,
)
from ...course.step import Said
from ...game import STANDARD
from ...game.dealing import count_rounds, hand_size
from ...learner.answered import Answered, AtStep
from ...learner.games import AIDS
from ...learner.seated_game import SeatedGame
from ...learner.stars import PLACE
from ...notebooks.text import in_language
from ...puzzles.question import Verdict
from .. import routes
from ..blocks import Block, Blocks, Heading, Link, Para
from ..controls import button, details, items, panel, row, stack
from ..house_rules import in_force, table_name
from ..page import NoMemo, Page
from .front import quick_start_at
from .lesson import CourseStepPage
from .play.new_game import take_up

PLAYERS = 2


def _found(lessons: list[Lesson], track: Track, wanted: str) -> tuple[str, str, str]:
    """The step to open, its lesson, and the stop whose place it takes on the track."""
    lesson, place = OFF_TRACK.get(wanted, ("", ""))
    if place in track and within(lessons, {wanted: lesson}):
        return wanted, lesson, place
    # A step that these lessons lack gives way to the next.
    onward = [*dropwhile(lambda stop: stop != wanted, TRACK), *track]
    stop = wanted if wanted in track else next(each for each in onward if each in track)
    return stop, track[stop], stop


class QuickStepPage(CourseStepPage[routes.QuickStart]):
    def open(self) -> None:
        if not offered(lessons := self.visit.course.lessons()):
            raise self.not_found()
        stop = self.route.step
        self.real_cards = stop in within(lessons, REAL_CARDS)
        self.track = within(lessons, REAL_CARDS if self.real_cards else TRACK)
        stop, self.lesson_id, place = _found(lessons, self.track, stop)
        self.route, self.number = routes.QuickStart(stop), [*self.track].index(place) + 1
        self.lesson = None if stop == HAND else find(lessons, self.lesson_id)
        self.step = self.lesson.contents.steps[stop] if self.lesson else short_hand()
        super().open()

    def prose(self) -> Said:
        if self.lesson:
            return self.lesson.contents.prose[self.step.id]
        return self.words("quick.hand-intro")

    def asked(self) -> AtStep:
        return AtStep(self.lesson_id, self.step.id)

    def record(self, event: Answered, decided: bool | None) -> None:
        """Saves an answer. The short hand is only noted as played."""
        if self.lesson:
            super().record(event, decided)
        elif decided:
            self.visit.saved.note(PLACE, quick=True, hand=True)

    def onward(self) -> Block:
        onward = quick_start_at([*self.track, GAME][self.number])
        return Link(self.words("lesson.next-step"), onward, "primary", focus=True)

    def verdict_panel(self, verdict: Verdict) -> Block:
        """The short hand leads on, whoever wins it."""
        if self.lesson:
            return super().verdict_panel(verdict)
        own, theirs = self.asking.timeline.position.scores
        ending = "won" if own > theirs else "tied" if own == theirs else "lost"
        said = Para(self.words(f"quick.hand-{ending}"), "strong")
        return panel(said, Para(verdict.text), tone="good" if own > theirs else "")

    def title(self) -> str:
        if self.lesson:
            return in_language(self.lesson.title, self.words.lang)
        return self.words("quick.hand")

    def blocks(self) -> Blocks:
        words, stars = self.words, stars_on(self.track, self.visit.progress)
        dots = self.dots({quick_start_at(stop): earned for stop, earned in stars.items()})
        title = words("quick.real-cards" if self.real_cards else "quick.title")
        arena = self.step_arena(self.intro())
        if self.number == 1 and not (self.real_cards or self.asking.verdict or self.memo.draw):
            arena.tools = [*arena.tools, Link(words("quick.skip"), routes.Course(), "plain")]
        if self.number == 1 and not self.real_cards:
            arena.before = [Para(words("site.welcome"), "welcome"), *arena.before]
        heading = self.heading(title, self.number, len(stars))
        return [row(heading, dots, style="spread"), arena]


class FirstGamePage(Page[routes.FirstGame, NoMemo]):
    def title(self) -> str:
        return self.words("quick.game")

    def blocks(self) -> Blocks:
        words, rules = self.words, self.visit.settings.rules
        winning = "quick.game-at-once" if rules.win_at_once else "quick.game-target"
        about = (
            words("quick.game-deal", cards=hand_size(PLAYERS), rounds=count_rounds(PLAYERS)),
            words(winning, target=rules.target),
            words("quick.game-coach"),
        )
        own = in_force(self.visit, rules)
        lessons = Link(words("site.to-course"), routes.Course(), "plain")
        deal = button(words("quick.deal"), self._deal, "deal", "primary", focus=True)
        return [
            stack(
                Heading(self.title(), 1),
                panel(items(*map(Para, about))),
                details(table_name(self.visit, rules), own, key="rules")
                if rules != STANDARD
                else None,
                self._real_cards(),
                row(lessons, deal, style="what-next"),
                style="narrow ending",
            )
        ]

    def _real_cards(self) -> Block | None:
        """The offer, or once it has been taken, what to bring to the table."""
        words, lessons = self.words, self.visit.course.lessons()
        if not (offered(lessons) and within(lessons, REAL_CARDS)):
            return None
        if stops := left(lessons, self.visit.progress, REAL_CARDS):
            take = Link(words("quick.real-take"), routes.QuickStart(stops[0]), "plain")
            return panel(Para(words("quick.real-offer")), row(take))
        sheet = Link(words("rulebook.reference"), routes.Rulebook("reference"), "plain")
        referee = Link(words("quick.real-referee"), routes.Referee(), "plain")
        return panel(Para(words("quick.real-ready")), row(sheet, referee), tone="good")

    def _deal(self) -> None:
        """Starts a game with warnings on. The course goes on from the first step passed over."""
        visit, game = self.visit, SeatedGame.start(PLAYERS, LEVELS[0], self.visit.settings.rules)
        take_up(visit, game)
        visit.saved.note(AIDS, warn=True)
        visit.saved.note(PLACE, quick=False, coached=int(game.game.seed), last=None)

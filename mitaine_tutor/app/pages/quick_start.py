"""The quick start: `start/STEP`, then `start/game`."""

from dataclasses import replace

from ...bots import LEVELS
from ...course.course import find
from ...course.quick_start import GAME, HAND, TRACK, offered, short_hand
from ...game import STANDARD, Problem
from ...game.dealing import count_rounds, hand_size
from ...learner.bot_game import PLAY, BotGame
from ...learner.progress import MOST_STARS
from ...notebooks.text import in_language
from ...puzzles.question import Verdict
from ..blocks import Block, Blocks, Heading, Link, Para
from ..controls import button, items, panel, row, stack
from ..house_rules import in_force
from ..page import NoMemo, Page
from ..visit import route_to
from .lesson import CourseStepPage
from .play.new_game import take_up

STOPS = [*TRACK, GAME]
PLAYERS = 2


class QuickStepPage(CourseStepPage):
    name = "start"

    def open(self) -> None:
        if not offered(lessons := self.visit.course.lessons()):
            raise Problem("site.no-page", text=self.name)
        stop = next((stop for stop in self.path[:1] if stop in TRACK), STOPS[0])
        self.path, self.shelf, self.number = [stop], TRACK[stop], STOPS.index(stop) + 1
        self.lesson = None if stop == HAND else find(lessons, self.shelf)
        self.step = self.lesson.contents.steps[stop] if self.lesson else short_hand()
        super().open()

    def won(self) -> None:
        if self.lesson:
            super().won()
        else:
            self.note(quick=True, hand=True)

    def success(self, verdict: Verdict) -> Block:
        """The short hand leads on, whoever wins it."""
        if self.lesson:
            return super().success(verdict)
        own, theirs = self.asking.timeline.position.scores
        ending = "won" if own > theirs else "tied" if own == theirs else "lost"
        said = Para(self.words(f"quick.hand-{ending}"), "strong")
        return panel(said, Para(verdict.text), tone="good" if own > theirs else "")

    def title(self) -> str:
        if self.lesson:
            return in_language(self.lesson.title, self.words.lang)
        return self.words("quick.hand")

    def blocks(self) -> Blocks:
        words, progress = self.words, self.visit.progress.value
        stars = {stop: progress.stars(lesson, stop) for stop, lesson in TRACK.items()}
        stars[HAND] = MOST_STARS * self.visit.studies.value.hand
        dots = self.dots({route_to(self.name, stop): earned for stop, earned in stars.items()})
        onward = route_to(self.name, STOPS[self.number])
        way = Link(words("lesson.next-step"), onward, "primary", focus=True)
        intro = self.intro(self.lesson) if self.lesson else Para(words("quick.hand-intro"))
        arena = self.arena(intro, way)
        if self.number == 1 and not (self.asking.verdict or self.memo.draw):
            arena.tools = [*arena.tools, Link(words("quick.skip"), "course", "plain")]
        return [row(Heading(words("quick.title"), 1), dots, style="spread"), arena]


class FirstGamePage(Page[NoMemo]):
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
        lessons = Link(words("site.to-course"), "course", "plain")
        deal = button(words("quick.deal"), self._deal, "deal", "primary", focus=True)
        return [
            stack(
                Heading(self.title(), 1),
                panel(items(*map(Para, about))),
                panel(in_force(self.visit, rules)) if rules != STANDARD else None,
                row(lessons, deal, style="what-next"),
                style="narrow ending",
            )
        ]

    def _deal(self) -> None:
        """With the warnings on. The course will go on from the first step that was passed over."""
        visit, game = self.visit, BotGame.start(PLAYERS, LEVELS[0], self.visit.settings.rules)
        take_up(visit, game)
        visit.storage.open(PLAY).change(lambda saved: replace(saved, warn=True))
        visit.studies.change(lambda now: replace(now, quick=False, coached=int(game.game.seed)))
        visit.progress.change(lambda progress: replace(progress, last=None))

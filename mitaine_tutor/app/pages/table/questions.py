"""One question, with an example to play under each answer."""

import re
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from ....explanation import Words
from ....explanation.house_rules import differences
from ....explanation.rulebook.examples import Example
from ....game import HOUSE_RULES, STANDARD, Points, Problem, Rules
from ....game.rules import MOST_POINTS, SCORES
from ....learner.settings import HIGHEST_TARGET
from ....store import codec
from ... import routes
from ...blocks import Arena, Block, Blocks, Field, Heading, Link, Para
from ...controls import answers, button, form, live, panel, row, stack
from ...page import Page
from ...timeline import Trail
from ...visit import Visit
from ..rulebook.example import ExampleTable

# The last move of each is the one that the two answers treat differently.
# fmt: off
EXAMPLES = {
    "ace_high": Example("JC JH / AC AH", "5D 9S", "JC mitten, AC mitten", seat=1),
    "jack_clears_for_10": Example("JC 3H / 4H QS", "8D", "JC"),
    "opening_groups_score": Example("JC 3H / 4H QS", "5C 9D 5H 3S", "JC", opening=True),
    "last_taker_gets_leftovers": Example("7C / 10D", "5S 7H", "7C, 10D"),
    "partner_cannot_outrank": Example(
        "7C 7H / 3C 4C / QC QH / 5D 6D", "9S", "7C mitten, 3C, QC mitten", seat=2),
    "ten_of_diamonds_doubles": Example("10C 10H / 10D 2C", "", "10C mitten, 10D", seat=1),
    "win_at_once": Example("8C 4H / JH JS", "8D", "8C, JH mitten, 4H, JS"),
    "target": Example("8C / 4H", "8D", "8C, 4H"),
    "points": Example(
        "7C 7H 2C / AC AH AS", "10D 9S", "7C mitten, AC glove, 7H, AH, 2C, AS", seat=1),
}
# fmt: on
QUESTIONS = tuple(EXAMPLES)
LONG_GAME = 1000
Asks = routes.TableQuestion | routes.TableTour


def only(name: str, value: Any, rules: Rules = STANDARD) -> Rules:
    return replace(rules, **{name: value})


def _example(name: str, rules: Rules, target: int) -> Example:
    """A rule's example at this table. If it ends a game, the first move just reaches `target`."""
    example, points = replace(EXAMPLES[name], rules=rules), rules.points
    if name not in ("win_at_once", "target"):
        return example
    # With their Jacks, the opponent would then overtake.
    behind = max(1, points.jack_mitten * 3 // 5) if name == "win_at_once" else points.mitten + 30
    return replace(example, totals=(max(0, target - points.mitten), max(0, target - behind)))


def _can_show(name: str, points: Points) -> bool:
    """Whether the two answers score differently in the example, with these points."""
    if name in ("last_taker_gets_leftovers", "ten_of_diamonds_doubles"):
        return points.ten_of_diamonds > 0
    return points.mitten > 0 or name in ("ace_high", "partner_cannot_outrank", "points")


def answer_in_words(words: Words, name: str, rules: Rules) -> str:
    """How the table plays a rule, with a star where that is not the standard way."""
    if lines := differences(words, only(name, getattr(rules, name))):
        return f"★ {' · '.join(lines)}"
    return words(f"house.{name}-off", target=STANDARD.target)


@dataclass(frozen=True)
class Trying:
    other: bool | None = None  # whether the example is under the answer that is not the standard
    trail: Trail = field(default_factory=Trail)


@dataclass(frozen=True)
class Agreed:
    """What the table's own page remembers."""

    just_now: bool = False


class _Compared(ExampleTable):
    def _task(self) -> str:
        return self.words("house.compare") if self.finished else super()._task()


class RulingPage(Page[Asks, Trying]):
    """Trying an answer changes nothing: the button under the table does."""

    remembers = Trying

    @classmethod
    def variant(cls, visit: Visit, route: Asks) -> type[Page[Any, Any]]:
        return cls if route.rule in HOUSE_RULES else FigurePage

    def open(self) -> None:
        self.name, self.touring = self.route.rule, isinstance(self.route, routes.TableTour)
        self.usual, self.own = (getattr(each, self.name) for each in (STANDARD, self.rules))
        other = self.own != self.usual if self.memo.other is None else self.memo.other
        self.tried = self.other() if other else self.usual
        rules = self.rules_shown()
        target = min(self.usual, self.other()) if self.name == "target" else rules.target
        self.example = _example(self.name, rules, target)

    @property
    def rules(self) -> Rules:
        return self.visit.settings.rules

    def other(self) -> Any:
        return True

    def rules_shown(self) -> Rules:
        """The table's other answers stand, but for points that would leave nothing to see."""
        rules = only(self.name, self.tried, self.rules)
        return rules if _can_show(self.name, rules.points) else only("points", Points(), rules)

    def title(self) -> str:
        number = QUESTIONS.index(self.name) + 1
        return self.words("house.question", number=number, count=len(QUESTIONS))

    def blocks(self) -> Blocks:
        words, arena = self.words, self.arena()
        source = {"opening_groups_score": "pagat"}.get(self.name)
        source = source or ("article" if self.name in HOUSE_RULES[:2] else "none")
        asked = Para(words(f"house.ask-{self.name}"), "strong")
        arena.before = [asked, Para(words(f"house.source-{source}"), "quiet"), *arena.before]
        arena.ways = [button(words("house.this-way"), self._agree, "agree", "primary")]
        arena.tools = arena.tools[:1]  # to tap an answer starts the example again
        arena.fixed, arena.style = True, "by-cards own-question"
        return [self.top(), arena]

    def top(self) -> Block:
        overview = Link(self.words("house.all-questions"), routes.Table(), "plain")
        return row(Heading(self.title(), 1), overview, style="spread")

    def arena(self) -> Arena:
        arena = _Compared(self.visit, self.example, self.memo.trail, self.sets("trail")).arena()
        options = [
            button(label, then, f"answer-{at}", "option", pressed=value == self.tried)
            for at, value in enumerate(dict.fromkeys([self.usual, self.other()]))
            for label, then in [(self.label(value), self.to(other=bool(at), trail=Trail()))]
        ]
        both = answers(self.words("site.answers"), *options) if options[1:] else None
        borrowed = not _can_show(self.name, self.rules.points)
        whose = Para(self.words("house.standard-points"), "quiet") if borrowed else None
        arena.before = [both, whose, *arena.before]
        return arena

    def label(self, value: Any) -> str:
        return self.words(f"house.{'other' if value else 'usual'}-{self.name}")

    def _agree(self) -> None:
        self.answer(self.tried)

    def answer(self, value: Any) -> None:
        if value != self.own:
            self.visit.adopt(only(self.name, value, self.rules))
        later = QUESTIONS[QUESTIONS.index(self.name) + 1 :]
        if self.touring and later:
            self.visit.go(routes.TableTour(later[0]))
        else:
            self.visit.go(routes.Table(), codec.write(Agreed(just_now=True)))


class FigurePage(RulingPage):
    """The target or the points, which are typed."""

    def other(self) -> Any:
        return LONG_GAME if self.own == STANDARD.target else self.own

    def label(self, value: Any) -> str:
        if self.name == "target":
            return self.words("house.target-off", target=value)
        return self.words("house.points-off" if value == self.usual else "house.own-points")

    def blocks(self) -> Blocks:
        words = self.words
        names = SCORES if self.name == "points" else ("target",)
        figures = self.tried if self.name == "points" else self.rules_shown()
        boxes = [
            Field(name, words(f"house.{name}"), str(getattr(figures, name)), numeric=True)
            for name in names
        ]
        typed = form(
            boxes, words("house.this-way"), partial(self._typed, boxes), "figures", edits=True
        )
        about = Para(words(f"house.about-{self.name}"), "quiet")
        onward = button(words("house.go-on"), partial(self.answer, self.own), "onward", "plain")
        told = live(row(Para(self.visit.news, "strong"), onward) if self.visit.news else None)
        asked = panel(Para(words(f"house.ask-{self.name}"), "strong"), about, typed, told)
        return [self.top(), stack(asked, style="figures"), self.arena()]

    def _typed(self, boxes: list[Field], *typed: str) -> None:
        least, most = (1, HIGHEST_TARGET) if self.name == "target" else (0, MOST_POINTS)
        figures = [_figure(*each, least, most) for each in zip(boxes, typed, strict=True)]
        value = Points(*figures) if self.name == "points" else figures[0]
        if value == self.tried:
            self.answer(value)
            return
        # New figures are first shown in the example.
        self.visit.adopt(only(self.name, value, self.rules))
        self.memo = Trying()
        self.visit.tell(self.words("house.try-them"))


def _figure(box: Field, typed: str, least: int, most: int) -> int:
    """A typed number. A thousand may be 1000, 1 000 or 1,000."""
    found = re.fullmatch(r"\s*(\d{1,6}|\d{1,3}[\s,.'’]\d{3})\s*(?:pts?|points?)?\s*", typed)
    if not found or not least <= (figure := int(re.sub(r"\D", "", found[1]))) <= most:
        raise Problem("house.bad-figure", label=box.label, text=typed, least=least, most=most)
    return figure

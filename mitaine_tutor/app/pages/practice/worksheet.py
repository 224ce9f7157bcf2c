"""A sheet of puzzles to print, with its answer key on a page of its own."""

import secrets
from dataclasses import replace
from functools import partial
from typing import Any

from ....explanation import narrate
from ....explanation.voice import capital
from ....game import STANDARD, Rules, in_order
from ....learner.supply import TOPICS, worksheet
from ....puzzles.kinds import AnyQuestion, Count, Name, ReadMarkers
from ....puzzles.levels import LEVELS
from ....puzzles.puzzle import of_play
from ....puzzles.worked import watched, worked_score
from ... import routes
from ...blocks import (
    Block,
    Blocks,
    Heading,
    Link,
    Para,
    Printer,
)
from ...controls import (
    button,
    choice,
    details,
    items,
    row,
    stack,
)
from ...page import NoMemo
from ...table import marker_row
from .tabs import PracticePage, rules_line, topic_name

ALL = "all"
SHEETS = 1_000_000
BLANK = "________"


class WorksheetPage(PracticePage[routes.Worksheet, NoMemo]):
    tab = "worksheet"

    def open(self) -> None:
        route, self.own = self.route, of_play(self.visit.settings.rules)
        self.topic, self.level = route.topic, route.level
        if self.topic not in (ALL, *TOPICS) or (route.number or 0) >= SHEETS:
            raise self.not_found()
        if route.number is None:
            self.number, self.rules = secrets.randbelow(SHEETS), self.own
        else:
            self.number, self.rules = route.number, route.rules or STANDARD
        self.route = self._under(self.rules)
        self.questions = worksheet(
            None if self.topic == ALL else self.topic, self.level, self.number, self.rules
        )

    def rules_shown(self) -> Rules:
        return self.rules

    def _under(self, rules: Rules) -> routes.Worksheet:
        named = None if rules == STANDARD else rules
        return routes.Worksheet(self.topic, self.level, self.number, named)

    def _choose(self, field: str, value: Any) -> None:
        self.route = replace(self.route, **{field: value})

    def body(self) -> Blocks:
        words = self.words
        topics = {ALL: words("practice.all")} | {name: topic_name(words, name) for name in TOPICS}
        about = words(
            "practice.sheet", topic=topics[self.topic], level=self.level, number=str(self.number)
        )
        return [
            self._options(topics),
            row(
                Para(about, "strong"), Para(words("practice.name", blank=BLANK * 3)), style="spread"
            ),
            Para(rules_line(words, self.rules), "quiet"),
            items(*map(self._question, self.questions), ordered=True, style="paper"),
            stack(
                Heading(words("practice.key")),
                Para(about, "quiet"),
                items(*map(self._answer, self.questions), ordered=True, style="paper"),
                style="answer-key",
            ),
        ]

    def _options(self, topics: dict[str, str]) -> Block:
        words = self.words

        topic, level = partial(self._choose, "topic"), partial(self._choose, "level")
        another = partial(self._choose, "number", secrets.randbelow(SHEETS))
        mine = self._under(self.own)
        levels = {each: str(each) for each in LEVELS}
        return stack(
            choice(words("practice.figure-level"), levels, self.level, level, key="level"),
            details(
                words("practice.topic-is", topic=topics[self.topic]),
                choice(words("practice.by-theme"), topics, self.topic, topic, key="topic"),
                key="topics",
            ),
            row(
                Printer(words("practice.print")),
                button(words("practice.another"), another, key="another"),
                Link(words("practice.sheet-for-mine"), mine, "plain")
                if self.rules != self.own
                else None,
            ),
            style="panel no-print",
        )

    def _question(self, question: AnyQuestion) -> Block:
        prompt = Para(question.prompt(self.words), "strong")
        if isinstance(question, ReadMarkers):
            return stack(prompt, marker_row(self.words, question.kept, large=True), Para(BLANK))
        return stack(*map(Para, self._facts(question)), prompt, *map(Para, self._blanks(question)))

    def _facts(self, question: AnyQuestion) -> list[str]:
        words, puzzle, seats = self.words, question.puzzle, question.seats(self.words)

        def listed(label: str, cards: object) -> str:
            return words("practice.labelled", label=label, text=cards or words("practice.empty"))

        start = question.prelude[0]  # a decision's is that of its round
        table, moves = start.table, puzzle.history[len(start.history) :]
        pile = words("practice.opening-pile" if table.opening else "practice.pile")
        facts = [listed(pile, " ".join(map(words.card, table.pile)))]
        if puzzle.players > 2:
            facts.insert(0, listed(words("practice.order"), ", ".join(seats)))
        if moves:
            facts.append(" → ".join(watched(words, outcome, seats) for outcome in moves))
        holds = question.shows_gone or not question.themed
        own = [question.viewer] if question.form == "tick" or holds else []
        for seat in range(puzzle.players) if question.face_up else own:
            hand = " ".join(map(words.card, in_order(puzzle.position.hands[seat])))
            who = "you" if seat == question.viewer else "other"
            facts.append(listed(words("practice.hand", name=seats[seat], who=who), hand))
        if question.shows_gone:
            gone = " ".join(map(words.card, in_order(table.gone)))
            facts.append(listed(words("practice.gone", count=len(table.gone)), gone))
        return facts

    def _blanks(self, question: AnyQuestion) -> list[str]:
        words = self.words
        if question.form in ("pick", "tick"):
            return [f"☐ {label}" for label in question.choices(words).values()]
        if question.form == "points":
            return [" ".join(f"{box} {BLANK}" for box in question.boxes(words))]
        if question.form == "cards":
            return [words("practice.labelled", label=words("practice.first-move"), text=BLANK)]
        return [BLANK * 3]

    def _answer(self, question: AnyQuestion) -> Block:
        words = self.words
        lines = question.working(words)
        if isinstance(question, Name):
            told = narrate(question.facts[0], words.lang, question.viewer)
            lines = [
                said.text for said in told.sentences if said.role in ("what", "why", "near-miss")
            ]
        if isinstance(question, Count):
            worked = worked_score(words, question, question.puzzle.position)
            sides = len(question.puzzle.position.scores)
            lines = [
                " · ".join(str(cell) for cell in line if cell != "") for line in worked[:-sides]
            ]
        answer = Para(capital(question.label(words, question.answer)), "strong")
        return stack(answer, *map(Para, lines))

"""A sheet of puzzles to print, with its answer key on a page of its own."""

import re
import secrets

from mitaine_tutor.explanation import narrate
from mitaine_tutor.explanation.voice import capital
from mitaine_tutor.game import Problem, in_order
from mitaine_tutor.puzzles.kinds import AnyQuestion, Count, Legal, Name, Odds, ReadMarkers
from mitaine_tutor.puzzles.levels import LEVELS
from mitaine_tutor.puzzles.phrases import watched
from mitaine_tutor.puzzles.supply import TOPICS, worksheet
from mitaine_tutor.puzzles.worked import worked_score

from ...blocks import Block, button, choice, details, heading, items, printer, row, stack, text
from ...page import Page
from ...table import marker_row
from ...visit import Visit
from .modes import topic_name

ALL = "all"
SHEETS = 1_000_000
BLANK = "________"


class WorksheetPage(Page):
    """Its path is the topic, the level and the sheet's number, which decide the puzzles."""

    def __init__(self, visit: Visit, path: list[str], memo: str = "") -> None:
        super().__init__(visit, path)
        defaults = [ALL, "2", str(secrets.randbelow(SHEETS))]
        topic, level, number = [*path[1:], *defaults[len(path) - 1 :]][:3]
        known = topic in (ALL, *TOPICS) and level in map(str, LEVELS)
        if not known or not re.fullmatch("[0-9]{1,6}", number):
            raise Problem("site.no-page", text="/".join(("practice", *path)))
        self._make(topic, int(level), int(number))

    def _make(self, topic: str, level: int, number: int) -> None:
        self.topic, self.level, self.number = topic, level, number
        self.path[:] = ["worksheet", topic, str(level), str(number)]
        self.questions = worksheet(None if topic == ALL else topic, level, number)

    def title(self) -> str:
        return self.words("practice.title-worksheet")

    def blocks(self) -> list[Block | None]:
        words = self.words
        topics = {ALL: words("practice.all")} | {name: topic_name(words, name) for name in TOPICS}
        about = words(
            "practice.sheet", topic=topics[self.topic], level=self.level, number=str(self.number)
        )
        return [
            self._options(topics),
            row(
                text(about, "strong"), text(words("practice.name", blank=BLANK * 3)), style="spread"
            ),
            items(*map(self._question, self.questions), ordered=True, style="paper"),
            stack(
                heading(words("practice.key")),
                text(about, "quiet"),
                items(*map(self._answer, self.questions), ordered=True, style="paper"),
                style="answer-key",
            ),
        ]

    def _options(self, topics: dict[str, str]) -> Block:
        words = self.words

        def topic(name: str) -> None:
            self._make(name, self.level, self.number)

        def level(chosen: int) -> None:
            self._make(self.topic, chosen, self.number)

        def another() -> None:
            self._make(self.topic, self.level, secrets.randbelow(SHEETS))

        levels = {each: str(each) for each in LEVELS}
        return stack(
            choice(words("practice.figure-level"), levels, self.level, level, key="level"),
            details(
                words("practice.topic-is", topic=topics[self.topic]),
                choice(words("practice.by-theme"), topics, self.topic, topic, key="topic"),
                key="topics",
            ),
            row(
                printer(words("practice.print")),
                button(words("practice.another"), another, key="another"),
            ),
            style="panel no-print",
        )

    def _question(self, question: AnyQuestion) -> Block:
        prompt = text(question.prompt(self.words), "strong")
        if isinstance(question, ReadMarkers):
            return stack(prompt, marker_row(self.words, question.kept, large=True), text(BLANK))
        return stack(*map(text, self._facts(question)), prompt, *map(text, self._blanks(question)))

    def _facts(self, question: AnyQuestion) -> list[str]:
        words, puzzle, seats = self.words, question.puzzle, question.seats(self.words)

        def listed(label: str, cards: object) -> str:
            return words("practice.labelled", label=label, text=cards or words("practice.empty"))

        pile = words("practice.opening-pile" if puzzle.opening else "practice.pile")
        facts = [listed(pile, " ".join(map(words.card, puzzle.pile)))]
        if puzzle.players > 2:
            facts.insert(0, listed(words("practice.order"), ", ".join(seats)))
        if puzzle.moves:
            facts.append(" → ".join(watched(words, outcome, seats) for outcome in puzzle.history))
        shown = {
            "best": range(puzzle.players),
            "legal": [question.viewer],
            "odds": [question.viewer],
        }
        for seat in shown.get(puzzle.ask, ()):
            hand = " ".join(map(words.card, in_order(puzzle.position.hands[seat])))
            facts.append(listed(words("practice.hand", name=seats[seat]), hand))
        if isinstance(question, Odds):
            gone = " ".join(map(words.card, in_order(puzzle.gone)))
            facts.append(listed(words("practice.gone", count=len(puzzle.gone)), gone))
        return facts

    def _blanks(self, question: AnyQuestion) -> list[str]:
        words = self.words
        if isinstance(question, Legal):
            return [f"☐ {question.choice(words, move)}" for move in question.candidates]
        if question.puzzle.ask in ("name", "odds"):
            return [f"☐ {capital(question.label(words, option))}" for option in question.options]
        if isinstance(question, Count):
            return [" ".join(f"{side} {BLANK}" for side in question.sides(words))]
        if question.puzzle.ask == "best":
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
        answer = text(capital(question.label(words, question.answer)), "strong")
        return stack(answer, *map(text, lines))

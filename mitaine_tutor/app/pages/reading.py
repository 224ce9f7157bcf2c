"""A notebook with no step, read from top to bottom."""

from ...course import Lesson
from ...course.checkpoint import next_to_do
from ...course.course import find
from ...course.wording import at_table, is_marked, stated
from ...explanation import Words
from ...explanation.house_rules import differences
from ...game import HOUSE_RULES, STANDARD, Rules
from ...notebooks.text import in_language
from ...puzzles.contrast import adopting
from .. import routes
from ..blocks import Block, Blocks, Heading, Link, NotebookTile, Para
from ..controls import details, items, row, stack
from ..page import NoMemo, Page
from ..prose import prose
from ..visit import Visit


def reading(visit: Visit, id: str) -> Lesson | None:
    """The notebook at this address, if it has no step. Only running it can tell for sure."""
    # A lesson whose steps all fail stops being one, and the next is tried.
    while not id and (lessons := visit.course.lessons()):
        lesson, _ = next_to_do(lessons, visit.progress) or (lessons[0], "")
        if lesson.contents.steps:
            return None
    notebooks = visit.course.notebooks()
    notebook = find(notebooks, id) if id else next(iter(notebooks), None)
    if notebook:
        notebook.speak(visit.words.lang)
    return None if not notebook or notebook.contents.steps else notebook


class ReadingPage(Page[routes.Learn, NoMemo]):
    def open(self) -> None:
        notebooks = self.visit.course.notebooks()
        self.notebook = find(notebooks, self.route.lesson) if self.route.lesson else notebooks[0]
        self.route = routes.Learn(self.notebook.id)
        self.notebook.speak(self.words.lang)

    def title(self) -> str:
        return in_language(self.notebook.title, self.words.lang)

    def blocks(self) -> Blocks:
        notebook, words = self.notebook, self.words
        body = *closing_words(self.visit, notebook), footnotes(notebook, words)
        back = row(Link(words("site.to-course"), routes.Course(), "primary"))
        return [stack(Heading(self.title(), 1), *body, back, style="narrow reading")]


def closing_words(visit: Visit, lesson: Lesson) -> Blocks:
    """A recap, or all of a notebook with no step: as the table plays, or saying that it is not."""
    words, table = visit.words, visit.settings.rules
    if not (written := in_language(lesson.contents.recap, words.lang)):
        return []
    said = at_table(written, words, table)
    bearing = [*stated(written)]
    if not is_marked(written):  # so it may state any house rule that its steps turn on
        bearing += visit.host.think(lambda: _house_rules_in(lesson, table))
    if lines := differences(words, adopting(STANDARD, table, bearing)):
        return [
            prose(said),
            Para(words("yours.standard-words"), "strong"),
            items(*map(Para, lines)),
        ]
    own = said != at_table(written, words, STANDARD)
    return [prose(said), Para(words("yours.own-words"), "quiet") if own else None]


def _house_rules_in(lesson: Lesson, table: Rules) -> list[str]:
    switches = adopting(STANDARD, table, HOUSE_RULES)
    steps = (step for step in lesson.contents.steps.values() if step.in_force == STANDARD)
    return [name for step in steps for name in step.put_to(switches).causes]


def tile(notebook: Lesson, words: Words) -> Block:
    """The map's tile for a notebook with no step."""
    title, summary = (in_language(text, words.lang) for text in (notebook.title, notebook.summary))
    gist = summary.partition("\n\n")[0]
    kind = words("content.notebook" if notebook.live else "content.reading")
    return NotebookTile(routes.Learn(notebook.id), title, gist, kind, notebook.live)


def footnotes(lesson: Lesson, words: Words) -> Block | None:
    """Folded away, since a site cannot tell a lesson's author from its learners."""
    notes = [Para(words.problem(problem)) for problem in lesson.unshown]
    folded = details(words("content.notes", count=len(notes)), items(*notes), key="unshown")
    return stack(folded, style="narrow footnotes") if notes else None

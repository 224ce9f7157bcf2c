"""A notebook with no step, read from top to bottom."""

from ...course import Lesson
from ...course.checkpoint import next_to_do
from ...course.course import find
from ...explanation import Words
from ...notebooks.text import in_language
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
    if notebook and not notebook.step_ids:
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
        body = prose(in_language(notebook.contents.recap, words.lang)), footnotes(notebook, words)
        back = row(Link(words("site.to-course"), routes.Course(), "primary"))
        return [stack(Heading(self.title(), 1), *body, back, style="narrow reading")]


def tile(notebook: Lesson, words: Words) -> Block:
    """On the map, a notebook with no step."""
    title, summary = (in_language(text, words.lang) for text in (notebook.title, notebook.summary))
    gist = summary.partition("\n\n")[0]
    kind = words("content.notebook" if notebook.live else "content.reading")
    return NotebookTile(routes.Learn(notebook.id), title, gist, kind, notebook.live)


def footnotes(lesson: Lesson, words: Words) -> Block | None:
    """Folded away, since a site cannot tell a lesson's author from its learners."""
    notes = [Para(words.problem(problem)) for problem in lesson.unshown]
    folded = details(words("content.notes", count=len(notes)), items(*notes), key="unshown")
    return stack(folded, style="narrow footnotes") if notes else None

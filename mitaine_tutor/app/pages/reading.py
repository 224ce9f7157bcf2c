"""A notebook with no step, read from top to bottom: `learn/NOTEBOOK`."""

from urllib.parse import quote

from ...course import Lesson
from ...course.course import find
from ...course.text import in_language
from ...explanation import Words
from ..blocks import Block, Blocks, Heading, Link, NotebookTile, Para
from ..controls import details, items, row, stack
from ..page import NoMemo, Page
from ..prose import prose
from ..visit import Visit, route_to


def reading(visit: Visit, path: list[str]) -> Lesson | None:
    """The notebook at this address, if it has no step. Only running it can tell for sure."""
    if not path:
        notebooks = [] if visit.course.lessons() else visit.course.notebooks()
        return next(iter(notebooks), None)
    notebook = find(visit.course.notebooks(), path[0])
    if notebook.live and not notebook.step_ids:
        return notebook
    return None if notebook.contents.steps else notebook


class ReadingPage(Page[NoMemo]):
    def open(self) -> None:
        notebooks = self.visit.course.notebooks()
        self.notebook = find(notebooks, self.path[0]) if self.path else notebooks[0]
        self.path = [self.notebook.id]

    def title(self) -> str:
        return in_language(self.notebook.title, self.words.lang)

    def blocks(self) -> Blocks:
        notebook, words = self.notebook, self.words
        if notebook.live:  # Its cells run on its own page.
            body = [prose(in_language(notebook.summary, words.lang)), _live_link(notebook, words)]
        else:
            body = [prose(in_language(notebook.contents.recap, words.lang))]
            body.append(footnotes(notebook, words))
        back = row(Link(words("site.to-course"), "course", "primary"))
        return [stack(Heading(self.title(), 1), *body, back, style="narrow reading")]


def tile(notebook: Lesson, words: Words) -> Block:
    """On the map, a notebook with no step."""
    title, summary = (in_language(text, words.lang) for text in (notebook.title, notebook.summary))
    if notebook.live:
        return NotebookTile(_address(notebook, words), title, summary, words("content.notebook"))
    route = route_to("learn", notebook.id)
    return NotebookTile(f"#/{route}", title, summary, words("content.reading"))


def footnotes(lesson: Lesson, words: Words) -> Block | None:
    """What this page leaves out: live widgets, and whatever its author must put right."""
    notes = [Para(words.problem(problem)) for problem in lesson.unshown]
    folded = details(words("content.notes", count=len(notes)), items(*notes), key="unshown")
    shown = [_live_link(lesson, words) if lesson.live else None, folded if notes else None]
    return stack(*shown, style="narrow") if any(shown) else None


def _live_link(notebook: Lesson, words: Words) -> Block | None:
    address = _address(notebook, words)
    return NotebookTile(address, words("content.open-live"), words("content.live"), "")


def _address(notebook: Lesson, words: Words) -> str:
    """Beside the site's own page, as Voilà and JupyterLab also have it."""
    return f"{quote(notebook.file)}?lang={words.lang}"

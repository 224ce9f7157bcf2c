"""Reading a record as people type it.

`lines` takes each line apart, and `labels` finds its heading. `sections` gives the text to the
heading that it stands under, and `values` or `plays` reads it into the `draft`. At the end,
`remarks` checks that nothing kept as a comment was meant to change the score.
"""

from ... import Problem
from ..decoding import lines_of
from ..record import Record, at_line
from .draft import Draft
from .finishing import finish
from .lines import read_line


def read_record(source: str | bytes, lang: str = "en") -> Record:
    """Read a record, without judging its moves.

    Its headings say which language it is in; `lang` decides only if they do not.
    """
    draft = Draft()
    lines = lines_of(source)
    try:
        for number, line in enumerate(lines, 1):
            draft.cards.line = number
            read_line(draft, line)
        draft.cards.french |= "fr" in (draft.languages or {lang})
        draft.cards.settle()
        return finish(draft)
    except Problem as problem:
        placed = problem.code == "records.at-line"
        raise problem if placed else at_line(draft.line, problem) from None

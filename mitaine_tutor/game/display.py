"""The one seam through which the game's values show themselves.

The game holds no sentences and no drawings, yet Python asks an error itself for its message, and
a notebook asks a position itself for its picture. They ask here, and `mitaine_tutor/__init__.py`,
which runs before any import of the game, registers the answers.
"""

from functools import singledispatch


@singledispatch
def sentence(value: object) -> str:
    """The value in English."""
    return repr(value)


@singledispatch
def picture(value: object) -> str | None:
    """The value as an SVG, if it has one."""
    return None

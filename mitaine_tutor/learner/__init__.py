"""All that a learner keeps: stars, settings, answers, puzzle history and games."""

from ..game import Move
from ..game.notation import MOVES
from ..game.records import Overrule
from ..store.codec import converter

# The store knows no cards, so it is told here how they are written.
converter.register_structure_hook(Move, lambda text, _: MOVES[text])
converter.register_unstructure_hook(Move, str)
converter.register_structure_hook(
    Overrule, lambda pair, _: Overrule(*converter.structure(pair, tuple[int | None, int]))
)

"""The control for one setting, which several pages show."""

from ...learner.settings import PACES, SWITCHES, THEMES
from ..blocks import Block
from ..controls import choice, stack, toggle
from ..visit import Visit


def setting(visit: Visit, name: str) -> Block:
    """The control for the pace or the theme."""
    values = {"pace": PACES, "theme": THEMES}[name]
    labels = {value: visit.words(f"settings.{name}-{value}") for value in values}
    label, chosen = visit.words(f"settings.{name}"), getattr(visit.settings, name)
    return choice(label, labels, chosen, lambda to: visit.choose(**{name: to}), name)


def comforts(visit: Visit) -> Block:
    """Sounds, reading aloud, and confirming a card."""

    def switch(name: str) -> Block:
        label, on = visit.words(f"settings.{name}"), getattr(visit.settings, name)
        return toggle(label, on, lambda to: visit.choose(**{name: to}), name)

    return stack(*map(switch, SWITCHES))

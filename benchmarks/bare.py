"""The baseline: one ipywidgets Button that changes a Label, under plain Voilà."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.serving import Server, stock_voila, write_index

CODE = """
from ipywidgets import Button, Label, VBox
button, label = Button(description="Press"), Label("0")
button.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
VBox([button, label])
"""


@contextmanager
def bare_button() -> Iterator[Server]:
    with (
        tempfile.TemporaryDirectory() as folder,
        stock_voila(write_index(Path(folder), CODE)) as server,
    ):
        yield server

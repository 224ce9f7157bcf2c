"""Notebooks for tests, written a cell at a time."""

import json
from base64 import b64decode

PNG = b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)
IMPORTS = "from mitaine_widgets import Play, Text, goal"
STEP = 'Play("take", task="Take it.", hands=["8C 2D", "3H 4H"], pile="8D", goal=goal.take())'


def markdown(source, *tags, **more):
    return {"cell_type": "markdown", "source": source, "metadata": {"tags": tags}, **more}


def code(source, *tags, **metadata):
    cell = {"cell_type": "code", "source": source, "metadata": {"tags": tags, **metadata}}
    return cell | {"outputs": [], "execution_count": None}


def save(path, *cells):
    notebook = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    path.write_text(json.dumps(notebook), encoding="utf-8")
    return path

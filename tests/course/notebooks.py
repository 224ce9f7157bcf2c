"""Notebooks written for a test."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook


def cell(kind, source):
    """`kind` is python, markdown, or the tag of a Markdown cell."""
    if kind == "python":
        return new_code_cell(source)
    return new_markdown_cell(source, metadata={} if kind == "markdown" else {"tags": [kind]})


def save(path, cells):
    nbformat.write(new_notebook(cells=[cell(*each) for each in cells]), path)

"""Assignments, results and the roster, for the page, the command and the notebook alike."""

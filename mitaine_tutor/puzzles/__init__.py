"""Scoring puzzles. Import from the modules: stored progress needs `history` and nothing heavier."""

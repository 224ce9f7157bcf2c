"""Questions, and the scoring puzzles among them. Import from the modules."""

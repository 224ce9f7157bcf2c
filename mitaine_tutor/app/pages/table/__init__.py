"""How a table plays: its rules, chosen one question at a time, named and shared."""

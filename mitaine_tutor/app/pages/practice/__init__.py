"""The Practice page: scoring puzzles."""

"""The class report's own blocks."""

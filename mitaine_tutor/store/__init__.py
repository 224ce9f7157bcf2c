"""How any value is kept, merged, exported and reset. It knows no cards."""

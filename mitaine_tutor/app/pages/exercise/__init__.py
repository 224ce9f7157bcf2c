"""An exercise made from a moment of a deal."""

"""Reading, running and rendering any notebook. Its caller says what a step is."""

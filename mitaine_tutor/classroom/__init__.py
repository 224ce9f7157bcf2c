"""A teacher's class, for the page, the command and the notebook alike."""

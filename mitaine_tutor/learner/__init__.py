"""All that a learner keeps, and its formats. Import from the modules."""

"""The tutor as plain Python: gestures in, a description of the page out. A host carries both."""

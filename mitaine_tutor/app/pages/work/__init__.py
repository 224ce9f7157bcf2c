"""Set work, the checklist of an assignment, and Hand in."""

"""A club's room, on a learner's device and on the teacher's."""

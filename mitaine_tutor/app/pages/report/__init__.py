"""The teacher's pages, under `class`. None of them touches the teacher's own progress."""

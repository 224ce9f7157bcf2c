"""Rooms: finding one by its code, and a table shared with friends."""

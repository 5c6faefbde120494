"""Exercises on the card table, and the practice and progress pages."""

"""Keeping score for a match played with real cards."""

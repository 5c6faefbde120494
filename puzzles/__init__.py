"""Exercises, and the puzzles that are generated from them. Start at `puzzles.exercise` and `puzzles.catalogue`."""

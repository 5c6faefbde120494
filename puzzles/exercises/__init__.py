"""The types of exercise. `puzzles.text` lists them all."""

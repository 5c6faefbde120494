"""The themes, each with the way its cards are made. `puzzles.catalogue` lists them all."""

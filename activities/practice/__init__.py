"""Practice: what to drill, the rounds of puzzles, and what the answers add up to."""

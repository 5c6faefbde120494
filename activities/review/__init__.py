"""The analysis board: a deal move by move, with the value of every choice, other lines, and another try."""

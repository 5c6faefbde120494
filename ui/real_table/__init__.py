"""Help at a real table: the score pad, and settling an argument."""

"""The rule book and the cheat sheet."""

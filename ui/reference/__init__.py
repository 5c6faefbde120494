"""The rules page and the cheat sheet."""

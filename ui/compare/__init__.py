"""The comparison of the games."""

"""Exact values with all hands open, and the compiled code that the expert thinks with."""

"""Judgement in Bezique."""

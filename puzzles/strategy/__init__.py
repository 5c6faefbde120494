"""Puzzles of judgement rather than of rules: which card, take or pass, and exact endings."""

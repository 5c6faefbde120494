"""Whole games against the bots: guided, shared by link, and rehearsed."""

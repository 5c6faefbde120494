"""Judgement in Belote and bela."""

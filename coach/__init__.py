"""Judgement: bots, hints, the solver and reviews. It sees one seat's view, never the deal."""

"""Bezique: two players, a stock, and melds tracked for each physical card."""

"""Belote and bela: one family, told apart by its options."""

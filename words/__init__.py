"""Everything that a visitor reads: messages, the names of cards, catalogues, and cards as people type them."""

"""The page of house rules and decks."""

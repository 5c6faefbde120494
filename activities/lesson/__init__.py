"""A game's course, and one lesson being taken."""

"""The card table: one component that draws any scene, for games, lessons and puzzles alike."""

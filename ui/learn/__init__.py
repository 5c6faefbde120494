"""The course map and the lesson runner."""

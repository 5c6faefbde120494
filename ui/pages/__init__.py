"""One thin file for each route."""

"""One exercise being tried on the card table. Lessons, the reference and drills all hold such a value."""

"""How much one visitor may store and import, and how much the site holds in memory while storage fails."""

QUOTA_MEGABYTES = 100
"""Measured as the size of the visitor's export."""
QUOTA_BYTES = QUOTA_MEGABYTES * 1_000_000
QUOTA_BYTES_IN_MEMORY = 8_000_000
"""For a visitor without a cookie. It holds the largest file that they may import, and a long evening's work."""
MOST_SETTINGS = 1_000
MOST_STEPS = 10_000
MOST_THEMES = 2_000
IMPORT_MARGIN = 1.1
"""An import may fill a quota this far, since the export of a full one also holds the work that waits for room."""

MAX_FILE_MEGABYTES = 150
"""The largest export fits, even after an editor has indented it."""
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1_000_000

MOST_DISPOSABLE_SLOTS = 100

UNSAVED_BYTES_EACH = 2_000_000
UNSAVED_BYTES_IN_ALL = 20_000_000
REMEMBERED_BYTES_EACH = 300_000
REMEMBERED_BYTES_IN_ALL = 6_000_000

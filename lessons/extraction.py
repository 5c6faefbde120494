"""The messages of the data files, from which the catalogues are built."""

from collections.abc import Iterator
from pathlib import Path

from lessons import catalogue
from lessons.compare import data as comparison
from lessons.data import messages_in
from lessons.reference import book, glossary, options, summary
from lessons.reference.folders import FAMILY_FOLDERS
from words.message import Message
from words.voice import Deck


def every_message() -> Iterator[tuple[Path, Message]]:
    """Each text that a visitor can read under any rules, with its file. Its placeholders are open."""
    for path, loaded in _data_files():
        for message in dict.fromkeys(messages_in(loaded)):
            yield path, message


def _data_files() -> Iterator[tuple[Path, object]]:
    yield catalogue.COURSES_FILE, catalogue.courses()
    for path in sorted(catalogue.FOLDER.glob("*.toml")):
        yield path, [catalogue.worded_for(path.stem, deck) for deck in (Deck.STANDARD, Deck.HUNGARIAN)]
    for folder in FAMILY_FOLDERS:
        yield from book.section_files(folder).items()
        yield folder / summary.FILE_NAME, summary.summary_file(folder)
    yield glossary.FILE, glossary.all_terms()
    yield options.FILE, options.options()
    yield comparison.ASPECTS_FILE, comparison.aspect_groups()
    yield comparison.POSITIONS_FILE, comparison.comparison_data()

"""Which of the installed languages a link or a browser asks for."""

import re

from words.catalogue import languages
from words.names import table_of
from words.voice import ENGLISH


def own_names() -> dict[str, str]:
    """What each language calls itself, by its code."""
    return {code: table_of(code)["name"] for code in languages()}


def language_named(tag: str) -> str | None:
    """The language for a tag such as "fr-CA", if one is installed for its readers.

    >>> language_named("FR-ca"), language_named("sr-Latn"), language_named("de")
    ('fr', 'hr', None)
    """
    primary = re.split("[-_;]", tag.strip().lower())[0]
    return next((code for code in languages() if primary in (code, *table_of(code).get("also_for", ()))), None)


def browser_language(accept_language: str) -> str:
    """The first that is installed, of those that a browser lists in its order of preference.

    >>> browser_language("de-DE,de;q=0.9,bs;q=0.8,en;q=0.7"), browser_language("")
    ('hr', 'en')
    """
    return next(filter(None, map(language_named, accept_language.split(","))), ENGLISH)

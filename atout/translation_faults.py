"""What can be wrong with a translation. gettext's own checks do not know our markup."""

import re
from collections.abc import Iterator

from babel.messages import Catalog
from babel.messages import Message as Entry

from words.names import SECTIONS, table_of
from words.pieces import MANNERS
from words.template import CONSTANTS, Placeholder, Tag, argument_names, parse

_STRAY_MARKUP = re.compile(r"[{}<>*]|\[[789TJQKA][SHDC]")


def faults(translation: Catalog, template: Catalog, language: str) -> Iterator[str]:
    """A line for each message that is missing, stale or does not match its English."""
    forms = forms_of(language)
    for english in filter(_is_a_message, template):
        entry = translation.get(_singular(english), english.context)
        for fault in _entry_faults(entry, english, translation.num_plurals, forms):
            yield f"{language}: {fault}: {_singular(english)}"
    for entry in (*filter(_is_a_message, translation), *translation.obsolete.values()):
        if not template.get(_singular(entry), entry.context):
            yield f"{language}: no longer used: {_singular(entry)}"


def forms_of(language: str) -> set[str]:
    """All that a placeholder may ask for in a language."""
    table = table_of(language)
    entries = [forms for section in SECTIONS.values() for forms in table[section].values()]
    return MANNERS.union(table["card"], table.get("units", ()), *entries)


def markup_is_broken(text: str) -> bool:
    tokens = parse(text)
    unclosed = sum(1 if token.opens else -1 for token in tokens if isinstance(token, Tag))
    return unclosed != 0 or any(_STRAY_MARKUP.search(token) for token in tokens if isinstance(token, str))


def _entry_faults(entry: Entry | None, english: Entry, plurals: int, forms: set[str]) -> Iterator[str]:
    texts = _texts(entry.string) if entry else ()
    if not entry or not texts or not all(texts):
        yield "not translated"
    elif entry.fuzzy or entry.id != english.id:
        yield "the English has changed"
    elif len(texts) != (plurals if english.pluralizable else 1):
        yield f"{len(texts)} plural forms"
    else:
        yield from dict.fromkeys(fault for text in texts for fault in _text_faults(text, _texts(english.id), forms))


def _text_faults(text: str, english: tuple[str, ...], forms: set[str]) -> Iterator[str]:
    """A rank or a suit needs no argument, so a translation may name any of them, or none."""
    if markup_is_broken(text):
        yield "broken markup"
    given, used = set().union(*map(argument_names, english)), argument_names(text)
    for name in sorted(given.symmetric_difference(used) - CONSTANTS.keys()):
        yield f"{{{name}}} is missing" if name in given else f"{{{name}}} is unknown"
    if _cards(text) != _cards(english[-1]):
        yield "other cards"
    for form in sorted({form for one in _placeholders(text) for form in one.forms} - forms):
        yield f"no form {form}"


def _placeholders(text: str) -> list[Placeholder]:
    return [token for token in parse(text) if isinstance(token, Placeholder)]


def _cards(text: str) -> list[str]:
    return sorted(str(card) for one in _placeholders(text) for card in one.cards)


def _texts(one_or_more: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (one_or_more,) if isinstance(one_or_more, str) else tuple(one_or_more or ())


def _singular(entry: Entry) -> str:
    return _texts(entry.id)[0]


def _is_a_message(entry: Entry) -> bool:
    """The entry with no text is the catalogue's header."""
    return bool(entry.id)

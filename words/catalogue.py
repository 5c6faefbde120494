"""The installed languages. Each is a folder with `names.toml` and, but for English, a compiled gettext catalogue."""

import gettext
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

from words.message import Message
from words.voice import ENGLISH

FOLDER = Path(__file__).parent / "languages"
EXTRA_FOLDER_VARIABLE = "ATOUT_EXTRA_LANGUAGES"
"""Names a second folder of languages, in which a translation or the pseudo-language can be tried."""


def languages() -> dict[str, Path]:
    """The folder of each language, by its code."""
    return _languages(os.environ.get(EXTRA_FOLDER_VARIABLE))


def translated(message: Message, language: str) -> str:
    """The message's text in a language, with its placeholders still open. English stands in for a missing one."""
    catalogue = _catalogue(language)
    if message.plural is not None:
        count = dict(message.arguments)["count"]
        assert isinstance(count, int)
        if message.context is not None:
            return catalogue.npgettext(message.context, message.text, message.plural, count)
        return catalogue.ngettext(message.text, message.plural, count)
    if message.context is not None:
        return catalogue.pgettext(message.context, message.text)
    return catalogue.gettext(message.text)


def plural_index(count: int, language: str) -> int:
    """Which of a language's plural forms a count takes, by the rule in its catalogue's header."""
    rule: Callable[[int], int] = vars(_catalogue(language))["plural"]
    return rule(count)


@cache
def _languages(extra_folder: str | None) -> dict[str, Path]:
    folders = [FOLDER, Path(extra_folder)] if extra_folder else [FOLDER]
    return {names.parent.name: names.parent for folder in folders for names in sorted(folder.glob("*/names.toml"))}


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == ENGLISH:
        return gettext.NullTranslations()
    with (languages()[language] / "messages.mo").open("rb") as compiled:
        return gettext.GNUTranslations(compiled)

"""Finding English in what was rendered in another language."""

import re
from functools import cache, lru_cache
from html.parser import HTMLParser

from atout import pseudo
from atout.languages import read_translation
from words.catalogue import languages
from words.template import parse

LANGUAGES = (pseudo.CODE, "fr", "hr")

_WORD = re.compile(r"[A-Za-z]{2,}")
_THE_SAME_IN_EVERY_LANGUAGE = {"Atout", "As", "VII", "VIII", "IX"}
_SPOKEN_ATTRIBUTES = re.compile(r"alt|title|placeholder|aria-label|data-(say|copied|copy-prompt|\w+-label)")
_IDS = ("action", "card", "deck", "href", "key", "mark", "pressed", "rule", "tone")
_NOT_READ = ("script", "style")
_EMPTY_TAGS = ("br", "img", "input", "link", "meta")


@lru_cache(maxsize=50_000)
def english_in(text, language=pseudo.CODE):
    """In the pseudo-language, any word in plain letters. In a real one, any that only the English catalogue has."""
    if language == pseudo.CODE:
        return [word for word in _WORD.findall(text) if word not in _THE_SAME_IN_EVERY_LANGUAGE]
    return [word for word in _words(text) if word in _only_english(language)]


def _words(text):
    return re.findall(r"[^\W\d_]{2,}", text.lower())


@cache
def _only_english(language):
    def prose(texts):
        texts = [texts] if isinstance(texts, str) else texts
        return {word for text in texts for part in parse(text) if isinstance(part, str) for word in _words(part)}

    entries = [entry for entry in read_translation(language) if entry.id]
    names = re.findall(r'(?:= |\[|, )"(.*?)"', (languages()[language] / "names.toml").read_text("utf-8"))
    english = set().union(*(prose(entry.id) for entry in entries))
    return english.difference(prose(names), *(prose(entry.string) for entry in entries))


@lru_cache(maxsize=20_000)
def texts_in_html(html):
    """All that can be seen or heard, but for words that are marked as being in a language of their own."""
    reader = _Reader()
    reader.feed(html)
    reader.close()
    return tuple(reader.texts)


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts, self._skipped = [], [False]

    def handle_starttag(self, tag, attrs):
        self.texts += [value for name, value in attrs if value and _SPOKEN_ATTRIBUTES.fullmatch(name)]
        if tag not in _EMPTY_TAGS:
            self._skipped.append(self._skipped[-1] or tag in _NOT_READ or (tag != "html" and "lang" in dict(attrs)))

    def handle_endtag(self, tag):
        if tag not in _EMPTY_TAGS:
            self._skipped.pop()

    def handle_data(self, data):
        if not self._skipped[-1]:
            self.texts.append(data)


def texts_in_scene(value):
    """Every string of the card table's JSON that is not an id, so that a new key is checked without being listed."""
    if isinstance(value, dict):
        return [
            text
            for key, part in value.items()
            if key not in _IDS or isinstance(part, dict)
            for text in texts_in_scene(part)
        ]
    if isinstance(value, list):
        return [text for part in value for text in texts_in_scene(part)]
    return texts_in_html(value) if isinstance(value, str) else []

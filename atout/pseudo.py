"""The pseudo-language: English that can still be read, but in which no letter is an English one."""

import re
from string import ascii_letters

from words.template import MARKUP

CODE = "pseudo"

_LETTERS = str.maketrans(ascii_letters, "áƀçđéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
_TOML_VALUE = re.compile(r'(?<=[=\[,] )"[^"\n]*"|(?<=\[)"[^"\n]*"')


def text(english: str) -> str:
    """
    >>> text("**Lead** {card:bare} or [KH].")
    '**Ĺéáđ** {card:bare} óŕ [KH].'
    """
    parts = MARKUP.split(english)
    parts[::2] = [words.translate(_LETTERS) for words in parts[::2]]
    return "".join(parts)


def names(english_toml: str) -> str:
    """A whole `names.toml`, with its keys unchanged."""
    return _TOML_VALUE.sub(lambda value: text(value[0]), english_toml)

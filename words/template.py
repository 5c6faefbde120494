"""The markup of a message's text, in English or in translation."""

import re
from dataclasses import dataclass
from functools import lru_cache

from engine.cards import Cards, Rank, Suit, card

CONSTANTS: dict[str, Suit | Rank] = {one.name.lower(): one for one in (*Suit, *Rank)}
"""Placeholders that need no argument, such as `{jack}` and `{spades}`. An argument of the same name hides one."""

_CARD = r"\[[789TJQKA][SHDC]'?(?::[\w:]+)?\]"
MARKUP = re.compile(rf"(\*\*|</?\w+>|\{{[^{{}}]+\}}|{_CARD}(?: {_CARD})*)")
_SENTENCE_ENDS = (". ", "? ", "! ", "\n")


@dataclass(frozen=True)
class Placeholder:
    """`{name:form}`, or the literal cards `[KH] [QH]`."""

    name: str
    forms: tuple[str, ...] = ()
    capital: bool = False
    """It was written `{Name}`."""
    after: str = ""
    """The text before it, without bold marks or tags."""
    cards: Cards = ()

    def opens_sentence(self, message_opens_one: bool) -> bool:
        return self.after.endswith(_SENTENCE_ENDS) if self.after else message_opens_one


@dataclass(frozen=True)
class Tag:
    """One end of bold words, or of a link. `link` is the name of the link's argument, and empty for bold."""

    opens: bool
    link: str = ""


Token = str | Placeholder | Tag


@lru_cache(maxsize=8192)
def parse(text: str) -> tuple[Token, ...]:
    """
    >>> [type(token).__name__ for token in parse("**Lead** [KH] in {Suit:one}.")]
    ['Tag', 'str', 'Tag', 'str', 'Placeholder', 'str', 'Placeholder', 'str']
    """
    tokens: list[Token] = []
    before, in_bold = "", False
    for place, part in enumerate(MARKUP.split(text)):
        is_markup = place % 2 == 1
        if not is_markup:
            tokens.append(part)
            before += part
        elif part == "**":
            in_bold = not in_bold
            tokens.append(Tag(opens=in_bold))
        elif part.startswith("<"):
            tokens.append(Tag(opens=not part.startswith("</"), link=part.strip("</>")))
        else:
            tokens.append(_placeholder(part, before))
            before += part
    return tuple(token for token in tokens if token != "")


def argument_names(text: str) -> set[str]:
    """The names of a text's placeholders and links, constants included."""
    tokens = parse(text)
    placeholders = {token.name for token in tokens if isinstance(token, Placeholder) and not token.cards}
    return placeholders | {token.link for token in tokens if isinstance(token, Tag) and token.link}


def has_words(text: str) -> bool:
    """Whether a text has anything of its own to translate. `{value}` has not."""
    return any(isinstance(token, str) for token in parse(text))


def _placeholder(markup: str, before: str) -> Placeholder:
    if markup.startswith("{"):
        name, *forms = markup[1:-1].split(":")
        return Placeholder(name[0].lower() + name[1:], tuple(forms), name[0].isupper(), before)
    written = [one[1:-1].split(":") for one in markup.split()]
    return Placeholder("", tuple(written[0][1:]), after=before, cards=tuple(card(code) for code, *_ in written))

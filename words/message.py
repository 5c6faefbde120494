"""A message: one whole English sentence, which is its key in the catalogues, and typed arguments.

docs/words.md describes the markup. This module imports nothing at run time, so that the engine can raise messages.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Literal, NoReturn, TypeAlias

if TYPE_CHECKING:
    from engine.cards import Card, Cards
    from engine.reasons import Reason

Argument: TypeAlias = "int | str | date | Card | Cards | Reason | Message | Series | Link | Verbatim"
"""A suit, rank, game, meld or preset is named in the reader's language. Any other string is shown as it is."""


Joiner: TypeAlias = Literal["and", "or", "nor", "nor-comma", "then", "comma", "plus", "sentence", "paragraph"]


@dataclass(frozen=True)
class Verbatim:
    """Text that is never translated: a player's name, a code, something that was typed, or a call at the table."""

    text: str
    language: str = ""
    """For words of a known language: its code. They are marked for screen readers, and can take a capital."""


@dataclass(frozen=True)
class Link:
    """The address behind `<name>some words</name>` in a message."""

    href: str


@dataclass(frozen=True)
class Series:
    items: tuple[Argument, ...]
    joiner: Joiner


_NO_PARTS = [(("value", Series((), "sentence")),), (("value", Series((), "paragraph")),)]


@dataclass(frozen=True, init=False)
class Message:
    """Words that have no language yet. `words.render` turns them into speech or HTML.

    The text must be a literal, so that it can be extracted. Arguments may be given later, with `filled`.
    """

    text: str
    arguments: tuple[tuple[str, Argument], ...]
    plural: str | None
    context: str | None

    def __init__(self, text: str, /, **arguments: Argument) -> None:
        vars(self).update(text=text, arguments=_stored(arguments) if arguments else (), plural=None, context=None)

    def filled(self, **arguments: Argument) -> "Message":
        """The same words with more arguments. Those that the words do not use are ignored."""
        return self._with(arguments=_stored({**dict(self.arguments), **arguments}))

    def with_context(self, context: str) -> "Message":
        """For a loader of data files, which knows where the words stand. Source code uses `in_context`."""
        return self._with(context=context)

    def _with(self, **fields: object) -> "Message":
        changed = object.__new__(Message)
        vars(changed).update(vars(self), **fields)
        return changed

    def __bool__(self) -> bool:
        """False for `sentences` or `paragraphs` of nothing."""
        return self.arguments not in _NO_PARTS

    def __str__(self) -> NoReturn:
        raise TypeError(f"Render a message, or pass it as an argument of another: {self!r}")


def counted(singular: str, plural: str, /, **arguments: Argument) -> Message:
    """A message whose form follows its argument `count`, by the plural rules of the reader's language."""
    return Message(singular, **arguments)._with(plural=plural)


def in_context(context: str, text: str, /, **arguments: Argument) -> Message:
    """A message whose English has several meanings, or needs a note for the translator."""
    return Message(text, **arguments)._with(context=context)


def alone(value: Argument) -> Message:
    """A number, some cards or a player's name, where a message is wanted. A placeholder's form reaches the value."""
    return Message("{value}", value=value)


def bold(message: Message) -> Message:
    return Message("**{value}**", value=message)


def sentences(*parts: Message | None) -> Message:
    """Whole sentences, one after another. Those that are None are left out."""
    return alone(Series(tuple(part for part in parts if part), "sentence"))


def paragraphs(*parts: Message | None) -> Message:
    """Those that are None are left out."""
    return alone(Series(tuple(part for part in parts if part), "paragraph"))


def all_of(items: Iterable[Argument]) -> Series:
    """An argument that reads "a, b and c"."""
    return Series(tuple(map(_typed, items)), "and")


def any_of(items: Iterable[Argument]) -> Series:
    """An argument that reads "a, b or c"."""
    return Series(tuple(map(_typed, items)), "or")


def none_of(items: Iterable[Argument]) -> Series:
    """An argument that reads "a, b or c" after a negation, where other languages say "ni a, ni b ni c"."""
    return Series(tuple(map(_typed, items)), "nor")


def one_after_another(items: Iterable[Argument]) -> Series:
    """An argument that reads "a, then b, then c"."""
    return Series(tuple(map(_typed, items)), "then")


def list_of(items: Iterable[Argument]) -> Series:
    """An argument that reads "a, b, c"."""
    return Series(tuple(map(_typed, items)), "comma")


def sum_of(items: Iterable[Argument]) -> Series:
    """An argument that reads "a + b + c"."""
    return Series(tuple(map(_typed, items)), "plus")


def _stored(arguments: dict[str, Argument]) -> tuple[tuple[str, Argument], ...]:
    return tuple([(name, _typed(arguments[name])) for name in sorted(arguments)])


def _typed(value: Argument) -> Argument:
    # A player called "bela" would otherwise equal the game, and share its place in a cache.
    return Verbatim(value) if type(value) is str else value

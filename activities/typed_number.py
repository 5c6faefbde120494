"""A whole number as somebody types it into a box."""

import re

from engine.cards import MalformedError, quoted
from words.message import Message

_PLAIN_OR_GROUPED = re.compile(r"\d{1,9}|\d{1,3}([,.'’\s]\d{3}){1,2}")


def read_whole_number(typed: str, allowed: range) -> int:
    """Raises MalformedError.

    >>> [read_whole_number(typed, range(1, 5000)) for typed in (" 701 ", "1,001", "1.001", "1 001")]
    [701, 1001, 1001, 1001]
    """
    if not (typed := typed.strip()):
        wrong = Message("The box was empty: it needs a whole number from {least:grouped} to {most:grouped}.")
    elif _PLAIN_OR_GROUPED.fullmatch(typed) and (number := int(re.sub(r"\D", "", typed))) in allowed:
        return number
    else:
        wrong = Message("{text} is not a whole number from {least:grouped} to {most:grouped}.", text=quoted(typed))
    raise MalformedError(wrong.filled(least=allowed[0], most=allowed[-1]))

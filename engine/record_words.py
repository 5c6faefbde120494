"""A record's words as they were written, whatever mail or chat did to them, and where in a message they lie."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.rules import PRESETS, Game

KEYWORDS = frozenset({"atout", "rules", "deal", "hand", "rest", "moves", "end"})

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("’‘′ʼ´", "'")
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys('>|`"“”„«»*~', " ")
    | dict.fromkeys("\ufeff\u00ad\u200b\u200c\u200d\u200e\u200f\u2060", "")
)
_CARD = "[789TJQKA][SHDC]'?"
_ACTION = re.compile(rf"{_CARD}!?|pass|draw|take:[SHDC]|declare:none|(seven|meld|declare):{_CARD}([-+]{_CARD})*")
_OPTION = re.compile(r"[a-z_]+=\w+")
_UNFINISHED = re.compile(r"(seven|meld|declare|take):(.*[-+])?")
_FIRST_OR_LAST = re.compile(r"(?:.*[\W_])?(atout)|(end)(?:[\W_].*)?")
"""Either may touch the words around the record: “(atout”, “end.”"""
_LONGEST_WORD = 200


class Word(NamedTuple):
    text: str
    """In the letter case of a written record."""
    typed: str
    line: int


def record_words(text: str) -> list[Word]:
    """Every word of the text, with those that a line break cut in two made whole.

    >>> [word.text for word in record_words("> MOVES meld:kh-\\n> qh qs’")]
    ['moves', 'meld:KH-QH', "QS'"]
    """
    found: list[Word] = []
    for number, line in enumerate(text.splitlines(), 1):
        for place, typed in enumerate(line.translate(_TYPOGRAPHY).split()):
            if found and _were_one_word(found[-1], typed, at_a_break=place == 0):
                whole = found.pop().typed + typed
                found.append(Word(_as_written(whole), whole, number))
            else:
                found.append(Word(_as_written(typed), typed, number))
    return found


def starts(words: Sequence[Word]) -> list[int]:
    """Where each record begins. A greeting may say “Atout” too, so a damaged heading counts only if none is whole."""
    texts = [*(word.text for word in words), "", "", ""]
    named = [at for at, text in enumerate(texts) if text == "atout"]
    headings = [at for at in named if texts[at + 2] == "rules"]
    whole = [at for at in headings if texts[at + 1].isdigit() and texts[at + 3] in tuple(Game)]
    return whole or headings[-1:] or [at for at in named if texts[at + 1].isdigit()][:1]


def has_an_end(words: Sequence[Word], rules_at: int) -> bool:
    """Whether the first “end” closes the record, rather than being a word of the signature under a cut-off one."""
    at = next((at for at in range(rules_at, len(words)) if words[at].text == "end"), None)
    if at is None:
        return False
    before, end, rules = words[at - 1], words[at], words[rules_at]
    opens_its_line = before.line != end.line
    if not any(word.line == end.line and word.text[0].isalnum() for word in words[at + 1 :]):
        return opens_its_line or _belongs_in_a_record(before.text)
    lines_were_joined = not opens_its_line or rules.line == words[rules_at - 1].line
    is_cased_alike = end.typed[0].isupper() == rules.typed[0].isupper()
    return lines_were_joined and is_cased_alike and _belongs_in_a_record(before.text)


def last_of_record(words: Sequence[Word], rules_at: int) -> int:
    """Where a cut-off record stops."""
    actions = (at for at in reversed(range(rules_at, len(words))) if _two_actions(words[at - 1 : at + 1]))
    return next(actions, min(rules_at, len(words) - 1))


def where_record_goes_on(words: Sequence[Word], end_at: int) -> int | None:
    """The first place from its end on where there are cards or moves again. None if only a signature follows."""
    keywords = (at for at in range(end_at, len(words)) if words[at].text in KEYWORDS)
    return next((at for at in keywords if _two_actions(words[at + 1 : at + 3])), None)


def _two_actions(words: Sequence[Word]) -> bool:
    """One is not enough to tell by: “as” and “pass” are English too."""
    return len(words) == 2 and all(_ACTION.fullmatch(word.text) for word in words)


def _were_one_word(before: Word, typed: str, at_a_break: bool) -> bool:
    if len(before.typed) + len(typed) > _LONGEST_WORD:
        return False
    if before.text[-1] in ":-+" and _UNFINISHED.fullmatch(before.text):
        return _as_written(typed) not in KEYWORDS
    if not at_a_break or (_belongs_in_a_record(before.text) and _belongs_in_a_record(_as_written(typed))):
        return False
    whole = before.typed + typed
    return whole.lower() in KEYWORDS or (
        _as_written(whole) not in KEYWORDS and _belongs_in_a_record(_as_written(whole))
    )


def _belongs_in_a_record(text: str) -> bool:
    return text in KEYWORDS or text in (*Game, *PRESETS) or bool(_ACTION.fullmatch(text) or _OPTION.fullmatch(text))


def _as_written(typed: str) -> str:
    return typed if len(typed) > _LONGEST_WORD else _recased(typed)


@lru_cache(maxsize=1024)
def _recased(typed: str) -> str:
    lower = typed.lower()
    if outermost := _FIRST_OR_LAST.fullmatch(lower):
        return outermost[1] or outermost[2]
    verb, colon, cards = lower.rpartition(":")
    with_capital_cards = verb + colon + cards.upper()
    if _belongs_in_a_record(lower):
        return lower
    return with_capital_cards if colon or _ACTION.fullmatch(with_capital_cards) else typed

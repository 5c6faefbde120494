"""Cards as people type them, in English, French and Bosnian, Croatian or Serbian.

`vocabulary.toml` has the words, `tokens` finds them in a text, `phrases` is the grammar, and `readings` decides.
"""

from engine.cards import Cards, MalformedError, Suit, quoted
from engine.rules import Game
from words.message import Message, counted
from words.typed.readings import TwoReadingsError, cards_meant
from words.typed.tokens import is_noise, plain, tokens_in, words_in
from words.typed.vocabulary import INITIALS, SUITS, TRUMPS

__all__ = ["MAX_LENGTH", "TwoReadingsError", "read_cards", "read_suit", "split_off_trump"]

MAX_LENGTH = 2000


def read_cards(text: str, game: Game, trump: Suit | None = None) -> Cards:
    """The cards in the order typed. Raises MalformedError, naming the unknown word or the rival readings.

    With `trump`, “jack of trumps” is a card too.

    >>> read_cards("roi et dame de cœur; 7 8 9 žir; ♠AK qs'", Game.BEZIQUE)
    (KH, QH, 7C, 8C, 9C, AS, KS, QS')
    """
    _check_length(text)
    return cards_meant(tokens_in(text, trump), game)


def read_suit(text: str) -> Suit:
    """A lone S, H, D or C is the English initial. Raises MalformedError.

    >>> read_suit("atout cœur"), read_suit("u žiru"), read_suit("s")
    (<Suit.HEARTS: 'H'>, <Suit.CLUBS: 'C'>, <Suit.SPADES: 'S'>)
    """
    names = (plain(word[0]) for word in words_in(text[:MAX_LENGTH]))
    suits = {_suit_named(name) for name in names if name not in TRUMPS and not _says_nothing_of_a_suit(name)}
    if len(text) > MAX_LENGTH or len(suits) != 1 or not (suit := suits.pop()):
        raise MalformedError(Message("Unknown suit {text}. The suits are S, H, D and C.", text=quoted(text)))
    return suit


def split_off_trump(text: str) -> tuple[Suit | None, str]:
    """The trump suit, if the text begins by announcing one, and the rest of the text. Raises MalformedError.

    >>> split_off_trump("adut je herc, as pik")
    (<Suit.HEARTS: 'H'>, ', as pik')
    """
    _check_length(text)
    words = [word for word in words_in(text) if not _says_nothing_of_a_suit(plain(word[0]))]
    opening = {plain(word[0]) for word in words[:2]}
    if not (opening & TRUMPS and opening & {*SUITS}):
        return None, text
    (suit,) = opening - TRUMPS
    return SUITS[suit], words[1].string[words[1].end() :]


def _says_nothing_of_a_suit(name: str) -> bool:
    return is_noise(name) or name in ("u", "à", "l", "=", "\n")


def _suit_named(name: str) -> Suit | None:
    by_initial = (initials[name][0] for initials in INITIALS.values() if name in initials)
    return SUITS.get(name) or next(by_initial, None)


def _check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise MalformedError(
            counted(
                "Too many cards: the limit is {count:grouped} character.",
                "Too many cards: the limit is {count:grouped} characters.",
                count=MAX_LENGTH,
            )
        )

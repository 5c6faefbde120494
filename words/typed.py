"""Cards as people type them, in English, French and Bosnian, Croatian or Serbian."""

import re
from functools import cache

from anyascii import anyascii

from engine.cards import Card, Cards, MalformedError, Rank, Suit, quoted
from engine.rules import Game
from words.message import Message, counted

MAX_LENGTH = 2000

_RANK_WORDS = {
    Rank.SEVEN: "7 vii seven sept sedmica sedam",
    Rank.EIGHT: "8 viii eight huit osmica osam",
    Rank.NINE: "9 ix nine neuf devetka devet",
    Rank.TEN: "t 10 x ten dix desetka deset",
    Rank.JACK: "j v jack knave valet decko zandar dolnjak underknave",
    Rank.QUEEN: "q d queen dame dama baba gornjak overknave",
    Rank.KING: "k r king roi kralj",
    Rank.ACE: "a 1 ace as kec",
}
_SUIT_WORDS = {
    Suit.SPADES: "♠ ♤ spade spades pique piques pik list zelje leaf leaves",
    Suit.HEARTS: "♥ ♡ ❤ heart hearts coeur coeurs herc srce",
    Suit.DIAMONDS: "♦ ♢ diamond diamonds carreau carreaux karo bundeva tikva bell bells",
    Suit.CLUBS: "♣ ♧ club clubs trefle trefles tref zir acorn acorns",
}
_RANKS = {word: rank for rank, words in _RANK_WORDS.items() for word in words.split()}
_SUITS = {word: suit for suit, words in _SUIT_WORDS.items() for word in words.split()}
_LETTERS = {suit.lower(): suit for suit in Suit}
_FILLERS = {"of", "de", "the", "le", "la", "and", "et", "i"}
_AMBIGUOUS = {
    (Game.BELA, "d"): Message(
        "In {game} the rank D is ambiguous: it can be the {queen} (dama) or the {jack} (dečko). Write Q or J.",
        game=Game.BELA,
    )
}
_WORD = re.compile(r"[^\W_]+|\S")


def read_cards(text: str, game: Game) -> Cards:
    """Raises MalformedError, naming the word, at anything that is not a card or could be two.

    >>> read_cards("roi de cœur, herc as; 10♠ ♦7 qs'", Game.BEZIQUE)
    (KH, AH, TS, 7D, QS')
    """
    if len(text) > MAX_LENGTH:
        raise MalformedError(
            counted(
                "Too many cards: the limit is {count:grouped} character.",
                "Too many cards: the limit is {count:grouped} characters.",
                count=MAX_LENGTH,
            )
        )
    text = re.sub(r"[\ufe0e\ufe0f\ufeff\u200b\u0300-\u036f]", "", text)
    text = re.sub(r"(?i)(over|under)[- ]knave", r"\1knave", re.sub("[’′]", "'", text))
    return tuple(card for part in re.split(r"[,;\n]", text) for card in _read_part(part, game))


def read_suit(text: str) -> Suit:
    found = _suit(_plain(text.strip().rstrip("\ufe0e\ufe0f")), letters=True)
    if found is None:
        raise MalformedError(Message("Unknown suit {text}. The suits are S, H, D and C.", text=quoted(text)))
    return found


def _plain(word: str) -> str:
    return anyascii(word).lower() if word.isalnum() else word


def _suit(word: str, letters: bool) -> Suit | None:
    return _SUITS.get(word) or (_LETTERS.get(word) if letters else None)


def _read_part(part: str, game: Game) -> Cards:
    typed = [word for word in _WORD.findall(part) if word.lower() not in _FILLERS]
    if len(typed) > 200:
        raise MalformedError(Message("Too many cards: no pack here has more than 64."))
    words = [*map(_plain, typed), "", ""]
    furthest = 0

    @cache
    def readings(at: int) -> tuple[Cards, ...]:
        """Up to two ways to read the words from `at` on. “As” is both an ace and the ace of spades."""
        nonlocal furthest
        furthest = max(furthest, at)
        if at >= len(typed):
            return ((),)
        one, two = words[at : at + 2]
        found = []
        for rank, suit, end in (
            (one[:-1], _LETTERS.get(one[-1:]), at + 1),
            (one, _suit(two, letters=True), at + 2),
            (two, _suit(one, letters=False), at + 2),
        ):
            if suit and rank in _RANKS:
                twin = words[end] == "'"
                rests = readings(end + 1 if twin else end)
                if rests and (game, rank) in _AMBIGUOUS:
                    raise MalformedError(_AMBIGUOUS[game, rank])
                found += [(Card(_RANKS[rank], suit, twin), *rest) for rest in rests]
        return tuple(dict.fromkeys(found))[:2]

    found = readings(0)
    if not found:
        half_known = words[furthest] in _RANKS or words[furthest] in _SUITS
        wrong = " ".join(typed[furthest : furthest + (2 if half_known else 1)])
        raise MalformedError(
            Message("Unknown card {text}. Write a rank and a suit, like KH, 10♠ or king of hearts.", text=quoted(wrong))
        )
    if len(found) > 1:
        raise MalformedError(
            Message("{text} can be read in two ways. Put commas between the cards.", text=quoted(part.strip()))
        )
    return found[0]

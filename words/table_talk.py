"""What players say at the table: French at Belote and Croatian at bela, whatever the reader's language.

The words belong to the game, so they are never translated. Their glosses are.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from engine.belote.declarations import Declaration
from engine.cards import Rank, Suit
from engine.rules import Game
from words.message import Message, Verbatim, alone, in_context, list_of
from words.voice import Deck

LANGUAGES = {Game.BELOTE: "fr", Game.BELA: "hr"}
"""Bezique has none of its own: a player names the meld and its value."""


class Occasion(StrEnum):
    """The three calls of the pair have the values of `engine.belote.pair.PairWord`."""

    TAKE = "take"
    PASS = "pass"
    PASS_AGAIN = "pass-again"
    FORCED = "forced"
    BELA = "bela"
    BELOTE = "belote"
    REBELOTE = "rebelote"
    LAST_TRICK = "last-trick"
    SWEEP = "sweep"
    FALL = "fall"
    HELD = "held"
    WE = "we"
    THEY = "they"


@dataclass(frozen=True)
class Saying:
    words: Message
    """As in the middle of a sentence. A placeholder such as `{Words}` gives them a capital."""
    gloss: Message | None
    """What they mean, in a word or two of the reader's language."""


TABLE_TALK: Mapping[Game, Mapping[Occasion, str]] = {
    Game.BELOTE: {
        Occasion.TAKE: "je prends",
        Occasion.PASS: "passe",
        Occasion.PASS_AGAIN: "deux",
        Occasion.BELOTE: "belote",
        Occasion.REBELOTE: "rebelote",
        Occasion.LAST_TRICK: "dix de der",
        Occasion.SWEEP: "capot",
        Occasion.FALL: "dedans",
        Occasion.HELD: "litige",
        Occasion.WE: "nous",
        Occasion.THEY: "eux",
    },
    Game.BELA: {
        Occasion.PASS: "dalje",
        Occasion.FORCED: "na musu",
        Occasion.BELA: "bela",
        Occasion.LAST_TRICK: "zadnji štih",
        Occasion.SWEEP: "štiglja",
        Occasion.FALL: "pad",
        Occasion.HELD: "visi",
        Occasion.WE: "mi",
        Occasion.THEY: "vi",
    },
}

_GLOSSES = {
    Occasion.TAKE: in_context("gloss of a call", "I take"),
    Occasion.PASS: in_context("gloss of a call", "pass"),
    Occasion.PASS_AGAIN: in_context("gloss of a call", "pass again"),
    Occasion.FORCED: in_context("gloss of a call", "must choose trumps"),
    Occasion.BELA: in_context("gloss of a call", "the pair"),
    Occasion.BELOTE: in_context("gloss of a call", "half the pair"),
    Occasion.REBELOTE: in_context("gloss of a call", "the other half"),
    Occasion.LAST_TRICK: in_context("gloss of a call", "the last trick"),
    Occasion.SWEEP: in_context("gloss of a call", "all the tricks"),
    Occasion.FALL: in_context("gloss of a call", "the takers fall"),
    Occasion.HELD: in_context("gloss of a call", "points held over"),
    Occasion.WE: in_context("gloss of a call", "our side"),
    Occasion.THEY: in_context("gloss of a call", "their side"),
}

_SUITS = {
    Game.BELOTE: {Suit.SPADES: "pique", Suit.HEARTS: "cœur", Suit.DIAMONDS: "carreau", Suit.CLUBS: "trèfle"},
    Game.BELA: {Suit.SPADES: "pik", Suit.HEARTS: "herc", Suit.DIAMONDS: "karo", Suit.CLUBS: "tref"},
}
_HUNGARIAN_SUITS = {Suit.SPADES: "list", Suit.HEARTS: "srce", Suit.DIAMONDS: "bundeva", Suit.CLUBS: "žir"}

_VALUES = {
    Game.BELOTE: {20: "tierce", 50: "cinquante", 100: "cent", 150: "cent cinquante", 200: "deux cents"},
    Game.BELA: {20: "dvadeset", 50: "pedeset", 100: "sto", 150: "sto pedeset", 200: "dvjesto"},
}
_RANKS = (Rank.NINE, Rank.TEN, Rank.JACK, Rank.QUEEN, Rank.KING, Rank.ACE)
"""Those that can top a run or make a four, in the order of the next two tables."""
_TOP_CARDS = {
    Game.BELOTE: ("au neuf", "au dix", "au valet", "à la dame", "au roi", "à l'as"),
    Game.BELA: ("do devetke", "do desetke", "do dečka", "do dame", "do kralja", "do asa"),
}
_FOURS = {
    Game.BELOTE: ("carré de neuf", "carré de dix", "carré de valets", "carré de dames", "carré de rois", "carré d'as"),
    Game.BELA: ("četiri devetke", "četiri desetke", "četiri dečka", "četiri dame", "četiri kralja", "četiri asa"),
}


@cache
def saying(game: Game, occasion: Occasion) -> Saying:
    """Raises KeyError for an occasion that `TABLE_TALK` does not give this game.

    >>> from words.render import speech
    >>> again = saying(Game.BELOTE, Occasion.PASS_AGAIN)
    >>> speech(again.words), speech(again.gloss)
    ('deux', 'pass again')
    """
    return Saying(_own_words(game, TABLE_TALK[game][occasion]), _GLOSSES[occasion])


@cache
def suit_named(game: Game, suit: Suit, deck: Deck) -> Saying:
    """To choose trumps, where there is no turned-up card to take."""
    names = _HUNGARIAN_SUITS if game is Game.BELA and deck is Deck.HUNGARIAN else _SUITS[game]
    return Saying(_own_words(game, names[suit]), alone(suit))


@cache
def values_declared(game: Game, points: tuple[int, ...]) -> Saying:
    """Declarations whose cards are not yet known."""
    words = ", ".join(_VALUES[game][one] for one in points)
    return Saying(_own_words(game, words), in_context("gloss of a call", "declares {points}", points=list_of(points)))


def declaration_named(game: Game, declaration: Declaration) -> Saying:
    """A run by its value and its top card, or a four by its rank.

    >>> from engine.cards import cards
    >>> from words.render import speech
    >>> run = declaration_named(Game.BELA, Declaration(cards("JH QH KH"), 20))
    >>> speech(run.words), speech(run.gloss)
    ('dvadeset do kralja', '20, up to the king')
    """
    rank, points = declaration.cards[-1].rank, declaration.points
    if declaration.is_four:
        words = _FOURS[game][_RANKS.index(rank)]
        gloss = in_context("gloss of a call", "{points}, for four {rank:plural}")
    else:
        words = f"{_VALUES[game][points]} {_TOP_CARDS[game][_RANKS.index(rank)]}"
        gloss = in_context("gloss of a call", "{points}, up to the {rank}")
    return Saying(_own_words(game, words), gloss.filled(points=points, rank=rank))


def _own_words(game: Game, words: str) -> Message:
    return alone(Verbatim(words, LANGUAGES[game]))

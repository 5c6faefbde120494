"""From the phrases of a text to its one meaning, or else to the reason that it has none or several."""

from collections.abc import Callable, Iterable, Sequence

from engine.cards import Cards, MalformedError, quoted
from engine.rules import Game
from words.message import Message, any_of
from words.typed.phrases import Fit, Phrase, phrases_in
from words.typed.tokens import Token, without_possible_fillers
from words.typed.vocabulary import ENGLISH, INITIALS, WORDS

Reading = tuple[Phrase, ...]
_Believes = Callable[[Phrase], bool]

_MOST_READINGS = 3
_AMBIGUOUS_RANKS = {
    (Game.BELA, "d"): Message(
        "In {game} the rank D is ambiguous: it can be the {queen} (dama) or the {jack} (dečko). Write Q or J.",
        game=Game.BELA,
    )
}


class TwoReadingsError(MalformedError):
    """The whole text could be any of `readings`."""

    def __init__(self, message: Message, readings: tuple[Cards, ...]) -> None:
        super().__init__(message)
        self.readings = readings


def cards_meant(tokens: tuple[Token, ...], game: Game) -> Cards:
    """Raises MalformedError unless the tokens have exactly one meaning."""
    versions = [phrases_in(version) for version in dict.fromkeys([tokens, (*without_possible_fillers(tokens),)])]

    def read(*beliefs: _Believes) -> list[Reading]:
        return _distinct(one for phrases in versions for belief in beliefs for one in _readings(phrases, belief))

    found = read(_is_a_single_card, _is_natural) or read(_is_not_literal)
    if not found:
        raise MalformedError(_why_unreadable(tokens, versions[0]))
    for reading in found:
        for phrase in reading:
            if doubt := _doubt_about(phrase, reading, game):
                raise MalformedError(doubt)
    meanings = tuple(map(_cards_of, found))
    if len(meanings) > 1:
        raise TwoReadingsError(_two_ways(Phrase(tokens, ()).typed, meanings), meanings)
    return meanings[0]


def _is_a_single_card(phrase: Phrase) -> bool:
    return len(phrase.cards) == 1 and phrase.fit is not Fit.LAST_RESORT


def _is_natural(phrase: Phrase) -> bool:
    return phrase.fit is Fit.NATURAL


def _is_not_literal(phrase: Phrase) -> bool:
    return phrase.fit is not Fit.LITERAL


def _readings(phrases: Sequence[Sequence[Phrase]], believes: _Believes) -> list[Reading]:
    """Worked out from the end, keeping only a few at each place, so that no text takes long."""
    rests: dict[int, list[Reading]] = {len(phrases): [()]}
    for at in reversed(range(len(phrases))):
        believed = filter(believes, phrases[at])
        rests[at] = _distinct((phrase, *rest) for phrase in believed for rest in rests[at + len(phrase.tokens)])
    return rests[0]


def _distinct(readings: Iterable[Reading]) -> list[Reading]:
    found: dict[Cards, Reading] = {}
    for reading in readings:
        found.setdefault(_cards_of(reading), reading)
        if len(found) == _MOST_READINGS:
            break
    return [*found.values()]


def _cards_of(reading: Reading) -> Cards:
    return tuple(card for phrase in reading for card in phrase.cards)


def _doubt_about(phrase: Phrase, reading: Reading, game: Game) -> Message | None:
    """Why the phrase's own words could mean something else."""
    for token in phrase.rank_tokens:
        if (game, token.name) in _AMBIGUOUS_RANKS:
            return _AMBIGUOUS_RANKS[game, token.name]
    if phrase.rival:
        return _two_ways(phrase.typed, [phrase.cards, phrase.rival])
    if not phrase.initial:
        return None
    foreign_initials = {other.initial for other in reading} - {*INITIALS[ENGLISH]}
    languages = {ENGLISH}.union(*(token.languages for token in phrase.rank_tokens))
    languages |= {language for language, initials in INITIALS.items() if foreign_initials & {*initials}}
    meanings = (initials.get(phrase.initial, ()) for language, initials in INITIALS.items() if language in languages)
    suits = [*dict.fromkeys(suit for meaning in meanings for suit in meaning)]
    if len(suits) < 2:
        return None
    return Message(
        "{text} is ambiguous: {letter} can stand for {suits}. Write the suit's name or its sign.",
        text=quoted(phrase.typed),
        letter=phrase.initial.upper(),
        suits=any_of(suits),
    )


def _two_ways(typed: str, meanings: Iterable[Cards]) -> Message:
    first, second, *_ = meanings
    return Message(
        "{text} can be read in two ways: as {first}, or as {second}. Give each card its own suit.",
        text=quoted(typed),
        first=first,
        second=second,
    )


def _why_unreadable(tokens: tuple[Token, ...], phrases: Sequence[Sequence[Phrase]]) -> Message:
    """It names the first word that is not in the vocabulary or, if all are, the words from which no card follows."""
    reached = {0}
    for at, starting_here in enumerate(phrases):
        if at in reached:
            reached |= {at + len(phrase.tokens) for phrase in starting_here}
    stuck = max(reached - {len(tokens)})
    unknown = [(token,) for token in tokens if token.name not in WORDS]
    wrong = Phrase(unknown[0] if unknown else tokens[stuck:], ())
    return Message(
        "Unknown card {text}. Write a rank and a suit, like KH, 10♠ or king of hearts.", text=quoted(wrong.typed)
    )

"""A message put into one language and deck, as pieces that speech, HTML and card text are each made from."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from engine.cards import Card, Cards, Quoted, Suit
from engine.frozen import replace
from engine.reasons import Reason
from words.catalogue import translated
from words.message import Argument, Joiner, Link, Message, Series, Verbatim, all_of, in_context
from words.names import USUAL, Named, article, grouped, name, unit, written_date
from words.reasons import say
from words.template import CONSTANTS, Placeholder, Tag, parse
from words.voice import Deck, Voice

_SEPARATORS = {"comma": ", ", "plus": " + ", "sentence": " ", "paragraph": "\n\n"}
_LAST_TWO = {
    "and": Message("{others} and {last}"),
    "or": Message("{others} or {last}"),
    "nor": in_context("a list after a negation", "{others} or {last}"),
    "nor-comma": in_context("a list after a negation, without its last item", "{others}, {last}"),
    "then": Message("{others}, then {last}"),
}
_BEFORE_THE_LAST: dict[Joiner, Joiner] = {"nor": "nor-comma", "nor-comma": "nor-comma", "then": "then"}
_DECKS = {deck.value: deck for deck in Deck}
MANNERS = {"name", "sign", "grouped", "signed", *_DECKS}
"""What a placeholder may ask for beside a grammatical form."""


@dataclass(frozen=True)
class Chips:
    """Cards that belong together. A page draws them, and a voice says `spoken`."""

    cards: Cards
    deck: Deck
    spoken: str
    article: str = ""
    """What a page writes before them."""
    form: str = USUAL


@dataclass(frozen=True)
class SuitSign:
    suit: Suit
    deck: Deck


@dataclass(frozen=True)
class Edge:
    """Where bold words or a link begin or end."""

    opens: bool
    link: Link | None = None


Piece = str | Verbatim | Chips | SuitSign | Edge


@dataclass(frozen=True)
class _Request:
    """How a placeholder wants its value."""

    voice: Voice
    forms: tuple[str, ...] = ()
    capital: bool = False
    opens_sentence: bool = True

    @property
    def grammatical_form(self) -> str:
        return next((form for form in self.forms if form not in MANNERS), USUAL)

    @property
    def mid_sentence(self) -> "_Request":
        return replace(self, capital=False, opens_sentence=False)


def pieces(message: Message, voice: Voice) -> Iterator[Piece]:
    """Raises KeyError for a placeholder that has no argument, or that asks for an unknown form."""
    return _message(message, _Request(voice))


def spoken(piece: Piece) -> str:
    match piece:
        case str():
            return piece
        case Verbatim(text):
            return text
        case Chips():
            return piece.spoken
    return ""


def _message(message: Message, request: _Request, handed_on: Mapping[str, _Request] = {}) -> Iterator[Piece]:
    """`handed_on` gives some placeholders the request of an outer one, in place of their own."""
    arguments: dict[str, Argument] = {**CONSTANTS, **dict(message.arguments)}
    for token in parse(translated(message, request.voice.language)):
        match token:
            case str():
                yield token
            case Tag(opens, ""):
                yield Edge(opens)
            case Tag(opens, link_name):
                link = arguments[link_name]
                assert isinstance(link, Link)
                yield Edge(opens, link)
            case Placeholder():
                if not token.cards and token.name not in arguments:
                    raise KeyError(f"No argument {token.name!r} for {message.text!r}")
                wanted = handed_on.get(token.name) or _request_of(token, request)
                yield from _value(token.cards or arguments[token.name], wanted)


@lru_cache(maxsize=2048)
def _request_of(placeholder: Placeholder, outer: _Request) -> _Request:
    deck = next((_DECKS[form] for form in placeholder.forms if form in _DECKS), outer.voice.deck)
    opens_sentence = placeholder.opens_sentence(outer.opens_sentence)
    return _Request(Voice(outer.voice.language, deck), placeholder.forms, placeholder.capital, opens_sentence)


def _value(value: Argument, request: _Request) -> Iterator[Piece]:
    match value:
        case Message():
            inner = _message(value, request, handed_on={"value": request} if value.text == "{value}" else {})
            yield from _capitalised(inner) if request.capital else inner
        case Reason():
            yield from _message(say(value), request)
        case Series():
            yield from _series(value, request)
        case Card() if "name" in request.forms:
            yield _name(value, replace(request, capital=request.capital or request.opens_sentence))
        case Card():
            yield from _one_card(value, request)
        case tuple():
            assert not isinstance(value, Card)
            yield from _cards(value, request)
        case Suit() if "sign" in request.forms:
            yield SuitSign(value, request.voice.deck)
        case Quoted():
            yield from _message(Message("“{text}”", text=value[1:-1]), request)
        case Verbatim(text, language):
            yield Verbatim(_with_capital(text), language) if language and request.capital else value
        case int():
            noun = unit(abs(value), request.voice, request.grammatical_form)
            yield f"{_number(value, request)}\N{NO-BREAK SPACE}{noun}" if noun else _number(value, request)
        case date():
            yield written_date(value, request.voice)
        case _:
            assert isinstance(value, Named), f"{value!r} cannot stand in a message"
            yield _name(value, request)


@lru_cache(maxsize=2048)
def _one_card(card: Card, request: _Request) -> tuple[Piece, ...]:
    return tuple(_cards((card,), request))


def _cards(cards: Cards, request: _Request) -> Iterator[Piece]:
    """Chips side by side, unless each keeps its article."""
    names = "".join(map(spoken, _series(all_of(cards), replace(request, forms=(*request.forms, "name")))))
    before = article(cards[0], request.voice, request.grammatical_form) if cards else ""
    if "name" in request.forms:
        yield names
    elif before and len(cards) > 1:
        yield from _series(all_of(cards), request)
    else:
        has_capital = request.capital or request.opens_sentence
        before = _with_capital(before) if has_capital else before
        yield Chips(cards, request.voice.deck, names, before, request.grammatical_form)


def _series(series: Series, request: _Request) -> Iterator[Piece]:
    if series.joiner in _LAST_TWO and len(series.items) > 1:
        others = Series(series.items[:-1], _BEFORE_THE_LAST.get(series.joiner, "comma"))
        joined = _LAST_TWO[series.joiner].filled(others=others, last=series.items[-1])
        yield from _message(joined, request, handed_on={"others": request, "last": request.mid_sentence})
        return
    are_sentences = series.joiner in ("sentence", "paragraph")
    later = replace(request, opens_sentence=True) if are_sentences else request.mid_sentence
    any_before = False
    for item in series.items:
        if found := [*_value(item, later if any_before else request)]:
            if any_before:
                yield _SEPARATORS[series.joiner]
            yield from found
            any_before = True


def _name(thing: Named, request: _Request) -> str:
    text = name(thing, request.voice, request.grammatical_form)
    return _with_capital(text) if request.capital else text


def _number(number: int, request: _Request) -> str:
    digits = grouped(abs(number), request.voice) if "grouped" in request.forms else str(abs(number))
    if number < 0:
        return f"−{digits}"
    return f"+{digits}" if number and "signed" in request.forms else digits


def _capitalised(some: Iterator[Piece]) -> Iterator[Piece]:
    for piece in some:
        yield _with_capital(piece) if isinstance(piece, str) else piece
        if not isinstance(piece, Edge):
            break
    yield from some


def _with_capital(text: str) -> str:
    return text[:1].upper() + text[1:]

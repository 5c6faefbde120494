"""A scene as the JSON that the browser draws. Empty values are left out, since this is sent with every move."""

from functools import cache, lru_cache
from typing import Any

from activities.scene import READ_THE_RULE, Block, Button, Feedback, Moment, Scene, Seat
from engine.cards import Suit
from ui.glyphs import card_name, html, paragraphs_html, suit_with_sign
from ui.templating import block_html
from words.message import Message, alone, counted, in_context, list_of
from words.render import is_in_own_language, speech
from words.rows import MARK_NAMES, CardRow, Face, Mark
from words.voice import Deck, Voice

Json = dict[str, Any]

_LABELS = {
    "table": Message("Card table"),
    "trump": in_context("badge before a suit", "Trump"),
    "led": in_context("badge before a suit", "Led"),
    "leader": in_context("under the seat that led", "Led"),
    "dealt": in_context("under a seat", "Dealer"),
    "took": in_context("under a seat", "Chose trumps"),
    "timeLeft": Message("Time left"),
    "toPlay": in_context("spoken after a seat's name", "to play"),
    "pack": Message("The rest of the pack"),
    "stock": Message("Stock"),
    "yourCards": Message("Your cards"),
    "newCards": in_context("spoken before their names", "New in your hand:"),
    "thinking": in_context("spoken while it is on its way", "Working out a hint…"),
    "cards": Message("Cards"),
    "rule": READ_THE_RULE,
}
_NOT_ALLOWED = in_context("spoken after a card's name", "not allowed")
_BARRED = in_context("tag on a card", "Not allowed")
_TO_DRAW = counted("{count} to draw", "{count} to draw")
_FACE_DOWN = counted("{count} card face down", "{count} cards face down")
_TRICKS_WON = counted("{seat}: {count} trick won", "{seat}: {count} tricks won")


@cache
def labels(language: str) -> dict[str, str]:
    """The table's own words, as plain text."""
    return {name: speech(message, Voice(language)) for name, message in _LABELS.items()}


def encode(scene: Scene, language: str) -> Json:
    voice = _voice(language, scene.deck)
    return _json(
        deck=scene.deck,
        prompt=scene.prompt and paragraphs_html(scene.prompt, voice),
        trump=scene.trump and _suit(scene.trump, voice),
        led=scene.led and _suit(scene.led, voice),
        status=_html(scene.status, voice),
        tally=_html(scene.tally, voice),
        clock=scene.clock,
        moment=scene.moment and _moment(scene.moment, voice),
        above=[_row(row, voice) for row in scene.above],
        seats=[_seat(seat, voice) for seat in scene.seats],
        clockwise=scene.clockwise,
        turnUp=scene.turn_up and _turn_up(scene.turn_up, voice),
        stock=scene.stock,
        stockLabel=scene.stock and scene.trump and speech(_TO_DRAW.filled(count=scene.stock), voice),
        packets=scene.packets,
        rows=[_row(row, voice) for row in scene.rows],
        select=scene.select,
        awaitsCard=scene.awaits_card,
        message=scene.feedback and _feedback(scene.feedback, voice),
        numbers=[{"label": html(box.label, voice), "value": box.value} for box in scene.numbers],
        buttons=[_button(button, voice) for button in scene.buttons],
        panel="".join(block_html(block, voice) for block in scene.blocks),
        side="".join(_side_block(block, voice) for block in scene.side),
        tools=_tools(scene.tools, voice),
        hold=scene.hold,
    )


@cache
def _voice(language: str, deck: Deck) -> Voice:
    """Always the same object, which the caches below then need not compare."""
    return Voice(language, deck)


def _json(**values: object) -> Json:
    return {name: value for name, value in values.items() if value}


def _html(message: Message | None, voice: Voice) -> str:
    return html(message, voice) if message else ""


@cache
def _suit(suit: Suit, voice: Voice) -> str:
    return html(suit_with_sign(suit), voice)


def _feedback(feedback: Feedback, voice: Voice) -> Json:
    return _json(html=paragraphs_html(feedback.text, voice), tone=feedback.tone, rule=feedback.rule_href)


@lru_cache(maxsize=256)
def _side_block(block: Block, voice: Voice) -> str:
    """It is sent with every move, and changes with few."""
    return block_html(block, voice)


def _moment(moment: Moment, voice: Voice) -> Json:
    return _json(
        title=html(moment.title, voice),
        detail=_html(moment.detail, voice),
        tone=moment.tone,
        cards=moment.cards and _row(moment.cards, voice),
    )


@lru_cache(maxsize=512)
def _row(row: CardRow, voice: Voice) -> Json:
    deck = row.deck(voice.deck)
    return _json(faces=[_face(face, deck, voice) for face in row.faces], label=_html(row.label, voice), small=row.small)


@lru_cache(maxsize=4096)
def _face(face: Face, deck: Deck, voice: Voice) -> Json:
    """`deck` is the one to draw from. `state` is spoken after the name."""
    mark = MARK_NAMES[face.mark] if face.mark else None
    tag = mark
    if face.mark is Mark.NOTE:
        tag = _BARRED if face.dim else None
    state = [one for one in (_NOT_ALLOWED if face.dim else None, mark, face.caption) if one]
    return _json(
        card=str(face.card),
        name=card_name(face.card, Voice(voice.language, deck)),
        state=state and speech(alone(list_of(state)), voice),
        action=face.action,
        dim=face.dim,
        mark=face.mark,
        tag=tag and speech(tag, voice),
        selected=face.selected,
        caption=face.caption and speech(face.caption, voice),
        deck=deck is not voice.deck and deck,
    )


def _turn_up(face: Face, voice: Voice) -> Json:
    placed = Message("Turned up: {card:bare}", card=face.card)
    return _face(face, voice.deck, voice) | {"placed": speech(placed, voice)}


@lru_cache(maxsize=2048)
def _seat(seat: Seat, voice: Voice) -> Json:
    played = None
    if seat.card:
        placed = Message("{seat}: {card:bare}", seat=seat.name, card=seat.card.card)
        played = _face(seat.card, voice.deck, voice) | {"placed": speech(placed, voice)}
    return _json(
        name=speech(seat.name, voice),
        card=played,
        backs=seat.backs,
        backsLabel=seat.backs and speech(counted("{count} card", "{count} cards", count=seat.backs), voice),
        apart=seat.apart,
        apartLabel=seat.apart and speech(_FACE_DOWN.filled(count=seat.apart), voice),
        pile=seat.pile,
        pileLabel=seat.pile and speech(_TRICKS_WON.filled(seat=seat.name, count=seat.pile), voice),
        dealt=seat.dealt,
        took=seat.took,
        toAct=seat.turn,
        led=seat.led,
        note=_html(seat.note, voice),
        says=_html(seat.says, voice),
        gloss=None if seat.says and is_in_own_language(seat.says, voice) else _html(seat.gloss, voice),
        shows=seat.shows and _row(seat.shows, voice),
        action=seat.action,
    )


@lru_cache(maxsize=256)
def _tools(tools: tuple[Button, ...], voice: Voice) -> list[Json]:
    return [_button(button, voice) for button in tools]


@lru_cache(maxsize=256)
def _button(button: Button, voice: Voice) -> Json:
    return _json(
        label=html(button.label, voice),
        action=button.action,
        primary=button.primary,
        suit=button.suit,
        declines=button.declines,
        href=button.href,
        key=button.key,
        disabled=button.disabled,
        pressed=button.pressed is not None and str(button.pressed).lower(),
    )

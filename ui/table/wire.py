"""A scene as the JSON that the browser draws. Empty values are left out, since this is sent with every move."""

from functools import lru_cache
from typing import Any

from engine.names import card_name
from ui.table.scene import Button, Face, Row, Scene, Seat
from ui.text import html, naming, paragraphs, spoken, suit_sign
from words.voice import Deck

Json = dict[str, Any]


def _json(**values: object) -> Json:
    return {name: value for name, value in values.items() if value}


def encode(scene: Scene) -> Json:
    deck, message = scene.deck, scene.message
    return _json(
        deck=deck,
        prompt=paragraphs(scene.prompt, deck),
        trump=scene.trump and suit_sign(scene.trump, deck),
        led=scene.led and suit_sign(scene.led, deck),
        status=html(scene.status, deck),
        above=[_row(row, deck) for row in scene.above],
        seats=[_seat(seat, deck) for seat in scene.seats],
        clockwise=scene.clockwise,
        turnUp=scene.turn_up and _face(scene.turn_up, deck),
        stock=scene.stock,
        rows=[_row(row, deck) for row in scene.rows],
        select=scene.select,
        message=message and _json(html=paragraphs(message.text, deck), tone=message.tone, rule=message.rule),
        numbers=[{"label": html(number.label, deck), "value": number.value} for number in scene.numbers],
        buttons=[_button(button, deck) for button in scene.buttons],
        panel=scene.panel,
        tools=[_button(button, deck) for button in scene.tools],
        hold=scene.hold,
    )


@lru_cache(maxsize=4096)
def _face(face: Face, deck: Deck) -> Json:
    return _json(
        card=str(face.card),
        name=face.label or card_name(face.card, naming(face.deck or deck)),
        action=face.action,
        dim=face.dim,
        mark=face.mark,
        selected=face.selected,
        caption=face.caption and spoken(face.caption, deck),
        deck=face.deck,
    )


def _row(row: Row, deck: Deck) -> Json:
    return _json(faces=[_face(face, deck) for face in row.faces], label=html(row.label, deck), small=row.small)


def _seat(seat: Seat, deck: Deck) -> Json:
    return _json(
        name=seat.name,
        card=seat.card and _face(seat.card, deck),
        backs=seat.backs,
        turn=seat.turn,
        led=seat.led,
        note=html(seat.note, deck),
        says=html(seat.says, deck),
    )


@lru_cache(maxsize=256)
def _button(button: Button, deck: Deck) -> Json:
    return _json(
        label=html(button.label, deck),
        action=button.action,
        primary=button.primary,
        href=button.href,
        disabled=button.disabled,
        pressed=button.pressed is not None and str(button.pressed).lower(),
    )

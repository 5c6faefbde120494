"""A scene of the card table as a few lines of text, for golden transcripts."""

import dataclasses

from words.message import Message
from words.render import card_text


def transcript(scene):
    """The sentences of the scenes that lead up to it, and then the whole scene."""
    lines = [f"  ... {_text(one.feedback.text)}" for one in scene.lead_in if one.feedback]
    parts = {
        "prompt": _text(scene.prompt),
        "felt": _joined(
            [scene.trump and f"trump {scene.trump}", scene.led and f"led {scene.led}", _text(scene.status)]
        ),
        "above": _joined(map(_row, scene.above)),
        "seats": _joined(map(_seat, scene.seats)),
        "turn-up": scene.turn_up and f"{_face(scene.turn_up)}, stock {scene.stock}",
        "rows": _joined(map(_row, scene.rows)),
        "says": scene.feedback and f"({scene.feedback.tone}) {_text(scene.feedback.text)}",
        "numbers": _joined(_text(box.label) for box in scene.numbers),
        "buttons": _joined(map(_button, scene.buttons)),
        "tools": _joined(map(_button, scene.tools)),
    }
    lines += [f"  {name}: {text}" for name, text in parts.items() if text]
    lines += [f"  {type(block).__name__}: {_joined(_words_of(block))}" for block in scene.blocks]
    return "\n".join(lines) + "\n"


def _joined(parts):
    return " | ".join(part for part in parts if part)


def _text(message):
    return card_text(message).replace("\n\n", " ¶ ") if message else ""


def _face(face):
    notes = [note for note in ("dim" if face.dim else "", face.mark, _text(face.caption)) if note]
    return f"{face.card}({', '.join(notes)})" if notes else str(face.card)


def _row(row):
    return " ".join(part for part in (_text(row.label), *map(_face, row.faces)) if part)


def _seat(seat):
    parts = [_text(seat.name), seat.card and _face(seat.card), seat.turn and "to play", _text(seat.note)]
    parts += [seat.dealt and "Dealer", seat.took and "Chose trumps", seat.shows and f"[{_row(seat.shows)}]"]
    return " ".join(part for part in (*parts, seat.says and f"“{_text(seat.says)}”") if part)


def _button(button):
    label = _text(button.label)
    return f"({label})" if button.disabled else f"{label}!" if button.primary else label


def _words_of(value):
    if isinstance(value, Message):
        yield _text(value)
    elif type(value) is int:
        yield str(value)
    elif dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            yield from _words_of(getattr(value, field.name))
    elif isinstance(value, tuple | list):
        for item in value:
            yield from _words_of(item)

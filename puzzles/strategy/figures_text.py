"""The figures of one decision as a line of JSON. As in an exercise's text, S, H, D and C stand only for suits."""

import json
from collections.abc import Sequence

from coach.events import Event, EventKind
from coach.values import ActionValue
from engine.actions import parse_action
from engine.bezique.melds import MeldKind
from engine.cards import Suit, card

_LEAST_SPREAD, _LEAST_FOR_A_MELD = 5, 1
"""In percent. An event that no choice moves by more tells none of them apart, and is left out."""


def write_values(values: Sequence[ActionValue]) -> str:
    """A row for each action, and for each event its percentage after each action.

    >>> write_values([ActionValue(parse_action("KH"), 12.04, made=0.5), ActionValue(parse_action("7H"), -3, 0.26)])
    '[[["KH",12.0,0,0.5],["7H",-3,0.3]],{}]'
    """
    return json.dumps([[*map(_row, values)], _percentages(values)], separators=(",", ":"))


def read_values(text: str) -> tuple[ActionValue, ...]:
    """The inverse of `write_values`, to the precision that it keeps."""
    rows, percentages = json.loads(text)
    events = {_event(name): column for name, column in percentages.items()}
    return tuple(
        _value(*row)._replace(outlook=tuple((event, column[place] / 100) for event, column in events.items()))
        for place, row in enumerate(rows)
    )


def _row(value: ActionValue) -> list[str | float | None]:
    row: list[str | float | None] = [str(value.action), round(value.points, 1), round(value.error, 1)]
    made = None if value.made is None else round(value.made, 2)
    if value.match is not None:
        return [*row, made, round(value.match, 3), round(value.match_error, 3)]
    return row if made is None else [*row, made]


def _value(
    action: str, points: float, error: float, made: float | None = None, match: float | None = None, doubt: float = 0
) -> ActionValue:
    return ActionValue(parse_action(action), points, error, made, match=match, match_error=doubt)


def _percentages(values: Sequence[ActionValue]) -> dict[str, list[int]]:
    """The first event always stays, since with none the figures would say that the search had not looked."""
    outlooks = [dict(value.outlook) for value in values]
    columns = {event: [round(100 * one.get(event, 0)) for one in outlooks] for event in outlooks[0]}
    return {
        _name(event): column
        for place, (event, column) in enumerate(columns.items())
        if place == 0 or max(column) - min(column) > (_LEAST_FOR_A_MELD if event.meld else _LEAST_SPREAD)
    }


def _name(event: Event) -> str:
    return "|".join(str(part or "") for part in event).rstrip("|")


def _event(name: str) -> Event:
    kind, code, meld, suit, *_ = *name.split("|"), "", "", ""
    return Event(
        EventKind(kind), card(code) if code else None, MeldKind(meld) if meld else None, Suit(suit) if suit else None
    )

"""The one way to lay a trick on the card table. Games, lessons, puzzles and reviews add their own words to it."""

from collections.abc import Callable, Iterable

from activities.scene import Scene, Seat
from engine.cards import Card, Suit
from engine.frozen import replace
from engine.rules import Rules
from engine.tricks import Trick
from words.rows import CardRow, Face, Mark
from words.seats import seat_names
from words.voice import Deck


def table_scene(
    rules: Rules,
    deck: Deck,
    trump: Suit | None,
    trick: Trick,
    *,
    viewer: int,
    turn: int | None = None,
    rows: Iterable[CardRow] = (),
    mark_winner: bool = True,
    face: Callable[[Card], Face] = Face,
    dress: Callable[[int, Seat], Seat] = lambda _, seat: seat,
) -> Scene:
    """The players round a trick, turned so that the seat `viewer` is at the bottom and is called "You".

    `turn` is the seat to act, and `face` gives each card of the trick its action or caption. `dress` is given each
    seat's number and its plain `Seat`, and may add hidden cards, a note or a call.
    """
    played = {seat: face(card) for seat, card in zip(trick.seats, trick.cards, strict=True)}
    if played and mark_winner:
        finished = len(played) == rules.players
        played[trick.winner] = replace(played[trick.winner], mark=Mark.WINS if finished else Mark.WINNING)

    names, leader = seat_names(rules, viewer), trick.seats[0] if trick.seats else None
    from_viewer = [(viewer + step) % rules.players for step in range(rules.players)]
    seats = (dress(at, Seat(names[at], played.get(at), turn=at == turn, led=at == leader)) for at in from_viewer)
    return Scene(
        deck,
        trump=trump,
        led=trick.cards[0].suit if trick.cards else None,
        seats=tuple(seats),
        clockwise=rules.clockwise,
        rows=tuple(rows),
        awaits_card=turn == viewer,
    )

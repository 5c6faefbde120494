"""A deal on the card table, as the learner in seat 0 sees it."""

from collections.abc import Mapping
from dataclasses import replace

from engine.actions import Declare, Draw, Move, Pass, Play
from engine.belote.view import BeloteView
from engine.bezique.view import BeziqueView
from engine.board import Phase
from engine.cards import Card, Cards
from engine.match import View
from engine.names import series
from engine.tricks import Trick
from ui.play import narration
from ui.table.scene import Face, Mark, Message, Row, Scene, Seat, is_clockwise, seat_names, trick_faces
from words.voice import Deck

GLANCE, _READ, _STUDY = 650, 2200, 3800
"""How long a scene stays at the normal pace, in milliseconds."""


def deal_scene(
    view: View, deck: Deck, helped: bool = True, finished: bool = False, marks: Mapping[Card, Mark] = {}
) -> Scene:
    """The table now, without words or buttons. A tap on a card of the hand sends its code.

    `finished` shows the last finished trick in place of the one in play. Unless `helped`, nothing is dimmed, marked
    as winning or counted.
    """
    trick = view.tricks[-1] if view.tricks and (finished or view.phase is Phase.MELD) else view.trick
    to_play = helped and view.phase is Phase.PLAY and view.turn == 0 and not finished
    barred = set(view.hand) - set(view.position.legal) if to_play else set()

    def hand(cards: Cards) -> tuple[Face, ...]:
        return tuple(Face(card, str(card), card in barred, marks.get(card)) for card in cards)

    us, them = narration.side_names(view.rules)
    scene = Scene(
        deck,
        trump=view.trump,
        led=trick.cards[0].suit if trick.cards else None,
        status=f"{us} {view.totals[0]} · {them} {view.totals[1]}" * helped,
        seats=_seats(view, trick, helped, at_rest=finished or view.over),
        clockwise=is_clockwise(view.rules),
        rows=(Row(hand(view.hand)),),
    )
    if isinstance(view, BeloteView):
        return replace(scene, turn_up=Face(view.turn_up)) if view.turn_up and not view.trump else scene
    mine, theirs = view.face_up(0), view.face_up(1)
    melded = (Row(hand(mine), "Your melds: you may still play these", small=True),) * bool(mine)
    return replace(
        scene,
        above=(Row(tuple(map(Face, theirs)), "Opponent's melds", small=True),) * bool(theirs),
        turn_up=view.turn_up and Face(view.turn_up),
        stock=view.stock,
        rows=(*melded, Row(hand(tuple(card for card in view.hand if card not in mine)))),
    )


def move_scenes(before: View, move: Move, after: View, deck: Deck, helped: bool = True) -> list[Scene]:
    """The narrated scenes that show one move, from the learner's views on either side of it."""
    action, told = move.action, narration.happening(before, move, after)
    scenes = []

    def add(text: str, hold: int, finished: bool = False, marks: Mapping[Card, Mark] = {}) -> None:
        scenes.append(replace(deal_scene(after, deck, helped, finished, marks), message=Message(text), hold=hold))

    called = isinstance(action, Play) and action.call
    if len(after.tricks) > len(before.tricks):
        add(f"{told} " * called + narration.last_trick(after, helped), _READ if helped else 2 * GLANCE, finished=True)
    elif isinstance(action, Draw):
        add(told, GLANCE, marks=dict.fromkeys(set(after.hand) - set(before.hand), Mark.NOTE))
    elif action != Declare():
        add(told, GLANCE if isinstance(action, Play | Pass) and not called else _READ)
    newly_shown = isinstance(before, BeloteView) and not before.contest
    if newly_shown and isinstance(after, BeloteView) and (outcome := narration.declarations(after)):
        add(outcome, _STUDY)
    return scenes


def _seats(view: View, trick: Trick, helped: bool, at_rest: bool) -> tuple[Seat, ...]:
    faces = trick_faces(view.rules, trick)
    if not helped and len(faces) < view.rules.players:
        faces = tuple(Face(face.card) for face in faces)
    played = dict(zip(trick.seats, faces, strict=True))
    return tuple(
        Seat(
            name,
            played.get(seat),
            backs=seat and view.count(seat) - (len(view.face_up(seat)) if isinstance(view, BeziqueView) else 0),
            turn=seat == view.turn and not at_rest,
            led=trick.seats[:1] == (seat,),
            note=_note(view, seat),
            says=_says(view, seat, trick) if isinstance(view, BeloteView) else "",
        )
        for seat, name in enumerate(seat_names(view.rules))
    )


def _note(view: View, seat: int) -> str:
    if isinstance(view, BeloteView) and view.taker is not None:
        return "Chose trumps" * (seat == view.taker)
    return "Dealer" * (seat == view.dealer and not view.tricks)


def _says(view: BeloteView, seat: int, trick: Trick) -> str:
    if view.taker is None:
        return "Pass" * any(bid.seat == seat for bid in view.bids[4 * view.second_round :])
    for earlier, call in enumerate(view.calls):
        if call.seat == seat and isinstance(call.action, Play) and call.action.card in trick.cards:
            return narration.pair_word(view.rules, earlier) + "!"
    points = view.announced[seat]
    return f"Declares {series(map(str, points))}" if points and not view.tricks and seat not in trick.seats else ""

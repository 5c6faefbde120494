"""A deal on the card table, as one seat sees it. That seat sits at the bottom."""

from collections.abc import Mapping
from functools import lru_cache

from activities import narration
from activities.scene import Feedback, Scene, Seat
from activities.table_scene import table_scene
from engine.actions import Declare, Draw, Move, Pass, Play
from engine.board import Phase, Totals, for_side
from engine.cards import Card, Cards
from engine.frozen import replace
from engine.match import View
from engine.tricks import side_of
from words.message import Message, in_context, sentences
from words.reasons import deal_count
from words.rows import CardRow, Face, Mark, row_of
from words.seats import side_names
from words.voice import Deck

GLANCE, _READ, _STUDY = 650, 2200, 3800
"""How long a scene stays at the normal pace, in milliseconds."""
_CHOSE_TRUMPS, _DEALER = in_context("under a seat", "Chose trumps"), in_context("under a seat", "Dealer")


def deal_scene(
    view: View, deck: Deck, *, helped: bool = True, finished: bool = False, marks: Mapping[Card, Mark] = {}
) -> Scene:
    """The table now, without words or buttons. A tap on a card of the hand sends its code.

    `finished` shows the last finished trick in place of the one in play. Unless `helped`, nothing is dimmed, marked
    as winning or counted. `marks` are for the viewer's own cards.
    """
    trick = view.tricks[-1] if view.tricks and (finished or view.phase is Phase.MELD) else view.trick
    to_play = view.phase is Phase.PLAY and view.turn == view.seat and not finished
    barred = set(view.hand) - set(view.position.legal) if helped and to_play else set()

    def faces(cards: Cards) -> tuple[Face, ...]:
        return tuple([_face_in_hand(card, card in barred, marks.get(card)) for card in cards])

    def dress(number: int, seat: Seat) -> Seat:
        backs = 0 if number == view.seat else view.count(number) - len(view.face_up(number))
        return replace(seat, backs=backs, note=_note(view, number), says=narration.bubble(view, number, trick))

    melded, their_melded = view.face_up(view.seat), view.face_up(view.after(view.seat))
    rows = [CardRow(faces(tuple(card for card in view.hand if card not in melded)))]
    if melded:
        rows.insert(0, CardRow(faces(melded), Message("Your melds: you may still play these"), small=True))
    scene = table_scene(
        view.rules,
        deck,
        view.trump,
        trick,
        viewer=view.seat,
        turn=None if finished or view.over else view.turn,
        rows=rows,
        mark_winner=helped or len(trick.cards) == view.rules.players,
        dress=dress,
    )
    return replace(
        scene,
        status=match_score(view) if helped else None,
        above=(row_of(their_melded, Message("Opponent's melds"), small=True),) if their_melded else (),
        turn_up=Face(view.turn_up) if view.turn_up and view.taker is None else None,
        stock=view.stock,
    )


def move_scenes(before: View, move: Move, after: View, deck: Deck, *, helped: bool = True) -> list[Scene]:
    """The narrated scenes that show one move, from one seat's views on either side of it."""
    action, told = move.action, narration.happening(before, move, after)

    def showing(text: Message, hold: int, finished: bool = False, marks: Mapping[Card, Mark] = {}) -> Scene:
        scene = deal_scene(after, deck, helped=helped, finished=finished, marks=marks)
        return replace(scene, feedback=Feedback(text), hold=hold)

    scenes = []
    called = isinstance(action, Play) and action.call
    if len(after.tricks) > len(before.tricks):
        won = narration.last_trick(after) if helped else narration.trick_winner(after)
        scenes.append(showing(sentences(told, won) if called else won, _READ if helped else 2 * GLANCE, finished=True))
    elif isinstance(action, Draw):
        scenes.append(showing(told, GLANCE, marks=dict.fromkeys(narration.drawn(before, after), Mark.NOTE)))
    elif action != Declare():
        scenes.append(showing(told, GLANCE if isinstance(action, Play | Pass) and not called else _READ))
    if not before.contest and (outcome := narration.declarations(after)):
        scenes.append(showing(outcome, _STUDY))
    return scenes


def own_side_first(points: Totals, seat: int) -> Totals:
    """Points by side, put in the order of `side_names` for this seat."""
    return for_side(side_of(seat), *points)


def match_score(view: View) -> Message:
    return _score_line(*side_names(view.rules), *own_side_first(view.totals, view.seat))


@lru_cache(maxsize=512)
def _score_line(us: Message, them: Message, ours: int, theirs: int) -> Message:
    return Message("{us} {ours} · {them} {theirs}", us=us, ours=ours, them=them, theirs=theirs)


def with_deal_count(scene: Scene, view: View) -> Scene:
    """In a match of a fixed number of deals, the scene and its lead-in with "Deal 3 of 12" beside any score."""
    if view.rules.has_target or not scene.status:
        return scene
    status = Message("**{deal}** {score}", deal=deal_count(view.rules, view.scored_before), score=scene.status)
    return replace(scene, status=status, lead_in=tuple(with_deal_count(one, view) for one in scene.lead_in))


@lru_cache(maxsize=1024)
def _face_in_hand(card: Card, dim: bool, mark: Mark | None) -> Face:
    return Face(card, str(card), dim, mark)


def _note(view: View, seat: int) -> Message | None:
    if view.taker is not None:
        return _CHOSE_TRUMPS if seat == view.taker else None
    return _DEALER if seat == view.dealer and not view.tricks else None

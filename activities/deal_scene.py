"""A deal on the card table, as one seat sees it. That seat sits at the bottom."""

from collections.abc import Mapping
from functools import lru_cache

from activities import narration
from activities.calls import call_of
from activities.deeds import last_trick, trick_winner
from activities.families import commentator_for
from activities.scene import Feedback, Scene, Seat
from activities.table_scene import table_scene
from engine.actions import Declare, Draw, Move, Pass, Play
from engine.board import Phase
from engine.cards import Card, Cards
from engine.dealing import Packet, first_packets, last_packets, talon_size, undealt
from engine.frozen import replace
from engine.match import View
from engine.tricks import Trick, side_of
from words.message import Message, sentences
from words.reasons import deal_count
from words.rows import CardRow, Face, Mark, row_of
from words.seats import own_side_first, side_names
from words.voice import Deck

GLANCE, _READ, _STUDY = 650, 2200, 3800
"""How long a scene stays at the normal pace, in milliseconds."""
_THEIR_MELDS, _DECLARED = Message("Opponent's melds"), Message("Declared cards")


def deal_scene(
    view: View, deck: Deck, *, helped: bool = True, finished: bool = False, marks: Mapping[Card, Mark] = {}
) -> Scene:
    """The table now, without words or buttons. A tap on a card of the hand sends its code.

    `finished` shows the last finished trick in place of the one in play. Unless `helped`, nothing is dimmed, marked
    as winning or counted. `marks` are for the viewer's own cards.
    """
    shows_last_trick = view.tricks and (finished or view.phase is Phase.MELD)
    trick, gathered = (view.tricks[-1], view.tricks[:-1]) if shows_last_trick else (view.trick, view.tricks)
    # The last trick of a deal stays on show, and no later scene would count it.
    counted = view.tricks if view.over else gathered
    our_tricks = sum(side_of(one.winner) == side_of(view.seat) for one in counted)
    piles = {view.seat: our_tricks, view.after(view.seat): len(counted) - our_tricks}
    is_bidding = view.rules.has_bidding and view.taker is None
    talon = talon_size(view.rules) if is_bidding else 0
    to_play = view.phase is Phase.PLAY and view.turn == view.seat and not finished
    barred = set(view.hand) - set(view.position.legal) if helped and to_play else set()

    def faces(cards: Cards) -> tuple[Face, ...]:
        return tuple([_face_in_hand(card, card in barred, marks.get(card)) for card in cards])

    def dress(number: int, seat: Seat) -> Seat:
        said = call_of(view, number, trick, deck)
        return replace(
            seat,
            backs=0 if number == view.seat else view.count(number) - len(view.face_up(number)),
            apart=talon,
            pile=piles.get(number, 0),
            dealt=number == view.dealer,
            took=number == view.taker,
            says=said.words if said else None,
            gloss=said.gloss if said else None,
            shows=_shown(view, number, trick, len(gathered)),
        )

    melded = view.face_up(view.seat)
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
        turn_up=Face(view.turn_up) if view.turn_up and view.taker is None else None,
        stock=undealt(view.rules) if is_bidding else view.stock,
        packets=_newest_packets(view),
        awaits_card=to_play or (_declares_by_playing(view) and not helped and not finished),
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
        won = last_trick(after) if helped else trick_winner(after)
        scenes.append(showing(sentences(told, won) if called else won, _READ if helped else 2 * GLANCE, finished=True))
    elif isinstance(action, Draw):
        scenes.append(showing(told, GLANCE, marks=dict.fromkeys(narration.drawn(before, after), Mark.NOTE)))
    elif action != Declare():
        scenes.append(showing(told, GLANCE if isinstance(action, Play | Pass) and not called else _READ))
    if not before.contest and (outcome := commentator_for(after).declarations()):
        scenes.append(showing(outcome, _STUDY))
    return scenes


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


def _declares_by_playing(view: View) -> bool:
    """Whether the viewer's turn to declare can be ended by playing a card, as at a real table."""
    is_their_turn = view.phase is Phase.DECLARE and view.turn == view.seat
    return is_their_turn and not view.rules.declares_before_play


def _shown(view: View, seat: int, trick: Trick, gathered: int) -> CardRow | None:
    """The other player's melds, or the declarations that have won, which lie open until the next trick is gathered."""
    if view.rules.has_melds:
        melded = () if seat == view.seat else view.face_up(seat)
        return row_of(melded, _THEIR_MELDS) if melded else None
    tricks_before_showing = 0 if view.rules.declares_before_play else 1
    if not view.shown[seat] or gathered != tricks_before_showing or (seat == view.seat and trick.cards):
        return None
    declared = dict.fromkeys(card for one in view.shown[seat] for card in one.cards)
    return row_of((card for card in declared if card not in trick.cards), _DECLARED)


def _newest_packets(view: View) -> tuple[Packet, ...]:
    """Nothing once the viewer has played a card."""
    if view.tricks or view.seat in view.trick.seats:
        return ()
    dealer = (view.dealer - view.seat) % view.rules.players
    if view.taker is None:
        return first_packets(view.rules, dealer)
    return last_packets(view.rules, dealer, (view.taker - view.seat) % view.rules.players)

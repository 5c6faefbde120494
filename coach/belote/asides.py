"""Sentences that hold for an action in Belote or bela whatever its reason."""

from dataclasses import replace

from coach.belote.bidding import side_aces
from coach.belote.discards import is_true, signal_from, signal_with
from coach.belote.knowledge import BeloteKnowledge
from coach.motives import Rationale
from engine.actions import Action, Pass, Play, Take
from engine.belote.bidding import open_suits
from engine.belote.pair import PAIR, holds_pair
from engine.belote.view import BeloteView
from engine.cards import Suit
from words.message import Message, all_of, sentences
from words.reasons import PAIR_WORDS


def for_call(view: BeloteView, rationale: Rationale, action: Action, suit: Suit | None) -> Rationale:
    """`suit` is the one that is named or, for a pass, the likeliest."""
    pair = _pair_in_hand(view, action.suit if isinstance(action, Take) else suit)
    notice = sentences(_turn_up(view), _best_suit(view, action, suit), rationale.notice, _aces(view, action))
    if action == Pass():
        return replace(rationale, notice=sentences(notice, pair))
    return replace(rationale, notice=notice, why=sentences(rationale.why, pair))


def for_card(known: BeloteKnowledge, rationale: Rationale, play: Play) -> Rationale:
    """A rationale that is about a signal is not told of it twice."""
    if rationale.idea != "signals":
        notice = sentences(rationale.notice, _partners_signal(known))
        rationale = replace(rationale, notice=notice, why=sentences(rationale.why, _own_signal(known, play)))
    if not play.call:
        return rationale
    call = Message(
        "Call the pair as you play it, by saying “{word}”: the king and {queen} of trumps score {points}.",
        word=PAIR_WORDS[known.view.next_pair_word],
        points=PAIR,
    )
    told = sentences(rationale.told, Message("They called the pair with it."))
    return replace(rationale, why=sentences(rationale.why, call), told=told)


def _turn_up(view: BeloteView) -> Message | None:
    if view.turn_up and view.turn_up in view.hand_if_taking:
        return Message("Count {card} with your cards: you would pick it up.", card=view.turn_up)
    return None


def _best_suit(view: BeloteView, action: Action, suit: Suit | None) -> Message | None:
    """Why advice to pass speaks of one suit, where there were several to choose from."""
    if suit and action == Pass() and len(open_suits(view.rules, view.turn_up, view.passes)) > 1:
        return Message("Of the suits that you may choose, {suit} give you the best chance.", suit=suit)
    return None


def _pair_in_hand(view: BeloteView, suit: Suit | None) -> Message | None:
    if suit and holds_pair(suit, view.hand_if_taking):
        return Message(
            "The king and {queen} of {suit} would be the pair, which scores {points}.", suit=suit, points=PAIR
        )
    return None


def _aces(view: BeloteView, action: Action) -> Message | None:
    aces = side_aces(view, action)
    return Message("Outside trumps you would have {aces}.", aces=all_of(aces)) if aces else None


def _partners_signal(known: BeloteKnowledge) -> Message | None:
    """Only for a lead, which is what a signal is about."""
    signal = None if known.view.trick.cards else signal_from(known, known.partner)
    if not signal:
        return None
    if signal.holds:
        sentence = Message("Your partner threw {card} on your trick. As a signal, that promises {about}.")
    else:
        sentence = Message("Your partner threw {card} on your trick. As a signal, that denies holding {about}.")
    return sentence.filled(card=signal.card, about=signal.about)


def _own_signal(known: BeloteKnowledge, play: Play) -> Message | None:
    signal = signal_with(known, play.card)
    if not signal or not is_true(known, signal):
        return None
    if signal.holds:
        return Message("It is also a signal: it tells your partner that you hold {about}.", about=signal.about)
    return Message("It is also a signal: it tells your partner that you lack {about}.", about=signal.about)

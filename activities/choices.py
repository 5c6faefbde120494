"""A seat's decisions other than a card, as buttons that send each action's word."""

from dataclasses import replace

from activities.address import rule_href
from activities.scene import Button, Feedback
from engine.actions import Action, Draw, Meld, Pass, Play, Seven, Take, parse_action
from engine.belote.contract import pair_would_go_to_the_defenders
from engine.belote.pair import PAIR, calls_needed
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.cards import Card
from engine.match import View
from engine.reasons import Reason
from engine.rules import Game
from words.choices import SAY_NOTHING, choice_label
from words.message import Message, sentences
from words.reasons import PAIR_WORDS, say

_QUIET = "quiet:"
"""Before a card's code: play it without calling the pair, and ask nothing."""


def choices(view: View) -> tuple[Button, ...]:
    """Bids, declarations, melds, the seven and the draw. Empty when a card is to be played."""
    if view.phase is Phase.PLAY:
        return ()
    actions = _ways_to_score(view) if view.phase is Phase.MELD else view.actions()
    first_is_best = view.phase is not Phase.BID
    return tuple(
        dressed_for(action, Button(choice_label(view, action), str(action), primary=first_is_best and place == 0))
        for place, action in enumerate(actions)
    )


def dressed_for(action: Action, button: Button) -> Button:
    """A bid's button shows its suit, and that of a pass stands apart."""
    if isinstance(action, Take):
        label = Message("{suit:sign} {label}", suit=action.suit, label=button.label)
        return replace(button, label=label, suit=action.suit)
    return replace(button, declines=action == Pass())


def chosen_action(word: str) -> Action:
    """The action that a card, or any button of this module, stands for. Raises MalformedError."""
    return parse_action(word.removeprefix(_QUIET))


def card_to_ask_about(view: View, word: str) -> Card | None:
    """The card that was tapped, if the pair may be called with it, so that the player must first be asked."""
    return next((card for card in view.hand if word == str(card) and not view.refusal(Play(card, call=True))), None)


def pair_choices(view: View, card: Card) -> tuple[Button, ...]:
    """To play a card with which the pair may be called: with the call, or without."""
    assert view.next_pair_word
    call = Message("Call “{Word}”", word=PAIR_WORDS[view.next_pair_word])
    return Button(call, str(Play(card, call=True)), primary=True), Button(SAY_NOTHING, f"{_QUIET}{card}")


def pair_question(view: View, card: Card) -> Message:
    assert isinstance(view, BeloteView)
    half = Message("{card} is half of **the pair**, the king and {queen} of trumps, which is worth {points}.")
    if calls_needed(view.rules) - len(view.calls) > 1:
        when = Message("Call now, and again when you play the other.")
    else:
        when = Message("It scores only if you call it now.")
    return sentences(half.filled(card=card, points=PAIR), when)


def pair_advice(view: View, card: Card) -> tuple[Message, str]:
    """Whether to call the pair with this card, and the action of the button that does as advised."""
    assert isinstance(view, BeloteView)
    word = PAIR_WORDS[view.next_pair_word]
    if pair_would_go_to_the_defenders(view, view.seat):
        advice = Message("Say nothing with {card}. Your side cannot make it, so the pair's {points} would go to them.")
        return advice.filled(card=card, points=PAIR), f"{_QUIET}{card}"
    advice = Message("If you play {card}, call “{word}”. The pair is worth {points}, and nothing if you stay silent.")
    return advice.filled(card=card, word=word, points=PAIR), str(Play(card, call=True))


def refusal_feedback(reason: Reason, game: Game) -> Feedback:
    return Feedback(say(reason), "bad", rule_href(game, reason.rule))


def _ways_to_score(view: View) -> tuple[Action, ...]:
    """Twins that lie in the same place make the same choice."""
    actions, face_up = view.actions(), view.face_up(view.seat)
    melds = {
        tuple(sorted((card.face, card in face_up) for card in meld.cards)): Meld(meld.cards)
        for meld in view.available
        if Meld(meld.cards) in actions
    }
    sevens = [action for action in actions if isinstance(action, Seven)]
    return *melds.values(), *sevens[:1], Draw()

"""A seat's decisions other than a card, as buttons that send each action's word."""

from collections import Counter

from activities.address import rule_href
from activities.narration import PASS
from activities.scene import Button, Feedback
from engine.actions import Action, Declare, Draw, Meld, Pass, Play, Seven, Take, parse_action
from engine.belote.contract import pair_would_go_to_the_defenders
from engine.belote.pair import PAIR, calls_needed, pair_word
from engine.belote.view import BeloteView
from engine.bezique.claims import seven_reason
from engine.bezique.melds import SEVEN, Combination
from engine.board import Phase
from engine.cards import Card, Cards
from engine.match import View
from engine.reasons import Reason
from engine.rules import Game
from words.message import Message, all_of, counted, sentences, sum_of
from words.reasons import PAIR_WORDS, say

_SAY_NOTHING = Message("Say nothing")
_QUIET = "quiet:"
"""Before a card's code: play it without calling the pair, and ask nothing."""


def choices(view: View) -> tuple[Button, ...]:
    """Bids, declarations, melds, the seven and the draw. Empty when a card is to be played."""
    if view.phase is Phase.PLAY:
        return ()
    if view.phase is Phase.MELD:
        labels = _scoring_labels(view)
    else:
        labels = {action: _call_label(view, action) for action in view.actions()}
    first_is_best = view.phase is not Phase.BID
    return tuple(
        Button(
            label,
            str(action),
            primary=first_is_best and place == 0,
            suit=action.suit if isinstance(action, Take) else None,
            declines=action == Pass(),
        )
        for place, (action, label) in enumerate(labels.items())
    )


def chosen_action(word: str) -> Action:
    """The action that a card, or any button of this module, stands for. Raises MalformedError."""
    return parse_action(word.removeprefix(_QUIET))


def card_to_ask_about(view: View, word: str) -> Card | None:
    """The card that was tapped, if the pair may be called with it, so that the player must first be asked."""
    return next((card for card in view.hand if word == str(card) and not view.refusal(Play(card, call=True))), None)


def pair_choices(view: View, card: Card) -> tuple[Button, ...]:
    """To play a card with which the pair may be called: with the call, or without."""
    assert isinstance(view, BeloteView)
    call = Message("Call “{Word}”", word=PAIR_WORDS[pair_word(view.rules, len(view.calls))])
    return Button(call, str(Play(card, call=True)), primary=True), Button(_SAY_NOTHING, f"{_QUIET}{card}")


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
    word = PAIR_WORDS[pair_word(view.rules, len(view.calls))]
    if pair_would_go_to_the_defenders(view, view.seat):
        advice = Message("Say nothing with {card}. Your side cannot make it, so the pair's {points} would go to them.")
        return advice.filled(card=card, points=PAIR), f"{_QUIET}{card}"
    advice = Message("If you play {card}, call “{word}”. The pair is worth {points}, and nothing if you stay silent.")
    return advice.filled(card=card, word=word, points=PAIR), str(Play(card, call=True))


def refusal_feedback(reason: Reason, game: Game) -> Feedback:
    return Feedback(say(reason), "bad", rule_href(game, reason.rule))


def _call_label(view: View, action: Action) -> Message:
    match action:
        case Take(suit) if view.turn_up_on_offer:
            return Message("{suit:sign} Take {suit}", suit=suit)
        case Take(suit):
            return Message("{suit:sign} {Suit}", suit=suit)
        case Pass():
            return PASS
        case Declare(groups) if groups:
            points = {one.cards: one.points for one in view.declarations}
            if len(groups) == len(points):
                return Message("Declare {points}", points=sum_of(points[group] for group in groups))
            return Message("Only {cards}", cards=all_of(groups))
    return _SAY_NOTHING


def _scoring_labels(view: View) -> dict[Action, Message]:
    actions, face_up = view.actions(), view.face_up(view.seat)
    # Twins that lie in the same place make the same choice.
    melds = {
        tuple(sorted((card.face, card in face_up) for card in meld.cards)): meld
        for meld in view.available
        if Meld(meld.cards) in actions
    }
    lookalikes = Counter(meld.faces for meld in melds.values())
    labels: dict[Action, Message] = {
        Meld(meld.cards): _meld_label(meld, face_up, ambiguous=lookalikes[meld.faces] > 1) for meld in melds.values()
    }
    if seven := next((action for action in actions if isinstance(action, Seven)), None):
        assert view.turn_up
        labels[seven] = _seven_label(seven.card, view.turn_up)
    return labels | {Draw(): Message("Just draw")}


def _meld_label(meld: Combination, face_up: Cards, *, ambiguous: bool) -> Message:
    lying = tuple(card for card in meld.cards if card in face_up)
    if not ambiguous:
        label = Message("Meld {cards} for {points}")
    elif lying:
        label = Message("Meld {cards} for {points}, using {lying} from the table", lying=lying)
    else:
        label = Message("Meld {cards} for {points}, all from your hand")
    return label.filled(cards=meld.cards, points=meld.points)


def _seven_label(seven: Card, turn_up: Card) -> Message:
    if seven_reason(seven, turn_up).case == "shown":
        label = counted("Show {seven}: {count} point", "Show {seven}: {count} points")
    else:
        label = counted("Swap {seven} for {card}: {count} point", "Swap {seven} for {card}: {count} points")
    return label.filled(seven=seven, card=turn_up, count=SEVEN)

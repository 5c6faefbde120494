"""The learner's decisions other than a card, as buttons that send each action's word."""

from collections import Counter

from engine.actions import Action, Declare, Draw, Meld, Pass, Play, Seven, Take
from engine.belote.declarations import PAIR
from engine.belote.view import BeloteView
from engine.bezique.melds import SEVEN
from engine.bezique.view import BeziqueView
from engine.board import Phase
from engine.cards import Card, Cards, Rank
from engine.match import View
from engine.names import chips, suit_name
from ui.play.narration import pair_word
from ui.table.scene import Button
from ui.text import SIGNS


def choices(view: View) -> tuple[Button, ...]:
    """Bids, declarations, melds, the seven and the draw. Empty when a card is to be played."""
    if view.phase is Phase.PLAY:
        return ()
    labelled = _bezique_labels(view) if isinstance(view, BeziqueView) else _belote_labels(view)
    scoring = view.phase is not Phase.BID
    return tuple(Button(label, str(action), scoring and not place) for place, (action, label) in enumerate(labelled))


def pair_choices(view: BeloteView, card: Card) -> tuple[Button, ...]:
    """To play a card with which the pair may be called: with the call, or without."""
    word = pair_word(view.rules, len(view.calls))
    return Button(f"Call “{word}”", str(Play(card, call=True)), primary=True), Button("Say nothing", f"quiet:{card}")


def pair_question(view: BeloteView, card: Card) -> str:
    both = view.rules.pair_call == "both" and not view.calls
    return f"{chips([card])} is half of **the pair**, the king and queen of trumps, which is worth {PAIR}. " + (
        "Call now, and again when you play the other." if both else "It scores only if you call it now."
    )


def cards_of(action: Action) -> Cards:
    """The cards of the hand that an action uses."""
    match action:
        case Play(card) | Seven(card):
            return (card,)
        case Meld(cards):
            return cards
        case Declare(groups):
            return tuple(card for group in groups for card in group)
    return ()


def _belote_labels(view: BeloteView) -> list[tuple[Action, str]]:
    points = {one.cards: one.points for one in view.declarations}
    labelled: list[tuple[Action, str]] = []
    for action in view.actions():
        match action:
            case Take(suit):
                name = suit_name(suit)
                first_round = view.turn_up and not view.second_round
                labelled.append((action, f"{SIGNS[suit]} {f'Take {name}' if first_round else name.title()}"))
            case Pass():
                labelled.append((action, "Pass"))
            case Declare(()):
                labelled.append((action, "Say nothing"))
            case Declare(groups) if len(groups) == len(points):
                labelled.append((action, f"Declare {' + '.join(str(points[group]) for group in groups)}"))
            case Declare(groups):
                labelled.append((action, f"Only {' and '.join(map(chips, groups))}"))
    return labelled


def _bezique_labels(view: BeziqueView) -> list[tuple[Action, str]]:
    actions, face_up = view.actions(), view.face_up(view.seat)
    # Twins that lie in the same place make the same choice.
    melds = {
        tuple(sorted((card.face, card in face_up) for card in meld.cards)): meld
        for meld in view.available
        if Meld(meld.cards) in actions
    }
    looks = Counter(chips(meld.cards) for meld in melds.values())
    labelled: list[tuple[Action, str]] = []
    for meld in melds.values():
        label = f"Meld {chips(meld.cards)} for {meld.points}"
        if looks[chips(meld.cards)] > 1:
            lying = chips(card for card in meld.cards if card in face_up)
            label += f", using {lying} from the table" if lying else ", all from your hand"
        labelled.append((Meld(meld.cards), label))
    for seven in [action for action in actions if isinstance(action, Seven)][:1]:
        assert view.turn_up
        shown = view.turn_up.rank is Rank.SEVEN
        use = f"Show {chips([seven.card])}" if shown else f"Swap {chips([seven.card])} for {chips([view.turn_up])}"
        labelled.append((seven, f"{use}: {SEVEN} points"))
    return [*labelled, (Draw(), "Just draw")]

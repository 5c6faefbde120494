"""What is wrong with a card, beside a better one. Each sentence is checked against the view. A fault does not name
the better card, so that the learner can try again.
"""

from collections.abc import Iterator
from typing import NamedTuple

from coach.belote import knowledge as belote
from coach.bezique import knowledge as bezique
from coach.bezique.prospects import prospects
from coach.bezique.wording import MELD_NAMES
from engine.belote.view import BeloteView
from engine.cards import Card
from engine.match import View
from engine.names import chips, listed, suit_name
from engine.tricks import Trick, side_of

BIG = 10

_FAULTS = {
    "gift": "{card} does not beat {top}, so it hands the other side {points} points.",
    "twin": "Of two identical cards the first wins, so {card} hands your opponent {points} points.",
    "hope": "{card} does not beat {top}, so it stakes {points} points on your partner winning the trick.",
    "let-go": "{card} leaves {top} on top, though you could beat it.",
    "stingy": "Your partner is winning with {top}, and {card} brings fewer points home than you could.",
    "overtake": "Your partner is already winning with {top}, and {card} could be kept for another trick.",
    "unsafe": "An opponent may still beat your partner's {top}, and would then win {card} too.",
    "void": "An opponent who has still to play has no {suit}, and may trump {card}.",
    "exposed": "An opponent who has still to play may hold {cards}, and take {card} with it.",
    "hoard": "{card} beats {top}, but you could bring more points home with this trick.",
    "overkill": "{card} is a higher card than you need to beat {top}.",
    "weak-trump": "{card} spends a trump on a lead that an opponent may well beat.",
    "drawn": "The opponents have no trumps left, so leading {card} draws none of theirs.",
    "their-work": "The other side chose trumps. Leading {card} helps them to draw your side's.",
    "undrawn": "{card} leaves the opponents any trumps that they hold, to use on your side's good cards.",
    "idle": "{card} can be beaten in its suit, and you hold a card that cannot.",
    "breaks": "{card} is part of {name}, {cards}, which you have not scored yet.",
    "no-meld": "{card} loses the trick, and you may score a meld only after winning one.",
    "brisque": "{card} is worth {points} to whoever wins the trick, and your opponent may take it.",
    "spoils": "{card} is worth keeping: you are one card short of {name}.",
    "trump": "{card} is a trump, which you may need later to win a trick that matters.",
    "caught": "Your opponent can take {card}, and its {points} points.",
}

_MERITS = {
    "gift": "It gives away fewer points.",
    "twin": "It does not throw those points away.",
    "hope": "It risks fewer points.",
    "let-go": "It beats {top}.",
    "stingy": "It adds {points} points to the trick that your partner is winning.",
    "overtake": "It leaves your partner on top.",
    "unsafe": "It keeps {card} out of danger for now.",
    "void": "It keeps {card} out of danger for now.",
    "exposed": "It keeps {card} out of danger for now.",
    "hoard": "It beats {top} too, and puts {points} points into the trick.",
    "overkill": "It beats {top} too, and you keep {card}.",
    "drawn": "Your trump can wait.",
    "their-work": "It keeps your trump for later.",
    "undrawn": "Anyone who has a trump must play one.",
    "weak-trump": "It keeps that trump for later.",
    "idle": "No other hand has a higher card of its suit.",
    "breaks": "It keeps that meld together.",
    "no-meld": "It wins the trick, so you may meld.",
    "brisque": "It is worth no points.",
    "caught": "It is worth no points.",
    "spoils": "It keeps your chance of {name}.",
    "trump": "It saves your trump.",
}

Found = Iterator[tuple[str, dict[str, str]]]


class Contrast(NamedTuple):
    """Card text. Both are empty if no plain fault separates the two cards."""

    fault: str = ""
    merit: str = ""
    """How the better card avoids that fault."""


def contrast(view: View, card: Card, better: Card) -> Contrast:
    if isinstance(view, BeloteView):
        known = belote.knowledge(view)
        found = _belote_follow(known, card, better) if view.trick.cards else _belote_lead(known, card, better)
    else:
        found = _bezique(bezique.knowledge(view), card, better)
    for name, more in found:
        top = chips([top_of(view.trick)] if view.trick.cards else [])
        gaps = {"card": chips([card]), "top": top, "suit": suit_name(card.suit), **more}
        return Contrast(
            _FAULTS[name].format(points=view.rules.points(card, view.trump), **gaps),
            _MERITS[name].format(points=view.rules.points(better, view.trump), **gaps),
        )
    return Contrast()


def top_of(trick: Trick) -> Card:
    return trick.cards[trick.seats.index(trick.winner)]


def still_to_play(view: View) -> list[int]:
    """The opponents who play to this trick after the seat."""
    return [view.after(view.seat, step) for step in (1, 3) if step < view.rules.players - len(view.trick.cards)]


def _winner(view: View, card: Card) -> int:
    return view.trick.plus(view.rules, view.trump, view.seat, card).winner


def _belote_follow(known: belote.BeloteKnowledge, card: Card, better: Card) -> Found:
    view, points = known.view, known.order.points
    winner, otherwise = _winner(view, card), _winner(view, better)
    top = top_of(view.trick)
    in_danger = any(known.risk(seat, view.trick.cards[0].suit, top) for seat in still_to_play(view))
    if winner == view.seat:
        yield from _dangers(known, card, better)
        if otherwise == known.partner:
            yield "overtake", {}
        elif otherwise == view.seat and points[card] < points[better]:
            yield "hoard", {}
        elif otherwise == view.seat and card in known.order.beaters[better]:
            yield "overkill", {}
    elif winner == known.partner:
        if otherwise == known.partner and points[card] < points[better]:
            yield "stingy", {}
        elif in_danger and points[card] >= BIG:
            yield "unsafe", {}
    elif points[card] >= BIG > points[better] or (
        side_of(otherwise) == side_of(winner) and points[card] > points[better]
    ):
        yield "gift" if view.trick.cards[1:] else "hope", {}
    elif otherwise == view.seat:
        yield "let-go", {}


def _belote_lead(known: belote.BeloteKnowledge, card: Card, better: Card) -> Found:
    view, trump = known.view, known.order.trump
    assert view.taker is not None
    takers, armed = side_of(view.taker) == side_of(view.seat), any(known.may_hold(s, trump) for s in known.opponents)
    yield from _dangers(known, card, better)
    if card.suit is trump and better.suit is not trump:
        if not armed:
            yield "drawn", {}
        elif not takers:
            yield "their-work", {}
        elif any(known.higher(card) & known.possible[seat] for seat in known.opponents):
            yield "weak-trump", {}
    elif better.suit is trump and card.suit is not trump and armed and takers:
        yield "undrawn", {}
    elif known.is_master(better) and not known.is_master(card):
        yield "idle", {}


def _dangers(known: belote.BeloteKnowledge, card: Card, better: Card) -> Found:
    view, order = known.view, known.order
    led = (*view.trick.cards, card)[0].suit
    if order.points[card] < BIG or card.suit is not led:
        return
    for seat in still_to_play(view):
        if not known.may_hold(seat, led) and known.may_hold(seat, order.trump):
            yield "void", {}
    threats = {one for seat in still_to_play(view) for one in known.higher(card) & known.possible[seat]}
    if threats and (order.points[better] < BIG or known.is_master(better)):
        yield "exposed", {"cards": listed(sorted(threats, key=lambda one: -order.strength[one]), "or")}


def _bezique(known: bezique.BeziqueKnowledge, card: Card, better: Card) -> Found:
    view, order = known.view, known.order
    loses, could_win = _winner(view, card) != view.seat, _winner(view, better) == view.seat
    spare_twin = sum(one.face == card.face for one in view.hand) > 1
    hopes = prospects(known) if view.turn_up else []
    spoilt = [hope for hope in hopes if card in hope.held and better not in hope.held and not spare_twin]
    for hope in spoilt:
        if not hope.missing:
            yield "breaks", {"name": MELD_NAMES[hope.kind], "cards": chips(hope.held)}
    if loses and could_win and any(not hope.missing for hope in hopes):
        yield "no-meld", {}
    if loses and order.points[card] > order.points[better]:
        yield "twin" if view.trick.cards[0].face == card.face else "gift", {}
    if loses and could_win:
        yield "let-go", {}
    if view.turn_up and card.suit is order.trump and better.suit is not order.trump:
        yield "trump", {}
    if not view.trick.cards and order.points[card] > order.points[better]:
        if view.turn_up and order.beaters[card] & known.possible:
            yield "brisque", {}
        elif order.above[card] & known.certain:
            yield "caught", {}
    for hope in spoilt:
        if hope.missing == 1:
            yield "spoils", {"name": MELD_NAMES[hope.kind]}
    if view.trick.cards and could_win and not loses:
        if order.points[card] < order.points[better]:
            yield "hoard", {}
        elif card in order.above[better]:
            yield "overkill", {}

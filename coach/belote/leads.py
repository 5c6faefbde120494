"""The motives for leading a card."""

from collections.abc import Iterator
from itertools import permutations

from coach.belote.card_play import card_motive, keeping_value
from coach.belote.discards import signal_from
from coach.belote.knowledge import BeloteKnowledge
from coach.motives import Motive
from engine.cards import Card, Suit, of_suit
from engine.tricks import side_of

_GREAT_RISK = 0.7
_TO_GO_ROUND = 3
"""How many cards of a suit the other hands need, if each is to follow."""


def lead_motives(known: BeloteKnowledge) -> Iterator[Motive]:
    yield from _last_trick_leads(known)
    yield from _trump_leads(known)
    yield from _winning_leads(known)
    yield from _quiet_leads(known)


def _opponents_may_follow(known: BeloteKnowledge, suit: Suit) -> bool:
    return all(known.may_hold(seat, suit) for seat in known.opponents)


def _last_trick_leads(known: BeloteKnowledge) -> Iterator[Motive]:
    """With the best trump and a loser, the loser goes first, unless a round of trumps may catch a big one."""
    if len(known.view.hand) != 2 or any(map(known.is_big, known.opponents_trumps)):
        return
    for kept, led in permutations(known.view.hand):
        is_best_trump = kept.suit is known.order.trump and known.is_master(kept)
        if is_best_trump and led.suit is not known.order.trump and not known.is_master(led):
            yield card_motive(known, "keep-for-last", led, [kept])


def _trump_leads(known: BeloteKnowledge) -> Iterator[Motive]:
    view, order = known.view, known.order
    trumps, theirs = of_suit(view.hand, order.trump), known.opponents_trumps
    if not trumps or not theirs or known.trump_stack:
        return
    assert view.taker is not None
    is_taking_side = side_of(view.taker) == side_of(view.seat)
    if is_taking_side or len(trumps) >= len(theirs):
        for card in filter(known.is_master, trumps):
            gone = order.above[card] & known.gone
            yield card_motive(known, "draw-promoted" if gone else "draw", card, gone)
    highest, lowest = trumps[0], trumps[-1]
    if not is_taking_side or known.is_master(highest) or known.is_big(lowest):
        return
    top_out = max(known.unseen & order.suits[order.trump], key=order.strength.__getitem__)
    if view.taker == known.partner:
        never_led = all(trick.cards[0].suit is not order.trump for trick in view.tricks)
        if never_led and top_out in known.possible[known.partner]:
            yield card_motive(known, "trump-to-partner", lowest)
    elif len(trumps) > max(2, len(known.higher(highest))):
        yield card_motive(known, "drive-out", lowest, against=top_out)


def _winning_leads(known: BeloteKnowledge) -> Iterator[Motive]:
    order = known.order
    masters = [card for card in known.view.hand if card.suit is not order.trump and known.is_master(card)]
    risks = {card: known.lead_risk(card) for card in masters}
    for card in sorted(masters, key=lambda card: (risks[card], -order.points[card])):
        cards_out = len(known.unseen & order.suits[card.suit])
        if not known.opponents_trumps:
            yield card_motive(known, "cash", card)
        elif risks[card] == 0:
            yield card_motive(known, "cash-sure", card)
        elif risks[card] >= _GREAT_RISK or not _opponents_may_follow(known, card.suit):
            continue
        elif cards_out >= _TO_GO_ROUND:
            gone = order.above[card] & known.gone
            yield card_motive(known, "cash-promoted" if gone else "cash-early", card, gone, cards_out=cards_out)
        elif cards_out == 2 and not (known.is_big(card) and known.view.rules.beat_plain):
            yield card_motive(known, "cash-last-chance", card, cards_out=cards_out)


def _quiet_leads(known: BeloteKnowledge) -> Iterator[Motive]:
    hand, order = known.view.hand, known.order
    trumps = of_suit(hand, order.trump)
    small = [card for card in hand if card.suit is not order.trump and not known.is_big(card)]
    small.sort(key=lambda card: _small_lead_cost(known, card))
    yield from _leads_for_partner(known, small)
    yield from _leads_that_partner_wants(known, small)
    for card in small:
        same_suit = of_suit(hand, card.suit)
        if known.opponent_may_trump(card.suit):
            yield card_motive(known, "force", card)
        elif len(same_suit) == 1 and trumps and len(hand) > 3:
            yield card_motive(known, "singleton", card)
        elif order.points[card] == min(order.points[other] for other in same_suit):
            yield card_motive(known, "low-lead", card)
    for card in reversed(trumps):
        if known.lead_risk(card) == 0:
            yield card_motive(known, "sure-trump", card)
    if trumps and not known.is_big(trumps[-1]):
        yield card_motive(known, "low-trump", trumps[-1])
    if not small:
        card = min(hand, key=lambda card: order.points[card] + keeping_value(known, card))
        yield card_motive(known, "least-loss", card)


def _small_lead_cost(known: BeloteKnowledge, card: Card) -> float:
    """More from under a master or in a refused suit, and less from a long suit or one that an opponent must trump."""
    highest, *rest = of_suit(known.view.hand, card.suit)
    cost = known.order.points[card] / 2 + keeping_value(known, card)
    if highest != card and known.is_master(highest):
        cost += 3
    if known.opponent_may_trump(card.suit):
        cost -= 4
    if _is_refused(known, card.suit):
        cost += 2
    return cost - len(rest)


def _leads_for_partner(known: BeloteKnowledge, small: list[Card]) -> Iterator[Motive]:
    for card in small:
        out = known.unseen & known.order.suits[card.suit]
        is_lowest = card == of_suit(known.view.hand, card.suit)[-1]
        if not is_lowest or not out or not _opponents_may_follow(known, card.suit):
            continue
        top_out = max(out, key=known.order.strength.__getitem__)
        if top_out in known.certain[known.partner] and not known.is_master(card):
            yield card_motive(known, "to-partners-master", card, [top_out])
        elif known.may_trump(known.partner, card.suit):
            yield card_motive(known, "partner-trumps", card)


def _leads_that_partner_wants(known: BeloteKnowledge, small: list[Card]) -> Iterator[Motive]:
    """The suit that partner has signalled for, or has led and may still command. No opponent is known to lack it.

    A suit is not returned from under an ace or a ten.
    """
    if known.signals is None:
        return
    signal, hand = signal_from(known, known.partner), known.view.hand
    lowest = [
        card for card in small if card == of_suit(hand, card.suit)[-1] and not known.opponent_may_trump(card.suit)
    ]
    for card in lowest:
        if signal and signal.holds and signal.card.suit is card.suit:
            yield card_motive(known, "answer-signal", card, [signal.about], against=signal.card)
    for card in lowest:
        top_out, highest = known.top_out(card.suit), of_suit(hand, card.suit)[0]
        is_partners_suit = card.suit in known.suits_led_by(known.partner) and not _is_refused(known, card.suit)
        has_nothing_to_lose = not known.is_big(highest) and not known.is_master(highest)
        if top_out and top_out in known.possible[known.partner] and is_partners_suit and has_nothing_to_lose:
            yield card_motive(known, "return-suit", card, [top_out])


def _is_refused(known: BeloteKnowledge, suit: Suit) -> bool:
    signal = signal_from(known, known.partner)
    return signal is not None and not signal.holds and signal.card.suit is suit

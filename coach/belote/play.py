"""Card play by the rules of thumb that the course teaches.

Each function yields the grounds that hold, most pressing first. A bot follows the first. The later ones serve to
name a reason for a card that somebody else chose.
"""

from collections.abc import Iterable, Iterator

from coach.belote.knowledge import BeloteKnowledge
from coach.grounds import Motive
from coach.order import CardSet
from engine.actions import Play
from engine.cards import Card, Cards, Suit, of_suit
from engine.tricks import side_of

BIG = 10
"""A card worth this much is not one to risk."""
_SMALL_RISK = 0.3


def grounds(known: BeloteKnowledge) -> Iterator[Motive]:
    view = known.view
    legal = view.position.legal
    if len(legal) == 1:
        yield _ground(known, "last-card" if len(view.hand) == 1 else "only-card", legal[0])
    elif view.trick.cards:
        yield from _follows(known, legal)
    else:
        yield from _trump_leads(known)
        yield from _winning_leads(known)
        yield from _quiet_leads(known)


def _ground(
    known: BeloteKnowledge, motive: str, card: Card, cards: Iterable[Card] = (), against: Cards = (), number: int = 0
) -> Motive:
    ordered = tuple(sorted(cards, key=lambda one: (one.suit, -known.order.strength[one])))
    return Motive(motive, Play(card, known.view.can_call(card)), ordered, against, numbers=(number,))


def _their_trumps(known: BeloteKnowledge) -> CardSet:
    left, right = known.opponents
    return known.may_hold(left, known.order.trump) | known.may_hold(right, known.order.trump)


def _lead_risk(known: BeloteKnowledge, card: Card) -> float:
    left, right = (known.risk(seat, card.suit, card) for seat in known.opponents)
    return left + right - left * right


def _guarded(known: BeloteKnowledge, card: Card) -> Card | None:
    """The big card that would be left alone, with a higher one still out, if this card went."""
    others = [other for other in known.view.hand if other.suit is card.suit and other != card]
    alone = len(others) == 1 and known.order.points[others[0]] >= BIG > known.order.points[card]
    return others[0] if alone and len(known.higher(others[0])) == 1 else None


def _value(known: BeloteKnowledge, card: Card) -> float:
    """Roughly what it is worth to keep a card for a later trick."""
    order = known.order
    value = order.strength[card] / 10
    if card.suit is order.trump:
        value += 7 + 12 * known.is_master(card) + 0.3 * order.points[card]
    elif known.is_master(card):
        value += (order.points[card] + 2) * (1 - _lead_risk(known, card))
    return value + 4.5 * bool(_guarded(known, card))


def _trump_leads(known: BeloteKnowledge) -> Iterator[Motive]:
    view, order = known.view, known.order
    trumps, theirs = of_suit(view.hand, order.trump), _their_trumps(known)
    if not trumps or not theirs:
        return
    assert view.taker is not None
    takers = side_of(view.taker) == side_of(view.seat)
    out = known.unseen & order.suits[order.trump]
    if takers or len(trumps) >= len(theirs):
        for card in filter(known.is_master, trumps):
            gone = order.above[card] & known.gone
            yield _ground(known, "draw-promoted" if gone else "draw", card, gone, number=len(out))
    if not takers or known.is_master(trumps[0]):
        return
    top, low = max(out, key=order.strength.__getitem__), trumps[-1]
    if view.taker == known.partner:
        unled = all(trick.cards[0].suit is not order.trump for trick in view.tricks)
        if unled and top in known.possible[known.partner] and order.points[low] < BIG:
            yield _ground(known, "trump-to-partner", low)
    elif len(trumps) > max(2, len(known.higher(trumps[0]))) and order.points[low] < BIG:
        yield _ground(known, "drive-out", low, against=(top,))


def _winning_leads(known: BeloteKnowledge) -> Iterator[Motive]:
    order = known.order
    masters = [card for card in known.view.hand if card.suit is not order.trump and known.is_master(card)]
    risks = {card: _lead_risk(known, card) for card in masters}
    for card in sorted(masters, key=lambda card: (risks[card], -order.points[card])):
        out = len(known.unseen & order.suits[card.suit])
        if not _their_trumps(known):
            yield _ground(known, "cash", card)
        elif risks[card] == 0:
            yield _ground(known, "cash-sure", card)
        elif risks[card] < 0.7 and out > 1 and all(known.may_hold(seat, card.suit) for seat in known.opponents):
            gone = order.above[card] & known.gone
            yield _ground(known, "cash-promoted" if gone else "cash-early", card, gone, number=out)


def _quiet_leads(known: BeloteKnowledge) -> Iterator[Motive]:
    view, order, trump = known.view, known.order, known.order.trump
    plain = [card for card in view.hand if card.suit is not trump]

    def forces(suit: Suit) -> bool:
        return any(not known.may_hold(seat, suit) and known.may_hold(seat, trump) for seat in known.opponents)

    def cost(card: Card) -> float:
        top, *rest = of_suit(view.hand, card.suit)
        under_master = top != card and known.is_master(top)
        return order.points[card] / 2 + _value(known, card) + 3 * under_master - 4 * forces(card.suit) - len(rest)

    small = sorted((card for card in plain if order.points[card] < BIG), key=cost)
    for card in small:
        out = known.unseen & order.suits[card.suit]
        if card != of_suit(view.hand, card.suit)[-1] or not out:
            continue
        top = max(out, key=order.strength.__getitem__)
        followed = all(known.may_hold(seat, card.suit) for seat in known.opponents)
        if followed and top in known.certain[known.partner] and not known.is_master(card):
            yield _ground(known, "to-partners-master", card, [top])
        elif followed and not known.may_hold(known.partner, card.suit) and known.may_hold(known.partner, trump):
            yield _ground(known, "partner-trumps", card)
    for card in small:
        cheapest = order.points[card] == min(order.points[other] for other in of_suit(view.hand, card.suit))
        if forces(card.suit):
            yield _ground(known, "force", card)
        elif len(of_suit(view.hand, card.suit)) == 1 and len(plain) < len(view.hand) and len(view.hand) > 3:
            yield _ground(known, "singleton", card)
        elif cheapest:
            yield _ground(known, "low-lead", card)
    trumps = of_suit(view.hand, trump)
    for card in reversed(trumps):
        if _lead_risk(known, card) == 0:
            yield _ground(known, "sure-trump", card)
    if trumps and order.points[trumps[-1]] < BIG:
        yield _ground(known, "low-trump", trumps[-1])
    if not small:
        for card in sorted(view.hand, key=lambda card: order.points[card] + _value(known, card))[:1]:
            yield _ground(known, "least-loss", card)


def _follows(known: BeloteKnowledge, legal: Cards) -> Iterator[Motive]:
    order, trick = known.order, known.view.trick
    led, best = trick.cards[0].suit, trick.cards[trick.seats.index(trick.winner)]
    winners = [card for card in legal if card in order.beaters[best]]
    losers = [card for card in legal if card not in winners]
    last = len(trick.cards) == 3
    risks = {card: 0.0 if last else known.risk(known.opponents[0], led, card) for card in (*winners, best)}
    if trick.winner == known.partner:
        for card in winners:
            if card.suit is led is not order.trump and not risks[card] and _is_catchable(known, card):
                yield _ground(known, "bank", card, known.higher(card), (best,))
        if risks[best] < _SMALL_RISK:
            yield from _supports(known, losers, best, risks[best] == 0)
        if not losers:
            for place, card in enumerate(sorted(winners, key=lambda card: _spent(known, card, risks[card]))):
                if card == winners[-1]:
                    yield _ground(known, "overtake-low", card, against=(best,))
                elif order.points[card] and not risks[card]:
                    yield _ground(known, "overtake-home", card, against=(best,), number=order.points[card])
                elif place == 0:
                    yield _ground(known, "must-overtake", card, against=(best,))
        elif risks[best] >= _SMALL_RISK:
            doubtful = not known.is_master(best) or not known.may_hold(known.opponents[0], led)
            for card in sorted(winners, key=lambda card: _spent(known, card, risks[card])):
                if doubtful and risks[card] < _SMALL_RISK and (card.suit is led or _pot(known, card)):
                    yield _ground(known, "protect", card, against=(best,))
        yield from _cheap(known, losers, best, _staying(losers, sure=not risks[best]))
    else:
        yield from _captures(known, winners, best, risks, forced=not losers)
        hopeful = len(trick.cards) == 1 and known.risk(known.partner, led, best)
        yield from _cheap(known, losers, best, "duck" if winners else "second-low" if hopeful else "cannot-win")


def _pot(known: BeloteKnowledge, card: Card) -> int:
    return sum(known.order.points[one] for one in (*known.view.trick.cards, card))


def _spent(known: BeloteKnowledge, card: Card, risk: float) -> float:
    """The cost of heading the trick with a card. A big card that might be caught later is better brought home now."""
    points, top_trump = known.order.points[card], card.suit is known.order.trump and known.is_master(card)
    banked = points * (1 - risk) * (0.5 if top_trump else 1.1)
    return _value(known, card) + risk * (2 * _pot(known, card) + points + 5) - banked


def _is_catchable(known: BeloteKnowledge, card: Card) -> bool:
    """Whether a big card could fall to a higher one that an opponent may hold."""
    return known.order.points[card] >= BIG and any(known.higher(card) & known.possible[s] for s in known.opponents)


def _supports(known: BeloteKnowledge, losers: list[Card], best: Card, sure: bool) -> Iterator[Motive]:
    order = known.order
    gains = {card: order.points[card] - _value(known, card) for card in losers}
    for card in sorted(losers, key=lambda card: -gains[card]):
        if gains[card] > 0:
            yield _ground(known, "feed" if sure else "feed-likely", card, against=(best,), number=order.points[card])
    if sure and losers:
        card = max(losers, key=gains.__getitem__)
        dearer = order.points[card] > min(order.points[other] for other in losers)
        motive = "feed" if dearer else _staying(losers, sure)
        yield _ground(known, motive, card, against=(best,), number=order.points[card])


def _staying(losers: list[Card], sure: bool) -> str:
    """The motive for the cheapest card that stays under partner. If it is the only one, it need not be cheap."""
    return "partner-only" if len(losers) == 1 else "partner-low" if sure else "partner-unsure"


def _captures(
    known: BeloteKnowledge, winners: list[Card], best: Card, risks: dict[Card, float], forced: bool
) -> Iterator[Motive]:
    order, trick = known.order, known.view.trick
    for card in sorted(winners, key=lambda card: _spent(known, card, risks[card])):
        trumping = card.suit is not trick.cards[0].suit
        if risks[card] == 0:
            motive = "win-last" if len(trick.cards) == 3 else "win-sure"
            if _is_catchable(known, card):
                yield _ground(known, "bank", card, known.higher(card), (best,))
            yield _ground(known, "trump-in" if trumping else motive, card, against=(best,))
        elif trumping and (risks[card] < _SMALL_RISK or order.points[card] < BIG):
            yield _ground(known, "trump-try", card, against=(best,))
        elif known.is_master(card) and risks[card] < 0.8:
            yield _ground(known, "win-master", card, against=(best,))
        elif order.points[card] < BIG and (forced or len(trick.cards) == 2) and not _guarded(known, card):
            yield _ground(known, "push", card, against=(best,))
        elif forced:
            yield _ground(known, "must-head", card, against=(best,))


def _cheap(known: BeloteKnowledge, losers: list[Card], best: Card, motive: str) -> Iterator[Motive]:
    order, view = known.order, known.view
    has_trumps = bool(of_suit(view.hand, order.trump))

    def cost(card: Card) -> float:
        short = has_trumps and len(of_suit(view.hand, card.suit)) == 1
        return 100 * (order.points[card] >= BIG) + order.points[card] + _value(known, card) - 0.5 * short

    least = min((order.points[card] for card in losers), default=0)
    cheapest = [card for card in losers if order.points[card] == least]
    for place, card in enumerate(sorted(losers, key=cost)):
        if card in cheapest:
            yield _ground(known, motive, card, against=(best,), number=least)
        elif place == 0 and (kept := _guarded(known, cheapest[0])):
            yield _ground(known, "keep-guard", card, [kept], (cheapest[0],))
        elif place == 0:
            yield _ground(known, "keep-better", card, cheapest, (best,))

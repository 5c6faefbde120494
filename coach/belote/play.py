"""Card play by the rules of thumb that the course teaches.

Each function yields the motives that hold, most pressing first. A bot follows the first. The later ones serve to
name a reason for a card that somebody else chose. Costs and values are rough, and in points.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import permutations

from coach.belote.discards import is_true, signal_from, signal_value, signal_with
from coach.belote.knowledge import BeloteKnowledge
from coach.motives import Motive, MotiveId
from engine.actions import Play
from engine.cards import Card, Cards, Suit, of_suit
from engine.tricks import side_of

_SMALL_RISK = 0.3
_EVEN_RISK, _GREAT_RISK = 0.5, 0.7
_TO_GO_ROUND = 3
"""How many cards of a suit the other hands need, if each is to follow."""


def motives(known: BeloteKnowledge) -> Iterator[Motive]:
    view = known.view
    legal = view.position.legal
    if len(legal) == 1:
        yield _motive(known, "last-card" if len(view.hand) == 1 else "only-card", legal[0])
    elif view.trick.cards:
        yield from _follows(known, legal)
    else:
        yield from _last_trick_leads(known)
        yield from _trump_leads(known)
        yield from _winning_leads(known)
        yield from _quiet_leads(known)


def _motive(
    known: BeloteKnowledge,
    motive_id: MotiveId,
    card: Card,
    cards: Iterable[Card] = (),
    against: Card | None = None,
    cards_out: int | None = None,
) -> Motive:
    """A motive for playing a card, which calls the pair if it can. Its `points` are the card's."""
    return Motive(
        motive_id,
        Play(card, known.view.can_call(card)),
        cards=known.high_to_low(cards),
        against=(against,) if against else (),
        points=known.order.points[card],
        cards_out=cards_out,
    )


def _opponents_may_follow(known: BeloteKnowledge, suit: Suit) -> bool:
    return all(known.may_hold(seat, suit) for seat in known.opponents)


def _keeping_value(known: BeloteKnowledge, card: Card) -> float:
    """What it is worth to keep a card for a later trick."""
    order = known.order
    value = order.strength[card] / 10
    if card.suit is order.trump:
        value += (19 if known.is_master(card) else 7) + 0.3 * order.points[card]
    elif known.is_master(card):
        value += (order.points[card] + 2) * (1 - known.lead_risk(card))
    if known.guarded_by(card):
        value += 4.5
    return value


def _last_trick_leads(known: BeloteKnowledge) -> Iterator[Motive]:
    """With the best trump and a loser, the loser goes first, unless a round of trumps may catch a big one."""
    if len(known.view.hand) != 2 or any(map(known.is_big, known.opponents_trumps)):
        return
    for kept, led in permutations(known.view.hand):
        is_best_trump = kept.suit is known.order.trump and known.is_master(kept)
        if is_best_trump and led.suit is not known.order.trump and not known.is_master(led):
            yield _motive(known, "keep-for-last", led, [kept])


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
            yield _motive(known, "draw-promoted" if gone else "draw", card, gone)
    highest, lowest = trumps[0], trumps[-1]
    if not is_taking_side or known.is_master(highest) or known.is_big(lowest):
        return
    top_out = max(known.unseen & order.suits[order.trump], key=order.strength.__getitem__)
    if view.taker == known.partner:
        never_led = all(trick.cards[0].suit is not order.trump for trick in view.tricks)
        if never_led and top_out in known.possible[known.partner]:
            yield _motive(known, "trump-to-partner", lowest)
    elif len(trumps) > max(2, len(known.higher(highest))):
        yield _motive(known, "drive-out", lowest, against=top_out)


def _winning_leads(known: BeloteKnowledge) -> Iterator[Motive]:
    order = known.order
    masters = [card for card in known.view.hand if card.suit is not order.trump and known.is_master(card)]
    risks = {card: known.lead_risk(card) for card in masters}
    for card in sorted(masters, key=lambda card: (risks[card], -order.points[card])):
        cards_out = len(known.unseen & order.suits[card.suit])
        if not known.opponents_trumps:
            yield _motive(known, "cash", card)
        elif risks[card] == 0:
            yield _motive(known, "cash-sure", card)
        elif risks[card] >= _GREAT_RISK or not _opponents_may_follow(known, card.suit):
            continue
        elif cards_out >= _TO_GO_ROUND:
            gone = order.above[card] & known.gone
            yield _motive(known, "cash-promoted" if gone else "cash-early", card, gone, cards_out=cards_out)
        elif cards_out == 2 and not (known.is_big(card) and known.view.rules.beat_plain):
            yield _motive(known, "cash-last-chance", card, cards_out=cards_out)


def _quiet_leads(known: BeloteKnowledge) -> Iterator[Motive]:
    hand, order = known.view.hand, known.order
    trumps = of_suit(hand, order.trump)
    small = [card for card in hand if card.suit is not order.trump and not known.is_big(card)]
    small.sort(key=lambda card: _small_lead_cost(known, card))
    yield from _leads_for_partner(known, small)
    yield from _leads_that_partner_wants(known, small)
    for card in small:
        same_suit = of_suit(hand, card.suit)
        if _forces_a_trump(known, card.suit):
            yield _motive(known, "force", card)
        elif len(same_suit) == 1 and trumps and len(hand) > 3:
            yield _motive(known, "singleton", card)
        elif order.points[card] == min(order.points[other] for other in same_suit):
            yield _motive(known, "low-lead", card)
    for card in reversed(trumps):
        if known.lead_risk(card) == 0:
            yield _motive(known, "sure-trump", card)
    if trumps and not known.is_big(trumps[-1]):
        yield _motive(known, "low-trump", trumps[-1])
    if not small:
        card = min(hand, key=lambda card: order.points[card] + _keeping_value(known, card))
        yield _motive(known, "least-loss", card)


def _forces_a_trump(known: BeloteKnowledge, suit: Suit) -> bool:
    return any(known.may_trump(seat, suit) for seat in known.opponents)


def _small_lead_cost(known: BeloteKnowledge, card: Card) -> float:
    """More from under a master or in a refused suit, and less from a long suit or one that an opponent must trump."""
    highest, *rest = of_suit(known.view.hand, card.suit)
    cost = known.order.points[card] / 2 + _keeping_value(known, card)
    if highest != card and known.is_master(highest):
        cost += 3
    if _forces_a_trump(known, card.suit):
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
            yield _motive(known, "to-partners-master", card, [top_out])
        elif known.may_trump(known.partner, card.suit):
            yield _motive(known, "partner-trumps", card)


def _leads_that_partner_wants(known: BeloteKnowledge, small: list[Card]) -> Iterator[Motive]:
    """The suit that partner has signalled for, or has led and may still command. No opponent is known to lack it.

    A suit is not returned from under an ace or a ten.
    """
    if known.signals is None:
        return
    signal, hand = signal_from(known, known.partner), known.view.hand
    lowest = [card for card in small if card == of_suit(hand, card.suit)[-1] and not _forces_a_trump(known, card.suit)]
    for card in lowest:
        if signal and signal.holds and signal.card.suit is card.suit:
            yield _motive(known, "answer-signal", card, [signal.about], against=signal.card)
    for card in lowest:
        top_out, highest = known.top_out(card.suit), of_suit(hand, card.suit)[0]
        is_partners_suit = card.suit in known.suits_led_by(known.partner) and not _is_refused(known, card.suit)
        has_nothing_to_lose = not known.is_big(highest) and not known.is_master(highest)
        if top_out and top_out in known.possible[known.partner] and is_partners_suit and has_nothing_to_lose:
            yield _motive(known, "return-suit", card, [top_out])


def _is_refused(known: BeloteKnowledge, suit: Suit) -> bool:
    signal = signal_from(known, known.partner)
    return signal is not None and not signal.holds and signal.card.suit is suit


@dataclass(frozen=True)
class _TrickSoFar:
    """A trick as a seat that has a choice of cards meets it."""

    led: Suit
    best: Card
    """The card that is winning."""
    winners: list[Card]
    """The legal cards that beat it, from high to low."""
    losers: list[Card]
    """The other legal cards."""
    plays_last: bool
    risks: dict[Card, float]
    """For `best` and each winner, the chance that the next player can beat it."""


def _follows(known: BeloteKnowledge, legal: Cards) -> Iterator[Motive]:
    played = known.view.trick
    led, best = played.cards[0].suit, played.winning_card
    winners = [card for card in legal if card in known.order.beaters[best]]
    losers = [card for card in legal if card not in winners]
    plays_last = len(played.cards) == known.view.rules.players - 1
    risks = {card: 0.0 if plays_last else known.risk(known.opponents[0], led, card) for card in (*winners, best)}
    trick = _TrickSoFar(led, best, winners, losers, plays_last, risks)
    if played.winner == known.partner:
        yield from _on_partners_trick(known, trick)
    else:
        yield from _on_opponents_trick(known, trick)


def _on_partners_trick(known: BeloteKnowledge, trick: _TrickSoFar) -> Iterator[Motive]:
    for card in trick.winners:
        follows_plain_suit = card.suit is trick.led and card.suit is not known.order.trump
        if follows_plain_suit and trick.risks[card] == 0 and _is_catchable(known, card):
            yield _motive(known, "bank", card, known.higher(card), trick.best)
        elif follows_plain_suit and trick.risks[card] == 0 and _is_likely_trumped(known, card):
            yield _motive(known, "bank-ace", card, against=trick.best)
    if not trick.losers:
        yield from _overtakes(known, trick)
        return
    if trick.risks[trick.best] < _SMALL_RISK:
        yield from _feeds(known, trick)
    else:
        yield from _protections(known, trick)
    yield from _discards(known, trick, _staying_under_partner(trick))


def _on_opponents_trick(known: BeloteKnowledge, trick: _TrickSoFar) -> Iterator[Motive]:
    yield from _captures(known, trick)
    plays_second = len(known.view.trick.cards) == 1
    if trick.winners:
        yield from _discards(known, trick, "duck")
    elif plays_second and known.risk(known.partner, trick.led, trick.best):
        yield from _discards(known, trick, "second-low")
    else:
        yield from _discards(known, trick, "cannot-win")


def _trick_points_with(known: BeloteKnowledge, card: Card) -> int:
    return sum(known.order.points[one] for one in (*known.view.trick.cards, card))


def _cheapest_winners_first(known: BeloteKnowledge, trick: _TrickSoFar) -> list[Card]:
    """A big card that might be caught later counts as cheap, since it is better brought home now."""

    def cost(card: Card) -> float:
        points, risk = known.order.points[card], trick.risks[card]
        is_top_trump = card.suit is known.order.trump and known.is_master(card)
        banked = points * (1 - risk) * (0.5 if is_top_trump else 1.1)
        return _keeping_value(known, card) + risk * (2 * _trick_points_with(known, card) + points + 5) - banked

    return sorted(trick.winners, key=cost)


def _is_catchable(known: BeloteKnowledge, card: Card) -> bool:
    """Whether a big card could fall to a higher one that an opponent may hold."""
    return known.is_big(card) and any(known.higher(card) & known.possible[seat] for seat in known.opponents)


def _is_likely_trumped(known: BeloteKnowledge, card: Card) -> bool:
    """Whether a big card that is the best of its suit would probably be trumped on the suit's next round."""
    return known.is_big(card) and known.is_master(card) and known.lead_risk(card) > _EVEN_RISK


def _overtakes(known: BeloteKnowledge, trick: _TrickSoFar) -> Iterator[Motive]:
    """When every legal card beats partner's."""
    for place, card in enumerate(_cheapest_winners_first(known, trick)):
        if card == trick.winners[-1]:
            yield _motive(known, "overtake-low", card, against=trick.best)
        elif known.order.points[card] and trick.risks[card] == 0:
            yield _motive(known, "overtake-home", card, against=trick.best)
        elif place == 0:
            yield _motive(known, "must-overtake", card, against=trick.best)


def _feeds(known: BeloteKnowledge, trick: _TrickSoFar) -> Iterator[Motive]:
    """When partner is likely or sure to keep the trick."""
    points, is_sure = known.order.points, trick.risks[trick.best] == 0
    gains = {card: points[card] - _keeping_value(known, card) + signal_value(known, card) for card in trick.losers}
    ranked = sorted(trick.losers, key=lambda card: -gains[card])
    signal = signal_with(known, ranked[0])
    if signal and signal.holds and is_true(known, signal) and (is_sure or gains[ranked[0]] > 0):
        yield _motive(known, "signal", ranked[0], [signal.about], trick.best)
    for card in ranked:
        if gains[card] > 0 and points[card]:
            yield _motive(known, "feed" if is_sure else "feed-likely", card, against=trick.best)
    if is_sure:
        adds_points = points[ranked[0]] > min(points[card] for card in trick.losers)
        yield _motive(known, "feed" if adds_points else _staying_under_partner(trick), ranked[0], against=trick.best)


def _protections(known: BeloteKnowledge, trick: _TrickSoFar) -> Iterator[Motive]:
    """When the last player may well beat partner's card."""
    if known.is_master(trick.best) and known.may_hold(known.opponents[0], trick.led):
        return
    for card in _cheapest_winners_first(known, trick):
        is_worth_it = card.suit is trick.led or _trick_points_with(known, card) > 0
        if trick.risks[card] < _SMALL_RISK and is_worth_it:
            yield _motive(known, "protect", card, against=trick.best)


def _staying_under_partner(trick: _TrickSoFar) -> MotiveId:
    """The motive for the cheapest card that leaves partner on top. If it is the only one, it need not be cheap."""
    if len(trick.losers) == 1:
        return "partner-only"
    return "partner-low" if trick.risks[trick.best] == 0 else "partner-unsure"


def _captures(known: BeloteKnowledge, trick: _TrickSoFar) -> Iterator[Motive]:
    """The cards that beat an opponent's."""
    must_beat, plays_third = not trick.losers, len(known.view.trick.cards) == 2
    for card in _cheapest_winners_first(known, trick):
        is_trumping, risk = card.suit is not trick.led, trick.risks[card]
        if risk == 0:
            if _is_catchable(known, card):
                yield _motive(known, "bank", card, known.higher(card), trick.best)
            if is_trumping:
                yield _motive(known, "trump-in", card, against=trick.best)
            else:
                yield _motive(known, "win-last" if trick.plays_last else "win-sure", card, against=trick.best)
        elif is_trumping and (risk < _SMALL_RISK or not known.is_big(card)):
            yield _motive(known, "trump-try", card, against=trick.best)
        elif known.is_master(card) and risk < 0.8:
            yield _motive(known, "win-master", card, against=trick.best)
        elif not known.is_big(card) and (must_beat or plays_third) and not known.guarded_by(card):
            yield _motive(known, "push", card, against=trick.best)
        elif must_beat:
            yield _motive(known, "must-head", card, against=trick.best)


def _discards(known: BeloteKnowledge, trick: _TrickSoFar, if_cheapest: MotiveId) -> Iterator[Motive]:
    """The losers with the fewest points, and a dearer one if it is the one that can best be spared."""
    hand, points = known.view.hand, known.order.points

    def cost(card: Card) -> float:
        total = (100 if known.is_big(card) else 0) + points[card] + _keeping_value(known, card)
        total -= signal_value(known, card)
        frees_a_suit_to_trump = len(of_suit(hand, card.suit)) == 1 and of_suit(hand, known.order.trump)
        return total - 0.5 if frees_a_suit_to_trump else total

    fewest = min((points[card] for card in trick.losers), default=0)
    cheapest = [card for card in trick.losers if points[card] == fewest]
    for place, card in enumerate(sorted(trick.losers, key=cost)):
        if card in cheapest:
            yield _motive(known, if_cheapest, card, against=trick.best)
        elif place == 0 and (guarded := known.guarded_by(cheapest[0])):
            yield _motive(known, "keep-guard", card, [guarded], against=cheapest[0])
        elif place == 0:
            yield _motive(known, "keep-better", card, cheapest, against=trick.best)

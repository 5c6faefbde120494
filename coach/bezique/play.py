"""Bezique by the rules of thumb that the course teaches.

Each function yields the grounds that hold, most pressing first. A bot follows the first. The later ones serve to
name a reason for an action that somebody else chose.
"""

from collections.abc import Iterator

from coach.bezique.finish import for_last_trick
from coach.bezique.knowledge import BeziqueKnowledge
from coach.bezique.prospects import Prospect, prospects
from coach.grounds import Motive
from engine.actions import Draw, Meld, Play, Seven
from engine.bezique.melds import SEVEN, VALUES, Combination, reuse_refusal
from engine.bezique.view import BeziqueView
from engine.board import Phase
from engine.cards import Card, Rank
from engine.position import Position
from engine.rules import LAST_TRICK

BIG_MELD = 150


def grounds(known: BeziqueKnowledge, hopes: list[Prospect]) -> Iterator[Motive]:
    view = known.view
    if view.phase is Phase.MELD:
        yield from _scores(known, hopes)
    elif len({card.face for card in view.position.legal}) == 1:
        for card in view.position.legal:
            yield Motive("last-card" if len(view.hand) == 1 else "only-card", Play(card))
    elif not view.turn_up:
        for card in for_last_trick(known):
            yield Motive("late-last", Play(card), numbers=(LAST_TRICK,))
        yield from _late_replies(known) if view.trick.cards else _late_leads(known)
    else:
        yield from _replies(known, hopes) if view.trick.cards else _leads(known, hopes)


def hopes_of(known: BeziqueKnowledge, furthest: int = 4) -> list[Prospect]:
    """The melds that a player has an eye on: those that lack at most `furthest` cards."""
    return [hope for hope in prospects(known) if hope.missing <= furthest] if known.view.turn_up else []


def _scores(known: BeziqueKnowledge, hopes: list[Prospect]) -> Iterator[Motive]:
    view = known.view
    melds = () if view.scored_now else view.available
    turns_left = view.stock // 2 - 1
    for meld in melds[:1]:
        # Scoring the big meld first would forfeit the small one inside it.
        inside = [small for small in melds if _leads_up(known, small, meld)]
        if inside and turns_left >= 5 and view.totals[view.seat] + meld.points < view.rules.target:
            small = inside[0]
            yield Motive("small-first", Meld(small.cards), meld.cards, numbers=(small.points, meld.points))
    for meld in sorted(melds, key=lambda meld: (-meld.points, -sum(c in view.seen[view.seat] for c in meld.cards))):
        best = meld.points == melds[0].points
        motive = "meld" if len({one.kind for one in melds}) == 1 else "meld-best" if best else "meld-other"
        yield Motive(motive, Meld(meld.cards), numbers=(meld.points,), name=meld.kind)
    assert view.turn_up
    for card in view.hand:
        if card.rank is Rank.SEVEN and not view.refusal(Seven(card)):
            motive = "seven-show" if view.turn_up.rank is Rank.SEVEN else "seven-swap"
            yield Motive(motive, Seven(card), (view.turn_up,), numbers=(SEVEN,))
    if view.actions() == (Draw(),):
        yield Motive("draw", Draw())


def _leads_up(known: BeziqueKnowledge, small: Combination, big: Combination) -> bool:
    view = known.view
    related = VALUES[small.kind].family == VALUES[big.kind].family and set(small.cards) < set(big.cards)
    return related and not reuse_refusal(view.rules, big, (*view.melds[view.seat], small))


def _values(known: BeziqueKnowledge, hopes: list[Prospect]) -> dict[Card, float]:
    """Roughly what each card of the hand is worth keeping for, its own points apart."""
    view, order = known.view, known.order
    values = {card: order.strength[card] / 10 for card in view.hand}
    for card in view.hand:
        if card.suit is order.trump:
            values[card] += 6 + order.points[card]
            values[card] += SEVEN * (card.rank is Rank.SEVEN and card not in view.sevens)
    for hope in hopes:
        for card in hope.held:
            values[card] += hope.value
    return values


def _waiting(hopes: list[Prospect], card: Card) -> Prospect | None:
    """The best meld that is ready to score and does not need this card."""
    return next((hope for hope in hopes if not hope.missing and card not in hope.held), None)


def _leads(known: BeziqueKnowledge, hopes: list[Prospect]) -> Iterator[Motive]:
    view, order, values = known.view, known.order, _values(known, hopes)
    ready = [hope for hope in hopes if not hope.missing]
    if ready and view.stock // 2 <= len(ready) + 2:
        for card in view.hand:
            if card.suit is order.trump and known.is_master(card) and (meld := _waiting(hopes, card)):
                yield Motive("lead-to-meld", Play(card), meld.held, numbers=(int(meld.value),), name=meld.kind)
    spare = min((values[card] for card in view.hand if not order.points[card]), default=1000)

    def gain(card: Card) -> float:
        meld = _waiting(hopes, card)
        return spare - values[card] - 3 + 0.5 * _urgency(view) * (25 + (meld.value if meld else 0))

    def top(card: Card) -> Motive:
        if meld := _waiting(hopes, card):
            return Motive("lead-top-to-meld", Play(card), meld.held, numbers=(int(meld.value),), name=meld.kind)
        return Motive("lead-top", Play(card), numbers=(order.points[card],))

    tops = [card for card in view.hand if order.points[card] and card.suit is not order.trump and known.is_master(card)]
    tops.sort(key=lambda card: -gain(card))
    yield from (top(card) for card in tops if gain(card) > 0)
    yield from _spares(known, hopes, values, list(view.hand), "lead")
    yield from (top(card) for card in tops if gain(card) <= 0)


def _urgency(view: BeziqueView) -> float:
    """Roughly how much of a meld's worth is lost by letting one trick go."""
    return max(0.3, 2 / view.stock)


def _replies(known: BeziqueKnowledge, hopes: list[Prospect]) -> Iterator[Motive]:
    view, order = known.view, known.order
    # Nobody melds after the trick that empties the stock, so letting it go saves nothing for later.
    later = hopes if view.stock > 2 else []
    (lead,), values = view.trick.cards, _values(known, later)
    winners = [card for card in view.hand if card in order.beaters[lead]]
    losers = [card for card in view.hand if card not in winners]
    spare = min((values[card] + 2 * order.points[card] for card in losers), default=1000)
    seven = next((c for c in view.hand if c.face == Card(Rank.SEVEN, order.trump) and c not in view.sevens), None)

    def gain(card: Card) -> float:
        meld = _waiting(hopes, card)
        scoring = 3 + meld.value * _urgency(view) if meld else 5 * (seven not in (None, card))
        return 2 * order.points[lead] + 1.2 * order.points[card] + scoring + spare - values[card]

    def win(card: Card) -> Motive:
        if meld := _waiting(hopes, card):
            return Motive("win-to-meld", Play(card), meld.held, (lead,), numbers=(int(meld.value),), name=meld.kind)
        if order.points[lead]:
            return Motive("capture", Play(card), against=(lead,), numbers=(order.points[lead] + order.points[card],))
        if order.points[card] and not (card.suit is order.trump and known.is_master(card)):
            return Motive("bank", Play(card), against=(lead,), numbers=(order.points[card],))
        if seven and seven != card:
            return Motive("win-for-seven", Play(card), (seven,), (lead,), numbers=(SEVEN,))
        return Motive("deny", Play(card), against=(lead,))

    ranked, needed = sorted(winners, key=lambda card: -gain(card)), _needed(later)
    can_spare = any(not order.points[card] and card not in needed for card in losers)
    urgent = [card for card in ranked if gain(card) > 0 or not (can_spare or card in needed)]
    yield from map(win, urgent)
    yield from _spares(known, later, values, losers, "throw")
    yield from (win(card) for card in ranked if card not in urgent)


def _needed(hopes: list[Prospect]) -> set[Card]:
    """The cards of a meld that is ready, or of a big one that has a fair chance of its one missing card."""
    close = (hope for hope in hopes if hope.missing == 1 and hope.value > 20 and VALUES[hope.kind].points >= BIG_MELD)
    return {card for hope in (*close, *(hope for hope in hopes if not hope.missing)) for card in hope.held}


def _spares(
    known: BeziqueKnowledge, hopes: list[Prospect], values: dict[Card, float], some: list[Card], verb: str
) -> Iterator[Motive]:
    """The cards to let go, least useful first. An ace or ten goes only if all else is needed for a meld."""
    view, order, against, needed = known.view, known.order, known.view.trick.cards, _needed(hopes)
    ranked = sorted(some, key=lambda card: (card in needed, order.points[card] * (card not in needed), values[card]))
    for place, card in enumerate(ranked):
        useless = not order.points[card] and all(card not in hope.held for hope in hopes)
        kept = next((hope for hope in hopes if card not in hope.held and len(hope.held) > 1), None)
        if useless and card.suit is not order.trump:
            yield Motive(f"{verb}-useless", Play(card), against=against)
        elif card in view.face_up(view.seat) and card not in needed and not order.points[card] and place < 2:
            yield Motive(f"{verb}-melded", Play(card), against=against)
        elif place == 0 and kept:
            motive = f"{verb}-keeping" if kept.missing else f"{verb}-holding"
            yield Motive(motive, Play(card), kept.held, against, name=kept.kind)
        elif place == 0:
            yield Motive(f"{verb}-least", Play(card), against=against)


def _late_leads(known: BeziqueKnowledge) -> Iterator[Motive]:
    view, order = known.view, known.order
    theirs = tuple(known.possible)
    replies = {
        suit: Position(view.rules, order.trump, (card,), theirs).legal
        for suit, card in {card.suit: card for card in reversed(view.hand)}.items()
    }
    safe = [card for card in view.hand if order.beaters[card].isdisjoint(replies[card.suit])]
    for card in sorted(safe, key=lambda card: -order.points[card]):
        if card.suit is not order.trump:
            yield Motive("late-cash", Play(card))
    small = sorted(
        (card for card in view.hand if not order.points[card]),
        key=lambda card: (card.suit is order.trump, order.strength[card]),
    )
    for card in small:
        if card.suit is not order.trump and replies[card.suit][0].suit is order.trump and card not in safe:
            yield Motive("late-force", Play(card))
    for card in small:
        if card.suit is not order.trump:
            yield Motive("late-low", Play(card))
    for card in safe:
        if card.suit is order.trump:
            yield Motive("late-trump", Play(card))
    for card in small:
        yield Motive("late-low", Play(card))
    if not small:
        yield Motive("late-least", Play(min(view.hand, key=lambda c: (c.suit is order.trump, order.strength[c]))))


def _late_replies(known: BeziqueKnowledge) -> Iterator[Motive]:
    view, order = known.view, known.order
    (lead,), legal = view.trick.cards, view.position.legal
    winners = [card for card in legal if card in order.beaters[lead]]

    def cost(card: Card) -> tuple[bool, int]:
        at_risk = order.points[card] and not (card.suit is order.trump and known.is_master(card))
        return not at_risk, order.strength[card]

    for card in sorted(winners, key=cost):
        points = order.points[card] + order.points[lead]
        yield Motive("late-win" if points else "late-take", Play(card), against=(lead,), numbers=(points,))
    least = min(order.points[card] for card in legal)
    for card in sorted(legal, key=order.strength.__getitem__):
        if card not in winners and order.points[card] == least:
            yield Motive("late-duck" if winners else "late-lose", Play(card), against=(lead,))

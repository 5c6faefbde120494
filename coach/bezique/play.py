"""Bezique by the rules of thumb that the course teaches.

Each function yields the motives that hold, most pressing first. A bot follows the first. The later ones serve to
name a reason for an action that somebody else chose. Gains and values are rough, and in points.
"""

from collections.abc import Iterator

from coach.bezique.finish import for_last_trick
from coach.bezique.knowledge import BeziqueKnowledge
from coach.bezique.match_odds import gives_the_match, is_near_the_end, takes_the_match
from coach.bezique.prospects import Prospect
from coach.motives import Motive, MotiveId
from engine.actions import Draw, Meld, Play, Seven
from engine.bezique.claims import seven_reason, trump_seven
from engine.bezique.melds import SEVEN, VALUES, Combination, reuse_refusal
from engine.bezique.view import BeziqueView
from engine.board import Phase
from engine.cards import Card, Cards
from engine.position import Position

BIG_MELD = 150
LAST_DRAWS = 8
"""With so few cards to draw, a meld that misses one trick may never be scored."""
_NO_SPARE_CARD = 1000
"""The cost of the cheapest spare card when there is none: more than any real one."""


def motives(known: BeziqueKnowledge, prospects: list[Prospect]) -> Iterator[Motive]:
    """`prospects` are the melds that the player has in mind, most valuable first."""
    view = known.view
    if view.phase is Phase.MELD:
        yield from _melds(known)
        yield from _seven_or_draw(view)
    elif len({card.face for card in view.position.legal}) == 1:
        for card in view.position.legal:
            yield Motive("last-card" if len(view.hand) == 1 else "only-card", Play(card))
    elif view.stock:
        yield from _for_the_match(known)
        yield from _replies(known, prospects) if view.trick.cards else _leads(known, prospects)
    else:
        yield from _for_the_match(known)
        for card in for_last_trick(known):
            yield Motive("late-last", Play(card), points=view.rules.final_trick_bonus)
        yield from _late_replies(known) if view.trick.cards else _late_leads(known)


def _for_the_match(known: BeziqueKnowledge) -> Iterator[Motive]:
    """The replies that win the match on the spot, and else the winners, if every other card would lose it."""
    view = known.view
    if not view.trick.cards or not is_near_the_end(view):
        return
    legal = sorted(view.position.legal, key=lambda card: (card.suit is view.trump, known.order.strength[card]))
    score = view.totals[view.seat], view.totals[1 - view.seat]
    safe = [card for card in legal if not gives_the_match(view, card)]
    for card in legal:
        if takes_the_match(view, Play(card)):
            yield Motive("win-for-match", Play(card), against=view.trick.cards, score=score)
    if len(safe) < len(legal) and set(safe) <= known.order.beaters[view.trick.cards[0]]:
        for card in safe:
            yield Motive("win-to-save-match", Play(card), against=view.trick.cards, score=score)


def _melds(known: BeziqueKnowledge) -> Iterator[Motive]:
    view = known.view
    melds = () if view.scored_now else view.available
    if not melds:
        return
    biggest, turns_left = melds[0], view.stock // 2 - 1
    small = next((meld for meld in melds if _can_score_before(view, meld, biggest)), None)
    wins_match = view.totals[view.seat] + biggest.points >= view.rules.target
    if small and turns_left >= 5 and not wins_match:
        yield Motive("small-first", Meld(small.cards), biggest.cards, points=small.points, later_points=biggest.points)

    def cards_already_seen(meld: Combination) -> int:
        return sum(card in view.seen[view.seat] for card in meld.cards)

    is_one_kind = len({meld.kind for meld in melds}) == 1
    for meld in sorted(melds, key=lambda meld: (-meld.points, -cards_already_seen(meld))):
        if is_one_kind:
            yield Motive("meld", Meld(meld.cards), meld=meld.kind, points=meld.points)
        else:
            motive_id = "meld-best" if meld.points == biggest.points else "meld-other"
            yield Motive(motive_id, Meld(meld.cards), meld=meld.kind, points=meld.points)


def _can_score_before(view: BeziqueView, small: Combination, big: Combination) -> bool:
    """Whether `small` lies inside `big`, so that both score only if it is melded first."""
    is_inside = VALUES[small.kind].meld_class == VALUES[big.kind].meld_class and set(small.cards) < set(big.cards)
    return is_inside and not reuse_refusal(view.rules, big, (*view.melds[view.seat], small))


def _seven_or_draw(view: BeziqueView) -> Iterator[Motive]:
    assert view.turn_up
    for card in view.scorable_sevens:
        is_swapped = seven_reason(card, view.turn_up).case == "swapped"
        yield Motive("seven-swap" if is_swapped else "seven-show", Seven(card), (view.turn_up,), points=SEVEN)
    yield Motive("draw" if view.actions() == (Draw(),) else "hold-back", Draw())


def is_unscored_seven(view: BeziqueView, card: Card) -> bool:
    return card.face == trump_seven(view.trump) and card not in view.sevens


def _is_top_trump(known: BeziqueKnowledge, card: Card) -> bool:
    return card.suit is known.order.trump and known.is_master(card)


def _keeping_values(known: BeziqueKnowledge, prospects: list[Prospect]) -> dict[Card, float]:
    """What it is worth to keep each card of the hand, as a trump and for melds."""
    view, order = known.view, known.order
    values = {card: order.strength[card] / 10 for card in view.hand}
    for card in view.hand:
        if card.suit is order.trump:
            values[card] += 6 + order.points[card]
        if is_unscored_seven(view, card):
            values[card] += SEVEN
    for prospect in prospects:
        for card in prospect.held:
            values[card] += prospect.value
    return values


def _ready_without(prospects: list[Prospect], card: Card) -> Prospect | None:
    """The best meld that is ready to score and does not need this card."""
    return next((prospect for prospect in prospects if not prospect.missing and card not in prospect.held), None)


def _for_meld(motive_id: MotiveId, card: Card, meld: Prospect, against: Cards = ()) -> Motive:
    """A motive for playing a card in order to score a meld that is ready."""
    return Motive(motive_id, Play(card), meld.held, against, meld=meld.kind, points=VALUES[meld.kind].points)


def _urgency(view: BeziqueView) -> float:
    """The share of a meld's worth that is lost by letting one trick go."""
    return max(0.3, 2 / view.stock)


def _leads(known: BeziqueKnowledge, prospects: list[Prospect]) -> Iterator[Motive]:
    view, order, values = known.view, known.order, _keeping_values(known, prospects)
    ready = [prospect for prospect in prospects if not prospect.missing]
    if view.stock // 2 <= len(ready) + 2:
        for card in view.hand:
            breaks_best_meld = view.stock > 2 and ready and card in ready[0].held
            if _is_top_trump(known, card) and not breaks_best_meld and (meld := _ready_without(prospects, card)):
                yield _for_meld("lead-to-meld", card, meld)
    spare_cost = min((values[card] for card in view.hand if not order.points[card]), default=_NO_SPARE_CARD)

    def gain(card: Card) -> float:
        """What leading this master gains over leading the cheapest spare card."""
        meld = _ready_without(prospects, card)
        return spare_cost - values[card] - 3 + 0.5 * _urgency(view) * (25 + (meld.value if meld else 0))

    def lead_master(card: Card) -> Motive:
        if meld := _ready_without(prospects, card):
            return _for_meld("lead-top-to-meld", card, meld)
        return Motive("lead-top", Play(card), points=order.points[card])

    plain_brisques = (card for card in view.hand if order.points[card] and card.suit is not order.trump)
    masters = sorted(filter(known.is_master, plain_brisques), key=lambda card: -gain(card))
    yield from (lead_master(card) for card in masters if gain(card) > 0)
    yield from _spares(known, prospects, values, list(view.hand))
    yield from (lead_master(card) for card in masters if gain(card) <= 0)


def _replies(known: BeziqueKnowledge, prospects: list[Prospect]) -> Iterator[Motive]:
    view, order = known.view, known.order
    # Nobody melds after the trick that empties the stock, so letting it go saves nothing for later.
    lasting = prospects if view.stock > 2 else []
    (lead,), values = view.trick.cards, _keeping_values(known, lasting)
    winners = [card for card in view.hand if card in order.beaters[lead]]
    losers = [card for card in view.hand if card not in winners]
    spare_cost = min((values[card] + 2 * order.points[card] for card in losers), default=_NO_SPARE_CARD)
    seven = next((card for card in view.hand if is_unscored_seven(view, card)), None)

    def right_to_score(card: Card) -> float:
        if meld := _ready_without(prospects, card):
            return 3 + meld.value * _urgency(view)
        return 5 if seven and seven != card else 0

    def gain(card: Card) -> float:
        """What winning with this card gains over throwing the cheapest loser."""
        return 2 * order.points[lead] + 1.2 * order.points[card] + right_to_score(card) + spare_cost - values[card]

    def win(card: Card) -> Motive:
        if meld := _ready_without(prospects, card):
            return _for_meld("win-to-meld", card, meld, against=(lead,))
        if order.points[lead]:
            return Motive("capture", Play(card), against=(lead,), points=order.points[lead] + order.points[card])
        if order.points[card] and not _is_top_trump(known, card):
            return Motive("bank", Play(card), against=(lead,), points=order.points[card])
        if seven and seven != card:
            return Motive("win-for-seven", Play(card), (seven,), against=(lead,), points=SEVEN)
        return Motive("deny" if view.stock > LAST_DRAWS else "shut-out", Play(card), against=(lead,))

    ranked, needed = sorted(winners, key=lambda card: -gain(card)), _needed_for_melds(lasting)
    has_spare = any(not order.points[card] and card not in needed for card in losers)
    urgent = [card for card in ranked if gain(card) > 0 or (not has_spare and card not in needed)]
    yield from map(win, urgent)
    yield from _spares(known, lasting, values, losers)
    yield from (win(card) for card in ranked if card not in urgent)


def _needed_for_melds(prospects: list[Prospect]) -> set[Card]:
    """The cards of a meld that is ready, or of a big one that has a fair chance of its one missing card."""

    def is_close(prospect: Prospect) -> bool:
        return prospect.missing == 1 and prospect.value > 20 and VALUES[prospect.kind].points >= BIG_MELD

    return {card for prospect in prospects if not prospect.missing or is_close(prospect) for card in prospect.held}


def _spares(
    known: BeziqueKnowledge, prospects: list[Prospect], values: dict[Card, float], candidates: list[Card]
) -> Iterator[Motive]:
    """The cards to lead or throw away, least useful first. An ace or ten goes only if melds need all the rest."""
    view, order, needed = known.view, known.order, _needed_for_melds(prospects)
    against, leading = view.trick.cards, not view.trick.cards

    def cost(card: Card) -> tuple[bool, int, float]:
        return card in needed, 0 if card in needed else order.points[card], values[card]

    for place, card in enumerate(sorted(candidates, key=cost)):
        is_useless = not order.points[card] and all(card not in prospect.held for prospect in prospects)
        kept = next((prospect for prospect in prospects if card not in prospect.held and len(prospect.held) > 1), None)
        if is_useless and card.suit is not order.trump:
            yield Motive("lead-useless" if leading else "throw-useless", Play(card), against=against)
        elif card in view.face_up(view.seat) and card not in needed and not order.points[card] and place < 2:
            yield Motive("lead-melded" if leading else "throw-melded", Play(card), against=against)
        elif place == 0 and kept and kept.missing:
            yield Motive("lead-keeping" if leading else "throw-keeping", Play(card), kept.held, against, meld=kept.kind)
        elif place == 0 and kept:
            yield Motive("lead-holding" if leading else "throw-holding", Play(card), kept.held, against, meld=kept.kind)
        elif place == 0:
            yield Motive("lead-least" if leading else "throw-least", Play(card), against=against)


def _late_leads(known: BeziqueKnowledge) -> Iterator[Motive]:
    """Once the stock is gone."""
    view, order = known.view, known.order
    highest_by_suit = {card.suit: card for card in reversed(view.hand)}
    replies = {
        suit: Position(view.rules, order.trump, (card,), tuple(known.possible)).legal
        for suit, card in highest_by_suit.items()
    }

    def low_and_plain_first(card: Card) -> tuple[bool, int]:
        return card.suit is order.trump, order.strength[card]

    safe = [card for card in view.hand if order.beaters[card].isdisjoint(replies[card.suit])]
    small = sorted((card for card in view.hand if not order.points[card]), key=low_and_plain_first)
    small_plain = [card for card in small if card.suit is not order.trump]
    for card in sorted(safe, key=lambda card: -order.points[card]):
        if card.suit is not order.trump:
            yield Motive("late-cash", Play(card))
    for card in small_plain:
        if replies[card.suit][0].suit is order.trump and card not in safe:
            yield Motive("late-force", Play(card))
    for card in small_plain:
        yield Motive("late-low", Play(card))
    for card in safe:
        if card.suit is order.trump:
            yield Motive("late-trump", Play(card))
    for card in small:
        yield Motive("late-low", Play(card))
    if not small:
        yield Motive("late-least", Play(min(view.hand, key=low_and_plain_first)))


def _late_replies(known: BeziqueKnowledge) -> Iterator[Motive]:
    """Once the stock is gone. Of the winners, an ace or ten that could be caught later comes first."""
    view, order = known.view, known.order
    (lead,), legal = view.trick.cards, view.position.legal
    winners = [card for card in legal if card in order.beaters[lead]]

    def cost(card: Card) -> tuple[bool, int]:
        can_wait = not order.points[card] or _is_top_trump(known, card)
        return can_wait, order.strength[card]

    for card in sorted(winners, key=cost):
        points = order.points[card] + order.points[lead]
        yield Motive("late-win" if points else "late-take", Play(card), against=(lead,), points=points)
    fewest = min(order.points[card] for card in legal)
    for card in sorted(legal, key=order.strength.__getitem__):
        if card not in winners and order.points[card] == fewest:
            yield Motive("late-duck" if winners else "late-lose", Play(card), against=(lead,))

"""The motives for a card that is played to a trick which another seat has led."""

from collections.abc import Iterator
from dataclasses import dataclass

from coach.belote.card_play import card_motive, keeping_value
from coach.belote.discards import is_true, signal_value, signal_with
from coach.belote.knowledge import BeloteKnowledge
from coach.motives import Motive, MotiveId
from engine.cards import Card, Cards, Suit, of_suit

_SMALL_RISK, _EVEN_RISK = 0.3, 0.5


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


def reply_motives(known: BeloteKnowledge, legal: Cards) -> Iterator[Motive]:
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
            yield card_motive(known, "bank", card, known.higher(card), trick.best)
        elif follows_plain_suit and trick.risks[card] == 0 and _is_likely_trumped(known, card):
            yield card_motive(known, "bank-ace", card, against=trick.best)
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
        return keeping_value(known, card) + risk * (2 * _trick_points_with(known, card) + points + 5) - banked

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
            yield card_motive(known, "overtake-low", card, against=trick.best)
        elif known.order.points[card] and trick.risks[card] == 0:
            yield card_motive(known, "overtake-home", card, against=trick.best)
        elif place == 0:
            yield card_motive(known, "must-overtake", card, against=trick.best)


def _feeds(known: BeloteKnowledge, trick: _TrickSoFar) -> Iterator[Motive]:
    """When partner is likely or sure to keep the trick."""
    points, is_sure = known.order.points, trick.risks[trick.best] == 0
    gains = {card: points[card] - keeping_value(known, card) + signal_value(known, card) for card in trick.losers}
    ranked = sorted(trick.losers, key=lambda card: -gains[card])
    signal = signal_with(known, ranked[0])
    if signal and signal.holds and is_true(known, signal) and (is_sure or gains[ranked[0]] > 0):
        yield card_motive(known, "signal", ranked[0], [signal.about], trick.best)
    for card in ranked:
        if gains[card] > 0 and points[card]:
            yield card_motive(known, "feed" if is_sure else "feed-likely", card, against=trick.best)
    if is_sure:
        adds_points = points[ranked[0]] > min(points[card] for card in trick.losers)
        yield card_motive(
            known, "feed" if adds_points else _staying_under_partner(trick), ranked[0], against=trick.best
        )


def _protections(known: BeloteKnowledge, trick: _TrickSoFar) -> Iterator[Motive]:
    """When the last player may well beat partner's card."""
    if known.is_master(trick.best) and known.may_hold(known.opponents[0], trick.led):
        return
    for card in _cheapest_winners_first(known, trick):
        is_worth_it = card.suit is trick.led or _trick_points_with(known, card) > 0
        if trick.risks[card] < _SMALL_RISK and is_worth_it:
            yield card_motive(known, "protect", card, against=trick.best)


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
                yield card_motive(known, "bank", card, known.higher(card), trick.best)
            if is_trumping:
                yield card_motive(known, "trump-in", card, against=trick.best)
            else:
                yield card_motive(known, "win-last" if trick.plays_last else "win-sure", card, against=trick.best)
        elif is_trumping and (risk < _SMALL_RISK or not known.is_big(card)):
            yield card_motive(known, "trump-try", card, against=trick.best)
        elif known.is_master(card) and risk < 0.8:
            yield card_motive(known, "win-master", card, against=trick.best)
        elif not known.is_big(card) and (must_beat or plays_third) and not known.guarded_by(card):
            yield card_motive(known, "push", card, against=trick.best)
        elif must_beat:
            yield card_motive(known, "must-head", card, against=trick.best)


def _discards(known: BeloteKnowledge, trick: _TrickSoFar, if_cheapest: MotiveId) -> Iterator[Motive]:
    """The losers with the fewest points, and a dearer one if it is the one that can best be spared."""
    hand, points = known.view.hand, known.order.points

    def cost(card: Card) -> float:
        total = (100 if known.is_big(card) else 0) + points[card] + keeping_value(known, card)
        total -= signal_value(known, card)
        frees_a_suit_to_trump = len(of_suit(hand, card.suit)) == 1 and of_suit(hand, known.order.trump)
        return total - 0.5 if frees_a_suit_to_trump else total

    fewest = min((points[card] for card in trick.losers), default=0)
    cheapest = [card for card in trick.losers if points[card] == fewest]
    for place, card in enumerate(sorted(trick.losers, key=cost)):
        if card in cheapest:
            yield card_motive(known, if_cheapest, card, against=trick.best)
        elif place == 0 and (guarded := known.guarded_by(cheapest[0])):
            yield card_motive(known, "keep-guard", card, [guarded], against=cheapest[0])
        elif place == 0:
            yield card_motive(known, "keep-better", card, cheapest, against=trick.best)

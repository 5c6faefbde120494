"""Faults of a card that is played to a trick which another player has led."""

from collections.abc import Iterator

from coach.belote.discards import is_true, signal_with
from coach.belote.faults.holdings import (
    MOST_NAMED,
    big,
    exposed,
    falling_above,
    is_the_bigger_risk,
    kept_in,
    opponents_big_cards,
    threats,
)
from coach.belote.knowledge import BeloteKnowledge
from coach.faults import Fault, trick_with
from coach.stakes import LAST_TRICK, THIS_TRICK, WE_TRUMP, untrumped, winning
from engine.cards import Card, of_suit, without


def faults_of_reply(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    view = known.view
    wins, better_wins = (trick_with(view, one).winner == view.seat for one in (card, better))
    if wins:
        yield from _dangers(known, card, better)
    if known.is_big(better) and not (wins and better_wins and better.suit is known.order.trump):
        yield from _big_card_held_back(known, card, better, better_wins=better_wins)
    if wins and better_wins:
        yield from _wrong_winner(known, card, better)
    elif wins:
        yield from _needless_win(known, card, better)
    elif better_wins:
        yield from _missed_win(known, card, better)
    else:
        yield from _wrong_points(known, card, better)
    if not wins:
        yield from _wrong_card_parted_with(known, card, better)
        yield from _wrong_signal(known, card, better)


def _dangers(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    """The ways in which a big card that is on top for now may yet be lost."""
    led, later = known.view.trick.cards[0].suit, known.opponents_to_play
    if not known.is_big(card) or not _risk(known, card):
        return
    is_the_only_big_card = card.suit is led and not known.is_big(better)
    if is_the_only_big_card and any(known.may_trump(seat, led) for seat in later):
        yield Fault("may-be-trumped", untrumped(card), weight=8)
    elif is_the_only_big_card and known.is_master(card):
        yield Fault("suit-may-not-go-round", untrumped(card), weight=0, count=len(known.out(led)))
    if (higher := threats(known, card, later)) and is_the_bigger_risk(known, card, better):
        yield Fault("may-be-beaten", winning(card), weight=8, cards=higher)


def _big_card_held_back(known: BeloteKnowledge, card: Card, better: Card, *, better_wins: bool) -> Iterator[Fault]:
    trick, points = known.view.trick, known.order.points
    is_exposed, is_plain = not known.is_master(better), better.suit is not known.order.trump
    if points[better] <= points[card] and card.suit is better.suit:
        return
    if trick.winner == known.partner and is_exposed:
        yield Fault("keeps-exposed-card", winning(better), weight=0)
    elif trick.winner == known.partner and is_plain:
        yield Fault("keeps-stranded-winner", winning(better), weight=0, cards=falling_above(known, better))
    elif better_wins and (is_exposed or is_plain):
        yield Fault("leaves-big-card-out", winning(better), weight=0)
    elif not better_wins and _partner_may_win(known):
        yield Fault("does-not-trust-partner", winning(better), weight=0)


def _wrong_winner(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    order, are_trumps = known.order, card.suit is known.order.trump
    if are_trumps and better in exposed(known, [better]):
        yield Fault("keeps-exposed-trump", winning(better), weight=0, degree=len(known.higher(better)))
    if better in order.above[card]:
        beaters = threats(known, card, known.opponents_to_play) if _risk(known, card) else ()
        if between := tuple(one for one in beaters if one not in known.higher(better)):
            yield Fault("wins-too-low", (*THIS_TRICK, *winning(*big(known, between))), weight=3, cards=between)
        if order.points[card] < order.points[better]:
            yield Fault("trumps-too-little" if are_trumps else "wins-too-little", weight=_gap(known, better, card))
    elif known.is_master(card) and (to_catch := big(known, threats(known, better, known.opponents))):
        yield Fault("misses-finesse", winning(*to_catch), weight=0, cards=to_catch)
    if card in order.above[better] and known.higher(card) != known.higher(better):
        yield Fault("higher-trump-than-needed" if are_trumps else "higher-than-needed", weight=5)


def _needless_win(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    to_catch = opponents_big_cards(known, card.suit)
    if known.is_master(card) and to_catch:
        yield Fault("misses-finesse", winning(*to_catch), weight=0, cards=to_catch)
    kept_either_way = without(kept_in(known, card.suit, card), better)
    if card.suit is known.order.trump and (at_risk := exposed(known, kept_either_way)):
        yield Fault("bares-big-card", winning(*at_risk), weight=0, cards=at_risk)
    if known.view.trick.winner == known.partner:
        yield Fault("overtakes-partner", weight=6)
    elif _partner_may_win(known):
        yield Fault("wins-before-partner", weight=4)
    else:
        yield Fault("wins-too-soon", weight=4)


def _missed_win(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    trick = known.view.trick
    if trick.winner != known.partner:
        if known.is_big(card) and not known.is_big(better):
            yield from _gift(known, card, better)
        yield Fault("could-win", (*THIS_TRICK, *winning(*big(known, trick.cards))), weight=5)
        return
    if _risk(known, trick.winning_card) > _risk(known, better):
        yield _partner_exposed(known, better)
    if known.order.points[better] > known.order.points[card] and not _risk(known, better):
        yield Fault("feeds-too-little", weight=_gap(known, better, card))
    if winners := known.high_to_low(one for one in known.view.hand if one != better and known.is_master(one)):
        yield Fault("leaves-lead-with-partner", (*winning(*big(known, winners)), *LAST_TRICK), weight=0, cards=winners)


def _partner_exposed(known: BeloteKnowledge, better: Card) -> Fault:
    """It names what may beat partner's card, if nothing or only a trump can beat the better one."""
    top, (last,) = known.view.trick.winning_card, known.opponents_to_play
    higher = threats(known, top, [last])[:MOST_NAMED]
    if not _risk(known, better):
        trumps = known.high_to_low(known.may_hold(last, known.order.trump))[:MOST_NAMED]
        return Fault("leaves-partner-exposed", THIS_TRICK, weight=5, cards=higher or trumps)
    if higher and better.suit is not known.order.trump and not threats(known, better, [last]):
        return Fault("leaves-partner-outranked", THIS_TRICK, weight=5, cards=higher)
    return Fault("leaves-partner-exposed", THIS_TRICK, weight=5)


def _wrong_points(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    """Neither card goes on top."""
    trick, gap = known.view.trick, _gap(known, better, card)
    if trick.winner != known.partner:
        if gap < 0:
            yield from _gift(known, card, better)
        elif gap > 0 and _partner_may_win(known):
            yield Fault("does-not-load-ahead", weight=gap / 4)
    elif gap > 0:
        yield Fault("feeds-too-little", weight=gap)
    elif known.is_big(card) and not known.is_big(better) and _risk(known, trick.winning_card):
        yield Fault("feeds-unsafely", winning(card), weight=8)


def _gift(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    gap = _gap(known, card, better)
    if not known.is_big(card) or known.is_big(better):
        yield Fault("small-gift", weight=gap)
    elif _partner_may_win(known):
        yield Fault("relies-on-partner", winning(card), weight=gap)
    else:
        yield Fault("gift", weight=2 * gap)


def _wrong_card_parted_with(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    hand, trump, suit = known.view.hand, known.order.trump, card.suit
    kept, out, other_suit = kept_in(known, suit, card), known.out(suit), better.suit is not suit
    is_no_gift = _gap(known, card, better) <= 0 or known.view.trick.winner == known.partner
    if other_suit and not known.is_big(card) and (at_risk := exposed(known, kept)):
        yield Fault("bares-big-card", winning(*at_risk), weight=5 if known.guarded_by(card) else 0, cards=at_risk)
    if other_suit and suit is trump:
        yield Fault("throws-trump", weight=6)
    elif known.is_master(card) and not (kept and known.is_master(kept[0]) and not other_suit):
        yield Fault("spends-winner", weight=5, cards=falling_above(known, card))
    elif (
        is_no_gift
        and not other_suit
        and card in known.order.above[better]
        and known.higher(card) != known.higher(better)
    ):
        yield Fault("throws-second-best", weight=4 if len(known.higher(card)) == 1 else 2)
    is_discard = better.suit not in (trump, known.view.trick.cards[0].suit)
    if other_suit and is_discard and of_suit(hand, trump) and known.out(better.suit):
        at_stake = (*WE_TRUMP, *winning(*big(known, known.out(better.suit))))
        if len(of_suit(hand, better.suit)) == 1:
            yield Fault("does-not-make-void", at_stake, weight=0, suit=better.suit)
    if other_suit and suit is not trump and out and kept and not known.is_master(card):
        at_stake = (*winning(*big(known, out.union(kept))), *LAST_TRICK)
        yield Fault("shortens-suit", at_stake, weight=0, cards=kept[:1], degree=-len(known.higher(kept[0])))
    elif other_suit and suit is not trump and not kept and known.may_trump(known.partner, suit):
        yield Fault("throws-link-to-partner", WE_TRUMP, weight=0)


def _wrong_signal(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    said, better_says = signal_with(known, card), signal_with(known, better)
    if better_says and not is_true(known, better_says):
        return
    if said and not is_true(known, said):
        yield Fault("false-request" if said.holds else "false-refusal", weight=2, cards=(said.about,))
    elif better_says and better_says.holds and not (said and said.holds):
        yield Fault("sends-no-signal", weight=2, cards=(better_says.about,), suit=better.suit)


def _risk(known: BeloteKnowledge, top: Card) -> float:
    """That an opponent who has still to play can beat this card."""
    return sum(known.risk(seat, known.view.trick.cards[0].suit, top) for seat in known.opponents_to_play)


def _partner_may_win(known: BeloteKnowledge) -> bool:
    trick = known.view.trick
    return known.partner not in trick.seats and known.risk(known.partner, trick.cards[0].suit, trick.winning_card) > 0


def _gap(known: BeloteKnowledge, card: Card, other: Card) -> int:
    return known.order.points[card] - known.order.points[other]

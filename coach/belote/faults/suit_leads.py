"""Faults of leading a card outside trumps, and of passing over a better such lead."""

from collections.abc import Iterator

from coach.belote.discards import has_discarded, signal_from
from coach.belote.faults.holdings import (
    big,
    exposed,
    is_likelier_trumped,
    is_the_bigger_risk,
    kept_in,
    may_hold_best_left,
    opponents_big_cards,
    threats,
)
from coach.belote.knowledge import BeloteKnowledge
from coach.faults import Fault
from coach.stakes import NO_TRUMPING, THIS_TRICK, WE_TRUMP, untrumped, winning
from engine.cards import Card, of_suit

_SHORT_SUIT = 3
"""With no more cards than this in the other three hands, one of them is likely to have none."""
_AMPLE_SUIT = 6
"""With this many, their number is no reason to fear that one has none."""


def faults_of_suit_lead(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    is_plain, better_is_plain = (one.suit is not known.order.trump for one in (card, better))
    other_suit = card.suit is not better.suit
    if is_plain and known.is_big(card):
        yield from _big_card_led(known, card, better)
    if better_is_plain:
        yield from _winner_passed_over(known, card, better)
    if better_is_plain and other_suit:
        yield from _partner_passed_over(known, card, better)
    if is_plain and other_suit:
        yield from _suit_opened(known, card, better)
    if better_is_plain:
        yield from _plan_passed_over(known, card, better)
    if is_plain and other_suit and (at_stake := big(known, known.out(card.suit))):
        yield Fault("leads-suit-blind", winning(*at_stake), weight=0, cards=at_stake, degree=len(at_stake))


def _big_card_led(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    out = known.out(card.suit)
    is_no_safer = known.is_big(better) and not is_likelier_trumped(known, known.opponents, card, better)
    if known.opponent_may_trump(card.suit) and not is_no_safer:
        yield Fault("may-be-trumped", untrumped(card), weight=8)
    elif 0 < len(out) < _AMPLE_SUIT and known.lead_risk(card) and known.is_master(card) and not is_no_safer:
        weight = 6 if len(out) <= _SHORT_SUIT else 0
        yield Fault("suit-may-not-go-round", untrumped(card), weight=weight, count=len(out))
    if (higher := threats(known, card, known.opponents)) and is_the_bigger_risk(known, card, better):
        yield Fault("may-be-beaten", winning(card), weight=8, cards=higher)
    if known.is_master(card) and (to_catch := opponents_big_cards(known, card.suit)):
        yield Fault("gives-up-finesse", winning(*to_catch), weight=0, cards=to_catch)


def _winner_passed_over(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    suit, out = better.suit, known.out(better.suit)
    if not known.is_master(better):
        return
    if 0 < len(out) <= _SHORT_SUIT + 1 and (to_drop := opponents_big_cards(known, suit)):
        yield Fault("spares-short-ten", winning(*to_drop), weight=0, cards=to_drop, suit=suit, count=len(out))
    own = big(known, of_suit(known.view.hand, suit))
    if known.is_big(better) and known.opponents_trumps and not (card.suit is suit and known.is_master(card)):
        yield Fault("cashes-too-late", untrumped(*own), weight=0, suit=suit)
    if not known.is_master(card):
        yield Fault("not-the-master", (*winning(*own), *THIS_TRICK))
    elif card.suit is not suit and known.is_big(better):
        yield Fault("strands-winner", winning(*own), weight=0)
    elif card.suit is suit and known.order.points[better] > known.order.points[card]:
        yield Fault("cashes-the-lesser", winning(better), weight=0)


def _partner_passed_over(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    suit, partner, top_out = better.suit, known.partner, known.top_out(better.suit)
    signal = signal_from(known, partner)
    if known.lead_risk(better) == 0:
        return
    if top_out and top_out in known.certain[partner] and not known.is_master(better):
        fault = "misses-shown-card" if top_out in known.shown_to_all else "misses-partners-master"
        yield Fault(fault, (*THIS_TRICK, *winning(top_out)), weight=6, cards=(top_out,), suit=suit)
    if signal and signal.holds and signal.card.suit is suit:
        yield Fault("ignores-signal", weight=12, cards=(signal.card,), suit=suit)
    trumping = (*WE_TRUMP, *THIS_TRICK)
    needs_trumping = not known.is_master(better) and is_likelier_trumped(known, [partner], better, card)
    if needs_trumping and known.may_trump(partner, suit):
        yield Fault("misses-partners-void", trumping, weight=5, suit=suit)
    elif needs_trumping and 0 < len(known.out(suit)) <= _SHORT_SUIT:
        yield Fault("misses-partners-short-suit", WE_TRUMP, weight=0, suit=suit, count=len(known.out(suit)))
    if suit in known.suits_led_by(partner) and may_hold_best_left(known, partner, suit):
        yield Fault("does-not-return-suit", (*THIS_TRICK, *winning(*big(known, known.out(suit)))), weight=0, suit=suit)


def _suit_opened(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    suit, kept, top_out = card.suit, kept_in(known, card.suit, card), known.top_out(card.suit)
    out, signal = known.out(suit), signal_from(known, known.partner)
    in_suit = big(known, out.union(kept))
    if at_risk := exposed(known, kept):
        yield Fault("opens-tens-suit", winning(*at_risk), weight=0, cards=at_risk)
    if kept and known.is_master(kept[0]) and (to_catch := opponents_big_cards(known, suit)):
        yield Fault("opens-aces-suit", winning(kept[0], *to_catch), weight=0, cards=kept[:1])
    is_theirs = top_out in known.shown_to_all and top_out not in known.possible[known.partner]
    if top_out and is_theirs and not known.is_master(card):
        yield Fault("leads-to-shown-card", (*THIS_TRICK, *winning(*in_suit)), weight=0, cards=(top_out,))
    is_refused = signal and not signal.holds and signal.card.suit is suit
    if signal and is_refused and not known.is_master(card) and not has_discarded(known, known.partner, better.suit):
        yield Fault("leads-refused-suit", weight=10, cards=(signal.card,))
    trumping = (*untrumped(*in_suit), *NO_TRUMPING, *winning(*big(known, known.opponents_trumps)))
    is_riskier = is_likelier_trumped(known, known.opponents, card, better)
    if is_riskier and known.opponent_may_trump(suit):
        yield Fault("lets-them-trump", trumping, weight=0)
    elif is_riskier and 0 < len(out) <= _SHORT_SUIT:
        yield Fault("leads-short-suit", trumping, weight=0, count=len(out))
    may_cost_a_trump = not (known.view.rules.partner_exempt and known.is_master(card))
    if known.may_trump(known.partner, suit) and may_cost_a_trump and better.suit is not known.order.trump:
        yield Fault("makes-partner-trump", weight=3)


def _plan_passed_over(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    suit, kept, trump = better.suit, kept_in(known, better.suit, better), known.order.trump
    trumps, out = of_suit(known.view.hand, trump), known.out(suit)
    if (tens := exposed(known, kept)) and card.suit is not suit and not known.is_big(better):
        yield Fault("does-not-set-up-ten", winning(*tens), weight=0, cards=tens, suit=suit)
    if better in exposed(known, [better]) and known.higher(better) & known.possible[known.partner]:
        yield Fault("keeps-doomed-ten", winning(better), weight=0)
    if card.suit is suit:
        if between := tuple(one for one in threats(known, card, known.opponents) if one not in known.higher(better)):
            yield Fault("lead-too-low", (*THIS_TRICK, *winning(*big(known, out.union(kept)))), weight=0, cards=between)
        elif known.higher(card) != known.higher(better) and better not in known.order.above[card]:
            yield Fault("throws-second-best" if known.higher(card) else "spends-winner", weight=2)
        return
    if not known.is_big(better) and known.opponent_may_trump(suit) and not known.opponent_may_trump(card.suit):
        yield Fault("does-not-force", weight=5, suit=suit)
    elif (
        not known.is_big(better)
        and is_likelier_trumped(known, known.opponents, better, card)
        and 0 < len(out) < min(_SHORT_SUIT, len(known.out(card.suit)))
    ):
        yield Fault("does-not-force-short-suit", weight=3, suit=suit, count=len(out))
    if trumps and not kept and out and (card.suit is trump or kept_in(known, card.suit, card)):
        yield Fault("does-not-make-void", (*WE_TRUMP, *winning(*big(known, trumps))), weight=0, suit=suit)

"""Faults while one side has won every trick: what it is about a card that spoils a sweep, or allows one."""

from collections.abc import Iterator
from dataclasses import replace

from coach.belote.faults.holdings import MOST_NAMED, kept_in, threats
from coach.belote.faults.trick import faults_in_the_trick
from coach.belote.knowledge import BeloteKnowledge
from coach.events import Event
from coach.faults import Fault, telling, trick_with
from coach.stakes import EVERY_TRICK, NO_TRUMPING, SOME_TRICK, THIS_TRICK, WE_TRUMP
from engine.cards import Card, Cards
from engine.tricks import side_of

CAUSES: dict[str, tuple[Event, ...]] = {
    "could-win": THIS_TRICK,
    "leaves-partner-exposed": THIS_TRICK,
    "leaves-partner-outranked": THIS_TRICK,
    "wins-too-low": THIS_TRICK,
    "not-the-top-trump": THIS_TRICK,
    "trump-too-low": THIS_TRICK,
    "cashes-too-soon": NO_TRUMPING,
    "loser-before-discards": (),
    "forces-no-discard": (),
    "loser-before-winner": THIS_TRICK,
    "no-trump-to-partner": NO_TRUMPING,
    "leaves-trumps-out": NO_TRUMPING,
    "lets-takers-trump": NO_TRUMPING,
    "may-be-trumped": THIS_TRICK,
    "lets-them-trump": THIS_TRICK,
    "suit-may-not-go-round": THIS_TRICK,
    "leads-short-suit": NO_TRUMPING,
    "misses-shown-card": THIS_TRICK,
    "misses-partners-master": THIS_TRICK,
    "leads-to-shown-card": THIS_TRICK,
    "misses-partners-void": THIS_TRICK,
    "ignores-signal": THIS_TRICK,
    "leads-refused-suit": THIS_TRICK,
    "lead-too-low": THIS_TRICK,
    "sets-up-no-winner": (),
    "easier-to-beat": THIS_TRICK,
    "does-not-return-suit": THIS_TRICK,
    "misses-partners-short-suit": WE_TRUMP,
    "no-trumps-to-draw": (),
    "draws-partners-trumps": WE_TRUMP,
    "trumps-fall-together": WE_TRUMP,
    "cashes-too-late": NO_TRUMPING,
    "spends-entry": (),
    "exposes-stopper": (),
    "makes-partner-trump": (),
    "overtakes-partner": (),
    "wins-before-partner": (),
    "blocks-partners-suit": (),
    "keeps-suit-never-led": (),
    "throws-trump": (),
    "spends-winner": (),
    "bares-big-card": (),
    "throws-second-best": (),
    "throws-long-card": (),
    "keeps-a-loser": (),
    "leaves-lead-with-partner": (),
    "higher-than-needed": (),
    "higher-trump-than-needed": (),
    "does-not-make-void": WE_TRUMP,
}
"""The faults that are about tricks and not points, the most telling first, each with the events that must show it."""


def faults_for_a_sweep(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    """The same fault with each cause that it may have, and last with none."""
    view = known.view
    winners = {side_of(trick.winner) for trick in view.tricks}
    if len(winners) != 1:
        return
    is_ours = winners == {side_of(view.seat)}
    fault_id, stake = ("spoils-sweep", EVERY_TRICK) if is_ours else ("allows-sweep", SOME_TRICK)
    fault = Fault(fault_id, stake, weight=0, is_only_its_stake=True)
    causes = telling(_causes(known, card, better, is_ours=is_ours), _causes(known, better, card, is_ours=is_ours))
    found = {cause.id: cause for cause in causes}
    for cause_id, stakes in CAUSES.items():
        if cause_id in found:
            yield replace(fault, cause=replace(found[cause_id], stakes=stakes))
    is_discard = view.trick.cards and card.suit not in (view.trick.cards[0].suit, better.suit)
    if not is_ours and is_discard and known.out(card.suit) and kept_in(known, card.suit, card):
        yield Fault("unguards-against-sweep", SOME_TRICK, weight=0)
    yield fault


def _causes(known: BeloteKnowledge, card: Card, better: Card, *, is_ours: bool) -> list[Fault]:
    """The faults that any trick may have, and those that matter only for a sweep."""
    view, found = known.view, [*faults_in_the_trick(known, card, better)]
    if not view.trick.cards:
        found += [*_wrong_order(known, card, better), *_partners_help_not_sought(known, card, better)]
    elif all(trick_with(view, one).winner != view.seat for one in (card, better)):
        found += _wrong_card_kept(known, card, better, is_ours=is_ours)
    elif not is_ours:
        found += _stopper_exposed(known, card, better)
    return found


def _stopper_exposed(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    """The higher of two cards may be taken now by the only one that is above it."""
    view, higher = known.view, threats(known, card, known.opponents_to_play)
    is_second_best = len(known.higher(card)) == 1 < len(known.higher(better))
    if higher and is_second_best and card.suit is better.suit is view.trick.cards[0].suit:
        yield Fault("exposes-stopper", cards=higher)


def _wrong_order(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    higher, above_better = (threats(known, one, known.opponents) for one in (card, better))
    named = higher[:MOST_NAMED]
    if _makes_both_discard(known, better):
        yield Fault("loser-before-discards", cards=named) if higher else Fault("forces-no-discard")
    elif higher and not above_better:
        yield Fault("loser-before-winner", cards=named)
    elif len(higher) > len(above_better) and len(above_better) <= MOST_NAMED:
        yield Fault("easier-to-beat", cards=above_better)


def _partners_help_not_sought(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    """The better lead is one that partner must win."""
    partners = threats(known, better, [known.partner])
    if card.suit is better.suit or not partners:
        return
    kept = kept_in(known, better.suit, better)
    if kept and known.higher(kept[0]) == {partners[0]}:
        yield Fault("sets-up-no-winner", cards=partners[:1], suit=better.suit)
    if known.is_master(card) and known.may_hold(known.partner, card.suit):
        yield Fault("spends-entry")


def _makes_both_discard(known: BeloteKnowledge, lead: Card) -> bool:
    return not known.opponents_trumps and not _opponents_may_hold(known, lead)


def _opponents_may_hold(known: BeloteKnowledge, card: Card) -> bool:
    """Any of its suit."""
    return any(known.may_hold(seat, card.suit) for seat in known.opponents)


def _wrong_card_kept(known: BeloteKnowledge, card: Card, better: Card, *, is_ours: bool) -> Iterator[Fault]:
    """Neither card goes on top."""
    if card.suit is better.suit:
        if card in known.order.above[better] and known.higher(card) != known.higher(better):
            yield Fault("throws-second-best")
        elif is_ours and (blocked := _blocked_by(known, better, card)):
            yield Fault("blocks-partners-suit", cards=blocked[:MOST_NAMED])
    elif known.order.trump in (card.suit, better.suit):
        return
    elif is_ours:
        winners = tuple(filter(known.is_master, kept_in(known, card.suit, card)))
        if 0 < len(known.higher(card)) <= 2 * len(winners):
            yield Fault("throws-long-card", cards=winners)
        if not kept_in(known, better.suit, better) and (higher := threats(known, better, known.opponents)):
            yield Fault("keeps-a-loser", cards=higher[:MOST_NAMED])
    elif _opponents_may_hold(known, card) and not _opponents_may_hold(known, better):
        yield Fault("keeps-suit-never-led", suit=better.suit)


def _blocked_by(known: BeloteKnowledge, high: Card, low: Card) -> Cards:
    """The cards between a doubleton's two that partner may hold, in the suit that partner has just led."""
    trick = known.view.trick
    if (trick.seats[0], trick.cards[0].suit) != (known.partner, low.suit) or kept_in(known, low.suit, low) != (high,):
        return ()
    return tuple(one for one in threats(known, low, [known.partner]) if one not in known.higher(high))

"""Real deals for lessons: set up from a few named cards, and moved on by a script."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from random import Random

from engine.actions import Action, Declare, Draw, Meld, Play, Seven
from engine.belote.deal import contracted
from engine.board import Phase
from engine.cards import Card, Cards
from engine.layout import Layout
from engine.match import Deal, forced_action, start_deal
from engine.position import physical
from engine.rules import BeloteRules, Rules, with_distant_end
from lessons.schema import Setup


def dealt(rules: Rules, setup: Setup) -> Deal:
    """The deal that a step describes. Unless it says otherwise, the learner is first to act."""
    if setup.score:
        return replace(_laid_out(rules, setup), before=setup.score, totals=setup.score)
    return _laid_out(with_distant_end(rules), setup)  # So that a short match cannot end in the middle of a lesson.


def _laid_out(rules: Rules, setup: Setup) -> Deal:
    size = rules.hand_size if setup.trump else rules.first_cards
    if len(setup.hands) > rules.players or any(len(hand) > size for hand in setup.hands):
        raise ValueError(f"The deal has room for {rules.players} hands of {size} cards.")
    everything = physical(rules, sum(setup.hands, ()) + setup.rest)
    unnamed = [card for card in rules.pack if card not in everything]
    named, spare = iter(everything), iter(Random(0).sample(unnamed, len(unnamed)))
    counts = [*map(len, setup.hands), *[0] * (rules.players - len(setup.hands))]
    hands = tuple((*islice(named, count), *islice(spare, size - count)) for count in counts)
    dealer = rules.players - 1 if setup.dealer is None else setup.dealer
    if setup.trump and isinstance(rules, BeloteRules):
        return contracted(rules, hands, setup.trump, setup.taker, dealer)
    return start_deal(rules, Layout(dealer, hands, (*named, *spare)))


def played(deal: Deal, script: Iterable[Action], upcoming: Action | None = None) -> Deal:
    """The deal after the script, ready for `upcoming`. Declarations and draws that it leaves out are made for it."""
    for action in script:
        deal = _ready(deal, action)
        deal = deal.apply(_as_held(deal, action))
    return _ready(deal, upcoming)


def alike(one: Action, other: Action) -> bool:
    """Whether two actions differ only in their twins, or in the order of their cards."""
    return _without_twins(one) == _without_twins(other)


def among(action: Action, others: Iterable[Action]) -> bool:
    """Whether the action is `alike` any of the others."""
    return any(alike(action, other) for other in others)


def _without_twins(action: Action) -> object:
    match action:
        case Play() | Seven():
            return replace(action, card=action.card.face)
        case Meld(some):
            return Meld(_faces(some))
        case Declare(groups):
            return Declare(tuple(sorted(map(_faces, groups))))
    return action


def _faces(some: Iterable[Card]) -> Cards:
    return tuple(sorted(card.face for card in some))


def _as_held(deal: Deal, action: Action) -> Action:
    """The action, with the twins that the seat to act really holds."""
    offered = deal.view(deal.turn).actions()
    return action if action in offered else next((one for one in offered if alike(one, action)), action)


def _ready(deal: Deal, upcoming: Action | None) -> Deal:
    """The deal after the declarations and draws that must come before `upcoming`, or that follow the script."""
    while deal.phase in (Phase.DECLARE, Phase.MELD):
        view, declaring = deal.view(deal.turn), deal.phase is Phase.DECLARE
        if upcoming is None:
            goes_on = isinstance(deal.moves[-1].action, Declare) if declaring else bool(forced_action(view))
        else:
            goes_on = isinstance(upcoming, Play) or (declaring and deal.turn != 0)
        if not goes_on:
            break
        deal = deal.apply(view.actions()[0] if declaring else Draw())
    return deal

"""Random rules and random legal play."""

from dataclasses import replace
from random import Random

from engine.belote.deal import BeloteDeal
from engine.layout import shuffled
from engine.match import Match
from engine.rules import OPTIONS, Game, rules_for


def random_rules(game: Game, rng: Random, target: int | None = None):
    options = {name: rng.choice(values) for name, values in OPTIONS[game].items()}
    if "deals" in options:
        options["deals"] = 0 if target else rng.choice([0, 0, 0, 1, 3])
    return rules_for(game, "basic", options | {"target": target or rng.choice([60, 250, 500])})


def random_play(rules, rng: Random):
    """The match after each action, from the first deal to the end of the match."""
    match = Match.start(rules, shuffled(rules, rng.randrange(rules.players), rng))
    yield match
    for _ in range(50_000):
        if match.deal.winner is not None:
            return
        deal = match.deal
        if deal.over:
            match = match.next_deal(shuffled(rules, deal.first, rng))
        else:
            actions = deal.view(deal.turn).actions()
            match = match.apply(rng.choice([actions[0], actions[-1], rng.choice(actions)]))
        yield match
    raise AssertionError("The match does not end.")


def reshuffled(deal, seat: int, rng: Random):
    """The same deal with every card that `seat` cannot see dealt anew. The result need not be reachable."""
    belote = isinstance(deal, BeloteDeal)
    seen = set(deal.hands[seat]) | set(deal.plays) | {deal.turn_up}
    if belote:
        seen |= {card for shown in deal.shown for one in shown for card in one.cards}
    else:
        seen |= {*deal.seen[0], *deal.seen[1]}
    unseen = [card for card in deal.rules.pack if card not in seen]
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))

    def moved(cards):
        return tuple(swap.get(card, card) for card in cards)

    layout = replace(deal.layout, hands=tuple(map(moved, deal.layout.hands)), rest=moved(deal.layout.rest))
    deal = replace(deal, hands=tuple(map(moved, deal.hands)), layout=layout)
    if not belote:
        return replace(deal, hidden=moved(deal.hidden))
    declared = tuple(tuple(replace(one, cards=moved(one.cards)) for one in some) for some in deal.declared)
    return replace(deal, declared=declared)

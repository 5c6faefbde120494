"""Cards that a seat cannot see make no difference to what the coach does or says for it."""

import gc
from contextlib import suppress
from dataclasses import replace
from enum import Enum
from functools import cache, reduce
from random import Random
from types import FunctionType, ModuleType

import pytest

from coach.advice import Level, choose, own_reasons
from coach.tracker import tracker
from engine.actions import Meld, Seven
from engine.belote.deal import BeloteDeal
from engine.belote.pair import pair_cards
from engine.cards import Card
from engine.match import start_deal
from engine.reasons import IllegalError
from engine.rules import Rules
from support.bot_deals import turns
from support.searchers import FixedBudget, NeverReady

DEALS = {"bezique": 12, "belote": 40, "bela": 40}
SWAPS_TRIED = 12


def hidden_cards(deal):
    """The cards that the seat to act has never seen. This reads the deal, and never a view."""
    seen = {*deal.hands[deal.turn], *deal.plays}
    if isinstance(deal, BeloteDeal):
        seen.update(card for shown in deal.shown for declaration in shown for card in declaration.cards)
        seen.update(pair_cards(deal.trump) if deal.calls else ())
        seen.update(() if deal.rules.talon else deal.layout.rest[:1])
    else:
        seen.add(deal.layout.rest[0])
        seen.update(card for move in deal.moves if isinstance(move.action, Meld) for card in move.action.cards)
        seen.update(move.action.card for move in deal.moves if isinstance(move.action, Seven))
    return [card for card in deal.rules.pack if card not in seen]


def dealt_with_swap(deal, one, other):
    """The same moves, played on a layout in which two cards change places. Raises IllegalError if one is refused."""

    def swap(cards):
        return tuple({one: other, other: one}.get(card, card) for card in cards)

    layout = replace(deal.layout, hands=tuple(map(swap, deal.layout.hands)), rest=swap(deal.layout.rest))
    return reduce(lambda dealt, move: dealt.apply(move.action), deal.moves, start_deal(deal.rules, layout))


def redealt(deal, rng):
    """A real deal with the same moves, in which some hidden cards lie elsewhere, if the moves allow that."""
    hidden = hidden_cards(deal)
    for _ in range(SWAPS_TRIED if len(hidden) > 1 else 0):
        with suppress(IllegalError):
            deal = dealt_with_swap(deal, *rng.sample(hidden, 2))
    return deal


@cache
def pairs_of_deals(game):
    """Pairs in which another seat really holds different cards."""
    rng = Random(game)
    pairs = [(deal, redealt(deal, rng)) for deal in rng.sample(turns(game, DEALS[game]), 40)]
    return [(deal, other) for deal, other in pairs if [*map(set, deal.hands)] != [*map(set, other.hands)]]


def cards_reachable_from(root):
    """Follows every reference, private or cached ones too, but not into code, nor the rules with their whole pack."""
    found, visited, waiting = set(), {}, [root]
    while waiting:
        thing = waiting.pop()
        if isinstance(thing, Card):
            found.add(thing)
        elif id(thing) not in visited and not isinstance(thing, type | ModuleType | Enum | Rules):
            visited[id(thing)] = thing
            waiting.extend(thing.__closure__ or () if isinstance(thing, FunctionType) else gc.get_referents(thing))
    return found


def assert_hidden_cards_cannot_matter(deal, other, level, searcher):
    view, other_view = deal.view(deal.turn), other.view(deal.turn)
    assert deal.hands != other.hands and deal.moves == other.moves
    assert cards_reachable_from(view) >= set(deal.hands[deal.turn])
    assert cards_reachable_from(view).isdisjoint(hidden_cards(deal)), "a hidden card can be reached"
    assert view == other_view, "the view depends on hidden cards"
    assert choose(view, level, 7, searcher) == choose(other_view, level, 7, searcher)
    assert own_reasons(view, level, 7, searcher) == own_reasons(other_view, level, 7, searcher)
    assert tracker(view) == tracker(other_view)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("game", DEALS)
def test_hidden_cards_cannot_matter(game, level):
    searcher = FixedBudget(0.01) if level is Level.EXPERT else NeverReady()
    assert len(pairs_of_deals(game)) >= 25
    for deal, other in pairs_of_deals(game):
        assert_hidden_cards_cannot_matter(deal, other, level, searcher)


def with_a_way_back_to_the_deal(view, deal):
    vars(view)["_deal"] = lambda: deal
    return view


def with_a_number_made_from_the_next_hand(view, deal):
    return replace(view, before=(hash(frozenset(deal.hands[deal.after(deal.turn)])), 0))


@pytest.mark.parametrize(
    ("leak", "complaint"),
    [(with_a_way_back_to_the_deal, "can be reached"), (with_a_number_made_from_the_next_hand, "depends on hidden")],
)
@pytest.mark.parametrize("game", DEALS)
def test_the_check_fails_when_a_view_leaks(monkeypatch, game, leak, complaint):
    pairs = pairs_of_deals(game)
    deal_type = type(pairs[0][0])
    honest_view = deal_type.view
    monkeypatch.setattr(deal_type, "view", lambda deal, seat: leak(honest_view(deal, seat), deal))
    with pytest.raises(AssertionError, match=complaint):
        for deal, other in pairs:
            assert_hidden_cards_cannot_matter(deal, other, Level.STEADY, NeverReady())

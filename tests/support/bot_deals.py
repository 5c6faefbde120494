"""Positions for tests of the bots."""

from functools import cache
from random import Random

from coach.advice import Level, choose
from engine.actions import parse_action
from engine.belote.deal import BeloteDeal
from engine.cards import Suit, cards
from engine.layout import Layout, shuffled
from engine.match import start_deal
from engine.replay import replay, view_in_play
from engine.rules import OPTIONS, parse_rules, rules_for


@cache
def turns(game, deals):
    """Every state of some deals under random options. One action in five is random, so that odd positions arise."""
    rng, found = Random(game), []
    for _ in range(deals):
        options = {name: rng.choice(values) for name, values in OPTIONS[game].items() if isinstance(values, tuple)}
        rules = rules_for(game, options=options)
        deal = start_deal(rules, shuffled(rules, rng.randrange(rules.players), rng))
        while not deal.over:
            found.append(deal)
            view = deal.view(deal.turn)
            deal = deal.apply(rng.choice(view.actions()) if rng.random() < 0.2 else choose(view, Level.STEADY, 0))
    return found


def playing(rules, plays, hand, taker=0):
    """The view of the seat to play, with hearts as trumps and seat 0 leading first."""
    rules, plays = parse_rules(rules), cards(plays)
    return view_in_play(rules, Suit.HEARTS, taker, replay(rules, Suit.HEARTS, plays).turn, cards(hand), plays)


def bidding(rules, hand, turn_up="", passes=0):
    """The view of the seat that speaks after so many passes."""
    rules, hand = parse_rules(rules), cards(hand)
    rest = [card for card in rules.pack if card not in hand + cards(turn_up)]
    hands = [hand if seat == passes % 4 else tuple(rest.pop() for _ in hand) for seat in range(4)]
    deal = BeloteDeal.start(rules, Layout(3, tuple(hands), (*cards(turn_up), *rest)))
    return _after(deal, "pass " * passes)


def bezique(first, second, actions="", turn_up="8H", rules="bezique"):
    """The view of the seat to act, after some actions. The hand `first` leads."""
    return _after(bezique_deal(first, second, turn_up, rules), actions)


def bezique_deal(first, second, turn_up="8H", rules="bezique"):
    rules, hands = parse_rules(rules), (cards(first), cards(second))
    rest = [card for card in rules.pack if card not in hands[0] + hands[1] + cards(turn_up)]
    return start_deal(rules, Layout(1, hands, (*cards(turn_up), *reversed(rest))))


def _after(deal, actions):
    for word in actions.split():
        deal = deal.apply(parse_action(word))
    return deal.view(deal.turn)

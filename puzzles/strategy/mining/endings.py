"""Endings that legal play could come to, in which one lead is clearly best."""

from random import Random

from coach.solver.exact import solve
from coach.values import BIG_CARD
from engine.actions import Play
from engine.board import Phase
from engine.cards import of_suit
from engine.match import Deal
from engine.rules import Rules, rules_text
from puzzles.strategy.endings import Ending, most_cards
from puzzles.strategy.mining.scouting import steady_turns
from puzzles.strategy.suits import canonical

_FEWEST_CARDS = 3


def sharp_ending(rules: Rules, number: int) -> str | None:
    """The canonical text of one from the deal of this number, whose last tricks are played at random."""
    rng = Random(f"{rules_text(rules)} ending {number}")
    size = rng.randint(_FEWEST_CARDS, most_cards(rules) - rules.has_stock)
    turns = (deal for deal in steady_turns(rules, rng) if _is_lead(deal) and len(deal.hands[0]) == size + 1)
    deal = next(turns, None)
    while deal and not (_is_lead(deal) and len(deal.hands[0]) == size):
        deal = deal.apply(Play(rng.choice(deal.view(deal.turn).position.legal)))
    if not deal or not deal.trump or not of_suit(sum(deal.hands, ()), deal.trump):
        return None
    ending = Ending(rules, deal.trump, deal.hands[deal.turn :] + deal.hands[: deal.turn])
    values = solve(rules, ending.trump, ending.hands).values()
    is_sharp = max(values) - min(values) >= BIG_CARD and ending.is_sharp
    return canonical(rules, str(ending))[0] if is_sharp else None


def _is_lead(deal: Deal) -> bool:
    return deal.phase is Phase.PLAY and not deal.trick.cards and not deal.stock

"""Each fault's sentences make claims. Here they are rendered, and the plainer claims are put to the real deal."""

from functools import cache
from itertools import permutations

import pytest

from coach.adviser import adviser_for
from engine.board import Phase
from engine.cards import of_suit
from engine.tricks import beats, side_of
from support.motive_deals import FAMILIES, positions
from support.reading import assert_reads_well


@cache
def examples(family):
    """For each fault, the first few places where it is found: the deal, the fault, its card and the better one."""
    found = {}
    for deal in positions(family):
        view = deal.view(deal.turn)
        if view.phase is not Phase.PLAY or (view.stock > 10 and len(view.tricks) % 4):
            continue
        adviser = adviser_for(view)
        for card, better in permutations({card.face: card for card in view.position.legal}.values(), 2):
            for fault in adviser.faults(card, better):
                if len(found.setdefault(fault.id, [])) < 40:
                    found[fault.id].append((deal, fault, card, better))
    return found


def wording_of(family):
    deal = positions(family)[0]
    return adviser_for(deal.view(deal.turn)).fault_wording


def held_by(deal, *steps):
    return [card for step in steps for card in deal.hands[deal.after(deal.turn, step)]]


def opponents(deal):
    return held_by(deal, *range(1, deal.rules.players, 2))


def others(deal):
    return held_by(deal, *range(1, deal.rules.players))


def heads(deal, card):
    return deal.trick.plus(deal.rules, deal.trump, deal.turn, card).winner == deal.turn


def is_top(deal, card):
    return not any(beats(deal.rules, deal.trump, one, card) for one in of_suit(others(deal), card.suit))


def is_alone(deal, card):
    return of_suit(deal.hands[deal.turn], card.suit) == (card,)


def partner_ahead(deal):
    return side_of(deal.trick.winner) == side_of(deal.turn)


def ready_melds(deal):
    return {meld.kind for meld in deal.view(deal.turn).available}


def kept_big_cards(deal, fault, card, better):
    hand = deal.hands[deal.turn]
    return all(one in hand and one != card and deal.rules.points(one, deal.trump) >= 10 for one in fault.cards)


def is_gift(deal, fault, card, better):
    return not heads(deal, card) and not partner_ahead(deal) and deal.rules.points(card, deal.trump) >= 10


CLAIMS = {
    "gift": is_gift,
    "gift-to-twin": is_gift,
    "could-win": lambda deal, _, card, better: heads(deal, better) and not heads(deal, card),
    "higher-than-needed": lambda deal, _, card, better: heads(deal, card) and heads(deal, better),
    "does-not-make-void": lambda deal, _, card, better: is_alone(deal, better),
    "bares-big-card": kept_big_cards,
    "opens-tens-suit": kept_big_cards,
    "shortens-trumps": kept_big_cards,
    "no-trumps-to-draw": lambda deal, *_: not of_suit(opponents(deal), deal.trump),
    "draws-into-stack": lambda deal, fault, *_: any(set(fault.cards) <= set(held_by(deal, step)) for step in (1, 3)),
    "leads-into-top-trump": lambda deal, fault, *_: of_suit(others(deal), deal.trump) == fault.cards,
    "cashes-too-soon": lambda deal, fault, *_: set(of_suit(opponents(deal), deal.trump)) <= set(fault.cards),
    "spends-winner": lambda deal, _, card, better: is_top(deal, card),
    "not-the-master": lambda deal, _, card, better: is_top(deal, better) and not is_top(deal, card),
    "feeds-too-little": lambda deal, *_: partner_ahead(deal),
    "feeds-unsafely": lambda deal, *_: partner_ahead(deal) and len(deal.trick.cards) == 2,
    "suit-may-not-go-round": lambda deal, fault, card, _: fault.count == len(of_suit(others(deal), card.suit)),
    "misses-partners-void": lambda deal, _, card, better: not of_suit(held_by(deal, 2), better.suit),
    "misses-partners-master": lambda deal, fault, *_: fault.cards[0] in held_by(deal, 2),
    "misses-shown-card": lambda deal, fault, *_: fault.cards[0] in held_by(deal, 2),
    "leads-to-shown-card": lambda deal, fault, *_: fault.cards[0] in opponents(deal),
    "does-not-force": lambda deal, _, card, better: not all(of_suit(held_by(deal, one), better.suit) for one in (1, 3)),
    "spoils-sweep": lambda deal, *_: {side_of(one.winner) for one in deal.tricks} == {side_of(deal.turn)},
    "allows-sweep": lambda deal, *_: side_of(deal.turn) not in {side_of(one.winner) for one in deal.tricks},
    "breaks-meld": lambda deal, fault, card, _: fault.meld in ready_melds(deal) and card in fault.cards,
    "cannot-meld": lambda deal, fault, _, better: fault.meld in ready_melds(deal) and heads(deal, better),
    "misses-capture": lambda deal, _, card, better: heads(deal, better) and deal.rules.points(*deal.trick.cards, None),
    "gives-up-turn-up": lambda deal, _, card, better: len(deal.tricks) == 23 and not heads(deal, better),
    "late-does-not-force": lambda deal, _, card, better: not of_suit(opponents(deal), better.suit),
    "late-lets-them-trump": lambda deal, fault, card, _: not of_suit(opponents(deal), card.suit),
    "late-spares-big-card": lambda deal, fault, _, better: set(fault.cards) <= set(opponents(deal)),
    "late-throws-winner": lambda deal, _, card, better: is_top(deal, card),
    "late-bares-ten": kept_big_cards,
}


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.slow
def test_every_fault_is_met_and_reads_well(family):
    assert examples(family).keys() == wording_of(family).keys()
    for fault_id, found in examples(family).items():
        for deal, fault, card, better in found[:5]:
            told = wording_of(family)[fault_id].filled(fault, deal.view(deal.turn), card, better, None)
            for message in filter(None, (told.notice, told.fault, told.merit)):
                assert_reads_well(message)


@pytest.mark.parametrize("family", FAMILIES)
def test_a_fault_is_true_of_the_real_deal(family):
    checked = CLAIMS.keys() & examples(family).keys()
    for fault_id in checked:
        for deal, fault, card, better in examples(family)[fault_id]:
            assert CLAIMS[fault_id](deal, fault, card, better), (fault, card, better, deal.view(deal.turn))
    assert len(checked) > 12

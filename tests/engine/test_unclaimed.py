import pytest

from engine.actions import Play, parse_action
from engine.belote.deal import contracted
from engine.cards import DOUBLE_PACK, Suit, card, cards, codes
from engine.layout import Layout
from engine.match import start_deal
from engine.rules import parse_rules
from engine.unclaimed import claimed_anything, unclaimed


def after(deal, words):
    for word in words.split():
        deal = deal.apply(parse_action(word))
    return deal


def let_go(deal, seat=0):
    return [(one.kind, codes(one.cards), one.points, one.move_index) for one in unclaimed(deal, seat)]


def bezique(mine, words):
    """Hearts are trumps, and seat 0 wins whatever it leads. The first cards drawn make no meld."""
    hands, top = (cards(mine), cards("7D 8D 9D 7D' 8D' 9D' TD TD'")), cards("9H 7S 8S 9S 7C 8C 9C")
    rest = [one for one in DOUBLE_PACK if one not in (*hands[0], *hands[1], *top)]
    return after(start_deal(parse_rules("bezique"), Layout(1, hands, (*top, *rest))), words)


ONE_MARRIAGE, TWO_MARRIAGES = "KS QS TS TC TH 8H 8H' TS'", "KS QS KC QC TS TC TH 8H"


@pytest.mark.parametrize(
    ("mine", "words", "missed"),
    [
        (ONE_MARRIAGE, "TS 7D", []),
        (ONE_MARRIAGE, "TS 7D draw", [("meld", "KS QS", 20, 2)]),
        (ONE_MARRIAGE, "TS 7D draw TC 8D draw", [("meld", "KS QS", 20, 2)]),
        (ONE_MARRIAGE, "TS 7D draw TC 8D meld:KS-QS draw", []),
        (TWO_MARRIAGES, "TS 7D meld:KS-QS draw", []),
        (TWO_MARRIAGES, "TS 7D meld:KS-QS draw TC 8D draw", [("meld", "KC QC", 20, 6)]),
        (TWO_MARRIAGES, "TS 7D draw TC 8D meld:KC-QC draw", [("meld", "KS QS", 20, 2)]),
        ("KS QS KS' QS' TS TC TH 8H", "TS 7D meld:KS-QS draw TC 8D draw", [("meld", "KS' QS'", 20, 6)]),
        ("7H TS TC TH 8H 8H' TS' TC'", "TS 7D draw TC 8D draw", [("seven", "7H", 10, 2)]),
        ("7H TS TC TH 8H 8H' TS' TC'", "TS 7D draw TC 8D seven:7H draw", []),
        ("7H 7H' TS TC TH 8H 8H' TS'", "TS 7D seven:7H draw TC 8D draw", [("seven", "7H'", 10, 6)]),
        ("7H KS QS TS TC TH 8H 8H'", "TS 7D meld:KS-QS draw", [("seven", "7H", 10, 3)]),
    ],
)
def test_what_a_bezique_player_let_go(mine, words, missed):
    deal = bezique(mine, words)
    assert let_go(deal) == missed
    assert claimed_anything(deal, 0) == (":" in words)
    assert not let_go(deal, seat=1) and not claimed_anything(deal, 1)


def partnership(rules, words):
    """Seat 0 holds two runs and the pair, and leads."""
    hands = ("KH QH JH AS KS QS 7C 7D", "7H 8H 7S 8S 8C 9C 8D 9D", "9H TH 9S TS TC JC TD JD", "AH JS QC KC AC QD KD AD")
    return after(contracted(parse_rules(rules), tuple(map(cards, hands)), Suit.HEARTS, taker=0), words)


def test_a_declaration_is_let_go_only_once_the_seat_has_spoken():
    assert not let_go(partnership("bela", ""))
    silent, in_part = partnership("bela", "declare:none"), partnership("bela", "declare:QS-KS-AS")
    assert let_go(silent) == [("declaration", "QS KS AS", 20, 1), ("declaration", "JH QH KH", 20, 1)]
    assert let_go(in_part) == [("declaration", "JH QH KH", 20, 1)]
    assert (claimed_anything(silent, 0), claimed_anything(in_part, 0)) == (False, True)


@pytest.mark.parametrize(("calls", "with_card"), [("", "KH"), ("KH", "QH"), ("KH QH", None)])
def test_the_pair_is_let_go_with_the_first_call_that_was_not_made(calls, with_card):
    deal = partnership("belote", "KH!" if calls else "KH")
    assert not let_go(deal)
    while not deal.over:
        played = deal.view(deal.turn).position.legal[0]
        deal = deal.apply(Play(played, call=played in cards(calls)))
    found = [(one.kind, one.points, deal.moves[one.move_index].action) for one in unclaimed(deal, 0)]
    assert found == ([("pair", 20, Play(card(with_card)))] if with_card else [])
    assert claimed_anything(deal, 0) == (with_card is None)

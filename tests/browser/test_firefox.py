"""A smoke test in a second browser engine."""

import pytest

from activities.match.sharing import deal_href
from engine.cards import cards
from engine.layout import Layout
from engine.match import start_deal
from engine.rules import parse_rules
from support.firefox import FIREFOX, firefox

READY = ".card-table[data-ready]"


def strong_in_hearts():
    """So that the guide has no doubt about choosing them."""
    rules, hand = parse_rules("bela"), cards("JH 9H AH TH AS AC")
    rest = [card for card in rules.pack if card not in hand]
    others = [tuple(rest.pop() for _ in hand) for _ in range(3)]
    return start_deal(rules, Layout(3, (hand, *others), tuple(rest)))


@pytest.mark.skipif(not FIREFOX, reason="This test needs firefox-esr or firefox on the PATH.")
def test_a_lesson_a_game_and_the_pad(server, tmp_path):
    with firefox(tmp_path) as tab:
        tab.open(server.url)
        assert tab.read(".hero", "box => getComputedStyle(box).backgroundColor") == "rgb(23, 73, 58)"
        tab.open(f"{server.url}/learn?game=bela&lesson=opening")
        tab.click(f'{READY} [data-action="AS"]')
        assert "you won it" in tab.read(f"{READY} .message.good")

        tab.click('.site-nav a[href="./play"]')
        assert "Pass" in tab.read(f"{READY} .choices")
        tab.open(f"{server.url}/{deal_href(strong_in_hearts())}")
        tab.click(f'{READY} [data-action="take:H"]')
        assert "hearts" in tab.read(".badge.trump")

        tab.open(f"{server.url}/table?game=bela")
        tab.click('.pad-tick:has([name="side"][value="0"])')
        tab.type('[name="share0"]', "100")
        tab.click('[value="write played"]')
        assert "100" in tab.read(".pad:has(.pad-line) .pad-total")
    assert not tab.errors

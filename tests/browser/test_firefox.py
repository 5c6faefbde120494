"""A smoke test in a second browser engine."""

import pytest

from support.firefox import FIREFOX, firefox

READY = ".card-table[data-ready]"


@pytest.mark.skipif(not FIREFOX, reason="This test needs firefox-esr or firefox on the PATH.")
def test_a_lesson_a_game_and_the_pad(server, tmp_path):
    with firefox(tmp_path) as tab:
        tab.open(server.url)
        assert tab.read(".hero", "box => getComputedStyle(box).backgroundColor") == "rgb(23, 73, 58)"
        tab.open(f"{server.url}/learn?game=bela&lesson=opening")
        tab.click(f'{READY} [data-action="AS"]')
        assert "you won it" in tab.read(f"{READY} .message.good")

        tab.click('.site-nav a[href="./play"]')
        tab.click(f'{READY} [data-action="take:H"]')
        assert "hearts" in tab.read(".badge.trump")

        tab.open(f"{server.url}/table?game=bela")
        tab.click('.pad-tick:has([name="side"][value="0"])')
        tab.type('[name="share0"]', "100")
        tab.click('[value="write played"]')
        assert "100" in tab.read(".pad:has(.pad-line) .pad-total")
    assert not tab.errors

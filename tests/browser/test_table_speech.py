"""What a screen reader hears between the learner's tap and their next turn."""

import pytest
from playwright.sync_api import expect

from activities.match.sharing import deal_href
from support.play import fixed_match
from support.site import table, tap


def test_a_choice_of_trumps_is_heard_once(visit):
    for bid in ("take:H", "pass"):
        page = visit(deal_href(fixed_match("bela").deal), width=1280)
        tap(page, bid)
        expect(page.locator(".badge.trump")).to_be_visible()
        heard = table(page).get_by_role("log").text_content()
        assert heard.count(" make") == 1, heard


@pytest.mark.parametrize("gap", ["kept"], indirect=True)
def test_a_hint_that_is_slow_to_come_is_announced(visit, gap):
    page = visit("play?game=bela", url=gap.url)
    hint = table(page).get_by_role("button", name="Hint")
    gap.line.stall()
    hint.click()
    expect(page.get_by_role("log")).to_contain_text("Working out a hint", timeout=5000)

"""What a screen reader hears between the learner's tap and their next turn."""

import re

import pytest
from playwright.sync_api import expect

from activities.match.sharing import deal_href
from support.play import fixed_match
from support.site import table


@pytest.mark.parametrize("bid", ["take", "pass"])
def test_a_choice_of_trumps_is_heard_once(visit, bid):
    page = visit(deal_href(fixed_match("belote").deal), width=1280)
    table(page).locator(f'[data-action^="{bid}"]').click()
    expect(page.get_by_role("log")).to_contain_text("Your lead")
    heard = page.get_by_role("log").text_content()
    assert len(re.findall(r"makes? \w+ trumps", heard)) == 1, heard


@pytest.mark.parametrize("gap", ["kept"], indirect=True)
def test_a_hint_that_is_slow_to_come_is_announced(visit, gap):
    page = visit("play?game=bela", url=gap.url)
    hint = table(page).get_by_role("button", name="Hint")
    gap.line.stall()
    hint.click()
    expect(page.get_by_role("log")).to_contain_text("Working out a hint", timeout=5000)

"""Back, a reload and a lost session all come to the place that was left."""

import pytest
from playwright.sync_api import expect

from activities.match.sharing import deal_href
from puzzles.puzzle import decode_puzzle
from support.drills import taps_for, wrong_answer
from support.play import NOBODY_DECLARES, match_after
from support.site import table, tap

lost_session = pytest.mark.parametrize("gap", ["dropped"], indirect=True)


def answer_wrongly(page):
    exercise = decode_puzzle(page.locator(".puzzle-foot a").get_attribute("href").split("puzzle=")[1]).exercise
    for one in taps_for(exercise, wrong_answer(exercise)):
        for card in one.selected:
            tap(page, card)
        for box, number in zip(table(page).locator("input").all(), one.numbers, strict=True):
            box.fill(str(number))
        tap(page, one.action)


@lost_session
def test_back_comes_to_a_streaks_summary(visit, gap):
    page = visit("practice?game=bela&mode=streak&start=1", gap.url)
    answer_wrongly(page)
    tap(page, "next")
    summary = page.locator(".message", has_text="Your streak ends at 0")
    expect(summary).to_be_visible()
    gap.passes(page)
    for link in ("Retry my mistakes", "Streak"):
        page.get_by_role("link", name=link).first.click()
        expect(page.locator(".puzzle-foot")).to_be_visible()
        page.go_back()
        expect(summary).to_be_visible()


@lost_session
def test_the_pair_is_called_in_a_session_that_did_not_ask(visit, gap):
    page = visit(deal_href(match_after(NOBODY_DECLARES, rules="bela pair_call=first").deal), gap.url)
    tap(page, "KH")
    expect(table(page).locator('[data-action="KH!"]')).to_be_visible()
    gap.passes(page)
    tap(page, "KH!")
    expect(page.locator(".card-table [role=log]")).to_contain_text("Bela")

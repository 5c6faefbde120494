"""Dealing by tapping seats, writing in the paper sheet, and the clock, on a phone."""

from playwright.sync_api import expect

from support.axe import violations
from support.site import table, tap

ROUND = ("to1", "to2", "to3", "to0")


def test_the_cards_are_dealt_by_tapping_seats_and_a_reload_keeps_them(visit):
    page = visit("/learn?game=bela&lesson=bela-dealing&step=deal")
    for action in ("shuffle", "cut", "to1"):
        tap(page, action)
    expect(table(page).locator(".message.bad")).to_contain_text("on your left")
    assert not violations(page)
    table(page).locator('[data-action="to3"]').press("Enter")
    for action in ("by3", *ROUND, "by3", *ROUND):
        tap(page, action)
    page.reload()
    for action in ("by2", *ROUND, "stop", "to1"):
        tap(page, action)
    expect(table(page).locator(".message.good")).to_be_in_viewport(ratio=1)


def test_the_score_is_typed_into_the_sheet_with_a_dash_for_a_fall(visit):
    page = visit("/learn?game=bela&lesson=bela-sheet&step=fall", color_scheme="dark")
    table(page).locator(".paper-sheet").get_by_label("Mi: this deal").click()
    assert not violations(page)
    page.keyboard.type("-")
    for number in ("212", "150", "406"):
        page.keyboard.press("Tab")
        page.keyboard.type(number)
    page.keyboard.press("Enter")
    expect(table(page).locator(".message.good")).to_be_in_viewport(ratio=1)
    expect(table(page).get_by_role("row", name="Deal 3")).to_contain_text("–212")


def test_the_clock_runs_out_by_itself(visit):
    page = visit("/learn?game=bela&lesson=counting-fast&step=by-card")
    page.clock.install()
    tap(page, "timed")
    page.clock.fast_forward(23_000)
    expect(table(page).locator(".message")).to_contain_text("Time is up")

import re
from functools import cache

import pytest
from playwright.sync_api import expect

from engine.rules import OPTIONS, Game, rules_for, with_distant_end
from lessons.reference.summary import sheet_blocks
from support.axe import violations
from support.rule_sets import neighbours
from support.site import settled, table, tap
from ui.reference.cheat_sheet import document
from words.render import speech
from words.voice import Deck, Voice


def assert_fits_and_is_accessible(page):
    settled(page)
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
    assert not violations(page)


def printed_pages(page):
    pdf = page.pdf(prefer_css_page_size=True)
    return [(round(float(w)), round(float(h))) for w, h in re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)]


def sheet_length(rules):
    return sum(len(speech(line)) for block in sheet_blocks(rules) for line in block.lines)


@cache
def wordiest(game):
    rules = rules_for(game)
    for name in OPTIONS[game]:
        choices = [rules, *(other for changed, other in neighbours(rules) if changed == name)]
        rules = max(choices, key=sheet_length)
    return rules


def test_a_dispute_on_a_phone(visit):
    page = visit("/rules?game=bela")
    page.get_by_role("searchbox").press_sequentially("trump partner winning")
    answer = page.locator(".rule-hits article").first
    expect(answer.get_by_text("even on your partner's ace")).to_be_in_viewport(ratio=1)

    answer.get_by_role("heading").get_by_role("link").click()
    page.locator(".rule-linked").get_by_role("link", name="Try it").click()
    for action in ("QC", "8C", "check"):
        tap(page, action)
    expect(table(page).locator(".message.good")).to_be_visible()
    page.reload()
    expect(table(page).locator(".message.good")).to_be_visible()

    page.get_by_role("link", name="Read on").click()
    expect(page.locator("#rule-partner-exempt h3")).to_be_in_viewport(ratio=1)
    page.locator("#rule-match-end h3 a").click()
    expect(page.locator(".rule-linked").get_by_text("as many deals")).to_be_in_viewport(ratio=1)
    assert_fits_and_is_accessible(page)


def test_house_rules_outlast_a_reload_and_a_second_tab(visit):
    one = visit("/settings?game=bela", color_scheme="dark")
    two = one.context.new_page()
    two.goto(one.url)
    settled(two)
    one.get_by_text("The takers' points wait").click()
    expect(one.get_by_text("Your house rules")).to_be_visible()
    two.get_by_text("No, the next player deals").click()
    expect(two.get_by_role("radio", name="The takers' points wait")).to_be_checked()
    two.get_by_role("button", name="Hungarian").click()
    expect(two.get_by_role("button", name="Hungarian (in use)")).to_be_visible()

    one.reload()
    expect(one.get_by_role("radio", name="No, the next player deals")).to_be_checked()
    expect(one.get_by_text("king and over-knave of trumps").first).to_be_visible()
    assert_fits_and_is_accessible(one)


@pytest.mark.parametrize(
    ("game", "deck"), [(Game.BEZIQUE, Deck.STANDARD), (Game.BELOTE, Deck.FRENCH), (Game.BELA, Deck.HUNGARIAN)]
)
@pytest.mark.parametrize("language", ["en", "fr", "hr"])
def test_the_longest_cheat_sheet_prints_on_one_a4_page(browser, game, deck, language):
    with browser.new_page() as page:
        longest = wordiest(game)
        # A match to a target has the shorter text, but more points to agree.
        for rules in {longest, with_distant_end(longest)}:
            page.set_content(document(rules, Voice(language, deck)))
            assert printed_pages(page) == [(595, 842)]


def test_printing_the_page_prints_the_sheet_alone(visit):
    page = visit("/rules?game=bela", color_scheme="dark")
    page.get_by_role("link", name="print a cheat sheet").click()
    expect(page.locator(".cheat-sheet")).to_be_visible()
    assert_fits_and_is_accessible(page)
    page.evaluate("() => { window.print = () => (window.printed = true) }")
    page.get_by_role("button", name="Print").click()
    assert page.evaluate("window.printed")
    assert printed_pages(page) == [(595, 842)]
    page.emulate_media(media="print")
    assert page.locator("body").inner_text() == page.locator(".cheat-sheet").inner_text()

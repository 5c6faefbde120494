"""Where the focus goes, and what a screen reader hears."""

import re
from itertools import pairwise

from playwright.sync_api import expect

from activities.match.sharing import deal_href
from engine.record import read_record
from support.panel import answered
from support.play import fixed_match
from support.site import settled, table
from ui.glyphs import card_name
from words.voice import Voice


def enter(page, role, name):
    page.get_by_role(role, name=name).first.focus()
    page.keyboard.press("Enter")


def test_the_focus_follows_links_and_outlives_reruns(visit):
    page = visit("settings?game=bela&rules=bela+target%3D501", width=1280)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_be_focused()
    enter(page, "button", "Use these rules")
    expect(page.locator(":focus")).to_have_text("These are now your rules for bela.")
    enter(page, "button", "Club rules")
    expect(page.get_by_role("button", name="Club rules (in use)")).to_be_focused()
    enter(page, "link", "Belote")
    expect(page.locator(".tabs [aria-current]:focus")).to_have_text("Belote")
    enter(page, "link", "Read the rule: Overtrumping")
    expect(page.locator("h2:focus")).to_have_text("Must you play a higher trump?")
    page.get_by_label("Search the rules").fill("capot")
    expect(page.locator("#voice")).to_contain_text("All eight tricks")
    enter(page, "link", "Progress")
    expect(page.locator("h1:focus")).to_have_text("Your progress")
    with page.expect_download():
        enter(page, "button", "Export")
    expect(page.get_by_role("button", name="Export")).to_be_focused()


def test_every_card_played_is_heard_and_nothing_twice_running(visit):
    page = visit(deal_href(fixed_match("bela").deal), width=1280)
    table(page).get_by_role("log").evaluate(
        """log => new MutationObserver(changes => changes.forEach(
            change => change.addedNodes.forEach(node => (window.heard ??= []).push(node.textContent))
        )).observe(log, { childList: true })"""
    )
    table(page).locator(".choices .button").last.focus()
    for _ in range(60):
        if table(page).get_by_role("button", name="Next deal").count():
            break
        page.keyboard.press("Enter")
    heard = page.evaluate("heard")
    enter(page, "link", "Menu")
    enter(page, "button", "Share this game")
    deal = read_record(page.get_by_text("Copy record").get_attribute("data-copy")).deal
    for trick, told in zip(deal.tricks, re.split("wins? the trick", " ".join(heard))[:-1], strict=True):
        losers = [card for seat, card in zip(trick.seats, trick.cards, strict=True) if seat != trick.winner]
        assert all(card_name(card, Voice()) in told for card in losers), told
    assert not [one for before, one in pairwise(heard) if one.startswith(before)]


def test_a_bid_made_while_a_hint_is_on_its_way_counts_and_the_new_cards_are_heard(visit):
    page = visit("play?game=bela", width=1280)
    before = set(table(page).locator(".row .card").evaluate_all("cards => cards.map(card => card.ariaLabel)"))
    table(page).get_by_role("button", name="Hint").evaluate(
        """async hint => {
            hint.click();
            await new Promise(setTimeout);
            document.querySelector('[data-action="take:C"]').click();
        }"""
    )
    expect(page.get_by_role("log")).to_contain_text("New in your hand:")
    (told,) = re.findall(r"New in your hand: (.*?)\.", page.get_by_role("log").text_content())
    assert len(told.split(", ")) == 2 and before.isdisjoint(told.split(", "))


def test_a_puzzle_is_read_with_its_trump_and_its_trick(visit):
    page = visit("practice?game=belote&kind=winner&level=1")
    names = table(page).locator(".played .card").evaluate_all("cards => cards.map(card => card.ariaLabel)")
    heard = table(page).get_by_role("log").text_content()
    assert len(names) == 4 and all(name.split(",")[0] in heard for name in names)
    assert re.search(r"Trump \w+s\.", heard)


def test_arrow_keys_move_about_the_pack(visit):
    page = visit("table?game=bela&tool=settle&ask=legal")
    page.get_by_role("button", name="seven of spades").focus()
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    answered(page)
    settled(page)
    expect(page.get_by_role("button", name="eight of hearts", pressed=True)).to_be_focused()
    expect(page.locator("#voice")).to_contain_text("what else that player held")

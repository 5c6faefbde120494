"""On a phone, what a choice is made from is on the screen with it."""

from random import Random

from playwright.sync_api import expect

from activities.deal_codes import deal_code
from engine.actions import Pass
from engine.layout import shuffled
from engine.match import start_deal
from engine.rules import rules_for
from puzzles.catalogue import THEMES, generate
from support.site import table


def test_a_puzzles_hand_comes_before_its_earlier_tricks(visit):
    puzzles = (generate(THEMES["which-card"], rules_for("bela"), 1, Random(seed)) for seed in range(20))
    puzzle = next(one for one in puzzles if len(one.exercise.view.tricks) >= 3)
    page = visit(f"practice?puzzle={puzzle.code}")
    expect(table(page).locator(".trick-list")).to_be_visible()
    expect(table(page).locator(".felt")).to_be_in_viewport(ratio=1)


def test_the_board_shows_the_value_of_every_bid(visit):
    rules = rules_for("bela")
    deal = start_deal(rules, shuffled(rules, 3, Random(0))).apply(Pass())
    page = visit(f"play?game=bela&review={deal_code(deal)}&at=1")
    bids = page.locator('[data-action^="try:"]')
    expect(bids).to_have_count(5)
    expect(bids.last).to_be_in_viewport(ratio=1)

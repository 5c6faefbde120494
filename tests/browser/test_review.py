from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from activities.address import deal_code
from coach.solver import warmup
from engine.actions import parse_action
from engine.belote.deal import contracted
from engine.cards import Suit, cards
from engine.rules import rules_for
from puzzles.puzzle import Puzzle
from puzzles.text import parse_exercise
from support.site import table, tap

HANDS = ("AC JC 9C 9D QS 9S 7C 7D", "JH 9H AH KH 8C AS KS 7S", "7H KC QC TD KD 8D JS 8S", "TH QH 8H TC AD QD JD TS")


def test_the_analysis_arrives_by_itself_and_the_review_works_on_a_phone(visit):
    warmup.load()
    deal = contracted(rules_for("belote"), tuple(map(cards, HANDS)), Suit.HEARTS, 1, 0)
    for word in ["JH", "7H", "8H", "AC", "9H", "8S", "QH", "7C"]:
        deal = deal.apply(parse_action(word))
    page = visit(f"play?game=belote&review={deal_code(deal)}", width=360, color_scheme="dark")
    expect(page.get_by_role("img", name="The expected score")).to_be_visible()
    expect(page.locator(".review-progress")).to_have_count(0)
    assert not Axe().run(page).response["violations"]

    table(page).locator('.review-plot [data-action="stage:1"]').click()
    table(page).get_by_role("button", name="Left: jack of hearts").click()
    expect(page.locator(".message")).to_contain_text("to draw the opponents' trumps")
    tap(page, "retry:0")
    tap(page, "7D")
    expect(page.locator(".message.good")).to_be_visible()
    assert page.evaluate("document.querySelector('[data-testid=stMain]').scrollWidth") <= 360


def test_an_ending_is_played_out_on_the_table(visit):
    ending = parse_exercise(rules_for("belote"), "ending C/9C QD KH/JS QC 7S/TD TS 9S/QH 8C TH")
    page = visit(f"practice?game=belote&puzzle={Puzzle('ending', 2, ending).code}", width=360)
    for card in ending.key.cards:
        tap(page, str(card))
    expect(page.locator(".message.good")).to_contain_text("It draws")
    assert not Axe().run(page).response["violations"]

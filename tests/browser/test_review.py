import re

import psutil
import pytest
from playwright.sync_api import expect

from activities.deal_codes import deal_code
from activities.match.sharing import deal_href
from coach.solver import warmup
from engine.rules import rules_for
from puzzles.puzzle import Puzzle
from puzzles.text import parse_exercise
from support.axe import violations
from support.play import fixed_match, played_out, thrown_ace
from support.site import follow, table, tap


def test_the_analysis_arrives_by_itself_and_the_review_works_on_a_phone(visit, server):
    warmup.load()
    deal = thrown_ace("8S QH 7C")
    page = visit(f"play?game=belote&review={deal_code(deal)}", width=360, color_scheme="dark")
    expect(page.get_by_role("img", name="The expected score")).to_be_visible()
    expect(page.locator(".review-progress")).to_have_count(0)
    assert not violations(page)
    libraries = [part.path for part in psutil.Process(server.process.pid).memory_maps()]
    assert not [path for path in libraries if "numpy" in path or "llvmlite" in path], "The site itself has searched."

    table(page).locator('.move-list [data-action="move:1"]').press("Enter")
    expect(page.locator(".move-list [aria-current]")).to_be_focused()
    table(page).get_by_role("button", name="All hands").click()
    expect(page.locator(".message")).to_contain_text("to draw the opponents' trumps")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        table(page)
        page.keyboard.press(key)
    expect(table(page).locator(".message.bad")).to_contain_text("Mistake")
    expect(page.locator(".action-values table")).to_be_in_viewport(ratio=1)
    assert not violations(page)
    tap(page, "try:7D")
    expect(page.locator(".message.good")).to_be_visible()
    assert page.evaluate("document.querySelector('[data-testid=stMain]').scrollWidth") <= 360


@pytest.mark.parametrize(("width", "height", "language"), [(1280, 720, "fr"), (1920, 1080, "en")])
def test_a_wide_screen_shows_every_trick_beside_the_plot(visit, width, height, language):
    warmup.load()
    code = deal_code(played_out(fixed_match("bela")))
    page = visit(f"play?game=bela&review={code}&at=9&lang={language}", width=width)
    page.set_viewport_size({"width": width, "height": height})
    expect(page.locator(".review-plot svg")).to_be_in_viewport(ratio=1)
    expect(page.locator(".move-list button").last).to_be_in_viewport(ratio=1, timeout=5000)


def test_a_reload_comes_back_to_the_retry_and_back_leaves_the_review(visit):
    warmup.load()
    page = visit(deal_href(thrown_ace("8S QH 7C")))
    follow(page, f"play?game=belote&review={deal_code(thrown_ace())}")
    tap(page, "start")
    tap(page, "retry:4")
    expect(page).to_have_url(re.compile("&at=4r$"))
    page.reload()
    expect(page.locator(".prompt")).to_contain_text("Find something better")
    page.go_back()
    expect(page.get_by_role("heading", name="A shared game")).to_be_visible()


def test_an_ending_is_played_out_on_the_table(visit):
    ending = parse_exercise(rules_for("belote"), "ending C/9C QD KH/JS QC 7S/TD TS 9S/QH 8C TH")
    page = visit(f"practice?game=belote&puzzle={Puzzle('ending', 2, ending).code}", width=360)
    for card in ending.key.cards:
        tap(page, str(card))
    expect(page.locator(".message.good")).to_contain_text("It draws")
    assert not violations(page)

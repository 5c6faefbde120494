"""The card table fills a large window, and fits a small one."""

import pytest

from activities.deal_codes import deal_code
from activities.match.sharing import deal_href
from activities.practice.topics import puzzle_href
from engine.rules import rules_for
from puzzles.puzzle import Puzzle
from puzzles.text import parse_exercise
from support.axe import violations
from support.play import fixed_match, played_out
from support.site import table, tap

# What lies outside the window, and each card of the hand whose corner something else covers.
OUT_OF_REACH = """root => {
    const isOutside = (one) => {
        const { left, right, top, bottom } = one.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    };
    const isCovered = (card) => {
        const { left, top } = card.getBoundingClientRect();
        return !card.contains(document.elementFromPoint(left + 14, top + 22));
    };
    const all = (selector) => [...root.querySelectorAll(selector)];
    const faults = [
        ...all(".row .card, .prompt p, .message, .choices .button").filter(isOutside),
        ...all(".row button.card").filter(isCovered),
    ];
    return faults.map((one) => one.ariaLabel ?? one.textContent);
}"""


def sized(page, width, height):
    """The table, once it has been fitted to a window of this size."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    return table(page)


@pytest.mark.parametrize(
    "address",
    [
        deal_href(fixed_match("bela").deal),
        deal_href(fixed_match("bezique").deal),
        "learn?game=bezique&lesson=bezique-melds",
        puzzle_href(Puzzle("partner-winning", 1, parse_exercise(rules_for("bela"), "legal S/KD 8D/AS 8S 7C"))),
    ],
    ids=["bela", "bezique", "lesson", "puzzle"],
)
def test_the_felt_covers_two_fifths_of_a_large_window_with_the_words_beside_it(visit, address):
    root = sized(visit(address), 1920, 1080)
    felt, words = (root.locator(part).bounding_box() for part in (".felt", ".words"))
    assert felt["width"] * felt["height"] >= 0.4 * 1920 * 1080
    assert felt["y"] + felt["height"] <= 1080 and words["x"] > felt["x"] + felt["width"]
    assert root.locator(".row .card").last.bounding_box()["width"] > 120


def test_partners_declared_cards_leave_the_trump_in_sight_on_a_tablet(visit):
    deal = played_out(fixed_match("bela"))
    root = sized(visit(f"play?game=bela&review={deal_code(deal)}&at=9"), 1024, 768)
    trump, shown = (root.locator(part).first.bounding_box() for part in (".badge.trump", ".north .shows .card"))
    assert trump["x"] + trump["width"] < shown["x"]


def test_what_partner_says_stays_on_the_felt_and_off_the_other_seats(visit):
    page = visit(f"play?game=bela&review={deal_code(played_out(fixed_match('bela')))}&at=4&lang=fr")
    page.locator(".review-plot").wait_for()
    for _ in range(3):
        tap(page, "next")
        for window in (360, 740), (412, 915), (560, 900), (768, 1024), (900, 600), (1280, 800):
            root = sized(page, *window)
            parts = (".felt", ".north .says", ".east .portrait")
            felt, bubble, other = (root.locator(part).bounding_box() for part in parts)
            assert bubble["x"] + bubble["width"] <= felt["x"] + felt["width"] - 4, window
            assert bubble["y"] + bubble["height"] <= other["y"] or bubble["x"] + bubble["width"] <= other["x"], window


def test_the_opponents_tricks_lie_on_the_other_side_from_partners_name_on_a_phone(visit):
    page = visit(f"play?game=bela&review={deal_code(played_out(fixed_match('bela')))}&at=30")
    page.locator(".review-plot").wait_for()
    parts = (".north .plate", ".north .portrait", ".pile.theirs")
    name, portrait, pile = (table(page).locator(part).bounding_box()["x"] for part in parts)
    assert name < portrait < pile


@pytest.mark.parametrize("rules", ["bezique", "belote declarations=true", "bela"])
def test_the_hand_the_message_and_every_choice_fit_a_small_phone_all_through_a_deal(visit, rules):
    page = visit(deal_href(fixed_match(rules).deal), reduced_motion="reduce")
    sized(page, 375, 667)
    choices = 0
    for turn in range(100):
        assert table(page).evaluate(OUT_OF_REACH) == []
        if turn in (0, 6):
            assert not violations(page)
        if page.get_by_role("button", name="Next deal").count():
            break
        offered = page.locator(".choices button")
        choices += offered.count()
        (offered if offered.count() else page.locator(".row button.card:not([data-dim])")).first.dispatch_event("click")
    assert choices and 8 < turn < 99

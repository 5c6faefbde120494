"""No played card lies on what a player says or shows, and no words are squeezed out of shape."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from activities.deal_codes import deal_code
from activities.match.sharing import deal_href
from activities.practice.topics import puzzle_href
from coach.solver import warmup
from engine.actions import parse_action
from engine.rules import rules_for
from puzzles.puzzle import Puzzle
from puzzles.text import parse_exercise
from support.bot_deals import bezique_deal
from support.play import NOBODY_DECLARES, fixed_match, match_after, played_out
from support.site import follow, table, tap

# Looks at every scene as it is drawn, since a call is on the table for only a moment.
WATCH_FOR_OVERLAPS = """root => {
    Object.assign(window, { overlaps: new Set(), met: new Set() });
    const name = (part) => `${part.closest("[data-place]").dataset.place} ${part.classList[0]}`;
    const overlap = (...parts) => {
        const [a, b] = parts.map((part) => part.getBoundingClientRect());
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        return Math.min(across, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)) > 1;
    };
    new MutationObserver(() => {
        for (const part of root.querySelectorAll(".says, .holding .shows")) {
            met.add(name(part));
            for (const card of root.querySelectorAll(".played > .slot :is(.card, .tag)")) {
                if (overlap(part, card)) overlaps.add(`${name(card)} on ${name(part)}`);
            }
        }
    }).observe(root.querySelector(".felt"), { childList: true });
}"""
# The box round each element's words, and how many lines they take.
WORDS = """parts => parts.map((part) => {
    const range = document.createRange();
    range.selectNodeContents(part.firstChild);
    const { left, right } = range.getBoundingClientRect();
    return { left, right, lines: new Set([...range.getClientRects()].map((line) => line.top)).size };
})"""


SIZES = [(360, 740), (1280, 720)]
HANDS = "JH TH KH QH 7S 8S 9S AD", "AH 9H 7D 8D KD TD 7C 8C", "7H 8H TS AS JD 9D KC QC", "JS QS KS QD TC JC 9C AC"


def opened(visit, address, size):
    page = visit(address, width=size[0], reduced_motion="reduce")
    page.set_viewport_size({"width": size[0], "height": size[1]})
    return page


def overlaps_after(page, actions, expected):
    table(page).evaluate(WATCH_FOR_OVERLAPS)
    for action in actions:
        tap(page, action)
    assert expected in page.evaluate("[...met]")
    return page.evaluate("[...overlaps]")


def calling_the_pair(language):
    """The learner has dealt and chosen trumps, so their name has both notes, and they are last to the trick."""
    deal = match_after(f"{NOBODY_DECLARES} 7C QC AC", hands=HANDS, dealer=0).deal
    return f"{deal_href(deal)}&lang={language}"


def declared_by(seat):
    """That seat shows two runs, and plays to the first trick after the learner."""
    hands = list(HANDS)
    hands[0], hands[3], hands[seat] = HANDS[3], HANDS[seat], HANDS[0]
    calls = ["declare:none"] * 4
    calls[seat] = "declare:TH-JH-QH-KH+7S-8S-9S"
    return deal_href(match_after(" ".join(calls), hands=hands, taker=seat).deal)


def test_the_learners_card_leaves_their_call_in_sight_on_a_short_table(visit):
    page = opened(visit, calling_the_pair("fr"), (360, 600))
    assert overlaps_after(page, ["KH", "KH!"], "south says") == []


@pytest.mark.parametrize(("seat", "place", "size"), [(3, "west", SIZES[0]), (1, "east", SIZES[1])])
def test_a_players_card_leaves_their_declaration_in_sight(visit, seat, place, size):
    assert overlaps_after(opened(visit, declared_by(seat), size), ["AC"], f"{place} shows") == []


def test_a_declaration_made_with_the_first_card_is_clear_of_it(visit):
    deal = match_after("declare:none", "belote declarations=true", (*HANDS[1:], HANDS[0]), taker=3).deal
    page = opened(visit, f"{deal_href(deal)}&lang=hr", SIZES[0])
    assert overlaps_after(page, ["7C"], "east says") == []


@pytest.mark.parametrize("size", SIZES)
def test_eight_values_stand_apart_with_the_verdict_in_sight(visit, size):
    warmup.load()
    page = opened(visit, f"play?game=bela&review={deal_code(played_out(fixed_match('bela')))}&at=7&lang=hr", size)
    expect(page.locator(".review-plot svg")).to_be_visible()
    values = table(page).locator(".action-values tr:last-child td")
    expect(values).to_have_count(8)
    boxes = values.evaluate_all(WORDS)
    assert min(right["left"] - left["right"] for left, right in pairwise(boxes)) >= 8
    assert page.locator(".action-values").evaluate("box => box.scrollWidth <= box.clientWidth")
    expect(page.locator(".message")).to_be_in_viewport(ratio=1, timeout=5000)


@pytest.mark.parametrize(
    "address",
    [
        "learn?game=bela&lesson=bela-sheet&step=fall&lang=hr",
        "learn?game=bezique&lesson=bezique-marker&lang=fr",
    ],
)
def test_a_paper_sheet_has_labels_of_one_line_beside_equal_columns(visit, address):
    sheet = table(visit(address)).locator(".paper-sheet")
    labels, columns = sheet.locator("tbody th"), [one.bounding_box() for one in sheet.locator("thead th").all()]
    assert {(one["lines"], one["right"] < columns[0]["x"]) for one in labels.evaluate_all(WORDS)} == {(1, True)}
    assert [one["width"] for one in columns] == pytest.approx([columns[0]["width"]] * len(columns), rel=0.1)


def test_a_result_stays_beside_its_sign(visit):
    page = visit(puzzle_href(Puzzle("trump-nine", 1, parse_exercise(rules_for("bela"), "winner H/AH 9H 7H TH"))))
    tap(page, "AH")
    follow(page, "practice?game=bela&mode=mistakes&lang=hr")
    for action in ("AH", "show", "next"):
        tap(page, action)
    result = page.locator(".round-results b")
    expect(result).to_have_text("Krivo")
    assert result.evaluate("word => word.offsetHeight < 2 * parseFloat(getComputedStyle(word).fontSize)")
    assert result.evaluate_all(WORDS)[0]["right"] < page.locator(".round-results a").bounding_box()["x"]


@pytest.mark.parametrize("size", SIZES)
def test_naming_a_meld_leaves_its_cards_in_sight(visit, size):
    deal = bezique_deal("KS QS 7H AC 8C 9C 7D 8D", "AS AD TS TC TD 7S 8S 7C")
    for word in ("AC", "7C", "meld:KS-QS"):
        deal = deal.apply(parse_action(word))
    root = table(opened(visit, deal_href(deal), size))
    said, melded = (root.locator(part).first.bounding_box() for part in (".south .says", ".row.small .card"))
    assert said["y"] + said["height"] <= melded["y"] or said["x"] + said["width"] <= melded["x"]

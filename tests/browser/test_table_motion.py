"""What moves and sounds on the card table, and that a tapped card does not wait for the server."""

import pytest
from playwright.sync_api import expect

from activities.match.sharing import deal_href
from support.panel import answered
from support.play import NOBODY_DECLARES, fixed_match, match_after
from support.site import settled, table, tap

KEPT = pytest.mark.parametrize("gap", ["kept"], indirect=True)

NOTE_EVERY_FLIGHT = """(() => {
    window.flights = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
        const place = this.closest("[data-place]")?.dataset.place ?? "hand";
        const isDealt = frames[0]?.translate && this.matches(".face-down, .hand .slot") && !this.closest(".stock");
        if (isDealt) flights.push({ place, delay: timing.delay });
        return animate.call(this, frames, timing);
    };
})()"""
COUNT_SOUNDS = """(() => {
    window.sounds = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) { sounds += 1; start.call(this, when); };
})()"""
LIES_ON = """([card, selector]) => {
    const boxOf = (one) => document.querySelector(one).getBoundingClientRect();
    const [box, place] = [boxOf(`[data-card="${card}"]`), boxOf(selector)];
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    return x > place.left && x < place.right && y > place.top && y < place.bottom;
}"""


def comes_to_lie_on(page, card, selector):
    page.wait_for_function(LIES_ON, arg=[card, selector])


def tapped_in_a_gap(visit, gap, match, card, **options):
    """Nothing reaches the server until the gap ends."""
    page = visit(deal_href(match.deal), gap.url, **options)
    table(page)
    gap.begin(page)
    page.locator(f'[data-action="{card}"]').click(position={"x": 14, "y": 22})
    return page


def reloaded_with(page, script):
    page.add_init_script(script)
    page.reload()
    settled(page)
    table(page)


@KEPT
def test_a_card_goes_to_the_trick_before_any_answer_and_is_played_once(visit, gap):
    page = tapped_in_a_gap(visit, gap, match_after(NOBODY_DECLARES), "JH", pauses=True)
    comes_to_lie_on(page, "JH", ".played.south")
    gap.end(page)
    expect(page.locator('.played.south [data-card="JH"]')).to_be_visible()
    expect(page.locator(".hand .card")).to_have_count(7)


@KEPT
def test_a_card_comes_back_when_the_game_asks_a_question_first(visit, gap):
    page = tapped_in_a_gap(visit, gap, match_after(NOBODY_DECLARES), "KH")
    comes_to_lie_on(page, "KH", ".played.south")
    gap.end(page)
    expect(table(page).locator(".message")).to_contain_text("the pair")
    comes_to_lie_on(page, "KH", ".hand")


@KEPT
def test_a_dimmed_card_only_rises_and_goes_back_with_the_reason(visit, gap):
    page = tapped_in_a_gap(visit, gap, match_after(f"{NOBODY_DECLARES} JS", dealer=2), "AD")
    card = page.locator('.hand [data-card="AD"]')
    expect(card).to_have_css("--lift", "0.2")
    comes_to_lie_on(page, "AD", ".hand")
    gap.end(page)
    expect(table(page).locator(".message.bad")).to_contain_text("Spades were led")
    expect(card).not_to_have_css("--lift", "0.2")


def with_the_others_yet_to_play(visit):
    """The learner has led, and each scene that follows stays until it is hurried."""
    page = visit(deal_href(match_after(NOBODY_DECLARES).deal))
    table(page)
    page.evaluate("document.documentElement.style.setProperty('--pace', 1000)")
    page.locator('[data-action="JH"]').press("Enter")
    expect(page.locator(".hand .card")).to_have_count(7)
    return page


def test_a_card_tapped_while_the_others_play_hurries_them_and_is_not_played(visit):
    page = with_the_others_yet_to_play(visit)
    for played in 2, 3, 4:
        page.locator(".hand .card").last.click()
        expect(page.locator(".played .card")).to_have_count(played)
    page.locator(".hand .card").last.click()
    expect(table(page).locator(".hand .card")).to_have_count(7)


def test_a_card_tapped_as_the_last_one_slides_in_is_played(visit):
    page = visit(deal_href(match_after(f"{NOBODY_DECLARES} JS", dealer=2).deal))
    table(page)
    page.evaluate("document.documentElement.style.setProperty('--pace', 1000)")
    page.locator(".hand .card:not([data-dim])").first.press("Enter")
    expect(page.locator(".hand .card")).to_have_count(7)
    while not page.locator(".seat.south.turn").count():
        page.locator(".felt").click(position={"x": 20, "y": 100})
    assert not page.locator(".card-table[data-ready]").count()
    page.locator(".hand .card:not([data-dim])").last.click(position={"x": 14, "y": 22})
    expect(page.locator(".hand .card")).to_have_count(6)


def test_a_hint_asked_for_while_the_others_play_comes_at_the_learners_turn(visit):
    page = with_the_others_yet_to_play(visit)
    page.locator('[data-action="hint"]').click()
    page.locator(".hand .card").last.click()
    expect(page.locator('[data-action="hint"][data-waiting]')).to_be_visible()
    page.evaluate("document.documentElement.style.setProperty('--pace', 0)")
    page.locator(".hand .card").last.click()
    expect(table(page).locator(".message.hint")).to_be_visible()


def test_bela_is_dealt_in_threes_and_then_the_talons_and_only_once(visit):
    page = visit(deal_href(fixed_match("bela").deal), pauses=True)
    reloaded_with(page, NOTE_EVERY_FLIGHT)
    places = [flight["place"] for flight in sorted(page.evaluate("flights"), key=lambda flight: flight["delay"])]
    threes = [place for place in ("hand", "east", "north", "west") for _ in range(3)]
    assert places == threes * 2 + [place for place in ("south", "east", "north", "west") for _ in range(2)]
    table(page).get_by_role("button", name="Card order").click()
    tap(page, "back")
    expect(page.locator(".talon")).to_have_count(4)
    assert not [flight for flight in page.evaluate("flights")[len(places) :] if flight["place"] == "east"]


@pytest.mark.parametrize("rules", ["bezique", "belote", "bela"])
def test_a_trick_is_gathered_to_a_pile_with_every_motion_on(visit, rules):
    page = visit(deal_href(fixed_match(rules).deal), pauses=True)
    page.evaluate("""() => {
        document.documentElement.style.setProperty("--pace", 0.05);
        window.gathered = 0;
        const note = () => (gathered = Math.max(gathered, document.querySelectorAll(".ghost").length));
        new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    }""")
    for _ in range(8):
        if table(page).locator(".pile").count():
            break
        choices = page.locator(".choices button")
        (choices if choices.count() else page.locator(".hand button.card:not([data-dim])")).first.dispatch_event(
            "click"
        )
    expect(page.get_by_role("img", name="1 trick won")).to_be_visible()
    assert page.evaluate("gathered") >= page.locator(".seat").count()
    expect(page.locator(".ghost")).to_have_count(0)


def test_cards_are_silent_until_sound_is_switched_on_and_that_is_remembered(visit):
    page = visit(deal_href(match_after(NOBODY_DECLARES).deal))
    reloaded_with(page, COUNT_SOUNDS)
    tap(page, "JH")
    assert page.evaluate("sounds") == 0
    game = page.url
    table(page).get_by_role("link", name="Menu").click()
    page.get_by_role("radiogroup", name="Sound").or_(page.get_by_role("group", name="Sound")).get_by_label("On").check()
    answered(page)
    page.goto(game)
    settled(page)
    tap(page, "9H")
    page.wait_for_function("sounds > 0")

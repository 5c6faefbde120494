import pytest
from playwright.sync_api import expect

from activities.match.sharing import deal_href
from support.panel import answered, press
from support.play import fixed_match
from support.site import table, tap

HAND = ".felt button.card"


def open_deal(visit, rules, **options):
    return visit(deal_href(fixed_match(rules).deal), **options)


@pytest.mark.parametrize("game", ["bezique", "belote", "bela"])
def test_a_whole_deal_with_the_keyboard_alone(visit, game):
    page = open_deal(visit, game, width=1280)
    table(page).locator(".choices .button, button.card").last.focus()
    page.keyboard.press("Shift+Tab")
    for _ in range(80):
        if table(page).get_by_role("button", name="Next deal").count():
            break
        focused = page.locator(".card-table button:focus")
        assert focused.count() == 1 and focused.get_attribute("data-dim") is None
        page.keyboard.press("Enter")
    expect(page.locator(".card-table [role=log]")).to_contain_text("score")
    expect(page.get_by_role("button", name="Next deal")).to_be_focused()
    tap(page, "score")
    assert page.locator(".felt .card").count() == 32
    page.get_by_role("button", name="Next deal").focus()
    page.keyboard.press("Enter")
    expect(table(page).locator(HAND).first).to_be_visible()


def test_a_double_click_plays_one_card(visit):
    page = open_deal(visit, "bezique", pauses=True)
    table(page).evaluate("root => Promise.allSettled(root.getAnimations({ subtree: true }).map(one => one.finished))")
    box = page.locator(HAND).nth(3).bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + 10, box["y"] + 20)
        page.wait_for_timeout(150)
    tap(page, "undo")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    assert page.locator(HAND).count() == 8


def test_racing_clicks_play_one_card(visit):
    page = open_deal(visit, "bezique")
    first = table(page).locator(HAND).first.get_attribute("data-card")
    held = page.locator(HAND).evaluate_all("cards => cards.map(card => (card.click(), card.dataset.card))")
    left = table(page).locator(HAND).evaluate_all("cards => cards.map(card => card.dataset.card)")
    assert set(held) - set(left) == {first}


def test_the_other_cards_arrive_one_by_one_and_the_trick_stays(visit):
    page = open_deal(visit, "belote", pauses=True, reduced_motion="reduce")
    table(page).locator(".choices .button").first.click()
    table(page)
    page.evaluate("""() => {
        window.seen = [];
        const felt = document.querySelector(".felt");
        const note = () => seen.push([felt.querySelectorAll(".played .card").length, document.getAnimations().length]);
        new MutationObserver(note).observe(felt, { childList: true });
    }""")
    page.locator(HAND).last.click()
    expect(page.locator(".message")).to_contain_text("the trick")
    assert page.evaluate("seen")[:4] == [[1, 0], [2, 0], [3, 0], [4, 0]]


def test_against_experts_the_learners_card_moves_before_anyone_thinks(visit):
    page = open_deal(visit, "belote")
    table(page).get_by_role("link", name="Menu").click()
    page.get_by_text("Expert").click()
    expect(page.get_by_role("radio", name="Expert")).to_be_checked()
    answered(page)
    page.get_by_role("link", name="Back to the game").click()
    tap(page, table(page).locator(".choices .button").first.get_attribute("data-action"))
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    page.reload()
    card = table(page).locator(HAND).last.get_attribute("data-card")
    frames.clear()
    tap(page, card)
    first = next(frame for frame in frames if b'"scenes"' in frame)
    assert b"You lead" in first and b"plays" not in first and b'"then":"wait"' in first
    tap(page, "last")
    expect(page.locator(".message")).to_contain_text("the trick")


def test_the_record_is_sent_only_after_a_tap_on_share(visit):
    page, frames = open_deal(visit, "bela"), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    page.reload()
    table(page).get_by_role("link", name="Menu").click()
    answered(page)
    assert any(b"Share this game" in frame for frame in frames) and not any(b"rules bela" in frame for frame in frames)
    press(page, "share")
    expect(page.get_by_role("link", name="Download record")).to_be_visible()
    assert any(b"rules bela" in frame for frame in frames)

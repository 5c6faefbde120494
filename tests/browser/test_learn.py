import pytest
from playwright.sync_api import expect

from support.axe import violations
from support.site import settled, table, tap


def test_back_and_reload_keep_the_learners_place(visit):
    page = visit("/learn?game=bela")
    prompt = page.locator(".card-table .prompt")
    page.get_by_role("link", name="Start", exact=True).click()
    tap(page, "AS")
    tap(page, "next")
    expect(prompt).to_contain_text("The sign on a card")
    page.go_back()
    expect(prompt).to_contain_text("You go first")
    page.go_forward()
    expect(prompt).to_contain_text("The sign on a card")
    page.reload()
    expect(prompt).to_contain_text("The sign on a card")
    page.get_by_role("link", name="Back", exact=True).click()
    expect(page.locator(".path .stop").first).to_contain_text("1 of 5 steps")
    settled(page)
    assert not violations(page)


def test_a_reload_keeps_the_work_on_a_step_and_back_skips_it(visit):
    page = visit("/learn?game=belote")
    page.locator('.path a[href*="lesson=cards"]').click()
    tap(page, "QS")
    expect(page.locator(".message.bad")).to_be_visible()
    page.reload()
    expect(page.locator(".message.bad")).to_contain_text("the trick is theirs")
    tap(page, "hint")
    tap(page, "TS")
    expect(page.locator(".message.good")).to_be_visible()
    page.reload()
    tap(page, "next")
    meter = page.get_by_role("progressbar", name="Step")
    expect(meter).to_have_attribute("aria-valuenow", "2")
    page.go_back()
    expect(meter).to_have_attribute("aria-valuenow", "1")
    expect(page.locator(".message.good")).to_be_visible()
    page.go_back()
    expect(page.locator('.path a[href*="lesson=cards"]')).to_contain_text("1 of")


@pytest.mark.parametrize(
    ("address", "wrong", "right"),
    [
        ("game=belote&lesson=belote-deal&step=take", "pass", "take:H"),
        ("game=bezique&lesson=bezique-first-deal&step=ten", "7S", "TC"),
    ],
)
def test_a_crowded_step_fits_a_phone_with_its_feedback(visit, address, wrong, right):
    page = visit(f"/learn?{address}")
    for action, tone in ((wrong, "hint"), (right, "good")):
        table(page).locator(f'[data-action^="{action}"]').first.click(position={"x": 14, "y": 22})
        expect(page.locator(f".message.{tone}")).to_be_visible()
        buttons = table(page).locator(".choices").bounding_box()
        assert buttons["y"] + buttons["height"] + page.get_by_test_id("stMain").evaluate("e => e.scrollTop") <= 740
        if tone == "hint":
            tap(page, "hint")
    assert not violations(page)


def test_a_long_diagnosis_leaves_every_button_on_a_phone(visit):
    page = visit("/learn?game=bela&lesson=contest&step=by-points")
    tap(page, "choose:we")
    last = table(page).locator('[data-action="show"]').bounding_box()
    assert last["y"] + last["height"] + page.get_by_test_id("stMain").evaluate("e => e.scrollTop") <= 740


def test_a_coached_deal_fits_a_phone_and_survives_a_reload(visit):
    page = visit("/learn?game=bela&lesson=play-tricks&step=deal")
    expect(table(page).locator(".message")).to_contain_text("Your guide")
    tools = table(page).locator(".tools").bounding_box()
    assert tools["y"] + tools["height"] <= 740
    assert not violations(page)
    hand = table(page).locator(".row [data-action]")
    tap(page, hand.first.get_attribute("data-action"))
    expect(hand).to_have_count(7)
    held = hand.evaluate_all("cards => cards.map(card => card.dataset.action)")
    page.reload()
    table(page)
    assert hand.evaluate_all("cards => cards.map(card => card.dataset.action)") == held

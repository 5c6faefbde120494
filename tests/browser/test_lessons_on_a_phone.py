from playwright.sync_api import expect

from support.site import table, tap


def test_a_foul_has_large_cards_and_its_answer_is_named_on_the_card(visit):
    page = visit("learn?game=bela&lesson=bela-manners&step=spot")
    tap(page, "AD")
    expect(page.locator(".card .tag")).to_have_count(0)
    tap(page, "7C")
    expect(page.locator('[data-card="7C"] .tag')).to_have_text("Not allowed")
    assert page.locator('[data-card="KD"]').bounding_box()["width"] >= 58
    expect(page.get_by_role("button", name="Next")).to_be_in_viewport(ratio=1)


def test_what_to_remember_stands_apart_from_the_result(visit):
    page = visit("learn?game=bela&lesson=trumps")
    for action in ("JH", "next", "next", "QD", "next", "8D", "next"):
        tap(page, action)
    table(page).locator("input").fill("33")
    tap(page, "check")
    tap(page, "next")
    result, recap = (one.bounding_box() for one in table(page).locator(".prompt p").all())
    assert recap["y"] >= result["y"] + result["height"]

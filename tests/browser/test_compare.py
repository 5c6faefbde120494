from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.panel import answered, fits, press


def test_every_view_fits_a_phone(visit):
    page = visit("compare", color_scheme="dark")
    answered(page)
    assert fits(page)
    press(page, "two")
    page.get_by_label("First rules").select_option(label="Belote, club rules")
    expect(page.get_by_role("heading", name="When your partner is winning")).to_be_visible()
    expect(page.get_by_role("heading", name="Pack")).to_have_count(0)
    assert fits(page)
    assert not Axe().run(page).violations_count

    page.get_by_role("link", name="Which game?").click()
    page.get_by_role("link", name="See it on the cards").first.click()
    expect(page.get_by_text("A winning partner frees you")).to_be_visible()
    assert fits(page)
    press(page, "pick", "back 0 8S")
    expect(page.get_by_text("no duty to follow suit")).to_be_visible()
    assert fits(page)
    assert not Axe().run(page).violations_count

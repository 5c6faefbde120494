import pytest
from playwright.sync_api import expect

from support.axe import violations
from support.panel import answered, fits, press

PHONE_HEIGHT = 740


@pytest.mark.parametrize("query", ["", "?rows=differences", "?rules=belote,bela", "?view=cards", "?view=which"])
def test_the_page_is_at_most_three_phone_screens_until_it_is_opened(visit, query):
    page = visit("compare" + query)
    answered(page)
    assert page.locator("[data-testid=stMain]").evaluate("main => main.scrollHeight") <= 3 * PHONE_HEIGHT


def test_six_rows_fill_one_phone_screen_in_three_columns_and_each_opens(visit):
    page = visit("compare")
    answered(page)
    cells = [cell.bounding_box() for cell in page.locator(".versus-gist dl > div").all()]
    assert (len({cell["x"] for cell in cells}), len({cell["y"] for cell in cells})) == (3, 6)
    assert cells[-1]["y"] + cells[-1]["height"] <= PHONE_HEIGHT

    detail = page.get_by_role("heading", name="Plain suits")
    expect(detail).to_be_hidden()
    page.mouse.click(cells[1]["x"] + 20, cells[1]["y"] + 20)
    expect(detail).to_be_visible()
    assert fits(page) and not violations(page)
    page.keyboard.press("Enter")
    expect(detail).to_be_hidden()

    press(page, "two")
    expect(page.get_by_label("First rules")).to_be_in_viewport()


def test_every_view_fits_a_phone(visit):
    page = visit("compare", color_scheme="dark")
    answered(page)
    assert fits(page)
    press(page, "two")
    page.get_by_label("First rules").select_option(label="Belote, club rules")
    answered(page)
    page.locator("summary", has_text="What may you play").click()
    expect(page.get_by_role("heading", name="When your partner is winning")).to_be_visible()
    expect(page.get_by_role("heading", name="Pack")).to_have_count(0)
    assert fits(page)
    assert not violations(page)

    page.get_by_role("link", name="Which game?").click()
    page.get_by_role("link", name="See it on the cards").first.click()
    expect(page.get_by_text("A winning partner frees you")).to_be_visible()
    assert fits(page)
    press(page, "pick", "back 0 8S")
    expect(page.get_by_text("no duty to follow suit")).to_be_visible()
    assert fits(page)
    assert not violations(page)

from playwright.sync_api import expect

from support.axe import violations
from support.site import follow, settled, table, tap

DOUBLE_TAP = 400
"""In milliseconds. A second press in the same place within this time is taken for a slip."""


def test_the_welcome_leads_to_hungarian_cards_and_back_asks_again(visit):
    page = visit("")
    page.get_by_role("link", name="Start learning").click()
    page.get_by_role("button", name="Bela").press("Enter", delay=DOUBLE_TAP)
    expect(page.get_by_role("heading", name="Who will you play with?")).to_be_focused()
    page.get_by_role("button", name="A Croatian or Bosnian table").press("Enter", delay=DOUBLE_TAP)
    expect(page.get_by_role("status").filter(has_text="Set for")).to_contain_text("club rules and Hungarian cards")
    page.get_by_role("button", name="I am new to cards").press("Enter", delay=DOUBLE_TAP)
    expect(table(page).get_by_role("button", name="of leaves").first).to_be_visible()
    page.go_back()
    page.get_by_role("button", name="I play bela regularly").press("Enter", delay=DOUBLE_TAP)
    page.wait_for_url("**/learn?game=bela&lesson=strategy*")


def test_a_learners_own_pages_fit_a_phone_and_pass_axe(visit):
    page = visit("practice?game=bela&theme=highest-card")
    tap(page, table(page).locator("[data-action]").first.get_attribute("data-action"))
    for address, heading in ("", "Days practised"), ("progress", "What to mend"), ("progress?at=1", "Your deals"):
        follow(page, address)
        settled(page)
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
        assert page.get_by_test_id("stMain").evaluate("box => box.scrollWidth - box.clientWidth") == 0
        assert not violations(page)

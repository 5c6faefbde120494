from playwright.sync_api import expect

from support.site import table

PAST_DAY = "play?game=bela&mode=daily&day=2026-12-01"


def play_to_the_result(page):
    while not table(page).locator(".daily-results").count():
        if (choices := table(page).locator(".choices button")).count():
            choices.first.click()
        else:
            table(page).locator(".felt .row button.card:not([data-dim])").first.click(position={"x": 14, "y": 22})


def test_the_experts_result_arrives_by_itself_and_a_friend_is_challenged_with_the_same_cards(visit):
    page = visit(PAST_DAY)
    hand = table(page).locator(".felt .row [data-card]")
    dealt = hand.evaluate_all("cards => cards.map(card => card.dataset.card)")
    play_to_the_result(page)
    expect(page.get_by_role("link", name="Review the expert's play")).to_be_visible(timeout=90_000)

    friend = visit(page.get_by_role("link", name="Challenge a friend").get_attribute("href"))
    expect(friend.locator(".prompt")).to_contain_text("A friend challenges you")
    theirs = table(friend).locator(".felt .row [data-card]")
    assert dealt
    assert theirs.evaluate_all("cards => cards.map(card => card.dataset.card)") == dealt
    expect(friend.locator(".daily-results")).to_have_count(0)

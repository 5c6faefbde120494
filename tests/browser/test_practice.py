from playwright.sync_api import expect

from activities.practice.topics import puzzle_href
from engine.rules import rules_for
from puzzles.puzzle import Puzzle, decode_puzzle
from puzzles.text import parse_exercise
from support.axe import violations
from support.site import settled, table, tap


def link_to(text, theme):
    return puzzle_href(Puzzle(theme, 1, parse_exercise(rules_for("bela"), text)))


def assert_fits_and_is_accessible(page):
    assert page.locator('[data-testid="stMain"]').evaluate("main => main.scrollWidth <= main.clientWidth")
    assert not violations(page)


def test_a_wrong_selection_is_diagnosed_and_leads_to_its_rule(visit):
    page = visit(link_to("legal S/KD 8D/AS 8S 7C", "partner-winning"))
    for action in ("AS", "8S", "7C", "check"):
        tap(page, action)
    expect(page.locator(".message")).to_contain_text("Belote's rule")
    expect(page.get_by_role("button", name="Show the answer")).to_be_in_viewport(ratio=1)
    assert_fits_and_is_accessible(page)
    tap(page, "7C")
    tap(page, "check")
    page.get_by_role("link", name="Read the rule").click()
    page.wait_for_url("**/rules?game=bela&rule=must-trump")
    page.go_back()
    expect(page.locator(".message.good")).to_contain_text("even though your partner is winning")


def test_a_round_survives_reload_and_a_detour_and_shows_in_progress(visit):
    page = visit("practice?game=bela", color_scheme="dark")
    link = page.locator(".puzzle-foot a")
    first = link.get_attribute("href")
    table(page).locator(f'[data-action="{decode_puzzle(first.split("puzzle=")[1]).exercise.key}"]').press("Enter")
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    table(page)
    page.keyboard.press("Enter")
    expect(link).not_to_have_attribute("href", first)
    second = link.get_attribute("href")
    page.reload()
    page.get_by_role("link", name="Daily puzzle").click()
    expect(page.get_by_role("heading", name="Bela: Daily puzzle")).to_be_visible()
    page.go_back()
    expect(page.locator(".status")).to_have_text("2 of 8")
    expect(link).to_have_attribute("href", second)
    page.get_by_role("link", name="My progress").click()
    expect(page.get_by_role("row", name="The highest of the suit led")).to_contain_text("20%")
    settled(page)
    assert_fits_and_is_accessible(page)


def test_an_ending_goes_on_after_a_reload(visit):
    page = visit(link_to("ending C/9C QD KH/JS QC 7S/TD TS 9S/QH 8C TH", "ending"))
    tap(page, "QD")
    expect(page.locator(".message")).to_contain_text("Your turn")
    page.reload()
    expect(page.locator(".message")).to_contain_text("Your turn")
    expect(table(page).locator('[data-action="QD"]')).to_have_count(0)


def test_a_summary_is_skipped_only_by_a_fresh_invitation_to_start(visit):
    page = visit(link_to("winner H/AH 9H 7H TH", "trump-nine"))
    tap(page, "AH")

    def retry_and_miss():
        page.get_by_role("link", name="Past mistakes").click()
        expect(page.locator(".status")).to_have_text("1 of 1")
        settled(page)
        for action in ("AH", "show", "next"):
            tap(page, action)
        expect(page.locator(".message")).to_contain_text("Round over")
        assert "start" not in page.url

    for _ in range(3):
        retry_and_miss()
    page.reload()
    expect(page.locator(".message")).to_contain_text("Round over")


def test_a_worksheet_is_downloaded_with_its_answers_on_a_new_page(visit):
    page = visit("practice?game=bezique&mode=worksheet", width=1280)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the worksheet").click()
    page.goto("about:blank")
    page.set_content(download.value.path().read_text("utf-8"))
    expect(page.locator(".questions > li")).to_have_count(10)
    expect(page.locator(".answers")).to_have_css("break-before", "page")

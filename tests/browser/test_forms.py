"""The settings, the search, the pasted record and the printed sheets, on a line that comes and goes."""

import pytest
from playwright.sync_api import expect

from activities.address import Address
from engine.record import write_record
from support.panel import answered
from support.play import NOBODY_DECLARES, match_after
from support.site import table

after_a_lost_session = pytest.mark.parametrize("gap", ["dropped"], indirect=True)


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value


@pytest.mark.parametrize("milliseconds_pressed", [0, 600])
def test_copy_link_gives_the_target_that_has_just_been_typed(visit, milliseconds_pressed):
    page = visit("settings?game=bela", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_label("How many points win").fill("701")
    page.get_by_role("link", name="Copy link").click(delay=milliseconds_pressed)
    expect(page.get_by_role("link", name="Copied")).to_be_visible()
    query = page.evaluate("navigator.clipboard.readText()").partition("?")[2]
    assert Address.read(f"./settings?{query}").offered_rules.target == 701


@after_a_lost_session
def test_a_setting_outlasts_a_gap_and_a_target_that_is_rubbed_out_stays(visit, gap):
    page = visit("settings?game=bela", gap.url)
    target = page.get_by_label("How many points win")
    gap.begin(page)
    page.get_by_text("The takers' points wait").click()
    gap.end(page)
    expect(page.get_by_text("Your house rules")).to_be_visible()
    target.press("End")
    for _ in "1001":
        target.press("Backspace", delay=100)
    target.blur()
    expect(page.get_by_role("alert").filter(has_text="It stays at 1,001")).to_be_visible()
    expect(target).to_have_value("1001")
    page.get_by_role("button", name="Club rules").click()
    expect(page.get_by_role("radio", name="The takers fall")).to_be_checked()
    page.reload()
    page.get_by_role("button", name="Bring back my house rules").click()
    expect(page.get_by_role("radio", name="The takers' points wait")).to_be_checked()


@pytest.mark.parametrize("gap", ["dropped", "restarted"], indirect=True)
def test_search_works_after_a_gap_and_back_returns_to_its_results(visit, gap):
    page = visit("rules?game=bela", gap.url)
    box, hit = page.get_by_role("searchbox"), page.locator(".rule-hits article").first
    gap.passes(page)
    box.press_sequentially("trump partner winning", delay=40)
    page.wait_for_url("**q=trump+partner+winning")
    hit.get_by_role("heading").get_by_role("link").click()
    expect(page.locator(".rule-linked")).to_be_visible()
    expect(box).to_have_value("")
    page.go_back()
    expect(box).to_have_value("trump partner winning")
    expect(hit).to_contain_text("even on your partner's ace")


def test_the_level_and_a_long_pasted_record_outlast_a_gap(visit, gap):
    page = visit("play?game=belote", gap.url)
    table(page).get_by_role("link", name="Menu").click()
    page.get_by_text("Open a game record").click()
    page.get_by_label("Paste a game record").fill(write_record(match_after(NOBODY_DECLARES)).rjust(150_000))
    gap.begin(page)
    page.get_by_role("radio", name="Beginner").click()
    gap.end(page)
    answered(page)
    with gap.line.losing_the_reply():
        page.get_by_role("button", name="Open the record").click()
    gap.end(page)
    expect(page.get_by_role("heading", level=1)).to_have_text("A recorded game of bela")
    expect(table(page).locator('[data-action="JH"]')).to_be_in_viewport()
    expect(page.get_by_label("Paste a game record")).to_be_hidden()
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Play Belote")
    expect(page.get_by_label("Paste a game record")).to_have_value("")
    expect(page.locator("[name=level]:checked")).to_have_value("beginner")


@after_a_lost_session
def test_a_worksheet_has_as_many_puzzles_as_were_typed_or_says_why_not(visit, gap):
    page = visit("practice?game=bela&mode=worksheet", gap.url)
    count, button = page.get_by_label("Number of puzzles"), page.get_by_role("button", name="Download the worksheet")
    count.fill("20")
    gap.begin(page)
    button.click()
    expect(page.locator(".note:focus")).to_contain_text("could not be reached")
    gap.end(page)
    sheet = downloaded(page, "Download the worksheet").path().read_text("utf-8")

    page.get_by_label("Subject").select_option(label="Hungarian cards")
    page.get_by_label("Difficulty").select_option(label="Easy")
    count.fill("50")
    button.click()
    expect(page.locator(".note:focus")).to_contain_text("Only 40 different puzzles")
    page.goto("about:blank")
    page.set_content(sheet)
    expect(page.locator(".questions > li")).to_have_count(20)


@after_a_lost_session
def test_the_cheat_sheet_prints_and_downloads_after_a_gap(visit, gap):
    page = visit("table?game=bela&tool=sheet", gap.url)
    page.evaluate("() => { window.print = () => (window.printed = true) }")
    gap.passes(page)
    page.get_by_role("button", name="Print").click()
    assert page.evaluate("window.printed")
    file = downloaded(page, "Download")
    assert file.suggested_filename == "bela-cheat-sheet.html" and "Bela on one page" in file.path().read_text("utf-8")

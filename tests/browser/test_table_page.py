import csv
from pathlib import Path

from playwright.sync_api import expect

from support.axe import violations
from support.panel import answered, fits, press


def field(page, label):
    return page.get_by_label(label, exact=True).last


def test_a_bela_match_is_kept_corrected_and_downloaded(visit):
    page = visit("table?game=bela")
    totals = page.locator(".pad-total b")
    field(page, "Chose trumps: We").check()
    field(page, "Trick points: We").fill("170")
    field(page, "Declarations: We").select_option("50")
    press(page, "write played")
    expect(page.get_by_role("alert").filter(has_text="170 trick points")).to_be_in_viewport()
    expect(field(page, "Trick points: We")).to_have_value("170")

    field(page, "Trick points: They").fill("62")
    expect(field(page, "Trick points: We")).to_have_value("100")
    page.get_by_role("button", name="Write it down").dblclick(delay=40)
    answered(page)
    expect(totals).to_have_text(["150", "62"])
    expect(page.locator(".pad-line")).to_have_count(1)
    expect(field(page, "Trick points: We")).to_have_value("")

    page.get_by_role("button", name="Correct").click()
    answered(page)
    field(page, "All eight tricks: We").check()
    page.get_by_role("button", name="Save the correction").click()
    expect(totals).to_have_text(["302", "0"])

    name = "=<b>Đuro</b> " + "W" * 25
    page.get_by_text("Names and dealer").click()
    field(page, "Your side").fill(name)
    press(page, "names")
    page.reload()
    expect(page.locator(".pad-total").first).to_have_text(name + "302")
    assert fits(page)
    assert not violations(page)
    with page.expect_download() as download:
        page.get_by_text("Download as CSV").click()
    (row,) = csv.DictReader(Path(download.value.path()).read_text("utf-16").splitlines(), delimiter="\t")
    assert (row["Takers"], row[f"Total: {name}"]) == ("'" + name, "302")


def test_quick_bezique_taps_all_count_and_a_second_tab_is_caught_up_with(visit):
    page = visit("table?game=bezique")
    answered(page)
    page.evaluate(
        """for (const mark of ["0 brisque", "0 brisque", "1 marriage", "1 marriage", "0 seven", "0 brisque"])
             document.querySelector(`[value="write mark ${mark}"]`).click()"""
    )
    answered(page)
    expect(page.locator(".pad-total b")).to_have_text(["40", "20"])
    other = page.context.new_page()
    other.goto("table?game=bezique")
    press(other, "write mark 1 four kings")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".pad-total b")).to_have_text(["40", "100"])
    page.get_by_text("Download as CSV").scroll_into_view_if_needed()
    expect(page.locator(".pad-total").first).to_be_in_viewport()


def test_an_argument_survives_a_reload_and_is_one_step_of_history(visit):
    page = visit("table?game=bela")
    page.get_by_role("link", name="Settle an argument").click()
    press(page, "card AH", "card 9H")
    page.get_by_label("Type cards to add").fill("D♠")
    page.keyboard.press("Enter")
    expect(page.get_by_text("ambiguous")).to_be_visible()
    expect(page.get_by_label("Type cards to add")).to_have_value("D♠")
    page.get_by_label("Type cards to add").fill("dečko herc, 7♠")
    page.keyboard.press("Enter")
    verdict = page.locator(".settle-verdict").get_by_role("img", name="jack of hearts")
    expect(verdict).to_be_in_viewport()
    expect(page.get_by_label("Type cards to add")).to_have_value("")
    assert not violations(page)
    page.reload()
    expect(verdict).to_be_visible()
    page.go_back()
    expect(page.get_by_role("button", name="Write it down")).to_be_visible()


def test_an_open_correction_and_the_pickers_row_survive_a_reload(visit):
    page = visit("table?game=bezique")
    press(page, "write mark 0 marriage")
    page.locator(".pad-line summary").click()
    page.get_by_role("button", name="Correct").click()
    expect(page.locator(".pad-correction")).to_be_focused()
    page.reload()
    page.locator(".pad-correction").get_by_role("button", name="Marriage, +20: Opponent", exact=True).click()
    expect(page.locator(".pad-total b")).to_have_text(["0", "20"])

    page.get_by_role("link", name="Settle an argument").click()
    page.get_by_role("link", name="Was it legal?").click()
    press(page, "row 2")
    page.reload()
    expect(page.get_by_role("button", name="Add cards to: Rest of the hand")).to_have_attribute("aria-pressed", "true")

"""Export, Import and "Delete my data": after a gap, without a cookie, and under a path prefix."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from engine.rules import rules_for
from progress.learner import Learner
from progress.limits import MAX_FILE_BYTES
from puzzles.catalogue import themes_for
from support import site
from support.panel import answered
from support.saved import attempt

REPLY = ".file-replies .note"


def exported(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    return json.loads(download.value.path().read_text())


def a_file():
    learner = Learner()
    learner.record_attempt(attempt(1))
    return {"name": "atout.json", "mimeType": "application/json", "buffer": learner.export()}


def picker(page):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import").click()
    return chooser.value


def test_they_work_after_a_gap_even_one_with_the_file_picker_open(visit, gap):
    page = visit("progress?game=bela", gap.url)
    chooser = picker(page)
    gap.passes(page)
    chooser.set_files(a_file())
    expect(page.locator(REPLY)).to_contain_text("1 puzzle answer")
    expect(page.get_by_role("main")).to_contain_text("%")

    gap.begin(page)
    page.get_by_role("button", name="Export").click()
    expect(page.locator(REPLY)).to_contain_text("could not be reached")
    page.get_by_role("button", name="Delete my data").click()
    gap.end(page)
    page.get_by_role("button", name="Keep my data").click()
    assert len(exported(page)["attempts"]) == 1

    page.get_by_role("button", name="Delete my data").click()
    page.get_by_role("button", name="Yes, delete it all").click()
    expect(page.locator(REPLY)).to_have_text("Your data has been deleted.")
    assert not exported(page)["attempts"]


def test_an_imports_reply_stays_in_sight_as_the_page_above_it_grows(visit):
    learner = Learner()
    for number, theme in enumerate(themes_for(rules_for("bela"))):
        learner.record_attempt(replace(attempt(number), theme=theme.id, correct=bool(number % 2)))
    page = visit("progress?game=bela", width=360)
    # Safari does not hold the view still when things above it change.
    page.add_style_tag(content="* { overflow-anchor: none; }")
    picker(page).set_files(a_file() | {"buffer": learner.export()})
    expect(page.locator(".to-mend").first).to_be_visible()
    site.settled(page)
    expect(page.locator(REPLY)).to_contain_text("puzzle answers")
    expect(page.locator(REPLY)).to_be_in_viewport(ratio=1, timeout=3000)


def test_an_oversized_file_is_not_sent_and_another_shows_its_progress(visit, tmp_path):
    page, sent = visit("progress?game=bela"), []
    page.route("**/_files/import*", lambda route: sent.append(route))
    with (tmp_path / "film.mp4").open("wb") as film:
        film.truncate(MAX_FILE_BYTES + 1)
    picker(page).set_files(film.name)
    expect(page.locator(REPLY)).to_contain_text("the limit is 150 MB")
    assert not sent

    with page.expect_request("**/_files/import*"):
        picker(page).set_files(a_file())
    expect(page.get_by_role("progressbar", name="Importing")).to_be_visible()
    sent.pop().fulfill(status=413, body="<h1>Request Entity Too Large</h1>")
    expect(page.locator(REPLY)).to_contain_text("larger than this site's host lets through")


@pytest.fixture(scope="module")
def prefixed(tmp_path_factory):
    with site.serve(tmp_path_factory.mktemp("cards"), env={"STREAMLIT_SERVER_BASE_URL_PATH": "cards"}) as server:
        yield server


def test_they_work_under_a_path_prefix(visit, prefixed):
    page = visit("progress?game=bela", prefixed.url)
    with page.expect_request(re.compile("/cards/_files/import")):
        picker(page).set_files(a_file())
    expect(page.locator(REPLY)).to_contain_text("1 puzzle answer")
    assert len(exported(page)["attempts"]) == 1


def test_with_cookies_blocked_they_act_on_the_tabs_own_work_whichever_copy_is_asked_first(
    browser, server, prefixed, tmp_path
):
    (tmp_path / "Default").mkdir()
    block_all = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(block_all))
    launch = browser.browser_type.launch_persistent_context
    with launch(tmp_path, executable_path=site.CHROMIUM, args=site._QUIET) as context:
        context.set_default_timeout(site.PATIENCE)
        page = context.new_page()
        page.goto(f"{prefixed.url}/settings?game=bela")
        page.get_by_role("button", name="Hungarian").click()
        answered(page)
        expect(page.locator(".storage-bar [data-cause]")).to_contain_text("Your browser is blocking")
        site.follow(page, "progress?game=bela")
        picker(page).set_files(a_file())
        expect(page.locator(REPLY)).to_contain_text("1 puzzle answer")

        def to_the_other_copy(route):
            route.fulfill(response=route.fetch(url=route.request.url.replace(prefixed.url, server.url)))

        page.route("**/_files/export*", to_the_other_copy, times=2)
        export = exported(page)
        assert export["settings"]["deck.bela"] == "hungarian" and len(export["attempts"]) == 1


@pytest.mark.parametrize("gap", ["dropped"], indirect=True)
def test_a_browser_that_accepts_cookies_is_not_blamed_when_ours_does_not_arrive(visit, gap):
    page = visit("progress?game=bela", gap.url)
    page.context.clear_cookies()
    gap.passes(page)
    expect(page.locator(".storage-bar [data-cause]")).to_contain_text("the site's host does not pass this one on")

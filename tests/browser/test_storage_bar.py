"""The bar that says that work is not saved, while another program holds the database's lock."""

import sqlite3
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from support import site
from support.panel import press

COUNT_ANNOUNCEMENTS = """
window.announced = 0;
new MutationObserver(() => announced++).observe(document.querySelector(".storage-bar"), { childList: true });
"""


@contextmanager
def locked(server):
    with closing(sqlite3.connect(server.log.with_name("atout.sqlite3"), isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield connection
        connection.execute("COMMIT")


def write_deal(page):
    page.get_by_label("Chose trumps: We").check()
    page.get_by_label("Trick points: We").fill("100")
    press(page, "write played")
    expect(page.get_by_label("Trick points: We")).to_have_value("")


@pytest.fixture
def pad(visit):
    page = visit("table?game=bela")
    write_deal(page)
    return page


def test_the_bar_stays_in_view_until_the_work_is_written_and_then_says_so(pad, server):
    bar, total = pad.locator(".storage-bar"), pad.locator(".pad-total b").first
    with locked(server):
        pad.evaluate(f"() => {{ {COUNT_ANNOUNCEMENTS} }}")
        write_deal(pad)
        write_deal(pad)
        expect(bar).to_contain_text("not saved yet")
        assert pad.evaluate("announced") == 1
        pad.reload()
        expect(total).to_have_text("300")
        expect(bar.get_by_text("not saved yet")).to_be_in_viewport(ratio=1)
        site.follow(pad, "play?game=bela")
        site.table(pad)
        assert pad.locator(".stApp").bounding_box()["y"] == pytest.approx(bar.bounding_box()["height"], abs=1)
    expect(bar).to_have_text("All your progress is saved.")
    site.follow(pad, "table?game=bela")
    expect(total).to_have_text("300")


def test_a_pad_that_was_also_changed_elsewhere_is_offered_in_both_versions(pad, server):
    total = pad.locator(".pad-total b").first
    with locked(server) as elsewhere:
        write_deal(pad)
        newest = "SELECT max(revision) FROM slots WHERE slot = 'pad.bela'"
        elsewhere.execute(f"UPDATE slots SET revision = revision + 1, text = text || ' ' WHERE revision = ({newest})")
    expect(pad.locator(".storage-bar")).to_contain_text("This concerns: your bela score pad.")
    expect(total).to_have_text("100")
    pad.get_by_role("button", name="Show the other").click()
    expect(total).to_have_text("200")
    pad.get_by_role("button", name="Keep only this one").click()
    expect(pad.locator(".storage-bar")).to_have_text("All your progress is saved.")
    expect(total).to_have_text("200")

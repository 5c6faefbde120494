"""What ui/adapter assumes of Streamlit's page. When the pinned version moves, these say what moved with it."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from support.site import follow, settled, table, tap
from ui.adapter import tuning

ADAPTER = Path(tuning.__file__).parent
INTERNAL = re.compile(
    r"\[(?:data-testid|data-stale|data-test-(?:script|connection)-state|kind)\^?=[^\]]+\]|\.st[A-Z]\w+"
)
WATCH = """selectors => {
    window.unseen = new Set(selectors);
    const look = () => unseen.forEach(one => document.querySelector(one) && unseen.delete(one));
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
    look();
}"""


@pytest.mark.parametrize("gap", ["kept"], indirect=True)
def test_every_part_of_streamlit_that_the_adapter_names_appears(visit, gap):
    sources = "".join(path.read_text("utf-8") for path in ADAPTER.iterdir() if path.suffix in (".css", ".js"))
    named = sorted(set(INTERNAL.findall(sources)))
    assert '[data-testid="stMain"]' in named
    page = visit("compare", gap.url, width=1280)
    page.evaluate(WATCH, named)
    follow(page, "rules?game=bela")
    gap.begin(page)
    page.wait_for_function("![...unseen].some(one => one.includes('stDialog'))")
    assert page.evaluate("[...unseen]") == []


@pytest.mark.parametrize("gap", ["dropped"], indirect=True)
def test_a_new_line_carries_one_whole_run_at_the_true_address_and_answers_a_heartbeat(visit, gap):
    page = visit("rules?game=bela&rule=follow-suit&try=1", gap.url)
    tap(page, "TD")
    tap(page, "check")
    sent = []
    gap.begin(page)
    with page.expect_websocket() as opened:
        page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
        gap.end(page)
    runs = [
        BackMsg.FromString(frame).rerun_script for frame in sent if BackMsg.FromString(frame).HasField("rerun_script")
    ]
    assert [(run.fragment_id, run.is_history_navigation, "at=" in run.query_string) for run in runs] == [
        ("", True, True)
    ]
    with opened.value.expect_event("framereceived", lambda frame: ForwardMsg.FromString(frame).heartbeat_ack):
        page.evaluate("dispatchEvent(new Event('online'))")


def test_a_link_reruns_the_page_without_loading_it_again(visit):
    page = visit("compare")
    page.evaluate("window.stillHere = true")
    page.get_by_role("link", name="Rules", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The rules of bela")
    assert page.evaluate("window.stillHere")


def test_a_replaced_address_adds_nothing_to_back_and_survives_a_rerun(visit):
    page = visit("rules?game=bela&rule=follow-suit&try=1")
    entries = page.evaluate("history.length")
    tap(page, "TD")
    tap(page, "check")
    assert "at=" in page.url and page.evaluate("history.length") == entries
    page.locator("body").press("r")  # Streamlit's key for a whole run, which sends the address as it was opened.
    settled(page)
    expect(table(page).locator(".message")).to_contain_text("Not quite")
    page.locator(".site-nav a").first.evaluate(
        "link => link.setAttribute('href', './rules?game=bela&rule=follow-suit&try=1')"
    )
    page.locator(".site-nav a").first.click()
    expect(table(page).locator(".message")).to_have_count(0)


def test_the_servers_socket_was_found_and_pandas_was_not_loaded(visit, server):
    table(visit("play?game=bela"))
    assert tuning.NO_SOCKET not in server.log.read_text()
    maps = Path(f"/proc/{server.process.pid}/maps")
    assert not maps.exists() or "/pandas/" not in maps.read_text()

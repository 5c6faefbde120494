"""The plain routes, called as ui/static/files.js calls them."""

import json
from html import unescape
from urllib.parse import unquote

import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from progress.database import Database
from progress.learner import Learner
from support.saved import attempt
from ui import tab
from ui.cookie import COOKIE, visitor_id
from ui.routes import importing, saved_data, sheets, upload
from ui.visitor import learner_for

ANA, IVO = {COOKIE: "a" * 43}, {COOKIE: "i" * 43}
ORDER = {"rules": "bela", "kind": "winner", "level": "0", "count": "10", "number": "1"}
ROUTES = [*importing.ROUTES, *saved_data.ROUTES, *sheets.ROUTES]


@pytest.fixture(autouse=True)
def storage(monkeypatch, tmp_path):
    monkeypatch.delenv("ATOUT_DATABASE_URL", raising=False)
    monkeypatch.setenv("ATOUT_DATA_DIR", str(tmp_path))


def client(cookies=None):
    return TestClient(Starlette(routes=ROUTES), cookies=cookies)


def call(name, cookies=None, secret="none", body=None, **query):
    with client(cookies) as site:
        return site.post(f"/cards/_files/{name}", params=query, content=body, headers={"atout-tab": secret})


def events(response):
    return [json.loads(line.removeprefix("data: ")) for line in response.text.splitlines() if line]


def open_tab(learner, cookies):
    new = tab.Tab(learner, visitor_id(cookies))
    tab._tabs[new.secret] = new
    return new


def with_answers(learner, count):
    for number in range(count):
        learner.record_attempt(attempt(number))
    return learner


def answers_in(response):
    return len(response.json()["attempts"])


@pytest.mark.parametrize("name", ["export", "import", "delete", "worksheet", "cheat-sheet"])
def test_what_a_link_or_a_form_on_another_site_can_send_is_refused(name):
    with_answers(learner_for(ANA), 1)
    site, path = client(ANA), f"/_files/{name}"
    assert site.get(path, params=ORDER).status_code == 405
    assert site.post(path, params=ORDER, content=Learner().export()).status_code == 403
    assert "access-control-allow-origin" not in site.options(path, headers={"origin": "http://other.test"}).headers
    assert answers_in(call("export", ANA)) == 1


def test_a_cookie_is_enough_to_export_import_and_delete_ones_own_data_and_nobody_elses():
    with_answers(learner_for(ANA), 3)
    export = call("export", ANA)
    assert export.headers["cache-control"] == "no-store" and "content-length" not in export.headers
    assert (answers_in(export), answers_in(call("export", IVO))) == (3, 0)
    *progress, last = events(call("import", IVO, body=export.content))
    assert progress and all(0 <= event["fraction"] <= 1 for event in progress) and "3 puzzle answers" in last["reply"]
    assert "has been deleted" in call("delete", ANA).text
    assert (answers_in(call("export", ANA)), answers_in(call("export", IVO))) == (0, 3)
    assert not upload._sizes


def test_a_tab_without_a_cookie_has_its_own_work_and_no_other_tabs():
    one, two = open_tab(with_answers(learner_for({}), 2), {}), open_tab(learner_for({}), {})
    export = call("export", secret=one.secret)
    assert (answers_in(export), answers_in(call("export", secret=two.secret))) == (2, 0)
    assert "keep the file" in events(call("import", secret=two.secret, body=export.content))[-1]["reply"]
    assert two.is_outdated and two.learner.attempt("a1")
    assert call("export", secret="of a tab in another copy").status_code == 421


def test_a_tab_that_has_a_cookie_answers_only_to_that_cookie():
    anas = open_tab(with_answers(learner_for(ANA), 2), ANA)
    assert answers_in(call("export", IVO, anas.secret)) == 0
    assert call("export", secret=anas.secret).status_code == 421


def test_an_export_during_an_outage_says_that_it_is_partial(tmp_path):
    (tmp_path / "atout.sqlite3").write_text("my shopping list")
    with_answers(learner_for(ANA), 2)
    export = call("export", ANA)
    assert answers_in(export) == 2 and '-partial.json"' in export.headers["content-disposition"]
    assert "<strong>partial</strong>" in unquote(export.headers["atout-remark"])
    assert "may still be there" in call("delete", ANA).text
    elsewhere = open_tab(Learner(Database.in_memory(), "ivo"), IVO)
    assert "only part" in events(call("import", IVO, elsewhere.secret, export.content))[-1]["reply"]


@pytest.mark.parametrize("body", [b"", b"[{},{}]", b"\xff\x00<b>"])
def test_a_file_that_is_no_export_is_refused(body):
    reply = events(call("import", ANA, body=body))[-1]["reply"]
    assert "Nothing was imported" in reply and "<b>" not in reply


@pytest.mark.parametrize("declares_its_length", [True, False])
def test_an_oversized_file_is_refused_and_leaves_nothing_on_disk(monkeypatch, declares_its_length):
    monkeypatch.setattr(importing, "MAX_FILE_MEGABYTES", 1)
    body = b" " * 1_000_001
    refusal = call("import", ANA, body=body if declares_its_length else iter([body]))
    assert refusal.status_code == 413 and "the limit is 1 MB" in refusal.text and not upload._sizes


def test_uploads_together_cannot_fill_the_disk(monkeypatch):
    monkeypatch.setattr(upload, "_MOST_BYTES_ON_DISK", 10)
    assert "no room" in call("import", ANA, body=Learner().export()).text and not upload._sizes


def test_a_worksheet_follows_the_rules_and_the_deck_that_the_page_names():
    sheet = call("worksheet", **ORDER | {"rules": "bela club", "count": " 20", "number": "1,000", "deck": "hungarian"})
    assert 'filename="bela-winner-1000.html"' in sheet.headers["content-disposition"]
    assert "Club rules" in sheet.text and "acorns" in sheet.text


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"kind": "cards", "level": "1", "count": "50"}, "Only 40 different puzzles"),
        ({"count": "61"}, "from 1 to 60"),
        ({"count": ""}, "Check the number of puzzles. The box was empty"),
        ({"number": "<i>"}, "Check the sheet number"),
        ({"kind": "strategy"}, "Choose a subject"),
        ({"level": "9"}, "Choose a subject"),
        ({"rules": "poker"}, "Unknown game"),
    ],
)
def test_a_worksheet_that_cannot_be_made_says_why(change, cause):
    refusal = call("worksheet", **ORDER | change)
    assert refusal.status_code == 422 and cause in unescape(refusal.text) and "<i>" not in refusal.text

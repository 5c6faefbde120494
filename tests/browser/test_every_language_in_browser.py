"""The words that only a browser puts together: those of the scripts, the style sheets and Streamlit's own controls."""

import pytest

from atout import pseudo
from progress.database import Database
from progress.learner import Learner
from support import site
from support.languages import english_in, texts_in_html
from ui.cookie import COOKIE, visitor_id

ADDRESSES = [
    "learn?game=bela&lesson=opening",
    "rules?game=bezique&rule=marriage&try=1",
    "practice?game=belote&kind=count",
    "practice?game=belote&mode=worksheet",
    "play?game=belote",
    "play?game=bezique",
    "compare",
    "table?game=bela",
    "table?game=belote&tool=settle",
    "table?game=bezique&tool=sheet",
    "settings?game=bela",
    "",
    "progress?game=bela",
]
UNREAD = "noscript, [data-testid=stIconMaterial], [data-testid=stHeader]"
SHOWN = """unread => {
    const copy = document.body.cloneNode(true), live = [...document.body.querySelectorAll("*")];
    const styled = live.flatMap(one => ["::before", "::after"].map(side => getComputedStyle(one, side).content))
        .flatMap(content => content.match(/"[^"]*"/g) ?? []);
    [...copy.querySelectorAll("*")].forEach((twin, at) => live[at].matches(unread) && twin.remove());
    return [copy.innerHTML, document.title, ...styled];
}"""


@pytest.fixture
def page(visit, pseudo_language, tmp_path):
    url = f"sqlite:///{tmp_path}/atout.sqlite3"
    with site.serve(tmp_path, env=pseudo_language | {"ATOUT_DATABASE_URL": url}) as server:
        page = visit("settings", server.url, permissions=["clipboard-write"])
        (token,) = (cookie["value"] for cookie in page.context.cookies() if cookie["name"] == COOKIE)
        Learner(Database.open(url), visitor_id({COOKIE: token})).set_setting("language", pseudo.CODE)
        yield page


def english_on(page):
    body, *others = page.evaluate(SHOWN, UNREAD)
    return {text.strip() for text in (*texts_in_html(body), *others) if english_in(text)}


def test_no_page_shows_or_speaks_english(page):
    found = set()
    for address in ADDRESSES:
        site.follow(page, address)
        for _ in range(2 if page.locator(".card-table").count() else 0):
            found |= english_on(page)
            site.table(page).locator("[data-action]:not([aria-disabled])").first.click(position={"x": 14, "y": 22})
            site.table(page)
        if page.locator("[data-copy]:visible").count():
            page.locator("[data-copy]:visible").first.click()
        found |= english_on(page)
    for contents in (b"7", Learner().export()):
        page.locator("input[type=file]").set_input_files({"name": "7", "mimeType": "", "buffer": contents})
        page.locator(".file-forms:not([aria-busy]) .file-replies .note").wait_for()
        found |= english_on(page)
    assert not found | english_on(page)

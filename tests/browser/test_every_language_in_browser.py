"""The language switch, and the words that only a browser puts together: those of scripts and style sheets."""

import re
from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from progress.learner import Learner
from support import site
from support.languages import LANGUAGES, english_in, texts_in_html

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


# Boxes whose words run out of them. What scrolls or is cut short on purpose is left out.
SPILLS = """() => [...document.querySelectorAll('.stMain, .stMain :is(a, button, summary, label, h1, h2, h3, th, nav)')]
    .filter(box => box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1 && box.innerText.trim())
    .filter(box => box.matches('.stMain') || getComputedStyle(box).overflowX === 'visible')
    .filter(box => !box.matches('[data-card]'))
    .map(box => `too wide: ${box.innerText.slice(0, 40)}`)"""


@pytest.fixture(params=LANGUAGES)
def page(visit, server, pseudo_language, tmp_path, request):
    with site.serve(tmp_path, env=pseudo_language) if request.param == "pseudo" else nullcontext(server) as host:
        page = visit("settings", host.url, permissions=["clipboard-write"])
        switch_to(page, request.param)
        yield page


def switch_to(page, language):
    page.locator(".site-nav summary:visible").click()
    page.locator(f".site-nav [data-language={language}]:visible").click()
    speaks(page, language)
    site.settled(page)


def speaks(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator(".stMain .site-nav")).to_have_attribute("data-page-language", language)


def english_on(page):
    body, *others = page.evaluate(SHOWN, UNREAD)
    language = page.locator("html").get_attribute("lang")
    return {text.strip() for text in (*texts_in_html(body), *others) if english_in(text, language)}


def test_no_page_shows_or_speaks_english_or_outgrows_a_phone(page):
    found = set()
    for address in ADDRESSES:
        site.follow(page, address)
        for _ in range(2 if page.locator(".card-table").count() else 0):
            found |= english_on(page)
            site.table(page).locator("[data-action]:not([aria-disabled])").first.click(position={"x": 14, "y": 22})
            site.table(page)
        if page.locator("[data-copy]:visible").count():
            page.locator("[data-copy]:visible").first.click()
        found |= english_on(page) | {*page.evaluate(SPILLS)}
    for contents in (b"7", Learner().export()):
        page.locator("input[type=file]").set_input_files({"name": "7", "mimeType": "", "buffer": contents})
        page.locator(".file-forms:not([aria-busy]) .file-replies .note").wait_for()
        found |= english_on(page)
    assert not found | english_on(page)


@pytest.mark.parametrize("width", [360, 1280])
def test_the_switch_is_remembered_for_that_visitor_alone(visit, width):
    page, other = visit("learn?game=bela", locale="bs-BA", width=width), visit("learn?game=bela", locale="sr-RS")
    speaks(page, "hr")
    switch_to(page, "fr")
    expect(page).to_have_title("Leçons de bela · Atout")
    for one, language in ((page, "fr"), (other, "hr")):
        one.reload()
        site.settled(one)
        speaks(one, language)


def test_a_links_language_stays_with_its_tab_and_changes_no_setting(visit):
    page = visit("play?game=bela&lang=fr")
    site.table(page).locator("[data-action]:not([aria-disabled])").first.click(position={"x": 14, "y": 22})
    site.table(page)
    page.locator(".site-nav").get_by_role("link", name="Cours").click()
    expect(page).to_have_url(re.compile(r"/learn\?.*lang=fr"))
    page.reload()
    site.settled(page)
    speaks(page, "fr")
    page.goto("learn")
    site.settled(page)
    speaks(page, "en")

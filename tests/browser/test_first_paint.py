"""The page as the first response paints it, and the live page taking its place."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from support import site
from support.axe import violations
from support.site import settled, table

STREAMLIT = "**/static/js/index.*"
RULES = "rules?game=bela&rule=must-trump"
# The place and the look of all that is shown above the first thing still to come.
LAYOUT = """page => [...page.querySelectorAll(".prose :is(h1, h2, h3, p, a, dd, li, img, input, summary)")]
    .filter(one => one.checkVisibility() && !one.closest(".loading"))
    .map(one => {
        const { x, y, width, height } = one.getBoundingClientRect(), { color, font } = getComputedStyle(one);
        return [one.textContent, color, font, ...[x, y, width, height].map(Math.round)].join();
    })"""


@pytest.fixture
def blank(browser, server):
    """Gives a new visitor's empty tab. The test fails on any script error."""
    contexts, faults = [], []

    def open_tab(url=server.url, **options):
        contexts.append(site.visitor(browser, url, **options))
        contexts[-1].on("weberror", lambda error: faults.append(error.error.message))
        return contexts[-1].new_page()

    yield open_tab
    for context in contexts:
        context.close()
    assert not faults
    assert "first paint failed" not in server.log.read_text()


@contextmanager
def before_streamlit(page, path, held=STREAMLIT):
    """Within it the script `held` has not come. After it, the live page has taken over."""
    waiting = []
    page.route(held, lambda route: waiting.append(route))
    page.goto(path, wait_until="commit")
    page.locator("#voice").wait_for(state="attached")
    page.wait_for_function("[...document.images].every(one => one.complete) && document.fonts.status === 'loaded'")
    yield page.locator("#first-paint")
    waiting[-1].continue_()
    settled(page)
    page.unroute(held)


@pytest.mark.parametrize(
    ("path", "width", "scheme"),
    [
        (RULES, 360, "light"),
        ("rules?game=bezique&q=marriage", 1280, "dark"),
        (".", 360, "dark"),
        ("learn?game=bela", 1280, "light"),
        ("learn?game=bela&lesson=opening", 360, "light"),
        ("play?game=belote", 1920, "dark"),
        ("play?game=bela&mode=rehearsal", 360, "light"),
        ("practice?game=bela", 360, "light"),
        ("progress", 360, "light"),
        ("table?tool=settle", 360, "light"),
    ],
)
def test_nothing_painted_moves_or_changes_colour_when_the_live_page_takes_over(blank, path, width, scheme):
    page = blank(width=width, color_scheme=scheme)
    with before_streamlit(page, path) as painted:
        before = painted.evaluate(LAYOUT)
        ground = painted.evaluate("page => getComputedStyle(page).backgroundColor")
    assert len(before) > 5
    assert page.locator(".stMain").evaluate(LAYOUT)[: len(before)] == before
    expect(page.locator(".stApp")).to_have_css("background-color", ground)
    assert page.locator("main").count() == page.locator("h1").count() == 1


def test_the_reader_keeps_their_place_their_menu_and_their_focus(blank):
    page = blank()
    with before_streamlit(page, f"{RULES}&try=1") as painted:
        assert not violations(page)
        painted.get_by_text("More", exact=True).evaluate("summary => summary.click()")
        painted.locator("#rule-match-end h3 a").focus()
        painted.locator("#rule-match-end > p").first.evaluate("text => getSelection().selectAllChildren(text)")
        place, selected = painted.locator("#rule-match-end").bounding_box(), page.evaluate("`${getSelection()}`")
    table(page)
    assert page.locator("#rule-match-end").bounding_box() == pytest.approx(place, abs=1)
    expect(page.locator("#rule-match-end h3 a")).to_be_focused()
    assert page.evaluate("`${getSelection()}`") == selected != ""
    expect(page.locator(".site-nav details.narrow")).to_have_attribute("open", "")


def test_a_search_begun_early_is_answered_and_can_be_typed_on(blank):
    page = blank()
    with before_streamlit(page, "rules?game=bela") as painted:
        painted.get_by_role("searchbox").press_sequentially("trump winning")
        for _ in " winning":
            page.keyboard.press("ArrowLeft")
    expect(page.locator(".rule-hits article").first).to_be_visible()
    page.keyboard.type(" partner")
    page.wait_for_url("**q=trump+partner+winning")


def test_a_page_whose_table_has_not_come_stays_unseen_and_unheard(blank):
    page = blank()
    with before_streamlit(page, f"{RULES}&try=1", held="**/BidiComponent.*") as painted:
        page.locator('.stApp[data-test-script-state="notRunning"] .rulebook').wait_for(state="attached")
        expect(painted).to_be_visible()
        assert page.get_by_role("main").count() == page.get_by_role("heading", level=1).count() == 1
    assert page.locator(".card-table").count() == 1


def test_links_work_before_streamlit_has_come_and_the_title_follows_them_afterwards(blank):
    page = blank()
    with before_streamlit(page, "play?game=belote") as painted:
        with page.expect_request(STREAMLIT):
            painted.get_by_role("link", name="Rules", exact=True).click(no_wait_after=True)
        expect(page.get_by_role("heading", level=1)).to_contain_text("The rules of")
    page.get_by_role("link", name="Bezique", exact=True).click()
    expect(page).to_have_title("The rules of Bezique · Atout")
    entry = page.locator(".rulebook h3 a").first
    name = entry.text_content()
    entry.click()
    expect(page).to_have_title(f"Bezique: {name} · Atout")
    page.go_back()
    expect(page).to_have_title("The rules of Bezique · Atout")


def test_with_scripts_off_the_rules_can_be_read_and_searched(blank):
    page = blank(java_script_enabled=False)
    page.goto("play?game=belote")
    page.get_by_role("link", name="read the rules").click()
    page.get_by_role("link", name="Bezique", exact=True).click()
    page.get_by_role("searchbox").fill("marriage")
    page.keyboard.press("Enter")
    expect(page.locator(".rule-hits article").first).to_contain_text("arriage")
    expect(page.get_by_role("heading", level=1)).to_have_text("The rules of Bezique")


def test_under_a_path_prefix_every_request_is_answered(blank, tmp_path):
    with site.serve(tmp_path, env={"STREAMLIT_SERVER_BASE_URL_PATH": "cards"}) as server:
        page, answers = blank(server.url), []
        page.on("response", lambda answer: answers.append(answer))
        with before_streamlit(page, RULES) as painted:
            expect(painted.locator(".rule-linked")).to_be_visible()
        page.get_by_role("link", name="Play", exact=True).click()
        table(page)
        assert not [one.url for one in answers if one.url.startswith("http") and not (one.ok and "/cards/" in one.url)]


@pytest.mark.parametrize("game", ["bela", "bezique"])
def test_a_game_takes_at_most_35_requests_from_a_cold_cache(blank, game):
    page = blank()
    requests = site.requests_of(page)
    page.goto(f"play?game={game}")
    table(page)
    page.wait_for_load_state("networkidle")
    assert len(requests) <= 35, "\n".join(requests)
    assert not [one for one in requests if re.search(r"MaterialSymbols|/play/_stcore", one)]
    first_page = page.request.get(page.url).text()
    scripts = [one for one in requests if one.endswith(".js")]
    assert scripts and [one for one in scripts if one.rpartition("/")[2] not in first_page] == []

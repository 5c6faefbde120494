"""What must hold on every route. The `visit` fixture also fails on a traceback or a request to another origin."""

from itertools import cycle
from random import Random

import pytest
from playwright.sync_api import expect

from support.axe import violations
from support.site import follow, settled, table

ADDRESSES = [
    "",
    "learn?game=bela",
    "learn?game=bela&lesson=opening",
    "rules?game=bezique",
    "practice?game=belote",
    "play?game=bela",
    "play?game=bezique&mode=rehearsal",
    "play?game=bela&view=menu&at=share",
    "play?game=poker",
    "compare",
    "table?game=bela",
    "table?game=belote&tool=settle",
    "table?game=bezique&tool=sheet",
    "progress?game=bela",
    "settings?game=bela",
    "?step=company",
    "?game=bela&step=background",
]

OVERFLOW = """() => [document.documentElement, document.querySelector('[data-testid="stMain"]')]
    .map(box => box.scrollWidth - box.clientWidth)"""
# Links within a sentence are left out, as in WCAG. A hidden input is measured by its label.
SMALL_TARGETS = """() => [...document.querySelectorAll('.stMain :is(a, button, summary, select, input)')]
    .filter(control => control.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    .filter(control => getComputedStyle(control).display !== 'inline' && control.tabIndex >= 0)
    .map(control => [control, (control.closest('label') ?? control).getBoundingClientRect()])
    .filter(([, box]) => box.width && (box.height < 32 || box.width < 32))
    .map(([control, box]) => `${Math.round(box.width)}x${Math.round(box.height)} ${control.outerHTML.slice(0, 90)}`)"""
CONTROLS = """.stMain :is(a[href^="./"]:not([data-copy]), button, summary):visible
    :not([data-testid*="Upload"] *, [data-testid*="Download"] *)""".replace("\n    ", "")


@pytest.mark.parametrize(("scheme", "widths"), [("light", (360, 1280)), ("dark", (1280, 360))], ids=["light", "dark"])
def test_every_page_is_accessible_and_fits(visit, scheme, widths):
    """Each page is seen at one width in the light, and at the other in the dark."""
    page, faults = visit("settings?game=belote", color_scheme=scheme, reduced_motion="reduce"), []
    for address, width in zip(ADDRESSES, cycle(widths)):
        follow(page, address)
        page.set_viewport_size({"width": width, "height": 800})
        page.wait_for_timeout(150)
        found = [("axe", one) for one in violations(page)]
        found += [("sideways", extra) for extra in page.evaluate(OVERFLOW) if extra > 0]
        found += [("small", target) for target in page.evaluate(SMALL_TARGETS) if width == 360]
        found += [("headings", count) for count in [page.locator("h1").count()] if count != 1]
        faults += [(address, width, *fault) for fault in found]
    assert not faults, "\n".join(map(str, faults))


def test_the_first_card_is_three_taps_from_the_home_page(visit):
    page = visit("")
    page.get_by_role("link", name="Start learning").click()
    page.get_by_role("button", name="Skip all").click()
    table(page).get_by_role("button", name="ace of spades").click()
    expect(page.locator(".card-table [role=log]")).to_contain_text("you won it")
    page.get_by_role("link", name="Atout").click()
    expect(page.get_by_role("heading", name="Welcome back")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Never played cards?")).to_be_visible()


@pytest.mark.parametrize("seed", range(2))
def test_a_random_walk_meets_no_error_and_no_stuck_table(visit, seed):
    page, rng = visit("compare", width=(360, 1280)[seed]), Random(seed)
    for step in range(70):
        if step % 5 == 0:
            follow(page, ADDRESSES[step // 5].replace("bela", rng.choice(["bezique", "belote", "bela"])))
        page.locator(CONTROLS).evaluate_all(
            """(controls, luck) => {
                const own = controls.filter(one => !one.closest('.site-nav, .page-head'))
                    .filter(one => !/Print/.test(one.innerText));
                const onTable = own.filter(one => one.closest('.card-table'));
                const pool = onTable.length ? onTable : own;
                pool[Math.floor(luck * pool.length)].click();
            }""",
            rng.random(),
        )
        page.wait_for_timeout(60)
        settled(page)
        expect(page.locator(".card-table:not([data-ready])")).to_have_count(0)
        assert "Something went wrong" not in page.locator(".stMain").inner_text()

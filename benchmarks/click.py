"""From a click to the card on the table, against a one-button page with the same settings; and the server's memory."""

import argparse
from statistics import median

import psutil
from playwright.sync_api import Locator, Page

from activities.settings import GUIDE, Guiding
from benchmarks.button_client import button_site
from benchmarks.crowd import compiled_site
from benchmarks.load_client import p95
from engine.rules import Game
from tests.support.site import chromium, settled, table, visitor, with_setting

PAGES = ("", "learn", "rules", "practice", "compare", "table", "progress", "settings")

# Timed in the browser, so that the driver adds nothing.
_TIMED_CLICK = """(target, answer) => new Promise((resolve) => {
    const started = performance.now();
    const watcher = new MutationObserver(() => {
        if (!document.querySelector(answer)) return;
        watcher.disconnect();
        resolve(performance.now() - started);
    });
    watcher.observe(document.body, { childList: true, subtree: true });
    target.click();
})"""


def timed_click(target: Locator, selector: str) -> float:
    """Milliseconds from the click until an element matches `selector`."""
    return float(target.evaluate(_TIMED_CLICK, selector))


def play_card(page: Page) -> float | None:
    """Make the learner's next move, and time it if it puts a card on the table."""
    choice = table(page).locator(".choices button").first
    card = page.locator(".felt button.card:not([data-dim])").last
    if choice.count():
        choice.click()
        return None
    code = card.get_attribute("data-card")
    waited = timed_click(card, f'.played [data-card="{code}"], .message.hint')
    return None if page.locator(".message.hint").count() else waited


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clicks", type=int, default=100, help="for each game")
    parser.add_argument("--guide", action="store_true", help="leave on the guide, which searches for a blunder first")
    options = parser.parse_args()
    with compiled_site() as site, button_site() as button, chromium() as browser:
        page, yardstick = (visitor(browser, server.url).new_page() for server in (site, button))
        if not options.guide:
            with_setting(page.context, site, GUIDE.key, GUIDE.write(Guiding.OFF))
        yardstick.goto(".")
        presses = 0
        for game in Game:
            page.goto(f"play?game={game}")
            cards: list[float] = []
            buttons: list[float] = []
            while len(cards) < options.clicks:
                if (waited := play_card(page)) is not None:
                    table(page)
                    cards.append(waited)
                    presses += 1
                    buttons.append(timed_click(yardstick.get_by_role("button", name="Click"), f"#after-{presses}"))
            print(
                f"{game}: median {median(cards):.0f} ms, p95 {p95(cards):.0f} ms; one button: median "
                f"{median(buttons):.0f} ms, p95 {p95(buttons):.0f} ms; ratio of p95 {p95(cards) / p95(buttons):.2f}"
            )
            for route in PAGES:
                page.goto(f"./{route}?game={game}")
                settled(page)
        resident = psutil.Process(site.process.pid).memory_info().rss
        print(f"Server memory after those games and every page: {resident / 1e6:.0f} MB")


if __name__ == "__main__":
    main()

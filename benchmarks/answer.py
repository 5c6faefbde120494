"""On a slow line: from a tap until the card has begun to move, against the line's round trip."""

import argparse
from statistics import median

from playwright.sync_api import Page

from benchmarks.crowd import compiled_site
from benchmarks.load_client import p95
from engine.rules import Game
from tests.support.relay import line_to
from tests.support.site import chromium, settled, table, visitor

_SHORT_PAUSES = "document.documentElement.style.setProperty('--pace', 0.25)"

# Timed in the browser, frame by frame. The card has moved once it is drawn 2 px from where it lay.
_TIMED_TAP = """async (card) => {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    const top = () => document.querySelector(`[data-id="${card.dataset.id}"]`)?.getBoundingClientRect().top;
    const [home, started] = [top(), performance.now()];
    const since = async (isDone) => {
        do await new Promise(requestAnimationFrame);
        while (!isDone());
        return performance.now() - started;
    };
    card.click();
    return Promise.all([since(() => !(Math.abs(top() - home) < 2)), since(() => !card.isConnected)]);
}"""


def make_a_move(page: Page) -> list[float] | None:
    """If it is a card: the milliseconds until it moves, and until the server's answer is drawn."""
    choice = table(page).locator(".choices button").first
    if choice.count():
        choice.click()
        return None
    return list(page.locator(".hand button.card:not([data-dim])").last.evaluate(_TIMED_TAP))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=20, help="for each game")
    parser.add_argument("--round-trip", type=int, default=300, help="in milliseconds")
    arguments = parser.parse_args()
    with compiled_site() as site, line_to(site) as line, chromium() as browser:
        page = visitor(browser, line.url, pauses=True).new_page()
        for game in Game:
            line.delay = 0
            page.goto(f"play?game={game}")
            settled(page)
            page.evaluate(_SHORT_PAUSES)
            line.delay = arguments.round_trip / 2000
            times: list[list[float]] = []
            while len(times) < arguments.taps:
                if timed := make_a_move(page):
                    times.append(timed)
            moved, answered = ([one[place] / arguments.round_trip for one in times] for place in (0, 1))
            print(
                f"{game}: moves after {median(moved):.2f} round trips (p95 {p95(moved):.2f}), "
                f"answered after {median(answered):.2f}"
            )


if __name__ == "__main__":
    main()

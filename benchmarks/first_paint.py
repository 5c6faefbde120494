"""A first visit over slow 4G: the time to the first paint and to a usable page, and the requests that it takes."""

import argparse
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser

from benchmarks.crowd import compiled_site
from tests.support.site import chromium, requests_of, visitor

# Lighthouse's "slow 4G": a round trip of 150 ms, 1.6 Mbit/s down and 750 kbit/s up. Throughput is in bytes a second.
SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}

_LIVE = '.stApp[data-test-script-state="notRunning"]'
USABLE = {
    "": f"{_LIVE} h1",
    "rules?game=bela": f"{_LIVE} input[type=search]",
    "play?game=bela": ".card-table[data-ready]",
}
"""What is in sight once each page answers a tap."""

# Timed in the browser, so that the driver adds nothing.
_WATCH = """window.usable = new Promise((resolve) => {{
    const look = () => document.querySelector({selector!r})?.checkVisibility({{ visibilityProperty: true }})
        ? resolve(performance.now()) : requestAnimationFrame(look);
    look();
}})"""
_FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
_BYTES = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


class VisitTimes(NamedTuple):
    first_paint_ms: float
    usable_ms: float
    requests: float
    kilobytes: float


def first_visit(browser: Browser, url: str, path: str) -> VisitTimes:
    with visitor(browser, url) as context:
        page = context.new_page()
        page.add_init_script(_WATCH.format(selector=USABLE[path]))
        line = context.new_cdp_session(page)
        line.send("Network.enable")
        line.send("Network.emulateNetworkConditions", SLOW_4G)
        requests = requests_of(page)
        page.goto(f"./{path}")
        usable = page.evaluate("window.usable")
        page.wait_for_load_state("networkidle")
        return VisitTimes(page.evaluate(_FIRST_PAINT), usable, len(requests), page.evaluate(_BYTES) / 1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5, help="for each page, after one that warms the server")
    count = parser.parse_args().visits
    with compiled_site() as site, chromium() as browser:
        for path in USABLE:
            _, *visits = (first_visit(browser, site.url, path) for _ in range(count + 1))
            usual = VisitTimes(*map(median, zip(*visits, strict=True)))
            print(
                f"/{path}: first paint {usual.first_paint_ms:.0f} ms, usable {usual.usable_ms:.0f} ms, ratio "
                f"{usual.first_paint_ms / usual.usable_ms:.2f}; {usual.requests:.0f} requests, {usual.kilobytes:.0f} kB"
            )


if __name__ == "__main__":
    main()

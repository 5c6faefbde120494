"""A real server and a real browser, for browser tests and benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Browser, BrowserContext, Locator, Page, ViewportSize, expect, sync_playwright

from progress.database import Database
from progress.learner import Learner
from ui.cookie import COOKIE, visitor_id

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE = 60_000

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
_NO_PAUSES = "addEventListener('DOMContentLoaded', () => document.documentElement.style.setProperty('--pace', 0))"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@dataclass(eq=False)
class Server:
    url: str
    port: int
    process: subprocess.Popen[bytes]
    log: Path
    start: Callable[[], subprocess.Popen[bytes]]

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    def restart(self) -> None:
        """A new process, on the same port and data."""
        self.stop()
        self.process = self.start()
        _await_health(self)


@contextmanager
def serve(
    folder: Path, port: int | None = None, env: Mapping[str, str] = {}, command: Sequence[str] = ()
) -> Iterator[Server]:
    """`atout serve` on loopback, with its data and its log in `folder`. Another `command` gets the port appended."""
    port = port or free_port()
    folder.mkdir(parents=True, exist_ok=True)
    log = folder / f"server-{port}.log"
    command = command or [sys.executable, "-m", "atout", "serve", "--no-browser", "--port"]
    inherited = {name: value for name, value in os.environ.items() if name != "ATOUT_DATABASE_URL"}
    variables = {**inherited, "ATOUT_DATA_DIR": str(folder), **env}

    def start() -> subprocess.Popen[bytes]:
        with log.open("ab") as output:
            return subprocess.Popen([*command, str(port)], env=variables, cwd=folder, stdout=output, stderr=output)

    prefix = env.get("STREAMLIT_SERVER_BASE_URL_PATH", "").strip("/")
    server = Server(f"http://127.0.0.1:{port}/{prefix}".rstrip("/"), port, start(), log, start)
    try:
        _await_health(server)
        yield server
    finally:
        server.stop()


def _await_health(server: Server) -> None:
    deadline = time.monotonic() + 120
    while server.process.poll() is None and time.monotonic() < deadline:
        try:
            build_opener(ProxyHandler({})).open(f"{server.url}/_stcore/health", timeout=5).close()
            return
        except OSError:
            time.sleep(0.1)
    raise RuntimeError(f"The server did not start:\n{server.log.read_text()}")


@contextmanager
def chromium(executable: str | None = CHROMIUM, flags: Sequence[str] = ()) -> Iterator[Browser]:
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=[*_QUIET, *flags])
        yield browser
        browser.close()


def window(width: int) -> ViewportSize:
    return {"width": width, "height": 740 if width < 600 else 800}


def visitor(browser: Browser, url: str, width: int = 360, pauses: bool = False, **options: Any) -> BrowserContext:
    """A new visitor, with cookies of their own. Unless `pauses`, the card table plays its scenes at once."""
    context = browser.new_context(base_url=url + "/", viewport=window(width), **options)
    context.set_default_timeout(PATIENCE)
    if not pauses:
        context.add_init_script(_NO_PAUSES)
    return context


def settled(page: Page) -> None:
    """Wait until the page has run to its end."""
    page.locator('.stApp[data-test-script-state="notRunning"]:not(:has([data-stale="true"])) h1').first.wait_for()


def follow(page: Page, address: str) -> None:
    """Go to an address as a link does, without loading Streamlit again."""
    page.evaluate("document.querySelector('h1').dataset.old = ''")
    page.evaluate(
        "address => (history.pushState(null, '', `./${address}`), dispatchEvent(new PopStateEvent('popstate')))",
        address,
    )
    page.locator("h1:not([data-old])").wait_for(state="attached")
    settled(page)


def table(page: Page) -> Locator:
    """The card table, once it takes input."""
    found = page.locator(".card-table[data-ready]").first
    found.wait_for()
    return found


def tap(page: Page, action: str) -> None:
    """Tap the card or button that sends `action`, on the part of it that an overlapped card shows."""
    table(page).locator(f'[data-action="{action}"]').first.click(position={"x": 14, "y": 22})
    table(page)


def requests_of(page: Page) -> list[str]:
    """A list that gains the address of every request to a server from now on, the websocket's too."""
    addresses: list[str] = []
    page.on("request", lambda request: addresses.append(request.url) if request.url.startswith("http") else None)
    page.on("websocket", lambda socket: addresses.append(socket.url))
    return addresses


def with_setting(context: BrowserContext, server: Server, key: str, value: str) -> None:
    """Make the context a visitor of the server's who has one setting already."""
    context.request.get(server.url)
    (token,) = {cookie["value"] for cookie in context.cookies() if cookie["name"] == COOKIE}
    database = Database.open(f"sqlite:///{server.log.parent}/atout.sqlite3")
    Learner(database, visitor_id({COOKIE: token}) or "").set_setting(key, value)
    database.close()

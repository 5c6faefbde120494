import shutil
from contextlib import ExitStack
from functools import cache
from urllib.parse import urljoin

import pytest

from support import site
from support.relay import Gap, line_to
from support.warm_context import WarmContext

# The same engine as Chromium's. Without the browser's own windows, it opens a page for half the work.
HEADLESS_SHELL = shutil.which("chromium-headless-shell")
ONE_PROCESS_FOR_ALL_TABS = ["--process-per-site", "--renderer-process-limit=1"]
# Pages are laid out and painted, but with no memory for tiles they never become pixels. Leave it out for a screenshot.
NO_PIXELS = "--force-gpu-mem-available-mb=0"


@pytest.fixture(scope="session")
def browser():
    if not site.CHROMIUM:
        pytest.skip("Browser tests need chromium on the PATH.")
    with site.chromium(HEADLESS_SHELL or site.CHROMIUM, [*ONE_PROCESS_FOR_ALL_TABS, NO_PIXELS]) as running:
        yield running


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with site.serve(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture(scope="session")
def forgetful_server(browser, tmp_path_factory):
    """It drops a session as soon as its line goes, and not two minutes later."""
    forgets = {"STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL": "0"}
    with site.serve(tmp_path_factory.mktemp("forgetful"), env=forgets) as running:
        yield running


@pytest.fixture(scope="session")
def line_for():
    """Gives the one line to a server. Its address stays the same, and so the browser's cache serves every test."""
    with ExitStack() as lines:
        yield cache(lambda server: lines.enter_context(line_to(server)))


@pytest.fixture(scope="session")
def warm_context(browser, server):
    return WarmContext(browser, server.url)


@pytest.fixture(params=["kept", "dropped"])
def gap(request, line_for):
    """A gap in the line, over which the session is kept or dropped. Ask for "restarted" by indirect parameter."""
    server = request.getfixturevalue("server" if request.param == "kept" else "forgetful_server")
    logged = len(server.log.read_text())
    line_for(server).renew()
    yield Gap(line_for(server), restarts=request.param == "restarted")
    assert "Traceback" not in server.log.read_text()[logged:]


@pytest.fixture
def visit(browser, server, warm_context, request):
    """Open a path as a new visitor. The test fails on any script error, traceback or request to another origin.

    A match is opened without its guide, which would ask about a poor card only once the solver had loaded.
    """
    host = request.getfixturevalue("gap").line.server if "gap" in request.fixturenames else server
    opened, contexts, faults = ExitStack(), [], []
    logged = len(server.log.read_text())

    def watch(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
            faults.append(f"request to {request.url}")

    def note(error):
        faults.append(error.error.message)

    def open_page(path, url=server.url, width=360, color_scheme=None, reduced_motion=None, **options):
        is_ordinary = not (contexts or options)
        context = opened.enter_context(warm_context.lent() if is_ordinary else site.visitor(browser, url, **options))
        contexts.append(context)
        for event, listener in ("weberror", note), ("request", watch):
            context.on(event, listener)
            opened.callback(context.remove_listener, event, listener)
        if "play?" in path:
            site.with_setting(context, host, "guide", "off")
        page = context.new_page()
        page.set_viewport_size(site.window(width))
        page.emulate_media(color_scheme=color_scheme, reduced_motion=reduced_motion)
        page.goto(urljoin(f"{url}/", path.lstrip("/")))
        site.settled(page)
        return page

    with opened:
        yield open_page
    assert not faults
    assert "Traceback" not in server.log.read_text()[logged:]

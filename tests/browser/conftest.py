import pytest

from support import site
from support.relay import Gap, line_to


@pytest.fixture(scope="session")
def browser():
    if not site.CHROMIUM:
        pytest.skip("Browser tests need chromium on the PATH.")
    with site.chromium() as running:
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


@pytest.fixture(params=["kept", "dropped"])
def gap(request):
    """A gap in the line, over which the session is kept or dropped. Ask for "restarted" by indirect parameter."""
    server = request.getfixturevalue("server" if request.param == "kept" else "forgetful_server")
    logged = len(server.log.read_text())
    with line_to(server) as line:
        yield Gap(line, restarts=request.param == "restarted")
    assert "Traceback" not in server.log.read_text()[logged:]


@pytest.fixture
def visit(browser, server, request):
    """Open a path as a new visitor. The test fails on any script error, traceback or request to another origin.

    A match is opened without its guide, which would ask about a poor card only once the solver had loaded.
    """
    host = request.getfixturevalue("gap").line.server if "gap" in request.fixturenames else server
    contexts, faults = [], []
    logged = len(server.log.read_text())

    def watch(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
            faults.append(f"request to {request.url}")

    def open_page(path, url=server.url, **options):
        context = site.visitor(browser, url, **options)
        contexts.append(context)
        context.on("weberror", lambda error: faults.append(error.error.message))
        context.on("request", watch)
        if "play?" in path:
            site.with_setting(context, host, "guide", "off")
        page = context.new_page()
        page.goto(path.lstrip("/") or ".")
        site.settled(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
    assert "Traceback" not in server.log.read_text()[logged:]

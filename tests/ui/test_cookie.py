import re
from html import unescape

import pytest
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route
from starlette.testclient import TestClient
from streamlit.testing.v1 import AppTest

from support.pages import html
from ui import visitor
from ui.cookie import COOKIE, VisitorCookie, visitor_id

TOKEN = "t" * 43


def get(path="/", method="GET", site="http://testserver", **headers):
    routes = [
        Route("/", lambda _: HTMLResponse("page"), methods=["GET", "POST"]),
        Route("/script.js", lambda _: Response("", media_type="text/javascript")),
        Route("/unchanged", lambda _: Response(status_code=304)),
    ]
    client = TestClient(Starlette(routes=routes, middleware=[Middleware(VisitorCookie)]), base_url=site)
    return client.request(method, path, headers={name.replace("_", "-"): v for name, v in headers.items()}).headers


def test_each_new_visitor_gets_a_lasting_private_cookie():
    first, second = get(), get()
    assert re.fullmatch(rf"{COOKIE}=[\w-]{{43}}; Max-Age=34560000; Path=/; HttpOnly; SameSite=Lax", first["set-cookie"])
    assert first["set-cookie"] != second["set-cookie"]
    assert "private" in first["cache-control"]


def test_a_visit_renews_the_cookie_even_from_the_browsers_cache():
    for path in "/", "/unchanged":
        assert get(path, cookie=f"{COOKIE}={TOKEN}", accept="text/html")["set-cookie"].startswith(f"{COOKIE}={TOKEN};")


def test_only_loading_a_page_sets_it():
    assert all("set-cookie" not in headers for headers in (get("/script.js"), get("/unchanged"), get(method="POST")))


@pytest.mark.parametrize("token", ["", "1", TOKEN + "t", "é" * 43])
def test_a_token_of_another_shape_is_nobody(token):
    assert visitor_id({COOKIE: token}) is None


def test_a_guessable_token_is_replaced():
    assert not get(cookie=f"{COOKIE}=1")["set-cookie"].startswith(f"{COOKIE}=1;")


def test_it_is_secure_under_https_and_behind_a_tls_proxy():
    assert get(site="https://testserver")["set-cookie"].endswith("; Secure")
    assert get(x_forwarded_proto="https, http")["set-cookie"].endswith("; Secure")


def test_it_keeps_to_the_sites_path_prefix(monkeypatch):
    monkeypatch.setattr("streamlit.get_option", {"server.baseUrlPath": "/cards/"}.get)
    assert "; Path=/cards;" in get()["set-cookie"]


def counting_page():
    import streamlit as st

    from coach.searcher import IN_PROCESS
    from ui.page import storage_notice
    from ui.visitor import admit_visitor, current_visitor

    admit_visitor(IN_PROCESS)
    learner = current_visitor().learner
    visits = learner.settings().get("visits", "") + "I"
    learner.set_setting("visits", visits)
    st.text(visits)
    storage_notice(current_visitor())


@pytest.fixture
def data_dir(monkeypatch, tmp_path):
    monkeypatch.delenv("ATOUT_DATABASE_URL", raising=False)
    monkeypatch.setenv("ATOUT_DATA_DIR", str(tmp_path))
    monkeypatch.setattr(visitor, "visitor_id", lambda _: visitor_id({COOKIE: TOKEN}))
    return tmp_path


def visit():
    return AppTest.from_function(counting_page, default_timeout=60).run()


def test_a_new_session_finds_the_data_and_storage_never_sees_the_token(data_dir):
    assert [visit().text[0].value for _ in range(2)] == ["I", "II"]
    stored = b"".join(file.read_bytes() for file in data_dir.iterdir())
    assert visitor_id({COOKIE: TOKEN}).encode() in stored
    assert TOKEN.encode() not in stored


def test_without_a_cookie_the_page_works_and_says_so():
    page = visit()
    assert "host does not pass this one on" in unescape(html(page))
    assert page.run().text[0].value == "II"


def test_with_a_damaged_database_the_page_works_and_says_what_to_do(data_dir, caplog):
    (data_dir / "atout.sqlite3").write_text("my shopping list")
    page = visit()
    assert "restore a backup" in unescape(html(page))
    assert page.run().text[0].value == "II"
    assert "atout.sqlite3" in caplog.text

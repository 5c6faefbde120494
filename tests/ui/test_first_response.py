"""The first response, as a program with no scripts reads it."""

import re
import threading
from html import unescape

import pytest
import streamlit as st
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.testclient import TestClient

from activities import settings
from activities.address import Route, address
from activities.deal_codes import deal_code
from activities.match.opening import open_match
from engine.rules import Game, parse_rules
from support.activities import new_visitor
from support.languages import english_in, texts_in_html
from support.pages import open_page
from ui import assets, first_paint, first_response
from ui.cookie import COOKIE, VisitorCookie
from ui.routes import home_screen
from ui.visitor import learner_for
from words.voice import Deck

ANA, IVO = {COOKIE: "a" * 43}, {COOKIE: "i" * 43}
PAGES = [
    *(f"{route}?game=belote" for route in Route),
    "learn?game=belote&lesson=opening",
    "rules?game=belote&rule=follow-suit&try=1&q=7",
    "play?game=belote&mode=rehearsal",
    "practice?game=belote&mode=daily",
    "table?game=belote&tool=settle",
    "table?game=belote&tool=sheet",
]


@pytest.fixture(autouse=True)
def storage(monkeypatch, tmp_path, caplog):
    monkeypatch.delenv("ATOUT_DATABASE_URL", raising=False)
    monkeypatch.setenv("ATOUT_DATA_DIR", str(tmp_path))
    monkeypatch.setattr(first_response, "SECONDS_FOR_SETTINGS", 100)
    monkeypatch.setattr(first_response, "SECONDS_FOR_PAINTING", 100)


def get(path, cookies=None, **headers):
    middleware = [Middleware(VisitorCookie), Middleware(first_response.FirstResponse)]
    site = Starlette(routes=[assets.route, home_screen.route], middleware=middleware)
    return TestClient(site, cookies=cookies).get(f"/{path}", headers=headers)


def body(response):
    return response.text.partition("<body>")[2].partition("</body>")[0]


def metadata(response):
    found = re.findall(r'<meta (?:name|property)="([^"]+)" content="([^"]*)"', response.text)
    found += re.findall(r"<(title)>(.*?)<", response.text)
    return {name: unescape(content) for name, content in found}


def with_house_rules(cookies):
    visitor = new_visitor(0, learner_for(cookies))
    visitor.set(settings.rules_of(Game.BELA), parse_rules("bela club"))
    visitor.set(settings.deck_of(Game.BELA), Deck.HUNGARIAN)
    return visitor.learner


@pytest.mark.parametrize("path", PAGES)
def test_every_page_is_painted_with_no_session_and_saves_nothing(path, monkeypatch, caplog):
    # Outside a session, Streamlit would give every visitor the same state.
    for name in ("session_state", "context", "query_params", "html", "container"):
        monkeypatch.setattr(st, name, None)
    stored = learner_for(ANA).export().partition(b"settings")[2]
    painted = body(get(path, ANA))
    assert "first paint failed" not in caplog.text
    assert 'class="site-nav"' in painted and painted.count("<h1") == 1
    assert learner_for(ANA).export().partition(b"settings")[2] == stored


def test_the_rules_are_those_of_the_live_page_under_the_visitors_own_settings():
    learner = with_house_rules(ANA)
    painted = body(get("rules?game=bela&rule=follow-suit", ANA))
    for element in open_page("rules", learner, game="bela", rule="follow-suit").get("html"):
        assert element.proto.body in painted
    assert "follows the club rules" in painted and "hungarian/QH.svg" in painted


def test_no_cache_may_give_one_visitors_page_to_another():
    with_house_rules(ANA)
    answers = [get("rules?game=bela", cookies) for cookies in (ANA, IVO, None)]
    assert ["hungarian/QH.svg" in body(answer) for answer in answers] == [True, False, False]
    for answer in answers:
        assert answer.headers["cache-control"] == "private, no-cache"
        assert answer.headers["vary"] == "Cookie, Accept-Language"


def test_it_speaks_the_visitors_language(pseudo_language):
    learner_for(ANA).set_setting("language", "pseudo")
    for path in PAGES:
        answer = get(path, ANA)
        words = [metadata(answer)[name] for name in ("title", "description", "og:title", "og:image:alt")]
        assert '<html lang="pseudo">' in answer.text
        assert not [text for text in (*words, *texts_in_html(body(answer))) if english_in(text)]


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("fr-CA,fr;q=0.9,en;q=0.8", "fr"),
        ("bs", "hr"),
        ("sr-Latn-RS", "hr"),
        ("de,hr;q=0.5", "hr"),
        ("de", "en"),
        ("*", "en"),
    ],
)
def test_a_first_visit_follows_the_browser(accepted, language):
    assert f'<html lang="{language}">' in get("", **{"accept-language": accepted}).text


def test_a_links_language_outranks_the_setting_which_outranks_the_browser():
    learner_for(ANA).set_setting("language", "fr")
    for more, language in (("", "fr"), ("&lang=en", "en"), ("&lang=hr", "hr"), ("&lang=klingon", "fr"), ("", "fr")):
        assert f'<html lang="{language}">' in get(f"rules?game=bela{more}", ANA, **{"accept-language": "hr"}).text


def test_with_a_damaged_database_the_basic_rules_are_painted(tmp_path):
    (tmp_path / "atout.sqlite3").write_text("my shopping list")
    assert "follows the basic rules" in body(get("rules", ANA))


def test_storage_that_does_not_answer_is_not_waited_for(monkeypatch):
    answered = threading.Event()
    monkeypatch.setattr(first_response, "SECONDS_FOR_SETTINGS", 0.01)
    monkeypatch.setattr(first_response, "learner_for", lambda _: answered.wait())
    try:
        assert "follows the basic rules" in body(get("rules", ANA))
    finally:
        answered.set()


def test_a_fault_in_painting_leaves_a_page_that_can_still_start(monkeypatch, caplog):
    monkeypatch.setitem(first_paint._PAINTERS, Route.RULES, lambda *_: 1 / 0)
    assert 'class="site-nav"' in body(get("rules")) and "ZeroDivisionError" in caplog.text


def test_a_bad_link_says_why_and_is_not_listed():
    answer = get("play?game=<b>poker")
    assert "This link does not open" in body(answer) and "&lt;b&gt;poker" in body(answer)
    assert metadata(answer)["robots"] == "noindex"
    assert get("nowhere", accept="text/html").status_code == 404


def test_each_page_has_a_title_and_a_description_of_its_own():
    found = [metadata(get(path)) for path in PAGES if "daily" not in path]
    assert len({one["title"] for one in found}) == len({one["description"] for one in found}) == len(found)


def test_a_rules_preview_gives_the_rule_and_nothing_of_the_visitors():
    with_house_rules(ANA)
    own, public = (metadata(get("rules?game=bela&rule=must-trump&q=secret", cookies)) for cookies in (ANA, None))
    assert own == public
    assert own["title"].startswith("Bela: ") and "trump" in own["og:description"]
    assert own["og:url"] == "http://testserver/rules?game=bela&rule=must-trump"


@pytest.mark.parametrize("parameter", ["deal", "review"])
def test_a_shared_deal_shows_none_of_its_cards(parameter):
    codes = [deal_code(open_match(address(Route.PLAY), new_visitor(seed)).saved.deal) for seed in (1, 2)]
    one, other = (get(f"play?game=bela&{parameter}={code}") for code in codes)
    assert codes[0] != codes[1] and one.text == other.text
    assert metadata(one)["robots"] == "noindex" and "does not open" not in one.text


def test_behind_a_proxy_and_a_prefix_the_preview_and_the_manifest_lead_to_pictures(monkeypatch):
    real = st.get_option
    monkeypatch.setattr(st, "get_option", lambda name: "cards" if name == "server.baseUrlPath" else real(name))
    answer = get("cards/rules", **{"x-forwarded-proto": "https"})
    preview = metadata(answer)["og:image"]
    assert preview.startswith("https://testserver/cards/_atout/")
    manifest = get("cards/" + re.search(r'rel="manifest" href="\./([^"]+)"', answer.text)[1]).json()
    icons = [icon["src"] for icon in manifest["icons"]] + re.findall(r'touch-icon" href="([^"]+)"', answer.text)
    for path in (preview.removeprefix("https://testserver/"), *(f"cards/{icon[2:]}" for icon in icons)):
        assert get(path).content.startswith(b"\x89PNG")
    assert len(icons) == 4 and get("rules").status_code == 404


@pytest.mark.parametrize("path", ["?", "learn?game=bela&", "rules?game=bela&rule=pair&q=capot&"])
def test_with_no_scripts_every_link_to_a_page_keeps_the_addresss_language(path):
    def links(response):
        tags = [tag for tag in re.findall(r"<a [^>]*>", body(response)) if "data-language" not in tag]
        return [unescape(href) for tag in tags for href in re.findall(r'href="(\./(?!_files)[^"#]*)', tag)]

    french = links(get(f"{path}lang=fr"))
    assert len(french) > 8 and all(re.fullmatch(r"[^?]*\?(.*&)?lang=fr", href) for href in french)
    assert not [href for href in links(get(path, **{"accept-language": "fr"})) if "lang=" in href]


def test_with_no_scripts_a_search_keeps_the_addresss_language_and_the_switch_changes_it():
    page = body(get("rules?game=bela&lang=fr"))
    assert '<input type="hidden" name="lang" value="fr">' in page and 'lang=hr" lang="hr"' in page
    assert 'name="lang"' not in body(get("rules?game=bela"))

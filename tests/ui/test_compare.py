import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from support.pages import html, open_page, run
from support.panel import address, markup, send, tap, text


@pytest.mark.parametrize(
    ("view", "sent", "said"),
    [
        ("table", tap("two"), "Bela, club rules"),
        ("cards", tap("pick"), "Trumps: hearts The trick Your hand"),
        ("which", tap("change", **{"from": "bela", "to": "bezique"}), "Play through the differences"),
    ],
)
def test_a_tap_goes_to_the_address_and_outlasts_a_whole_run(view, sent, said):
    app = open_page("compare", view=view)
    before, tapped = markup(app), markup(send(app, sent))
    assert said in text(app) and tapped != before
    assert markup(open_page("compare", **dict(parse_qsl(urlsplit(address(app)).query)))) == tapped
    assert markup(run(app)) == tapped


def test_each_game_has_its_pitch():
    page = html(open_page("compare", view="which"))
    assert "Which should I learn?" in page
    assert re.findall(">(Learn [^<]*)<", page) == ["Learn Bezique", "Learn Belote", "Learn bela"]


@pytest.mark.parametrize(("known", "new"), [("belote", "bela"), ("bela", "belote"), ("bela", "bezique")])
def test_the_traps_lead_to_the_bridge_lesson(known, new):
    traps = markup(open_page("compare", view="which", **{"from": known, "to": new}))
    lesson = re.search(r"lesson=([\w-]+)", traps)[1]
    assert lesson.endswith(f"to-{new}") and "note bad" not in html(open_page("learn", game=new, lesson=lesson))


@pytest.mark.parametrize(
    "query",
    [
        {"game": "whist"},
        {"view": "3d"},
        {"rules": "bela"},
        {"rules": "bela,belote sweep=1"},
        {"rows": "some"},
        {"view": "cards", "cards": "H/AS AS AS/"},
        {"view": "cards", "rules": "bela,bela,bela"},
        {"view": "cards", "topic": "luck"},
        {"view": "which", "from": "whist"},
    ],
)
def test_a_bad_link_gets_a_message_and_a_way_on(query):
    page = html(open_page("compare", **query))
    assert "does not open" in page and "./compare?game=bela" in page

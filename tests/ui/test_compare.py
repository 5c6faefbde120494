import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest

from engine.rules import rules_for, rules_text
from progress.learner import Learner
from support.pages import html, open_page
from support.panel import address, markup, send, tap, text


def follow(link, learner=None):
    return open_page("compare", learner, **dict(parse_qsl(urlsplit(unescape(link)).query)))


@pytest.fixture
def learner():
    learner = Learner()
    learner.set_setting("rules.bela", "bela partner_exempt=true target=701")
    return learner


def test_the_three_games_stand_side_by_side_under_the_learners_rules(learner):
    app = open_page("compare", learner)
    assert "Target Bezique and Belote 1000 points. Bela 701 points." in text(app)
    assert 'alt="jack of hearts"' in markup(app)
    assert "When your partner is winning" in text(app)
    assert "When your partner is winning" not in text(send(app, tap("change", differences="on")))


def test_my_table_is_set_against_a_preset_and_the_link_carries_both(learner):
    app = send(open_page("compare", learner, game="bela"), tap("two"))
    assert re.findall("<h3>(.*?)</h3>", markup(app)) == ["When your partner is winning", "Target"]
    assert "Bela, my table 701 points" in text(app)
    assert "Bela, house rules 701 points" in text(follow(address(app)))
    send(app, tap("change", column0=rules_text(rules_for("bela")), differences="on"))
    assert "the same in every way" in text(app)


def test_examples_come_round_and_dealt_cards_show_a_difference():
    app = open_page("compare", view="cards")
    assert "Bezique ace of hearts wins" in text(app) and "Belote and bela jack of hearts wins" in text(app)
    seen = {address(send(app, tap("example"))) for _ in range(8)}
    assert len(seen) == 7
    send(app, {"id": "a1", "fields": {"do": "deal"}})
    assert address(app) not in seen and 'class="note hint"' in markup(app)


def test_picked_cards_open_the_same_for_anyone(learner):
    app = open_page("compare", learner, view="cards")
    send(app, tap("pick"), tap("clear"), tap("type", typed="AS 8S"), tap("row 1"), tap("card 7H"), tap("card 7C"))
    assert "cards=H/AS+8S/7H+7C&" in address(send(app, tap("card KD"), tap("card KD")))
    for page in (app, follow(address(app))):
        assert "Bezique This cannot happen Bezique has two players" in text(page)
        assert "Belote and bela Any card" in text(page)


@pytest.mark.parametrize(("known", "new"), [("belote", "bela"), ("bela", "belote"), ("bela", "bezique")])
def test_the_traps_lead_to_the_bridge_lesson(known, new):
    traps = markup(open_page("compare", view="which", **{"from": known, "to": new}))
    lesson = re.search(r"lesson=([\w-]+)", traps)[1]
    assert lesson.endswith(f"to-{new}") and "note bad" not in html(open_page("learn", game=new, lesson=lesson))


def test_traps_follow_the_rules_and_lead_to_cards(learner):
    assert "A winning partner does not let you off" in text(open_page("compare", view="which"))
    app = open_page("compare", learner, view="which")
    assert "Which should I learn?" in html(app) and "A winning partner" not in text(app)
    send(app, tap("change", **{"from": "bezique", "to": "belote"}))
    link = re.search(r'href="([^"]*)"[^>]*>See it on the cards', markup(app))[1]
    assert "nine of hearts wins" in text(follow(link))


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

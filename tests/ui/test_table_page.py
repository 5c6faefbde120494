from urllib.parse import parse_qsl, urlsplit

import pytest

from progress.database import Database
from progress.learner import Learner
from support.pages import html, open_page, run
from support.panel import address, send, tap, text


def deal(points):
    return tap("write played", match="first", form="played", side="0", share0=points)


@pytest.fixture
def learner():
    return Learner()


def test_a_tap_that_comes_again_is_made_once(learner):
    first = deal("100")
    app = send(open_page("table", learner, game="bela"), first)
    assert "We 210 They 114" in text(send(app, first, deal("110")))
    assert "We 210 They 114" in text(send(open_page("table", learner, game="bela"), first))


def test_a_whole_run_catches_up_and_keeps_undo_and_the_open_correction(learner):
    first = deal("100")
    app = send(open_page("table", learner, game="bela"), first, tap(f"edit {first['id']}"))
    send(open_page("table", learner, game="bela"), deal("110"))
    said = text(run(app))
    assert "We 210 They 114" in said and "Made Undo" in said and "Correct this line" in said


def test_a_followers_page_has_the_pad_alone_and_leaves_their_settings_as_they_were():
    database = Database.in_memory()
    keeper, follower = Learner(database, "keeper"), Learner(database, "follower")
    send(open_page("table", keeper, game="bela"), deal("100"), tap("share"))
    follower.set_setting("last_game", "belote")
    app = open_page("table", follower, watch=keeper.published("pad.bela"), game="bezique", tool="settle")
    assert "Bela: live score" in text(app) and "side 100" in text(send(app, deal("110"), tap("new")))
    assert follower.settings() == {"last_game": "belote"} and "Settle an argument" not in html(app)
    assert "not copied whole" in text(open_page("table", follower, watch="<b>"))


def test_the_heading_names_the_rules_of_the_match_on_the_pad(learner):
    learner.set_setting("rules.bela", "bela target=501")
    send(open_page("table", learner, game="bela"), deal("100"))
    learner.set_setting("rules.bela", "bela club")
    app = open_page("table", learner, game="bela")
    assert "House rules" in html(app)
    assert "Club rules" in html(send(app, tap("new")))


def test_an_unreadable_pad_has_its_heading_and_can_be_replaced(learner):
    learner.save("pad.bela", '{"version": 9}', 0)
    app = open_page("table", learner, game="bela")
    assert "Basic rules" in html(app) and "newer version" in text(app)
    assert "Deal 1" in text(send(app, tap("replace")))


def test_picked_cards_go_to_the_address_and_outlast_a_whole_run():
    app = send(open_page("table", game="bela", tool="settle"), tap("card AH"), tap("card 9H"))
    query = dict(parse_qsl(urlsplit(address(app)).query))
    assert "nine of hearts is winning" in text(run(app))
    assert "nine of hearts is winning" in text(open_page("table", **query))


@pytest.mark.parametrize(
    "query",
    [
        {"tool": "abacus"},
        {"ask": "meld"},
        {"cards": "H/AS/"},
        {"cards": "H/AS AS"},
        {"cards": "H/" + "AS " * 5000},
        {"rules": "belote"},
        {"rules": "bela tie=<b>"},
        {"rules": "bela " * 1000},
    ],
)
def test_a_bad_link_gets_a_message_and_a_way_on(query):
    page = html(open_page("table", **{"game": "bela", "tool": "settle", **query}))
    assert "does not open" in page and "./table?game=belote" in page and "<b>" not in page


def test_the_cheat_sheet_is_the_third_tool():
    page = html(open_page("table", game="belote", tool="sheet"))
    assert page.count("<h1") == 1 and "One A4 page" in page

"""What only the page does. The matches themselves are tested in tests/activities."""

import re
from html import unescape

import pytest

from activities.address import Address
from activities.rule_names import rules_name
from engine.match import Match
from engine.record import MAX_LENGTH, write_record
from progress.learner import Learner
from support import pages, panel
from support.play import NOBODY_DECLARES, fixed_match, learner_at, match_after, played_out, query_of, saved
from words.render import speech


def playing(match, slot="game", **query):
    learner = learner_at(match, slot)
    return learner, pages.open_page("play", learner, game=match.rules.game.value, **query)


def test_the_heading_follows_when_a_new_match_takes_new_rules():
    learner, app = playing(Match((played_out(match_after(rules="bela club target=50")),)))
    learner.set_setting("rules.bela", "bela basic")
    pages.run(app)
    own_rules = speech(rules_name(saved(learner, "game.bela").rules))
    assert own_rules in pages.html(app) and "keeps the rules" in pages.html(app)
    pages.send(app, "restart")
    assert "Basic rules" in pages.html(app) and "keeps the rules" not in pages.html(app)


def test_a_whole_run_leaves_the_address_where_the_table_is():
    _, app = playing(match_after(NOBODY_DECLARES))
    pages.run(pages.run(pages.send(app, "order")))
    assert "back" in pages.actions(app)


def test_a_link_is_headed_with_its_own_rules_and_leads_back():
    page = pages.html(pages.open_page("play", Learner(), **query_of(match_after().deal)))
    assert "A shared game of bela" in page and "Club rules" in page and "Your own match is safe" in page


def test_a_rehearsal_is_headed_as_one():
    _, app = playing(match_after(), "rehearsal", mode="rehearsal")
    assert "Rehearsal: bela" in pages.html(app) and "ready" in pages.actions(app)


def test_the_level_and_the_pace_are_saved_and_experts_then_move_by_themselves():
    learner, app = playing(match_after(NOBODY_DECLARES), view="menu")
    panel.send(
        app, panel.tap("change", level="expert"), panel.tap("change", pace="quick"), panel.tap("change", pace="7")
    )
    pages.send(pages.open_page("play", learner, game="bela"), "JH")
    assert {"level": "expert", "pace": "quick"}.items() <= learner.settings().items()
    assert len(saved(learner, "game.bela").deal.tricks) == 1


def test_share_offers_both_links_and_the_record():
    _, app = playing(match_after(), view="menu")
    offer = panel.markup(panel.send(app, panel.tap("share")))
    assert offer.count("&amp;deal=") == 2 and 'data-copy="atout 1\n' in offer and 'download="bela-record.txt"' in offer


@pytest.mark.parametrize(
    "query",
    [{"game": "<b>poker"}, {"deal": "abc"}, {"deal": "a" * 9000}, {"record": "x"}, {"mode": "<b>"}, {"review": ""}],
)
def test_a_bad_link_offers_the_three_games(query):
    page = pages.html(pages.open_page("play", Learner(), **query))
    assert "does not open" in page and "./play?game=bezique" in page and "<b>" not in page


def test_a_pasted_record_opens_beside_the_learners_game():
    learner, app = playing(fixed_match("belote"), view="menu")
    own = learner.load("game.belote")
    assert "cut off" in panel.text(panel.send(app, panel.tap("open", record="atout 1\nrules bela")))
    assert "200,000" in panel.text(panel.send(app, panel.tap("open", record="x" * (MAX_LENGTH + 1))))
    panel.send(app, panel.tap("open", record=write_record(match_after(NOBODY_DECLARES)).rjust(MAX_LENGTH)))
    (link,) = re.findall('href="([^"]*)" hidden data-follow', panel.markup(app))
    app = pages.open_page("play", learner, **dict(Address.read(unescape(link)).query))
    assert "JH" in pages.actions(app) and learner.load("game.belote") == own
    assert "A recorded game of bela" in pages.html(app)

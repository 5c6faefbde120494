import re
from html import unescape

import pytest

from engine.rules import Game, parse_rules, rules_for, rules_text
from lessons.reference.book import book
from progress.learner import Learner
from support import panel
from support.pages import html, open_page, scene, send
from ui.reference import cheat_sheet
from ui.reference.book import book_html
from words.voice import Deck, Voice


def learner_with(rules, deck="standard"):
    learner, rules = Learner(), parse_rules(rules)
    learner.set_setting(f"rules.{rules.game}", rules_text(rules))
    learner.set_setting(f"deck.{rules.game}", deck)
    return learner


def first_rule(app):
    return unescape(re.search(r"<article.*?</article>", html(app), re.DOTALL)[0])


@pytest.mark.parametrize("game", Game)
def test_every_link_in_the_book_leads_somewhere(game):
    page = book_html(rules_for(game), Voice())
    named = set(re.findall(r"rules\?game=(\w+)&amp;rule=([\w-]+)", page))
    assert len(named) > 30
    assert all(book(rules_for(other)).entry(name) for other, name in named)
    assert set(re.findall(r'href="#([\w-]+)"', page)) - set(re.findall(r'id="([\w-]+)"', page)) == {"search"}


def test_a_linked_rule_stands_first_and_follows_the_rules_in_force():
    basic = first_rule(open_page("rules", game="belote", rule="overtrump"))
    club = first_rule(open_page("rules", learner_with("belote club"), game="belote", rule="overtrump"))
    assert "Not under these rules" in basic and "<b>Club rules:</b>" in basic
    assert "Yes, if you can" in club and "<b>Basic rules:</b>" in club


def test_hungarian_cards_rename_the_rules_but_not_the_glossary():
    app = open_page("rules", learner_with("bela", "hungarian"), game="bela", rule="pair")
    assert "king and over-knave of trumps" in first_rule(app) and "hungarian/QH.svg" in first_rule(app)
    assert "bells stand for diamonds" in html(app) and ">queen</a>" in html(app)


def test_a_rule_of_another_game_is_pointed_to():
    assert 'rules?game=bezique&amp;rule=marriage">in Bezique' in html(open_page("rules", game="bela", rule="marriage"))


def test_an_unknown_rule_is_named_as_text_and_the_book_still_shows():
    page = html(open_page("rules", game="bela", rule="<b>x", **{"try": "1"}))
    assert "no rule called “<bdi>&lt;b&gt;x</bdi>”" in page and "Follow suit" in page


def test_search_shows_the_rule_itself_and_says_when_it_is_another_games():
    app = panel.send(open_page("rules", game="bela"), panel.tap("change", q="can I play a melded card"))
    assert "In Bezique" in panel.text(app) and "still part of your hand" in panel.text(app)
    panel.send(app, panel.tap("change", q="<i>zzzz"))
    assert "Nothing found for “<bdi>&lt;i&gt;zzzz</bdi>”" in panel.markup(app)


def test_the_address_holds_the_search_and_the_panel_never_holds_the_book():
    app = panel.send(open_page("rules", game="bela"), panel.tap("change", q="štih & kontra"))
    assert panel.address(app) == "./rules?game=bela&q=%C5%A1tih+%26+kontra"
    assert panel.markup(open_page("rules", game="bela", q="štih & kontra")) == panel.markup(app)
    assert "rulebook" in html(app) and "rulebook" not in panel.markup(app)
    assert panel.address(panel.send(app, panel.tap("change", q=""))) == "./rules?game=bela"


def test_a_search_keeps_the_tries_of_the_exercise_above_it():
    app = send(open_page("rules", game="bela", rule="partner-exempt", **{"try": "1"}), "check", ["QC"])
    assert re.search("try=1&at=.+&q=trump", panel.address(panel.send(app, panel.tap("change", q="trump"))))


def test_try_it_stands_under_the_words_of_its_rule():
    app = open_page("rules", game="bela", rule="partner-exempt", **{"try": "1"})
    assert 'class="rule-tried"' in html(app) and "rule-linked" not in html(app)
    assert scene(send(app, "check", ["QC", "8C"]))["message"]["tone"] == "good"


def test_the_cheat_sheet_ticks_the_rules_in_force():
    sheet = cheat_sheet.sheet_html(parse_rules("belote club target=701"), Voice())
    ticked = re.findall(r'"ticked">(.*?)<', unescape(str(sheet)))
    assert ticked == [
        "Anticlockwise",
        "The player who takes",
        "Yes",
        "Yes",
        "No",
        "No, the four keeps it",
        "Yes",
        "The takers' points wait",
        "252",
        "No, write the exact points",
        "701",
        "As many as it takes",
    ]
    assert "House rules" in sheet and "three and two" in sheet


@pytest.mark.parametrize("game", Game)
def test_the_downloaded_sheet_needs_no_other_file(game):
    sources = re.findall(r'src="(.{14})', cheat_sheet.document(rules_for(game), Voice(deck=Deck.FRENCH)))
    assert set(sources) == {"data:image/svg"}

"""Every page and activity, walked in French, Croatian and the pseudo-language, with no word left in English.

tests/browser/test_every_language_in_browser.py does the same for the words of scripts and style sheets.
"""

import json
from random import Random

import pytest

from activities import settings
from activities.address import Address, Route, address
from activities.compare.same_cards import open_same_cards
from activities.compare.side_by_side import open_side_by_side
from activities.compare.which import open_traps
from activities.deal_codes import deal_code
from activities.lesson.taking import open_lesson
from activities.match.opening import open_match
from activities.pad.activity import open_pad
from activities.pad.following import open_followed_pad
from activities.practice.drill import open_drill
from activities.practice.worksheet import PRINTABLE_KINDS, worksheet_of
from activities.reference import open_try_it
from activities.review.deal_review import open_review
from activities.settings_form import open_settings
from activities.settle import open_settle
from atout import pseudo
from engine.match import Match
from engine.record import write_record
from engine.rules import Game, parse_rules
from lessons.catalogue import course, lesson
from lessons.compare.disputes import disputes
from lessons.prepare import steps_of
from lessons.reference.book import book
from progress.learner import Learner
from progress.problems import Problem
from puzzles.catalogue import puzzle_set, themes_for
from support import drills, forms, pages, play
from support.activities import new_visitor, offered
from support.languages import LANGUAGES, english_in, texts_in_html, texts_in_scene
from support.searchers import FixedBudget, NeverReady
from ui.practice.worksheet import worksheet_html
from ui.reference import cheat_sheet
from ui.table.wire import encode, labels
from words.message import Message
from words.render import speech
from words.voice import Deck, Voice

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("pseudo_language")]

RULES = ["bela club", "belote declarations=true", "bezique"]


@pytest.fixture(params=RULES)
def rules(request):
    return parse_rules(request.param)


def reader(rules, searcher=None, learner=None):
    visitor = new_visitor(0, learner, searcher or NeverReady())
    visitor.set(settings.LANGUAGE, pseudo.CODE)
    visitor.set(settings.rules_of(rules.game), rules)
    visitor.set(settings.deck_of(Game.BELA), Deck.HUNGARIAN)
    return visitor


def check(texts, language, allowed=()):
    texts = {text for text in texts if text.strip()}
    assert texts
    assert not [text for text in texts if any(word not in allowed for word in english_in(text, language))]


def check_table(activity):
    """It gives the scene."""
    scene = activity.scene()
    for language in LANGUAGES:
        check((text for one in (*scene.lead_in, scene) for text in texts_in_scene(encode(one, language))), language)
    return scene


def check_panel(panel, allowed=()):
    scene = panel.scene()
    for language in LANGUAGES:
        panel.visitor.link_language = language
        check(texts_in_html(forms.markup_of(type(panel), scene, panel.visitor.voice(scene.deck))), language, allowed)


def check_page(link, visitor, allowed=()):
    """It gives the page's HTML."""
    target = Address.read(f"./{link}")
    for language in LANGUAGES:
        visitor.set(settings.LANGUAGE, language)
        app = pages.open_page(target.route or "home", visitor.learner, **dict(target.query))
        check(page_texts(app), language, allowed)
    return pages.html(app)


def wander(activity, rng, taps):
    for _ in range(taps):
        if not offered(scene := check_table(activity)):
            return activity
        activity = activity.tapped(drills.random_tap(scene, rng))
    check_table(activity)
    return activity


def page_texts(app):
    texts = [*texts_in_html(pages.html(app))]
    for data in (json.loads(component.proto.bytes) for component in app.get("bidi_component")):
        texts += texts_in_html(data["html"]) if "html" in data else texts_in_scene(data["scenes"])
    assert {element.type for element in app.main if not hasattr(element, "children")} <= {"html", "bidi_component"}
    return texts


def test_words_that_go_round_the_catalogue_are_caught():
    voice, unextracted = Voice(pseudo.CODE), "Not in the catalogue"
    assert not english_in(speech(Message("Read the rule"), voice))
    assert english_in(speech(Message(unextracted), voice))
    assert english_in(speech(Message("{name} (in use)", name="English"), voice)) == ["English"]
    assert english_in(speech(Message(unextracted), Voice("fr")), "fr") == ["not", "in", "the"]
    assert english_in("Odigraj the ace", "hr") == ["the", "ace"]
    assert texts_in_html('<p title="One">Two<i lang="fr">pli</i></p>') == ("One", "Two")
    assert texts_in_scene({"rows": [{"faces": [{"card": "KH", "name": "king"}]}], "new": "key"}) == ["king", "key"]


def test_every_lesson(rules):
    visitor, rng = reader(rules), Random(0)
    for language in LANGUAGES:
        check(labels(language).values(), language)
    for one in map(lesson, course(rules.game).everything):
        for step in (*(step.id for step in steps_of(one, rules)), "end"):
            wander(open_lesson(address(Route.LEARN, game=rules.game, lesson=one.id, step=step), visitor), rng, 6)


def test_every_theme_and_way_to_practise(rules):
    visitor, rng = reader(rules), Random(0)
    for theme in themes_for(rules):
        wander(open_drill(address(Route.PRACTICE, game=rules.game, theme=theme.id), visitor), rng, 8)
    for mode in (None, "mistakes", "daily", "streak"):
        wander(open_drill(address(Route.PRACTICE, game=rules.game, mode=mode), visitor), rng, 70)


def test_every_rule_that_can_be_tried(rules):
    visitor, rng = reader(rules), Random(0)
    for entry in (entry for entry in book(rules).entries if entry.exercise):
        wander(open_try_it(address(Route.RULES, game=rules.game, rule=entry.id, try_=True), visitor), rng, 5)


@pytest.mark.parametrize("mode", ["guided", "rehearsal", "daily"])
def test_a_whole_deal(rules, mode):
    activity, rng = open_match(address(Route.PLAY, game=rules.game, mode=mode), reader(rules)), Random(0)
    for _ in range(100):
        activity = wander(activity, rng, 2)
        activity = open_match(activity.address, activity.saved.visitor)
        if activity.saved.deal.over:
            break
        for tap in play.steady_taps(activity):
            check_table(activity := activity.tapped(tap))
        if activity.saved.deal.over:
            break
    assert activity.saved.deal.over
    wander(activity, rng, 10)


def test_a_past_rehearsal(rules):
    visitor, deal = reader(rules), play.played_out(play.fixed_match(rules.game))
    visitor.learner.replace_game("past", rules.game, "rehearsal", write_record(Match((deal,))))
    check_table(open_match(address(Route.PLAY, game=rules.game, record="past"), visitor))


def test_a_review(rules):
    rng = Random(0)
    deal = play.thrown_ace() if rules.partnerships else play.fixed_match(rules.game).deal
    while not deal.over:
        deal = deal.apply(rng.choice(deal.view(deal.turn).actions()))
    review = open_review(address(Route.PLAY, review=deal_code(deal)), reader(rules, FixedBudget(0.02)))
    wander(review, rng, 5)
    for _ in range(150):
        review = review.analysed_further()
    assert review.review.done and review.review.moments
    wander(review, rng, 150)


def test_a_pads_rarer_lines_and_its_followers(rules):
    visitor = reader(rules)
    pad = forms.after(open_pad(address(Route.TABLE, game=rules.game), visitor, "http://localhost/table"), "share")
    followed = open_followed_pad(address(Route.TABLE, watch=pad.scene().link.url.partition("=")[2]), visitor)
    fields = {"match": "first", "form": "played", "side": "0", "share0": "252", "points0": "5", "winner": "1"}
    for action in ("write played", "write swept", "write penalty", "write free", "write ended", "new", "withdraw"):
        pad = forms.after(pad, forms.form(action, **fields))
        check_panel(pad)
        check_panel(followed)


def test_every_panel(rules):
    visitor, rng, game = reader(rules), Random(0), rules.game
    panels = [open_settle(address(Route.TABLE, game=game, ask=ask), visitor) for ask in disputes(rules)]
    panels += [open_pad(address(Route.TABLE, game=game), visitor)]
    panels += [opener(Address(Route.COMPARE), visitor) for opener in (open_side_by_side, open_same_cards, open_traps)]
    panels += [open_settings(address(Route.SETTINGS, game=game, rules=[rules]), visitor)]
    typed = {
        "answer": ["", "7", "77777"],
        "side": ["0", "1", ""],
        "share0": ["", "8", "81", "100", "999"],
        "typed": ["KH 7S", "55"],
    }
    for panel in panels:
        for _ in range(50):
            check_panel(panel, allowed=["KH"])
            panel = panel.tapped(forms.any_tap(panel, rng, **typed))


@pytest.mark.parametrize(
    "link",
    [
        "?game={}",
        "?step=game",
        "?game={}&step=company",
        "?game={}&step=background",
        "learn?game={}",
        "learn?game={}&lesson=opening&step=7",
        "practice?game={}",
        "practice?game={}&kind=legal",
        "practice?game={}&mode=worksheet",
        "play?game={}",
        "play?game={}&mode=rehearsal",
        "rules?game={}&rule=follow-suit",
        "rules?game={}&rule=7",
        "compare?game={}&view=which",
        "table?game={}&tool=sheet",
        "table?game={}&tool=settle",
        "table?game={}",
        "progress?game={}",
        "settings?game={0}&rules={0} target=7",
    ],
)
def test_every_page(rules, link):
    visitor = reader(rules)
    drills.solve_many(drills.drill_at(visitor, rules.game), 2)
    check_page(link.format(rules.game), visitor)


def test_search_saved_data_and_the_storage_notice():
    visitor = reader(parse_rules("bela"), learner=Learner(problem=Problem.FULL))
    for query in ("štih", "7777"):
        check_page(f"rules?q={query}", visitor, allowed=["tih"])
    check_page("progress", visitor)
    assert "storage-notice" in check_page("play", visitor)


@pytest.mark.parametrize(
    "link", ["play?deal=7", "practice?puzzle=7", "learn?lesson=7", "practice?level=7", "play?record=7"]
)
def test_a_bad_link(link):
    assert "note bad" in check_page(link, reader(parse_rules("bela")))


@pytest.mark.parametrize("language", LANGUAGES)
def test_printed_sheets(rules, language):
    voice = Voice(language, Deck.STANDARD)
    check(texts_in_html(cheat_sheet.document(rules, voice)), language)
    for kind in (kind for kind in PRINTABLE_KINDS if themes_for(rules, kind=kind)):
        worksheet = worksheet_of(puzzle_set(rules, kind, 8, 1), rules, kind, 1)
        check(texts_in_html(worksheet_html(worksheet, voice)), language)

import re
from html import unescape
from urllib.parse import parse_qsl

import pytest

from engine.rules import OPTIONS, Game, parse_rules, rules_for
from progress.learner import Learner
from support.pages import html, open_page, run
from support.rule_sets import neighbours


@pytest.fixture
def learner():
    return Learner()


def saved(learner, game):
    return parse_rules(learner.settings().get(f"rules.{game}", game))


def widget(app, game, name):
    return (app.number_input if name == "target" else app.radio)(key=f"option.{game}.{name}")


def answer(app, game, name, value):
    widget(app, game, name).set_value(value)
    return run(app)


def press(app, key):
    app.button(key=key).click()
    return run(app)


@pytest.mark.parametrize("game", Game)
def test_every_answer_is_saved_at_once(learner, game):
    app, expected = open_page("settings", learner, game=game), {}
    assert len(app.radio) + len(app.number_input) == len(OPTIONS[game])
    for name, other in neighbours(rules_for(game)):
        expected[name] = getattr(other, name)
        answer(app, game, name, expected[name])
        assert saved(learner, game) == rules_for(game, "basic", expected)
    assert "Your house rules" in html(app)


def test_a_preset_sets_the_answers_and_the_house_rules_can_be_brought_back(learner):
    app = answer(open_page("settings", learner, game="belote"), "belote", "target", 501)
    press(app, "use-club")
    assert saved(learner, "belote") == rules_for("belote", "club")
    assert (widget(app, "belote", "tie").value, widget(app, "belote", "target").value) == ("held", 1000)
    press(app, "restore")
    assert saved(learner, "belote") == parse_rules("belote target=501")


def test_house_rules_that_a_link_replaced_can_be_brought_back(learner):
    answer(open_page("settings", learner, game="bela"), "bela", "target", 501)
    app = press(open_page("settings", learner, game="bela", rules="bela tie=held"), "adopt")
    assert saved(learner, "bela") == parse_rules("bela tie=held")
    press(app, "restore")
    assert saved(learner, "bela") == parse_rules("bela target=501")
    assert "restore" not in {button.key for button in app.button}


def test_two_tabs_keep_each_others_changes(learner):
    one, two = (open_page("settings", learner, game="bela") for _ in range(2))
    answer(one, "bela", "tie", "held")
    answer(two, "bela", "forced_call", False)
    press(one, "use-hungarian")
    assert saved(learner, "bela") == parse_rules("bela tie=held forced_call=false")
    assert widget(two, "bela", "tie").value == "held"
    assert learner.settings()["deck.bela"] == "hungarian"


@pytest.mark.parametrize("game", Game)
def test_hungarian_cards_are_offered_for_bela_alone(game):
    keys = {button.key for button in open_page("settings", game=game).button}
    assert keys >= {"use-standard", "use-french", "use-four-colour"}
    assert ("use-hungarian" in keys) == (game is Game.BELA)


@pytest.mark.parametrize(("key", "outcome"), [("adopt", "bela tie=held"), ("decline", "bela")])
def test_a_teachers_link_asks_before_it_changes_anything(learner, key, outcome):
    teacher = answer(open_page("settings", Learner(), game="bela"), "bela", "tie", "held")
    query = dict(parse_qsl(unescape(re.search(r'settings\?([^"]*)" class="button" data-copy', html(teacher))[1])))
    app = open_page("settings", learner, **query)
    assert "go to the winners of the next deal" in html(app)
    assert saved(learner, "bela") == rules_for("bela")
    press(app, key)
    assert saved(learner, "bela") == parse_rules(outcome)
    assert "rules" not in app.query_params and "Use these rules" not in html(app)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("bela tie=<b>", "not “&lt;b&gt;”"),
        ("poker", "Unknown game"),
        ("", "Unknown game"),
        ("bela target=0", "from 1 to"),
    ],
)
def test_a_broken_link_names_the_cause_and_leaves_the_settings(learner, rules, cause):
    app = open_page("settings", learner, game="bela", rules=rules)
    assert cause in re.sub("</?bdi>", "", html(app)) and app.radio
    assert "rules.bela" not in learner.settings()

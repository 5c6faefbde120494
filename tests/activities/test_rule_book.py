"""Trying a rule, and links to a rule that a game lacks."""

from dataclasses import replace
from random import Random

import pytest

from activities import settings
from activities.activity import Tap
from activities.address import Address, Route, address
from activities.reference import no_such_rule, open_try_it
from engine.rules import Game, parse_rules, rules_for
from lessons.reference.book import book
from support.activities import messages_in, new_visitor, offered, same_person, tap
from support.drills import taps_for
from words.render import speech
from words.voice import Deck, Voice


def trying(visitor, game, rule):
    return open_try_it(address(Route.RULES, game=game, rule=rule, try_=True), visitor)


@pytest.mark.parametrize(("rules", "tone"), [("bela", "good"), ("bela partner_exempt=true", "bad")])
def test_try_it_is_graded_by_the_rules_in_force(rules, tone):
    visitor = new_visitor()
    visitor.set(settings.rules_of(Game.BELA), parse_rules(rules))
    assert tap(trying(visitor, "bela", "partner-exempt"), "check", ["QC", "8C"]).scene().feedback.tone == tone


@pytest.mark.parametrize("game", Game)
@pytest.mark.slow
def test_every_try_can_be_rebuilt_ignores_junk_and_ends_with_a_way_on(game):
    visitor, rng = new_visitor(), Random(2)
    for entry in (entry for entry in book(rules_for(game)).entries if entry.exercise):
        activity = trying(visitor, game, entry.id)
        actions = offered(activity.scene())
        guesses = [Tap(rng.choice(actions), (rng.choice(actions),), (rng.randrange(9),)) for _ in range(3)]
        exercise = activity.solving.trial.exercise
        for one in (*guesses, *taps_for(exercise, exercise.key)):
            activity = activity.tapped(one)
            scene, rebuilt = activity.scene(), open_try_it(Address.read(activity.address.href), same_person(visitor))
            assert rebuilt.position == activity.position
            assert replace(rebuilt.scene(), feedback=scene.feedback, numbers=scene.numbers) == scene
            assert all(activity.tapped(Tap(junk)) is activity for junk in ("", "next", "choose:", "ZZ"))
            for message in messages_in(scene):
                speech(message, Voice(deck=Deck.HUNGARIAN))
        assert scene.buttons[0].href == f"#rule-{entry.id}"


def test_there_is_nothing_to_try_unless_it_is_asked_for_and_the_rule_has_an_exercise():
    visitor = new_visitor()
    without = next(entry for entry in book(rules_for("bela")).entries if not entry.exercise)
    assert trying(visitor, "bela", without.id) is None and trying(visitor, "bela", "nothing") is None
    assert open_try_it(address(Route.RULES, game="bela", rule="partner-exempt"), visitor) is None


@pytest.mark.parametrize(
    ("game", "rule", "expected"),
    [
        (Game.BELA, "marriage", "Bela has no rule called “marriage”. Read it in Bezique."),
        (Game.BEZIQUE, "pair", "Bezique has no rule called “pair”. Read it in Belote or in bela."),
        (Game.BELA, "x", "Bela has no rule called “x”. Search for it, or read on below."),
    ],
)
def test_a_missing_rule_is_looked_for_in_the_other_games(game, rule, expected):
    assert speech(no_such_rule(game, rule, new_visitor())) == expected

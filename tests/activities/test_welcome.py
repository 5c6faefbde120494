from itertools import product

import pytest

from activities import settings
from activities.activity import Tap
from activities.address import Address, Route, address
from activities.game_night import game_night
from activities.welcome import open_welcome, welcome_href
from engine.cards import MalformedError
from engine.rules import Game, parse_rules, rules_for
from support.activities import new_visitor, same_person
from words.render import speech
from words.voice import Deck


@pytest.fixture
def visitor():
    return new_visitor()


def after(visitor, *actions):
    welcome = open_welcome(Address.read(welcome_href()), visitor)
    for action in actions:
        tapped = welcome.tapped(Tap(action))
        assert tapped is not welcome, action
        welcome = tapped
    return welcome


def landing(welcome):
    target = Address.read(welcome.scene().onward_href)
    return target.game, target.lesson


@pytest.mark.parametrize(
    ("taps", "game", "deck", "told"),
    [
        (("game bela", "company croatian"), Game.BELA, Deck.HUNGARIAN, "bela, with club rules and Hungarian cards"),
        (("game skip", "company croatian"), Game.BELA, Deck.HUNGARIAN, "bela, with club rules and Hungarian cards"),
        (("game skip", "company french"), Game.BELOTE, Deck.FRENCH, "Belote, with club rules and French indices"),
        (("game bezique", "company french"), Game.BEZIQUE, Deck.FRENCH, "Bezique, with club rules and French indices"),
    ],
)
def test_the_company_sets_the_rules_and_the_cards_and_says_so(visitor, taps, game, deck, told):
    welcome = after(visitor, *taps)
    assert (visitor.get(settings.LAST_GAME), visitor.rules(game)) == (game, rules_for(game, "club"))
    assert (visitor.deck(game), speech(welcome.scene().in_force)) == (deck, f"Set for {told}.")
    assert all(visitor.rules(other) == rules_for(other) for other in Game if other is not game)


@pytest.mark.parametrize("taps", [["game skip-all"], ["game skip", "company skip", "background skip"]])
def test_skipping_stores_nothing_and_leads_to_the_first_card(visitor, taps):
    assert landing(after(visitor, *taps)) == (Game.BELA, "opening")
    assert visitor.learner.settings() == {}


@pytest.mark.parametrize(
    ("game", "background", "lesson"),
    [
        (Game.BELA, "regular", "strategy"),
        (Game.BEZIQUE, "regular", "bezique-strategy"),
        (Game.BELA, "sister-game", "belote-to-bela"),
        (Game.BELOTE, "no-cards", "opening"),
    ],
)
def test_each_background_lands_on_its_own_lesson(visitor, game, background, lesson):
    assert landing(after(visitor, f"game {game}", "company skip", f"background {background}")) == (game, lesson)


def test_a_card_player_lands_just_after_the_opening(visitor):
    second = game_night(Game.BELA, new_visitor()).stops[1].href
    assert after(visitor, "game bela", "company skip", "background other-games").onward_href == second


def test_house_rules_are_kept_and_the_visitor_is_told(visitor):
    own = parse_rules("bela tie=held")
    visitor.set(settings.rules_of(Game.BELA), own)
    for company in "croatian", "anyone":
        assert "Your house rules are kept" in speech(after(visitor, "game bela", f"company {company}").scene().in_force)
        assert visitor.rules(Game.BELA) == own


def test_another_answer_after_back_takes_the_place_of_the_first(visitor):
    after(visitor, "game bela", "company croatian")
    after(visitor, "game bela", "company anyone")
    assert (visitor.rules(Game.BELA), visitor.deck(Game.BELA)) == (rules_for("bela"), Deck.STANDARD)


def test_four_colour_cards_stay_unless_the_table_has_its_own(visitor):
    visitor.set(settings.deck_of(Game.BELA), Deck.FOUR_COLOUR)
    after(visitor, "game bela", "company anyone")
    assert visitor.deck(Game.BELA) is Deck.FOUR_COLOUR


def test_each_question_is_rebuilt_from_its_address_and_takes_only_its_own_answers():
    for game, company in product(["bela", "bezique", "skip"], ["anyone", "skip"]):
        for taps in [f"game {game}"], [f"game {game}", f"company {company}"]:
            welcome = after(new_visitor(), *taps)
            assert open_welcome(welcome.address, same_person(welcome.visitor)).scene() == welcome.scene()
            assert all(welcome.tapped(Tap(stray)) is welcome for stray in (taps[-1], "", "company <b>"))


def test_an_unknown_question_is_named(visitor):
    with pytest.raises(MalformedError, match="Unknown step"):
        open_welcome(address(Route.HOME, step="age"), visitor)

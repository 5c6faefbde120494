"""Every sentence of the strategy puzzles is rendered."""

from dataclasses import replace
from random import Random

import pytest

from coach.advice import advice_from
from coach.values import ActionValue, Figures
from engine.actions import Pass, Play
from engine.board import Phase
from engine.cards import MalformedError, Suit, card
from engine.rules import Game, parse_rules, rules_for
from puzzles import strategy
from puzzles.exercise import Answer, Choose
from puzzles.strategy.bank import bank_of
from puzzles.strategy.decision_wording import facts_in_play, reasoning
from puzzles.strategy.decisions import TakeOrPass, WhatToScore
from puzzles.strategy.endings import Ending, most_cards
from puzzles.strategy.themes import THEMES
from puzzles.text import parse_exercise
from support.bot_deals import playing, turns
from support.rendered import texts_in, texts_rendered
from words.render import card_text

PACK = " ".join(map(str, rules_for("belote").pack))


@pytest.mark.parametrize(
    ("equal", "said"), [("KS", "Just as good: [KS]."), ("7S", "Just as good, for other reasons: [7S].")]
)
def test_an_equal_card_is_set_apart_if_the_reason_does_not_cover_it(equal, said):
    view = playing("belote", "8S 9S QS", "AS KS 7S JS 7D 8D 7C 8C")
    points = {"AS": 20, equal: 20, "JS": 0, **{one: -50 for one in ("KS", "7S") if one != equal}}
    figures = Figures(tuple(ActionValue(Play(card(one)), value) for one, value in points.items()), margin=10)
    advice = advice_from(view, figures, Play(card("JS")))
    assert advice.reason == "could-win" and card_text(reasoning(view, figures, advice)).endswith(said)


def from_the_bank(game):
    for position in bank_of(game).in_use[::6]:
        one = parse_exercise(rules_for(game), position.text)
        yield from (one.prompt, one.explanation.text, *one.picture.facts, *(row.label for row in one.picture.rows))
        if isinstance(one.ask, Choose):
            yield from one.ask.options.values()


def from_random_endings(game, rng):
    rules = rules_for(game)
    for _ in range(60):
        pack = rng.sample(rules.pack, most_cards(rules) * rules.players)
        ending = Ending(rules, Suit.HEARTS, tuple(tuple(pack[seat :: rules.players]) for seat in range(rules.players)))
        yield from (ending.prompt, ending.explanation.text)
        for kept in range(len(ending.key.cards)):
            play = ending.played(Answer(ending.key.cards[:kept]))
            yield from (ending.consequence(Answer((*ending.key.cards[:kept], card))) for card in play.position.legal)


def from_made_up_figures(game, rng):
    for deal in turns(game, 20):
        view = deal.view(deal.turn)
        yield from facts_in_play(view)
        if view.phase is Phase.MELD and view.scorable_sevens:
            yield from WhatToScore.at(deal).ask.options.values()
        if view.phase in (Phase.BID, Phase.MELD):
            actions = rng.sample(view.actions(), len(view.actions()))
            right = rng.randint(1, len(actions))
            values = (
                ActionValue(action, 0 if place < right else -50, made=None if action == Pass() else 0.5)
                for place, action in enumerate(actions)
            )
            figures = Figures(tuple(values), margin=20)
            yield reasoning(view, figures, replace(advice_from(view, figures), action=actions[0]))


def from_texts():
    for moves in ("", "pass pass pass pass"):
        yield from TakeOrPass(parse_rules("belote turn_up_to=dealer"), f"3/{PACK}/{moves}").picture.facts
    for text in (f"card 3/{PACK}/", f"call 3/{PACK}/pass", f"card 3/{PACK}/AS", f"claim 3/{PACK}/"):
        try:
            parse_exercise(rules_for("belote"), text)
        except MalformedError as error:
            yield error.message


@pytest.mark.slow
def test_every_message_of_the_strategy_puzzles_is_rendered(monkeypatch):
    rng, messages = Random(0), [*(theme.title for theme in THEMES), *from_texts()]
    for game in Game:
        messages += [*from_the_bank(game), *from_random_endings(game, rng), *from_made_up_figures(game, rng)]
    written = texts_in(strategy)
    assert len(written) > 50
    assert written - texts_rendered(messages, monkeypatch) == set()

from random import Random

import pytest

from coach.advice import Level, choose
from coach.solver import warmup
from engine.actions import Pass, parse_action
from engine.belote.deal import contracted
from engine.cards import Suit, cards
from engine.layout import shuffled
from engine.match import start_deal
from engine.rules import rules_for
from support.pages import actions, html, open_page, run, scene, send
from ui.play.sharing import deal_code

HANDS = ("AC JC 9C 9D QS 9S 7C 7D", "JH 9H AH KH 8C AS KS 7S", "7H KC QC TD KD 8D JS 8S", "TH QH 8H TC AD QD JD TS")


def thrown_ace():
    deal = contracted(rules_for("belote"), tuple(map(cards, HANDS)), Suit.HEARTS, 1, 0)
    for word in ["JH", "7H", "8H", "AC", "9H"]:
        deal = deal.apply(parse_action(word))
    return deal


def opened(deal, /, **query):
    return open_page("play", game=deal.rules.game.value, review=deal_code(deal), **query)


def analysed(deal):
    warmup.load()
    app = opened(deal)
    while "review-progress" in html(app):
        run(app)
    return app


def said(app):
    return scene(app)["message"]["html"]


@pytest.fixture
def compiling(monkeypatch):
    monkeypatch.setattr(warmup, "ready", lambda: False)
    monkeypatch.setattr(warmup, "warm_up", lambda: None)


def test_a_mistake_can_be_tried_again_and_any_near_best_card_is_accepted():
    app = analysed(thrown_ace())
    assert "Mistake" in scene(app)["panel"] and "stopped before its end" in scene(app)["prompt"]
    assert "what you did in the game" in said(send(send(app, "retry:0"), "AC"))
    for code in ("7C", "7D"):
        assert scene(send(send(app, "retry:0"), code))["message"]["tone"] == "good"
    assert "Mistake" in said(send(app, "back"))


@pytest.mark.parametrize("game", ["belote", "bela", "bezique"])
def test_every_card_of_a_bot_can_be_asked_about_while_the_solver_compiles(compiling, game):
    rules = rules_for(game)
    deal = start_deal(rules, shuffled(rules, 0, Random(1)))
    while not deal.over:
        deal = deal.apply(choose(deal.view(deal.turn), Level.STEADY, 0))
    app, offered = send(opened(deal), "stage:0"), set()
    assert "still getting ready" in html(app)
    while "next" in actions(app):
        offered.update(actions(app))
        send(app, "next")
    offered.update(actions(app))
    plays = {f"why:{at}" for at, move in enumerate(deal.moves) if move.seat and hasattr(move.action, "card")}
    assert plays <= offered and len(plays) >= 24
    assert "last card" in said(send(app, next(action for action in actions(app) if action.startswith("why:"))))


def test_taps_that_were_never_offered_do_no_harm(compiling):
    app = opened(thrown_ace())
    for word in ("retry:0", "stage:99", "why:-1", "why:²", "show", "KH", "next", "take:X", ""):
        assert "Step through" in str(scene(send(app, word))["buttons"])
    assert "held" not in said(send(send(app, "stage:1"), "why:0"))


def test_deals_with_no_tricks():
    rules = rules_for("belote")
    deal = start_deal(rules, shuffled(rules, 3, Random(0)))
    assert "nothing to review" in scene(analysed(deal))["prompt"]
    for _ in range(8):
        deal = deal.apply(Pass())
    app = send(analysed(deal), "stage:0")
    assert [seat["says"] for seat in scene(app)["seats"]] == ["Pass"] * 4 and "next" not in actions(app)


def test_back_leads_to_the_shared_game_that_was_being_played(compiling):
    code = deal_code(thrown_ace(), 0)
    assert f'href="./play?game=belote&amp;deal={code}"' in html(opened(thrown_ace(), deal=code))

from random import Random

import pytest

from activities import evidence, settings
from activities.evidence import Experience, experience
from activities.lesson_themes import theme_of_step
from activities.match.saved_match import new_match
from engine.actions import Play
from engine.board import Phase
from engine.reasons import Rule
from engine.rules import Game, rules_for
from lessons import catalogue
from lessons.prepare import tasks_of
from lessons.tasks import ReadTask
from progress.values import now
from puzzles.catalogue import themes_for
from support.activities import new_visitor

BELA = rules_for(Game.BELA)
TEN = next(task for task in tasks_of(catalogue.lesson("cards"), BELA) if task.step.id == "ten")


def mastery(visitor):
    return {theme: known for (_, theme), known in visitor.learner.mastery().items()}


def answer_the_step(visitor, *verdicts):
    for right in verdicts:
        evidence.note_lesson_answer(visitor, Game.BELA, "cards", TEN, right=right)
    return mastery(visitor).get("ten-over-king")


def turn_with_an_illegal_card(rules, seed=0):
    rng = Random(seed)
    deal = new_match(rules, rng).deal
    while True:
        view = deal.view(deal.turn)
        if view.phase is Phase.PLAY and (barred := [card for card in view.hand if view.refusal(Play(card))]):
            return deal, barred
        deal = deal.apply(rng.choice(view.actions()))


def test_a_missed_step_is_due_at_once_whatever_follows():
    known = answer_the_step(new_visitor(), False, False, True)
    assert (known.recent, known.missed_in) == ((False,), "lesson")
    assert known.due <= now()


def test_a_step_that_is_right_first_time_counts_once():
    known = answer_the_step(new_visitor(), True, True)
    assert known.recent == (True,)
    assert known.due > now()


def test_a_step_that_is_taken_again_cannot_raise_mastery_but_can_make_it_due():
    visitor = new_visitor()
    visitor.learner.finish_step("cards", "ten")
    assert answer_the_step(visitor, True) is None
    assert answer_the_step(visitor, False).due <= now()


@pytest.mark.parametrize("game", Game)
def test_every_step_that_can_be_missed_has_a_theme(game):
    rules = rules_for(game)
    for lesson in catalogue.course(game).lessons:
        for task in tasks_of(catalogue.lesson(lesson), rules):
            is_any_card = getattr(task.step, "goal", "") == "legal" and task.start.open_play.stock
            is_drilled = hasattr(task, "exercise") and task.exercise.word not in ("deal", "marker")
            if is_drilled or (hasattr(task, "start") and not is_any_card):
                assert theme_of_step(task, rules) in themes_for(rules), (lesson, task.step.id)
            elif isinstance(task, ReadTask):
                assert theme_of_step(task, rules) is None


@pytest.mark.parametrize("game", Game)
def test_an_illegal_card_makes_its_rule_due_once_a_turn_and_is_no_past_mistake(game):
    visitor, (deal, barred) = new_visitor(), turn_with_an_illegal_card(rules_for(game))
    for card in barred * 2:
        evidence.note_illegal_card(visitor, deal, card)
    ((theme, known),) = mastery(visitor).items()
    assert theme == themes_for(deal.rules, deal.view(deal.turn).refusal(Play(barred[0])).rule)[0].id
    assert (known.attempts, known.missed_in) == (1, "play")
    assert known.due <= now()
    assert not visitor.learner.mistakes(game)


def test_a_legal_card_is_not_noted():
    visitor, (deal, _) = new_visitor(), turn_with_an_illegal_card(BELA)
    evidence.note_illegal_card(visitor, deal, deal.view(deal.turn).position.legal[0])
    assert not mastery(visitor)


def test_a_check_counts_once_in_a_deal_and_play_does_not_mend_a_miss():
    visitor = new_visitor()
    for seed, right in (0, False), (0, True), (1, True):
        evidence.note_check(visitor, new_match(BELA, Random(seed)).deal, Rule.PAIR, right=right)
    assert mastery(visitor)["pair"].recent == (False, True)
    assert mastery(visitor)["pair"].due <= now()


def test_experience_grows_with_new_deals_and_faster_with_clean_ones():
    def after(deals, clean):
        visitor = new_visitor()
        for seed in deals:
            evidence.note_finished_deal(visitor, new_match(BELA, Random(seed)).deal, clean=clean)
        assert experience(visitor, Game.BELOTE) is Experience.NEWCOMER
        return experience(visitor, Game.BELA)

    assert after([0] * 10, clean=True) is after(range(3), clean=False) is Experience.NEWCOMER
    assert after(range(3), clean=True) is Experience.LEARNING
    assert after(range(10), clean=True) is Experience.PRACTISED


def test_a_regular_player_is_practised_from_the_start():
    visitor = new_visitor()
    visitor.set(settings.background_in(Game.BELA), settings.Background.REGULAR)
    assert experience(visitor, Game.BELA) is Experience.PRACTISED


@pytest.mark.parametrize("game", Game)
@pytest.mark.slow
def test_the_way_to_game_night_puts_no_strategy_on_the_schedule(game):
    def themes_after(*names):
        visitor = new_visitor()
        for lesson in map(catalogue.lesson, names):
            for task in tasks_of(lesson, rules_for(game)):
                evidence.note_lesson_answer(visitor, game, catalogue.storage_key(lesson, game), task, right=False)
        return {theme for _, theme in visitor.learner.mastery()}

    assert not {"which-card", "take-or-pass"} & themes_after(*catalogue.course(game).essential)
    assert "which-card" in themes_after(*catalogue.course(game).strategy)

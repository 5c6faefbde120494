"""Every step of every lesson, under both presets and under each option changed alone."""

import re

import pytest

from coach.advice import Level, choose
from engine.actions import Play, parse_action
from engine.board import Phase
from engine.reasons import Rule
from engine.rules import Game, rules_for, rules_text
from lessons.catalogue import FOLDER, OPENING, course, lesson
from lessons.facts import written
from lessons.prepare import overridden, recap_of, steps_of, tasks_of
from lessons.reference.book import book
from lessons.schema import ActStep
from lessons.script import alike, played
from lessons.tasks import ActTask, ChooseTask, DealTask, PlayTask, QuestionTask, ReadTask
from lessons.when import holds
from support.rule_sets import neighbours
from words.render import card_text, speech

DUTIES = {
    *(Rule.FOLLOW_SUIT, Rule.BEAT_PLAIN, Rule.MUST_TRUMP, Rule.OVERTRUMP, Rule.UNDERTRUMP),
    *(Rule.PARTNER_EXEMPT, Rule.DISCARD, Rule.FREE_PLAY, Rule.MUST_WIN),
}


def variations(game):
    return [rules_for(game), rules_for(game, "club"), *(rules for _, rules in neighbours(rules_for(game)))]


LESSONS = [(game, name) for game in Game for name in course(game).everything]


def final_reply(task, first_card, later_cards):
    """Plays `first_card`, and then the first of `later_cards(table)` until there is a verdict."""
    table, reply = task.play(task.start, first_card)
    for _ in range(task.step.tricks - 1):
        if not reply:
            table, reply = task.play(table, later_cards(table)[0])
    return reply


def check_playing(task):
    start = task.start.open_play
    good = task.good_cards(task.start)
    reply = final_reply(task, good[0], task.good_cards)
    assert reply.right and speech(reply.text)
    for card in set(start.hands[0]) - set(good):
        reply = final_reply(task, card, lambda table: table.open_play.position.legal)
        assert not reply.right
        if not task.step.guided and task.step.tricks == 1:
            named = set(re.findall(r"\[(\w\w)\]", card_text(reply.text))) - {str(one.face) for one in start.trick.cards}
            assert not named & {str(one.face) for one in good}, "the answer is given away"
    if task.step.rule or task.step.goal != "legal":
        assert len(good) < len(start.hands[0]), "there is no wrong card"
    if task.step.rule in DUTIES and task.step.goal == "legal":
        assert start.position.duty.rule is task.step.rule


def check_acting(task):
    offered = task.start.view(0).actions()
    right = task.step.answer + task.step.also
    for answer in right:
        assert any(alike(action, answer) for action in offered)
    for action in offered:
        deal, reply = task.act(action)
        assert speech(reply.text)
        assert (deal is not task.start) == reply.right == any(alike(action, one) for one in right)


def check_question(task):
    assert task.exercise.grade(task.exercise.key).right
    assert task.exercise.explanation.text


def check_choosing(task):
    assert all(speech(option.label) and speech(option.reply.text) for option in task.options)
    assert not task.step.rule or book(task.rules).entry(task.step.rule)


CHECKS = {
    PlayTask: check_playing,
    ActTask: check_acting,
    QuestionTask: check_question,
    ChooseTask: check_choosing,
    ReadTask: id,
    DealTask: id,
}


@pytest.mark.parametrize(("game", "name"), LESSONS)
@pytest.mark.slow
def test_every_step_can_be_done_under_every_option(game, name):
    one = lesson(name)
    distinct = {(overridden(rules, one.rules), *steps_of(one, rules)): rules for rules in variations(game)}
    for rules in distinct.values():
        tasks = tasks_of(one, rules)
        assert (len(tasks) >= 2 or one.has_deal) and recap_of(one, rules)
        for task in tasks:
            try:
                assert task.say
                CHECKS[type(task)](task)
            except AssertionError as error:
                error.add_note(f"{name}.toml, step {task.step.id}, under {rules_text(rules)}")
                raise


@pytest.mark.parametrize("name", sorted({name for _, name in LESSONS}))
def test_every_step_and_passage_is_met_under_some_rules(name):
    one = lesson(name)
    every = [rules for game, used in LESSONS if used == name for rules in variations(game)]
    for step in one.steps:
        meeting = [overridden(overridden(rules, one.rules), step.rules) for rules in every if holds(step.when, rules)]
        for passage in (*step.say, *getattr(step, "after", ())):
            assert any(holds(passage.when, rules) for rules in meeting), (step.id, passage.text)


def test_every_file_is_in_a_course():
    assert {path.stem for path in FOLDER.iterdir()} == {name for _, name in LESSONS}


@pytest.mark.parametrize("path", sorted(FOLDER.iterdir()), ids=lambda path: path.stem)
def test_no_score_is_typed_into_a_lesson(path):
    for step in lesson(path.stem).steps:
        passages = (*step.say, *getattr(step, "after", ()), *getattr(step, "wrong", ()))
        for text in [passage.text.text for passage in passages] + [row.label.text for row in getattr(step, "show", ())]:
            numbers = set(re.findall(r"\d+", re.sub(r"\{.*?\}|\[.*?\]", "", text)))
            assert not numbers or numbers == {"7", "8", "9", "10"}, (step.id, text)


@pytest.mark.parametrize("game", Game)
def test_a_course_begins_with_a_card(game):
    for name in (OPENING, course(game).lessons[1], course(game).bridge):
        assert steps_of(lesson(name), rules_for(game))[0].kind == "play"


@pytest.mark.parametrize("game", Game)
def test_the_model_deal_is_played_to_its_end_and_won_under_every_option(game):
    for rules in variations(game):
        last = tasks_of(lesson(f"{game}-first-deal"), rules)[-1]
        deal = played(last.start, (last.step.answer[0], *last.step.then))
        assert len(deal.plays) == len(deal.rules.pack)
        assert deal.totals[0] > deal.totals[1], rules_text(rules)


@pytest.mark.parametrize("game", [Game.BELOTE, Game.BELA])
def test_the_coach_bids_as_the_lessons_advise(game):
    tasks = [task for name in course(game).everything for task in tasks_of(lesson(name), rules_for(game))]
    acts = [task for task in tasks if isinstance(task, ActTask) and not any(task.start.before)]
    bids = [task for task in acts if task.start.phase is Phase.BID]
    assert len(bids) >= 5
    for task in bids:
        assert choose(task.start.view(0), Level.STEADY, 0) in task.step.answer, task.step.id


def test_basic_belote_warns_that_real_tables_overtrump():
    def said(rules):
        return " ".join(speech(written(step.say, rules)) for step in steps_of(lesson("trumping"), rules))

    assert "nearly every real table" in said(rules_for("belote"))
    assert "nearly every real table" not in said(rules_for("belote", "club"))


def test_a_short_match_cannot_end_a_lesson():
    rules = rules_for("bezique", "basic", {"target": 1})
    for task in tasks_of(lesson("bezique-marriages"), rules)[:3]:
        check_acting(task)


@pytest.mark.parametrize(("game", "name"), LESSONS)
def test_a_touching_card_of_equal_worth_passes_too(game, name):
    for task in tasks_of(lesson(name), rules_for(game)):
        if not isinstance(task.step, ActStep) or not isinstance(answer := task.step.answer[0], Play):
            continue
        rules, view, wanted = task.rules, task.start.view(0), answer.card
        gone = {card for trick in task.start.tricks for card in trick.cards}
        against = {card.rank for card in set(rules.pack) - gone - set(view.hand) if card.suit is wanted.suit}
        order = list(rules.ranks(wanted.suit is view.trump))
        for action in view.actions():
            if action.card.suit is wanted.suit and action.call == answer.call:
                low, high = sorted(order.index(card.rank) for card in (action.card, wanted))
                worth = {rules.points(card, view.trump) for card in (action.card, wanted)}
                if not against & set(order[low : high + 1]) and (len(worth) == 1 or high == low + 1):
                    assert task.act(action)[1].right, (task.step.id, str(action))


def test_an_equally_good_card_passes_and_the_deal_goes_on_as_scripted():
    task = next(task for task in tasks_of(lesson("pair"), rules_for("belote")) if isinstance(task, ActTask))
    deal, reply = task.act(parse_action("KH!"))
    said = card_text(reply.text)
    assert reply.right and "[KH] is just as good" in said and "goes on with [QH]" in said
    assert deal.moves == task.act(parse_action("QH!"))[0].moves
    assert not task.act(parse_action("KH"))[1].right


def test_a_bezique_learner_meets_only_two_seats():
    for name in course(Game.BEZIQUE).everything:
        assert {task.rules.players for task in tasks_of(lesson(name), rules_for("bezique"))} == {2}


@pytest.mark.parametrize("path", sorted(FOLDER.iterdir()), ids=lambda path: path.stem)
def test_trumps_are_chosen_and_never_called_or_named(path):
    slip = r"(?i)\b(call|name)(s|d|ed|ing)? (a |any |any other )?(suit|trumps?|hearts|\{?spades)\b|dealer (must )?call"
    assert not re.search(slip, path.read_text("utf-8"))

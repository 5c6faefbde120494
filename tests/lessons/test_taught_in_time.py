"""What a beginner needs is on the way to game night, and comes before anything leans on it."""

import re

import pytest

from engine.cards import card
from engine.rules import PRESETS, Game, parse_rules, rules_for
from lessons.catalogue import course, lesson, worded_for
from lessons.prepare import recap_of, tasks_of
from lessons.tasks import PlayTask, QuestionTask
from words.render import card_text, speech
from words.voice import Deck, Voice

BELA, HUNGARIAN = rules_for("bela", "club"), Voice(deck=Deck.HUNGARIAN)


def task_of(name, step, rules=BELA, deck=Deck.STANDARD):
    return next(task for task in tasks_of(worded_for(name, deck), rules) if task.step.id == step)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("game", [Game.BELOTE, Game.BELA])
def test_no_refusal_cites_a_duty_to_beat_before_the_lessons_on_duties(game, preset):
    essential = course(game).essential
    for name in essential[: essential.index("what-to-play")]:
        for task in tasks_of(lesson(name), rules_for(game, preset)):
            if isinstance(task, PlayTask):
                replies = [task.play(task.start, one)[1] for one in task.start.open_play.hands[0]]
                assert not re.search("you must(?! follow)", " ".join(speech(one.text) for one in replies), re.I)


def test_a_losing_card_is_told_that_it_loses_and_the_duty_is_named_where_it_is_taught():
    ten, beat = task_of("cards", "ten"), task_of("what-to-play", "beat-partner")
    assert card_text(ten.play(ten.start, card("QS"))[1].text) == "[QS] does not beat [KS]. Try a card that does."
    assert "so you must" in speech(beat.play(beat.start, card("QC"))[1].text)


@pytest.mark.parametrize(("tie", "told"), [("fails", "fall"), ("made", "is enough"), ("held", "held")])
def test_the_scoring_lesson_gives_the_rule_for_a_tie(tie, told):
    rules = parse_rules(f"bela tie={tie}")
    for words in (task_of("scoring", "fall", rules).say, recap_of(lesson("scoring"), rules)):
        assert told in speech(words).partition(" tie ")[2]


@pytest.mark.parametrize(("game", "packets"), [("bela", [3, 3, 2]), ("belote", [3, 2]), ("bezique", [3, 2, 3])])
def test_the_dealing_lesson_shows_each_packet_and_says_what_a_cut_is(game, packets):
    task = task_of(f"{game}-dealing", "how", rules_for(game))
    assert [len(row.faces) for row in task.rows] == packets
    assert "To cut is to lift" in speech(task.say)


def test_the_opening_explains_hungarian_cards_only_to_whoever_plays_with_them():
    for deck in Deck:
        said = speech(task_of("opening", "suits", deck=deck).say)
        assert all((word in said) == deck.is_hungarian for word in ("Hungarian", "(O)", "(U)", "VIII"))


def test_a_player_of_hungarian_cards_is_never_asked_for_a_card_of_another_pack():
    for name in course(Game.BELA).essential:
        one = worded_for(name, Deck.HUNGARIAN)
        tasks = tasks_of(one, BELA)
        prompts = [task.exercise.prompt for task in tasks if isinstance(task, QuestionTask)]
        for words in (recap_of(one, BELA), *(task.say for task in tasks), *prompts):
            assert not re.search(r"\b(jack|queen|spades|diamonds|clubs)\b", speech(words, HUNGARIAN)), name


@pytest.mark.parametrize("game", Game)
def test_the_cards_in_use_change_no_step_that_must_be_done(game):
    for name in course(game).everything:
        plain, reworded = (
            [(step.id, step.kind, step.when, step.extra) for step in one.steps]
            for one in (lesson(name), worded_for(name, Deck.HUNGARIAN))
        )
        assert plain == reworded

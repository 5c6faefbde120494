"""Every message of the course, the reference and the comparison."""

import re
from collections import Counter
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from random import Random

import pytest

import lessons
from engine.actions import Play
from engine.rules import Game, rules_for
from lessons.catalogue import course, lesson, worded_for
from lessons.compare.columns import side_by_side
from lessons.compare.disputes import disputes
from lessons.compare.moving import pitch, traps
from lessons.compare.same_cards import QUESTIONS, examples, findings
from lessons.compare.spread import Spread
from lessons.extraction import every_message
from lessons.facts import written
from lessons.prepare import recap_of, tasks_of
from lessons.reference.book import book
from lessons.reference.glossary import glossary
from lessons.reference.options import options
from lessons.reference.summary import quick_facts, sheet_blocks
from lessons.tasks import ActTask, ChooseTask, PlayTask, ReadTask
from support.rule_sets import variations, variations_of_lesson
from words.message import Message, Series, Verbatim
from words.render import speech
from words.template import parse
from words.voice import Deck, Voice

ROOT = Path(lessons.__file__).parent
EVERY_RULE_SET = [rules for game in Game for rules in variations(game)]
BAD_SPEECH = re.compile(r"(?i)\b(the|an?|your|their|\w+'s) the\b|\ba (under|over|acorn)|[{}\[\]*]|  ")
FOLLOWS_THE_DECK = re.compile(r"(?i)\b(jacks?|queens?|spades?|diamonds?|clubs)\b")

ABOUT_THE_GAME = {
    "course/contest.toml": 1,  # The word "belot".
    "course/declarations.toml": 2,  # How common they are in France, and the word "zvanja".
    "course/match.toml": 2,  # "Capot" and "štiglja".
    "course/scoring.toml": 2,  # "Dedans" and "pad".
    "reference/belote/4-duties.toml": 2,  # Bela's towns, and the source of basic Belote.
    "reference/belote/6-scoring.toml": 4,  # "Capot" and "štiglja".
    "reference/belote/7-table.toml": 10,  # What is said and done in France, and in Croatia and Bosnia.
    "reference/belote/summary.toml": 3,  # The same.
    "reference/belote/8-questions.toml": 4,  # Hungarian cards.
    "reference/belote/9-about.toml": 2,  # Country, history and sources.
    "reference/glossary.toml": 11,  # Hungarian cards, and the words "belot", "prolaz" and "dosta".
}


def course_words(game):
    yield [leg.title for leg in course(game).legs]
    decks = (Deck.STANDARD, Deck.HUNGARIAN)
    for one in {worded_for(name, deck) for name in course(game).everything for deck in decks}:
        yield one.title, one.summary, one.gain, *lesson_words(one, game)


def lesson_words(one, game):
    for rules in variations_of_lesson(one, game):
        yield recap_of(one, rules)
        for task in tasks_of(one, rules):
            yield task.say
            if isinstance(task, ReadTask):
                yield task.rows
            elif isinstance(task, ChooseTask):
                yield task.rows, task.options
            elif isinstance(task, PlayTask):
                yield written(task.step.after, task.rules), play_replies(task)
            elif isinstance(task, ActTask):
                yield written(task.step.wrong, task.rules), act_replies(task)


@cache
def play_replies(task):
    return [task.play(task.start, card)[1] for card in task.start.open_play.hands[0]]


def act_replies(task):
    view = task.start.view(0)
    return [task.act(action)[1] for action in {*view.actions(), *map(Play, view.hand)}]


def reference_words(rules):
    yield book(rules), quick_facts(rules), sheet_blocks(rules)
    yield [variant.who for entry in book(rules).entries for variant in entry.variants]
    yield [(term.name, term.meaning, term.asks, term.foreign) for term in glossary(rules.game)]
    for name, option in options().items():
        if name in vars(rules):
            answer = option.answer(getattr(rules, name))
            yield option.label, option.question, option.example, answer.short, answer.says


def comparison_words(rules):
    tables = [rules if game is rules.game else rules_for(game) for game in Game]
    yield side_by_side(tables), [*QUESTIONS.values()], [example.title for example in examples(tuple(tables))]
    yield written(pitch(rules.game).title, rules), written(pitch(rules.game).text, rules)
    yield [(trap.title, written(trap.text, rules)) for known in EVERY_RULE_SET for trap in traps(known, rules)]
    rng = Random(EVERY_RULE_SET.index(rules))
    for _ in range(20):
        yield [(one.merged, one.causes) for one in findings(tables, random_spread(rules, (4, 8), rng))]
        for dispute in disputes(rules).values():
            spread = random_spread(rules, [area.most for area in dispute.shape.areas], rng)
            yield dispute, dispute.ruling(rules, spread)


def random_spread(rules, sizes, rng):
    pack = [card.face for card in rng.sample(rules.pack, len(rules.pack))]
    return Spread(pack[0].suit, tuple(tuple(pack.pop() for _ in range(rng.randint(0, most))) for most in sizes))


def messages_within(value):
    if isinstance(value, Message):
        yield value
    elif isinstance(value, list | tuple):
        for item in value:
            yield from messages_within(item)
    elif is_dataclass(value):
        yield from messages_within([getattr(value, field.name) for field in fields(value)])


def parts_of(value):
    """A message, and all the arguments that it holds, however deep."""
    yield value
    if isinstance(value, Message | Series):
        for item in value.items if isinstance(value, Series) else dict(value.arguments).values():
            yield from parts_of(item)


@cache
def shown_in(game):
    """Under both presets, and under each with one option changed."""
    others = [[*reference_words(rules), *comparison_words(rules)] for rules in variations(game)]
    return {*messages_within([*course_words(game), others])}


@pytest.mark.parametrize("deck", [Deck.STANDARD, Deck.HUNGARIAN])
@pytest.mark.parametrize("game", Game)
@pytest.mark.slow
def test_every_message_can_be_spoken_under_every_option(game, deck):
    spoken = {speech(message, Voice(deck=deck)) for message in shown_in(game)}
    assert not [text for text in spoken if BAD_SPEECH.search(text)]


def test_what_is_extracted_is_exactly_what_can_be_shown():
    extracted = {(message.context, message.text) for _, message in every_message()}
    places = ("course", "lesson ", "rules of ", "summary of ", "glossary", "option ", "comparison")
    parts = [part for game in Game for message in shown_in(game) for part in parts_of(message)]
    shown = {(part.context, part.text) for part in parts if isinstance(part, Message)}
    assert {key for key in shown if key[0] and key[0].startswith(places)} == extracted


def test_no_fact_travels_as_english():
    parts = [part for game in Game for message in shown_in(game) for part in parts_of(message)]
    assert not [part for part in parts if isinstance(part, Verbatim) and not part.language]


@pytest.mark.parametrize(("deals", "length"), [(1, "1 deal"), (12, "12 deals")])
def test_a_passage_takes_the_plural_of_its_count(deals, length):
    recap = recap_of(lesson("match"), rules_for("belote", "basic", {"deals": deals}))
    assert f"the match is {length}." in speech(recap)


def test_every_data_file_with_words_is_extracted():
    assert {path for path, _ in every_message()} == set(ROOT.rglob("*.toml"))


def test_a_context_names_the_place_of_its_message():
    step = next(step for step in lesson("trumping").steps if step.id == "overtrump")
    assert step.say[0].text.context == "lesson trumping, step overtrump"
    assert lesson("trumping").title.context == "lesson trumping"
    assert options()["tie"].answer("held").says.context == "option tie"


def test_no_name_that_follows_the_deck_is_written_as_a_word():
    words = [token for _, message in every_message() for token in parse(message.text) if isinstance(token, str)]
    assert not [text for text in words if FOLLOWS_THE_DECK.search(text)]


def test_the_glossary_reads_the_same_in_every_deck():
    for term in (term for game in Game for term in glossary(game)):
        for message in (term.name, term.meaning):
            assert speech(message, Voice(deck=Deck.HUNGARIAN)) == speech(message)


def test_only_these_conditions_name_a_game():
    found = Counter(
        path.relative_to(ROOT).as_posix()
        for path in ROOT.rglob("*.toml")
        for _ in re.finditer(r"\bgame!?=", path.read_text("utf-8"))
    )
    assert found == ABOUT_THE_GAME

"""Every message of every theme and level can be spoken, and reads properly with either naming of the cards."""

import re
from random import Random

import pytest

from engine.rules import parse_rules
from puzzles.catalogue import THEMES, generate
from puzzles.misconceptions import MISCONCEPTIONS
from puzzles.text import TYPES, parse_exercise
from puzzles.theme import LEVELS, PuzzleKind
from support.exercise_words import messages_of
from support.samples import every_table, house_rules, rule_themes, samples
from words.render import card_text, speech
from words.voice import Deck, Voice

HUNGARIAN = Voice(deck=Deck.HUNGARIAN)
CLUMSY = re.compile(
    r"\b(the|an?|your|their|our|second|partner's) (the|an?)\b"  # Two articles.
    r"|\ba [aeiou]|\ban [^aeiou]"
    r"|[{}\[\]*]|  | [.,:]|[.,:][.,:]",  # Markup left over, or a gap where an argument was empty.
    re.IGNORECASE,
)
NO_CAPITAL = re.compile(r"[.?!] [a-z]")
FRENCH_SUITED = re.compile(r"\b(jacks?|queens?|spades?|diamonds?|clubs)\b", re.IGNORECASE)

WRITTEN = [
    ("belote", "play S/KD 8D/AS 8S 7C"),
    ("belote", "beat S/KD/AD TD 7D"),
    ("bela", "beat S/KD 7D 8D/AD 9D"),
    ("bela", "winner H/KS TS"),
    ("bela", "pile H/7S 8S"),
    ("bela", "pile H/AS 8S"),
    ("bela", "compare bezique/legal S/KD/AD TD 7C"),
    ("bela", "compare bezique/legal S/KD/7H 7C"),
    ("bela", "compare belote/score H/we/90/declared they/7S 8S 9S"),
    ("bezique", "worth H/AS KS/last"),
    ("bezique last_trick=24", "worth H/AS KS/last"),
    ("bezique last_trick=24", "total H/AS 7C TD KD"),
    ("bezique", "meld H/KS QS 7C/scored KS QS"),
    ("bezique", "meld H/KS QD JD 7C"),
    ("bela forced_call=false", "bid JH 9H 7S AD KC 8C/3"),
    ("bela", "match 0/0/70/20/20/52"),
    ("bela", "find AC/AC AD"),
    ("bezique", "total H/AS 7C TD KD/sevens 2"),
    ("bela", "deal"),
    ("belote", "deal KH"),
    ("belote club", "deal KH/taker 0"),
    ("belote turn_up_to=dealer", "deal KH/taker 2"),
    ("bezique", "deal 9H"),
    ("bela", "sheet after 100/62/after 0/182/H/we/86/declared they/50/pair we"),
    ("belote rounding=tens", "sheet H/they/0/sweep they"),
    ("bezique", "marker 970/40"),
    ("bezique", "order H/AH TH KH QH JH QS JD/tricks 3"),
]
"""Exercises that a lesson or a link can hold, and that themes deal seldom or never."""


def faults(messages, names_both_decks=False):
    found = []
    for message in messages:
        standard, hungarian = speech(message), speech(message, HUNGARIAN)
        found += [said for said in (standard, hungarian) if not said or CLUMSY.search(said) or NO_CAPITAL.search(said)]
        if not names_both_decks and FRENCH_SUITED.search(hungarian):
            found.append(hungarian)
    return found


def check(exercise):
    assert faults(messages_of(exercise), names_both_decks=exercise.word in ("find", "same")) == [], exercise

    prompt, printed = speech(exercise.prompt), speech(exercise.printed_prompt)
    assert printed == re.sub(r"\b(Tap|Select)\b", "Circle", prompt)

    explanation = exercise.explanation
    opening = card_text(exercise.printed_answer).removesuffix(".")
    assert explanation.opens_with_answer == card_text(explanation.text).startswith(opening), exercise


@every_table
@pytest.mark.slow
def test_every_theme_at_every_level(rules):
    for puzzle in samples(rules):
        check(puzzle.exercise)


@pytest.mark.slow
def test_every_theme_under_every_house_rule():
    rng = Random(2)
    for rules in house_rules():
        for theme in rule_themes(rules):
            check(generate(theme, rules, rng.choice([*LEVELS]), rng).exercise)


@pytest.mark.parametrize(("rules", "text"), WRITTEN)
def test_rare_exercises(rules, text):
    check(parse_exercise(parse_rules(rules), text))


def test_no_type_of_exercise_is_left_out():
    dealt = {puzzle.exercise.word for game in ("bezique", "bela") for puzzle in samples(parse_rules(game))}
    written = {text.split()[0] for _, text in WRITTEN}
    assert dealt | written == {one.word for one in TYPES if one.__module__.startswith("puzzles.exercises.")}


@pytest.mark.parametrize("game", ["bezique", "bela"])
def test_titles_and_diagnoses(game):
    titles = [*LEVELS.values(), *(kind.title_for(parse_rules(game)) for kind in PuzzleKind)]
    titles += [theme.title for theme in THEMES.values()]
    assert faults([*titles, *(belief.message for belief in MISCONCEPTIONS.values())]) == []

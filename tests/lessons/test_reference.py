import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

import engine
from engine.actions import Declare, Draw, Meld, Pass, Play, Seven, Take
from engine.cards import Suit, cards
from engine.layout import shuffled
from engine.match import start_deal
from engine.reasons import Rule
from engine.rules import PRESETS, Game, parse_rules, rules_for, with_options
from engine.tricks import why_wins
from lessons.data import read
from lessons.reference.book import book
from lessons.reference.folders import FOLDER
from lessons.reference.glossary import glossary
from lessons.reference.options import HouseRule, options
from lessons.reference.summary import quick_facts, sheet_blocks
from puzzles.text import parse_exercise
from support.rule_sets import neighbours, variations
from words.message import sentences
from words.render import card_text, speech

NOT_RULES = ("advice", "table", "questions", "about")


def entry(rules, name):
    return book(parse_rules(rules)).entry(name)


def sheet_text(rules):
    return [speech(line) for block in sheet_blocks(rules) for line in block.lines]


def captions(row):
    return [face.caption and speech(face.caption) for face in row.faces]


def rules_met_in_play(rules, seed):
    """The rule behind every refusal, duty and trick of a random deal."""
    chance = Random(seed)
    deal = start_deal(rules, shuffled(rules, 0, chance))
    for _ in range(4 * len(rules.pack)):
        if deal.over:
            break
        view = deal.view(deal.turn)
        tries = [Pass(), Draw(), *map(Take, Suit), Play(rules.pack[0]), Meld(view.hand[:2]), Declare((view.hand[:3],))]
        tries += [*map(Play, view.hand), Play(view.hand[0], True), Seven(view.hand[0])]
        yield from (reason.rule for action in tries if (reason := view.refusal(action)))
        if view.trump:
            yield view.position.duty.rule
        deal = deal.apply(chance.choice(view.actions()))
    assert deal.over
    yield from (why_wins(rules, deal.trump, trick.cards).rule for trick in deal.tricks)


def rules_named_in(folder):
    sources = (path.read_text("utf-8") for path in (Path(engine.__file__).parent / folder).glob("*.py"))
    return {Rule[name] for source in sources for name in re.findall(r"\bRule\.([A-Z_]+)", source)}


@cache
def every_book(game):
    return {rules: book(rules) for rules in variations(game)}


def test_every_rule_id_has_an_entry_in_each_game_that_can_give_it():
    reached = set()
    for game in Game:
        given = rules_named_in("bezique" if game is Game.BEZIQUE else "belote")
        given |= {rule for p in PRESETS for seed in range(12) for rule in rules_met_in_play(rules_for(game, p), seed)}
        given |= {Rule.MATCH_END} if game is Game.BEZIQUE else {Rule.MATCH_END, Rule.REDEAL}  # Given by the pages.
        for rules, rulebook in every_book(game).items():
            assert not {rule for rule in given if not rulebook.entry(rule)}, rules
        reached |= given
    assert reached == set(Rule)


@pytest.mark.parametrize("game", Game)
def test_the_book_is_whole_under_every_option(game):
    for rules, rulebook in every_book(game).items():
        ids = [name for one in rulebook.entries for name in one.ids]
        assert len(ids) == len(set(ids))
        for one in rulebook.entries:
            assert one.title and card_text(one.text).endswith((".", ".**")), one.id
            assert not re.search(r"[{}\[\]*]", speech(sentences(one.title, one.text, one.note))), one.id
            assert not one.see or rulebook.entry(one.see)
        assert all(rulebook.entry(term.see) for term in glossary(game))
        assert all(fact.text for fact in quick_facts(rules)) and all(block.lines for block in sheet_blocks(rules))


@pytest.mark.parametrize("game", Game)
def test_every_rule_can_be_tried_under_every_option(game):
    for rulebook in every_book(game).values():
        sections = rulebook.sections
        for one in (one for part in sections for one in part.entries if one.exercise or part.id not in NOT_RULES):
            exercise = parse_exercise(one.example_rules, one.exercise)
            assert exercise.grade(exercise.key).right, one.id
            assert not exercise.explanation.entry or rulebook.entry(exercise.explanation.entry), one.id


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("preset", PRESETS)
def test_each_option_changes_its_rule_and_the_cheat_sheet_and_is_noted_from_the_other_side(game, preset):
    rules = rules_for(game, preset)
    for name, other in neighbours(rules):
        option = options()[name]
        before, after = book(rules).entry(option.rule), book(other).entry(option.rule)
        assert speech(before.text) != speech(after.text), name
        assert sheet_text(rules) != sheet_text(other) or (name == "shared_cards" and not rules.declarations), name
        (who,) = (one.who for one in after.variants if one.says == option.answer(getattr(rules, name)).says)
        assert preset in speech(who).lower()


@pytest.mark.parametrize(
    ("rules", "name", "option"),
    [
        ("bela", "beat-plain", "beat_plain"),
        ("bela", "partner-exempt", "partner_exempt"),
        ("bela", "pair-safe", "pair_safe"),
        ("belote", "overtrump", "overtrump"),
        ("belote", "undertrump", "undertrump"),
        ("belote", "pair-counts", "pair_counts"),
        ("bezique", "must-win", "must_win"),
        ("bezique", "sequence", "plain_sequence"),
    ],
)
def test_the_diagram_and_the_exercise_turn_on_the_option_that_they_explain(rules, name, option):
    yes, no = (book(with_options(rules_for(rules), {option: value})).entry(name) for value in (True, False))
    assert yes.diagram != no.diagram
    assert parse_exercise(yes.example_rules, yes.exercise).key != parse_exercise(no.example_rules, no.exercise).key


def test_diagrams_show_the_engines_verdict():
    hand = entry("belote club", "overtrump").diagram.rows[-1]
    assert tuple(face.card for face in hand.faces if face.dim) == cards("7H AS 8D")
    assert captions(entry("bezique", "first-twin").diagram.rows[0]) == ["wins", None]
    assert captions(entry("bela", "card-points").diagram.rows[0]) == ["20", "14", "11", "10", "4", "3", "0", "0"]
    melds = entry("bezique club", "sequence").diagram.rows
    assert [speech(row.label) for row in melds] == ["Sequence: 250", "No meld"]
    assert entry("bela", "fall").diagram.sheet[-1].points == (0, 162)


def test_the_beginners_guides_are_corrected_in_place():
    assert "gives the turn-up to the dealer" in speech(entry("belote", "first-round").note)
    assert "nearly every real table enforces it" in speech(entry("belote", "overtrump").note)
    assert "Rubicon" in speech(entry("bezique", "sequence").note)
    assert all("second hand" in speech(entry(game, "sources").text) for game in ("belote", "bela"))


@pytest.mark.parametrize("game", Game)
def test_no_rules_are_called_official(game):
    assert not any("official" in speech(sentences(one.text, one.note)) for one in book(rules_for(game)).entries)


def test_belas_text_names_croatia_wherever_it_names_bosnia():
    texts = [speech(sentences(one.text, one.note)) for one in book(rules_for("bela")).entries]
    assert {"Croatia" in text for text in texts if "Bosnia" in text} == {True}


def test_no_score_is_typed_into_the_text():
    for path in FOLDER.glob("*/*.toml"):
        prose = re.sub(
            r"^(figure|exercise|needs).*|when = \".*?\"|\{\w[^{}]*\}", "", path.read_text("utf-8"), flags=re.M
        )
        assert set(re.findall(r"\d+", prose)) <= {"1800", "1897", "1920"}, path.name


def test_a_mistake_in_a_file_is_reported_with_its_place(tmp_path):
    (path := tmp_path / "options.toml").write_text('[tie]\nlabel = "Level totals"\nrule = "draw"')
    with pytest.raises(ValueError, match=r"(?s)options\.toml.*tie\.rule"):
        read(path, dict[str, HouseRule])


@pytest.mark.parametrize(("rules", "target"), [("bela", 1001), ("belote target=701", 701), ("bezique", 1000)])
def test_winning_the_match_is_shown_and_tried_at_the_target_in_force(rules, target):
    match = entry(rules, "match-end")
    assert match.diagram.scoreboard.rows[0][1] == (target + 10, target - 40)
    exercise = parse_exercise(match.example_rules, match.exercise)
    assert f"The match is to {target}." in speech(exercise.prompt) and exercise.key.choice != "nobody"

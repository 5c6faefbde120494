from random import Random

import pytest

from activities.activity import Tap
from activities.blocks import Heading
from activities.exercise.framing import Framing
from activities.exercise.solving import read_work, start_solving, unfinished_text, work_text
from activities.exercise.tries import MOST_ANSWERS
from activities.scene import Button
from engine.cards import Suit
from engine.rules import Game, rules_for
from puzzles.catalogue import THEMES, generate, themes_for
from puzzles.text import parse_exercise
from support.activities import messages_in, offered
from support.drills import random_tap, taps_for, without_reply
from ui.table.wire import encode
from words.message import Message
from words.render import card_text, speech
from words.voice import Deck, Voice

BELA, BELOTE = rules_for("bela"), rules_for("belote")
LEGAL = parse_exercise(BELA, "legal S/KD 8D/AS 8S 7C")
SCORE = parse_exercise(BELA, "score H/we/100")
ENDING = parse_exercise(BELOTE, "ending C/9C QD KH/JS QC 7S/TD TS 9S/QH 8C TH")


def after(exercise, *taps):
    solving = start_solving(exercise)
    for tap in taps:
        solving = solving.tapped(Tap(tap) if isinstance(tap, str) else tap)
    return solving


def scene_of(solving):
    return solving.scene(Deck.STANDARD)


def says(solving):
    return card_text(scene_of(solving).feedback.text)


@pytest.mark.parametrize("game", Game)
@pytest.mark.slow
def test_every_theme_is_rebuilt_from_its_work_after_any_tap(game):
    rules, rng = rules_for(game), Random(game)
    for theme in themes_for(rules):
        exercise = generate(theme, rules, 2, rng).exercise
        solving = start_solving(exercise)
        for _ in range(8):
            scene = scene_of(solving)
            assert all(speech(message, Voice(deck=Deck.HUNGARIAN)) for message in messages_in(scene) if message)
            assert encode(scene, "en")
            assert solving.tapped(Tap("junk", ("AS",), (1, 2))) is solving
            rebuilt = read_work(exercise, work_text(solving))
            assert (rebuilt.trial, unfinished_text(rebuilt)) == (solving.trial, unfinished_text(solving))
            assert without_reply(scene_of(rebuilt)) == without_reply(scene)
            if solving.trial.over:
                break
            solving = solving.tapped(random_tap(scene, rng))


@pytest.mark.parametrize("game", Game)
def test_every_theme_takes_its_key_from_the_table(game):
    rules, rng = rules_for(game), Random(1)
    for theme in themes_for(rules):
        exercise = generate(theme, rules, 1, rng).exercise
        solving = after(exercise, *taps_for(exercise, exercise.key))
        assert says(solving).startswith("**Correct.**"), theme.id
        assert offered(scene_of(solving)) == ["next"]
        assert solving.tapped(Tap("next")) is solving


def test_the_framing_stands_round_the_question_and_the_explanation():
    leave = Button(Message("Leave"), "leave")
    framing = Framing(Message("Before."), Message("After."), Message("1 of 2"), (leave,))
    asking = start_solving(LEGAL).scene(Deck.STANDARD, framing)
    assert card_text(asking.prompt).startswith("Before.\n\n")
    assert (asking.status, asking.feedback, leave in asking.buttons) == (framing.status, None, False)
    over = after(LEGAL, Tap("check", ("AS", "8S"))).scene(Deck.STANDARD, framing)
    assert card_text(over.feedback.text).endswith("\n\nAfter.")
    assert over.buttons == (leave,)


def test_a_missing_number_is_asked_for_and_the_other_is_kept():
    solving = after(SCORE, Tap("check", numbers=(100, None)))
    assert says(solving) == "Fill in both numbers. Type 0 for nothing."
    assert [box.value for box in scene_of(solving).numbers] == [100, None]
    assert work_text(solving) == ""


@pytest.mark.parametrize("numbers", [(-1, 0), (10**5, 0), (1, 2, 3)])
def test_numbers_that_could_not_be_read_back_are_no_answer(numbers):
    assert after(SCORE, Tap("check", numbers=numbers)).trial.answers == ()


def test_the_first_answer_and_the_latest_are_kept():
    solving = after(SCORE, *(Tap("check", numbers=(number, 0)) for number in range(30)))
    kept = [answer.numbers[0] for answer in read_work(SCORE, work_text(solving)).trial.answers]
    assert kept == [0, *range(31 - MOST_ANSWERS, 30)]


@pytest.mark.parametrize(
    ("exercise", "text"),
    [
        (LEGAL, "KH"),
        (LEGAL, "/shown"),
        (LEGAL, ",".join(["7C"] * (MOST_ANSWERS + 1))),
        (SCORE, "1"),
        (ENDING, "//AS"),
        (ENDING, "//junk"),
        (ENDING, "//9C 9C"),
        (ENDING, "//QD 9C"),
    ],
)
def test_work_that_cannot_be_read_gives_a_fresh_start(exercise, text):
    assert read_work(exercise, text) == start_solving(exercise)


def test_a_scoring_question_without_cards_shows_its_figures_and_no_trump():
    scene = scene_of(start_solving(SCORE))
    assert "<td>100</td><td>62</td>" in encode(scene, "en")["panel"]
    assert "100" not in card_text(scene.prompt) and scene.trump is None
    assert scene_of(start_solving(parse_exercise(BELA, "score H/we/100/pair we"))).trump


def test_a_call_is_answered_with_a_button_that_shows_its_suit():
    call = generate(THEMES["take-or-pass"], BELA, 1, Random(0)).exercise
    buttons = encode(scene_of(start_solving(call)), "en")["buttons"]
    assert sum("<img" in button["label"] for button in buttons) == len(Suit)
    wrong = Tap("choose:" + next(choice for choice in call.ask.options if choice != call.key.choice))
    solving = after(call, wrong)
    assert "against the best suit" in says(solving)
    assert wrong.action not in offered(scene_of(solving)) and solving.tapped(wrong) is solving
    assert "the contract about" in says(solving.tapped(Tap(f"choose:{call.key.choice}")))


def test_a_decision_shows_the_real_table_and_what_has_been_seen():
    decision = generate(THEMES["which-card"], BELOTE, 2, Random(0)).exercise
    scene = scene_of(start_solving(decision))
    assert [seat.backs for seat in scene.seats[1:]] == [decision.view.count(seat) for seat in (1, 2, 3)]
    headings = [card_text(block.text) for block in scene.blocks if isinstance(block, Heading)]
    assert headings == ["What has been seen", "Earlier tricks"]


def test_an_ending_plays_through_the_replies_to_each_card():
    solving = after(ENDING, "QD")
    on_table = [sum(bool(seat.card) for seat in one.seats) for one in scene_of(solving).lead_in]
    assert on_table[:4] == [1, 2, 3, 4] and len(on_table) == len(solving.play.plays)
    assert (work_text(solving), solving.trial.answers) == ("//QD", ())


def test_a_failed_ending_can_be_tried_again_or_shown():
    failed = after(ENDING, "QD", "9C")
    assert says(failed).startswith("**Not quite.**") and offered(scene_of(failed)) == ["again", "show"]
    assert says(failed.tapped(Tap("again"))) == "**Your lead.**"
    shown = failed.tapped(Tap("show"))
    assert says(shown).startswith("Lead [9C].") and len(scene_of(shown).lead_in) == 12


def test_an_ending_refuses_an_illegal_card_with_its_rule():
    ending = parse_exercise(BELOTE, "ending C/7S 7H 7D/AS 8H 9H/8S 9S TS/JS QS KS")
    before = after(ending, "7S")
    refused = before.tapped(Tap("7D"))
    assert scene_of(refused).feedback.rule_href == "./rules?game=belote&rule=follow-suit"
    assert (work_text(refused), scene_of(refused).lead_in) == (work_text(before), ())


def test_a_scores_sheet_repeats_neither_a_total_nor_the_sentence_above_it():
    solved = after(SCORE, Tap("check", numbers=(100, 62)))
    (sheet,) = scene_of(solved).blocks
    assert "The takers are ahead, 100 to 62" in says(solved)
    assert [(card_text(row.label), row.points) for row in sheet.rows] == [
        ("Trick points, with the last trick", (100, 62)),
        ("The takers are ahead, so each side scores its own", (100, 62)),
    ]

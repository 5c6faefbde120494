import json
from pathlib import Path
from random import Random

import pytest

from activities.activity import Tap
from activities.deal_codes import read_deal_code
from activities.match.opening import open_match
from engine.actions import parse_action
from engine.cards import DOUBLE_PACK, cards
from engine.layout import Layout
from engine.match import Match
from engine.rules import parse_rules
from support import golden
from support.activities import messages_in, offered, said, same_person, tap
from support.drills import random_tap
from support.play import HANDS, JUNK, finish_deal, fixed_match, match_after, rehearsed, steady_taps
from support.transcript import transcript
from words.render import card_text, speech
from words.rows import Mark

FIXTURES = Path(__file__).parent / "fixtures"
NOTHING_TO_CALL = ("JH 9H KH AH 7S 8S TS AD", "QH TH 7D 8D 9D TD 7C 8C", "7H 8H 9S AS JD KD 9C QC", HANDS[3])


def reopened(rehearsal):
    return open_match(rehearsal.address, same_person(rehearsal.saved.visitor))


def with_notes(rehearsal, text):
    learner, slot = rehearsal.saved.visitor.learner, f"notes.{rehearsal.saved.game}"
    learner.save(slot, text, learner.load(slot).revision)
    return reopened(rehearsal)


def verdict_on(rehearsal, miscount=0):
    """The last scene, after the rest of the deal is played as the steady bot would."""
    ended = finish_deal(rehearsal)
    return tap(ended, "count", numbers=[ended.saved.deal.trick_points[0] + miscount]).scene()


def links(scene):
    return " ".join(link.href for note in scene.blocks[:-1] for link in note.links)


def declare(rehearsal, group):
    return tap(tap(rehearsal, "pick"), "call", selected=group.split())


def test_a_rehearsal_gives_no_help_and_reports_what_went_wrong():
    rehearsal = rehearsed(match_after())
    assert "run" not in said(rehearsal) and "hint" not in offered(rehearsal.scene())
    for action in ("ready", "JH", "9H", "7S"):
        rehearsal = tap(rehearsal, action)
    view, scene = rehearsal.saved.view, rehearsal.scene()
    assert view.trick.cards and not any(face.dim for face in scene.rows[-1].faces)
    assert not any(seat.card.mark is Mark.WINNING for seat in scene.seats if seat.card)
    rehearsal = tap(rehearsal, str(next(card for card in view.hand if card not in view.position.legal)))
    assert "Taken back" in said(rehearsal)
    rehearsal = reopened(rehearsal)
    for _ in view.hand:
        card_without_call = steady_taps(rehearsal)[-1]
        rehearsal = rehearsal.tapped(card_without_call)
    end = verdict_on(rehearsal, miscount=1)
    assert "Not ready yet" in card_text(end.prompt) and "the pair" in transcript(end)
    assert all(f"kind={kind}" in links(end) for kind in ("legal", "meld", "count"))
    assert len(rehearsal.saved.visitor.learner.finished_games(mode="rehearsal")) == 1


def test_a_clean_rehearsal_says_that_the_learner_is_ready():
    rehearsal = declare(declare(rehearsed(match_after()), "9S 7S 8S"), "KH QH JH")
    rehearsal = tap(tap(tap(rehearsal, "ready"), "pair"), "KH")
    assert "You passed" in card_text(verdict_on(rehearsal).prompt)


def test_a_pass_with_one_fault_does_not_ask_for_another_rehearsal():
    rehearsal = declare(declare(rehearsed(match_after()), "9S 7S 8S"), "KH QH JH")
    rehearsal = tap(tap(tap(rehearsal, "ready"), "pair"), "KH")
    verdict = card_text(verdict_on(rehearsal, miscount=1).prompt)
    assert "Good enough" in verdict and "again" not in verdict


@pytest.mark.parametrize("rules", ["bela club", "belote"])
def test_a_pass_says_what_the_deal_left_untested_and_only_offers_another(rules):
    scene = verdict_on(rehearsed(match_after(rules=rules, hands=NOTHING_TO_CALL)))
    verdict = card_text(scene.prompt)
    assert "You passed" in verdict and "no chance to show that you know when to call" in verdict
    assert "If you like" in verdict and "no points to count" not in verdict
    assert [button.primary for button in scene.buttons if button.action == "again"] == [False]


@pytest.mark.parametrize("rules", ["bela club", "belote declarations=true"])
def test_every_hand_is_asked_alike_whether_it_has_anything_to_declare(rules):
    rich, poor = (rehearsed(match_after(rules=rules, hands=hands)).scene() for hands in (HANDS, NOTHING_TO_CALL))
    assert "Anything to declare?" in card_text(rich.feedback.text)
    assert (rich.feedback, rich.buttons) == (poor.feedback, poor.buttons)


def test_the_way_on_says_nothing_to_declare_until_something_is_declared():
    rehearsal = rehearsed(match_after())
    onward = [speech(one.scene().buttons[-1].label) for one in (rehearsal, declare(rehearsal, "7S 8S 9S"))]
    assert onward == ["Nothing to declare", "Play on"]


@pytest.mark.parametrize(("rules", "whose"), [("bela", "your side's"), ("belote", "your side's"), ("bezique", "your")])
def test_the_count_asks_for_points_and_lays_the_cards_in_even_rows(rules, whose):
    scene = finish_deal(rehearsed(fixed_match(rules, seed=3))).scene()
    lengths = [len(row.cards) for row in scene.rows]
    assert f"Count the points in {whose} tricks" in card_text(scene.prompt)
    assert max(lengths) <= 8 and max(lengths) - min(lengths) <= 1


def test_a_bezique_rehearsal_leaves_every_meld_to_the_learner():
    assert "You passed" in card_text(verdict_on(rehearsed(fixed_match("bezique", seed=3))).prompt)


def test_melds_that_were_let_go_are_named():
    rehearsal = rehearsed(fixed_match("bezique", seed=3))
    for _ in range(100):
        if rehearsal.saved.deal.over:
            break
        rehearsal = rehearsal.tapped(Tap("draw") if rehearsal.scene().select else steady_taps(rehearsal)[0])
    end = verdict_on(rehearsal)
    assert "You did not claim [" in card_text(end.blocks[1].text) and "kind=meld" in links(end)


@pytest.mark.parametrize(("rules", "onward"), [("bela club", "ready"), ("belote declarations=true", "AD")])
def test_declarations_called_in_this_turn_survive_a_reload(rules, onward):
    rehearsal = reopened(declare(rehearsed(match_after(rules=rules)), "9S 7S 8S"))
    assert said(rehearsal).startswith("Called.")
    rehearsal = tap(reopened(declare(rehearsal, "KH QH JH")), onward)
    assert rehearsal.saved.deal.announced[0] == (20, 20) and not rehearsal.notes.false_calls


@pytest.mark.parametrize("declaring", ["declare:7D-8D-9D", "KH", "declare:", "<b>"])
def test_edited_notes_cannot_declare_what_the_learner_does_not_hold(declaring):
    rehearsal = rehearsed(match_after())
    edited = with_notes(rehearsal, json.dumps({"version": 2, "deal": rehearsal.notes.deal, "declaring": declaring}))
    assert edited.notes.declaring == declaring and tap(edited, "ready").saved.deal.announced[0] == ()


def test_a_version_1_link_and_rehearsal_still_open():
    code = (
        "eNotjr1uhDAQhHs_xTzCoRRA4QLhwuIqZHq0B8uBzvzIXqI8fpxAN_NpZnZJ9lOQqXB6jnixJ0x7GHjsB_JeSzgZ-zeHJNbjsi8m"
        "6Q9Py3b5g4JsHHr-4fUQPZGPDF7es_Th3PR8bmPgMcWWcI1GHvbtBpEmviuy_KnFR0hYhk_6J-oPH4KVZJh73kZNk6RDI5OHUHiz"
        "6OzxyNQ_-FIzpdXcojToahQ18hqlu3BVo3OoLJ4WlUFjLtwk4NDWaA1yh-eN24RTwaCwyA0qpwJHQZOiDoVDk4YtOovCoKxVek39"
        "Akhka5o"
    )
    match = read_deal_code(code)
    assert match.deal.hands[0] == cards("7H 9D TC 8C 7C 9S")
    rehearsal = with_notes(rehearsed(match), (FIXTURES / "rehearsal-notes-1.json").read_text())
    assert "rule=must-trump" in links(verdict_on(rehearsal))
    assert json.loads(rehearsal.saved.visitor.learner.load(f"notes.bela.{rehearsal.notes.deal}").text)["version"] == 2


def test_version_2_notes_open_whole():
    text = (FIXTURES / "rehearsal-notes-2.json").read_text().strip()
    rehearsal = with_notes(rehearsed(match_after()), text)
    assert rehearsal.notes.model_dump_json(exclude_unset=True) == text
    assert tap(rehearsal, "ready").saved.deal.announced[0] == (20,)


def second_to_play():
    """In Belote with declarations, a spade has been led to the learner, who has not yet spoken."""
    return rehearsed(match_after("declare:none JS", rules="belote declarations=true", dealer=2))


@pytest.mark.parametrize("slip", [["AD"], ["pair", "7S"]])
def test_a_first_card_that_is_taken_back_does_not_forfeit_the_declaration(slip):
    rehearsal = start = second_to_play()
    for action in slip:
        rehearsal = tap(rehearsal, action)
    assert "noted" in said(rehearsal) and reopened(rehearsal).saved.match == start.saved.match
    assert tap(declare(rehearsal, "7S 8S 9S"), "7S").saved.deal.announced[0] == (20,)


def test_a_card_that_is_taken_back_keeps_what_was_called_and_leaves_room_for_more():
    rehearsal = tap(declare(second_to_play(), "7S 8S 9S"), "AD")
    assert tap(declare(rehearsal, "JH QH KH"), "7S").saved.deal.announced[0] == (20, 20)


@pytest.mark.parametrize("calls", [["7S 8S 9S JH QH KH"], ["7S 8S 9S", "9S 8S 7S", "JH QH KH 7S 8S 9S"]])
def test_true_declarations_that_are_called_together_or_twice_are_no_false_call(calls):
    rehearsal = rehearsed(match_after())
    for group in calls:
        rehearsal = declare(rehearsal, group)
    assert not rehearsal.notes.false_calls and tap(rehearsal, "ready").saved.deal.announced[0] == (20, 20)


def bezique_after(mine, words):
    """Hearts are trumps, and the learner wins whatever they lead. The first cards drawn make no meld."""
    hands, top = (cards(mine), cards("7D 8D 9D 7D' 8D' 9D' TD TD'")), cards("9H 7S 8S 9S 7C 8C 9C")
    rest = [one for one in DOUBLE_PACK if one not in (*hands[0], *hands[1], *top)]
    match = Match.start(parse_rules("bezique"), Layout(1, hands, (*top, *rest)))
    for word in words.split():
        match = match.apply(parse_action(word))
    return rehearsed(match)


@pytest.mark.parametrize(
    ("mine", "words"),
    [
        ("KH QH KC QC TS TC TH 8H", "TS 7D meld:KH-QH draw TC 8D draw TH 9D draw KC 7D' draw QC 8D'"),
        ("KH QH KC QC TS TC TH 8H", "TS 7D draw TC 8D meld:KH-QH draw KC 9D"),
        ("7H 8H' KC QC TS TC TH 8H", "TS 7D seven:7H draw KC 8D"),
    ],
)
def test_the_verdict_names_a_marriage_that_a_won_trick_could_have_scored(mine, words):
    assert "You did not claim [KC] [QC] for 20" in card_text(verdict_on(bezique_after(mine, words)).blocks[1].text)


def test_the_winner_of_a_trick_is_told_which_button_scores_the_cards_that_they_tap():
    won = bezique_after("7H 8H' KC QC TS TC TH 8H", "TS 7D")
    (scoring,) = (button for button in won.scene().buttons if button.action == "call")
    assert "tap each of its cards" in said(won) and speech(scoring.label) in said(won)


def test_a_meld_and_the_seven_may_be_chosen_together():
    scored = tap(bezique_after("7H 8H' KC QC TS TC TH 8H", "TS 7D"), "call", ["7H", "KC", "QC"])
    assert not scored.notes.false_calls and len(scored.saved.deal.scored_now) == 2


def test_drawing_does_not_throw_away_cards_that_were_chosen_to_score():
    won = bezique_after("7H 8H' KC QC TS TC TH 8H", "TS 7D")
    asked = tap(won, "draw", ["KC", "QC"])
    assert "not scored them" in said(asked) and asked.position == won.position
    assert {face.action for face in asked.scene().rows[-1].faces if face.selected} == {"KC", "QC"}


@pytest.mark.parametrize("rules", ["bela club", "belote declarations=true", "bezique"])
def test_whatever_is_refused_leaves_the_deal_as_it_was(rules):
    rng, rehearsal, refusals = Random(rules), rehearsed(fixed_match(rules)), 0
    for _ in range(200):
        before, rehearsal = rehearsal, rehearsal.tapped(random_tap(rehearsal.scene(), rng))
        if rehearsal.reply and rehearsal.reply.tone == "bad":
            refusals += 1
            assert (rehearsal.saved.match, rehearsal.notes.declaring) == (before.saved.match, before.notes.declaring)
    assert refusals > 10


def test_the_count_is_taken_once():
    first = finish_deal(rehearsed(match_after()))
    second = reopened(first)
    assert said(tap(first, "count", numbers=[None])) == "Type the number first."
    tap(first, "count", numbers=[1])
    assert tap(second, "count", numbers=[2]).notes.count == 1


def test_the_transcript_of_a_rehearsal():
    rehearsal = rehearsed(match_after())
    lines = [f"> open\n{transcript(rehearsal.scene())}"]

    def make(*taps):
        nonlocal rehearsal
        for one in taps:
            rehearsal = rehearsal.tapped(one)
            lines.append(f"> {' '.join([one.action, *one.selected])}\n{transcript(rehearsal.scene())}")

    make(Tap("JH"), Tap("pick"), Tap("call"), Tap("call", ("JH", "9H")), Tap("call", ("7S", "8S", "9S")), Tap("ready"))
    make(Tap("pair"), Tap("JH"), Tap("JH"))
    for _ in range(7):
        make(*steady_taps(rehearsal))
    make(Tap("count", numbers=(100,)))
    assert rehearsal.scene().offers("again")
    golden.check("rehearsal-bela", "".join(lines))


@pytest.mark.parametrize("rules", ["bela club", "belote declarations=true", "bezique"])
@pytest.mark.slow
def test_after_any_tap_the_rehearsal_can_be_rebuilt_and_junk_changes_nothing(rules):
    rng, rehearsal, actions = Random(rules), rehearsed(fixed_match(rules)), set()
    for _ in range(300):
        scene = rehearsal.scene()
        hand = [face.action for row in scene.rows for face in row.faces if face.action]
        action = rng.choice([button.action for button in scene.buttons] if scene.select else offered(scene))
        selected = rng.sample(hand, min(rng.randrange(4), len(hand))) if scene.select else ()
        rehearsal = tap(rehearsal, action, selected, [rng.randrange(160) for _ in scene.numbers])
        scene, rebuilt = rehearsal.scene(), reopened(rehearsal)
        actions.add(action)
        assert rebuilt.position == rehearsal.position and rebuilt.notes == rehearsal.notes
        if not rehearsal.reply:
            assert transcript(rebuilt.scene()) in transcript(scene)
        assert rehearsal.tapped(Tap(rng.choice(JUNK))) is rehearsal
        assert rehearsal.tapped(Tap("call", (rng.choice(JUNK),))) is rehearsal
        for message in messages_in(scene):
            speech(message)
    assert {"call", "count", "again"} <= actions

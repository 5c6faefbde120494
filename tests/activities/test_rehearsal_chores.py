"""A rehearsal that includes dealing and keeping the score, and what any rehearsal tells of the learner."""

import pytest

from activities import settings
from activities.address import Route, address
from activities.match.opening import open_match
from activities.match.readiness import has_passed_a_rehearsal
from coach.advice import Level
from engine.dealers_turn import by_size, to_seat
from engine.rules import Game, parse_rules
from lessons.catalogue import lesson, storage_key
from support.activities import new_visitor, offered, said, same_person, tap
from support.drills import taps_for, without_reply
from support.play import finish_deal, match_after, rehearsed, steady_taps
from words.render import card_text
from words.voice import Deck


def opened(visitor, game):
    return open_match(address(Route.PLAY, game=game, mode="rehearsal"), visitor)


def with_chores(rules, seed=1):
    visitor, rules = new_visitor(seed), parse_rules(rules)
    visitor.set(settings.rules_of(rules.game), rules)
    return tap(opened(visitor, rules.game), "chores")


def reloaded(rehearsal):
    again = open_match(rehearsal.address, same_person(rehearsal.saved.visitor))
    assert without_reply(again.scene()) == without_reply(rehearsal.scene())
    return again


def chore_done(rehearsal):
    exercise = rehearsal.chore.solving.trial.exercise
    for one in taps_for(exercise, exercise.key):
        rehearsal = reloaded(rehearsal).tapped(one)
    return rehearsal


def at_the_score(rehearsal):
    while not rehearsal.saved.deal.over or rehearsal.chore:
        if rehearsal.chore:
            rehearsal = chore_done(rehearsal)
            continue
        for one in steady_taps(rehearsal):
            rehearsal = rehearsal.tapped(one)
    return tap(rehearsal, "count", numbers=[rehearsal.saved.deal.trick_points[0]])


def findings(rehearsal):
    return [(note.tone, card_text(note.text)) for note in rehearsal.scene().blocks[:-1]]


@pytest.mark.parametrize(
    ("rules", "seed"), [("bela", 1), ("bela club", 2), ("belote", 1), ("belote club rounding=tens", 2), ("bezique", 1)]
)
def test_the_learner_deals_plays_and_keeps_the_score_across_reloads(rules, seed):
    rehearsal = with_chores(rules, seed)
    assert rehearsal.saved.deal.dealer == 0 and not rehearsal.scene().rows and not rehearsal.scene().lead_in
    scoring = at_the_score(rehearsal)
    deal, learner = scoring.saved.deal, scoring.saved.visitor.learner
    exercise = scoring.chore.solving.trial.exercise
    written = exercise.before + exercise.gained if deal.rules.has_stock else exercise.key.numbers
    assert written == (deal.gained[0] if deal.rules.has_stock else deal.gained) and not learner.finished_games()
    assert bool(scoring.notes.last_cards) == (deal.rules.game is Game.BELOTE)
    first, *_, last = findings(reloaded(chore_done(scoring)))
    assert first == ("good", "You shuffled, offered the cut and dealt without a slip.")
    assert last == ("good", "You kept the score correctly.") and len(learner.finished_games()) == 1


def test_slips_in_dealing_and_a_wrong_line_are_in_the_verdict():
    slipped = tap(with_chores("bela"), "deal")
    assert "Shuffle first" in said(slipped) and "show" not in offered(slipped.scene())
    scoring = at_the_score(slipped)
    assert "boxes first" in said(tap(scoring, "check", numbers=[None, None]))
    verdict = tap(scoring, "check", numbers=[1, 2])
    first, *_, last = findings(verdict)
    assert first[0] == "bad" and first[1].startswith("You made 1 slip in dealing. Shuffle first")
    assert last[0] == "bad" and last[1].startswith("You put down 1 for us and 2 for them, but it should be")
    assert not has_passed_a_rehearsal(Game.BELA, verdict.saved.visitor)
    assert tap(verdict, "again").chore.name == "dealing"


def dealing_verdict(rules, wrong_taps):
    """`wrong_taps` are made before the right move of the same number."""
    rehearsal = with_chores(rules)
    for step, move in enumerate(rehearsal.chore.solving.trial.exercise.key.choice.split()):
        for action in (*wrong_taps.get(step, ()), move):
            rehearsal = tap(rehearsal, action)
    return findings(chore_done(at_the_score(rehearsal)))[0][1]


@pytest.mark.parametrize("rules", ["bela", "belote", "bezique"])
def test_a_step_of_dealing_counts_once_and_each_kind_of_slip_is_named(rules):
    text = dealing_verdict(rules, {0: ["deal"] * 7, 1: ["deal"] * 2})
    assert text.startswith("You made 2 slips in dealing. Shuffle first") and text.count("Shuffle first") == 1
    assert "Offer the cut" in text


def test_the_verdict_on_dealing_twice_to_the_opponent_gives_no_order_for_now():
    text = dealing_verdict("bezique", {4: [to_seat(1)]})
    assert text == "You made 1 slip in dealing. After each packet for your opponent, deal one to yourself."


def test_only_three_kinds_of_slip_are_explained():
    text = dealing_verdict("bela", {0: ["deal"], 1: ["deal"], 2: [to_seat(0)], 3: [by_size(2)]})
    assert text.startswith("You made 4 slips") and text.endswith("A dealer never cuts their own shuffle.")


def test_the_others_speak_only_once_the_cards_are_dealt():
    dealt = chore_done(with_chores("bela"))
    assert dealt.saved.deal.moves and [seen.move for seen in dealt.saved.new_moves] == [*dealt.saved.deal.moves]


def test_a_slow_player_waits_for_the_dealer(monkeypatch):
    monkeypatch.setattr("coach.searcher.Searcher.warm_up", lambda _: None)
    visitor = new_visitor()
    visitor.set(settings.LEVEL, Level.EXPERT)
    shuffled = tap(tap(opened(visitor, "bela"), "chores"), "shuffle")
    assert (shuffled.saved.deal.moves, shuffled.notes.dealing) == ((), "//shuffle")


def test_the_chores_come_with_the_lesson_and_can_be_skipped_for_good():
    visitor = new_visitor()
    assert opened(visitor, "bela").chore is None
    for step in lesson("bela-dealing").steps:
        visitor.learner.finish_step(storage_key(lesson("bela-dealing"), Game.BELA), step.id)
    skipped = tap(opened(visitor, "bela"), "no-chores")
    assert skipped.saved.deal.turn == 0 and opened(same_person(visitor), "bela").chore is None


def test_a_rehearsal_has_the_double_headed_pack_and_no_tally():
    rehearsal = rehearsed(match_after())
    rehearsal.saved.visitor.set(settings.deck_of(Game.BELA), Deck.HUNGARIAN)
    scene = tap(tap(rehearsal, "ready"), "JH").scene()
    assert scene.lead_in and {(one.deck, one.tally) for one in (scene, *scene.lead_in)} == {(Deck.DOUBLE_HEADED, None)}


def test_an_illegal_card_counts_against_its_theme_and_is_no_pass():
    rehearsal = rehearsed(match_after())
    for action in ("ready", "JH", "9H", "7S"):
        rehearsal = tap(rehearsal, action)
    view, visitor = rehearsal.saved.view, rehearsal.saved.visitor
    rehearsal = tap(rehearsal, str(next(card for card in view.hand if card not in view.position.legal)))
    assert visitor.learner.mastery_of(Game.BELA, "follow-suit").correct == 0
    ended = finish_deal(rehearsal)
    verdict = tap(ended, "count", numbers=[ended.saved.deal.trick_points[0] - 18])
    assert "of trumps as if it were in a plain suit" in findings(verdict)[-1][1]
    assert visitor.learner.mastery_of(Game.BELA, "pile-by-card").correct == 0
    assert not has_passed_a_rehearsal(Game.BELA, visitor) and verdict.scene().buttons[0].action == "again"


def test_a_pass_leads_on_along_the_way_to_game_night():
    ended = finish_deal(rehearsed(match_after()))
    verdict = tap(ended, "count", numbers=[ended.saved.deal.trick_points[0]])
    assert has_passed_a_rehearsal(Game.BELA, verdict.saved.visitor)
    assert "On the way to game night" in said(verdict) and "learn" in verdict.scene().buttons[0].href

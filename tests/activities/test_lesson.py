"""A lesson being taken, driven as the card table drives it."""

from dataclasses import replace
from random import Random

import pytest

from activities import settings
from activities.activity import Tap
from activities.address import Address
from activities.house_rules import rules_to_bring_back
from activities.lesson.taking import open_lesson
from engine.cards import MalformedError
from engine.rules import PRESETS, Game, parse_rules, rules_for
from lessons.catalogue import course, lesson
from lessons.prepare import tasks_of
from lessons.standing import steps_left
from lessons.tasks import DealTask
from progress.values import now
from support import golden
from support.activities import messages_in, new_visitor, offered, said, tap
from support.courses import followed, mark_as_done, opened, reloaded, taken, visitor_with
from support.lesson_answers import finished, right_taps, solved
from support.transcript import transcript
from words.render import speech
from words.rows import Mark
from words.voice import Deck, Voice

JUNK = ("", "nonsense", "meld:", "take:X", "quiet:", "choose:", "KH KH", "accept", "next", "retry", "hint", "show")


def links(activity):
    scene = activity.scene()
    return [button.href for button in (*scene.buttons, *scene.tools) if button.href]


def hinted(activity):
    return [str(face.card) for row in activity.scene().rows for face in row.faces if face.mark is Mark.HINT]


def random_tap(scene, rng):
    actions = [face.action for row in scene.rows for face in row.faces if face.action]
    selected = tuple(action for action in actions if rng.random() < 0.4) if scene.select else ()
    action = rng.choice([one for one in offered(scene) if not (scene.select and one in actions)])
    return Tap(action, selected, tuple(rng.randrange(30) for _ in scene.numbers))


def without_the_reply(activity, scene):
    if isinstance(activity.step.task, DealTask) and activity.step.reply.marked:
        unmarked = replace(activity.step.reply, marked=())
        scene = replace(activity, step=replace(activity.step, reply=unmarked)).scene()
    return replace(scene, lead_in=(), feedback=None)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("game", Game)
@pytest.mark.slow
def test_every_step_offers_its_answer_and_is_still_solved_after_a_reload(game, preset):
    visitor = visitor_with(f"{game} {preset}")
    for name in course(game).everything:
        activity = opened(visitor, game, name)
        for number, task in enumerate(tasks_of(lesson(name), rules_for(game, preset)), 1):
            if activity.step is None:
                assert task.step.extra and not steps_left(lesson(name), activity.rules, visitor.learner.steps_done())
                activity = open_lesson(Address.read(activity.scene().tools[0].href), visitor)
            assert (activity.address.step, activity.step_number) == (task.step.id, number)
            activity = solved(activity)
            assert isinstance(task, DealTask) or bool(said(activity)) == bool(right_taps(task)), activity.address
            assert reloaded(activity).scene() == replace(activity.scene(), lead_in=())
            activity = tap(activity, "next")
        assert not steps_left(lesson(name), rules_for(game, preset), visitor.learner.steps_done())


@pytest.mark.parametrize("game", Game)
@pytest.mark.slow
def test_a_random_walk_through_every_step_can_be_rebuilt_ignores_junk_and_can_be_spoken(game):
    visitor, rng = new_visitor(), Random(4)
    for name in course(game).everything:
        for task in tasks_of(lesson(name), rules_for(game)):
            activity = opened(visitor, game, name, step=task.step.id)
            for _ in range(5):
                scene, rebuilt = activity.scene(), reloaded(activity)
                assert rebuilt.position == activity.position
                again = without_the_reply(rebuilt, rebuilt.scene())
                assert again == without_the_reply(activity, scene), activity.address
                assert all(activity.tapped(Tap(junk)) is activity for junk in set(JUNK) - set(offered(scene)))
                for message in messages_in((scene.prompt, scene.feedback, scene.buttons, scene.tools, scene.blocks)):
                    speech(message, Voice(deck=Deck.HUNGARIAN))
                if activity.step.is_over:
                    break
                activity = activity.tapped(random_tap(scene, rng))


@pytest.mark.parametrize(
    ("game", "name"), [("bela", "what-to-play"), ("belote", "belote-deal"), ("bezique", "bezique-marriages")]
)
def test_a_lesson_walked_with_a_miss_at_each_step_reads_as_it_did(game, name):
    activity = opened(new_visitor(), game, name)
    lines = [transcript(activity.scene())]

    def send(one):
        nonlocal activity
        activity = activity.tapped(one)
        lines.append(f"> {' '.join(map(str, (one.action, *one.selected, *one.numbers)))}\n")
        lines.append(transcript(activity.scene()))

    for _ in range(activity.step_count):
        scene = activity.scene()
        actions = offered(scene)
        guesses = [Tap("check", (actions[0],), (1,) * len(scene.numbers)), *map(Tap, actions)]
        trying = replace(activity, visitor=new_visitor())
        if miss := next((one for one in guesses if {"hint", "show"} & {*offered(trying.tapped(one).scene())}), None):
            send(miss)
        if "hint" in offered(activity.scene()):
            send(Tap("hint"))
        for right in (*right_taps(activity.step.task), Tap("next")):
            send(right)
    assert activity.address.step == "end"
    golden.check(f"lesson-{game}", "".join(lines))


def test_a_lesson_opens_at_its_first_unfinished_step():
    visitor = new_visitor()
    tap(opened(visitor, "belote", "cards"), "TS")
    for query in ({}, {"step": "nowhere"}):
        assert "The pack has 32 cards" in speech(opened(visitor, "belote", "cards", **query).scene().prompt)


def test_only_a_change_of_step_is_an_entry_for_back():
    start = opened(new_visitor(), "belote", "cards")
    answered = tap(start, "TS")
    assert answered.address != start.address and not answered.address.is_new_screen(start.address)
    onward = tap(answered, "next").address
    assert onward.is_new_screen(answered.address) and not onward.at


def test_a_wrong_card_is_played_out_and_may_be_tried_again():
    visitor = new_visitor()
    missed = reloaded(tap(opened(visitor, "belote", "cards"), "QS"))
    assert "the trick is theirs" in said(missed) and not hinted(missed)
    assert offered(missed.scene()) == ["retry", "hint"]
    for stray in ("next", "TS", "meld:", "take:H"):
        assert tap(missed, stray) is missed
    assert "hint" in offered(reloaded(tap(missed, "retry")).scene())
    helped = reloaded(tap(missed, "hint"))
    assert hinted(helped) == ["TS"] and not visitor.learner.steps_done()
    assert offered(tap(helped, "TS").scene()) == ["next"]


def test_a_reload_keeps_the_first_trick_of_an_ending():
    start = opened(new_visitor(), "bela", "strategy")
    first, second = right_taps(start.step.task)
    halfway = reloaded(start.tapped(first))
    assert offered(halfway.scene()) == [second.action] and not halfway.scene().lead_in


@pytest.mark.parametrize("game", Game)
@pytest.mark.slow
def test_an_address_that_claims_a_solved_step_marks_nothing_as_done(game):
    owner, stranger = new_visitor(), new_visitor()
    for name in course(game).everything:
        for task in tasks_of(lesson(name), rules_for(game)):
            if right_taps(task):
                fresh = opened(owner, game, name, step=task.step.id)
                borrowed = open_lesson(solved(fresh).address, stranger)
                assert borrowed == fresh and tap(borrowed, "next") is borrowed
    assert not stranger.learner.steps_done()


@pytest.mark.parametrize("work", ["/", "ZZ", "hint/missed", "7D/missed/x", "QS QS QS", "take:X/hinted", "meld:", "\0"])
@pytest.mark.parametrize(("name", "step"), [("cards", None), ("bela-deal", "call"), ("contest", "by-points")])
def test_work_that_cannot_be_read_is_ignored(name, step, work):
    fresh = opened(new_visitor(), "bela", name, step=step)
    assert open_lesson(fresh.address.changed(at=work), new_visitor()) == fresh


def test_the_forced_dealer_is_not_offered_a_pass():
    forced = opened(new_visitor(), "bela", "bela-deal", step="forced")
    assert "take:S" in offered(forced.scene()) and "pass" not in offered(forced.scene())
    assert tap(forced, "pass") is forced
    assert "the dealer must name a trump" in speech(forced.step.choosing("pass").reply.text)


def test_a_card_tapped_while_bidding_is_no_mistake():
    bidding = opened(new_visitor(), "bela", "bela-deal", step="call")
    early = tap(bidding, "JH")
    assert "tap a button" in said(early) and offered(early.scene()) == offered(bidding.scene())


@pytest.mark.parametrize(("rules", "clockwise"), [("bela", False), ("belote club", False), ("belote basic", True)])
def test_the_opening_turns_the_way_of_the_learners_game(rules, clockwise):
    assert opened(visitor_with(rules), rules.split()[0], "opening").scene().clockwise is clockwise


def test_only_the_first_card_of_the_opening_offers_to_skip_it():
    start = opened(new_visitor(), "bela", "opening")
    assert ["lesson=play-tricks" in link for link in links(start)] == [True]
    assert not links(solved(start)) and not links(tap(solved(start), "next"))


def test_a_finished_lesson_leads_to_the_next_and_an_unfinished_one_back_to_itself():
    assert "lesson=play-tricks" in links(taken(new_visitor(), "bela", "opening"))[0]
    early = opened(new_visitor(), "bela", "opening", step="end")
    assert "still to do" in said(early) and "lesson=opening" in links(early)[0]


def test_the_club_lesson_switches_the_rules_only_when_asked():
    visitor = new_visitor()
    closing = taken(visitor, "belote", "belote-club")
    assert "your basic rules" in said(closing) and "rules.belote" not in visitor.learner.settings()
    switched = tap(closing, "accept")
    assert "You now play Belote by club rules" in said(switched) and "accept" not in offered(switched.scene())
    assert parse_rules(visitor.learner.settings()["rules.belote"]) == rules_for("belote", "club")
    assert reloaded(switched).position == switched.position != closing.position
    assert tap(switched, "accept") is switched


def test_house_rules_that_the_club_lesson_replaces_can_be_brought_back():
    visitor = visitor_with("bela target=701")
    closing = opened(visitor, "bela", "bela-club", step="end")
    assert "your house rules" in said(closing)
    tap(closing, "accept")
    assert rules_to_bring_back(visitor, Game.BELA) == parse_rules("bela target=701")


def test_switching_to_club_rules_reopens_no_finished_lesson():
    visitor, club = new_visitor(), rules_for("bela", "club")
    taken(visitor, "bela", "pair")
    assert steps_left(lesson("pair"), club, visitor.learner.steps_done())
    tap(opened(visitor, "bela", "bela-club", step="end"), "accept")
    assert not steps_left(lesson("pair"), club, visitor.learner.steps_done())
    assert "cards" not in visitor.learner.steps_done()


def test_the_hungarian_lesson_offers_its_deck_and_its_drill():
    visitor = new_visitor()
    switched = tap(taken(visitor, "bela", "hungarian-cards"), "accept")
    assert visitor.learner.settings()["deck.bela"] == "hungarian" and "accept" not in offered(switched.scene())
    assert "./practice?game=bela&kind=cards" in links(switched)


def test_a_change_of_deck_shows_at_once_and_keeps_the_work():
    missed = tap(opened(new_visitor(), "bela", "cards"), "QS")
    missed.visitor.set(settings.deck_of(Game.BELA), Deck.HUNGARIAN)
    assert missed.scene().deck is Deck.HUNGARIAN and reloaded(missed).position == missed.position


def test_a_lesson_of_another_course_is_refused():
    with pytest.raises(MalformedError, match="The bela course has no lesson “bezique-cards”"):
        opened(new_visitor(), "bela", "bezique-cards")


def closing_words(activity):
    return speech(finished(activity).scene().prompt)


def test_the_closing_page_says_what_was_gained_and_how_cleanly():
    visitor = new_visitor()
    shown = tap(tap(opened(visitor, "bela", "cards"), "QS"), "hint")
    # Coming back by a plain link does not wipe out the miss.
    closing = finished(open_lesson(shown.address.changed(at=None), visitor))
    said_first = "You can tell what a trick is worth. Right first time: 3 of 4. You were shown 1 answer."
    assert speech(closing.scene().prompt).startswith(said_first)
    assert [Address.read(step.href).step for step in closing.scene().blocks[0].steps] == ["ten"]
    assert "Right first time: 4 of 4." in closing_words(opened(visitor, "bela", "cards"))


def test_no_skill_is_claimed_for_a_learner_who_missed_most_steps_without_being_shown():
    activity = opened(new_visitor(), "bezique", "bezique-manners")
    while activity.step:
        wrong = next(place for place, one in enumerate(activity.step.task.options) if not one.reply.right)
        activity = tap(solved(tap(activity, f"choose:{wrong}")), "next")
    assert speech(activity.scene().prompt).startswith("This lesson is worth a second go. Right first time: 0 of 4.")


def test_a_trick_with_no_points_that_is_lost_is_told_as_lost():
    assert "beats your" in said(tap(opened(new_visitor(), "bezique", "bezique-cards"), "8S"))


def test_the_letters_of_french_cards_are_explained_to_whoever_has_them():
    def notes(deck):
        visitor = new_visitor()
        visitor.set(settings.deck_of(Game.BELOTE), deck)
        return [speech(note.text) for note in opened(visitor, "belote", "opening", step="suits").scene().blocks]

    assert "the queen D and the jack V" in notes(Deck.FRENCH)[0] and not notes(Deck.STANDARD)


def test_a_lesson_finished_under_the_first_release_makes_no_claim_about_how_it_went():
    visitor = new_visitor()
    mark_as_done(visitor, "bela", "cards")
    assert "first time" not in speech(opened(visitor, "bela", "cards", step="end").scene().prompt)


def test_a_missed_step_makes_its_theme_due_and_getting_it_right_afterwards_earns_nothing():
    missing, knowing = new_visitor(), new_visitor()
    solved(tap(tap(opened(missing, "bela", "cards"), "QS"), "hint"))
    solved(opened(missing, "bela", "cards", step="ten"))
    solved(opened(knowing, "bela", "cards"))
    missed, known = (one.learner.mastery_of("bela", "ten-over-king") for one in (missing, knowing))
    assert (missed.correct, known.correct) == (0, 1) and missed.due <= now() < known.due


def test_tapping_a_dimmed_card_as_the_step_invites_is_no_miss():
    asked = tap(opened(new_visitor(), "bela", "what-to-play"), "JH")
    assert asked.scene().feedback.tone == "bad" and "Right first time: 5 of 5." in closing_words(asked)


def test_the_extra_steps_wait_behind_the_closing_page():
    visitor = new_visitor()
    closing = taken(visitor, "bela", "contest")
    assert "level" not in visitor.learner.steps_done()["contest.bela"]
    assert speech(closing.scene().tools[0].label) == "4 extra steps"
    closing = finished(followed(closing.scene().tools[0], visitor))
    assert "level" in visitor.learner.steps_done()["contest.bela"]
    assert speech(closing.scene().tools[0].label) == "Extra steps"


@pytest.mark.parametrize(("rules", "is_told"), [("belote club target=301", False), ("belote club tie=fails", True)])
def test_a_strategy_lesson_mentions_only_house_rules_that_could_matter(rules, is_told):
    blocks = opened(visitor_with(rules), "belote", "when-to-draw").scene().blocks
    assert ("leaves out your house rules" in repr(blocks)) == is_told

from random import Random

import pytest

from activities import settings
from activities.activity import Tap
from activities.address import Address, Route, address
from activities.deal_codes import deal_code, read_deal_code
from activities.match.guided import GuidedReply
from activities.match.opening import open_match
from activities.match.sharing import deal_href, keep_pasted_record
from activities.settings import Pace
from coach.advice import Level, choose
from engine.cards import MalformedError, cards
from engine.record import write_record
from engine.rules import parse_rules
from support import golden
from support.activities import messages_in, new_visitor, offered, said, same_person, tap
from support.play import (
    JUNK,
    NOBODY_DECLARES,
    finish_deal,
    fixed_match,
    guided,
    match_after,
    saved,
    started_afresh,
    steady_taps,
    tool,
)
from support.searchers import FixedBudget, NeverReady
from support.transcript import transcript
from words.render import card_text, speech
from words.rows import Mark

SHORT_MATCHES = ["bela target=200", "belote declarations=true target=200", "bezique target=150"]


def reopened(activity):
    return open_match(activity.address, same_person(activity.saved.visitor))


def hinted(activity):
    return [str(face.card) for face in activity.scene().rows[-1].faces if face.mark is Mark.HINT]


def finish_match(activity):
    for _ in range(10):
        activity = finish_deal(activity)
        if activity.saved.deal.winner is not None:
            return activity
        activity = tap(activity, "next")
    raise AssertionError("The match never ends.")


@pytest.mark.parametrize("rules", SHORT_MATCHES)
def test_a_match_is_played_to_its_end_and_kept(rules):
    match = finish_match(guided(fixed_match(rules)))
    learner = match.saved.visitor.learner
    assert "the match" in card_text(match.scene().prompt) and "DealSheet" in transcript(tap(match, "score").scene())
    assert [game.record for game in learner.finished_games()] == [learner.load(match.saved.slot).text]


@pytest.mark.parametrize("rules", ["bela club target=150", "belote declarations=true target=150", "bezique target=100"])
def test_the_transcript_of_a_short_match(rules):
    match, lines = guided(fixed_match(rules, seed=2)), []
    extras = {1: "hint hint hint", 3: "last back", 4: "order back", 5: "undo"}
    lines.append(f"> open\n{transcript(match.scene())}")
    for turn in range(80):
        if match.saved.deal.winner is not None:
            break
        for action in extras.get(turn, "").split():
            match = tap(match, action)
            lines.append(f"> {action}\n{transcript(match.scene())}")
        for one in [Tap("next")] if match.saved.deal.over else steady_taps(match):
            match = match.tapped(one)
            lines.append(f"> {one.action}\n{transcript(match.scene())}")
    assert match.saved.deal.winner is not None
    golden.check(f"match-{match.saved.game}", "".join(lines))


@pytest.mark.parametrize("level", [Level.BEGINNER, Level.EXPERT])
@pytest.mark.parametrize("rules", SHORT_MATCHES)
@pytest.mark.slow
def test_after_any_tap_the_match_can_be_rebuilt_and_junk_changes_nothing(rules, level):
    rng, match, positions = Random(rules), guided(fixed_match(rules), NeverReady()), set()
    match.saved.visitor.set(settings.LEVEL, level)
    for _ in range(200):
        scene = match.scene()
        playable = [face.action for row in scene.rows for face in row.faces if face.action and not face.dim]
        action = scene.then or rng.choice(playable if playable and rng.random() < 0.6 else offered(scene))
        match = match.tapped(Tap(action))
        scene, rebuilt = match.scene(), reopened(match)
        positions.add(match.position)
        assert rebuilt.position == match.position and rebuilt.saved.match == match.saved.match
        if match.reply == GuidedReply() and not match.advice and not scene.then:
            assert transcript(rebuilt.scene()) in transcript(scene)
        assert match.tapped(Tap(rng.choice(JUNK))) is match
        for message in messages_in(scene):
            speech(message)
    assert len(positions) > 30


def test_a_tap_that_the_scene_does_not_offer_changes_nothing():
    match = guided(match_after(NOBODY_DECLARES))
    for action in ("restart", "next", "share", "score", "wait", "pass", "AH", "KH!", "quiet:KH"):
        assert match.tapped(Tap(action)) is match


def test_an_illegal_card_is_refused_with_its_rule_and_changes_nothing():
    match = guided(match_after(NOBODY_DECLARES + "7S TH TS JS 7D JD QD"))
    learner = match.saved.visitor.learner
    before, refused = learner.load("game.bela"), tap(match, "8S")
    assert "follow suit" in said(refused) and refused.scene().feedback.rule_href.endswith("rule=follow-suit")
    assert learner.load("game.bela") == before


def test_the_guide_points_out_a_declaration_and_asks_about_the_pair():
    match = guided(match_after())
    assert "run of 3" in said(match)
    asked = tap(tap(match, "declare:JH-QH-KH+7S-8S-9S"), "KH")
    assert {"KH!", "quiet:KH"} <= set(offered(asked.scene()))
    tap(asked, "KH!")
    assert saved(match.saved.visitor.learner, "game.bela").deal.pair_seat == 0


def test_a_hint_names_its_card_last_and_undo_goes_back():
    match = guided(match_after(NOBODY_DECLARES))
    start = match.scene()
    for marked in (0, 0, 1):
        match = tap(match, "hint")
        assert len(hinted(match)) == marked
    match = tap(match, "JH")
    assert len(saved(match.saved.visitor.learner, "game.bela").deal.tricks) == 1
    match = tap(match, "last")
    assert "highest trump" in said(match) and not match.scene().lead_in
    assert tap(match, "undo").scene() == start


def test_a_forced_card_takes_one_hint():
    match = guided(match_after(NOBODY_DECLARES + "7S TH AS JS 7D JD QD"))
    assert len(match.saved.view.actions()) == 1
    assert hinted(tap(match, "hint")) == ["AD"]


def test_the_declarations_are_still_told_at_the_learners_first_turn():
    match = match_after(dealer=2)
    for _ in range(8):
        if match.deal.turn == 0 and match.deal.trick.cards:
            break
        match = match.apply(choose(match.deal.view(match.deal.turn), Level.STEADY, 0))
    assert "for declarations" in said(guided(match))


def test_each_expert_thinks_on_a_tap_of_its_own_after_the_learners_card_is_shown():
    searcher = NeverReady()
    match = guided(match_after(NOBODY_DECLARES), searcher)
    match.saved.visitor.set(settings.LEVEL, Level.EXPERT)
    match = reopened(match).tapped(Tap("JH"))
    assert searcher.warm_ups and said(match) == "You lead [JH]."
    for plays in (1, 2, 3):
        assert len(match.saved.deal.plays) == plays and match.tapped(Tap("undo")) is match
        match = match.tapped(Tap(match.scene().then))
    assert len(match.saved.deal.tricks) == 1 and not match.scene().then


def test_an_expert_with_only_one_card_to_play_needs_no_tap_of_its_own():
    match = guided(match_after(NOBODY_DECLARES), NeverReady())
    match.saved.visitor.set(settings.LEVEL, Level.EXPERT)
    match = tap(tap(tap(reopened(match), "AD"), "wait"), "wait")
    assert [str(seen.move.action) for seen in match.saved.new_moves][1:] == ["QD"]


def test_the_pace_scales_how_long_each_move_is_shown():
    match = tap(guided(match_after(NOBODY_DECLARES)), "JH")
    assert [scene.hold for scene in match.scene().lead_in] == [650, 650, 650, 2200]
    match.saved.visitor.set(settings.PACE, Pace.QUICK)
    assert [scene.hold for scene in match.scene().lead_in] == [325, 325, 325, 1100]


def test_a_stale_tab_catches_up_and_plays_nothing():
    first = guided(match_after(NOBODY_DECLARES))
    second = reopened(first)
    first = tap(first, "JH")
    second = tap(second, "9H")
    assert "another tab" in said(second) and second.position == first.position
    assert saved(first.saved.visitor.learner, "game.bela").deal.played_by(0) == cards("JH")


def test_deleted_moves_do_not_come_back_from_an_open_tab():
    match = tap(guided(match_after(NOBODY_DECLARES)), "JH")
    learner = match.saved.visitor.learner
    learner.delete()
    tap(tap(match, "hint"), "take:S")
    assert not saved(learner, "game.bela").deal.tricks


def test_a_running_game_keeps_its_rules_and_a_new_match_takes_the_new_ones():
    match, basic = guided(match_after(NOBODY_DECLARES)), parse_rules("bela basic")
    same_person(match.saved.visitor).set(settings.rules_of(basic.game), basic)
    assert reopened(match).saved.match.rules == parse_rules("bela club")
    assert started_afresh(match).saved.match.rules == basic


def test_a_match_without_a_move_is_dealt_again_under_new_rules():
    match, club = guided(fixed_match("bela")), parse_rules("bela club")
    match.saved.visitor.set(settings.rules_of(club.game), club)
    assert reopened(match).saved.match.rules == club


def test_a_saved_game_that_cannot_be_read_is_kept():
    visitor = new_visitor()
    visitor.learner.save("game.bela", "atout 7\nend", 0)
    with pytest.raises(MalformedError, match="has been kept"):
        open_match(address(Route.PLAY), visitor)
    assert visitor.learner.load("game.bela").text == "atout 7\nend"


def test_a_link_opens_its_own_rules_and_leaves_the_learners_game_alone():
    visitor = guided(fixed_match("bela")).saved.visitor
    own = visitor.learner.load("game.bela"), visitor.learner.settings()
    link = Address.read(deal_href(match_after(NOBODY_DECLARES).deal))
    shared = tap(open_match(link, visitor), "JH")
    assert shared.saved.match.rules == parse_rules("bela club")
    assert (visitor.learner.load("game.bela"), visitor.learner.settings()) == own
    assert not open_match(link, visitor).scene().offers("JH")
    assert open_match(link, new_visitor()).scene().offers("JH")
    assert started_afresh(shared).saved.match == link.deal


def test_a_past_game_and_a_pasted_record_open_by_their_names():
    ended = finish_match(guided(fixed_match("bela target=100")))
    visitor = ended.saved.visitor
    past = open_match(address(Route.PLAY, record=visitor.learner.finished_games()[0].id), visitor)
    assert past.saved.match == ended.saved.match
    assert Address.read(tool(past, "Review").href).record == past.address.record
    assert not tap(past, "restart").saved.deal.moves

    pasted = keep_pasted_record(write_record(fixed_match("belote")), visitor)
    assert open_match(pasted, visitor).saved.match == fixed_match("belote")
    with pytest.raises(MalformedError, match="another browser"):
        open_match(pasted, new_visitor())


def test_an_edited_link_never_opens_another_deal():
    deal, rng = match_after("declare:none").deal, Random(0)
    code, refused = deal_code(deal), 0
    for _ in range(300):
        at = rng.randrange(len(code))
        edited = rng.choice([code[:at], code[:at] + rng.choice("aZ9-é %") + code[at + 1 :]])
        try:
            assert read_deal_code(edited).deal == deal
        except MalformedError:
            refused += 1
    assert refused > 280


@pytest.mark.parametrize("is_ready", [True, False])
def test_a_hint_that_the_search_could_not_check_says_so(is_ready):
    activity = guided(match_after(NOBODY_DECLARES), FixedBudget(0.05) if is_ready else NeverReady())
    for _ in range(3):
        activity = tap(activity, "hint")
    assert ("by rule of thumb alone" in said(activity)) != is_ready

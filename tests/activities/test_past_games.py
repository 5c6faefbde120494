"""Whatever is played from where, the past games say what happened."""

import pytest

from activities import settings
from activities.address import Address, Route, address
from activities.match.opening import open_match
from activities.match.sharing import deal_href, keep_pasted_record
from activities.review.deal_review import open_review
from coach.advice import Level
from engine.cards import MalformedError
from engine.record import write_record
from support.activities import new_visitor, offered, same_person, slots_of, tap
from support.play import NOBODY_DECLARES, finish_deal, fixed_match, guided, match_after, rehearsed, tool
from support.saved import import_file
from support.searchers import NeverReady
from support.transcript import transcript
from words.render import card_text


def last_deal():
    """Its one deal wins the match, however it is played."""
    return match_after(NOBODY_DECLARES, rules="bela club target=100 match_end=after_deal")


def records(visitor):
    return [game.record for game in visitor.learner.finished_games()]


def latest(visitor):
    return open_match(address(Route.PLAY, game="bela", record=visitor.learner.finished_games()[0].id), visitor)


def followed(button, visitor):
    return open_match(Address.read(button.href), visitor)


def finished_otherwise(ended):
    """Undone to the first lead, and played out from another card."""
    first = ended.saved.deal.played_by(0)[0]
    for _ in ended.saved.deal.played_by(0):
        ended = tap(ended, "undo")
    return finish_deal(tap(ended, "7S" if str(first) != "7S" else "8S"))


def test_playing_a_past_game_again_leaves_its_entry_as_it_ended():
    ended = finish_deal(guided(last_deal()))
    visitor, before = ended.saved.visitor, ended.saved.visitor.learner.finished_games()
    replay = tap(latest(visitor), "restart")
    assert not replay.saved.deal.moves and open_match(replay.address, visitor).position == replay.position
    assert latest(visitor).saved.match == ended.saved.match and latest(visitor).scene().offers("restart")

    replay = tap(replay, "take:H")
    past = latest(visitor)
    assert past.saved.match == ended.saved.match and not {"undo", "restart"} & set(offered(past.scene()))
    assert followed(past.scene().buttons[0], visitor).position == replay.position

    replay = finish_deal(replay)
    review = open_review(Address.read(tool(replay, "Review").href), visitor)
    assert open_match(review.game_address, visitor).position == replay.position
    assert visitor.learner.finished_games() == before


def test_another_ending_tried_on_a_past_game_is_no_new_game():
    ended = finish_deal(guided(last_deal()))
    visitor = ended.saved.visitor
    assert finished_otherwise(latest(visitor)).saved.match != ended.saved.match == latest(visitor).saved.match
    assert records(visitor) == [write_record(ended.saved.match)]


@pytest.mark.parametrize("from_a_link", [False, True])
def test_a_match_that_is_undone_and_finished_differently_keeps_its_last_result(from_a_link):
    start = open_match(Address.read(deal_href(last_deal().deal)), new_visitor()) if from_a_link else guided(last_deal())
    first = finish_deal(start)
    second = finished_otherwise(first)
    assert second.saved.match != first.saved.match
    assert records(start.saved.visitor) == [write_record(second.saved.match)]
    tap(second, "undo")
    assert not records(start.saved.visitor)


def test_a_link_to_an_own_match_neither_changes_nor_repeats_its_entry():
    own = finish_deal(guided(last_deal()))
    visitor = own.saved.visitor
    same = finish_deal(open_match(Address.read(deal_href(last_deal().deal)), visitor))
    assert records(visitor) == [write_record(own.saved.match)] == [write_record(same.saved.match)]
    other = finished_otherwise(same)
    assert records(visitor) == [write_record(other.saved.match), write_record(own.saved.match)]


def test_a_link_that_is_played_out_twice_gives_two_games():
    first = finish_deal(open_match(Address.read(deal_href(last_deal().deal)), new_visitor()))
    second = finish_deal(tap(tap(first, "restart"), "7S"))
    assert records(first.saved.visitor) == [write_record(second.saved.match), write_record(first.saved.match)]


def test_a_past_game_opens_however_many_have_followed_it():
    visitor = finish_deal(guided(last_deal())).saved.visitor
    past = latest(visitor)
    for number in range(101):
        visitor.learner.replace_game(f"g{number}", "bela", "guided", "damaged")
    assert open_match(past.address, visitor).position == past.position
    with pytest.raises(MalformedError):
        latest(visitor)


def finished_rehearsal():
    return tap(finish_deal(rehearsed(match_after())), "count", numbers=[1])


def test_a_past_rehearsal_opens_with_its_verdict_after_others_and_after_an_import():
    ended = finished_rehearsal()
    visitor, verdict = ended.saved.visitor, ended.scene()
    entry = latest(visitor).address
    tap(finish_deal(tap(ended, "again")), "count", numbers=[2])
    elsewhere = new_visitor()
    import_file(elsewhere.learner, visitor.learner.export())
    for reader in (same_person(visitor), elsewhere):
        scene = open_match(entry, reader).scene()
        assert (scene.prompt, scene.blocks) == (verdict.prompt, verdict.blocks)
        assert "You counted 1," in transcript(scene)


def test_a_past_rehearsal_can_be_played_again_and_keeps_its_verdict():
    visitor = finished_rehearsal().saved.visitor
    past, before = latest(visitor), visitor.learner.finished_games()
    replay = followed(past.scene().buttons[1], visitor)
    assert not replay.saved.deal.moves and replay.scene().offers("hint")
    finish_deal(replay)
    assert (latest(visitor).scene(), visitor.learner.finished_games()) == (past.scene(), before)


def test_a_rehearsal_that_was_stored_without_notes_says_what_it_cannot_tell():
    visitor, ended = new_visitor(), finish_deal(tap(rehearsed(match_after()), "ready")).saved
    visitor.learner.replace_game("old", "bela", "rehearsal", write_record(ended.match))
    scene = latest(visitor).scene()
    assert "Only the cards of this rehearsal were kept" in card_text(scene.prompt)
    told = transcript(scene)
    assert "You did not claim" in told and f"Your tricks hold {ended.deal.trick_points[0]}." in told
    assert not any(claim in told for claim in ("was legal", "You counted", "ready"))


def test_the_first_releases_latest_rehearsal_keeps_its_verdict():
    visitor, ended = new_visitor(), finished_rehearsal()
    visitor.learner.replace_game("old", "bela", "rehearsal", write_record(ended.saved.match))
    notes = f'{{"version":1,"deal":"{ended.notes.deal}","illegal":[],"false_calls":0,"count":1}}'
    visitor.learner.save("notes.bela", notes, 0)
    tap(finish_deal(open_match(address(Route.PLAY, game="bela", mode="rehearsal"), visitor)), "pick")
    assert latest(visitor).scene().prompt == ended.scene().prompt


def test_a_link_is_not_saved_until_it_is_played():
    visitor, link = new_visitor(), Address.read(deal_href(match_after(NOBODY_DECLARES + "JH").deal))
    looked_at = tap(tap(open_match(link, visitor), "hint"), "last")
    assert len(looked_at.saved.deal.tricks) == 1 and not slots_of(visitor)
    played = tap(tap(open_match(looked_at.address, same_person(visitor)), "back"), "9H")
    assert [*slots_of(visitor)] == [played.saved.slot]


def test_records_and_expert_links_that_were_never_played_make_way():
    visitor = new_visitor(searcher=NeverReady())
    played = tap(open_match(keep_pasted_record(write_record(last_deal()), visitor), visitor), "JH")
    visitor.set(settings.LEVEL, Level.EXPERT)
    watched = open_match(Address.read(deal_href(match_after(NOBODY_DECLARES + "JH").deal)), visitor)
    assert tap(watched, "wait").saved.is_unplayed
    for seed in range(150):
        keep_pasted_record(write_record(fixed_match("bela", seed)), visitor)
    assert len(slots_of(visitor)) < 110 and open_match(played.address, visitor).saved.match == played.saved.match

"""Every deal that is played out is listed, with its result and its review."""

from activities import slots
from activities.address import Address, Route, address
from activities.match.opening import open_match
from activities.match.saved_match import new_match_for
from activities.match.sharing import deal_href
from activities.practice.past_games import PAGE_LENGTH, past_games
from engine.match import Match
from engine.record import write_record
from engine.rules import Game
from support.activities import new_visitor, tap
from support.play import NOBODY_DECLARES, finish_deal, fixed_match, guided, match_after, played_out
from words.render import speech


def listed(visitor, at=""):
    return [game for game, _ in past_games(visitor, Game.BELA, at).games]


def summary(visitor):
    return [(speech(game.title), len(game.deals)) for game in listed(visitor)]


def dealt_again(ended):
    return tap(ended, next(button.action for button in ended.scene().buttons if button.primary))


def test_the_deals_of_a_match_are_listed_as_they_end_and_stay_when_it_is_given_up():
    visitor = new_visitor()
    match = open_match(address(Route.PLAY, game="bela"), visitor)
    assert not listed(visitor)
    match = dealt_again(finish_deal(dealt_again(finish_deal(match))))
    assert summary(visitor) == [("Match in progress", 2)]
    match.saved.continued_from(new_match_for(visitor, Game.BELA))
    assert summary(visitor) == [("Unfinished match", 2)]
    for shown, deal in zip(listed(visitor)[0].deals, match.saved.match.deals, strict=False):
        ours, theirs = deal.gained
        assert speech(shown.result.score) == f"We {ours} · They {theirs}"
        assert speech(shown.result.word) == ("Won" if ours > theirs else "Lost")
        assert Address.read(shown.review_href).review.moves == deal.moves


def test_a_deal_whose_end_is_taken_back_leaves_the_list():
    visitor = new_visitor()
    tap(finish_deal(open_match(address(Route.PLAY, game="bela"), visitor)), "undo")
    assert not visitor.learner.finished_games()


def test_a_finished_match_has_one_entry_with_its_result():
    match = guided(match_after(NOBODY_DECLARES, rules="bela club target=501 match_end=after_deal"))
    while (match := finish_deal(match)).saved.deal.winner is None:
        match = dealt_again(match)
    (game,) = listed(match.saved.visitor)
    assert (speech(game.title), len(game.deals)) == ("Match", len(match.saved.match.deals)) and game.deals[1:]
    assert speech(game.result.word) == ("Won", "Lost")[match.saved.deal.winner]


def test_a_deal_that_is_played_from_a_link_is_listed():
    visitor = new_visitor()
    finish_deal(open_match(Address.read(deal_href(fixed_match("bela").deal, 0)), visitor))
    assert [len(game.deals) for game in listed(visitor)] == [1]


def test_a_match_that_the_first_release_left_running_shows_its_deals():
    visitor = new_visitor()
    visitor.save(slots.guided_match(Game.BELA), write_record(Match((played_out(fixed_match("bela")),))), 0)
    assert summary(visitor) == [("Match in progress", 1)]


def test_the_pages_hold_every_game_once_even_one_that_cannot_be_read():
    visitor, seen, at = new_visitor(), [], ""
    for number in range(2 * PAGE_LENGTH + 1):
        visitor.learner.replace_game(f"g{number:02}", "bela", "guided", "damaged")
    while at is not None:
        seen += [Address.read(game.href).record for game in listed(visitor, at)]
        older = past_games(visitor, Game.BELA, at).older_href
        at = Address.read(older).at if older else None
    assert seen == [f"g{number:02}" for number in reversed(range(2 * PAGE_LENGTH + 1))]
    assert all(listed(visitor, at) == listed(visitor) for at in ("0", "-1", "4", "²", "9" * 30))

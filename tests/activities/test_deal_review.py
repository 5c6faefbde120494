from random import Random

import pytest

from activities.activity import Tap
from activities.address import Route, address, deal_code
from activities.review.deal_review import open_review
from activities.scene import Button
from engine.actions import Pass, Play
from support import golden
from support.activities import messages_in, new_visitor, offered, said, same_person, tap, within
from support.play import JUNK, fixed_match, played_out, thrown_ace
from support.searchers import FixedBudget, NeverReady
from support.transcript import transcript
from words.render import card_text, speech


def opened(deal, searcher=None, /, **query):
    link = address(Route.PLAY, game=deal.rules.game, review=deal_code(deal), **query)
    return open_review(link, new_visitor(searcher=searcher or NeverReady()))


def finished(review):
    for _ in range(60):
        if review.review.done:
            return review
        review = review.analysed_further()
    raise AssertionError("The analysis never ends.")


def analysed(deal, budget=1.0):
    return finished(opened(deal, FixedBudget(budget)))


def test_a_mistake_can_be_tried_again_and_any_near_best_card_is_accepted():
    review = analysed(thrown_ace())
    overview = transcript(review.scene())
    assert "Mistake: [AC] in trick 1" in overview and "stopped before its end" in overview
    retry = tap(review, "retry:0")
    assert "what you did in the game" in said(tap(retry, "AC"))
    for code in ("7C", "7D"):
        assert tap(retry, code).scene().feedback.tone == "good"
    assert "Mistake" in said(tap(retry, "back"))


def test_the_transcript_of_a_review():
    review = analysed(thrown_ace("8S QH 7C"))
    lines = [f"> open\n{transcript(review.scene())}"]
    for action in [
        "stage:0",
        "why:0",
        "next",
        "why:1",
        "why:1",
        "retry:0",
        "AC",
        "show",
        "back",
        "retry:0",
        "7D",
        "back",
        "next",
        "overview",
    ]:
        assert review.scene().offers(action)
        review = tap(review, action)
        lines.append(f"> {action}\n{transcript(review.scene())}")
    golden.check("review-belote", "".join(lines))


@pytest.mark.parametrize("game", ["belote", "bela", "bezique"])
def test_every_card_of_a_bot_can_be_asked_about_while_the_solver_compiles(game):
    deal = played_out(fixed_match(game))
    review, actions = tap(opened(deal), "stage:0"), set()
    for _ in range(40):
        actions.update(offered(review.scene()))
        review = tap(review, "next")
    plays = {f"why:{at}" for at, move in enumerate(deal.moves) if move.seat and isinstance(move.action, Play)}
    assert plays <= actions and len(plays) >= 24
    assert "last card" in said(tap(review, next(one for one in offered(review.scene()) if one.startswith("why:"))))


def test_taps_that_were_never_offered_change_nothing():
    review = opened(thrown_ace())
    for word in (
        *(junk for junk in JUNK if junk != "retry:99"),
        "stage:99",
        "why:-1",
        "why:1",
        "show",
        "KH",
        "next",
        "back",
    ):
        assert review.tapped(Tap(word)) is review
    trick = tap(review, "stage:1")
    for word in ("why:0", "why:4", "show", "AC"):
        assert trick.tapped(Tap(word)) is trick


def test_deals_with_no_tricks():
    deal = fixed_match("belote").deal
    assert "nothing to review" in card_text(analysed(deal).scene().prompt)
    for _ in range(8):
        deal = deal.apply(Pass())
    scene = tap(analysed(deal), "stage:0").scene()
    assert [card_text(seat.says) for seat in scene.seats] == ["Pass"] * 4 and not scene.offers("next")


def test_after_a_reload_a_retry_shows_its_trick_until_the_analysis_has_found_the_moment_again():
    retry = tap(analysed(thrown_ace()), "retry:0")
    reloaded = open_review(retry.address, same_person(retry.visitor))
    assert reloaded.position == retry.position and "wins the trick" in said(reloaded)
    assert finished(reloaded).scene() == retry.scene()


def test_the_analysis_is_taken_over_only_from_a_review_of_the_same_deal():
    earlier = tap(analysed(thrown_ace()), "stage:1")
    again = open_review(earlier.overview_address, earlier.visitor, earlier)
    assert again.review.done and again.scene().offers("stage:0")
    assert not open_review(opened(thrown_ace("8S")).address, earlier.visitor, earlier).review.done


@pytest.mark.parametrize("at", ["99", "-1", "1.0", "1.", "²", "1.4.4", "<b>"])
def test_a_place_that_cannot_be_read_is_the_overview(at):
    assert opened(thrown_ace(), at=at).address == opened(thrown_ace()).address


def test_back_leads_to_the_shared_game_that_was_being_played():
    code = deal_code(thrown_ace(), 0)
    assert opened(thrown_ace(), deal=code, at="1").game_address.href == f"./play?game=belote&deal={code}"


@pytest.mark.parametrize("rules", ["bela club", "belote", "bezique"])
def test_after_any_tap_the_review_can_be_rebuilt_and_junk_changes_nothing(rules):
    rng, deal = Random(rules), fixed_match(rules).deal
    for _ in range(45):
        if not deal.over:
            deal = deal.apply(rng.choice(deal.view(deal.turn).actions()))
    review, verbs = analysed(deal, budget=0.1), set()
    for _ in range(200):
        scene = review.scene()
        in_blocks = [one.action for one in within(scene.blocks) if isinstance(one, Button)]
        action = rng.choice(offered(scene) + in_blocks)
        before, review = review, tap(review, action)
        assert review is not before
        verbs.add(action.partition(":")[0])
        rebuilt = open_review(review.address, same_person(review.visitor), earlier=review)
        assert rebuilt.position == review.position
        if not (review.place.asked is not None or review.place.tried or review.place.shown):
            assert rebuilt.scene() == review.scene()
        assert review.tapped(Tap(rng.choice(JUNK))) is review
        for message in messages_in(review.scene()):
            speech(message)
    assert {"retry", "why", "next", "back", "overview"} <= verbs

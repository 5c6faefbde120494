from dataclasses import replace
from random import Random

import pytest

from activities.activity import Tap
from activities.address import ANALYSIS, Address, Route, address
from activities.deal_codes import deal_code
from activities.match.sharing import keep_pasted_record, review_href
from activities.review.action_values import ActionValues, OpenHands
from activities.review.deal_review import open_review
from activities.review.move_list import ListedMove
from activities.review.score_plot import ScorePlot
from activities.scene import Button
from engine.actions import Pass, Play
from engine.layout import shuffled
from engine.record import write_record
from support import golden
from support.activities import messages_in, new_visitor, offered, said, same_person, tap, within
from support.play import JUNK, fixed_match, played_out, thrown_ace
from support.searchers import NeverReady, Remembering
from support.transcript import transcript
from words.render import card_text, speech

ACE = 4
"""The place of the thrown ace among the moves of `thrown_ace`."""


def opened(deal, searcher=None, /, **query):
    link = address(Route.PLAY, game=deal.rules.game, review=deal_code(deal), **query)
    return open_review(link, new_visitor(searcher=searcher or NeverReady()))


def finished(review):
    for _ in range(120):
        if review.review.done:
            return review
        review = review.analysed_further()
    raise AssertionError("The analysis never ends.")


def analysed(deal, budget=1.0):
    return finished(opened(deal, Remembering(budget)))


def block(review, kind):
    return next((one for one in review.scene().blocks if isinstance(one, kind)), None)


def values(review):
    return {one.button.action.removeprefix("try:"): one for one in block(review, ActionValues).actions}


def everything_offered(scene):
    in_blocks = [one.action for one in within(scene.blocks) if isinstance(one, Button | ListedMove) and one.action]
    return offered(scene) + in_blocks


def test_a_mistake_is_counted_can_be_tried_again_and_any_near_best_card_is_accepted():
    review = tap(analysed(thrown_ace()), "start")
    assert "Mistake: [AC] in trick 1" in transcript(review.scene()) and "1 clear mistake" in said(review)
    retry = tap(review, f"retry:{ACE}")
    assert "what you did in the game" in said(tap(retry, "AC"))
    for code in ("7C", "7D"):
        assert tap(retry, code).scene().feedback.tone == "good"
    assert "Mistake" in said(tap(retry, "back"))


def test_every_legal_card_has_a_value_as_known_and_with_all_seen():
    review = tap(analysed(thrown_ace()), f"move:{ACE}")
    table, legal = values(review), review.review.states[ACE].view(0).position.legal
    assert list(table) == [str(card) for card in legal] and table["AC"].button.pressed
    assert table["7C"].known > table["AC"].known + 10 and {one.seen for one in table.values()} == {-250}
    assert table["7C"].is_best_known and not table["AC"].is_best_known


def test_other_hands_and_their_choices_are_shown_only_on_request():
    closed = tap(analysed(thrown_ace()), "move:1")
    hidden = {card for hand in closed.review.states[2].hands[1:] for card in hand} - {closed.review.deal.turn_up}
    table = replace(closed.scene(), blocks=(block(closed, ActionValues),))
    assert not hidden & set(within(table)) and not block(closed, OpenHands)
    shown = tap(closed, "hands")
    assert hidden <= set(within(block(shown, OpenHands))) and len(values(shown)) == 8
    assert "to draw the opponents' trumps" in said(shown)


def test_another_line_is_played_out_and_set_beside_the_real_deal():
    deal = played_out(fixed_match("belote"))
    review = analysed(deal, budget=0.05)
    turn = next(one for one in review.review.turns if isinstance(one.action, Play) and len(one.view.actions()) > 1)
    other = next(action for action in turn.view.actions() if action != turn.action)
    line = tap(tap(review, f"move:{turn.index}"), f"try:{other}")
    assert line.place.line == (other,) and "another line" in card_text(line.scene().status)
    assert tap(line, f"try:{turn.action}").place == tap(review, f"move:{turn.index}").place
    end = tap(line, "on")
    assert end.place.states(end.review)[-1].over and "and the real deal at" in said(end)
    assert open_review(end.address, same_person(end.visitor)).place == end.place


def test_the_swings_add_up_from_the_first_figure_to_the_result():
    review = analysed(played_out(fixed_match("bela")), budget=0.05)
    for place in (review, tap(review, "move:20")):
        first, *parts, last = block(place, ScorePlot).causes
        assert len(parts) == 4 and last.in_the_deal == review.review.result
        assert first.in_the_deal + sum(part.in_the_deal for part in parts) == last.in_the_deal
    assert first.in_the_swing + sum(part.in_the_swing for part in parts) == last.in_the_swing


def test_a_swing_is_named_for_both_tricks_that_it_spans():
    review = analysed(played_out(fixed_match("bela")), budget=0.05)
    for move in (18, 19, 20, 21):
        place = tap(review, f"move:{move}")
        trick = card_text(place.scene().status).removeprefix("Trick ")
        assert trick in card_text(block(place, ScorePlot).swing_title).removeprefix("Tricks ").split("–")


@pytest.mark.parametrize("seed", range(4))
def test_no_clear_mistakes_is_said_only_if_no_figure_loses_a_margin(seed):
    review = analysed(played_out(fixed_match("belote", seed)), budget=0.1)
    looks = [(turn, figures) for turn in review.review.turns if (figures := review.review.figures(turn))]
    shows_one = any(figures.loss(turn.action) >= figures.margin for turn, figures in looks)
    assert ("No clear mistakes" in said(review)) != shows_one and "accuracy" in said(review)


def test_the_transcript_of_a_review():
    review = analysed(thrown_ace("8S QH 7C"))
    lines = [f"> open\n{transcript(review.scene())}"]
    for action in f"start next next hands move:{ACE} try:7D next previous start retry:{ACE} AC show back".split():
        assert action in everything_offered(review.scene())
        review = tap(review, action)
        lines.append(f"> {action}\n{transcript(replace(review.scene(), blocks=review.scene().blocks[:1]))}")
    golden.check("review-belote", "".join(lines))


@pytest.mark.parametrize("game", ["belote", "bela", "bezique"])
def test_next_and_back_stop_at_every_card_even_while_the_solver_compiles(game):
    deal = played_out(fixed_match(game))
    review, forwards, backwards = tap(opened(deal), "hands"), [], []
    while review.scene().offers("next"):
        review = tap(review, "next")
        forwards.append(review.place.moves)
    while review.scene().offers("previous"):
        backwards.append(review.place.moves)
        review = tap(review, "previous")
    assert {at + 1 for at, move in enumerate(deal.moves) if isinstance(move.action, Play)} <= set(forwards)
    assert forwards == backwards[::-1]


def test_taps_that_were_never_offered_change_nothing():
    review = tap(analysed(thrown_ace()), f"move:{ACE}")
    for word in (*JUNK, "move:99", "move:-1", "try:AS", "try:", "retry:1", "show", "KH", "back", "next:1"):
        assert review.tapped(Tap(word)) is review


def test_deals_with_no_tricks():
    deal = fixed_match("belote").deal
    assert "Nobody has moved" in said(analysed(deal)) and values(tap(analysed(deal), "next"))
    for _ in range(8):
        deal = deal.apply(Pass())
    assert not tap(analysed(deal), "move:7").scene().offers("next")


def test_after_a_reload_a_retry_shows_the_board_until_the_analysis_has_found_the_moment_again():
    retry = tap(analysed(thrown_ace()), f"retry:{ACE}")
    reloaded = open_review(retry.address, same_person(retry.visitor))
    assert reloaded.position == retry.position and "did not count" in said(tap(reloaded, "7C"))
    assert finished(reloaded).scene() == retry.scene()


def test_the_analysis_is_taken_over_only_from_a_review_of_the_same_deal():
    earlier = tap(analysed(thrown_ace()), "move:1")
    assert open_review(earlier.overview_address, earlier.visitor, earlier).review.done
    assert not open_review(opened(thrown_ace("8S")).address, earlier.visitor, earlier).review.done


@pytest.mark.parametrize("at", ["99", "-1", "1.0", "1.", "²", "1.AC", "<b>"])
def test_a_place_that_cannot_be_read_is_the_opening_one(at):
    assert opened(thrown_ace(), at=at).address == opened(thrown_ace()).address


def test_a_position_link_opens_as_it_stands_and_leads_back_to_the_game():
    code = deal_code(thrown_ace(), 3)
    board = open_review(
        address(Route.PLAY, game="belote", deal=code, view=ANALYSIS), new_visitor(searcher=NeverReady())
    )
    assert board.place.moves == 3 and board.game_address.href == f"./play?game=belote&deal={code}"


def test_a_record_opens_on_its_last_deal_and_links_to_the_others():
    match, visitor = fixed_match("bela"), new_visitor(searcher=NeverReady())
    match = replace(match, deals=(played_out(match),))
    match = match.next_deal(shuffled(match.rules, match.deal.first, Random(0))).apply(Pass())
    board = open_review(keep_pasted_record(write_record(match), visitor).changed(view=ANALYSIS), visitor)
    assert board.review.deal == match.deal
    assert [Address.read(link).review.moves for link in board.other_deals] == [deal.moves for deal in match.deals]


def test_a_review_knows_the_match_score_at_which_the_deal_was_played():
    deal = replace(fixed_match("belote").deal, before=(990, 850)).restarted().apply(Pass())
    link = Address.read(review_href(deal, address(Route.PLAY)))
    assert link.review == deal and link.changed(score="x").review.before == (0, 0)


@pytest.mark.parametrize("rules", ["bela club", "belote", "bezique"])
@pytest.mark.slow
def test_after_any_tap_the_review_can_be_rebuilt_and_junk_changes_nothing(rules):
    rng, deal = Random(rules), fixed_match(rules).deal
    for _ in range(45):
        if not deal.over:
            deal = deal.apply(rng.choice(deal.view(deal.turn).actions()))
    review, verbs = analysed(deal, budget=0.02), set()
    for _ in range(150):
        by_verb = {}
        for action in everything_offered(review.scene()):
            by_verb.setdefault(action.partition(":")[0], []).append(action)
        verb = rng.choice([*by_verb])
        before, review = review, review.tapped(Tap(rng.choice(by_verb[verb])))
        assert review is not before
        verbs.add(verb)
        rebuilt = open_review(review.address, same_person(review.visitor), earlier=review)
        assert rebuilt.position == review.position
        if not (review.reply.tried or review.reply.shown or review.reply.playing_out):
            assert rebuilt.scene() == review.scene()
        assert review.tapped(Tap(rng.choice(JUNK))) is review
        for message in messages_in(review.scene()):
            speech(message)
    assert {"try", "next", "previous", "move", "hands"} <= verbs

import pytest

from activities import settings
from activities.evidence import WHOLE_DEAL, note_finished_deal
from activities.guide import what_to_think_about
from activities.match import guided as guided_module
from activities.match.opening import open_match
from activities.settings import Guiding
from engine.actions import parse_action
from engine.match import Match
from puzzles.catalogue import themes_for
from support.activities import offered, said, same_person, tap
from support.play import NOBODY_DECLARES, finish_deal, fixed_match, guided, match_after, started_afresh, thrown_ace
from support.searchers import FixedBudget
from words.message import Message
from words.render import card_text

TO_FOLLOW = NOBODY_DECLARES + "7S TH TS JS 7C 9C TC"


def reopened(match):
    return open_match(match.address, same_person(match.saved.visitor))


def thinks_aloud(match):
    return card_text(what_to_think_about(match.saved.view)) in said(match)


def after_clean_deals(match, count):
    for seed in range(count):
        note_finished_deal(match.saved.visitor, fixed_match("bela", seed + 100).deal, clean=True)
    return reopened(match)


@pytest.fixture
def all_blunders(monkeypatch):
    monkeypatch.setattr(guided_module, "blunder_warning", lambda *_: Message("It loses."))


@pytest.mark.parametrize(("deals", "leading", "following"), [(0, True, True), (3, True, False), (10, False, False)])
def test_the_guide_fades_with_clean_deals(deals, leading, following):
    assert thinks_aloud(after_clean_deals(guided(match_after(NOBODY_DECLARES)), deals)) is leading
    assert thinks_aloud(after_clean_deals(guided(match_after(TO_FOLLOW)), deals)) is following


@pytest.mark.parametrize(("chosen", "deals", "guides"), [(Guiding.OFF, 0, False), (Guiding.ALWAYS, 10, True)])
def test_the_guide_can_be_switched_off_or_kept(chosen, deals, guides, all_blunders):
    match = guided(match_after(NOBODY_DECLARES))
    match.saved.visitor.set(settings.GUIDE, chosen)
    match = after_clean_deals(match, deals)
    assert thinks_aloud(match) is guides and ("Are you sure?" in said(tap(match, "7S"))) is guides


def test_the_coach_doubts_a_thrown_ace_and_lets_a_small_card_go():
    deal = thrown_ace().restarted()
    for move in thrown_ace().moves[:-2]:
        deal = deal.apply(move.action)
    match = guided(Match((deal,)), FixedBudget())
    asked = tap(match, "AC")
    assert "Are you sure?" in said(asked) and asked.saved.deal == deal
    assert tap(asked, "7D").saved.deal.tricks


def test_a_doubted_card_is_played_by_a_second_tap_even_after_a_reload(all_blunders):
    asked = tap(guided(match_after(NOBODY_DECLARES)), "7S")
    assert "It loses." in said(asked) and [one.action for one in asked.scene().buttons] == ["7S"]
    again = reopened(asked)
    assert again.position == asked.position and "Are you sure?" in said(again)
    assert not tap(again, "8S").saved.deal.plays and str(tap(again, "7S").saved.deal.plays[0]) == "7S"


def test_a_doubted_call_and_a_card_of_the_pair_are_each_doubted_once(all_blunders):
    asked = tap(guided(fixed_match("bela")), "pass")
    assert "choose it again" in said(asked) and tap(reopened(asked), "pass").saved.deal.bids
    asked = tap(guided(match_after(NOBODY_DECLARES)), "KH")
    assert "Are you sure?" in said(asked) and tap(tap(asked, "KH"), "KH!").saved.deal.pair_seat == 0


def test_a_doubt_does_not_follow_back_into_a_new_match(all_blunders):
    asked = tap(guided(fixed_match("bela")), "pass")
    started_afresh(asked)
    assert "Are you sure?" not in said(reopened(asked))


def test_a_deal_counts_as_clean_unless_a_card_was_illegal():
    def counts(match):
        mastery = finish_deal(match).saved.visitor.learner.mastery_of(match.saved.game, WHOLE_DEAL)
        return mastery.attempts, mastery.correct

    assert counts(guided(match_after(TO_FOLLOW))) == (1, 1)
    assert counts(reopened(tap(guided(match_after(TO_FOLLOW)), "8S"))) == (1, 0)


def test_an_illegal_card_is_a_miss_in_its_theme():
    match = guided(match_after(TO_FOLLOW))
    theme = themes_for(match.saved.match.rules, match.saved.view.refusal(parse_action("8S")).rule)[0]
    mastery = tap(match, "8S").saved.visitor.learner.mastery_of(match.saved.game, theme.id)
    assert (mastery.attempts, mastery.correct) == (1, 0)


def test_a_hint_keeps_the_question_of_the_pair_and_answers_it():
    hinted = tap(tap(guided(match_after(NOBODY_DECLARES)), "KH"), "hint")
    assert "If you play [KH], call “bela”" in said(hinted)
    assert [(one.action, one.primary) for one in hinted.scene().buttons] == [("KH!", True), ("quiet:KH", False)]
    assert "quiet:KH" in offered(reopened(hinted).scene())


def test_a_hint_keeps_silent_about_a_pair_that_a_certain_fall_would_give_away():
    hands = ("KH QH 7S 8S 7D 8D 7C 8C", "AS TS AD TD AC TC JH 9H", "9S JS 9D JD 9C JC 7H 8H", "QS KS QD KD QC KC AH TH")
    plays = "7S AS 9S QS TS JS KS 8S AD 9D QD 7D TD JD KD 8D AC 9C QC 7C TC JC KC 8C JH 7H AH"
    hinted = tap(tap(guided(match_after(f"{NOBODY_DECLARES}{plays} KH 9H 8H TH", "bela", hands)), "QH"), "hint")
    assert "Say nothing" in said(hinted) and hinted.scene().buttons[1].primary

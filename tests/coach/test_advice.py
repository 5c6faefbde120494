import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from coach.advice import Hint, Level, advise, choose, explain, hint, own_reasons, reason_for
from coach.belote import bidding as bids
from coach.solver import warmup
from engine.actions import Play
from engine.cards import Suit, card, cards
from engine.tricks import Trick
from support.bot_deals import bezique, bidding, playing, turns
from support.searchers import FixedBudget, NeverReady
from words.render import card_text

RULE_OF_THUMB = (Level.BEGINNER, Level.STEADY)
DEALS = {"bezique": 12, "belote": 40, "bela": 40}


def sample(game, size):
    return Random(size).sample(turns(game, DEALS[game]), size)


@pytest.mark.parametrize("game", DEALS)
def test_the_beginner_always_acts_legally(game):
    for deal in turns(game, DEALS[game]):
        view = deal.view(deal.turn)
        assert view.refusal(choose(view, Level.BEGINNER, 0)) is None


def unchecked(view):
    """The hint that the rules of thumb give while the searcher is not ready."""
    advice = advise(view, Level.STEADY, 0, NeverReady())
    return Hint(*map(card_text, (advice.notice, advice.principle, advice.why)), advice.action, advice.idea)


@pytest.mark.parametrize(("level", "size"), [(Level.STEADY, 200), (Level.EXPERT, 25)])
@pytest.mark.parametrize("game", DEALS)
def test_a_bots_own_reasons_are_for_the_legal_action_that_it_takes(game, level, size):
    searcher = FixedBudget(0.01)
    for deal in sample(game, size):
        view = deal.view(deal.turn)
        advice = own_reasons(view, level, 3, searcher)
        assert advice.action == choose(view, level, 3, searcher)
        assert view.refusal(advice.action) is None
        if isinstance(advice.action, Play):
            why, named = card_text(advice.why), f"[{advice.action.card.face}]"
            assert why.split()[1].startswith(named) or f"{named}. It is the only card" in why


def test_a_hint_and_an_explanation_are_the_messages_as_card_text():
    view = playing("belote", "7S AS 8S", "TS 9S 7H 8H 7D 8D 7C 8C")
    assert unchecked(view) == Hint(
        notice="Your partner is winning with [AS], and no opponent can take the trick now.",
        principle="When your partner is winning a trick, add points to it.",
        why="Play [TS]. The trick is safe, so its 10 points go to your side.",
        action=Play(card("TS")),
        idea="load-partner",
    )
    told = "Their partner was sure to win with [AS], so this player added [TS] and its 10 points."
    assert explain(view, Play(card("TS"))) == card_text(reason_for(view, Play(card("TS")))) == told


@pytest.mark.parametrize("level", RULE_OF_THUMB)
@pytest.mark.parametrize(
    ("rules", "plays", "hand", "expected"),
    [
        pytest.param("belote", "AS", "TS 7S 7H 8H 7D 8D 7C 8C", "7S", id="no ten under an ace"),
        pytest.param("belote", "7S AS 8S", "TS 9S 7H 8H 7D 8D 7C 8C", "TS", id="a ten on partner's ace"),
        pytest.param("belote", "7S AS 8S", "JH 7H 9D 8D 7D 7C 8C 9C", "7D 7C", id="no trump on partner's ace"),
        pytest.param("belote club", "7S 8H 8S", "JH 9H KD 8D 7D 7C 8C 9C", "KD", id="no overtrumping partner"),
        pytest.param("belote", "", "JH 9H 7H AS 7S 7D 8D 7C", "JH", id="the taker draws trumps"),
        pytest.param("belote", "7S 8S 9S", "JH 7H 9D 8D 7D 7C 8C 9C", "9D 8D 7D 7C 8C 9C 7H", id="never the top trump"),
        pytest.param("belote", "AS 7S 8S", "TD 7D QC JC KC TC AC 9C", "9C", id="a ten keeps its guard"),
        pytest.param("bela", "7S", "AS KS 7H 8H 7D 8D 7C 8C", "AS", id="the ace when one must go higher"),
    ],
)
def test_sound_technique(level, rules, plays, hand, expected):
    assert str(choose(playing(rules, plays, hand), level, 0)) in expected.split()


def test_only_steady_remembers_that_the_jack_has_gone():
    view = playing("belote", "JH 7H 8H QH AS 7S 8S 9S AD 7D 8D 9D", "9H KS KD 7C 8C")
    assert choose(view, Level.STEADY, 0) == Play(card("9H"))
    assert choose(view, Level.BEGINNER, 0) != Play(card("9H"))
    assert own_reasons(view, Level.BEGINNER, 0).action == choose(view, Level.BEGINNER, 0)
    assert "With [JH] gone no other hand can beat it" in card_text(advise(view, Level.BEGINNER, 0, NeverReady()).why)


def test_the_pair_is_called_and_the_hint_says_so():
    advice = unchecked(playing("belote", "JH", "KH QH 7S 8S 7D 8D 7C 8C"))
    assert advice.action == Play(card("QH"), call=True)
    assert "Call the pair as you play it, by saying “belote”" in advice.why
    assert "“bela”" in unchecked(playing("bela club", "JH", "KH QH 7S 8S 7D 8D 7C 8C")).why


def test_a_big_card_on_partners_trick_is_not_called_a_small_one():
    advice = unchecked(playing("bela", "JH QH", "TH 7H AS TD QD 9D 8D KC"))
    assert advice.action == Play(card("TH"))
    assert "its 10 points go to your side" in advice.why


def test_an_ace_that_alone_stays_under_partner_is_not_called_cheap():
    told = explain(playing("belote", "KS 7S", "AD 9H AH KH 7H 8H TH QH"), Play(card("AD")))
    assert "any other card that was allowed would have beaten their partner's [KS]" in told and "cheap" not in told


def test_a_hint_invents_no_duty_to_beat_a_plain_card_in_belote():
    why = unchecked(playing("belote club", "9S 7S", "KS QS 7H 8H 7D 8D 7C 8C")).why
    assert "cannot stay under [9S]" in why and "have to" not in why


def test_a_forced_card_comes_with_the_rule_that_forces_it():
    advice = unchecked(playing("bela", "KS", "AS 7S 7H 8H 7D 8D 7C 8C"))
    assert "must beat [KS]" in advice.notice and "must beat [KS]" in advice.why


def test_a_hint_holds_out_no_hope_of_partner_beating_the_top_trump():
    hand = "7S 8S 9S 7D 8D 9D 7C 8C"
    assert "partner" not in unchecked(playing("belote", "JH", hand)).notice
    assert "partner" in unchecked(playing("belote", "KH", hand)).notice


def test_having_to_overtake_partner_the_hint_says_what_the_card_gains():
    view = playing("bela", "7S KS JS", "AS TS 9S 7H 7D 8D 7C 8C")
    assert "the next round of spades may be trumped" in unchecked(view).why
    assert "brought [TS] home" in explain(view, Play(card("TS")))


@pytest.mark.parametrize("level", RULE_OF_THUMB)
@pytest.mark.parametrize(
    ("view", "expected"),
    [
        (bidding("belote", "JH 9H AS 7D 8C", "8H"), "take:H"),
        (bidding("belote", "7H KS QS 7D 8C", "8H"), "pass"),
        (bidding("belote", "JS 9S 7S AD 8C", "8H"), "pass"),
        (bidding("belote", "JS 9S 7S AD 8C", "8H", passes=4), "take:S"),
        (bidding("bela", "JD 9D 7D AS 7H 8C"), "take:D"),
        (bidding("bela", "JD 7S 8S 7H QH 8C"), "pass"),
        (bidding("bela", "9D 7D KD 7S 7H 8C", passes=3), "take:D"),
    ],
)
def test_bidding_is_natural(level, view, expected):
    assert str(choose(view, level, 0)) == expected


def test_a_bidding_hint_counts_the_turn_up_and_gives_the_chance():
    view = bidding("belote", "9H 7H AS 7D 8C", "JH")
    advice = unchecked(view)
    assert "Count [JH] with your cards" in advice.notice and "[AS]" in advice.notice
    assert f"about {5 * round(20 * bids.chance(view, Suit.HEARTS))}%" in advice.why
    given_away = bidding("belote turn_up_to=dealer", "9H 7H AS 7D 8C", "JH")
    assert "[JH]" not in unchecked(given_away).notice
    assert bids.chance(given_away, Suit.HEARTS) < bids.chance(view, Suit.HEARTS) - 0.1


def test_a_hint_to_pass_says_why_it_speaks_of_one_suit():
    assert "give you the best chance" in unchecked(bidding("bela", "JD 7S 8S 7H QH 8C")).notice


def test_a_hint_to_pass_says_why_a_better_than_even_chance_is_not_enough():
    why = unchecked(bidding("bela", "TS JH TC 8C 7C AD")).why
    assert "about 65% of the time. That is not enough. The stakes are uneven" in why


@pytest.mark.parametrize(
    ("view", "advised", "told"),
    [
        (bidding("belote", "JH 9H AS 7D 8C", "8H"), "Take hearts", "took hearts"),
        (bidding("belote", "JS 9S 7S AD 8C", "8H", passes=4), "Choose spades", "chose spades"),
        (bidding("bela", "JD 9D 7D AS 7H 8C"), "Choose diamonds", "chose diamonds"),
    ],
)
def test_only_the_turn_up_is_taken_and_other_trumps_are_chosen(view, advised, told):
    advice = unchecked(view)
    assert advice.why.startswith(advised) and told in explain(view, advice.action)


JUNK = "7C 8C 9C 7D 8D 9D 7S 8S"


@pytest.mark.parametrize(
    ("view", "expected"),
    [
        pytest.param(bezique("KS QD KC QS JD 9S AC TD", JUNK), "9S AC", id="keep what fits"),
        pytest.param(bezique(JUNK, "KS QS JC 9S 7D' 8D' 9D' 8S'", "7C"), "JC", id="win for the right to meld"),
        pytest.param(bezique("AC " + JUNK[3:], "TC 9S JS 7D' 8D' 9D' 8S' 7S'", "AC"), "7D' 7S'", id="no ten given"),
        pytest.param(bezique("AC " + JUNK[3:], "9H 9S JS 7D' 8D' 9D' 8S' 7S'", "AC"), "9H", id="trump an ace"),
        pytest.param(bezique("AC " + JUNK[3:], "KS QS KD QD TC TS TD JH", "AC"), "JH", id="a trump before a gift"),
        pytest.param(bezique("QS QS' JD TC TC' TS TD TD'", JUNK), "TC TC' TS TD TD'", id="a ten before a double"),
        pytest.param(bezique("AH TH KH QH JH AC 9S JS", JUNK, "AC 7C"), "meld:KH-QH", id="marriage before sequence"),
        pytest.param(
            bezique("AH TH KH QH JH AC 9S JS", JUNK, "AC 7C", rules="bezique target=200"),
            "meld:AH-TH-KH-QH-JH",
            id="unless the sequence wins the match",
        ),
        pytest.param(bezique("7H KS QS AC 9S JS TS TD", JUNK, "AC 7C meld:KS-QS"), "seven:7H", id="then the seven"),
    ],
)
def test_sound_bezique(view, expected):
    assert str(choose(view, Level.STEADY, 0)) in expected.split()


def tricks_without(view, held):
    gone = [one for one in view.rules.pack if one not in held]
    return tuple(Trick(pair, (0, 1), 0) for pair in zip(gone[::2], gone[1::2], strict=True))


def test_a_meld_is_not_saved_for_later_on_the_trick_that_empties_the_stock():
    early = bezique("TC " + JUNK[3:], "QH QS QS' QD KD AD JS TD", "TC")
    last = replace(early, tricks=tricks_without(early, (*early.hand, *early.plays, early.turn_up))[:23])
    assert choose(early, Level.STEADY, 0) != Play(card("QH"))
    assert choose(last, Level.STEADY, 0) == Play(card("QH"))
    assert "ready to meld" not in explain(last, Play(card("JS")))


@pytest.mark.parametrize(("rules", "expected"), [("bezique", "7C"), ("bezique last_trick=24", "AS")])
def test_steady_gives_up_its_loser_first_when_the_last_trick_scores(rules, expected):
    start, hand, theirs = (
        bezique("AS " + JUNK[3:], "AD TD KD QD JD AC TC KC", rules=rules),
        cards("AS 7C"),
        cards("8S KC"),
    )
    view = replace(start, hand=hand, tricks=tricks_without(start, hand + theirs), turn_up=None)
    advice = unchecked(view)
    assert advice.action == Play(card(expected))
    assert ("win the last trick" in advice.why) == (expected == "7C")


def test_a_melded_card_is_let_go_and_the_hint_says_that_it_may_be():
    view = bezique("KC QC AS AD TS TD TH AH", JUNK, "TS 7S meld:KC-QC draw")
    assert "scored already" in explain(view, Play(card("QC"))) + explain(view, Play(card("KC")))


def test_until_the_searcher_is_ready_the_expert_plays_as_steady_and_starts_it():
    view, searcher = playing("belote", "", "JH 9H 7H AS TS 7D TD 7C"), NeverReady()
    steady = own_reasons(view, Level.STEADY, 0, searcher)
    assert searcher.warm_ups == 0
    assert advise(view, Level.EXPERT, 0, searcher) == replace(steady, unchecked=True)
    assert choose(view, Level.EXPERT, 0, searcher) == steady.action
    assert searcher.warm_ups == 2


def test_with_no_searcher_the_expert_searches_once_the_solver_is_loaded():
    warmup.load()
    view = bidding("bela", "TS JH TC 8C 7C AD")
    searched = advise(view, Level.EXPERT, 0, FixedBudget())
    assert searched != advise(view, Level.STEADY, 0, NeverReady())
    assert hint(view, Level.EXPERT, 0).why == card_text(searched.why)


def test_advice_below_expert_loads_no_solver():
    question = '{"ask":"advise","game":"bela","trump":"H","seat":0,"taker":0,"level":"steady","hand":"' + JUNK + '"}'
    code = f"import sys, atout.referee as r; print('card' in r.answer(b'{question}'), 'numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["True", "False"]


def test_only_the_seat_to_act_is_advised():
    deal = turns("bela", 40)[0]
    with pytest.raises(ValueError, match="to act"):
        choose(deal.view(deal.after(deal.turn)), Level.STEADY, 0)

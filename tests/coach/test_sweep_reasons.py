"""While a sweep is at stake, a reason says how. Hearts are trumps, and the figures are made up."""

import pytest

from coach.advice import advice_from
from coach.belote.faults import FAULTS
from coach.belote.faults.sweep import CAUSES
from coach.review.wording import criticism, merit
from coach.stakes import EVERY_TRICK, SOME_TRICK, THIS_TRICK
from engine.actions import Play
from engine.cards import card
from support.bot_deals import playing
from support.figures import figures_of
from words.render import card_text

ONE_ROUND = "JH 7H 8H QH"
TRUMPS_DRAWN = f"{ONE_ROUND}  9H KH 7C TH"
"""The leader has the last trump, the ace."""


def reasons(plays, hand, better, worse, events):
    """The hint, and what a review says of the worse card."""
    view = playing("belote", plays, hand)
    figures, tried = figures_of(view, better, worse, events), Play(card(worse))
    return advice_from(view, figures, tried), card_text(criticism(view, figures, tried))


@pytest.mark.parametrize(
    ("plays", "hand", "better", "worse", "reason", "said"),
    [
        (TRUMPS_DRAWN, "AH AS TD 8D 9C 8C", "AH", "TD", "loser-before-discards", "[TD] may lose to [AD]"),
        (TRUMPS_DRAWN, "AH AS TD 8D 9C 8C", "AH", "AS", "forces-no-discard", "both opponents must discard"),
        (TRUMPS_DRAWN, "AH AS TD 8D 9C 8C", "8D", "9C", "sets-up-no-winner", "[AD] in the way of your diamonds"),
        (TRUMPS_DRAWN, "AH AS TD 8D 9C 8C", "9C", "AS", "spends-entry", "[AS] could be kept to win the lead back"),
        ("AC 7C 8C 9C  AD 9D", "TD 8D KS QS 7S 8S 9S", "TD", "8D", "blocks-partners-suit", "[8D] blocks the suit"),
        ("AC 7C 8C 9C  JH 7H", "AS TS JS 9D 8D 7D JC", "7D", "JS", "throws-long-card", "fall under [AS] and [TS]"),
        ("AC 7C 8C 9C  JH 7H", "KS QS JS 9D 8D 7D KC", "KC", "7D", "keeps-a-loser", "lose a trick to [TC]"),
    ],
)
def test_a_card_that_spoils_a_sweep_is_told_how(plays, hand, better, worse, reason, said):
    advice, remark = reasons(plays, hand, better, worse, EVERY_TRICK)
    assert (advice.idea, advice.reason) == ("sweep", reason)
    assert remark.startswith("Your side is playing for a sweep.") and said in remark
    assert "chance of winning every trick from about 80% to 30%" in remark and f"[{better}]" not in remark


@pytest.mark.parametrize(
    ("plays", "hand", "better", "worse", "said"),
    [
        (f"{ONE_ROUND}  AS", "TS 7S 9D 8D 7D 8C 7C", "7S", "TS", "With [AS] falling in this trick, [TS]"),
        (f"{ONE_ROUND}  7S", "TS QS 9D 8D 7D 8C 7C", "QS", "TS", "If an opponent has [AS], it can take [TS]"),
        (f"{ONE_ROUND}  9H", "TS 7S 9D 8D 7D 8C 7C", "7D", "7S", "[7S] is protection for [TS]"),
        (f"{ONE_ROUND}  AS", "KS 7S 9D 8D 7D 8C 7C", "7S", "KS", "[KS] beats a spade that is still in another hand"),
    ],
)
def test_a_card_that_allows_a_sweep_is_told_how(plays, hand, better, worse, said):
    advice, remark = reasons(plays, hand, better, worse, SOME_TRICK)
    assert advice.idea == "sweep" and remark.startswith("The opponents threaten a sweep.") and said in remark


def test_a_hint_names_the_sweep_and_then_gives_the_cause_and_the_stake():
    advice, _ = reasons(TRUMPS_DRAWN, "AH AS TD 8D 9C 8C", "AH", "TD", EVERY_TRICK)
    why = card_text(advice.why)
    assert why.startswith(
        "Your side is playing for a sweep. "
        "Lead [AH]. Both opponents must discard on it, so play it before [TD], which may lose to [AD]."
    )
    assert "chance of winning every trick" in why


@pytest.mark.parametrize(
    ("events", "reason"), [((*EVERY_TRICK, *THIS_TRICK), "loser-before-winner"), (EVERY_TRICK, "spoils-sweep")]
)
def test_a_cause_in_this_trick_is_given_only_if_the_sampled_deals_bear_that_out_too(events, reason):
    advice, _ = reasons(TRUMPS_DRAWN, "AH AS TD 8D 9C 8C", "AS", "9C", events)
    assert advice.reason == reason


def test_a_cause_that_is_as_true_of_the_better_card_is_not_given():
    advice, _ = reasons(f"{ONE_ROUND}  9H", "TS 7S TD 7D 9C 8C 7C", "7D", "7S", SOME_TRICK)
    assert advice.reason == "allows-sweep"


def test_no_rule_of_thumb_about_points_is_given_beside_a_sweep():
    advice, _ = reasons("AC 7C 8C 9C  AD 7S", "KS QS 9S 8S TD 7D JC", "TD", "7D", EVERY_TRICK)
    assert card_text(advice.why).startswith("Your side is playing for a sweep. Play [TD]. It ")


def test_after_the_right_card_the_other_is_spoken_of_in_the_conditional():
    view = playing("belote", TRUMPS_DRAWN, "AH AS TD 8D 9C 8C")
    why = card_text(advice_from(view, figures_of(view, "AH", "TD", EVERY_TRICK), Play(card("AH"))).why)
    assert "would have cut your side's chance of winning every trick from about 80% to 30%" in why
    assert "would have cost about" in why


def test_every_cause_is_a_fault():
    assert CAUSES.keys() <= FAULTS.keys()


def test_praise_names_the_sweep_too():
    view = playing("belote", TRUMPS_DRAWN, "AH AS TD 8D 9C 8C")
    praise = merit(view, figures_of(view, "9C", "AS", EVERY_TRICK), Play(card("9C")), Play(card("AS")))
    assert card_text(praise).startswith("Your side is playing for a sweep. If your partner can win this trick")

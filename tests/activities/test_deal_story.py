"""What a guided game says of a deal: the tally, the side column, the reminders, the moments and the story."""

import re
from collections import Counter

import pytest

from activities.bezique.card_order import meld_list
from activities.story import story_scene
from engine.actions import parse_action
from engine.match import Match
from support.activities import said, tap
from support.bot_deals import bezique, bezique_deal
from support.play import NOBODY_DECLARES, finish_deal, fixed_match, guided, match_after, played_out, rehearsed
from support.transcript import transcript
from words.render import card_text, speech
from words.voice import Deck

SWEEPING = ("JH 9H AH TH 8H 7H AS TS", "KH 7S 8S 7D 8D 9D 7C 8C", "QH 9S JS TD JD 9C TC JC", "QS KS QD KD AD QC KC AC")


def ended(rules, taker, seat=0):
    return story_scene(played_out(match_after(rules=rules, hands=SWEEPING, taker=taker)), Deck.STANDARD, seat)


def moment(scene):
    return speech(scene.moment.title), scene.moment.tone


def test_the_tally_follows_declarations_the_pair_and_the_tricks():
    def tally(words, **more):
        return speech(guided(match_after(words, **more)).scene().tally)

    assert "needs 82 of the 162" in speech(guided(fixed_match("bela")).scene().tally)
    assert tally(NOBODY_DECLARES) == "This deal: we 0, they 0. We need 82 more."
    assert tally(NOBODY_DECLARES, taker=1) == "This deal: we 0, they 0. They need 82 more."
    assert tally("declare:none declare:7D-8D-9D-TD declare:none declare:none").endswith("they 50. We need 107 more.")
    assert tally(NOBODY_DECLARES + "KH! AH 7H JS 7D JD QD") == "This deal: we 20, they 17. We need 72 more."


def test_the_tally_keeps_step_with_the_moves_and_a_rehearsal_has_none():
    scene = tap(guided(match_after(NOBODY_DECLARES)), "JH").scene()
    assert [re.findall(r"we (\d+)", speech(one.tally)) for one in scene.lead_in] == [["0"], ["0"], ["0"], ["32"]]
    assert [type(block).__name__ for block in scene.side] == ["ScoreSheet", "TrickList"]
    scene = tap(rehearsed(match_after(NOBODY_DECLARES)), "JH").scene()
    assert not any(one.tally or one.side for one in (scene, *scene.lead_in))


def test_the_card_order_is_a_tap_away_with_its_points():
    trumps, plain = tap(guided(match_after(NOBODY_DECLARES)), "order").scene().above
    assert [f"{face.card} {speech(face.caption)}" for face in trumps.faces[:3]] == ["JH 20", "9H 14", "AH 11"]
    assert [f"{face.card} {speech(face.caption)}" for face in plain.faces[:3]] == ["AS 11", "TS 10", "KS 4"]


def test_each_meld_says_how_near_it_is():
    hands = "KS QS AH TH KH QH AC 7D", "7C 8C 9C 7S 8S 9S 8D 9D"
    states = {meld.kind: card_text(meld.state) for meld in meld_list(bezique(*hands)).melds}
    assert [*states][:2] == ["royal marriage", "marriage"] and states["marriage"] == "**Ready**"
    assert (states["sequence"], states["bezique"]) == ("Needs [JH]", "Needs [JD]")
    assert states["four jacks"] == "Needs 4 more cards"
    kings = meld_list(bezique("KS KH KC 7D 7S 8S 9S TS", "7C 8C 9C 7H 9H TH 8D 9D")).melds[0]
    assert (kings.kind, card_text(kings.state)) == ("four kings", "Needs a king")
    later = meld_list(bezique(*hands, "AC 7C meld:KH-QH draw QS 7S"))
    states = {meld.kind: card_text(meld.state) for meld in later.melds}
    assert (states["royal marriage"], states["double bezique"]) == ("Needs 2 more cards", "Out of reach")


@pytest.mark.parametrize(("rules", "word"), [("bela", "Štiglja!"), ("belote", "Capot!")])
def test_a_sweep_is_a_moment_for_either_side(rules, word):
    assert moment(ended(rules, taker=0)) == (word, "good") and moment(ended(rules, taker=0, seat=1)) == (word, "bad")
    assert "Every trick was theirs. That counts 25" in speech(ended(rules, taker=0, seat=1).prompt)


@pytest.mark.parametrize(("rules", "word"), [("bela", "Pad!"), ("belote", "Dedans!")])
def test_a_fall_is_a_moment_and_tells_what_was_needed(rules, word):
    deal = next(
        deal for seed in range(60) if (deal := played_out(fixed_match(rules, seed))).score and not deal.score.made
    )
    takers, defenders = (story_scene(deal, Deck.STANDARD, deal.after(deal.taker, steps)) for steps in (0, 1))
    assert moment(takers) == (word, "bad") and moment(defenders) == (word, "good")
    assert re.match(r"Your side fell\. You chose \w+\. Together you needed \d+, and got \d+\.", speech(takers.prompt))


def test_a_won_match_is_a_moment_and_a_sweep_that_wins_it_comes_first():
    scene = finish_deal(guided(match_after(rules="belote target=100", hands=SWEEPING))).scene()
    assert moment(scene) == ("You win the match", "good") and moment(scene.lead_in[-1]) == ("Capot!", "good")
    assert moment(ended("belote target=100", taker=0, seat=1)) == ("They win the match", "bad")


def test_a_double_bezique_is_a_moment():
    deal = bezique_deal("QS QS' JD JD' AC 7D 8D 9D", "7C 8C 9C 7S 8S 9S TS TC")
    match = guided(Match((deal.apply(parse_action("AC")).apply(parse_action("7C")),)))
    melded = tap(match, match.scene().buttons[0].action).scene().lead_in[0]
    assert moment(melded) == ("Double bezique!", "good") and len(melded.moment.cards.faces) == 4
    assert card_text(melded.feedback.text) == "You meld a double bezique, for 500."


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("rules", ["bela", "belote"])
def test_a_deal_ends_with_one_next_action_and_no_total_three_times(rules, seed):
    match = finish_deal(guided(fixed_match(rules, seed)))
    for scene in (match.scene(), tap(match, "score").scene()):
        assert [button.action for button in scene.buttons] == ["next"]
        lines = [line for line in transcript(scene).splitlines() if re.match(r"  (prompt|felt|DealSheet)", line)]
        numbers = Counter(re.findall(r"\d+", " ".join(lines)))
        assert all(numbers[str(points)] < 3 for points in match.saved.deal.gained if points)


def test_declarations_are_not_listed_as_chips():
    match = guided(match_after())
    assert "[" not in said(match)
    told = [card_text(one.feedback.text) for one in tap(match, match.scene().buttons[0].action).scene().lead_in]
    assert "for declarations" in told[-1] and "[" not in "".join(told)

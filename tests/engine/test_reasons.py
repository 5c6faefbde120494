"""Every sentence of `words.reasons`, with reasons that the engine really gives."""

import re
from functools import cache
from random import Random

import pytest

from engine.actions import Declare, Draw, Meld, Pass, Play, Seven, Take
from engine.belote.bidding import bid_refusal, most_passes
from engine.belote.deal import contracted
from engine.belote.declarations import contest, declarations_in
from engine.belote.scoring import Tally, score_deal
from engine.bezique.claims import meld_claim_refusal, seven_reason, seven_refusal
from engine.bezique.melds import combinations_in, meld_refusal, reuse_refusal
from engine.board import match_end_reason
from engine.cards import Rank, Suit, cards
from engine.reasons import Rule
from engine.rules import Game, parse_rules
from engine.tricks import why_wins
from support.games import random_play, random_rules
from support.rule_sets import variations
from words.names import name
from words.reasons import SENTENCES, say
from words.render import speech
from words.voice import Deck, Voice

CASES = [(rule, str(case)) for rule, cases in SENTENCES.items() for case in cases]
STANDARD_NAMES = re.compile(r"\b(jack|queen|spade|diamond|club)s?\b", re.I)
HUNGARIAN_NAMES = re.compile(r"knave|\b(leaf|leaves|bells?|acorns?)\b", re.I)
BROKEN = re.compile(r"[\[\]{}*]|\s\s|\s[.,:]|\b(the|your|partner's|a|an) the\b|(^|\. )[a-z]|\ba [aeiou]")
SHEET_RULES = {
    *(Rule.CARD_POINTS, Rule.LAST_TRICK, Rule.SWEEP, Rule.TRICKLESS, Rule.CONTRACT, Rule.FALL, Rule.TIE),
    *(Rule.HELD, Rule.PAIR_COUNTS, Rule.PAIR_SAFE, Rule.ROUNDING),
}


def from_play(game, rng):
    for _ in range(25):
        rules = random_rules(game, rng, target=200)
        yield match_end_reason(rules)
        for match in random_play(rules, rng):
            deal = match.deal
            view, any_card = deal.view(deal.turn), rng.choice(rules.pack)
            attempts = [Pass(), Take(any_card.suit), Draw(), Declare(), Meld(view.hand[:2]), Seven(any_card)]
            attempts += [Play(any_card), *(Play(card, call) for card in view.hand for call in (False, True))]
            yield from filter(None, map(view.refusal, attempts))
            yield from filter(None, [deal.view(deal.after(deal.turn)).refusal(Pass())])
            if deal.trump:
                yield view.position.duty
            for trick in (deal.trick, *deal.tricks[-1:]):
                if trick.cards:
                    yield why_wins(rules, deal.trump, trick.cards)


def from_bezique_deals(rng):
    for last_trick in (24, 32):
        for match in random_play(parse_rules(f"bezique last_trick={last_trick} target=2000"), rng):
            yield from (line.reason for line in match.deal.lines[-2:])


def from_melds():
    basic, club, trump = parse_rules("bezique"), parse_rules("bezique club"), Suit.HEARTS
    melds = combinations_in(basic, trump, basic.pack)
    yield from (meld.reason for meld in melds)
    beziques = combinations_in(basic, trump, cards("QS JD QS' JD'"))
    for meld in beziques:
        yield from filter(None, (reuse_refusal(basic, meld, [earlier]) for earlier in beziques))
    yield reuse_refusal(basic, beziques[-1], beziques[:-1])
    yield from (meld_refusal(club, trump, cards(group), ()) for group in ("TS TH TD TC", "AS TS KS QS JS"))
    hand = seven, twin, *marriage = cards("7H 7H' KS QS")
    yield seven_reason(seven, twin)
    yield from (seven_refusal(club, trump, hand, card, (twin,)) for card in hand[1:])
    for rules in (basic, club):
        for first in (Seven(seven), Meld(tuple(marriage))):
            yield meld_claim_refusal(rules, trump, hand, tuple(marriage), scored_now=[first])


def from_declarations():
    rivals = [
        *("", "7S 8S 9S", "7H 8H 9H", "7D 8D 9D", "QC KC AC", "7C 8C 9C TC JC", "7S 8S 9S TS JS QS KS AS"),
        *("KS KH KD KC", "QS QH QD QC", "JS JH JD JC"),
    ]
    for rules in map(parse_rules, ("belote declarations=true", "bela club")):
        for ours in rivals:
            yield from (one.reason for one in declarations_in(rules, cards(ours)))
            for theirs in rivals:
                if not set(cards(ours)) & set(cards(theirs)):
                    declared = [declarations_in(rules, cards(hand)) for hand in (ours, theirs, "", "")]
                    yield contest(rules, Suit.HEARTS, declared).reason
    rules = parse_rules("belote declarations=true")
    for mine, attempts in (
        ("7H 8H 9H TH KS KH KD KC", ("7H 8H 9H", "KS KH")),
        ("7H 7S 7D 7C 8H TH AS AD", ("7H 7S 7D 7C", "7H 8H TH")),
    ):
        others = tuple(card for card in rules.pack if card not in cards(mine))
        view = contracted(rules, (cards(mine), others[:8], others[8:16], others[16:]), Suit.HEARTS, taker=0).view(0)
        yield from (view.refusal(Declare((cards(group),))) for group in attempts)


def from_scores():
    for rules in (*variations(Game.BELOTE), *variations(Game.BELA)):
        yield from filter(None, (bid_refusal(rules, None, most_passes(rules) - left, Pass()) for left in (0, 1)))
        yield from (match_end_reason(rules, rules.deals + extra) for extra in (0, 1))
        for tricks, sweep in (((81, 81), None), ((100, 62), None), ((30, 132), None), ((0, 162), 1)):
            for declared, pair, last in (((0, 0), None, None), ((50, 0), 0, 1)):
                score = score_deal(rules, Tally(0, tricks, declared, pair, sweep, last), held=81)
                yield from (line.reason for line in score.lines)


@cache
def given():
    """By rule and case: the different reasons that the engine gave."""
    rng, found = Random(1), {}
    sources = [*(from_play(game, rng) for game in Game), from_bezique_deals(rng)]
    for source in (*sources, from_melds(), from_declarations(), from_scores()):
        for reason in source:
            found.setdefault((reason.rule, str(reason.case)), {})[reason] = None
    return {case: [*reasons] for case, reasons in found.items()}


def test_every_rule_has_words_and_every_case_is_one_that_the_engine_gives():
    assert set(SENTENCES) == set(Rule)
    assert set(given()) == set(CASES)


@pytest.mark.parametrize("deck", [Deck.STANDARD, Deck.HUNGARIAN])
@pytest.mark.parametrize(("rule", "case"), CASES)
def test_a_reason_is_well_formed_and_in_the_readers_deck(rule, case, deck):
    foreign = STANDARD_NAMES if deck is Deck.HUNGARIAN else HUNGARIAN_NAMES
    is_label = rule in SHEET_RULES or case == "line"
    for reason in given()[rule, case][:200]:
        text = speech(say(reason), Voice(deck=deck))
        assert not BROKEN.search(text) and not foreign.search(text), text
        assert text.endswith(".") != is_label, text


@pytest.mark.parametrize("rule", [Rule.BEAT_PLAIN, Rule.OVERTRUMP, Rule.MUST_WIN])
def test_a_duty_to_beat_names_the_card_to_beat_and_every_card_that_does(rule):
    for case in SENTENCES[rule]:
        for reason in given()[rule, case][:200]:
            before, _, after = speech(say(reason)).partition(": play ")
            assert name(reason.against[0], Voice(), "bare") in before
            assert all(name(card, Voice()) in after for card in reason.cards)


def test_a_win_against_the_natural_order_says_so():
    for reason in (*given()[Rule.HIGHEST_CARD, ""], *given()[Rule.HIGHEST_TRUMP, ""]):
        high, low = ([*Rank].index(card.rank) for card in (*reason.cards, *reason.against))
        assert ("ranks above" in speech(say(reason))) == (high < low)

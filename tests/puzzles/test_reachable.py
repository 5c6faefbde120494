"""Each puzzle is met in a real deal, and its key is what the engine says there."""

from dataclasses import replace
from random import Random

import pytest

from engine.actions import Meld, Pass, Play, Seven, Take
from engine.belote.deal import BeloteDeal, contracted
from engine.board import Phase, trick_points
from engine.cards import Suit, cards
from engine.layout import Layout, check_layout
from engine.rules import BeziqueRules, parse_rules, rules_for
from engine.tricks import side_of
from puzzles import reach
from puzzles.catalogue import THEMES, generate
from puzzles.dealer import Misdeal
from puzzles.exercise import Answer
from puzzles.text import parse_exercise
from puzzles.theme import LEVELS
from support import witness
from support.samples import every_table, samples


def exercises(rules, *words, seeds=3):
    found = [puzzle.exercise for puzzle in samples(rules)[:: 3 // seeds]]
    found += [side for one in found if one.word == "compare" for side in (one.here, one.there)]
    chosen = [one for one in found if one.word in words]
    assert chosen
    return chosen


def after(rules, trump, trick, hand=(), stock=False):
    """A real deal just after `trick`, with the next player holding `hand`."""
    rng = Random(1)
    if not isinstance(rules, BeziqueRules):
        return witness.belote_trick(rules, trump, trick, hand, rng)
    if not hand:
        hand, stock = (trick[1], *[card for card in rules.pack if card not in trick][:7]), True
    deal = witness.bezique_turn(rules, trump, trick[0], hand, stock, rng)
    for card in trick:
        deal = deal.apply(Play(card))
    return deal


@every_table
def test_tricks(rules):
    for one in exercises(rules, "winner", "worth"):
        deal = after(one.rules, one.trump, one.picture.trick)
        trick = deal.trick if deal.trick.cards else deal.tricks[-1]
        assert trick.cards == one.picture.trick
        if one.word == "winner":
            assert one.key.cards == (trick.cards[trick.seats.index(trick.winner)],)
        elif isinstance(rules, BeziqueRules):
            assert one.key.numbers == (sum(deal.totals),)
        else:
            assert one.key.numbers == (sum(trick_points(rules, one.trump, [trick])),)


@every_table
def test_legal_cards(rules):
    for one in exercises(rules, "legal", seeds=1):
        if not one.trick and isinstance(rules, BeziqueRules):
            assert set(one.key.cards) == set(one.hand)
            continue
        deal = after(one.rules, one.trump, one.trick, one.hand, one.stock)
        view = deal.view(deal.turn)
        assert (set(view.hand), view.trick.cards, view.position.stock) == (set(one.hand), one.trick, one.stock)
        assert {action.card for action in view.actions()} == set(one.key.cards)


@every_table
def test_at_most_one_card_of_a_foul_trick_is_refused(rules):
    for one in exercises(rules, "foul"):
        hands = [turn.hand for turn in one.turns]
        if isinstance(rules, BeziqueRules):
            deal = witness.bezique_turn(rules, one.trump, one.trick[0], hands[0], False, Random(1))
        else:
            deal = witness.belote_hands(rules, one.trump, one.trick[0], hands)
        refused = ()
        for card in one.trick:
            if deal.view(deal.turn).refusal(Play(card)):
                refused = (card,)
                break
            deal = deal.apply(Play(card)) if isinstance(rules, BeziqueRules) else witness.played(deal, [card])
        assert one.key.cards == refused
        assert len(one.fouls) <= 1


def most(deal):
    """The highest total that seat 0 can reach before it draws."""
    scoring = [action for action in deal.view(0).actions() if isinstance(action, Meld | Seven)]
    return max((most(deal.apply(action)) for action in scoring), default=deal.totals[0])


@pytest.mark.parametrize("preset", ["basic", "club"])
def test_melds(preset):
    for one in exercises(rules_for("bezique", preset, {"target": 5000}), "meld", "meld-points", "order"):
        deal = witness.bezique_melds(one)
        assert (deal.phase, set(deal.hands[0]), deal.melds[0]) == (Phase.MELD, set(one.hand), one.scored)
        gains = {act: deal.apply(act).totals[0] for act in deal.view(0).actions() if isinstance(act, Meld)}
        if one.word == "meld-points":
            assert one.key.numbers == (most(deal) - deal.totals[0],)
        elif one.word == "meld":
            assert one.accepts(Answer()) == (not gains)
            for meld, total in gains.items():
                assert one.accepts(Answer(meld.cards)) == (total == max(gains.values()))


partnerships = pytest.mark.parametrize(
    "rules", [rules_for(game, preset) for game in ("belote", "bela") for preset in ("basic", "club")]
)


@partnerships
def test_declarations(rules):
    for one in exercises(rules, "declare", "declare-points"):
        hands = witness.dealt_around(one.rules, [one.hand, (), (), ()], Random(1))
        found = contracted(one.rules, hands, one.trump, 0).view(0).declarations
        claim = Answer(tuple(card for group in found for card in group.cards))
        assert one.accepts(claim if one.word == "declare" else Answer(numbers=(sum(group.points for group in found),)))
    for one in exercises(rules, "whose", "whose-points"):
        deal = witness.played(contracted(one.rules, one.hands, one.trump, 0, (one.leader - 1) % 4), (), rules.pack)
        while not deal.contest:
            deal = witness.played(deal, deal.view(deal.turn).position.legal[:1], rules.pack)
        side = "match" if deal.over else {None: "neither", 0: "we", 1: "they"}[deal.contest.side]
        assert one.key == (Answer(choice=side) if one.word == "whose" else Answer(numbers=deal.contest.points))


def bidding_reached(one):
    """A deal in which the passes have been said, and seat 0 is next."""
    shown, size = (one.turn_up,) if one.turn_up else (), len(one.hand)
    rest = tuple(card for card in one.rules.pack if card not in one.hand + shown)
    hands = (one.hand, *(rest[seat * size : (seat + 1) * size] for seat in range(3)))
    deal = BeloteDeal.start(one.rules, Layout((3 - one.passes) % 4, hands, shown + rest[3 * size :]))
    for _ in range(one.passes):
        deal = deal.apply(Pass())
    return deal


def bids_meant_by(choice, turn_up):
    takes = set(map(Take, Suit))
    turned = {Take(turn_up.suit)} if turn_up else set()
    may_pass = {"any": takes, "turned": turned, "other": takes - turned}
    return {"must": takes, "redeal": set()}[choice] if choice not in may_pass else may_pass[choice] | {Pass()}


@partnerships
def test_calls(rules):
    for one in exercises(rules, "pair", seeds=1):
        deal = witness.belote_pair(one, Random(1))
        allowed = deal.view(0).refusal(Play(one.card, call=True)) is None
        assert one.key.choice == ("nothing" if not allowed else "again" if deal.calls else "call")
    for one in exercises(rules, "bid"):
        deal = bidding_reached(one)
        check_layout(rules, deal.layout)
        assert (deal.hands[0], deal.turn, deal.over) == (one.hand, 0, one.key.choice == "redeal")
        assert set(deal.view(0).actions()) == bids_meant_by(one.key.choice, one.turn_up)


@partnerships
@pytest.mark.parametrize("theme", ["card-points", "trump-points", "last-trick", "contract", "fall"])
def test_a_pile_is_tricks_that_one_side_won(rules, theme, monkeypatch):
    deals, real = [], reach.play_out
    monkeypatch.setattr(reach, "play_out", lambda *args: deals.append((args[2], real(*args))) or deals[-1][1])
    one = generate(THEMES[theme], rules, 3, Random(theme)).exercise
    hands, tricks = deals[-1]
    deal = contracted(rules, hands, one.trump, 0)
    for card in (card for trick in tricks for card in trick.cards):
        deal = witness.played(deal, ()).apply(Play(card))
    pile = one.cards if one.word == "pile" else one.pile
    won = [trick for trick in deal.tricks if set(trick.cards) <= set(pile)]
    (side,) = {side_of(trick.winner) for trick in won}
    assert 4 * len(won) == len(pile)
    if one.word == "pile":
        assert one.last == (deal.tricks[-1] in won)
        assert one.key.numbers == (trick_points(rules, one.trump, won)[side] + 10 * one.last,)
    else:
        assert one.ours == trick_points(rules, one.trump, deal.tricks)[side]


@partnerships
def test_scores(rules):
    counted = [one for one in exercises(rules, "score", seeds=1) if not one.pile and not one.held]
    for one in Random(rules.sweep).sample(counted, 6):
        assert witness.belote_score(one, Random(1)).score.points == one.key.numbers


@pytest.mark.parametrize("preset", ["basic", "club"])
def test_bezique_piles_and_whole_deals(preset):
    rules = rules_for("bezique", preset, {"target": 5000})
    counted = [puzzle.exercise for puzzle in samples(rules) if puzzle.theme in ("brisques", "last-trick", "whole-deal")]
    assert {one.word for one in counted} == {"pile", "total"}
    for one in counted:
        extras = (one.scored, one.sevens) if one.word == "total" else ()
        deal = witness.bezique_won(rules, one.trump, one.cards, one.last, *extras)
        assert deal.over
        assert {card for trick in deal.tricks if trick.winner == 0 for card in trick.cards} == set(one.cards)
        assert one.key.numbers == deal.totals[:1]


def test_held_points_are_what_a_real_level_deal_leaves():
    rules, rng = rules_for("belote", "club"), Random(1)
    ties = [parse_exercise(rules, f"score H/we/{text}") for text in ("81", "71/pair we", "91/pair they")]
    left = {deal.score.held: deal for deal in (witness.belote_score(tie, rng) for tie in ties)}
    for level in LEVELS:
        one = generate(THEMES["held"], rules, level, Random(level)).exercise
        alone = witness.belote_score(one, rng)
        deal = left[one.held].followed_by(alone.layout)
        for move in alone.moves:
            deal = deal.apply(move.action)
        assert deal.score.points == one.key.numbers


@pytest.mark.parametrize("rules", ["belote", "bela club", "bela match_end=at_once"])
def test_a_match_ends_as_its_puzzle_says(rules, monkeypatch):
    rules, deals, real = parse_rules(rules), [], reach.play_out
    monkeypatch.setattr(reach, "play_out", lambda *args: deals.append((*args[1:3], real(*args))) or deals[-1][2])
    for seed in range(12):
        one = generate(THEMES["match-end"], rules, 1 + seed % 3, Random(seed)).exercise
        trump, hands, tricks = deals[-1]
        points = trick_points(rules, trump, tricks)
        deal = replace(contracted(rules, hands, trump, points.index(max(points))), before=one.before)
        for card in (card for trick in tricks for card in trick.cards):
            deal = deal if deal.over else witness.played(deal, ()).apply(Play(card))
        assert one.early == trick_points(rules, trump, tricks[:4])
        assert one.key.choice == {0: "we", 1: "they", None: "nobody"}[deal.winner]


def test_a_trick_that_no_deal_could_hold_is_refused():
    # Three players with neither diamonds nor trumps would need more spades and clubs than there are.
    with pytest.raises(Misdeal):
        reach.lead_up(rules_for("bela"), Suit.HEARTS, cards("AD 7S 8S 9S"), (), 8, Random(1))

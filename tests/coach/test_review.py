from random import Random

import pytest

from coach import review_words
from coach.advice import Level, choose
from coach.contrast import contrast
from coach.open_hands import open_figures
from coach.review import MOST_MOMENTS, MomentKind, review_of
from coach.review.swings import swing
from coach.review.wording import criticism, why
from coach.searcher import IN_PROCESS
from coach.solver import warmup
from coach.values import ActionValue, Figures, lead_so_far
from engine.actions import Declare, Draw, Pass, Play, Take, parse_action
from engine.belote.deal import BeloteDeal, contracted
from engine.cards import Suit, card, cards
from engine.layout import Layout, shuffled
from engine.match import forced_action, start_deal
from engine.replay import view_in_play
from engine.rules import rules_for
from lessons.catalogue import lesson
from lessons.prepare import tasks_of
from support.bot_deals import playing
from support.searchers import FixedBudget, NeverReady
from words.render import card_text

BELOTE, BELA, BEZIQUE = map(rules_for, ("belote", "bela", "bezique"))
HANDS = ("AC JC 9C 9D QS 9S 7C 7D", "JH 9H AH KH 8C AS KS 7S", "7H KC QC TD KD 8D JS 8S", "TH QH 8H TC AD QD JD TS")
PAIR_HANDS = (
    "JH 9H KH QH AS 8S 9S AD",
    "AH TH 7D 8D 9D TD 7C 8C",
    "7H 8H TS 7S JD KD 9C QC",
    "JS QS KS QD TC JC KC AC",
)
UNLUCKY_HANDS = (
    "AS 7S 7C 8C 9C 7D 8D 9D",
    "TS KS QS 9S 8S JH 9H AH",
    "JS 7H KC QC JC KD QD JD",
    "TH KH QH 8H AC TC AD TD",
)


@pytest.fixture(scope="module", autouse=True)
def solver():
    warmup.load()


def belote(moves, hands=HANDS, taker=1, dealer=0):
    deal = contracted(BELOTE, tuple(map(cards, hands)), Suit.HEARTS, taker, dealer)
    for word in moves.split():
        deal = deal.apply(parse_action(word))
    return deal


def played(rules, seed, learner=lambda view, natural: natural, until=lambda deal: deal.over):
    deal = start_deal(rules, shuffled(rules, rules.players - 1, Random(seed)))
    while not (deal.over or until(deal)):
        view = deal.view(deal.turn)
        natural = forced_action(view) or choose(view, Level.STEADY, 0)
        deal = deal.apply(natural if deal.turn else learner(view, natural))
    return deal


def as_taught(view, natural):
    return natural


def finished(deal, learner):
    while not deal.over:
        view = deal.view(deal.turn)
        natural = forced_action(view) or choose(view, Level.STEADY, 0)
        deal = deal.apply(natural if deal.turn else learner(view, natural))
    return deal


def reviewed(deal, seat=0, searcher=IN_PROCESS):
    review, shares = review_of(deal, seat), []
    for _ in range(2 * len(review.turns) + len(review.others)):
        shares.append(review.progress)
        review = review.advanced(searcher)
    assert review.done and shares == sorted(shares) and review.progress == 1
    return review


def test_an_ace_thrown_to_the_opponents_is_a_mistake_and_any_cheap_card_mends_it():
    (moment,) = reviewed(belote("JH 7H 8H AC")).moments
    assert moment.mistake and moment.turn.action == Play(card("AC"))
    assert card_text(moment.story).startswith("[AC] does not beat [JH], so it hands the other side 11 points.")
    assert all(moment.figures.is_near(Play(one)) for one in cards("7C 7D 9D"))
    assert not moment.figures.is_near(Play(card("AC")))


def test_the_cards_that_the_learner_could_not_see_change_no_figure():
    swapped = (HANDS[0], HANDS[1], "7H TC AD QD JD 8D JS 8S", "TH QH 8H KC QC TD KD TS")
    one, other = (reviewed(belote("JH 7H 8H AC", hands)) for hands in (HANDS, swapped))
    assert one.deal.hands != other.deal.hands
    assert [*map(one.figures, one.turns)] == [*map(other.figures, other.turns)] and one.long


def test_a_wrong_forced_choice_is_told_the_better_suit_but_a_puzzle_is_not():
    hand = cards("JC 9C AC 7D AS 8H")
    rest = [one for one in BELA.pack if one not in hand]
    deal = BeloteDeal.start(BELA, Layout(0, (hand, *(tuple(rest[at:18:3]) for at in range(3))), tuple(rest[18:])))
    for action in (Pass(), Pass(), Pass(), Take(Suit.DIAMONDS)):
        deal = deal.apply(action)
    (moment,) = reviewed(deal).moments
    assert all(words in card_text(moment.story) for words in ("Choosing clubs was best.", "[JC], [9C] and [AC]"))
    assert "clubs" not in card_text(criticism(moment.turn.view, moment.figures, moment.turn.action))


@pytest.mark.parametrize(
    ("gap", "expected"),
    [
        (6.2, "about 6 points better than the natural [JH]"),
        (0.4, "within a point or so of the natural [JH]"),
        (-3, "about 3 points worse than the natural [JH]"),
        (-20, "[JH] was better by about 20 points"),
    ],
)
def test_a_bots_card_with_no_nameable_reason_gets_the_figures(monkeypatch, gap, expected):
    view, odd = playing("belote", "", "JH 9H 7H AS TS 7D TD 7C"), Play(card("TD"))
    options = sorted([ActionValue(odd, gap), ActionValue(Play(card("JH")), 0)], key=lambda one: -one.points)
    monkeypatch.setattr("coach.review.wording.figures_for", lambda *_, **__: Figures(tuple(options), margin=10))
    assert expected in card_text(why(view, odd, FixedBudget()))
    assert expected in review_words.why(view, odd)


def test_a_reason_that_needs_figures_does_not_wait_for_the_searcher():
    view = playing("belote", "", "JH 9H 7H AS TS 7D TD 7C")
    assert "Ask again" in card_text(why(view, Play(card("TD")), NeverReady()))
    assert "Ask again" not in card_text(why(view, Play(card("JH")), NeverReady()))


def test_a_busy_searcher_gives_rougher_figures():
    start = review_of(belote("JH 7H 8H AC"))
    (rough,), (fine,) = (start.advanced(FixedBudget(budget)).quick.values() for budget in (0.02, 1))
    assert rough.of(Play(card("AC"))).error > 2 * fine.of(Play(card("AC"))).error


def turned(deal):
    """The same deal with every player one seat further on."""
    layout = deal.layout
    moved = Layout(deal.after(layout.dealer), layout.hands[-1:] + layout.hands[:-1], layout.rest)
    other = start_deal(deal.rules, moved)
    for move in deal.moves:
        other = other.apply(move.action)
    return other


@pytest.mark.parametrize("rules", [BELOTE, BELA, BEZIQUE], ids=lambda rules: rules.game)
@pytest.mark.slow
def test_a_player_gets_the_same_review_in_another_seat(rules):
    def summary(review):
        cards_played = [round(points, 6) for turn, points in review.expected if turn.view.trump]
        return review.result, cards_played, [(one.turn.index, one.mistake, one.story) for one in review.moments]

    rng, searcher = Random(0), FixedBudget(0.1)
    deal = played(rules, 2, lambda view, natural: rng.choice(view.actions()) if view.trump else natural)
    here, there = reviewed(deal, 0, searcher), reviewed(turned(deal), 1, searcher)
    assert here.moments and here.result
    assert summary(here) == summary(there)


@pytest.mark.parametrize("seat", range(4))
def test_an_ace_trumped_on_the_first_round_is_right_but_unlucky(seat):
    hands = UNLUCKY_HANDS[-seat:] + UNLUCKY_HANDS[:-seat]
    deal = belote("AS 8S JS 8H", hands, taker=(seat + 1) % 4, dealer=(seat + 3) % 4)
    (moment,) = reviewed(deal, seat).moments
    assert not moment.mistake
    assert card_text(moment.story) == "[AS] was likely to win the trick, but an opponent trumped it with [8H]."


def test_a_gap_that_sampling_could_explain_is_no_mistake():
    best, other = Play(card("7C")), Play(card("AC"))
    noisy, firm = (Figures((ActionValue(best, 25), ActionValue(other, 0, error)), margin=10) for error in (13, 1))
    assert noisy.is_near(other) and not noisy.is_worse(other)
    assert firm.is_worse(other) and not firm.is_near(other)


@pytest.mark.parametrize("rules", [BELOTE, BELA, BEZIQUE], ids=lambda rules: rules.game)
@pytest.mark.slow
def test_wild_play_gets_at_most_three_moments_and_a_figure_for_every_card(rules):
    rng = Random(0)
    deal = played(rules, 2, lambda view, natural: rng.choice(view.actions()) if view.trump else natural)
    review = reviewed(deal, searcher=FixedBudget(0.3))
    assert 1 <= sum(moment.mistake for moment in review.moments) <= MOST_MOMENTS and review.accuracy < 90
    assert [turn.action.card for turn, _ in review.expected if isinstance(turn.action, Play)] == [*deal.played_by(0)]
    assert review.result == deal.totals[0] - deal.totals[1]
    for moment in (one for one in review.moments if one.figures):
        view, figures = moment.turn.view, moment.figures
        assert figures.is_near(moment.turn.action) != moment.mistake
        assert view.refusal(figures.best.action) is None
    if rules is BEZIQUE:
        assert review.expected[-1][1] == review.result


def test_a_meld_that_was_never_scored_is_a_mistake():
    def shy(view, natural):
        return Draw() if view.phase == "meld" else natural

    def just_passed_one(deal):
        return deal.moves[-1:] == ((0, Draw()),) and review_of(deal).turns[-1].view.available

    review = reviewed(played(BEZIQUE, 3, shy, just_passed_one))
    moment = review.moments[-1]
    assert moment.mistake and moment.turn.action == Draw()
    assert "a meld was ready" in card_text(moment.story)


def test_a_winning_declaration_left_unsaid_is_a_mistake():
    hands = ("JS JH JD JC 9H AH 7S 8D", "AS KS 9S 7H TD 9D 8C 7C", "TS 8S KH 8H AD QD AC QC", "QS TH QH KD 7D TC KC 9C")
    deal = contracted(BELA, tuple(map(cards, hands)), Suit.HEARTS, 0).apply(Declare())
    while not deal.over:
        deal = deal.apply(choose(deal.view(deal.turn), Level.STEADY, 0))
    (moment,) = [one for one in reviewed(deal).moments if one.turn.action == Declare()]
    assert moment.mistake and "200 points" in card_text(moment.story)
    assert moment.figures.best.action == Declare((cards("JS JH JD JC"),))


@pytest.mark.parametrize(
    ("plays", "hand", "worse", "better", "fault"),
    [
        ("7S AS 8S", "TS 9S 7C 8C 9C 7D 8D 9D", "9S", "TS", "Your partner is winning with [AS]"),
        ("7S 8S 9S", "TS QS 7C 8C 9C 7D 8D 9D", "QS", "TS", "could bring more points home"),
        ("AS", "TS 9S 7C 8C 9C 7D 8D 9D", "TS", "9S", "stakes 10 points on your partner"),
        ("", "TS 9S 7C 8C 9C 7D 8D 9D", "TS", "7C", "may hold [AS]"),
        ("", "TS 9S 7C 8C 9C 7D 8D 9D", "7C", "7D", ""),
    ],
)
def test_a_fault_is_named_only_when_it_is_there(plays, hand, worse, better, fault):
    view = view_in_play(BELOTE, Suit.HEARTS, 1, len(cards(plays)), cards(hand), cards(plays))
    figures = Figures((ActionValue(Play(card(better)), 20), ActionValue(Play(card(worse)), 0)), margin=10)
    difference = contrast(view, figures, Play(card(worse)))
    found = card_text(difference.fault) if difference else ""
    assert fault in found and bool(found) == bool(fault)
    assert f"[{better}]" not in found


def test_a_pair_that_is_not_called_is_a_mistake_and_lowers_the_accuracy():
    def silent(view, natural):
        return Play(natural.card) if isinstance(natural, Play) else natural

    start = contracted(BELOTE, tuple(map(cards, PAIR_HANDS)), Suit.HEARTS, 0)
    quiet, called = (reviewed(finished(start, learner), searcher=FixedBudget(0.1)) for learner in (silent, as_taught))
    (moment,) = [one for one in quiet.all_moments if one.mistake and not one.figures]
    assert "did not call it" in card_text(moment.story) and moment.cost == 20
    assert quiet.accuracy < called.accuracy and all(one.figures or not one.mistake for one in called.all_moments)


def test_a_small_meld_at_the_last_chance_is_a_mistake_that_names_the_order_of_melds():
    task = next(one for one in tasks_of(lesson("bezique-meld-order"), BEZIQUE) if one.step.id == "no-time")
    review = reviewed(task.start.apply(task.step.tempting[0]), searcher=FixedBudget(0.05))
    worst = review.all_moments[0]
    assert (worst.turn.action, worst.idea, round(worst.cost)) == (task.step.tempting[0], "meld-order", 210)
    assert card_text(worst.story).startswith("A bigger meld was ready")


def test_a_seven_that_is_left_unswapped_is_judged():
    task = next(one for one in tasks_of(lesson("bezique-using-the-seven"), BEZIQUE) if one.step.id == "keep-it")
    won = task.start.apply(task.step.answer[0])
    moment = reviewed(won.apply(Draw()), searcher=FixedBudget(0.3)).moments[-1]
    assert moment.turn.action == Draw() and "the seven of trumps" in card_text(moment.story)


@pytest.mark.slow
def test_a_hard_card_is_praised_and_the_natural_one_is_not():
    task = next(one for one in tasks_of(lesson("defending"), BELOTE) if one.step.id == "catch-the-nine")
    view = task.start.view(0)
    found, natural = task.step.answer[0], choose(view, Level.STEADY, 0)
    kinds = [
        {one.kind for one in reviewed(task.start.apply(action)).all_moments if one.turn.view == view}
        for action in (found, natural)
    ]
    assert kinds == [{MomentKind.FIND}, {MomentKind.MISTAKE}]


@pytest.mark.parametrize("rules", [BELOTE, BEZIQUE], ids=lambda rules: rules.game)
def test_a_swing_is_split_by_who_chose_badly_and_the_rest_is_luck(rules):
    rng, deal = Random(1), start_deal(rules, shuffled(rules, rules.players - 1, Random(2)))
    while not deal.over:
        view = deal.view(deal.turn)
        is_wild = deal.turn == 1 and view.trump
        deal = deal.apply(rng.choice(view.actions()) if is_wild else choose(view, Level.STEADY, 0))
    review = reviewed(deal, searcher=FixedBudget(0.1))
    split = swing(review, range(len(deal.moves)), before=5, after=review.result)
    assert split.after == review.result and split.opponents > 0 >= max(split.own, split.partner)
    assert split.opponents == round(sum(review.cost(turn) for turn in review.others if turn.view.seat % 2))


@pytest.mark.parametrize("game", ["belote", "bela", "bezique"])
def test_with_all_hands_open_the_last_tricks_are_valued_as_the_engine_scores_them(game):
    def best_lead(deal, side):
        if deal.over:
            return lead_so_far(deal, side)
        leads = [best_lead(deal.apply(action), side) for action in deal.view(deal.turn).actions()]
        return max(leads) if deal.turn % 2 == side else min(leads)

    rules = rules_for(game)
    for seed in range(6):
        deal = played(rules, seed, until=lambda deal: len(deal.plays) == len(rules.pack) - 2 * rules.players - 1)
        for value in () if deal.over else open_figures(deal, 0.1).values:
            assert value.points == best_lead(deal.apply(value.action), deal.turn % 2)

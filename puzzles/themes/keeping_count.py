"""Counting as it is done at the table: a pile card by card, a running total, and the trumps that have gone."""

from engine.belote.pair import pair_cards
from engine.cards import Cards, of_suit
from engine.position import physical
from engine.tricks import played_by, side_of
from puzzles import reach
from puzzles.counting_slips import winnings_of
from puzzles.dealer import Dealer, require
from puzzles.exercises.pile_by_card import PileByCard
from puzzles.exercises.watching import RunningTotal, TrumpsOut
from puzzles.theme import PuzzleKind, Theme
from words.message import Message


def _pile_by_card(dealer: Dealer) -> PileByCard:
    rules, trump = dealer.rules, dealer.trump
    if rules.has_stock:
        pile = dealer.fill(dealer.deal("ATp ATx"), dealer.by_level(8, 14, 20))
        shuffled = physical(rules, tuple(card.face for card in dealer.rng.sample(pile, len(pile))))
        return PileByCard(rules, trump, shuffled, last=dealer.chance(0.5))
    tricks, side = reach.random_deal(dealer), dealer.rng.randrange(2)
    won = winnings_of(rules, trump, tricks, side)
    require(len(won.tricks) == dealer.by_level(2, 3, 5))
    has_pair = any(set(pair_cards(trump)) <= set(played_by(seat, *tricks)) for seat in (side, side + 2))
    require(dealer.level > 1 or not has_pair)
    return PileByCard(rules, trump, won.cards, won.last, has_pair)


def _first_tricks(dealer: Dealer, count: int) -> tuple[Cards, int, Cards]:
    """The cards of a deal's first tricks, the seat that led, and what the learner then holds."""
    rules, leader = dealer.rules, dealer.any_seat()
    if rules.has_stock:
        # While the stock lasts, any two cards make a trick.
        some = dealer.fill(dealer.deal("ATt ATp ATx"), count * rules.players)
        hand = dealer.fill((), rules.hand_size)
        cards = physical(rules, tuple(card.face for card in (*dealer.rng.sample(some, len(some)), *hand)))
        return cards[: len(some)], leader, cards[len(some) :]
    tricks = reach.random_deal(dealer)
    plays = tuple(card for trick in tricks[:count] for card in trick.cards)
    return plays, leader, played_by(-leader % rules.players, *tricks[count:])


def _running_total(dealer: Dealer) -> RunningTotal:
    count = dealer.by_level(5, 8, 12) if dealer.rules.has_stock else dealer.by_level(3, 5, 8)
    plays, leader, _ = _first_tricks(dealer, count)
    exercise = RunningTotal(dealer.rules, dealer.trump, plays, leader)
    require(1 < sum(side_of(trick.winner) == 0 for trick in exercise.tricks) < count and exercise.key.numbers[0])
    return exercise


def _trumps_out(dealer: Dealer) -> TrumpsOut:
    count = dealer.by_level(4, 7, 10) if dealer.rules.has_stock else dealer.by_level(2, 4, 5)
    exercise = TrumpsOut(dealer.rules, dealer.trump, *_first_tricks(dealer, count))
    require(len(exercise.asked) > 2 and len(of_suit(exercise.plays, dealer.trump)) > 1)
    require(exercise.key.cards or dealer.chance(0.2))
    return exercise


THEMES = (
    Theme("pile-by-card", PuzzleKind.COUNT, Message("A pile, card by card"), (), _pile_by_card),
    Theme(
        "running-total", PuzzleKind.COUNT, Message("Keeping your total in play"), (), _running_total, printable=False
    ),
    Theme("trumps-out", PuzzleKind.COUNT, Message("Which trumps are still out"), (), _trumps_out, printable=False),
)

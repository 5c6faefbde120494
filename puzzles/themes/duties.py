"""What a player may do. A theme whose answer is "any card" also deals look-alikes in which it is not."""

from collections.abc import Callable

from engine.cards import Cards, of_suit, without
from engine.position import Position
from engine.reasons import Rule
from engine.tricks import beats, sorted_hand, winner
from puzzles.dealer import Dealer, require
from puzzles.exercises.bid import Bid
from puzzles.exercises.foul import Foul
from puzzles.exercises.legal import Legal
from puzzles.fields import partnership
from puzzles.reach import lead_up, require_reachable
from puzzles.theme import PuzzleKind, Theme, in_partnership, with_stock
from words.message import Message

_FREE_SHARE = 0.55
"""How often a theme about free play deals a turn in which any card will do."""


def _turn(dealer: Dealer, tricks: str, held: str, others: str, stock: bool = False) -> Legal:
    """A trick, and a hand of the cards `held` filled up with `others`. In Bezique only the trick's lead is dealt."""
    rules, pattern = dealer.rules, dealer.one_of(tricks).split()
    trick = dealer.deal(" ".join(pattern[: rules.players - 1]))
    # Never all eight in Bezique's end phase: that hand would have to hold the turn-up.
    size = rules.hand_size if stock else dealer.by_level(4, dealer.rng.choice((5, 6)), 7)
    hand = dealer.fill(dealer.deal(held), size, others)
    return Legal(rules, dealer.trump, trick, sorted_hand(rules, dealer.trump, hand), stock)


def _partner_winning(turn: Legal) -> bool:
    return winner(turn.rules, turn.trump, turn.trick) == len(turn.trick) - 2


def _beats_best(turn: Legal) -> list[bool]:
    """For each card held in the suit of the card now winning, whether it beats that card."""
    best = turn.position.duty.against[0]
    return [beats(turn.rules, turn.trump, card, best) for card in of_suit(turn.hand, best.suit)]


def follow_suit(dealer: Dealer) -> Legal:
    turn = _turn(dealer, dealer.by_level("p", "p|p p|t", "p p|p p p|p t|p x p"), "p t x|p p t x", "tpx")
    require(turn.position.duty.rule is Rule.FOLLOW_SUIT)
    return turn


def must_trump(dealer: Dealer) -> Legal:
    turn = _turn(dealer, dealer.by_level("p", "p|p p", "p p|p p p|p x p"), "t x x|t t x", "tx")
    require(not _partner_winning(turn))
    return turn


def beat_plain(dealer: Dealer) -> Legal:
    can_be_trumped_first = dealer.rules.partnerships
    if dealer.level > 1 and can_be_trumped_first and dealer.chance(0.3):
        turn = _turn(dealer, "p t|p p t|p t p", "p p x", "tpx")
        led = of_suit(turn.trick, dealer.plain)
        require(set(_beats_best(Legal(turn.rules, turn.trump, led, turn.hand))) == {True, False})
        return turn
    turn = _turn(
        dealer, dealer.by_level("p", "p|p p", "p p|p p p"), dealer.by_level("p p x", "p p x", "Tp p p x"), "tpx"
    )
    require(set(_beats_best(turn)) == {True, False})
    return turn


def partner_winning(dealer: Dealer) -> Legal:
    partner_wins = dealer.chance(_FREE_SHARE) or not partnership(dealer.rules).partner_exempt
    tricks = ("ATp p", "p ATp p") if partner_wins else ("p ATp", "ATp p p")
    turn = _turn(dealer, dealer.by_level(tricks[0], "|".join(tricks), "p p|p p p|p t p|p Ax"), "t x|t t x", "tx")
    require(_partner_winning(turn) == partner_wins)
    return turn


def overtrump(dealer: Dealer) -> Legal:
    tricks = dealer.by_level("t", "t|p t|t t", "p t|p p t|p t t|t t t")
    turn = _turn(dealer, tricks, dealer.by_level("t t x", "t t x", "9Jt t t x"), "tx")
    require(set(_beats_best(turn)) == {True, False} and turn.position.duty.rule is not Rule.PARTNER_EXEMPT)
    return turn


def undertrump(dealer: Dealer) -> Legal:
    turn = _turn(dealer, dealer.by_level("p Jt", "p J9At|p p J9At", "p p 9Tt|p t 9Tt"), "t x|t t x", "x")
    require(turn.position.duty.rule is Rule.UNDERTRUMP)
    return turn


def free_choice(dealer: Dealer) -> Legal:
    tricks = dealer.by_level("p", "p|p p", "p p|p p p|p t")
    if not dealer.chance(_FREE_SHARE):
        turn = _turn(dealer, tricks, "78t|78p", "x")
        require(len(turn.position.legal) == 1)
        return turn
    if dealer.chance(0.35):
        return _turn(dealer, "", "t p x", "tpx")
    return _turn(dealer, "t|t t", "p x", "px") if dealer.chance(0.3) else _turn(dealer, tricks, "a b", "x")


def stock_phase(dealer: Dealer) -> Legal:
    return _turn(dealer, dealer.by_level("p", "p", "p|t"), "p t x", "tpx", stock=dealer.chance(_FREE_SHARE))


def playable(make: Callable[[Dealer], Legal]) -> Callable[[Dealer], Legal]:
    """Only the turns that legal play can lead to."""

    def checked(dealer: Dealer) -> Legal:
        turn = make(dealer)
        require_reachable(turn.rules, turn.trump, turn.trick, turn.hand, len(turn.hand), dealer.rng)
        return turn

    return checked


def _foul(dealer: Dealer) -> Foul:
    rules, rng = dealer.rules, dealer.rng
    easier = [follow_suit, must_trump]
    harder = [partner_winning, overtrump, undertrump, beat_plain] if rules.partnerships else [must_trump, beat_plain]
    # Three hands are on show at once, so they stay short.
    short = Dealer(rules, min(dealer.level, 2), rng)
    turn = rng.choice(dealer.by_level(easier, easier + harder, harder))(short)
    trump, broken = turn.trump, dealer.chance(0.8)
    choices = [card for card in turn.hand if bool(turn.position.judge(card)) == broken]
    require(choices)
    subtle = [card for card in choices if turn.position.judge(card) == turn.position.duty]
    choices = subtle or choices
    trick = (*turn.trick, rng.choice(choices))
    hands: tuple[Cards, ...] = (turn.trick, turn.hand)
    if rules.partnerships:
        hands = lead_up(partnership(rules), trump, turn.trick, turn.hand, len(turn.hand), rng).hands
    for hand in hands[len(trick) :]:
        trick += (rng.choice(Position(rules, trump, trick, hand).legal),)
    kept = tuple(without(hand, card) for hand, card in zip(hands[1:], trick[1:], strict=True))
    return Foul(rules, trump, trick, kept, dealer.any_seat())


def _bid(dealer: Dealer) -> Bid:
    rules = partnership(dealer.rules)
    if rules.talon:
        passes, turn_up = dealer.by_level([0, 1, 3, 3], [1, 2, 3, 3], [2, 3, 3 if rules.forced_call else 4]), None
    else:
        passes, turn_up = dealer.by_level([0, 1, 4], [2, 3, 4, 5], [3, 6, 7, 8]), dealer.deal("t")[0]
    return Bid(rules, dealer.fill((), rules.first_cards), dealer.rng.choice(passes), turn_up)


THEMES = (
    Theme(
        "stock-phase",
        PuzzleKind.LEGAL,
        Message("With and without the stock"),
        (Rule.FREE_PLAY,),
        stock_phase,
        with_stock,
    ),
    Theme("follow-suit", PuzzleKind.LEGAL, Message("Following suit"), (Rule.FOLLOW_SUIT,), playable(follow_suit)),
    Theme(
        "must-trump",
        PuzzleKind.LEGAL,
        Message("Trumping when you cannot follow"),
        (Rule.MUST_TRUMP,),
        playable(must_trump),
    ),
    Theme(
        "free-choice", PuzzleKind.LEGAL, Message("Will any card do?"), (Rule.DISCARD, Rule.LEAD), playable(free_choice)
    ),
    Theme("must-win", PuzzleKind.LEGAL, Message("Must you beat the lead?"), (Rule.MUST_WIN,), beat_plain, with_stock),
    Theme(
        "beat-plain",
        PuzzleKind.LEGAL,
        Message("Must you beat a plain card?"),
        (Rule.BEAT_PLAIN,),
        playable(beat_plain),
        in_partnership,
    ),
    Theme(
        "partner-winning",
        PuzzleKind.LEGAL,
        Message("Is partner winning?"),
        (Rule.PARTNER_EXEMPT,),
        playable(partner_winning),
        in_partnership,
    ),
    Theme(
        "overtrump",
        PuzzleKind.LEGAL,
        Message("Must you beat a trump?"),
        (Rule.OVERTRUMP,),
        playable(overtrump),
        in_partnership,
    ),
    Theme(
        "undertrump",
        PuzzleKind.LEGAL,
        Message("When your trumps are too low"),
        (Rule.UNDERTRUMP,),
        playable(undertrump),
        in_partnership,
    ),
    Theme("foul", PuzzleKind.LEGAL, Message("Who broke a rule?"), (), _foul),
    Theme(
        "two-rounds",
        PuzzleKind.LEGAL,
        Message("Choosing trump"),
        (Rule.FIRST_ROUND, Rule.SECOND_ROUND, Rule.REDEAL),
        _bid,
        lambda rules: rules.has_bidding and not partnership(rules).talon,
    ),
    Theme(
        "calling-trump",
        PuzzleKind.LEGAL,
        Message("Choosing trump"),
        (Rule.FORCED_CALL, Rule.REDEAL),
        _bid,
        lambda rules: rules.has_bidding and partnership(rules).talon,
    ),
)

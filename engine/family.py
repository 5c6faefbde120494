"""What Bezique and the Belote family both offer, so that a caller need not ask which it has.

`Rules`, `View` and `Deal` are unions of the two families, and have every member listed here. Where a family lacks a
thing, it gives the empty answer: Belote has a stock of 0, and Bezique has no taker.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Protocol, Self

from engine.actions import Action, Move
from engine.belote.declarations import Contest, Declaration
from engine.belote.pair import PairWord
from engine.belote.scoring import Score
from engine.bezique.melds import Combination
from engine.board import Phase, Totals
from engine.cards import Card, Cards, Rank, Suit
from engine.layout import Layout
from engine.match import Deal, View
from engine.position import Position
from engine.reasons import Reason
from engine.rules import Game, Rules
from engine.tricks import Trick


class FamilyRules(Protocol):
    @property
    def game(self) -> Game: ...
    @property
    def players(self) -> int: ...
    @property
    def partnerships(self) -> bool: ...
    @property
    def clockwise(self) -> bool: ...
    @property
    def pack(self) -> Cards: ...
    @property
    def hand_size(self) -> int: ...
    @property
    def packets(self) -> tuple[int, ...]: ...
    @property
    def first_cards(self) -> int: ...
    @property
    def has_stock(self) -> bool: ...
    @property
    def has_bidding(self) -> bool: ...
    @property
    def has_melds(self) -> bool: ...
    @property
    def has_pair(self) -> bool: ...
    @property
    def declarations(self) -> bool: ...
    @property
    def declares_before_play(self) -> bool: ...
    @property
    def tricks_in_deal(self) -> int: ...
    @property
    def trick_total(self) -> int: ...
    @property
    def last_trick(self) -> int:
        """The number of the trick that earns the bonus, counted from 1."""

    @property
    def last_trick_bonus(self) -> int: ...
    @property
    def final_trick_bonus(self) -> int: ...
    @property
    def bonus_comes_early(self) -> bool: ...
    @property
    def target(self) -> int: ...
    @property
    def deals(self) -> int:
        """How many scored deals make a match, or 0 if it is played to the target."""

    @property
    def has_target(self) -> bool: ...
    @property
    def ends_at_once(self) -> bool: ...
    def bonus_for_trick(self, number: int) -> int: ...
    def ranks(self, trumps: bool) -> Mapping[Rank, int]: ...
    def points(self, card: Card, trump: Suit | None) -> int: ...
    def strength(self, card: Card, trump: Suit | None) -> int: ...


class FamilyBoard(Protocol):
    """All that is public. A deal and each of its views agree on every member."""

    @property
    def rules(self) -> FamilyRules: ...
    @property
    def dealer(self) -> int: ...
    @property
    def first(self) -> int: ...
    @property
    def phase(self) -> Phase: ...
    @property
    def turn(self) -> int: ...
    @property
    def over(self) -> bool: ...
    @property
    def trump(self) -> Suit | None: ...
    @property
    def turn_up(self) -> Card | None: ...
    @property
    def turn_up_on_offer(self) -> bool:
        """Whether a bid names the suit of the turn-up, rather than a suit of the bidder's choice."""

    @property
    def second_round(self) -> bool: ...
    @property
    def taker(self) -> int | None: ...
    @property
    def contest(self) -> Contest | None:
        """How the declarations came out, once that is known."""

    @property
    def shown(self) -> tuple[tuple[Declaration, ...], ...]:
        """By seat: the declarations that won the contest."""

    @property
    def melds(self) -> tuple[tuple[Combination, ...], ...]:
        """By seat: the melds scored in this deal."""

    @property
    def pair_seat(self) -> int | None:
        """The seat whose pair has been called in full."""

    @property
    def sweeping_side(self) -> int | None:
        """The side that has won every trick, in a game that rewards it."""

    @property
    def score(self) -> Score | None:
        """How the contract came out, once the deal is scored."""

    @property
    def stock(self) -> int:
        """How many cards are left to draw."""

    @property
    def stock_is_gone(self) -> bool:
        """Whether there was a stock, and it has all been drawn."""

    @property
    def trick(self) -> Trick: ...
    @property
    def tricks(self) -> tuple[Trick, ...]: ...
    @property
    def plays(self) -> Cards: ...
    @property
    def trick_points(self) -> Totals:
        """Each side's points in its finished tricks, with the last trick's bonus once that is won."""

    @property
    def bonus_winner(self) -> int | None: ...
    @property
    def before(self) -> Totals: ...
    @property
    def totals(self) -> Totals: ...
    @property
    def scored_before(self) -> int: ...
    @property
    def gained(self) -> Totals: ...
    @property
    def winner(self) -> int | None: ...
    def after(self, seat: int, steps: int = 1) -> int: ...
    def played_by(self, seat: int) -> Cards: ...
    def face_up(self, seat: int) -> Cards:
        """The cards of a seat's hand that lie on the table."""


class FamilyView(FamilyBoard, Protocol):
    """The board, and one seat's cards."""

    @property
    def seat(self) -> int: ...
    @property
    def hand(self) -> Cards: ...
    @property
    def position(self) -> Position: ...
    @property
    def declarations(self) -> tuple[Declaration, ...]:
        """The runs and fours that this seat was dealt."""

    @property
    def available(self) -> tuple[Combination, ...]:
        """The melds that this hand could score on winning a trick."""

    def count(self, seat: int) -> int: ...
    def can_call(self, card: Card) -> bool:
        """Whether the pair may be called with this card."""

    @property
    def next_pair_word(self) -> PairWord | None:
        """What this seat would say to call the pair, whether or not it holds it. None in a game with no pair."""

    def actions(self) -> tuple[Action, ...]: ...
    def refusal(self, action: Action) -> Reason | None: ...


class FamilyDeal(FamilyBoard, Protocol):
    """The board, and every hidden card."""

    @property
    def layout(self) -> Layout: ...
    @property
    def hands(self) -> tuple[Cards, ...]: ...
    @property
    def moves(self) -> tuple[Move, ...]: ...
    @property
    def moves_text(self) -> str: ...
    def view(self, seat: int) -> FamilyView: ...
    def apply(self, action: Action) -> Self: ...
    def restarted(self) -> Self: ...
    def followed_by(self, layout: Layout) -> Self: ...


if TYPE_CHECKING:

    def _both_families_conform(rules: Rules, view: View, deal: Deal) -> tuple[FamilyRules, FamilyView, FamilyDeal]:
        return rules, view, deal

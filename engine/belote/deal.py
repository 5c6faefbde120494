"""One deal of Belote or bela, from the first call to the score."""

from dataclasses import dataclass, fields
from functools import cached_property

from engine.actions import Action, Declare, Move, Pass, Play, Take
from engine.belote.bidding import all_passed, turn_up_receiver
from engine.belote.declarations import Declaration, contest, declarations_in
from engine.belote.scoring import running_count, score_deal, tally_of
from engine.belote.view import BeloteBoard, BeloteView
from engine.board import Phase, Totals, added, match_winner, put, winner_at_once
from engine.cards import Cards, Suit, without
from engine.frozen import replace
from engine.layout import Layout
from engine.reasons import IllegalError
from engine.rules import BeloteRules
from engine.tricks import Trick, side_of, sorted_hand

_PUBLIC = [field.name for field in fields(BeloteBoard)]


@dataclass(frozen=True, kw_only=True)
class BeloteDeal(BeloteBoard):
    layout: Layout
    hands: tuple[Cards, ...]
    declared: tuple[tuple[Declaration, ...], ...] = ((),) * 4
    moves: tuple[Move, ...] = ()

    @staticmethod
    def start(
        rules: BeloteRules, layout: Layout, before: Totals = (0, 0), held: int = 0, scored_before: int = 0
    ) -> "BeloteDeal":
        return BeloteDeal(
            rules=rules,
            layout=layout,
            hands=layout.hands,
            dealer=layout.dealer,
            phase=Phase.BID,
            turn=(layout.dealer + 1) % 4,
            turn_up=None if rules.talon else layout.rest[0],
            before=before,
            totals=before,
            held=held,
            scored_before=scored_before,
        )

    @cached_property
    def moves_text(self) -> str:
        return " ".join(str(move.action) for move in self.moves)

    def restarted(self) -> "BeloteDeal":
        return self.start(self.rules, self.layout, self.before, self.held, self.scored_before)

    def followed_by(self, layout: Layout) -> "BeloteDeal":
        if self.score is None:
            return self.start(self.rules, layout, self.totals, self.held, self.scored_before)
        return self.start(self.rules, layout, self.totals, self.score.held, self.scored_before + 1)

    def view(self, seat: int) -> BeloteView:
        if seat not in self._views:
            hand = sorted_hand(self.rules, self.trump, self.hands[seat])
            self._views[seat] = BeloteView(seat=seat, hand=hand, **{name: getattr(self, name) for name in _PUBLIC})
        return self._views[seat]

    @cached_property
    def _views(self) -> dict[int, BeloteView]:
        return {}

    def apply(self, action: Action) -> "BeloteDeal":
        """The deal after the seat to act has done this. Raises IllegalError, with the reason, if it may not."""
        if refused := self.view(self.turn).refusal(action):
            raise IllegalError(refused)
        move = Move(self.turn, action)
        deal = replace(self, moves=(*self.moves, move))
        match action:
            case Pass() | Take():
                return replace(deal, bids=(*self.bids, move))._bid(action)
            case Declare(groups):
                return deal._declare(groups)
        assert isinstance(action, Play)
        return deal._play(action)

    def _bid(self, action: Pass | Take) -> "BeloteDeal":
        if isinstance(action, Pass):
            phase = Phase.OVER if all_passed(self.rules, self.passes) else Phase.BID
            return replace(self, turn=self.after(self.turn), phase=phase)
        deal = replace(self, trump=action.suit, taker=self.turn)
        hands, rest = list(self.hands), list(self.layout.rest)
        if deal.turn_up_holder is not None:
            hands[deal.turn_up_holder] += (rest.pop(0),)
        for step in range(4):
            seat = self.after(self.first, step)
            hands[seat] += tuple(rest.pop(0) for _ in range(self.rules.hand_size - len(hands[seat])))
        return replace(deal, hands=tuple(hands))._turn_to(self.first)

    def _turn_to(self, seat: int) -> "BeloteDeal":
        # Every seat speaks, even with nothing to declare: being skipped would tell the others something.
        to_declare = self.rules.declarations and self.announced[seat] is None
        return replace(self, turn=seat, phase=Phase.DECLARE if to_declare else Phase.PLAY)

    def _declare(self, groups: tuple[Cards, ...]) -> "BeloteDeal":
        seat, wanted = self.turn, [set(group) for group in groups]
        called = tuple(one for one in declarations_in(self.rules, self.hands[seat]) if set(one.cards) in wanted)
        deal = replace(
            self,
            declared=put(self.declared, seat, called),
            announced=put(self.announced, seat, tuple(one.points for one in called)),
        )
        if not self.rules.declare_first:
            return deal._turn_to(seat)
        deal = deal._turn_to(self.after(seat))
        return deal if None in deal.announced else deal._show()

    def _show(self) -> "BeloteDeal":
        assert self.trump
        result = contest(self.rules, self.trump, self.declared, self.first)
        shown = tuple(called if side_of(seat) == result.side else () for seat, called in enumerate(self.declared))
        deal = replace(self, contest=result, shown=shown)
        return replace(deal, phase=Phase.OVER, winner=result.side) if result.wins_match else deal

    def _play(self, play: Play) -> "BeloteDeal":
        seat = self.turn
        trick = self.trick.plus(self.rules, self.trump, seat, play.card)
        deal = replace(
            self,
            hands=put(self.hands, seat, without(self.hands[seat], play.card)),
            trick=trick,
            calls=(*self.calls, Move(seat, play)) if play.call else self.calls,
        )._counted_out()
        if deal.over:
            return deal
        if len(trick.cards) < 4:
            return deal._turn_to(self.after(seat))
        deal = replace(deal, tricks=(*self.tricks, trick), trick=Trick())._turn_to(trick.winner)
        if self.rules.declarations and not deal.contest:
            deal = deal._show()
        deal = deal._counted_out()
        return deal._scored() if len(deal.tricks) == self.rules.tricks_in_deal and not deal.over else deal

    @property
    def _called(self) -> tuple[Totals, int | None]:
        """Each side's points for declarations, and the side that has called the pair."""
        pair = None if self.pair_seat is None else side_of(self.pair_seat)
        return self.contest.points if self.contest else (0, 0), pair

    def _counted_out(self) -> "BeloteDeal":
        """The deal, ended here if a side has reached the target under `at_once`."""
        if not self.rules.ends_at_once:
            return self
        with_trick = (side_of(trick.winner) for trick in self.tricks)
        totals = added(self.before, running_count(self.trick_points, *self._called, with_trick))
        winner = winner_at_once(self.rules, totals)
        return self if winner is None else replace(self, phase=Phase.OVER, totals=totals, winner=winner)

    def _scored(self) -> "BeloteDeal":
        assert self.trump and self.taker is not None
        tally = tally_of(self.rules, self.trump, side_of(self.taker), self.tricks, *self._called)
        score = score_deal(self.rules, tally, self.held)
        totals = added(self.before, score.points)
        winner = match_winner(self.rules, totals, self.scored_before + 1)
        return replace(self, phase=Phase.OVER, score=score, totals=totals, winner=winner)


def contracted(rules: BeloteRules, hands: tuple[Cards, ...], trump: Suit, taker: int, dealer: int = 3) -> BeloteDeal:
    """A real deal whose bidding has just given these four hands of eight, this trump and this taker."""
    rest: Cards = ()
    if (holder := turn_up_receiver(rules, taker, dealer)) is not None:
        turn_up = max(hands[holder], key=lambda card: card.suit is trump)
        hands, rest = put(hands, holder, without(hands[holder], turn_up)), (turn_up,)
    for step in range(1, 5):
        rest += hands[(dealer + step) % 4][rules.first_cards :]
    deal = BeloteDeal.start(rules, Layout(dealer, tuple(hand[: rules.first_cards] for hand in hands), rest))
    while deal.view(taker).refusal(Take(trump)):
        deal = deal.apply(Pass())
    return deal.apply(Take(trump))

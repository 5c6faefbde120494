"""One deal of Bezique, from the turn-up to the thirty-second trick."""

from dataclasses import dataclass, fields
from functools import cached_property

from engine.actions import Action, Meld, Move, Play, Seven
from engine.bezique.claims import seven_reason
from engine.bezique.melds import SEVEN, combination_of
from engine.bezique.view import BeziqueBoard, BeziqueView
from engine.board import Phase, Totals, added, for_side, match_winner, put, winner_at_once
from engine.cards import Card, Cards, Rank, without
from engine.frozen import replace
from engine.layout import Layout
from engine.reasons import IllegalError, Reason, Rule
from engine.rules import BeziqueRules
from engine.sheet import Line
from engine.tricks import Trick, sorted_hand, worth

_PUBLIC = [field.name for field in fields(BeziqueBoard)]


@dataclass(frozen=True, kw_only=True)
class BeziqueDeal(BeziqueBoard):
    layout: Layout
    hands: tuple[Cards, ...]
    hidden: Cards
    """The face-down stock, top first."""
    moves: tuple[Move, ...] = ()

    @staticmethod
    def start(rules: BeziqueRules, layout: Layout, before: Totals = (0, 0)) -> "BeziqueDeal":
        turn_up = layout.rest[0]
        deal = BeziqueDeal(
            rules=rules,
            layout=layout,
            hands=layout.hands,
            hidden=layout.rest[1:],
            dealer=layout.dealer,
            phase=Phase.PLAY,
            turn=1 - layout.dealer,
            trump=turn_up.suit,
            turn_up=turn_up,
            before=before,
            totals=before,
        )
        if turn_up.rank is not Rank.SEVEN:
            return deal
        reason = Reason(Rule.SEVEN, "turned", (turn_up,), numbers=(SEVEN,))
        return replace(deal, sevens=(turn_up,))._marked(layout.dealer, reason)

    @cached_property
    def moves_text(self) -> str:
        return " ".join(str(move.action) for move in self.moves)

    def restarted(self) -> "BeziqueDeal":
        return self.start(self.rules, self.layout, self.before)

    def followed_by(self, layout: Layout) -> "BeziqueDeal":
        return self.start(self.rules, layout, self.totals)

    def view(self, seat: int) -> BeziqueView:
        if seat not in self._views:
            self._views[seat] = BeziqueView(
                seat=seat,
                hand=sorted_hand(self.rules, self.trump, self.hands[seat]),
                other_count=len(self.hands[1 - seat]),
                **{name: getattr(self, name) for name in _PUBLIC},
            )
        return self._views[seat]

    @cached_property
    def _views(self) -> dict[int, BeziqueView]:
        return {}

    def apply(self, action: Action) -> "BeziqueDeal":
        """The deal after the seat to act has done this. Raises IllegalError, with the reason, if it may not."""
        if refused := self.view(self.turn).refusal(action):
            raise IllegalError(refused)
        deal = replace(self, moves=(*self.moves, Move(self.turn, action)))
        match action:
            case Play(card):
                return deal._play(card)
            case Meld():
                return deal._meld(action)
            case Seven():
                return deal._seven(action)
        return deal._draw()

    def _marked(self, seat: int, reason: Reason) -> "BeziqueDeal":
        """The deal with the reason's points marked, and ended here if they win the match at once."""
        if self.over or not reason.numbers[0]:
            return self
        line = Line(reason, for_side(seat, reason.numbers[0]))
        deal = replace(self, lines=(*self.lines, line), totals=added(self.totals, line.points))
        winner = winner_at_once(self.rules, deal.totals)
        return deal if winner is None else replace(deal, phase=Phase.OVER, winner=winner)

    def _given_up(self, seat: int, card: Card) -> "BeziqueDeal":
        hands = put(self.hands, seat, without(self.hands[seat], card))
        return replace(self, hands=hands, seen=put(self.seen, seat, without(self.seen[seat], card)))

    def _received(self, seat: int, card: Card) -> "BeziqueDeal":
        return replace(self, hands=put(self.hands, seat, (*self.hands[seat], card)))

    def _shown(self, seat: int, some: Cards) -> "BeziqueDeal":
        return replace(self, seen=put(self.seen, seat, tuple(dict.fromkeys(self.seen[seat] + some))))

    def _play(self, card: Card) -> "BeziqueDeal":
        trick = self.trick.plus(self.rules, self.trump, self.turn, card)
        deal = self._given_up(self.turn, card)
        if len(trick.cards) == 1:
            return replace(deal, trick=trick, turn=self.after(self.turn))
        phase = Phase.MELD if self.turn_up else Phase.PLAY
        deal = replace(deal, trick=Trick(), tricks=(*self.tricks, trick), turn=trick.winner, phase=phase)
        brisques = tuple(one for one in trick.cards if self.rules.points(one, self.trump))
        points = worth(self.rules, self.trump, brisques)
        deal = deal._marked(trick.winner, Reason(Rule.BRISQUE, cards=brisques, numbers=(points,)))
        if bonus := self.rules.bonus_for_trick(len(deal.tricks)):
            case = "early" if self.rules.bonus_comes_early else ""
            deal = deal._marked(trick.winner, Reason(Rule.LAST_TRICK, case, numbers=(bonus,)))
        if deal.over or any(deal.hands):
            return deal
        return replace(deal, phase=Phase.OVER, winner=match_winner(self.rules, deal.totals))

    def _meld(self, action: Meld) -> "BeziqueDeal":
        seat, meld = self.turn, combination_of(self.rules, self.trump, action.cards)
        assert meld
        deal = replace(self, melds=put(self.melds, seat, (*self.melds[seat], meld)), scored_now=(action,))
        return deal._shown(seat, meld.cards)._marked(seat, meld.reason)

    def _seven(self, action: Seven) -> "BeziqueDeal":
        assert self.turn_up
        seat, seven, turn_up = self.turn, action.card, self.turn_up
        reason = seven_reason(seven, turn_up)
        deal = replace(self, sevens=(*self.sevens, seven), scored_now=(*self.scored_now, action))
        if reason.case == "shown":
            return deal._shown(seat, (seven,))._marked(seat, reason)
        deal = replace(deal, turn_up=seven)._given_up(seat, seven)._received(seat, turn_up)._shown(seat, (turn_up,))
        return deal._marked(seat, reason)

    def _draw(self) -> "BeziqueDeal":
        assert self.turn_up
        loser = self.after(self.turn)
        deal = replace(self, phase=Phase.PLAY, scored_now=(), hidden=self.hidden[2:])
        deal = deal._received(self.turn, self.hidden[0])
        if len(self.hidden) > 1:
            return deal._received(loser, self.hidden[1])
        return replace(deal, turn_up=None)._received(loser, self.turn_up)._shown(loser, (self.turn_up,))

"""A match: its rules, its deals and their actions. Undo, saving, links and replay all rest on this."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import overload

from engine.actions import Action, Declare, Draw
from engine.belote.deal import BeloteDeal
from engine.belote.view import BeloteView
from engine.bezique.deal import BeziqueDeal
from engine.bezique.view import BeziqueView
from engine.board import Phase, Totals
from engine.cards import MalformedError
from engine.layout import Layout, check_layout
from engine.rules import BeziqueRules, Rules
from words.message import Message

Deal = BeloteDeal | BeziqueDeal
View = BeloteView | BeziqueView


def start_deal(rules: Rules, layout: Layout) -> Deal:
    check_layout(rules, layout)
    return BeziqueDeal.start(rules, layout) if isinstance(rules, BeziqueRules) else BeloteDeal.start(rules, layout)


def restarted_at(deal: Deal, score: Totals) -> Deal:
    """The same cards before their first move, with the match at this score."""
    return replace(deal, before=score).restarted()


@overload
def history(deal: BeloteDeal) -> Iterator[BeloteDeal]: ...
@overload
def history(deal: BeziqueDeal) -> Iterator[BeziqueDeal]: ...
@overload
def history(deal: Deal) -> Iterator[Deal]: ...
def history(deal: Deal) -> Iterator[Deal]:
    """The deal as it stood before each of its moves, and last as it stands now."""
    state = deal.restarted()
    yield state
    for move in deal.moves:
        state = state.apply(move.action)
        yield state


def forced_action(view: View) -> Action | None:
    """The seat's action, if it is no decision: having nothing to declare, or drawing with nothing to score."""
    if view.phase not in (Phase.DECLARE, Phase.MELD):
        return None
    actions = view.actions()
    return actions[0] if actions in ((Declare(),), (Draw(),)) else None


formality = forced_action
"""The name under which `forced_action` was released."""


@dataclass(frozen=True)
class Match:
    """At least one deal. All but the last are over."""

    deals: tuple[Deal, ...]

    @staticmethod
    def start(rules: Rules, layout: Layout) -> "Match":
        return Match((start_deal(rules, layout),))

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def rules(self) -> Rules:
        return self.deal.rules

    def apply(self, action: Action) -> "Match":
        return Match((*self.deals[:-1], self.deal.apply(action)))

    def next_deal(self, layout: Layout) -> "Match":
        """Go on from a finished deal. Its `first` seat must be the new dealer."""
        check_layout(self.rules, layout)
        if not self.deal.over:
            raise MalformedError(Message("A new deal begins before the last one has ended."))
        if self.deal.winner is not None:
            raise MalformedError(Message("A new deal begins after the match has been won."))
        if layout.dealer != self.deal.first:
            raise MalformedError(Message("It is seat {seat}'s turn to deal.", seat=self.deal.first))
        return Match((*self.deals, self.deal.followed_by(layout)))

    def undo(self, seat: int) -> "Match":
        """Go back to just before the seat's last decision in this deal. With none, nothing changes."""
        for state in reversed([*history(self.deal)][:-1]):
            if state.turn == seat and not forced_action(state.view(seat)):
                return Match((*self.deals[:-1], state))
        return self

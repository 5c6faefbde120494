"""Card diagrams. The data gives the cards, and the engine every mark, number and caption."""

from dataclasses import dataclass

from engine.belote.declarations import contest, declarations_in
from engine.belote.scoring import Tally, rounded, score_deal
from engine.bezique.melds import combination_of
from engine.board import Totals
from engine.cards import Cards, Suit, cards
from engine.position import physical, position
from engine.rules import BeloteRules, BeziqueRules, Rules
from engine.sheet import Line
from engine.tricks import why_wins, winner
from lessons.data import Data, Prose
from lessons.facts import fill_codes, ranked_cards, with_facts
from puzzles.exercise import Scoreboard
from puzzles.text import parse_exercise
from words.message import Message, alone, counted, in_context
from words.reasons import say
from words.rows import CardRow, Face, row_of

_WINS, _LED = in_context("under a card of a trick", "wins"), in_context("under a card of a trick", "led")
_PARTNER, _OPPONENT = in_context("who played a card", "partner"), in_context("who played a card", "opponent")
_YES, _NO = in_context("whether a card may be played", "yes"), in_context("whether a card may be played", "no")


@dataclass(frozen=True)
class Diagram:
    rows: tuple[CardRow, ...] = ()
    caption: Message | None = None
    trump: Suit | None = None
    sheet: tuple[Line, ...] = ()
    """A scored deal, in which side 0 are the takers."""
    scoreboard: Scoreboard | None = None
    seats: bool = False
    """The table seen from above, with the direction of play."""


def rank_row(rules: Rules, suit: Suit, trumps: bool, label: Message | None = None) -> CardRow:
    """One suit from high to low, with each card's points under it."""
    points = rules.ranks(trumps)
    faces = tuple(Face(card, caption=alone(points[card.rank])) for card in ranked_cards(rules, suit, trumps))
    return CardRow(faces, label)


def _dimmed_row(some: Cards, label: Message) -> CardRow:
    return CardRow(tuple(Face(card, dim=True) for card in some), label)


class _GivenRow(Data):
    label: Prose
    cards: str = ""
    backs: int = 0


class _RowsFigure(Data):
    rows: tuple[_GivenRow, ...]
    hungarian: bool | None = None

    def drawn(self, rules: Rules) -> Diagram:
        return Diagram(tuple(self._row(given, rules) for given in self.rows))

    def _row(self, given: _GivenRow, rules: Rules) -> CardRow:
        faces = tuple(map(Face, cards(given.cards)))
        return CardRow(faces, with_facts(given.label, rules), backs=given.backs, hungarian=self.hungarian)


class _SeatsFigure(Data):
    seats: bool

    def drawn(self, rules: Rules) -> Diagram:
        return Diagram(seats=self.seats)


class _RankedSuit(Data):
    label: Prose
    suit: Suit
    trumps: bool = False


class _RanksFigure(Data):
    ranks: tuple[_RankedSuit, ...]

    def drawn(self, rules: Rules) -> Diagram:
        return Diagram(tuple(rank_row(rules, order.suit, order.trumps, order.label) for order in self.ranks))


def _groups(text: str) -> tuple[Suit, list[Cards]]:
    trump, *groups = text.split("/")
    return Suit(trump), [cards(group) for group in groups]


class _TrickFigure(Data):
    trick: str
    """`trump/cards`"""

    def drawn(self, rules: Rules) -> Diagram:
        trump, (played,) = _groups(self.trick)
        played = physical(rules, played)
        captions = {0: _LED} | {winner(rules, trump, played): _WINS}
        faces = tuple(Face(card, caption=captions.get(place)) for place, card in enumerate(played))
        return Diagram((CardRow(faces, Message("The trick")),), say(why_wins(rules, trump, played)), trump)


class _TurnFigure(Data):
    turn: str
    """A position in the engine's text form."""

    def drawn(self, rules: Rules) -> Diagram:
        here = position(rules, self.turn)
        played = (Face(card, caption=_player(rules, len(here.trick) - place)) for place, card in enumerate(here.trick))
        held = (
            Face(card, caption=_YES) if card in here.legal else Face(card, dim=True, caption=_NO) for card in here.hand
        )
        trick = CardRow(tuple(played), in_context("the cards in the trick", "Played"))
        hand = CardRow(tuple(held), Message("Which of yours may you play?"))
        return Diagram((trick, hand) if here.trick else (hand,), say(here.duty), here.trump)


def _player(rules: Rules, turns_ago: int) -> Message | None:
    """Who played a card of the trick. Without partners that needs no saying."""
    if not rules.partnerships:
        return None
    return _PARTNER if turns_ago == 2 else _OPPONENT


class _MeldsFigure(Data):
    melds: str
    """`trump/cards/cards…` Groups that are no meld under the rules in force are dimmed."""

    def drawn(self, rules: Rules) -> Diagram:
        assert isinstance(rules, BeziqueRules)
        trump, groups = _groups(self.melds)
        rows = []
        for group in (physical(rules, group) for group in groups):
            if meld := combination_of(rules, trump, group):
                rows.append(row_of(group, Message("{Meld}: {points}", meld=meld.kind, points=meld.points)))
            else:
                rows.append(_dimmed_row(group, Message("No meld")))
        return Diagram(tuple(rows), trump=trump)


class _DeclaredFigure(Data):
    declared: tuple[str, ...]

    def drawn(self, rules: Rules) -> Diagram:
        assert isinstance(rules, BeloteRules)
        found = (one for group in self.declared for one in declarations_in(rules, cards(group)))
        rows = (row_of(one.cards, counted("{count} point", "{count} points", count=one.points)) for one in found)
        return Diagram(tuple(rows))


class _ContestFigure(Data):
    contest: str
    """`trump/cards/cards`: what the first two players declare."""

    def drawn(self, rules: Rules) -> Diagram:
        assert isinstance(rules, BeloteRules)
        trump, hands = _groups(self.contest)
        result = contest(rules, trump, [*(declarations_in(rules, hand) for hand in hands), (), ()])
        labels = (Message("You, first to play"), Message("An opponent"))
        rows = (
            row_of(hand, labels[side]) if side == result.side else _dimmed_row(hand, labels[side])
            for side, hand in enumerate(hands)
        )
        return Diagram(tuple(rows), say(result.reason), trump)


_Points = int | str
"""A number, or a placeholder such as `{half - 5}`."""


def _points(points: _Points, rules: Rules) -> int:
    return int(fill_codes(str(points), rules))


class _DealCount(Data):
    tricks: _Points
    """The takers' trick points."""
    declarations: Totals = (0, 0)
    pair: int | None = None
    sweep: int | None = None
    last_trick: int | None = None
    held: _Points = 0


class _ScoreFigure(Data):
    score: _DealCount

    def drawn(self, rules: Rules) -> Diagram:
        assert isinstance(rules, BeloteRules)
        deal = self.score
        taken = _points(deal.tricks, rules)
        tricks = (taken, rules.trick_total - taken)
        tally = Tally(0, tricks, deal.declarations, deal.pair, deal.sweep, deal.last_trick)
        return Diagram(sheet=score_deal(rules, tally, rounded(rules, _points(deal.held, rules))).lines)


class _MatchFigure(Data):
    match: str
    """The fields of a `match` exercise, which may hold placeholders."""

    def drawn(self, rules: Rules) -> Diagram:
        finish = parse_exercise(rules, f"match {fill_codes(self.match, rules)}")
        return Diagram(caption=finish.explanation.text, scoreboard=finish.picture.scoreboard)


Figure = (
    _MatchFigure
    | _RowsFigure
    | _SeatsFigure
    | _RanksFigure
    | _TrickFigure
    | _TurnFigure
    | _MeldsFigure
    | _DeclaredFigure
    | _ContestFigure
    | _ScoreFigure
)

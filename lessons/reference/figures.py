"""Card diagrams. The data gives the cards, and the engine every mark, number and caption."""

from dataclasses import dataclass

from engine.belote.declarations import contest, declarations_in
from engine.belote.scoring import Tally, score_deal
from engine.bezique.melds import combination_of
from engine.board import Totals
from engine.cards import Card, Cards, Suit, cards
from engine.position import physical, position
from engine.rules import BeloteRules, BeziqueRules, Rules
from engine.sheet import Line
from engine.tricks import why_wins, winner
from engine.wording import say
from lessons.data import Data
from lessons.facts import fill
from puzzles.exercise import Scoreboard
from puzzles.text import parse_exercise


@dataclass(frozen=True)
class Row:
    label: str
    cards: Cards = ()
    backs: int = 0
    dimmed: Cards = ()
    """Cards that may not be played, or that do not count."""
    under: tuple[str, ...] = ()
    """A word or a number below each card."""


@dataclass(frozen=True)
class Diagram:
    """Every text is card text."""

    rows: tuple[Row, ...] = ()
    caption: str = ""
    trump: Suit | None = None
    sheet: tuple[Line, ...] = ()
    """A scored deal, in which side 0 are the takers."""
    scoreboard: Scoreboard | None = None
    seats: bool = False
    """The table seen from above, with the direction of play."""
    hungarian: bool = False
    """Drawn with Hungarian cards, whichever deck the learner uses."""


class _Picture(Data):
    label: str
    cards: str = ""
    backs: int = 0


class _Rows(Data):
    rows: tuple[_Picture, ...]
    hungarian: bool = False

    def drawn(self, rules: Rules) -> Diagram:
        rows = (Row(fill(row.label, rules), cards(row.cards), row.backs) for row in self.rows)
        return Diagram(tuple(rows), hungarian=self.hungarian)


class _Seats(Data):
    seats: bool

    def drawn(self, rules: Rules) -> Diagram:
        return Diagram(seats=self.seats)


class _Order(Data):
    label: str
    suit: Suit
    trumps: bool = False

    def row(self, rules: Rules) -> Row:
        ranks = rules.ranks(self.trumps)
        return Row(self.label, tuple(Card(rank, self.suit) for rank in ranks), under=tuple(map(str, ranks.values())))


class _Ranks(Data):
    ranks: tuple[_Order, ...]

    def drawn(self, rules: Rules) -> Diagram:
        return Diagram(tuple(order.row(rules) for order in self.ranks))


def _groups(text: str) -> tuple[Suit, list[Cards]]:
    trump, *groups = text.split("/")
    return Suit(trump), [cards(group) for group in groups]


class _Trick(Data):
    trick: str
    """`trump/cards`"""

    def drawn(self, rules: Rules) -> Diagram:
        trump, (played,) = _groups(self.trick)
        played = physical(rules, played)
        best = winner(rules, trump, played)
        under = tuple("wins" if at == best else "" if at else "led" for at in range(len(played)))
        return Diagram((Row("The trick", played, under=under),), say(why_wins(rules, trump, played)), trump)


class _Turn(Data):
    turn: str
    """A position in the engine's text form."""

    def drawn(self, rules: Rules) -> Diagram:
        here = position(rules, self.turn)
        seats = range(len(here.trick), 0, -1) if rules.players > 2 else ()
        trick = Row("Played", here.trick, under=tuple("partner" if back == 2 else "opponent" for back in seats))
        refused = tuple(card for card in here.hand if card not in here.legal)
        hand = Row(
            "Which of yours may you play?",
            here.hand,
            dimmed=refused,
            under=tuple("no" if card in refused else "yes" for card in here.hand),
        )
        return Diagram((trick, hand) if here.trick else (hand,), say(here.duty), here.trump)


class _Melds(Data):
    melds: str
    """`trump/cards/cards…` Groups that are no meld under the rules in force are dimmed."""

    def drawn(self, rules: Rules) -> Diagram:
        assert isinstance(rules, BeziqueRules)
        trump, groups = _groups(self.melds)
        rows = []
        for group in (physical(rules, group) for group in groups):
            meld = combination_of(rules, trump, group)
            rows.append(
                Row(f"{meld.kind.capitalize()}: {meld.points}", group) if meld else Row("No meld", group, dimmed=group)
            )
        return Diagram(tuple(rows), trump=trump)


class _Declared(Data):
    declared: tuple[str, ...]

    def drawn(self, rules: Rules) -> Diagram:
        assert isinstance(rules, BeloteRules)
        found = (one for group in self.declared for one in declarations_in(rules, cards(group)))
        return Diagram(tuple(Row(f"{one.points} points", one.cards) for one in found))


class _Contest(Data):
    contest: str
    """`trump/cards/cards`: what the first two players declare."""

    def drawn(self, rules: Rules) -> Diagram:
        assert isinstance(rules, BeloteRules)
        trump, hands = _groups(self.contest)
        result = contest(rules, trump, [*(declarations_in(rules, hand) for hand in hands), (), ()])
        labels = ("You, first to play", "An opponent")
        rows = (Row(labels[side], hand, dimmed=() if side == result.side else hand) for side, hand in enumerate(hands))
        return Diagram(tuple(rows), say(result.reason), trump)


class _Deal(Data):
    tricks: int
    """The takers' trick points."""
    declarations: Totals = (0, 0)
    pair: int | None = None
    sweep: int | None = None
    last_trick: int | None = None
    held: int = 0


class _Score(Data):
    score: _Deal

    def drawn(self, rules: Rules) -> Diagram:
        assert isinstance(rules, BeloteRules)
        deal = self.score
        tricks = (deal.tricks, rules.trick_total - deal.tricks)
        tally = Tally(0, tricks, deal.declarations, deal.pair, deal.sweep, deal.last_trick)
        return Diagram(sheet=score_deal(rules, tally, deal.held).lines)


class _Match(Data):
    match: str
    """The fields of a `match` exercise, which may hold placeholders."""

    def drawn(self, rules: Rules) -> Diagram:
        finish = parse_exercise(rules, f"match {fill(self.match, rules)}")
        return Diagram(caption=finish.explanation.text, scoreboard=finish.picture.scoreboard)


Figure = _Match | _Rows | _Seats | _Ranks | _Trick | _Turn | _Melds | _Declared | _Contest | _Score

"""Sets of rules side by side, aspect by aspect."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from engine.cards import Suit
from engine.position import Position
from engine.rules import Rules
from lessons.compare.data import Aspect, AspectGroup, aspect_groups
from lessons.compare.rulings import ScoringExample
from lessons.compare.same_cards import TRICK_AND_HAND
from lessons.compare.scoring import scoring_of
from lessons.facts import written
from lessons.reference.figures import rank_row
from lessons.reference.options import options
from lessons.when import holds
from words.message import Message, sentences
from words.rows import CardRow, Face, row_of

_TRUMP, _PLAIN = Suit.HEARTS, Suit.SPADES
_CARDS_IN_A_GIST = 3


@dataclass(frozen=True)
class Cell:
    """Two cells of a row are equal when the same passages, facts and options' values hold in both."""

    text: Message | None = None
    cards: CardRow | None = None
    """A suit from high to low with its points, or whatever else cards say better than words."""
    combinations: tuple[ScoringExample, ...] = ()
    warning: Message | None = None


@dataclass(frozen=True)
class CellSpan:
    cell: Cell
    columns: range


@dataclass(frozen=True)
class ComparisonRow:
    id: str
    label: Message
    cells: tuple[Cell | None, ...]
    """One for each set of rules. None where the aspect has no meaning."""

    @property
    def differs(self) -> bool:
        """Whether two columns disagree, or the aspect means something in only one."""
        said = [cell for cell in self.cells if cell]
        return len(said) == 1 or len(set(said)) > 1

    @property
    def spans(self) -> tuple[CellSpan, ...]:
        """The cells, with equal neighbours merged. A column in which the aspect has no meaning is left out."""
        runs = [(cell, [*run]) for cell, run in groupby(range(len(self.cells)), self.cells.__getitem__)]
        return tuple(CellSpan(cell, range(run[0], run[-1] + 1)) for cell, run in runs if cell)


@dataclass(frozen=True)
class ComparisonSection:
    id: str
    title: Message
    gists: tuple[Cell, ...]
    """The short answer of each set of rules."""
    rows: tuple[ComparisonRow, ...]


def side_by_side(columns: Sequence[Rules]) -> list[ComparisonSection]:
    """Every aspect that means something in at least one column."""
    sections = []
    for group in aspect_groups():
        rows = [_row(aspect, columns) for aspect in group.aspects]
        if meaningful := tuple(row for row in rows if any(row.cells)):
            gists = tuple(_gist(group, rules) for rules in columns)
            sections.append(ComparisonSection(group.id, group.title, gists, meaningful))
    return sections


def _gist(group: AspectGroup, rules: Rules) -> Cell:
    text, warning = written(group.text, rules), written(group.warning, rules)
    return Cell(text or None, _gist_cards(group, rules), warning=warning or None)


def _gist_cards(group: AspectGroup, rules: Rules) -> CardRow | None:
    match group.cards:
        case "top-trumps":
            return CardRow(rank_row(rules, _TRUMP, trumps=True).faces[:_CARDS_IN_A_GIST])
        case "best-known":
            return row_of(scoring_of(rules).best_known(_TRUMP, _PLAIN))
        case "legal":
            spread = TRICK_AND_HAND.read(group.position)
            trick, hand = spread.rows
            legal = Position(rules, spread.trump, trick, hand, stock=rules.has_stock).legal
            return CardRow(tuple(Face(card, dim=card not in legal) for card in hand))
    return None


def _row(aspect: Aspect, columns: Sequence[Rules]) -> ComparisonRow:
    return ComparisonRow(aspect.id, aspect.label, tuple(_cell(aspect, rules) for rules in columns))


def _cell(aspect: Aspect, rules: Rules) -> Cell | None:
    if not holds(aspect.when, rules):
        return None
    match aspect.cards:
        case "melds":
            return Cell(combinations=scoring_of(rules).examples(_TRUMP, _PLAIN))
        case "trump":
            return Cell(cards=rank_row(rules, _TRUMP, trumps=True))
        case "plain":
            return Cell(cards=rank_row(rules, _PLAIN, trumps=False))
    fields = [option.name for option in aspect.options if option.name in vars(rules) and holds(option.when, rules)]
    answers = (options()[name].answer(getattr(rules, name)).says for name in fields)
    text = sentences(written(aspect.text, rules), *answers)
    return Cell(text, warning=written(aspect.warning, rules) or None) if text else None

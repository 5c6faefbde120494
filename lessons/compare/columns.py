"""Sets of rules side by side, aspect by aspect."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from engine.cards import Suit
from engine.rules import Rules
from lessons.compare.data import Aspect, aspect_groups
from lessons.compare.rulings import ScoringExample
from lessons.compare.scoring import scoring_of
from lessons.facts import written
from lessons.reference.figures import rank_row
from lessons.reference.options import options
from lessons.when import holds
from words.message import Message, sentences
from words.rows import CardRow

_TRUMP, _PLAIN = Suit.HEARTS, Suit.SPADES


@dataclass(frozen=True)
class Cell:
    """One field is set. Two cells of a row are equal when the same passages, facts and options' values hold in both."""

    text: Message | None = None
    order: CardRow | None = None
    """A suit from high to low, each card with its points."""
    combinations: tuple[ScoringExample, ...] = ()


@dataclass(frozen=True)
class CellSpan:
    cell: Cell | None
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
        """The cells, with equal neighbours merged."""
        runs = [(cell, [*run]) for cell, run in groupby(range(len(self.cells)), self.cells.__getitem__)]
        return tuple(CellSpan(cell, range(run[0], run[-1] + 1)) for cell, run in runs)


@dataclass(frozen=True)
class ComparisonSection:
    title: Message
    rows: tuple[ComparisonRow, ...]


def side_by_side(columns: Sequence[Rules]) -> list[ComparisonSection]:
    """Every aspect that means something in at least one column."""
    sections = []
    for group in aspect_groups():
        rows = [_row(aspect, columns) for aspect in group.aspects]
        if meaningful := tuple(row for row in rows if any(row.cells)):
            sections.append(ComparisonSection(group.title, meaningful))
    return sections


def _row(aspect: Aspect, columns: Sequence[Rules]) -> ComparisonRow:
    return ComparisonRow(aspect.id, aspect.label, tuple(_cell(aspect, rules) for rules in columns))


def _cell(aspect: Aspect, rules: Rules) -> Cell | None:
    if not holds(aspect.when, rules):
        return None
    match aspect.cards:
        case "melds":
            return Cell(combinations=scoring_of(rules).examples(_TRUMP, _PLAIN))
        case "trump":
            return Cell(order=rank_row(rules, _TRUMP, trumps=True))
        case "plain":
            return Cell(order=rank_row(rules, _PLAIN, trumps=False))
    fields = [option.name for option in aspect.options if option.name in vars(rules) and holds(option.when, rules)]
    answers = (options()[name].answer(getattr(rules, name)).says for name in fields)
    text = sentences(written(aspect.text, rules), *answers)
    return Cell(text) if text else None

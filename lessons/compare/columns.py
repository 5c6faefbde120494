"""Sets of rules side by side, aspect by aspect."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.belote.declarations import FOURS, PAIR, RUNS, pair_cards
from engine.bezique.melds import MeldKind, combinations_in
from engine.cards import Card, Cards, Rank, Suit
from engine.names import rank_name
from engine.rules import BeziqueRules, Rules
from lessons.compare.data import Aspect, words
from lessons.facts import written
from lessons.reference.options import options
from lessons.when import holds

_TRUMP, _PLAIN = Suit.HEARTS, Suit.SPADES


@dataclass(frozen=True)
class ScoringExample:
    name: str
    example: Cards
    points: int


@dataclass(frozen=True)
class Cell:
    text: str = ""
    order: tuple[tuple[Card, int], ...] = ()
    """A suit from high to low, each card with its points."""
    combinations: tuple[ScoringExample, ...] = ()


@dataclass(frozen=True)
class ComparisonRow:
    section: str
    label: str
    cells: tuple[Cell | None, ...]
    """One for each set of rules. None where the aspect has no meaning."""

    @property
    def differs(self) -> bool:
        """False if the row is the same wherever it means something, and that is in more than one column."""
        said = [cell for cell in self.cells if cell]
        return len(said) == 1 or len(set(said)) > 1


def side_by_side(columns: Sequence[Rules]) -> list[ComparisonRow]:
    """Every aspect that means something in at least one column. Aspects with the same label share a row."""
    rows: dict[tuple[str, str], list[Cell | None]] = {}
    for aspect in words().aspects:
        cells = rows.setdefault((aspect.section, aspect.label), [None] * len(columns))
        cells[:] = [cell or _cell(aspect, rules) for cell, rules in zip(cells, columns, strict=True)]
    return [ComparisonRow(section, label, tuple(cells)) for (section, label), cells in rows.items() if any(cells)]


def _cell(aspect: Aspect, rules: Rules) -> Cell | None:
    if not holds(aspect.when, rules):
        return None
    if aspect.cards == "melds":
        return Cell(combinations=_combinations(rules))
    if aspect.cards:
        suit = _TRUMP if aspect.cards == "trump" else _PLAIN
        return Cell(order=tuple((Card(rank, suit), points) for rank, points in rules.ranks(suit is _TRUMP).items()))
    said = [options()[name].answer(getattr(rules, name)).says for name in aspect.options if name in vars(rules)]
    text = " ".join([written(aspect.text, rules), *said]).strip()
    return Cell(text) if text else None


def _combinations(rules: Rules) -> tuple[ScoringExample, ...]:
    """All that scores, with hearts as trumps in the examples."""
    if isinstance(rules, BeziqueRules):
        melds = combinations_in(rules, _TRUMP, rules.pack)
        melds.sort(key=lambda meld: ([*MeldKind].index(meld.kind), sum(card.twin for card in meld.cards)))
        first = {
            kind: next(meld for meld in melds if meld.kind is kind) for kind in dict.fromkeys(m.kind for m in melds)
        }
        return tuple(ScoringExample(kind.capitalize(), meld.cards, meld.points) for kind, meld in first.items())
    found = [ScoringExample("The pair", pair_cards(_TRUMP), PAIR)]
    if rules.declarations:
        for size, points in RUNS.items():
            run = tuple(Card(rank, _PLAIN) for rank in [*Rank][:size])
            found.append(ScoringExample(f"Run of {size}" + " or more" * (size == max(RUNS)), run, points))
        for rank, points in FOURS.items():
            found.append(ScoringExample(f"Four {rank_name(rank)}s", tuple(Card(rank, suit) for suit in Suit), points))
    return tuple(found)

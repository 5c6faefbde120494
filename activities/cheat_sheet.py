"""What one printed page says of a game, under some rules."""

from dataclasses import dataclass

from engine.reasons import Rule
from engine.rules import OPTIONS, Rules, idle_options, options_of
from lessons.reference.book import book
from lessons.reference.options import options
from lessons.reference.summary import SheetBlock, sheet_blocks
from words.message import Message
from words.rows import CardRow


@dataclass(frozen=True)
class TickBox:
    label: Message
    ticked: bool


@dataclass(frozen=True)
class PointToAgree:
    """A house rule, with the answer that these rules give ticked."""

    question: Message
    answers: tuple[TickBox, ...]


@dataclass(frozen=True)
class CheatSheet:
    rules: Rules
    card_orders: tuple[CardRow, ...]
    blocks: tuple[SheetBlock, ...]
    to_agree: tuple[PointToAgree, ...]

    @property
    def title(self) -> Message:
        return Message("{Game} on one page", game=self.rules.game)


def cheat_sheet(rules: Rules) -> CheatSheet:
    card_points = book(rules).entry(Rule.CARD_POINTS)
    assert card_points and card_points.diagram
    to_agree = tuple(_point_to_agree(name, rules) for name in OPTIONS[rules.game] if name not in idle_options(rules))
    return CheatSheet(rules, card_points.diagram.rows, sheet_blocks(rules), to_agree)


def _point_to_agree(name: str, rules: Rules) -> PointToAgree:
    option, offered, chosen = options()[name], OPTIONS[rules.game][name], options_of(rules)[name]
    listed = (chosen,) if isinstance(offered, range) else option.in_order(offered)
    answers = tuple(TickBox(option.answer(value).short, ticked=value == chosen) for value in listed)
    return PointToAgree(option.question, answers)

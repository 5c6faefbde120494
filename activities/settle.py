"""Settle an argument: lay out the cards, and hear what the rules say."""

from dataclasses import dataclass, field, replace
from typing import Self

from activities.activity import Tap
from activities.address import Address, Route, address
from activities.compare.rule_sets import are_own_rules, rules_in_force
from activities.picker import Picker, PickerScene
from activities.visitor import Visitor
from engine.rules import Game, Preset, Rules
from lessons.compare.disputes import Dispute, disputes, second_opinions
from lessons.compare.prompts import Prompt
from lessons.compare.rulings import Ruling
from words.message import Message
from words.voice import Deck

_AGREES: dict[Preset, Message] = {
    "basic": Message("Basic rules say the same."),
    "club": Message("Club rules say the same."),
}
_DISAGREES: dict[Preset, Message] = {
    "basic": Message("Basic rules say otherwise: {verdict}."),
    "club": Message("Club rules say otherwise: {verdict}."),
}


@dataclass(frozen=True)
class DisputeTab:
    question: Message
    href: str
    current: bool


@dataclass(frozen=True)
class SecondOpinion:
    """What another preset says."""

    summary: Message
    dissent: Ruling | None
    """None if it agrees."""


@dataclass(frozen=True)
class SettleScene:
    deck: Deck
    game: Game
    tabs: tuple[DisputeTab, ...]
    how: Message
    own_rules_href: str
    """The same cards under the visitor's rules, or "" if those are in force."""
    picker: PickerScene
    prompt: Prompt
    ruling: Ruling | None
    lacking: Message | None
    """What to do when there are some cards, but no ruling yet."""
    second_opinions: tuple[SecondOpinion, ...]
    share_href: str
    focus: str
    accepted: str


@dataclass(frozen=True)
class Settle:
    visitor: Visitor = field(compare=False, repr=False)
    rules: Rules
    ask: str
    """The id of the dispute."""
    picker: Picker

    @property
    def address(self) -> Address:
        opens_at = disputes(self.rules)[self.ask].first_row(self.picker.spread)
        return self._shared.changed(at=None if self.picker.row == opens_at else str(self.picker.row))

    @property
    def position(self) -> str:
        return self.address.href

    def tapped(self, tap: Tap) -> Self:
        return replace(self, picker=self.picker.tapped(tap))

    def scene(self) -> SettleScene:
        game, spread, offered = self.rules.game, self.picker.spread, disputes(self.rules)
        dispute = offered[self.ask]
        ruling = dispute.ruling(self.rules, spread)
        own_rules = are_own_rules(self.visitor, [self.rules])
        without_rules = self._shared.changed(rules=None)
        base = without_rules if own_rules else self._shared
        tabs = (
            DisputeTab(
                one.question, base.changed(ask=ask, cards=str(one.shape.empty(spread.trump))).href, ask == self.ask
            )
            for ask, one in offered.items()
        )
        return SettleScene(
            self.visitor.deck(game),
            game,
            tuple(tabs),
            dispute.how,
            own_rules_href="" if own_rules else without_rules.href,
            picker=self.picker.scene(),
            prompt=dispute.prompt(spread, self.picker.row),
            ruling=ruling,
            lacking=dispute.lacking if any(spread.rows) and not ruling else None,
            second_opinions=self._second_opinions(dispute, ruling) if ruling else (),
            share_href=self._shared.href,
            focus=self.picker.focus,
            accepted=self.picker.accepted,
        )

    @property
    def _shared(self) -> Address:
        """It spells out the rules, so that it opens the same for anyone."""
        cards = str(self.picker.spread)
        return address(Route.TABLE, game=self.rules.game, tool="settle", ask=self.ask, cards=cards, rules=[self.rules])

    def _second_opinions(self, dispute: Dispute, ruling: Ruling) -> tuple[SecondOpinion, ...]:
        return tuple(
            SecondOpinion(_AGREES[preset], None)
            if other.agrees_with(ruling)
            else SecondOpinion(_DISAGREES[preset].filled(verdict=other.verdict), other)
            for preset, other in second_opinions(self.rules, dispute, self.picker.spread).items()
        )


def open_settle(address: Address, visitor: Visitor) -> Settle:
    """Raises MalformedError for a bad link."""
    (rules,) = rules_in_force(address, visitor, [visitor.game_at(address)])
    offered = disputes(rules)
    ask = address.choice("ask", offered)
    shape, cards = offered[ask].shape, address.text("cards")
    spread = shape.empty() if cards is None else shape.read(cards)
    picker = Picker(shape, spread, row=offered[ask].first_row(spread))
    return Settle(visitor, rules, ask, picker.at_row(address.at))

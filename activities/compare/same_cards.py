"""Same cards, three games."""

from dataclasses import dataclass, field, replace
from typing import Self

from activities.activity import Tap
from activities.address import Address, Route, address
from activities.compare.rule_sets import are_own_rules, rules_in_force, settings_links, shared_deck
from activities.picker import Picker, PickerScene
from activities.scene import Button
from activities.visitor import Visitor
from engine.cards import Cards, Suit
from engine.rules import Game, Rules
from lessons.compare.causes import GameRuling
from lessons.compare.data import Topic
from lessons.compare.same_cards import QUESTIONS, TRICK_AND_HAND, dealt, examples, findings
from lessons.compare.spread import Spread
from words.message import Message, in_context, sentences
from words.rows import CardRow, Face, row_of
from words.seats import OPPONENT, PARTNER
from words.voice import Deck

_ORDER_OF_PLAY = (
    in_context("under a card of a trick", "Led"),
    in_context("under a card of a trick", "Second"),
    in_context("under a card of a trick", "Third"),
    in_context("under a card of a trick", "Fourth"),
)
_SEATS_BEFORE_YOU = (OPPONENT, PARTNER, OPPONENT)


@dataclass(frozen=True)
class QuestionAnswered:
    question: Message
    causes: Message | None
    """Why the games differ, if they do."""
    answers: tuple[GameRuling, ...]


@dataclass(frozen=True)
class SameCardsScene:
    deck: Deck
    own_rules_href: str
    """The same cards under the visitor's rules, or "" if those are in force."""
    picker: PickerScene | None
    """While it is shown, it takes the place of the title and the cards."""
    title: Message
    trump: Suit
    trick: CardRow
    hand: CardRow
    questions: tuple[QuestionAnswered, ...]
    share_href: str
    settings_links: tuple[Button, ...]
    examples: tuple[Button, ...]
    focus: str
    accepted: str


@dataclass(frozen=True)
class SameCards:
    visitor: Visitor = field(compare=False, repr=False)
    rule_sets: tuple[Rules, ...]
    picker: Picker
    topic: Topic
    """The question that is answered first."""
    picking: bool
    chose_example: bool = False
    """The last tap was in the list of examples, which on a phone is far below the cards."""

    @property
    def address(self) -> Address:
        """Its `at` is "pick" or "done" and the picker's row, unless the cards alone would open that way."""
        opens_picking = not any(self.picker.spread.rows)
        if self.picking == opens_picking and self.picker.row == 0:
            return self._shared
        return self._shared.changed(at=f"{'pick' if self.picking else 'done'}.{self.picker.row}")

    @property
    def position(self) -> str:
        return self.address.href

    def tapped(self, tap: Tap) -> Self:
        match tap.verb:
            case "pick" | "done":
                return replace(self, picking=tap.verb == "pick", chose_example=False)
            case "deal":
                return self._showing(*dealt(self.rule_sets, self.visitor.rng))
            case "example":
                return self._example(tap.object)
        picker = self.picker.tapped(tap)
        return self if picker is self.picker else replace(self, picker=picker, chose_example=False)

    def scene(self) -> SameCardsScene:
        rule_sets, spread, offered = self.rule_sets, self.picker.spread, examples(self.rule_sets)
        trick, hand = spread.rows
        titles = {example.cards: example.title for example in offered}
        differences_first = sorted(
            findings(rule_sets, spread), key=lambda one: (not one.causes, one.topic != self.topic)
        )
        return SameCardsScene(
            shared_deck(self.visitor, rule_sets),
            own_rules_href="" if are_own_rules(self.visitor, rule_sets) else self._shared.changed(rules=None).href,
            picker=self.picker.scene() if self.picking else None,
            title=titles.get(str(spread), Message("Same cards, three games")),
            trump=spread.trump,
            trick=_trick_row(trick, hand),
            hand=row_of(hand),
            questions=tuple(
                QuestionAnswered(QUESTIONS[one.topic], sentences(*one.causes) or None, _possible_first(one.merged))
                for one in differences_first
            ),
            share_href=self._shared.href,
            settings_links=settings_links(rule_sets),
            examples=tuple(
                Button(one.title, f"example {one.cards}", pressed=one.cards == str(spread)) for one in offered
            ),
            focus="cards" if self.chose_example else self.picker.focus,
            accepted=self.picker.accepted,
        )

    @property
    def _shared(self) -> Address:
        """It spells out the rules, so that it opens the same for anyone."""
        cards = str(self.picker.spread)
        return address(Route.COMPARE, view="cards", cards=cards, topic=self.topic, rules=self.rule_sets)

    def _example(self, cards: str) -> Self:
        """The example that has these cards or, given none, the one after that on show."""
        offered = examples(self.rule_sets)
        places = {example.cards: place for place, example in enumerate(offered)}
        if cards and cards not in places:
            return self
        following = (places.get(str(self.picker.spread), -1) + 1) % len(offered)
        example = offered[places[cards] if cards else following]
        return self._showing(TRICK_AND_HAND.read(example.cards), example.topic, chose_example=bool(cards))

    def _showing(self, spread: Spread, topic: Topic, chose_example: bool = False) -> Self:
        return replace(self, picker=_picker(spread), topic=topic, picking=False, chose_example=chose_example)


def open_same_cards(address: Address, visitor: Visitor) -> SameCards:
    """Raises MalformedError for a bad link."""
    rule_sets, cards = rules_in_force(address, visitor, [*Game]), address.text("cards")
    spread = TRICK_AND_HAND.read(examples(rule_sets)[0].cards if cards is None else cards)
    mode, _, row = address.at.partition(".")
    picking = {"pick": True, "done": False}.get(mode, not any(spread.rows))
    return SameCards(visitor, rule_sets, _picker(spread).at_row(row), address.choice("topic", QUESTIONS), picking)


def _possible_first(answers: tuple[GameRuling, ...]) -> tuple[GameRuling, ...]:
    return tuple(sorted(answers, key=lambda answer: answer.ruling.outcome is None))


def _picker(spread: Spread) -> Picker:
    return Picker(TRICK_AND_HAND, spread, taps_twins=False)


def _trick_row(trick: Cards, hand: Cards) -> CardRow:
    """Each card says whose it is if you are to play and your partner has. Otherwise it says when it was played."""
    partner_has_played = bool(hand) and len(trick) in (2, 3)
    captions = _SEATS_BEFORE_YOU[-len(trick) :] if partner_has_played else _ORDER_OF_PLAY
    return CardRow(tuple(Face(card, caption=caption) for card, caption in zip(trick, captions, strict=False)))

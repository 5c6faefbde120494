"""Which game to learn, and the traps in moving from one to another."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from activities.activity import Tap
from activities.address import Address, Route, address, href
from activities.compare.rule_sets import settings_links, shared_deck
from activities.scene import Button
from activities.visitor import Visitor
from engine.rules import Game, Rules
from lessons.catalogue import course
from lessons.compare.data import Trap
from lessons.compare.moving import pitch, traps
from lessons.facts import written
from words.message import Message
from words.voice import Deck


@dataclass(frozen=True)
class PitchBox:
    """Why to learn one game, under the visitor's rules and in their cards."""

    game: Game
    deck: Deck
    title: Message
    text: Message


@dataclass(frozen=True)
class TrapBox:
    title: Message
    text: Message
    cards_href: str
    """Where to see it on the cards, or ""."""


@dataclass(frozen=True)
class TrapsScene:
    games: ClassVar[tuple[tuple[Game, Message], ...]] = tuple((game, Message("{Game}", game=game)) for game in Game)

    deck: Deck
    known: Game
    new: Game
    traps: tuple[TrapBox, ...]
    bridge_href: str
    """The lesson that plays through the differences, or ""."""
    settings_links: tuple[Button, ...]
    focus: str = ""
    accepted: str = ""


@dataclass(frozen=True)
class Traps:
    visitor: Visitor = field(compare=False, repr=False)
    known: Game
    new: Game

    @property
    def address(self) -> Address:
        return address(Route.COMPARE, view="which", from_=self.known, to=self.new)

    @property
    def position(self) -> str:
        return self.address.href

    def tapped(self, tap: Tap) -> Self:
        """Choosing the game that is in the other box swaps the two."""
        known, new = tap.get("from"), tap.get("to")
        if tap.verb != "change" or known not in tuple(Game) or new not in tuple(Game):
            return self
        if known == new:
            return replace(self, known=self.new, new=self.known)
        return replace(self, known=Game(known), new=Game(new))

    def scene(self) -> TrapsScene:
        known, new = self.visitor.rules(self.known), self.visitor.rules(self.new)
        # Every course has a bridge from the partnership games, and none from Bezique.
        has_bridge = known.partnerships and self.known is not self.new
        return TrapsScene(
            shared_deck(self.visitor, [known, new]),
            self.known,
            self.new,
            traps=tuple(_trap_box(trap, new) for trap in traps(known, new)),
            bridge_href=href(Route.LEARN, game=self.new, lesson=course(self.new).bridge) if has_bridge else "",
            settings_links=settings_links([known, new]),
        )


def open_traps(address: Address, visitor: Visitor) -> Traps:
    """Raises MalformedError for a bad link."""
    known = address.choice("from", [Game.BELOTE, Game.BEZIQUE, Game.BELA])
    return Traps(visitor, known, address.choice("to", [Game.BELA, Game.BEZIQUE, Game.BELOTE]))


def pitches(visitor: Visitor) -> tuple[PitchBox, ...]:
    boxes = []
    for game in Game:
        words, rules = pitch(game), visitor.rules(game)
        boxes.append(PitchBox(game, visitor.deck(game), written(words.title, rules), written(words.text, rules)))
    return tuple(boxes)


def _trap_box(trap: Trap, new: Rules) -> TrapBox:
    on_the_cards = href(Route.COMPARE, view="cards", cards=trap.cards, topic=trap.topic) if trap.cards else ""
    return TrapBox(trap.title, written(trap.text, new), on_the_cards)

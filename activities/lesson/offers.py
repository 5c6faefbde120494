"""The changes of setting that a lesson may offer once it has taught them."""

from dataclasses import dataclass
from typing import Protocol

from activities import settings
from activities.house_rules import replace_rules
from activities.rule_names import preset_of
from activities.visitor import Visitor
from engine.rules import Game, Rules, rules_for
from lessons import catalogue
from lessons.catalogue import storage_key
from lessons.schema import Lesson
from lessons.standing import steps_left
from words.message import Message
from words.voice import Deck


class Offer(Protocol):
    @property
    def is_in_force(self) -> bool: ...

    @property
    def question(self) -> Message: ...

    @property
    def label(self) -> Message:
        """For the button that accepts it."""

    @property
    def confirmation(self) -> Message: ...

    def accept(self, visitor: Visitor) -> None: ...


@dataclass(frozen=True)
class ClubRulesOffer:
    rules: Rules
    """Those in force."""
    label = Message("Switch to club rules")

    @property
    def is_in_force(self) -> bool:
        return self.rules == rules_for(self.rules.game, "club")

    @property
    def question(self) -> Message:
        if preset_of(self.rules) == "basic":
            question = Message("Ready to play as they do? Club rules would replace your basic rules for {game}.")
        else:
            question = Message("Ready to play as they do? Club rules would replace your house rules for {game}.")
        return question.filled(game=self.rules.game)

    @property
    def confirmation(self) -> Message:
        return Message("You now play {game} by club rules, all over the site.", game=self.rules.game)

    def accept(self, visitor: Visitor) -> None:
        """The lesson has just taught what the new rules change, so finished lessons stay finished."""
        club, done = rules_for(self.rules.game, "club"), visitor.learner.steps_done()
        for lesson in map(catalogue.lesson, catalogue.course(club.game).everything):
            if not steps_left(lesson, self.rules, done):
                for step in steps_left(lesson, club, done):
                    visitor.learner.finish_step(storage_key(lesson, club.game), step)
        replace_rules(visitor, club)


@dataclass(frozen=True)
class HungarianDeckOffer:
    game: Game
    deck: Deck
    """The one in use."""
    label = Message("Use Hungarian cards")

    @property
    def is_in_force(self) -> bool:
        return self.deck.is_hungarian

    @property
    def question(self) -> Message:
        return Message(
            "The quickest way to learn them is to use them. Play {game} with Hungarian cards from now on? "
            "Ours have letters in the corners to help you.",
            game=self.game,
        )

    @property
    def confirmation(self) -> Message:
        return Message("You now play {game} with Hungarian cards, all over the site.", game=self.game)

    def accept(self, visitor: Visitor) -> None:
        visitor.set(settings.deck_of(self.game), Deck.HUNGARIAN)


def offer_of(lesson: Lesson, rules: Rules, deck: Deck) -> Offer | None:
    """For a learner with these rules and this deck."""
    match lesson.offer:
        case "club-rules":
            return ClubRulesOffer(rules)
        case "hungarian-deck":
            return HungarianDeckOffer(rules.game, deck)
        case None:
            return None

"""The disputes that come up at a table, and what a set of rules says about each."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from engine.cards import Card
from engine.position import Position, physical
from engine.rules import PRESETS, Preset, Rules, rules_for
from engine.tricks import worth
from lessons.compare.declarations import PLAYERS
from lessons.compare.rulings import Legality, Ruling, legal_cards, trick_winner
from lessons.compare.scoring import scoring_of
from lessons.compare.spread import CardArea, Spread, SpreadShape
from words.message import Message, any_of, counted
from words.reasons import say

_ADD_A_CARD = Message("Add another card.")


@dataclass(frozen=True)
class Dispute:
    question: Message
    how: Message
    """Which cards to lay out."""
    shape: SpreadShape
    ruling: Callable[[Rules, Spread], Ruling | None]
    """None until there are cards enough."""
    lacking: Message = _ADD_A_CARD
    """What to do when there are some cards, but no ruling yet."""


def disputes(rules: Rules) -> dict[str, Dispute]:
    """By the word that stands for each in a link."""
    found = {"winner": _about_the_winner(rules), "legal": _about_legality(rules)}
    if rules.has_melds:
        return found | {"meld": _about_a_meld(rules)}
    return found | {"declarations": _about_declarations(rules)}


def second_opinions(rules: Rules, dispute: Dispute, spread: Spread) -> dict[Preset, Ruling]:
    """What each preset says, other than the one that `rules` are."""
    presets = {preset: rules_for(rules.game, preset) for preset in PRESETS}
    rulings = {preset: dispute.ruling(other, spread) for preset, other in presets.items() if other != rules}
    return {preset: ruling for preset, ruling in rulings.items() if ruling}


def _about_the_winner(rules: Rules) -> Dispute:
    return Dispute(
        Message("Who wins?"),
        Message("Choose trumps, then tap the cards in the order of play."),
        SpreadShape(rules, (CardArea(Message("The trick"), rules.players),)),
        _winner_ruling,
    )


def _about_legality(rules: Rules) -> Dispute:
    areas = (
        CardArea(Message("Already in the trick"), rules.players - 1),
        CardArea(Message("The card played"), 1),
        CardArea(Message("Rest of the hand"), rules.hand_size - 1),
    )
    return Dispute(
        Message("Was it legal?"),
        Message("Lay out the trick in the order of play, the card in question, and what else that player held."),
        SpreadShape(rules, areas),
        _legality_ruling,
        Message(
            "After the trick, fill “The card played” and “Rest of the hand”. A player's last card is always legal."
        ),
    )


def _about_a_meld(rules: Rules) -> Dispute:
    areas = (CardArea(Message("The meld"), 5, apart=True), CardArea(Message("An earlier meld"), 5, apart=True))
    return Dispute(
        Message("Does it meld?"),
        Message("Lay out the meld. If some of its very cards were melded before, lay out that meld too."),
        SpreadShape(rules, areas),
        _scoring_ruling,
        Message("Add at least two cards to “The meld”."),
    )


def _about_declarations(rules: Rules) -> Dispute:
    return Dispute(
        Message("Whose declarations?"),
        Message("Lay out what each player declared, in the order of play. The first and third are partners."),
        SpreadShape(rules, tuple(CardArea(name, rules.hand_size) for name in PLAYERS)),
        _scoring_ruling,
    )


def _scoring_ruling(rules: Rules, spread: Spread) -> Ruling | None:
    return scoring_of(rules).settle(spread)


def _winner_ruling(rules: Rules, spread: Spread) -> Ruling | None:
    (trick,) = spread.rows
    if len(trick) < 2:
        return None
    ruling = trick_winner(rules, spread.trump, trick, finished=len(trick) == rules.players)
    points = worth(rules, spread.trump, trick)
    value = counted("The cards are worth {count} point.", "The cards are worth {count} points.", count=points)
    return replace(ruling, why=(*ruling.why, value))


def _legality_ruling(rules: Rules, spread: Spread) -> Ruling | None:
    trick, played, rest = spread.rows
    is_a_lead = bool(played) and not trick
    if not rest and not is_a_lead:
        return None
    turn = Position(rules, spread.trump, trick, physical(rules, played + rest))
    return _card_ruling(turn, turn.hand[0]) if played else _hand_ruling(turn)


def _card_ruling(turn: Position, card: Card) -> Ruling:
    refused = turn.judge(card)
    if not refused:
        return Ruling.of(Legality(True), Message("{card} was legal", card=card), turn.duty)
    ruling = Ruling.of(Legality(False), Message("{card} was not legal", card=card), refused)
    if turn.rules.has_stock:
        return _after_the_stock(ruling, turn, Message("{card} was not legal, once the stock is gone", card=card))
    return ruling


def _hand_ruling(turn: Position) -> Ruling:
    ruling = legal_cards(turn)
    if turn.rules.has_stock and turn.legal != turn.hand:
        faces = any_of(dict.fromkeys(card.face for card in turn.legal))
        return _after_the_stock(ruling, turn, Message("Only {cards}, once the stock is gone", cards=faces))
    return ruling


def _after_the_stock(ruling: Ruling, turn: Position, verdict: Message) -> Ruling:
    """The ruling under a verdict that limits it to the last tricks, with what holds before them."""
    return replace(ruling, verdict=verdict, why=(*ruling.why, say(replace(turn, stock=True).duty)))

"""The disputes that come up at a table, and what a set of rules says about each."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from engine.cards import Card
from engine.position import Position, physical
from engine.rules import PRESETS, Preset, Rules, rules_for
from engine.tricks import worth
from lessons.compare import prompts
from lessons.compare.declarations import PLAYERS
from lessons.compare.rulings import Legality, Ruling, legal_cards, trick_winner
from lessons.compare.scoring import scoring_of
from lessons.compare.spread import CardArea, Spread, SpreadShape
from words.message import Message, any_of, counted
from words.reasons import say

_ADD_A_CARD = Message("Add another card.")
_IF_THAT_WAS_ALL = Message("If the player held more cards, add them: they could change the answer.")


@dataclass(frozen=True)
class Dispute:
    question: Message
    how: Message
    """Which cards to lay out."""
    prompt: prompts.Prompter
    shape: SpreadShape
    ruling: Callable[[Rules, Spread], Ruling | None]
    """None until there are cards enough."""
    lacking: Message = _ADD_A_CARD
    """What to do when there are some cards, but no ruling yet."""
    first_row: Callable[[Spread], int] = lambda _spread: 0
    """The row to fill when a link opens these cards."""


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
        partial(prompts.for_the_winner, rules.players),
        SpreadShape(rules, (CardArea(Message("The trick"), rules.players),)),
        _winner_ruling,
    )


def _about_legality(rules: Rules) -> Dispute:
    areas = (
        CardArea(Message("Played before it"), rules.players - 1, moves_on=True),
        CardArea(Message("The card in question"), 1),
        CardArea(Message("Rest of the hand"), rules.hand_size - 1),
    )
    return Dispute(
        Message("Was it legal?"),
        Message("Choose trumps, then tap the cards that are asked for."),
        partial(prompts.for_legality, rules.players, rules.hand_size),
        SpreadShape(rules, areas),
        _legality_ruling,
        Message("The answer depends on what else that player held. A player's last card is always legal."),
        _first_missing_row,
    )


def _about_a_meld(rules: Rules) -> Dispute:
    areas = (CardArea(Message("The meld"), 5, apart=True), CardArea(Message("An earlier meld"), 5, apart=True))
    return Dispute(
        Message("Does it meld?"),
        Message("Choose trumps, then lay out the meld. If any of its cards were melded before, add that meld too."),
        prompts.for_a_meld,
        SpreadShape(rules, areas),
        _scoring_ruling,
        Message("Add at least two cards to “The meld”."),
    )


def _about_declarations(rules: Rules) -> Dispute:
    return Dispute(
        Message("Whose declarations?"),
        Message("Choose trumps, then lay out runs, fours and the pair. The first and third players are partners."),
        prompts.for_declarations,
        SpreadShape(rules, tuple(CardArea(name, rules.hand_size) for name in PLAYERS)),
        _scoring_ruling,
    )


def _first_missing_row(spread: Spread) -> int:
    trick, played, _ = spread.rows
    if played:
        return 2
    return 1 if trick else 0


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
        ruling = Ruling.of(Legality(True), Message("{card} was legal", card=card), turn.duty)
        return replace(ruling, why=(_IF_THAT_WAS_ALL, *ruling.why)) if _could_be_forbidden(turn, card) else ruling
    ruling = Ruling.of(Legality(False), Message("{card} was not legal", card=card), refused)
    if turn.rules.has_stock:
        return _after_the_stock(ruling, turn, Message("{card} was not legal, once the stock is gone", card=card))
    return ruling


def _could_be_forbidden(turn: Position, card: Card) -> bool:
    """Whether one more card in the hand could make the card illegal."""
    unseen = set(turn.rules.pack) - {*physical(turn.rules, turn.trick + turn.hand)}
    has_room = len(turn.hand) < turn.rules.hand_size
    return has_room and any(replace(turn, hand=(*turn.hand, other)).judge(card) for other in unseen)


def _hand_ruling(turn: Position) -> Ruling:
    ruling = legal_cards(turn)
    if turn.rules.has_stock and turn.legal != turn.hand:
        faces = any_of(dict.fromkeys(card.face for card in turn.legal))
        return _after_the_stock(ruling, turn, Message("Only {cards}, once the stock is gone", cards=faces))
    return ruling


def _after_the_stock(ruling: Ruling, turn: Position, verdict: Message) -> Ruling:
    """The ruling under a verdict that limits it to the last tricks, with what holds before them."""
    return replace(ruling, verdict=verdict, why=(*ruling.why, say(replace(turn, stock=True).duty)))

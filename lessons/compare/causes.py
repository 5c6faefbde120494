"""Why the games answer one question differently."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.reasons import Rule
from engine.rules import Game, Rules
from lessons.compare.data import Topic
from lessons.compare.rulings import Ruling
from lessons.when import holds
from words.message import Message, all_of, any_of

_TRUMP_ORDER = Message(
    "In {others} the {jack} and the nine of trumps move to the top. In {game} every suit keeps one order."
)
_CARD_POINTS = Message(
    "{Game} counts only aces and tens, and counts them alike. In {others} an ace is worth more than a ten, and kings, "
    "{queen:plural}, {jack:plural} and the nine of trumps count too."
)
_MELDS = Message("Each game rewards its own combinations. {Game} has melds, shown one by one after winning tricks.")
_STOCK = Message("{Game} has no duty to follow suit until its stock is used up.")
_HIGH_ENOUGH = Message("The trumps rank differently in {game}, so different cards are high enough.")

_DECLARATIONS = Message("Runs and fours score in {these}, but not in {others}.")
_SHARED_CARDS = Message("A card may serve in both a run and a four in {these}, but not in {others}.")
_MUST_BEAT = Message("Here you must beat the winning card in {these}, but not in {others}.")
_PARTNER = Message("A winning partner frees you from trumping in {these}, but not in {others}.")
_LOW_TRUMP = Message("You may keep a trump that is too low in {these}, but not in {others}.")


@dataclass(frozen=True)
class GameRuling:
    label: Message
    """Whose ruling it is."""
    rules: Rules
    ruling: Ruling


def disagree(answers: Sequence[GameRuling]) -> bool:
    return len({answer.ruling.outcome for answer in answers}) > 1


def causes_of(topic: Topic, answers: Sequence[GameRuling]) -> list[Message]:
    """Empty if the answers agree. Each answer must have an outcome."""
    if not disagree(answers):
        return []
    match topic:
        case "winner":
            return _peculiarity(_TRUMP_ORDER, answers, "!own_trump_order")
        case "points":
            return _peculiarity(_CARD_POINTS, answers, "!own_trump_order")
        case "melds":
            return _scoring_causes(answers)
        case "legal":
            return _duty_causes(answers)


def _scoring_causes(answers: Sequence[GameRuling]) -> list[Message]:
    declaring = _meeting(answers, "declarations")
    return [
        *_peculiarity(_MELDS, answers, "has_melds"),
        *_contrast(_DECLARATIONS, declaring, among=_meeting(answers, "!has_melds")),
        *_contrast(_SHARED_CARDS, _meeting(declaring, "shared_cards"), among=declaring),
    ]


def _duty_causes(answers: Sequence[GameRuling]) -> list[Message]:
    free = _ruled_by(answers, Rule.FREE_PLAY)
    bound = [answer for answer in answers if answer not in free]
    beating = _ruled_by(bound, Rule.BEAT_PLAIN, Rule.OVERTRUMP, Rule.MUST_WIN)
    exempt = _ruled_by(bound, Rule.PARTNER_EXEMPT)
    too_low = _ruled_by(bound, Rule.UNDERTRUMP)
    return [
        *_peculiarity(_STOCK, answers, "has_stock"),
        *_contrast(_PARTNER, exempt, among=bound),
        *_contrast(_MUST_BEAT, beating, among=[answer for answer in bound if answer not in exempt]),
        *_contrast(_LOW_TRUMP, _meeting(too_low, "!undertrump"), among=too_low),
        *(_peculiarity(_HIGH_ENOUGH, answers, "!own_trump_order") if disagree(beating) else []),
    ]


def _peculiarity(cause: Message, answers: Sequence[GameRuling], condition: str) -> list[Message]:
    """The cause, naming the game that meets the condition and the others. Empty if none meets it."""
    peculiar = _meeting(answers, condition)
    if not peculiar:
        return []
    others = [answer for answer in answers if answer not in peculiar]
    return [cause.filled(game=peculiar[0].rules.game, others=all_of(_games(others)))]


def _contrast(cause: Message, these: Sequence[GameRuling], among: Sequence[GameRuling]) -> list[Message]:
    """The cause, naming `these` games and the others whose outcome is different. Empty if either list would be."""
    outcomes = {answer.ruling.outcome for answer in these}
    others = [answer for answer in among if answer.ruling.outcome not in outcomes]
    return [cause.filled(these=all_of(_games(these)), others=any_of(_games(others)))] if these and others else []


def _meeting(answers: Sequence[GameRuling], condition: str) -> list[GameRuling]:
    return [answer for answer in answers if holds(condition, answer.rules)]


def _ruled_by(answers: Sequence[GameRuling], *rules: Rule) -> list[GameRuling]:
    return [answer for answer in answers if answer.ruling.rule in rules]


def _games(answers: Sequence[GameRuling]) -> list[Game]:
    return [*dict.fromkeys(answer.rules.game for answer in answers)]

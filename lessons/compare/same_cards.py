"""One trick and one hand, put to each of the three games."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from random import Random

from engine.cards import PACK, Cards, Suit
from engine.position import Position, physical
from engine.reasons import Rule
from engine.rules import Rules, rules_for
from engine.tricks import sorted_hand
from lessons.compare.causes import GameRuling, causes_of, disagree
from lessons.compare.data import Example, Topic, comparison_data
from lessons.compare.rulings import Ruling, legal_cards, trick_winner, trick_worth
from lessons.compare.scoring import scoring_of
from lessons.compare.spread import CardArea, Spread, SpreadShape
from words.message import Message, all_of, alone, counted

_TRICK = CardArea(Message("The trick"), 4)
TRICK_AND_HAND = SpreadShape(rules_for("bezique"), (_TRICK, CardArea(Message("Your hand"), 8)))
"""It has Bezique's pack, which holds every card of the other games too."""
QUESTIONS: dict[Topic, Message] = {
    "winner": Message("Who takes the trick as it stands?"),
    "points": Message("What is the trick worth?"),
    "legal": Message("What may you play?"),
    "melds": Message("What can the hand score?"),
}
_TRIES = 300


@dataclass(frozen=True)
class Comparison:
    topic: Topic
    answers: tuple[GameRuling, ...]
    causes: tuple[Message, ...]
    """Why the answers differ. Empty if they do not."""

    @property
    def merged(self) -> tuple[GameRuling, ...]:
        """The answers, with neighbours that give one ruling for the same reasons joined under the last one's rules."""
        runs = [[*run] for _, run in groupby(self.answers, lambda answer: answer.ruling)]
        return tuple(
            GameRuling(Message("{Names}", names=all_of(one.label for one in run)), run[-1].rules, run[-1].ruling)
            for run in runs
        )


def findings(rule_sets: Sequence[Rules], spread: Spread) -> list[Comparison]:
    """Each question that these cards raise, with the answer of each game. `rule_sets` has one set of rules a game."""
    trick, hand = (tuple(card.face for card in row) for row in spread.rows)
    raised: dict[Topic, bool] = {
        "winner": len(trick) > 1,
        "points": bool(trick),
        "legal": bool(hand) and bool(trick) and len(trick) < _TRICK.most,
        "melds": bool(hand),
    }
    found = []
    for topic in (topic for topic in QUESTIONS if raised[topic]):
        answers = [answer for rules in rule_sets for answer in _answers(topic, rules, spread.trump, trick, hand)]
        possible = [answer for answer in answers if answer.ruling.outcome]
        found.append(Comparison(topic, tuple(answers), tuple(causes_of(topic, possible))))
    return found


def games_disagree(rule_sets: Sequence[Rules], spread: Spread, topic: Topic) -> bool:
    """Whether the games disagree about a topic, leaving aside that Bezique's stock lets you play anything."""
    answers = [answer for found in findings(rule_sets, spread) if found.topic == topic for answer in found.answers]
    return disagree([one for one in answers if one.ruling.outcome and one.ruling.rule is not Rule.FREE_PLAY])


@lru_cache(maxsize=32)
def examples(rule_sets: tuple[Rules, ...]) -> tuple[Example, ...]:
    """The prepared positions about which these rules disagree."""
    prepared = comparison_data().examples
    return tuple(one for one in prepared if games_disagree(rule_sets, TRICK_AND_HAND.read(one.cards), one.topic))


def dealt(rule_sets: Sequence[Rules], rng: Random) -> tuple[Spread, Topic]:
    """The first trick of a random deal, played legally for every game, at a point where the games disagree."""
    topics: list[Topic] = ["legal", "legal", "winner", "melds"]
    topic = rng.choice(topics)
    for _ in range(_TRIES):
        played = 2 if topic == "winner" else rng.choice((1, 1, 2, 3))
        spread = _first_trick(rule_sets, rng, 0 if topic == "melds" else played)
        if games_disagree(rule_sets, spread, topic):
            return spread, topic
    # House rules can make the games agree about what may be played, but never about who wins.
    return dealt(rule_sets, rng)


def _first_trick(rule_sets: Sequence[Rules], rng: Random, played: int) -> Spread:
    """So many cards of a trick, and the hand of the next player."""
    for_four = [rules for rules in rule_sets if rules.partnerships]
    trump, pack, size = rng.choice([*Suit]), rng.sample(PACK, len(PACK)), for_four[0].hand_size
    hands = [tuple(pack[start : start + size]) for start in range(0, len(pack), size)]
    trick: Cards = ()
    for hand in hands[:played]:
        turns = [Position(rules, trump, trick, hand) for rules in for_four]
        trick += (rng.choice([card for card in hand if all(card in turn.legal for turn in turns)]),)
    return Spread(trump, (trick, sorted_hand(for_four[0], trump, hands[played])))


def _answers(topic: Topic, rules: Rules, trump: Suit, trick: Cards, hand: Cards) -> list[GameRuling]:
    def answer(ruling: Ruling) -> list[GameRuling]:
        return [GameRuling(alone(rules.game), rules, ruling)]

    if why := _why_impossible(topic, rules, trick, hand):
        return answer(Ruling(None, Message("This cannot happen"), (why,), None))
    match topic:
        case "melds":
            return answer(scoring_of(rules).hand_worth(trump, hand))
        case "points":
            return answer(trick_worth(rules, trump, trick, scoring_of(rules).card_points_rule))
        case "winner":
            return answer(trick_winner(rules, trump, trick, finished=True))
    held = physical(rules, hand)
    without_stock = legal_cards(Position(rules, trump, trick, held))
    if not rules.has_stock:
        return answer(without_stock)
    with_stock = legal_cards(Position(rules, trump, trick, held, stock=True))
    early = Message("{game} (while the stock lasts)", game=rules.game)
    late = counted(
        "{game} (last {count} trick)", "{game} (last {count} tricks)", game=rules.game, count=rules.hand_size
    )
    return [GameRuling(early, rules, with_stock), GameRuling(late, rules, without_stock)]


def _why_impossible(topic: Topic, rules: Rules, trick: Cards, hand: Cards) -> Message | None:
    """None if the question can come up under these rules."""
    if topic != "melds" and len(trick) > rules.players:
        return Message("{Game} has two players, so a trick never has more than two cards.", game=rules.game)
    if topic == "legal" and len(trick) == rules.players:
        return Message("{Game} has two players, so two cards finish the trick. Nobody plays a third.", game=rules.game)
    used = {"melds": hand, "legal": trick + hand}.get(topic, trick)
    for card in used:
        if used.count(card) > sum(one.face == card for one in rules.pack):
            return Message("This pack has {card} only once. Bezique has every card twice.", card=card)
    return None

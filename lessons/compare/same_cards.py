"""One trick and one hand, put to each of the three games."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from engine.cards import PACK, Cards, Suit
from engine.names import chips, series
from engine.position import Position, physical
from engine.reasons import Rule
from engine.rules import BeziqueRules, Rules, rules_for
from engine.tricks import sorted_hand
from lessons.compare.data import Example, Topic, words
from lessons.compare.rulings import Ruling, hand_worth, legal_cards, trick_winner, trick_worth
from lessons.compare.spread import CardArea, Spread, SpreadShape

MAT = SpreadShape(rules_for("bezique"), (CardArea("The trick", 4), CardArea("Your hand", 8)))
QUESTIONS: dict[Topic, str] = {
    "winner": "Who takes the trick as it stands?",
    "points": "What is the trick worth?",
    "legal": "What may you play?",
    "melds": "What can the hand score?",
}
_TRIES = 300
_CANNOT = "This cannot happen"
_CAUSES = {
    "winner": "In {partners} the jack and the nine of trumps move to the top. In {bezique} every suit keeps one order.",
    "points": "{bezique} counts only aces and tens, and counts them alike. In {partners} an ace is worth more than a "
    "ten, and kings, queens, jacks and the nine of trumps count too.",
    "melds": "Each game rewards its own combinations. {bezique} has melds, shown one by one after winning tricks.",
    "declares": "Runs and fours score in {these}, but not in {others}.",
    "shared": "A card may serve in both a run and a four in {these}, but not in {others}.",
    "stock": "{bezique} has no duty to follow suit until its stock is used up.",
    "beat": "Here you must beat the winning card in {these}, but not in {others}.",
    "partner": "A winning partner frees you from trumping in {these}, but not in {others}.",
    "low": "You may keep a trump that is too low in {these}, but not in {others}.",
    "order": "The trumps rank differently in {bezique}, so different cards are high enough.",
}


@dataclass(frozen=True)
class GameRuling:
    label: str
    rules: Rules
    ruling: Ruling


@dataclass(frozen=True)
class Comparison:
    topic: Topic
    answers: tuple[GameRuling, ...]
    causes: tuple[str, ...]
    """Why the answers differ. Empty if they do not."""


def findings(tables: Sequence[Rules], spread: Spread) -> list[Comparison]:
    """Each question that these cards raise, with the answer of each game. `tables` has one set of rules a game."""
    trick, hand = (tuple(card.face for card in row) for row in spread.rows)
    raised: dict[Topic, bool] = {
        "winner": len(trick) > 1,
        "points": bool(trick),
        "legal": bool(hand) and 0 < len(trick) < MAT.places[0].most,
        "melds": bool(hand),
    }
    found = []
    for topic in (topic for topic in QUESTIONS if raised[topic]):
        answers = [answer for rules in tables for answer in _answers(topic, rules, spread.trump, trick, hand)]
        possible = [answer for answer in answers if answer.ruling.rule]
        causes = _causes(topic, possible) if _disagree(possible) else []
        found.append(Comparison(topic, tuple(answers), tuple(cause[0].upper() + cause[1:] for cause in causes)))
    return found


def telling(tables: Sequence[Rules], spread: Spread, topic: Topic) -> bool:
    """Whether the games disagree about a topic, leaving aside that Bezique's stock lets you play anything."""
    answers = [answer for found in findings(tables, spread) if found.topic == topic for answer in found.answers]
    return _disagree([answer for answer in answers if answer.ruling.rule not in (None, Rule.FREE_PLAY)])


def examples(tables: Sequence[Rules]) -> list[Example]:
    return [example for example in words().examples if telling(tables, MAT.read(example.cards), example.topic)]


def dealt(tables: Sequence[Rules], rng: Random) -> tuple[Spread, Topic]:
    """The first trick of a random deal, played legally for every game, at a point where the games disagree."""
    topics: list[Topic] = ["legal", "legal", "winner", "melds"]
    topic = rng.choice(topics)
    for _ in range(_TRIES):
        spread = _first_trick(tables, rng, 2 if topic == "winner" else rng.choice((1, 1, 2, 3)) * (topic == "legal"))
        if telling(tables, spread, topic):
            return spread, topic
    # House rules can make the games agree about what may be played, but never about who wins.
    return dealt(tables, rng)


def _first_trick(tables: Sequence[Rules], rng: Random, played: int) -> Spread:
    partners = [rules for rules in tables if not isinstance(rules, BeziqueRules)]
    trump, pack, size = rng.choice([*Suit]), rng.sample(PACK, len(PACK)), partners[0].hand_size
    hands = [tuple(pack[start : start + size]) for start in range(0, len(pack), size)]
    trick: Cards = ()
    for hand in hands[:played]:
        turns = [Position(rules, trump, trick, hand) for rules in partners]
        trick += (rng.choice([card for card in hand if all(card in turn.legal for turn in turns)]),)
    return Spread(trump, (trick, sorted_hand(partners[0], trump, hands[played])))


def _answers(topic: Topic, rules: Rules, trump: Suit, trick: Cards, hand: Cards) -> list[GameRuling]:
    name = rules.game.label
    if why := _impossible(topic, rules, trick, hand):
        return [GameRuling(name, rules, Ruling(_CANNOT, (why,)))]
    if topic == "melds":
        return [GameRuling(name, rules, hand_worth(rules, trump, hand))]
    if topic == "points":
        return [GameRuling(name, rules, trick_worth(rules, trump, trick))]
    if topic == "winner":
        return [GameRuling(name, rules, trick_winner(rules, trump, trick, finished=True))]
    stages = {name: False}
    if isinstance(rules, BeziqueRules):
        stages = {f"{name} (while the stock lasts)": True, f"{name} (last {rules.hand_size} tricks)": False}
    return [
        GameRuling(label, rules, legal_cards(Position(rules, trump, trick, physical(rules, hand), stock)))
        for label, stock in stages.items()
    ]


def _impossible(topic: Topic, rules: Rules, trick: Cards, hand: Cards) -> str:
    if isinstance(rules, BeziqueRules):
        if topic != "melds" and len(trick) > rules.players:
            return "Bezique has two players, so a trick never has more than two cards."
        if topic == "legal" and len(trick) == rules.players:
            return "Bezique has two players, so two cards finish the trick. Nobody plays a third."
        return ""
    used = hand if topic == "melds" else trick + hand if topic == "legal" else trick
    twice = [card for card in used if used.count(card) > 1]
    return f"This pack has {chips(twice[:1])} only once. Bezique has every card twice." if twice else ""


def _disagree(answers: Sequence[GameRuling]) -> bool:
    return len({answer.ruling.verdict for answer in answers}) > 1


def _causes(topic: Topic, answers: Sequence[GameRuling]) -> list[str]:
    pairs = [answer for answer in answers if isinstance(answer.rules, BeziqueRules)]
    partners = [answer for answer in answers if answer not in pairs]

    def names(some: Sequence[GameRuling], joiner: str = "and") -> str:
        return series(dict.fromkeys(answer.rules.game.label for answer in some), joiner)

    def split(cause: str, among: Sequence[GameRuling], these: Sequence[GameRuling]) -> list[str]:
        verdicts = {answer.ruling.verdict for answer in these}
        others = [answer for answer in among if answer not in these and answer.ruling.verdict not in verdicts]
        return [_CAUSES[cause].format(these=names(these), others=names(others, "or"))] if these and others else []

    def general(cause: str) -> str:
        return _CAUSES[cause].format(bezique=names(pairs), partners=names(partners))

    if topic == "melds":
        declaring = [answer for answer in partners if getattr(answer.rules, "declarations", False)]
        sharing = [answer for answer in declaring if getattr(answer.rules, "shared_cards", False)]
        causes = split("declares", partners, declaring) + split("shared", declaring, sharing)
        return [general(topic), *causes] if pairs else causes
    if topic != "legal":
        return [general(topic)]
    bound = [answer for answer in answers if answer.ruling.rule is not Rule.FREE_PLAY]
    beating = [answer for answer in bound if answer.ruling.rule in (Rule.BEAT_PLAIN, Rule.OVERTRUMP, Rule.MUST_WIN)]
    exempt = [answer for answer in bound if answer.ruling.rule is Rule.PARTNER_EXEMPT]
    low = [answer for answer in bound if answer.ruling.rule is Rule.UNDERTRUMP]
    return [
        *[general("stock")] * bool(pairs and any(answer.ruling.verdict != pairs[0].ruling.verdict for answer in bound)),
        *split("partner", bound, exempt),
        *split("beat", [answer for answer in bound if answer not in exempt], beating),
        *split("low", low, [answer for answer in low if not getattr(answer.rules, "undertrump", True)]),
        *[general("order")] * bool(pairs and _disagree(beating)),
    ]

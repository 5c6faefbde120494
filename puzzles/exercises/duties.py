"""Which cards may be played, and who played one that was not allowed."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from engine.cards import Cards, MalformedError, Suit, codes, of_suit
from engine.names import chips, listed, suit_card, suit_name
from engine.position import Position
from engine.reasons import Reason, Rule
from engine.rules import OPTIONS, BeloteRules, BeziqueRules, Rules, with_options
from engine.tricks import beats, sorted_hand, why_wins, winner
from engine.wording import say
from puzzles import misconceptions as wrong
from puzzles.exercise import Answer, Exercise, Explanation, Pick, Picture, Row, Slips, seat_name, sentences
from puzzles.exercises.tricks import Winner, suit_order
from puzzles.fields import Fields, bezique, optional


@dataclass(frozen=True)
class Legal(Exercise):
    """`legal S/KD 8D/AS 8S 7C`: trump, trick and hand, with `/stock` while Bezique's stock lasts."""

    trump: Suit
    trick: Cards
    hand: Cards
    stock: bool = False

    word = "legal"
    beliefs = (
        wrong.PARTNER_EXEMPTS,
        wrong.PARTNER_NO_EXCUSE,
        wrong.NEED_NOT_OVERTRUMP,
        wrong.MUST_OVERTRUMP,
        wrong.NEED_NOT_BEAT,
        wrong.MUST_BEAT,
        wrong.NEED_NOT_UNDERTRUMP,
        wrong.MUST_UNDERTRUMP,
        wrong.ACE_HIGH,
        wrong.KING_OVER_TEN,
    )

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        trump, trick = fields.trump(), fields.cards("trick", 0, rules.players - 1)
        return cls(rules, trump, trick, fields.cards("hand", 1, rules.hand_size), _stock(rules, fields))

    def fields(self) -> list[str]:
        return [str(self.position)]

    @cached_property
    def position(self) -> Position:
        return Position(self.rules, self.trump, self.trick, self.hand, self.stock)

    @property
    def prompt(self) -> str:
        return (
            "Select every card that you may play." if self.trick else "You lead. Select every card that you may play."
        )

    @property
    def picture(self) -> Picture:
        return Picture(
            self.trump,
            self.trick,
            -len(self.trick) % self.rules.players,
            winner(self.rules, self.trump, self.trick) if self.trick else None,
            hand=sorted_hand(self.rules, self.trump, self.hand),
            facts=stock_facts(self.rules, self.stock),
        )

    @property
    def ask(self) -> Pick:
        return Pick(self.hand, many=True)

    @property
    def key(self) -> Answer:
        return Answer(sorted_hand(self.rules, self.trump, self.position.legal))

    def spell(self, answer: Answer) -> str:
        everything = len(answer.cards) == len(self.hand) > 1
        return "any card" if everything else chips(dict.fromkeys(card.face for card in answer.cards))

    def same(self, one: Answer, other: Answer) -> bool:
        return {card.face for card in one.cards} == {card.face for card in other.cards}

    @property
    def explanation(self) -> Explanation:
        barred = tuple(filter(self.position.judge, self.hand))
        text, rule = why_legal(self.position)
        if any(belief in Winner.beliefs for belief, _ in self.traps()):
            text += " " + suit_order(self.rules, self.trump, self.position.duty.against[0].suit)
        return Explanation(text, rule, self.position.legal, barred=barred)

    def consequence(self, answer: Answer) -> str:
        if refused := [card for card in answer.cards if self.position.judge(card)]:
            return f"Playing {chips(refused[:1])} would break a rule."
        return "All that you chose is allowed, but you have more choice than that."

    def slips(self) -> Slips:
        yield from super().slips()
        if not self.trick:
            return
        led = self.trick[0].suit
        following, trumps = of_suit(self.hand, led), of_suit(self.hand, self.trump)
        if self.stock:
            yield wrong.STRICT_TOO_SOON, replace(self, stock=False).key
            yield wrong.STRICT_TOO_SOON, Answer(following or self.hand)
        elif isinstance(self.rules, BeziqueRules):
            yield wrong.FREE_TOO_LONG, Answer(self.hand)
        if following and trumps and led is not self.trump:
            yield wrong.TRUMP_ANY_TIME, Answer(following + trumps)
        if not following:
            yield wrong.TRUMPING_OPTIONAL, Answer(self.hand)
        elif isinstance(self.rules, BeloteRules) and self.rules.beat_plain and led is not self.trump:
            yield wrong.BEAT_AFTER_TRUMP, replace(self, trick=of_suit(self.trick, led)).key


@dataclass(frozen=True)
class PlayAny(Legal):
    """`play S/KD 8D/AS 8S 7C`: any legal card is right."""

    word = "play"

    @property
    def prompt(self) -> str:
        return "Play a card that the rules allow."

    @property
    def ask(self) -> Pick:
        return Pick(self.hand)

    @property
    def right_cards(self) -> Cards:
        return self.position.legal

    @property
    def key(self) -> Answer:
        return Answer(self.right_cards[:1])

    def accepts(self, answer: Answer) -> bool:
        return len(answer.cards) == 1 and answer.cards[0] in self.right_cards

    def slips(self) -> Slips:
        for belief, allowed in Legal(self.rules, self.trump, self.trick, self.hand, self.stock).slips():
            yield from ((belief, Answer((card,))) for card in allowed.cards if self.position.judge(card))


@dataclass(frozen=True)
class PlayToWin(PlayAny):
    """`beat S/KD 8D/AD 7D 7C`: any legal card that takes the lead in the trick is right."""

    word = "beat"

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        exercise = super().read(rules, fields)
        if not exercise.trick or not exercise.right_cards:
            raise MalformedError("The beat exercise needs a trick, and a legal card that beats it.")
        return exercise

    @property
    def prompt(self) -> str:
        if len(self.trick) + 1 == self.rules.players:
            return "Play a card that wins the trick."
        return "Play a card that beats the one now winning."

    @property
    def right_cards(self) -> Cards:
        best = self.position.duty.against[0]
        return tuple(card for card in self.position.legal if beats(self.rules, self.trump, card, best))

    @property
    def explanation(self) -> Explanation:
        first, *others = dict.fromkeys(card.face for card in self.right_cards)
        reason = why_wins(self.rules, self.trump, (*self.trick, first))
        text = f"{listed([first, *others], 'or')} will do it. Take {chips([first])}:" if others else ""
        return Explanation(sentences(text, say(reason)), reason.rule, self.right_cards)

    def consequence(self, answer: Answer) -> str:
        if any(map(self.position.judge, answer.cards)):
            return super().consequence(answer)
        return f"{chips(answer.cards)} is allowed, but it does not beat {chips(self.position.duty.against)}."


@dataclass(frozen=True)
class Foul(Exercise):
    """`foul S/KD 8D 7C AD/9D QH/AS 8H/7H 9C`: a whole trick, then what each player after the leader kept.

    `/leader 2` and Bezique's `/stock` may follow.
    """

    trump: Suit
    trick: Cards
    kept: tuple[Cards, ...]
    leader: int = 0
    stock: bool = False

    word = "foul"
    beliefs = Legal.beliefs

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        trump, trick = fields.trump(), fields.cards("trick", rules.players, rules.players)
        kept = tuple(fields.cards("hand", 1, rules.hand_size - 1) for _ in trick[1:])
        return cls(rules, trump, trick, kept, fields.leader(), _stock(rules, fields))

    def fields(self) -> list[str]:
        named = optional("leader", self.leader) + optional("stock", self.stock)
        return [self.trump, codes(self.trick), *map(codes, self.kept), *named]

    @cached_property
    def turns(self) -> tuple[Position, ...]:
        """What each player after the leader faced. The card played is first in the hand."""
        return tuple(
            Position(self.rules, self.trump, self.trick[:index], (self.trick[index], *kept), self.stock)
            for index, kept in enumerate(self.kept, 1)
        )

    @property
    def fouls(self) -> list[tuple[Position, Reason]]:
        return [(turn, reason) for turn in self.turns if (reason := turn.judge(turn.hand[0]))]

    @property
    def prompt(self) -> str:
        return "Did anyone break a rule? Tap the card that was not allowed."

    @property
    def picture(self) -> Picture:
        rows = tuple(
            Row(
                f"{seat_name(self.rules, (self.leader + index) % self.rules.players)} kept",
                sorted_hand(self.rules, self.trump, kept),
            )
            for index, kept in enumerate(self.kept, 1)
        )
        return Picture(self.trump, self.trick, self.leader, rows=rows, facts=stock_facts(self.rules, self.stock))

    @property
    def ask(self) -> Pick:
        return Pick(self.trick, none="Nobody did")

    @property
    def key(self) -> Answer:
        return Answer(tuple(turn.hand[0] for turn, _ in self.fouls[:1]))

    def accepts(self, answer: Answer) -> bool:
        return answer == self.key or any(answer.cards == turn.hand[:1] for turn, _ in self.fouls)

    @property
    def explanation(self) -> Explanation:
        if not self.fouls:
            turn = max(self.turns, key=lambda turn: turn.hand[0].suit is not self.trick[0].suit)
            text = f"Every card was allowed. Put yourself in the place of whoever played {chips(turn.hand[:1])}."
            why, rule = why_legal(turn)
            return Explanation(sentences(text, why), rule)
        turn, reason = self.fouls[0]
        text = f"{chips(turn.hand[:1])} was not allowed. Put yourself in that player's place."
        return Explanation(sentences(text, _said(reason)), reason.rule, reason.cards, barred=turn.hand[:1])

    def consequence(self, answer: Answer) -> str:
        if not answer.cards:
            return "A rule was broken. Compare each card played with what its player kept."
        if answer.cards == self.trick[:1]:
            return f"{chips(answer.cards)} was led, and the leader may play anything."
        return f"{chips(answer.cards)} was allowed."

    def slips(self) -> Slips:
        # Several wrong rules would all answer "nobody", and the first of them explains it well enough.
        yield from super().slips()
        for turn in self.turns:
            for belief, allowed in Legal(self.rules, self.trump, turn.trick, turn.hand, self.stock).slips():
                if belief not in self.beliefs and (turn.hand[0] in allowed.cards) != (turn.hand[0] in turn.legal):
                    yield belief, Answer(() if turn.hand[0] in allowed.cards else turn.hand[:1])


def why_legal(turn: Position) -> tuple[str, Rule]:
    """The duty, what a learner might have expected instead, and the rule that settles it."""
    duty, rules, text = turn.duty, turn.rules, _said(turn.duty)
    if len(turn.legal) == len(turn.hand):
        return text, duty.rule
    best, led = duty.against[0], turn.trick[0].suit
    if isinstance(rules, BeziqueRules):
        text = f"The stock is gone, so play is strict. {text}"
    if isinstance(rules, BeloteRules) and len(turn.trick) > 1 and not of_suit(turn.hand, led):
        if best != turn.trick[-2] and rules.partner_exempt:
            text = f"An opponent is winning, not your partner. {text}"
        elif best == turn.trick[-2] and duty.rule is Rule.UNDERTRUMP:
            text += " It makes no difference here that it is your partner's."
    if duty.rule not in (Rule.FOLLOW_SUIT, Rule.MUST_TRUMP) or len({card.face for card in duty.cards}) == 1:
        return text, duty.rule
    higher = [card for card in duty.cards if beats(rules, turn.trump, card, best)]
    if len(higher) == len(duty.cards):
        return text, duty.rule
    if higher:
        return f"{text} Under these rules you need not beat {chips([best])}.", _stricter(turn).duty.rule
    if best.suit is not led:
        return f"{text} The trick has been trumped, so no {suit_card(led)} can win it and any will do.", duty.rule
    return f"{text} None of your {suit_name(led)} beats {chips([best])}, so any will do.", duty.rule


def _stricter(turn: Position) -> Position:
    """The same turn with every duty to beat that the game offers as a house rule."""
    duties = dict.fromkeys(OPTIONS[turn.rules.game].keys() & {"must_win", "overtrump", "beat_plain"}, True)
    return replace(turn, rules=with_options(turn.rules, duties))


def _said(reason: Reason) -> str:
    """Twins are named once."""
    return say(replace(reason, cards=tuple(dict.fromkeys(card.face for card in reason.cards))))


def stock_facts(rules: Rules, stock: bool) -> tuple[str, ...]:
    if not isinstance(rules, BeziqueRules):
        return ()
    return ("There are **still cards to draw**." if stock else "There are **no cards left to draw**.",)


def _stock(rules: Rules, fields: Fields) -> bool:
    return fields.flag("stock") and bool(bezique(rules))

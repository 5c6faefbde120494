"""Which cards may be played."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from engine.cards import Cards, MalformedError, Suit, distinct_faces, of_suit
from engine.position import Position
from engine.reasons import Reason, Rule
from engine.rules import OPTIONS, Rules, with_options
from engine.tricks import sorted_hand, why_wins, winner
from puzzles import misconceptions as wrong
from puzzles.exercise import Answer, Exercise, Explanation, Pick, Picture, Slips
from puzzles.exercises.winner import Winner, suit_order
from puzzles.fields import Fields, partnership
from puzzles.nudges import nudge
from words.message import Message, alone, any_of, in_context, sentences
from words.reasons import say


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
        return cls(rules, trump, trick, fields.cards("hand", 1, rules.hand_size), fields.stock())

    def fields(self) -> list[str]:
        return [str(self.position)]

    @cached_property
    def position(self) -> Position:
        return Position(self.rules, self.trump, self.trick, self.hand, self.stock)

    @property
    def prompt(self) -> Message:
        if self.trick:
            return Message("Select every card that you may play.")
        return Message("You lead. Select every card that you may play.")

    @property
    def printed_prompt(self) -> Message:
        if self.trick:
            return Message("Circle every card that you may play.")
        return Message("You lead. Circle every card that you may play.")

    @property
    def picture(self) -> Picture:
        return Picture(
            self.trump,
            self.trick,
            leader=-len(self.trick) % self.rules.players,
            winning=winner(self.rules, self.trump, self.trick) if self.trick else None,
            hand=sorted_hand(self.rules, self.trump, self.hand),
            facts=stock_facts(self.rules, self.stock),
        )

    @property
    def ask(self) -> Pick:
        return Pick(self.hand, many=True)

    @property
    def key(self) -> Answer:
        return Answer(sorted_hand(self.rules, self.trump, self.position.legal))

    def is_free_choice(self, answer: Answer) -> bool:
        """Whether an answer is the whole of a hand of several cards."""
        return len(self.hand) > 1 and len(answer.cards) == len(self.hand)

    def spell(self, answer: Answer) -> Message:
        if self.is_free_choice(answer):
            return in_context("answer", "any card")
        return alone(distinct_faces(answer.cards))

    def same(self, one: Answer, other: Answer) -> bool:
        return {card.face for card in one.cards} == {card.face for card in other.cards}

    @property
    def explanation(self) -> Explanation:
        barred = tuple(filter(self.position.judge, self.hand))
        text, rule = why_legal(self.position)
        if any(belief in Winner.beliefs for belief, _ in self.traps()):
            text = sentences(text, suit_order(self.rules, self.trump, self.position.duty.against[0].suit))
        return Explanation(text, rule, self.position.legal, barred=barred)

    def consequence(self, answer: Answer) -> Message:
        if refused := [card for card in answer.cards if self.position.judge(card)]:
            card, is_diagnosed = refused[0], any(self.same(slip, answer) for _, slip in self.slips())
            clue = None if is_diagnosed or not (refusal := self.position.judge(card)) else nudge(refusal, card)
            return clue or Message("Playing {card} would break a rule.", card=card)
        return Message("All that you chose is allowed, but you have more choice than that.")

    def slips(self) -> Slips:
        yield from super().slips()
        if not self.trick:
            return
        led = self.trick[0].suit
        following, trumps = of_suit(self.hand, led), of_suit(self.hand, self.trump)
        if self.stock:
            yield wrong.STRICT_TOO_SOON, replace(self, stock=False).key
            yield wrong.STRICT_TOO_SOON, Answer(following or self.hand)
        elif self.rules.has_stock:
            yield wrong.FREE_TOO_LONG, Answer(self.hand)
        if following and trumps and led is not self.trump:
            yield wrong.TRUMP_ANY_TIME, Answer(following + trumps)
        if not following:
            yield wrong.TRUMPING_OPTIONAL, Answer(self.hand)
        elif self.rules.partnerships and partnership(self.rules).beat_plain and led is not self.trump:
            yield wrong.BEAT_AFTER_TRUMP, replace(self, trick=of_suit(self.trick, led)).key


@dataclass(frozen=True)
class PlayAny(Legal):
    """`play S/KD 8D/AS 8S 7C`: any legal card is right."""

    word = "play"

    @property
    def prompt(self) -> Message:
        return Message("Play a card that the rules allow.")

    @property
    def printed_prompt(self) -> Message:
        return self.prompt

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
            raise MalformedError(
                Message("The {word} exercise needs a trick, and a legal card that beats it.", word=cls.word)
            )
        return exercise

    @property
    def prompt(self) -> Message:
        if len(self.trick) + 1 == self.rules.players:
            return Message("Play a card that wins the trick.")
        return Message("Play a card that beats the one now winning.")

    @property
    def right_cards(self) -> Cards:
        return self.position.winners

    @property
    def explanation(self) -> Explanation:
        choices = distinct_faces(self.right_cards)
        reason = why_wins(self.rules, self.trump, (*self.trick, choices[0]))
        text = say(reason)
        if len(choices) > 1:
            text = Message(
                "{choices} will do it. Take {card}: {why}", choices=any_of(choices), card=choices[0], why=text
            )
        return Explanation(text, reason.rule, self.right_cards, opens_with_answer=True)

    def consequence(self, answer: Answer) -> Message:
        if any(map(self.position.judge, answer.cards)):
            return super().consequence(answer)
        return Message(
            "{card} is allowed, but it does not beat {best}.", card=answer.cards, best=self.position.duty.against
        )


def why_legal(turn: Position) -> tuple[Message, Rule]:
    """The duty, what a learner might have expected instead, and the rule that settles it."""
    duty = turn.duty
    if len(turn.legal) == len(turn.hand):
        return say_duty(duty), duty.rule
    strict = Message("The stock is gone, so play is strict.") if turn.rules.has_stock else None
    why_any, rule = _why_any_will_do(turn)
    return sentences(strict, _duty_and_partner(turn), why_any), rule


def say_duty(reason: Reason) -> Message:
    """Twins are named once."""
    return say(replace(reason, cards=distinct_faces(reason.cards)))


def stock_facts(rules: Rules, stock: bool) -> tuple[Message, ...]:
    if not rules.has_stock:
        return ()
    if stock:
        return (Message("There are **still cards to draw**."),)
    return (Message("There are **no cards left to draw**."),)


def _duty_and_partner(turn: Position) -> Message:
    """The duty, and for a player who cannot follow suit, why partner's card is no excuse."""
    duty = say_duty(turn.duty)
    partner_has_played = len(turn.trick) >= 2
    if not partner_has_played or of_suit(turn.hand, turn.trick[0].suit):
        return duty
    partner_is_winning = turn.duty.against[0] == turn.trick[-2]
    if not partner_is_winning and partnership(turn.rules).partner_exempt:
        return sentences(Message("An opponent is winning, not your partner."), duty)
    if partner_is_winning and turn.duty.rule is Rule.UNDERTRUMP:
        return sentences(duty, Message("It makes no difference here that it is your partner's."))
    return duty


def _why_any_will_do(turn: Position) -> tuple[Message | None, Rule]:
    """Why cards that cannot win are among those allowed, if there is a choice, and the rule that settles the turn."""
    duty, best, led = turn.duty, turn.duty.against[0], turn.trick[0].suit
    higher = turn.winners
    has_choice = duty.rule in (Rule.FOLLOW_SUIT, Rule.MUST_TRUMP) and len(distinct_faces(duty.cards)) > 1
    if not has_choice or len(higher) == len(duty.cards):
        return None, duty.rule
    if higher:
        return Message("Under these rules you need not beat {best}.", best=best), _stricter(turn).duty.rule
    if best.suit is not led:
        return Message("The trick has been trumped, so no {suit:one} can win it and any will do.", suit=led), duty.rule
    return Message("None of your {suit} beats {best}, so any will do.", suit=led, best=best), duty.rule


def _stricter(turn: Position) -> Position:
    """The same turn with every duty to beat that the game offers as a house rule."""
    duties = dict.fromkeys(OPTIONS[turn.rules.game].keys() & {"must_win", "overtrump", "beat_plain"}, True)
    return replace(turn, rules=with_options(turn.rules, duties))

"""The referee's questions, each with its answer. Answers are in English, with the standard cards' names."""

from typing import Annotated, Any, Literal

from anyascii import anyascii
from pydantic import BaseModel, ConfigDict, Field

from engine.belote.declarations import contest, declarations_in
from engine.belote.pair import pair_holder
from engine.belote.scoring import score_deal, tally_of
from engine.bezique.melds import Combination, available_melds, combination_of, meld_refusal
from engine.cards import Cards, MalformedError, Suit, codes
from engine.open_play import OpenPlay
from engine.position import check_hand, checked_position, physical
from engine.reasons import Reason
from engine.replay import replay
from engine.rules import BeloteRules, BeziqueRules, Rules, rules_for
from engine.tricks import side_of, why_wins, winner, worth
from words.message import Message, counted
from words.reasons import say
from words.render import speech
from words.typed import read_cards, read_suit

Answer = dict[str, Any]
Seat = Annotated[int, Field(ge=0, le=3)]


def _why(reason: Reason) -> str:
    return speech(say(reason))


class RefereeQuestion(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    ask: str
    game: str
    trump: str
    preset: str = "basic"
    options: dict[str, Any] = {}

    @property
    def rules(self) -> Rules:
        return rules_for(anyascii(self.game).strip().lower(), self.preset, self.options)

    @property
    def suit(self) -> Suit:
        return read_suit(self.trump)

    def partnership_rules(self) -> BeloteRules:
        if isinstance(rules := self.rules, BeloteRules):
            return rules
        raise MalformedError(Message("The question {ask} is for belote and bela, not for bezique.", ask=self.ask))

    def cards(self, text: str) -> Cards:
        return physical(self.rules, read_cards(text, self.rules.game, self.suit))

    def whole_hands(self, texts: list[str], size: int | None = None) -> tuple[Cards, ...]:
        """A hand for each player, all of one size, with no card twice."""
        if len(texts) != self.rules.players:
            raise MalformedError(
                counted(
                    "hands must list {count} hand, not {given}.",
                    "hands must list {count} hands, not {given}.",
                    count=self.rules.players,
                    given=len(texts),
                )
            )
        hands = [self.cards(text) for text in texts]
        size = size or len(hands[0])
        for seat, hand in enumerate(hands):
            check_hand(self.rules, hand)
            if len(hand) != size:
                raise MalformedError(
                    Message(
                        "Each of the hands must have {size} cards, and seat {seat} has {given}.",
                        size=size,
                        seat=seat,
                        given=len(hand),
                    )
                )
        dealt = physical(self.rules, tuple(card for hand in hands for card in hand))
        return tuple(dealt[start : start + size] for start in range(0, len(dealt), size))


class WinnerQuestion(RefereeQuestion):
    ask: Literal["winner"]
    trick: str

    def answer(self) -> Answer:
        rules, trump, trick = self.rules, self.suit, self.cards(self.trick)
        if not trick:
            raise MalformedError(Message("The trick is empty. Give at least one card."))
        if len(trick) > rules.players:
            raise MalformedError(
                Message(
                    "Too many cards in the trick: it has {size}, and {most} is the most.",
                    size=len(trick),
                    most=rules.players,
                )
            )
        why = _why(why_wins(rules, trump, trick))
        return {"winner": winner(rules, trump, trick), "points": worth(rules, trump, trick), "why": why}


class LegalQuestion(RefereeQuestion):
    ask: Literal["legal"]
    trick: str = ""
    hand: str
    stock: bool | None = None

    def answer(self) -> Answer:
        trick, has_stock = self.cards(self.trick), self.rules.has_stock
        if has_stock and trick and self.stock is None:
            raise MalformedError(
                Message("The field stock is missing: true while cards remain to be drawn, else false.")
            )
        if self.stock and not has_stock:
            raise MalformedError(Message("The field stock is for bezique only."))
        turn = checked_position(self.rules, self.suit, trick, self.cards(self.hand), bool(self.stock))
        refused = {str(card.face): reason for card in turn.hand if (reason := turn.judge(card))}
        return {
            "legal": [str(card.face) for card in turn.legal],
            "refused": {code: {"rule": reason.rule, "why": _why(reason)} for code, reason in refused.items()},
        }


class MeldsQuestion(RefereeQuestion):
    ask: Literal["melds"]
    hand: str
    scored: Annotated[list[str], Field(max_length=24)] = []

    def answer(self) -> Answer:
        if not isinstance(rules := self.rules, BeziqueRules):
            raise MalformedError(
                Message("The question melds is for bezique. For {game}, ask for declarations.", game=self.game)
            )
        check_hand(rules, hand := self.cards(self.hand))
        scored: list[Combination] = []
        for some in map(self.cards, self.scored):
            if refused := meld_refusal(rules, self.suit, some, scored):
                raise MalformedError(
                    Message("“{codes}” in scored could not have scored. {why}", codes=codes(some), why=refused)
                )
            scored += filter(None, [combination_of(rules, self.suit, some)])
        melds = available_melds(rules, self.suit, hand, scored)
        return {"melds": [{"cards": [*map(str, meld.cards)], "points": meld.points} for meld in melds]}


class DeclarationsQuestion(RefereeQuestion):
    ask: Literal["declarations"]
    hands: list[str]

    def answer(self) -> Answer:
        rules = self.partnership_rules()
        hands = self.whole_hands(self.hands, rules.hand_size)
        result = contest(rules, self.suit, [declarations_in(rules, hand) for hand in hands])
        why = _why(result.reason) if rules.declarations else "These rules have no declarations."
        return {"points": result.points, "why": why}


class ScoreQuestion(RefereeQuestion):
    ask: Literal["score"]
    taker: Seat
    plays: str

    def answer(self) -> Answer:
        rules, trump, plays = self.partnership_rules(), self.suit, self.cards(self.plays)
        if len(plays) != len(rules.pack):
            raise MalformedError(
                counted(
                    "plays must list all {count} card, and it has {given}.",
                    "plays must list all {count} cards, and it has {given}.",
                    count=len(rules.pack),
                    given=len(plays),
                )
            )
        played = replay(rules, trump, plays)
        hands = tuple(map(played.played_by, range(rules.players)))
        OpenPlay(rules, trump, hands).play_reported(plays)
        declared = contest(rules, trump, [declarations_in(rules, hand) for hand in hands])
        holder = pair_holder(trump, hands)
        pair = None if holder is None else side_of(holder)
        score = score_deal(rules, tally_of(rules, trump, side_of(self.taker), played.tricks, declared.points, pair))
        steps = [f"{_why(line.reason)}: {line.points[0]} | {line.points[1]}" for line in score.lines]
        if declared.wins_match:
            steps.append(_why(declared.reason))
        return {"score": score.points, "held": score.held, "steps": steps}

"""Which cards may be played to a trick, and why not the others."""

from dataclasses import dataclass
from functools import cached_property

from engine.cards import Card, Cards, MalformedError, Suit, cards, codes, of_suit, quoted, suit
from engine.reasons import Reason, Rule
from engine.rules import BeloteRules, BeziqueRules, Rules
from engine.tricks import beats, winner
from words.message import Message


@dataclass(frozen=True)
class Position:
    """One player's turn at a trick.

    >>> from engine.rules import rules_for
    >>> position(rules_for("bela"), "S/KD 8D/AS 8S 7C").legal
    (AS, 8S)
    """

    rules: Rules
    trump: Suit
    trick: Cards
    hand: Cards
    stock: bool = False
    """Bezique only: cards remain to be drawn."""

    def __str__(self) -> str:
        text = f"{self.trump}/{codes(self.trick)}/{codes(self.hand)}"
        return f"{text}/stock" if self.stock else text

    @property
    def legal(self) -> Cards:
        return self.duty.cards

    @property
    def winners(self) -> Cards:
        """The legal cards that beat all that lies in the trick so far. A card must have been led."""
        return tuple(card for card in self.legal if beats(self.rules, self.trump, card, self.duty.against[0]))

    @cached_property
    def duty(self) -> Reason:
        """The rule that decides this turn. Its `cards` are the legal ones, `against` the card now winning."""
        if not self.trick:
            return Reason(Rule.LEAD, cards=self.hand)
        best = self.trick[winner(self.rules, self.trump, self.trick)]
        higher = tuple(card for card in self.hand if beats(self.rules, self.trump, card, best))
        if isinstance(self.rules, BeziqueRules):
            rule, case, legal = self._bezique_duty(self.rules, higher)
        else:
            rule, case, legal = self._belote_duty(self.rules, higher, best)
        return Reason(rule, case, legal, (best,), self.trick[0].suit)

    def judge(self, card: Card) -> Reason | None:
        """Why `card` is refused, or None if it may be played. It names the most basic duty that the card breaks."""
        if card not in self.hand:
            return Reason(Rule.OWN_CARDS, cards=(card,))
        if card in self.legal:
            return None
        led, duty = self.trick[0].suit, self.duty
        if card.suit is not led and (following := of_suit(self.hand, led)):
            return Reason(Rule.FOLLOW_SUIT, cards=following, against=duty.against, suit=led)
        return duty

    def _bezique_duty(self, rules: BeziqueRules, higher: Cards) -> tuple[Rule, str, Cards]:
        led = self.trick[0].suit
        if self.stock:
            return Rule.FREE_PLAY, "", self.hand
        if following := of_suit(self.hand, led):
            if rules.must_win and of_suit(higher, led):
                return Rule.MUST_WIN, "", of_suit(higher, led)
            return Rule.FOLLOW_SUIT, "", following
        if trumps := of_suit(self.hand, self.trump):
            return Rule.MUST_TRUMP, "", trumps
        return Rule.DISCARD, "trumps" if led is self.trump else "", self.hand

    def _belote_duty(self, rules: BeloteRules, higher: Cards, best: Card) -> tuple[Rule, str, Cards]:
        led = self.trick[0].suit
        partner_winning = len(self.trick) >= 2 and best == self.trick[-2]
        partner = "partner" if partner_winning else ""
        if following := of_suit(self.hand, led):
            beating = of_suit(higher, led)
            if beating and led is self.trump and rules.overtrump:
                return Rule.OVERTRUMP, partner, beating
            if beating and led is not self.trump and rules.beat_plain:
                return Rule.BEAT_PLAIN, partner, beating
            return Rule.FOLLOW_SUIT, "", following
        trumps = of_suit(self.hand, self.trump)
        if not trumps:
            return Rule.DISCARD, "trumps" if led is self.trump else "", self.hand
        if partner_winning and rules.partner_exempt:
            return Rule.PARTNER_EXEMPT, "", self.hand
        if higher:
            if rules.overtrump and best.suit is self.trump:
                return Rule.OVERTRUMP, "void-partner" if partner_winning else "void", higher
            return Rule.MUST_TRUMP, partner, trumps
        return (Rule.UNDERTRUMP, "", trumps) if rules.undertrump else (Rule.UNDERTRUMP, "off", self.hand)


def position(rules: Rules, text: str) -> Position:
    """Read `trump/trick/hand`, with `/stock` after it while Bezique's stock lasts. The inverse of `str`."""
    parts = text.split("/")
    stock = parts[3:] == ["stock"] and rules.has_stock
    if len(parts) != 3 and not stock:
        raise MalformedError(
            Message("{text} is not a position. Write trump/trick/hand, like S/KD 8D/AS 8S 7C.", text=quoted(text))
        )
    return checked_position(rules, suit(parts[0]), cards(parts[1]), cards(parts[2]), stock)


def checked_position(rules: Rules, trump: Suit, trick: Cards, hand: Cards, stock: bool = False) -> Position:
    """A position from untrusted cards."""
    if len(trick) >= rules.players:
        raise MalformedError(
            Message("Too many cards in the trick: at most {most} come before a player's turn.", most=rules.players - 1)
        )
    check_hand(rules, hand)
    whole = physical(rules, trick + hand)
    return Position(rules, trump, whole[: len(trick)], whole[len(trick) :], stock)


def check_hand(rules: Rules, hand: Cards) -> None:
    if not hand:
        raise MalformedError(Message("The hand is empty. Give at least one card."))
    if len(hand) > rules.hand_size:
        raise MalformedError(
            Message(
                "Too many cards in the hand: it has {size}, and {most} is the most.",
                size=len(hand),
                most=rules.hand_size,
            )
        )


def physical(rules: Rules, some: Cards) -> Cards:
    """The same cards, each a different card of the pack: in Bezique a repeated card becomes its twin."""
    found: list[Card] = []
    for card in some:
        copies = [copy for copy in (card, card._replace(twin=not card.twin)) if copy in rules.pack]
        if card not in copies:
            raise MalformedError(Message("Unknown card {code}: only Bezique has twins.", code=str(card)))
        free = [copy for copy in copies if copy not in found]
        if not free:
            if len(copies) == 2:
                too_often = Message("{code} appears too often: the {game} pack has it only twice.")
            else:
                too_often = Message("{code} appears too often: the {game} pack has it only once.")
            raise MalformedError(too_often.filled(code=str(card.face), game=rules.game))
        found.append(free[0])
    return tuple(found)

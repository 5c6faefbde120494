"""Your turn to deal: what the dealer is asked at each point, and what is said of each slip."""

from dataclasses import dataclass
from typing import Self

from engine import dealers_turn as moves
from engine.cards import Card, MalformedError, codes
from engine.dealers_turn import Chore, ChoreKind, DealingProgress, progress_of, routines, turns_a_card_up
from engine.dealing import talon_size
from engine.rules import Rules
from puzzles.exercise import Answer, Exercise, Explanation, Perform, Picture
from puzzles.fields import Fields, partnership
from words.message import Message, counted, one_after_another, sentences
from words.seats import seat_names

_QUESTIONS = {
    ChoreKind.SHUFFLE: Message("The pack is in your hands. **What comes first?**"),
    ChoreKind.OFFER_CUT: Message("Shuffled. **What now?**"),
    ChoreKind.FIND_CUTTER: Message("**Tap the player who cuts.**"),
    ChoreKind.GIVE_TURN_UP: Message("**Tap the player who gets the turn-up.**"),
    ChoreKind.FIND_NEXT: Message("**Tap the player who gets cards next.**"),
    ChoreKind.SIZE_PACKET: Message("**How many cards** does that player get?"),
}
_WHAT_NEXT = Message("**What now?** Go round with more cards, or finish.")


@dataclass(frozen=True)
class Dealing(Exercise):
    """`deal KH`: the card that will be turned up, if the game has one. With `/taker 2`, what follows the bidding.

    An answer is the dealer's moves: all of them, or those up to and including a slip.
    """

    turn_up: Card | None = None
    taker: int | None = None

    word = "deal"

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        count = int(turns_a_card_up(rules))
        turned = fields.cards("turn-up", count, count)
        taker = fields.number("takers", rules.players - 1) if fields.has("taker") else None
        if not routines(rules, taker)[0]:
            raise MalformedError(Message("In {game} nothing is dealt after trumps are chosen.", game=rules.game))
        return cls(rules, turned[0] if turned else None, taker)

    def fields(self) -> list[str]:
        return [
            codes((self.turn_up,) if self.turn_up else ()),
            *([] if self.taker is None else [f"taker {self.taker}"]),
        ]

    def progress(self, made: str) -> DealingProgress:
        return progress_of(self.rules, self.taker, tuple(made.split()))

    @property
    def prompt(self) -> Message:
        if self.taker is None:
            return Message("It is your turn to deal.")
        if self.taker == moves.DEALER:
            return Message("You chose trumps. Finish the deal.")
        return Message("{who} chose trumps. Finish the deal.", who=seat_names(self.rules)[self.taker])

    def question(self, progress: DealingProgress) -> Message:
        """What to ask of a dealer who has not finished. It gives nothing away."""
        assert progress.due
        if progress.due.kind is ChoreKind.FIND_FIRST:
            if self.rules.has_bidding:
                return Message("Dealt. **Tap the player who speaks first.**")
            return Message("Dealt. **Tap the player who leads.**")
        if progress.due.kind is ChoreKind.SIZE_ROUND and not progress.given:
            return Message("The pack is cut, and you close it up. **How many cards at a time?**")
        if progress.due.kind is ChoreKind.GIVE_PACKET and progress.due.packet:
            give = counted(
                "**Tap each player in turn** to give them {count} card.",
                "**Tap each player in turn** to give them {count} cards.",
            )
            return give.filled(count=progress.due.packet.cards)
        return _QUESTIONS.get(progress.due.kind, _WHAT_NEXT)

    @property
    def picture(self) -> Picture:
        return Picture()

    @property
    def ask(self) -> Perform:
        seats, sizes = map(moves.to_seat, range(self.rules.players)), map(moves.by_size, moves.PACKET_SIZES)
        return Perform(frozenset((moves.SHUFFLE, moves.CUT, moves.DEAL, moves.TURN, moves.STOP, *seats, *sizes)))

    @property
    def key(self) -> Answer:
        return Answer(choice=" ".join(chore.move for chore in routines(self.rules, self.taker)[0]))

    def accepts(self, answer: Answer) -> bool:
        return self.progress(answer.choice).due is None

    def spell(self, answer: Answer) -> Message:
        return Message("a proper deal") if self.accepts(answer) else Message("a misdeal")

    @property
    def explanation(self) -> Explanation:
        if self.taker is not None:
            return Explanation(self._last_cards(), None, custom="dealing")
        return Explanation(sentences(self._who_cuts(), self._packets(), self._who_is_first()), None, custom="dealing")

    def consequence(self, answer: Answer) -> Message:
        progress, made = self.progress(answer.choice), answer.choice.split()
        if progress.due is None or len(made) <= len(progress.done):
            return Message("The deal is not finished.")
        return self._slip(progress.due, made[len(progress.done)])

    def _slip(self, due: Chore, move: str) -> Message:
        match due.kind:
            case ChoreKind.SHUFFLE:
                return Message("Shuffle first, or the cards are still in the order of the last tricks.")
            case ChoreKind.OFFER_CUT:
                return Message("Offer the cut before you deal. It shows that you have not arranged the cards.")
            case ChoreKind.FIND_CUTTER if move == moves.to_seat(moves.DEALER):
                return Message("A dealer never cuts their own shuffle.")
            case ChoreKind.FIND_CUTTER:
                return self._who_cuts()
            case ChoreKind.SIZE_ROUND if move in (moves.TURN, moves.STOP):
                return sentences(Message("Not yet: some cards are still to be dealt."), self._packets())
            case ChoreKind.SIZE_ROUND:
                return self._packets()
            case ChoreKind.GIVE_PACKET | ChoreKind.FIND_NEXT:
                return self._order(is_first=due.move == moves.to_seat(moves.DEALER + 1))
            case ChoreKind.TURN_UP:
                has_enough = counted("Everyone has {count} card.", "Everyone has {count} cards.")
                return sentences(has_enough.filled(count=self.rules.first_cards), Message("Turn the next one face up."))
            case ChoreKind.STOP if not turns_a_card_up(self.rules):
                return Message("The whole pack is dealt, and no card is turned up.")
            case ChoreKind.STOP if self.rules.has_stock:
                return Message("Deal no more. The rest of the pack is the stock.")
            case ChoreKind.STOP:
                return Message("Deal no more. The rest of the pack waits until trumps are chosen.")
            case ChoreKind.FIND_FIRST:
                return self._who_is_first()
        return self._last_cards()

    def _who_cuts(self) -> Message:
        if not self.rules.partnerships:
            return Message("Your opponent cuts.")
        if self.rules.clockwise:
            return Message("The player before you cuts: the one on your **right**.")
        return Message("The player before you cuts: the one on your **left**.")

    def _packets(self) -> Message:
        sizes = one_after_another(self.rules.packets)
        if apart := talon_size(self.rules):
            return Message("The packets are **{sizes}**, and then **{apart}** kept apart.", sizes=sizes, apart=apart)
        return Message("The packets are **{sizes}**.", sizes=sizes)

    def _order(self, is_first: bool) -> Message:
        if not self.rules.partnerships:
            order = Message("Each time round, your opponent gets cards first, and then you.")
            return order if is_first else Message("After each packet for your opponent, deal one to yourself.")
        if self.rules.clockwise:
            way = Message("The deal goes **clockwise**, and you come last.")
            start = Message("Start each round on your **left**.")
        else:
            way = Message("The deal goes **anticlockwise**, and you come last.")
            start = Message("Start each round on your **right**.")
        return sentences(start if is_first else Message("Leave nobody out, and give nobody two packets."), way)

    def _who_is_first(self) -> Message:
        if not self.rules.has_bidding:
            return Message("The player who did not deal leads.")
        if self.rules.clockwise:
            return Message("The player on your **left** gets the first cards, and speaks first.")
        return Message("The player on your **right** gets the first cards, and speaks first.")

    def _last_cards(self) -> Message:
        owed = self.rules.hand_size - self.rules.first_cards
        if partnership(self.rules).turn_up_to == "dealer":
            text = Message(
                "Under your rules the dealer keeps the turn-up and gets {fewer} more. The others get {owed}."
            )
        else:
            text = Message("Whoever chose trumps gets the turn-up and {fewer} more. The others get {owed}.")
        return text.filled(owed=owed, fewer=owed - 1)

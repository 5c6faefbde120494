"""What has just happened in a deal and what to do next, told to the seat whose view it is."""

from dataclasses import dataclass

from engine.actions import Declare, Draw, Meld, Move, Pass, Play, Seven, Take
from engine.belote.pair import pair_word
from engine.belote.view import BeloteView
from engine.bezique.melds import SEVEN
from engine.bezique.view import BeziqueView
from engine.board import Phase
from engine.cards import Cards
from engine.match import View
from engine.reasons import Reason, Rule
from engine.tricks import Trick, side_of, why_wins, worth
from words.message import Argument, Message, all_of, bold, counted, in_context, sentences
from words.reasons import PAIR_WORDS, say
from words.seats import seat_names

PASS = in_context("a bid", "Pass")


@dataclass(frozen=True)
class _Deed:
    """One sentence for when the viewer does it, and one for when another player, `{who}`, does."""

    mine: Message
    theirs: Message

    def by(self, seat: int, view: View, **arguments: Argument) -> Message:
        sentence = self.mine if seat == view.seat else self.theirs
        return sentence.filled(who=seat_names(view.rules, view.seat)[seat], **arguments)


_PASSES = _Deed(Message("You pass."), Message("{who} passes."))
_TAKES = _Deed(Message("You make {suit} trumps."), Message("{who} makes {suit} trumps."))
_GETS = _Deed(Message("You get {card}."), Message("{who} gets {card}."))
_DECLARES = _Deed(Message("You declare {points}."), Message("{who} declares {points}."))
_DECLARES_NOTHING = _Deed(Message("You declare nothing."), Message("{who} declares nothing."))
_SHOWS = _Deed(Message("You show {cards}."), Message("{who} shows {cards}."))
_LEADS = _Deed(Message("You lead {card}."), Message("{who} leads {card}."))
_PLAYS = _Deed(Message("You play {card}."), Message("{who} plays {card}."))
_CALLS = _Deed(Message("You call “{Word}”."), Message("{who} calls “{Word}”."))
_MELDS = _Deed(Message("You meld."), Message("{who} melds."))
_USES_SEVEN = _Deed(Message("You use the seven."), Message("{who} uses the seven."))
_WINS = _Deed(Message("**You win the trick**."), Message("**{who} wins the trick**."))
_WINS_POINTS = _Deed(
    counted("**You win the trick**, with {count} point.", "**You win the trick**, with {count} points."),
    counted("**{who} wins the trick**, with {count} point.", "**{who} wins the trick**, with {count} points."),
)

_YOUR_TURN = Message("**Your turn.**")
_YOUR_LEAD = Message("Your lead.")
_FIRST_LEAD = Message("**Your lead:** tap any card.")


def happening(before: View, move: Move, after: View) -> Message:
    """One move, told from one seat's views on either side of it."""
    seat, action = move
    match action:
        case Pass():
            return _PASSES.by(seat, after)
        case Play(card, call):
            played = (_PLAYS if before.trick.cards else _LEADS).by(seat, after, card=card)
            return sentences(played, _narrator(after).announcement(move)) if call else played
        case Draw():
            return Message("You draw {card}.", card=drawn(before, after))
    return _narrator(after).announcement(move)


def drawn(before: View, after: View) -> Cards:
    """The cards that have come into the hand."""
    return tuple(card for card in after.hand if card not in before.hand)


def trick_winner(view: View) -> Message:
    """Who won the last finished trick."""
    return _WINS.by(view.tricks[-1].winner, view)


def last_trick(view: View) -> Message:
    """Who won the last finished trick, what it held and why it was won."""
    trick = view.tricks[-1]
    points, bonus = worth(view.rules, view.trump, trick.cards), view.rules.bonus_for_trick(len(view.tricks))
    return sentences(
        _WINS_POINTS.by(trick.winner, view, count=points) if points else trick_winner(view),
        say(why_wins(view.rules, view.trump, trick.cards)),
        Message("The last trick earns {points} more.", points=bonus) if bonus else None,
    )


def declarations(view: View) -> Message | None:
    """How the contest of declarations came out. None while it is open, or if nobody declared."""
    return _narrator(view).declarations()


def guidance(view: View) -> Message:
    """What the seat should decide now. It must be its turn."""
    return _narrator(view).guidance()


def bubble(view: View, seat: int, trick: Trick) -> Message | None:
    """What a seat has called that still stands beside it while `trick` is on show."""
    return _narrator(view).bubble(seat, trick)


@dataclass(frozen=True)
class _BeloteNarrator:
    view: BeloteView

    def announcement(self, move: Move) -> Message:
        """The bid, declaration or call that was just made."""
        view, (seat, action) = self.view, move
        match action:
            case Take(suit):
                return sentences(_TAKES.by(seat, view, suit=suit), self._rest_of_the_deal())
            case Declare():
                points = view.announced[seat]
                return _DECLARES.by(seat, view, points=all_of(points)) if points else _DECLARES_NOTHING.by(seat, view)
        return _CALLS.by(seat, view, word=self._pair_word(len(view.calls) - 1))

    def declarations(self) -> Message | None:
        view, contest = self.view, self.view.contest
        if not contest or not any(view.announced):
            return None
        shown = [
            _SHOWS.by(seat, view, cards=all_of(one.cards for one in some))
            for seat, some in enumerate(view.shown)
            if some
        ]
        scored = self._declarations_scored()
        if scored is None or contest.wins_match:
            return sentences(*shown, say(contest.reason))
        opposed = any(points for seat, points in enumerate(view.announced) if side_of(seat) != contest.side)
        return sentences(bold(scored), *shown, say(contest.reason) if opposed else None)

    def guidance(self) -> Message:
        view = self.view
        if view.phase is Phase.BID:
            return self._bid_guidance()
        if view.phase is Phase.DECLARE:
            return sentences(
                Message("**You can declare.**"),
                *(say(one.reason) for one in view.declarations),
                Message("Only the side with the strongest declaration scores."),
            )
        if view.trick.cards:
            return sentences(None if view.tricks else self._declarations_scored(), _YOUR_TURN, say(view.position.duty))
        if view.tricks:
            return sentences(last_trick(view), _YOUR_LEAD)
        assert view.taker is not None and view.trump
        return sentences(self.declarations() or _TAKES.by(view.taker, view, suit=view.trump), _FIRST_LEAD)

    def bubble(self, seat: int, trick: Trick) -> Message | None:
        view = self.view
        if view.taker is None:
            this_round = view.bids[view.rules.players :] if view.second_round else view.bids
            return PASS if any(bid.seat == seat for bid in this_round) else None
        for earlier_calls, call in enumerate(view.calls):
            if call.seat == seat and isinstance(call.action, Play) and call.action.card in trick.cards:
                return Message("{Word}!", word=self._pair_word(earlier_calls))
        points = view.announced[seat]
        if points and not view.tricks and seat not in trick.seats:
            return Message("Declares {points}", points=all_of(points))
        return None

    def _pair_word(self, earlier_calls: int) -> Message:
        return PAIR_WORDS[pair_word(self.view.rules, earlier_calls)]

    def _rest_of_the_deal(self) -> Message:
        view = self.view
        if view.turn_up is None or view.turn_up_holder is None:
            return Message("Everyone picks up their last two cards, the talon.")
        picked_up = _GETS.by(view.turn_up_holder, view, card=view.turn_up)
        return sentences(picked_up, Message("The rest of the pack is dealt."))

    def _declarations_scored(self) -> Message | None:
        contest = self.view.contest
        if not contest or contest.side is None:
            return None
        if contest.side == side_of(self.view.seat):
            return Message("We score {points} for declarations.", points=contest.points[contest.side])
        return Message("They score {points} for declarations.", points=contest.points[contest.side])

    def _bid_guidance(self) -> Message:
        view = self.view
        stake = Message("The side that chooses trumps promises to win more points than the other.")
        if forced := view.refusal(Pass()):
            return sentences(Message("**Choose trumps.**"), say(forced))
        if not view.turn_up:
            return sentences(Message("**Choose trumps, or pass.**"), stake)
        if view.second_round:
            return say(Reason(Rule.SECOND_ROUND, suit=view.turn_up.suit))
        return sentences(Message("**Take {suit} as trumps, or pass.**", suit=view.turn_up.suit), stake)


@dataclass(frozen=True)
class _BeziqueNarrator:
    view: BeziqueView

    def announcement(self, move: Move) -> Message:
        """The meld or the seven that was just scored."""
        assert isinstance(move.action, Meld | Seven)
        deed = _MELDS if isinstance(move.action, Meld) else _USES_SEVEN
        return sentences(deed.by(move.seat, self.view), say(self.view.lines[-1].reason))

    def declarations(self) -> None:
        return None

    def guidance(self) -> Message:
        view = self.view
        if view.phase is not Phase.MELD:
            return sentences(self._card_guidance(), self._prospect())
        if view.scored_now:
            seven = Message("You may also use the seven of trumps before you draw.")
            return sentences(say(view.lines[-1].reason), seven)
        return sentences(trick_winner(view), Message("You may score before you draw."))

    def bubble(self, seat: int, trick: Trick) -> None:
        return None

    def _card_guidance(self) -> Message:
        view = self.view
        if view.trick.cards:
            return sentences(_YOUR_TURN, say(view.position.duty))
        if not view.tricks:
            turned = (say(line.reason) for line in view.lines)
            return sentences(*turned, _FIRST_LEAD, Message("Whoever wins a trick may score a meld."))
        if len(view.tricks) == view.rules.stock_tricks:
            gone = Message("The stock is gone: no more melds, and from now on you must follow suit.")
            return sentences(bold(_YOUR_LEAD), gone)
        return sentences(last_trick(view), _YOUR_LEAD) if view.stock_is_gone else bold(_YOUR_LEAD)

    def _prospect(self) -> Message | None:
        """What the next won trick could score."""
        view = self.view
        if view.stock_is_gone:
            return None
        if view.available:
            best = view.available[0]
            return Message("Win a trick and you can meld {cards} for {points}.", cards=best.cards, points=best.points)
        if view.scorable_sevens:
            return Message("Win a trick and your seven of trumps scores {points}.", points=SEVEN)
        return None


def _narrator(view: View) -> _BeloteNarrator | _BeziqueNarrator:
    return _BeloteNarrator(view) if isinstance(view, BeloteView) else _BeziqueNarrator(view)

"""What has just happened in a deal and what to do next, told to the seat whose view it is."""

from dataclasses import dataclass

from engine.actions import Declare, Draw, Move, Pass, Play, Seven, Take
from engine.belote.declarations import Declaration
from engine.belote.pair import pair_word
from engine.belote.view import BeloteView
from engine.bezique.melds import SEVEN
from engine.bezique.view import BeziqueView
from engine.board import Phase
from engine.cards import Cards
from engine.match import View
from engine.reasons import Reason, Rule
from engine.tricks import side_of, why_wins, worth
from words.message import Argument, Message, all_of, bold, counted, sentences
from words.reasons import PAIR_WORDS, say
from words.seats import seat_names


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
_MELDS = _Deed(Message("You meld {meld:a}, for {points}."), Message("{who} melds {meld:a}, for {points}."))
_USES_SEVEN = _Deed(Message("You use the seven."), Message("{who} uses the seven."))
_WINS = _Deed(Message("**You win the trick**."), Message("**{who} wins the trick**."))
_WINS_POINTS = _Deed(
    counted("**You win the trick**, with {count} point.", "**You win the trick**, with {count} points."),
    counted("**{who} wins the trick**, with {count} point.", "**{who} wins the trick**, with {count} points."),
)

_YOUR_TURN = Message("**Your turn.**")
_YOUR_LEAD = Message("Your lead.")
_WHY_STRONGEST = {
    "points": Message("The strongest declaration wins, and its side scores all that it declared."),
    "four": Message("At equal points a four beats a run."),
    "rank": Message("At equal points the higher four wins."),
    "top": Message("At equal points the higher top card wins."),
    "seat": Message("Of equal runs, the one nearer the first lead wins."),
    "trump": Message("Of equal runs, the one in trumps wins."),
}
"""By the case of the contest's reason."""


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


def turned_up_seven(view: View) -> Message | None:
    """Why the dealer has points before any trick is won, while that is news."""
    return _narrator(view).turned_up_seven()


def declarations(view: View) -> Message | None:
    """How the contest came out, while its cards lie on the table. None while it is open, or if nobody declared."""
    return _narrator(view).declarations()


def declarations_recalled(view: View) -> Message | None:
    """The same with its cards, for where they are not on the table."""
    if not (told := declarations(view)):
        return None
    shown = ((seat, all_of(one.cards for one in some)) for seat, some in enumerate(view.shown) if some)
    return sentences(told, *(_SHOWS.by(seat, view, cards=cards) for seat, cards in shown))


def guidance(view: View, thought: Message | None = None) -> Message:
    """What the seat should decide now. It must be its turn. The guide's `thought` displaces what matters less."""
    return _narrator(view).guidance(thought)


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
        scored = self._declarations_scored()
        if scored is None or contest.wins_match:
            return say(contest.reason)
        return sentences(bold(scored), _WHY_STRONGEST.get(contest.reason.case))

    def guidance(self, thought: Message | None) -> Message:
        view = self.view
        if view.phase is Phase.BID:
            return sentences(self._bid_guidance(), thought)
        if view.phase is Phase.DECLARE:
            return sentences(
                Message("**You can declare.**"),
                *map(_worth_of, view.declarations),
                Message("Only the side with the strongest declaration scores."),
            )
        if view.trick.cards:
            news = None if view.tricks else self._declarations_scored()
            return sentences(news, _to_follow(view, None if news else thought))
        if view.tricks:
            return sentences(bold(_YOUR_LEAD), thought) if thought else sentences(last_trick(view), _YOUR_LEAD)
        assert view.taker is not None and view.trump
        choice = None if view.taker == view.seat else _TAKES.by(view.taker, view, suit=view.trump)
        return sentences(self._declarations_scored() or choice, bold(_YOUR_LEAD), thought)

    def turned_up_seven(self) -> None:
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
        if forced := view.refusal(Pass()):
            return sentences(Message("**Choose trumps.**"), say(forced))
        if not view.turn_up:
            return Message("**Choose trumps, or pass.**")
        if view.second_round:
            return say(Reason(Rule.SECOND_ROUND, suit=view.turn_up.suit))
        return Message("**Take {suit} as trumps, or pass.**", suit=view.turn_up.suit)


@dataclass(frozen=True)
class _BeziqueNarrator:
    view: BeziqueView

    def announcement(self, move: Move) -> Message:
        """The meld or the seven that was just scored."""
        if isinstance(move.action, Seven):
            return sentences(_USES_SEVEN.by(move.seat, self.view), say(self.view.lines[-1].reason))
        meld = self.view.melds[move.seat][-1]
        return _MELDS.by(move.seat, self.view, meld=meld.kind, points=meld.points)

    def declarations(self) -> None:
        return None

    def turned_up_seven(self) -> Message | None:
        view = self.view
        return say(view.lines[0].reason) if view.lines and not view.tricks else None

    def guidance(self, thought: Message | None) -> Message:
        view = self.view
        if view.phase is not Phase.MELD:
            return sentences(self._card_guidance(bool(thought)), self._prospect(), thought)
        if view.scored_now:
            seven = Message("You may also use the seven of trumps before you draw.")
            return sentences(self.announcement(Move(view.seat, view.scored_now[-1])), seven)
        has_choice = len({meld.identity for meld in view.available}) > 1
        return sentences(trick_winner(view), (has_choice and thought) or Message("You may score before you draw."))

    def _card_guidance(self, briefly: bool) -> Message:
        view = self.view
        if view.trick.cards:
            is_free = len(view.position.legal) == len(view.hand)
            duty = None if briefly and is_free else say(view.position.duty)
            return sentences(self.turned_up_seven(), _YOUR_TURN, duty)
        if not view.tricks:
            purpose = None if briefly and self._prospect() else Message("Whoever wins a trick may score a meld.")
            return sentences(self.turned_up_seven(), bold(_YOUR_LEAD), purpose)
        if len(view.tricks) == view.rules.stock_tricks:
            gone = Message("The stock is gone: no more melds, and from now on you must follow suit.")
            return sentences(bold(_YOUR_LEAD), gone)
        return sentences(last_trick(view), _YOUR_LEAD) if view.stock_is_gone and not briefly else bold(_YOUR_LEAD)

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


def _to_follow(view: BeloteView, thought: Message | None) -> Message:
    """The duty is left out for a thought only if it bars no card, and the thought only if the duty leaves one."""
    legal, duty = view.position.legal, say(view.position.duty)
    if not thought or len(legal) == 1:
        return sentences(_YOUR_TURN, duty)
    return sentences(_YOUR_TURN if len(legal) == len(view.hand) else duty, thought)


def _worth_of(declaration: Declaration) -> Message:
    if declaration.is_four:
        return say(declaration.reason)
    run = Message("Your run of {size} in {suit} is worth {points}.")
    return run.filled(size=len(declaration.cards), suit=declaration.cards[0].suit, points=declaration.points)


def _narrator(view: View) -> _BeloteNarrator | _BeziqueNarrator:
    return _BeloteNarrator(view) if isinstance(view, BeloteView) else _BeziqueNarrator(view)

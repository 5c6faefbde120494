"""The sentences that the telling of either family of games is made with."""

from dataclasses import dataclass

from engine.match import View
from engine.tricks import why_wins, worth
from words.message import Argument, Message, counted, sentences
from words.reasons import say
from words.seats import seat_names


@dataclass(frozen=True)
class Deed:
    """One sentence for when the viewer does it, and one for when another player, `{who}`, does."""

    mine: Message
    theirs: Message

    def by(self, seat: int, view: View, **arguments: Argument) -> Message:
        sentence = self.mine if seat == view.seat else self.theirs
        return sentence.filled(who=seat_names(view.rules, view.seat)[seat], **arguments)


_WINS = Deed(Message("**You win the trick**."), Message("**{who} wins the trick**."))
_WINS_POINTS = Deed(
    counted("**You win the trick**, with {count} point.", "**You win the trick**, with {count} points."),
    counted("**{who} wins the trick**, with {count} point.", "**{who} wins the trick**, with {count} points."),
)

YOUR_TURN = Message("**Your turn.**")
YOUR_LEAD = Message("Your lead.")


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

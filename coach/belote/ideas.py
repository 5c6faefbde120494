"""The ideas of Belote and bela."""

from coach.ideas import Idea, Ideas
from words.message import Message

IDEAS: Ideas = {
    "take-or-pass": Idea(
        Message("Judging a hand"),
        Message("Judge a hand by its top trumps, its number of trumps and its aces. A fall gives away everything."),
    ),
    "load-partner": Idea(
        Message("Loading your partner's trick"),
        Message("Add points to your partner's trick when it is safe, and hold them back when it is not."),
    ),
    "protect-big-cards": Idea(
        Message("Looking after aces and tens"),
        Message("Most of the points are in a few big cards. Keep yours out of tricks that the opponents may win."),
    ),
    "take-the-trick": Idea(
        Message("Making sure of a trick"),
        Message("When a trick is worth having, play high enough that the next player cannot easily take it from you."),
    ),
    "draw-trumps": Idea(
        Message("Drawing trumps"),
        Message("Lead trumps early to draw the opponents' trumps. Then they cannot trump your aces and tens."),
    ),
    "cash-winners": Idea(
        Message("Cashing winners"),
        Message("A top card is worth nothing until it wins a trick. Play it before it can be trumped or stranded."),
    ),
    "bring-it-home": Idea(
        Message("Bringing a big card home"),
        Message("Win with a big card while it is safe. It may not get another chance."),
    ),
    "keep-a-winner": Idea(
        Message("Keeping a winner"),
        Message("Do not spend a card that can win a trick of its own where another card would do."),
    ),
    "doomed-card": Idea(
        Message("Saving a doomed ace or ten"),
        Message("An ace or a ten that is unlikely to win a trick of its own belongs on your partner's trick."),
    ),
    "keep-a-guard": Idea(
        Message("Keeping a guard"),
        Message("Keep a small card beside a high one, to play when the top card of the suit appears."),
    ),
    "make-a-void": Idea(
        Message("Making a void"),
        Message("Once you have no cards of a suit, your trumps can win its tricks."),
    ),
    "which-trump": Idea(
        Message("Which trump to spend"),
        Message("Spend the trump that would otherwise be caught, and keep the one that is sure to win later."),
    ),
    "count-the-suit": Idea(
        Message("Counting a suit"),
        Message("Each suit has eight cards. The fewer the other hands hold, the likelier it is to be trumped."),
    ),
    "draw-the-last-trump": Idea(
        Message("Drawing the last trump before cashing"),
        Message("Count the trumps. Even the smallest one beats an ace, so draw it before you play your winners."),
    ),
    "hold-trumps": Idea(
        Message("When not to draw trumps"),
        Message("A round of trumps costs your side trumps too. Lead them only when that hurts the opponents more."),
    ),
    "force-trumps": Idea(
        Message("Forcing out trumps"),
        Message("Make the opponents spend their trumps on your small cards, not on your aces and tens."),
    ),
    "which-suit": Idea(
        Message("Which suit to open"),
        Message(
            "Whoever leads a suit plays to it blind. Leave the others to lead those in which you can gain by waiting."
        ),
    ),
    "set-up-a-ten": Idea(
        Message("Setting up a ten"),
        Message("Bring out the ace with a lesser card, and your ten becomes the best of its suit."),
    ),
    "lead-to-partner": Idea(
        Message("Leading for your partner"),
        Message("Choose your lead for your partner's hand as well as your own."),
    ),
    "signals": Idea(
        Message("Signals"),
        Message("The first card that you throw away on your partner's trick tells them what to lead."),
    ),
    "last-trick": Idea(
        Message("Playing for the last trick"),
        Message("The last trick earns a bonus on top of its cards, so keep a trump or another winner for it."),
    ),
    "finesse": Idea(
        Message("The finesse"),
        Message("Keep your top card until it can catch the one just below it, and not only small cards."),
    ),
    "defenders-trump-lead": Idea(
        Message("A defender's trump lead"),
        Message("Defenders seldom lead trumps. Do it to catch a big trump, or to stop the other side trumping."),
    ),
    "read-the-bidding": Idea(
        Message("What the bidding and declarations showed"),
        Message("Calls, declarations and any card that was picked up tell you who holds what. Play on that."),
    ),
    "count-to-contract": Idea(
        Message("Counting to the contract"),
        Message("Keep count of the points. The few that decide the contract are worth more than all the rest."),
    ),
    "sweep": Idea(
        Message("Winning every trick, or stopping it"),
        Message(
            "Winning every trick earns a large bonus. While one side has them all, tricks matter more than points."
        ),
    ),
    "match-score": Idea(
        Message("Playing to the score"),
        Message("Near the end of a match, choose what wins the match, even if something else scores more on average."),
    ),
}

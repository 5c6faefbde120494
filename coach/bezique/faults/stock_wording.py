"""The sentences for each fault of `stock`."""

from coach.faults import FaultWording
from words.message import Message, counted

_WHAT_FITS = Message("Look at which of your cards fit together.")
_READY = Message("You have {meld:a} ready, but you must win a trick to score it.")
_READY_AND_LATE = Message("You have {meld:a} ready, and few tricks are left in which to score it.")
_SEVEN = Message("You hold the seven of trumps, and it has not scored yet.")
_NEARLY_GONE = Message("The stock is nearly gone, and melding ends with it.")
_TRUMPS = Message("Look at your trumps, and think which tricks you will need them for.")
_LOSES_THE_MELD = Message("{card} loses the trick, and you may score a meld only after winning one.")
_WINS_THE_MELD = Message("It wins the trick, so you may meld.")
_EASY_TO_BEAT = Message("{card} is easy to beat, and you may score a meld only after winning a trick.")
_HARD_TO_BEAT = Message("It is harder to beat than {card}, and if it wins you may meld.")
_AT_RISK = Message("See which of your aces and tens might be caught later.")

FAULTS = {
    "breaks-meld": FaultWording(
        idea="keep-meld-cards",
        notice=Message("{cards} already make {meld:a}. You can meld them once you win a trick."),
        fault=Message("{card} is part of {meld:a}, {cards}, which you have not scored yet."),
        merit=Message("Unlike {card}, it leaves {meld:a} whole in your hand."),
    ),
    "spoils-prospect": FaultWording(
        idea="keep-meld-cards",
        notice=_WHAT_FITS,
        fault=Message("{card} is worth keeping: you are one card short of {meld:a}."),
        merit=Message("It keeps {card}, and with it you are one card short of {meld:a}."),
    ),
    "spoils-long-shot": FaultWording(
        idea="keep-meld-cards",
        notice=_WHAT_FITS,
        fault=Message("{card} is worth keeping: it counts towards {meld:a}."),
        merit=Message("It keeps {card}, which counts towards {meld:a}."),
    ),
    "keeps-dead-card": FaultWording(
        idea="count-the-cards",
        notice=Message("Think which kings and {queen:plural} have been played."),
        fault=Message("{card} counts towards {meld:a}, while another of your cards can no longer make a marriage."),
        merit=Message("Both cards that it could marry have gone, while {card} still counts towards {meld:a}."),
    ),
    "throws-seven": FaultWording(
        idea="the-seven",
        notice=_SEVEN,
        fault=Message("{card} has not scored yet, and it is worth {seven_points} after any trick that you win."),
        merit=Message("It keeps {card}, which is worth {seven_points} after any trick that you win."),
    ),
    "throws-seven-and-turn-up": FaultWording(
        idea="the-seven",
        notice=_SEVEN,
        fault=Message(
            "{card} has not scored yet. After a trick that you win, it brings you {seven_points} and {cards}."
        ),
        merit=Message("It keeps {card}, which brings you {seven_points} and {cards} after a trick that you win."),
    ),
    "cannot-swap-seven": FaultWording(
        idea="the-seven",
        notice=_SEVEN,
        fault=Message("{card} loses the trick, and you may swap the seven for {cards} only after you win one."),
        merit=Message("It wins the trick, so you may swap the seven of trumps for {cards}."),
    ),
    "gift": FaultWording(
        idea="protect-big-cards",
        notice=Message("An ace or a ten scores for whoever wins the trick."),
        fault=counted(
            "{card} does not beat {top}, so it hands the other side {count} point.",
            "{card} does not beat {top}, so it hands the other side {count} points.",
        ),
        merit=Message("Unlike {card}, it hands your opponent no points of yours."),
    ),
    "gift-to-twin": FaultWording(
        idea="protect-big-cards",
        notice=Message("Of two identical cards, the first one played wins."),
        fault=counted(
            "Of two identical cards the first wins, so {card} hands your opponent {count} point.",
            "Of two identical cards the first wins, so {card} hands your opponent {count} points.",
        ),
        merit=Message("Unlike {card}, it hands your opponent no points of yours."),
    ),
    "risks-brisque": FaultWording(
        idea="protect-big-cards",
        notice=Message("An ace or a ten scores for whoever wins the trick."),
        fault=Message("{card} is worth {count} to whoever wins the trick, and your opponent may take it."),
        merit=Message("It keeps {card} back, which your opponent might take if you led it."),
    ),
    "leads-loser-with-meld": FaultWording(idea="win-to-meld", notice=_READY, fault=_EASY_TO_BEAT, merit=_HARD_TO_BEAT),
    "leads-loser-too-late": FaultWording(
        idea="last-draws", notice=_READY_AND_LATE, fault=_EASY_TO_BEAT, merit=_HARD_TO_BEAT
    ),
    "leads-loser-with-seven": FaultWording(
        idea="the-seven",
        notice=_SEVEN,
        fault=Message("{card} is easy to beat, and the seven of trumps scores only after you win a trick."),
        merit=Message("It is harder to beat than {card}, and if it wins you may score the seven of trumps."),
    ),
    "leads-to-their-meld": FaultWording(
        idea="last-draws",
        notice=_NEARLY_GONE,
        fault=Message("{card} is easy to beat, and your opponent needs a trick for any last meld."),
        merit=Message("It is harder to beat than {card}, and your opponent cannot meld without winning a trick."),
    ),
    "misses-bonus": FaultWording(
        idea="last-draws",
        notice=Message("Under these rules, this trick earns the {bonus} for the last trick."),
        fault=Message("{card} is not your best try for this trick, which earns {bonus}."),
        merit=Message("It goes after this trick and its {bonus}."),
    ),
    "leads-big-card-too-late": FaultWording(
        idea="bring-it-home",
        notice=_AT_RISK,
        fault=Message("{card} leaves you with a big card that has a better chance now than later."),
        merit=Message("It has a better chance of winning a trick now than later."),
    ),
    "wins-too-little": FaultWording(
        idea="which-card-wins",
        notice=Message("More than one of your cards beats {top}."),
        fault=Message("{card} beats {top}, but leaves you with a big card that may be caught later."),
        merit=Message("It beats {top}, and brings home a big card that may be caught later."),
    ),
    "higher-than-needed": FaultWording(
        idea="which-card-wins",
        notice=Message("More than one of your cards beats {top}."),
        fault=Message("{card} is a higher card than you need to beat {top}."),
        merit=Message("It beats {top}, and you keep {card}."),
    ),
    "gives-up-turn-up": FaultWording(
        idea="last-draws",
        notice=Message("This is the last trick before the stock runs out. Its loser picks up {cards}."),
        fault=Message("{card} wins the trick, and so leaves {cards}, a trump, to your opponent."),
        merit=Message("It lets the trick go, and the loser picks up {cards}, a trump."),
    ),
    "wins-for-nothing": FaultWording(
        idea="lose-the-lead",
        notice=Message("There are no points in this trick. Ask what winning it would gain."),
        fault=Message("{card} wins a trick with no points in it, with nothing to meld, and then you must lead."),
        merit=Message("It keeps {card}, and leaves your opponent to lead again."),
    ),
    "cannot-meld": FaultWording(idea="win-to-meld", notice=_READY, fault=_LOSES_THE_MELD, merit=_WINS_THE_MELD),
    "cannot-meld-in-time": FaultWording(
        idea="last-draws", notice=_READY_AND_LATE, fault=_LOSES_THE_MELD, merit=_WINS_THE_MELD
    ),
    "misses-capture": FaultWording(
        idea="capture-big-cards",
        notice=Message("Your opponent has led {top}, which is worth points, and you can beat it."),
        fault=Message("{card} lets your opponent bring {top} home, though you could capture it."),
        merit=Message("It captures {top}."),
    ),
    "cannot-score-seven": FaultWording(
        idea="the-seven",
        notice=_SEVEN,
        fault=Message("{card} loses the trick, and the seven of trumps scores only after you win one."),
        merit=Message("It wins the trick, so you may score the seven of trumps."),
    ),
    "lets-them-meld": FaultWording(
        idea="last-draws",
        notice=_NEARLY_GONE,
        fault=Message("{card} gives your opponent the trick, and with it one of the last chances to meld."),
        merit=Message("It wins the trick, and takes away one of your opponent's last chances to meld."),
    ),
    "leaves-big-card-out": FaultWording(
        idea="bring-it-home",
        notice=_AT_RISK,
        fault=Message("{card} passes up a chance to bring a big card safely home."),
        merit=Message("It beats {top}, and brings its own points safely home."),
    ),
    "could-win": FaultWording(
        fault=Message("{card} leaves {top} on top, though you could beat it."),
        merit=Message("It beats {top}."),
    ),
    "spends-trump": FaultWording(
        idea="save-trumps",
        notice=_TRUMPS,
        fault=Message("{card} is a trump, which you may need later to win a trick that matters."),
        merit=Message("It saves {card}, a trump, for a trick that matters more."),
    ),
    "spends-higher-trump": FaultWording(
        idea="save-trumps",
        notice=_TRUMPS,
        fault=Message("{card} is a higher trump than you need to spend here."),
        merit=Message("It keeps {card}, the higher trump, for a later trick."),
    ),
    "bares-ten": FaultWording(
        idea="protect-big-cards",
        notice=Message("You will soon have to follow suit. See which of your tens could then be caught."),
        fault=Message("{card} guards {cards} against an ace in the last eight tricks."),
        merit=Message("It keeps {card}, which guards {cards} against an ace in the last eight tricks."),
    ),
    "does-not-make-void": FaultWording(
        idea="trump-control",
        notice=Message("You will soon have to follow suit. Think which suit you would like to trump."),
        fault=Message("{card} leaves you with {suit:a}, where with none you could trump that suit in the ending."),
        merit=Message("It is your last {suit:one}, and with none you can trump that suit in the ending."),
    ),
}

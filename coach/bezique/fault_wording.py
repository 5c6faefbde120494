"""The sentences for each fault of a card in Bezique."""

from coach.faults import FaultWording
from words.message import Message, counted

_NO_POINTS = Message("It is worth no points.")

FAULTS = {
    "gift": FaultWording(
        idea="protect-big-cards",
        fault=counted(
            "{card} does not beat {top}, so it hands the other side {count} point.",
            "{card} does not beat {top}, so it hands the other side {count} points.",
        ),
        merit=Message("It gives away fewer points."),
    ),
    "gift-to-twin": FaultWording(
        idea="protect-big-cards",
        fault=counted(
            "Of two identical cards the first wins, so {card} hands your opponent {count} point.",
            "Of two identical cards the first wins, so {card} hands your opponent {count} points.",
        ),
        merit=Message("It does not throw those points away."),
    ),
    "could-win": FaultWording(
        fault=Message("{card} leaves {top} on top, though you could beat it."),
        merit=Message("It beats {top}."),
    ),
    "wins-too-little": FaultWording(
        idea="bring-it-home",
        fault=Message("{card} beats {top}, but you could bring more points home with this trick."),
        merit=counted(
            "It beats {top} too, and puts {count} point into the trick.",
            "It beats {top} too, and puts {count} points into the trick.",
        ),
    ),
    "higher-than-needed": FaultWording(
        fault=Message("{card} is a higher card than you need to beat {top}."),
        merit=Message("It beats {top} too, and you keep {card}."),
    ),
    "breaks-meld": FaultWording(
        idea="keep-meld-cards",
        fault=Message("{card} is part of {meld:a}, {cards}, which you have not scored yet."),
        merit=Message("It keeps that meld together."),
    ),
    "cannot-meld": FaultWording(
        idea="win-to-meld",
        fault=Message("{card} loses the trick, and you may score a meld only after winning one."),
        merit=Message("It wins the trick, so you may meld."),
    ),
    "risks-brisque": FaultWording(
        idea="protect-big-cards",
        fault=Message("{card} is worth {count} to whoever wins the trick, and your opponent may take it."),
        merit=_NO_POINTS,
    ),
    "spoils-prospect": FaultWording(
        idea="keep-meld-cards",
        fault=Message("{card} is worth keeping: you are one card short of {meld:a}."),
        merit=Message("It keeps your chance of {meld:a}."),
    ),
    "spends-trump": FaultWording(
        idea="save-trumps",
        fault=Message("{card} is a trump, which you may need later to win a trick that matters."),
        merit=Message("It saves your trump."),
    ),
    "loses-brisque": FaultWording(
        idea="protect-big-cards",
        fault=counted(
            "Your opponent can take {card}, and its {count} point.",
            "Your opponent can take {card}, and its {count} points.",
        ),
        merit=_NO_POINTS,
    ),
}

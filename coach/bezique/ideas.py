"""The ideas of Bezique."""

from coach.ideas import Idea, Ideas
from words.message import Message

IDEAS: Ideas = {
    "protect-big-cards": Idea(
        Message("Looking after aces and tens"),
        Message("Only aces and tens score in tricks. Keep yours out of tricks that your opponent may win."),
    ),
    "bring-it-home": Idea(
        Message("Bringing a big card home"),
        Message("Win with a big card while it is safe. It may not get another chance."),
    ),
    "win-to-meld": Idea(
        Message("Winning a trick to meld"),
        Message("You may score a meld only after winning a trick, so a trick is worth most when you have one ready."),
    ),
    "keep-meld-cards": Idea(
        Message("Keeping cards for a meld"),
        Message("Keep the cards of a meld until you have scored it, or it can no longer be made."),
    ),
    "save-trumps": Idea(
        Message("Saving trumps"),
        Message("Keep your trumps for the tricks that you need to win."),
    ),
}

"""The ideas of Bezique."""

from coach.ideas import Idea, Ideas
from words.message import Message

IDEAS: Ideas = {
    "lose-the-lead": Idea(
        Message("Letting your opponent lead"),
        Message(
            "While the stock lasts, the second player has the advantage. Win a trick only when it gains something."
        ),
    ),
    "protect-big-cards": Idea(
        Message("Looking after aces and tens"),
        Message("Only aces and tens score in tricks. Keep yours out of tricks that your opponent may win."),
    ),
    "capture-big-cards": Idea(
        Message("Capturing aces and tens"),
        Message("An ace or a ten that you capture counts twice: you score {brisque}, and your opponent does not."),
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
    "which-card-wins": Idea(
        Message("Which card to win with"),
        Message("When several cards would win the trick, use one that scores, or the one that you will miss least."),
    ),
    "meld-order": Idea(
        Message("When to meld, and in what order"),
        Message("Each trick that you win allows one meld. Choose the order that scores most in the time left."),
    ),
    "the-seven": Idea(
        Message("The seven of trumps"),
        Message(
            "The seven of trumps is worth {seven_points}. "
            "Exchange it when the turn-up is of more use to you than the seven."
        ),
    ),
    "count-the-cards": Idea(
        Message("Counting the cards"),
        Message(
            "There are two of every card. Those that have gone tell you what is safe, and what can still be melded."
        ),
    ),
    "last-draws": Idea(
        Message("The last tricks before the stock runs out"),
        Message("As the stock runs out, win tricks to score your own melds and to shut out your opponent's."),
    ),
    "trump-control": Idea(
        Message("Controlling trumps in the ending"),
        Message("In the last eight tricks, wear down your opponent's trumps and make your own last."),
    ),
    "last-trick": Idea(
        Message("Playing for the last trick"),
        Message("The last trick earns a bonus on top of its cards, so keep a trump or another winner for it."),
    ),
    "match-score": Idea(
        Message("Playing to the score"),
        Message("Near the end of a match, choose what wins the match, even if something else scores more on average."),
    ),
}

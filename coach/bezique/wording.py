"""The coach's sentences for Bezique, by motive."""

from coach.motives import MotiveWording
from coach.wording import NEAR_THE_END, OTHER_HAND_IS_KNOWN
from words.message import Message, counted

_ONE_MELD = Message("Each trick that you win lets you score one meld.")
_RIGHT_TO_MELD = Message("A trick is worth winning for the right to meld, even when it holds no points.")
_SPEND_LOW_CARDS = Message("While there are cards to draw, spend your low cards and keep those that fit together.")
_KEEP_WHAT_FITS = Message("Keep the cards that fit together, and let go of the one that is least likely to score.")
_MELD_IS_READY = Message("{cards} already make {meld:a}. You can meld them once you win a trick.")
_KEEP_MELD_WHOLE = Message("Do not break up a meld before it has scored.")
_LET_MELDED_GO = Message("Once a card has scored, let it go, unless it is likely to score again in another meld.")
_BRISQUES = Message("Every ace and ten in the tricks that you win scores {brisque}.")
_SCORE_THE_SEVEN = Message("After winning a trick, you may score the seven of trumps.")
_FIRST_TO_THE_TARGET = Message("The match ends the moment that a player reaches the target.")

WORDS = {
    "meld": MotiveWording(
        idea="meld-order",
        notice=Message("You won the trick, and your hand holds a meld."),
        principle=(_ONE_MELD, Message("The cards stay yours to play.")),
        why=counted("Meld {melded}: {meld:a}, for {count} point.", "Meld {melded}: {meld:a}, for {count} points."),
        told=counted(
            "This player won the trick and melded {meld:a}, for {count} point.",
            "This player won the trick and melded {meld:a}, for {count} points.",
        ),
    ),
    "meld-best": MotiveWording(
        idea="meld-order",
        notice=Message("You won the trick, and you have more than one meld to choose from."),
        principle=(_ONE_MELD, Message("You may not win another in time, so the biggest usually comes first.")),
        why=counted(
            "Meld {melded}: {meld:a}, for {count} point. No other meld of yours scores more.",
            "Meld {melded}: {meld:a}, for {count} points. No other meld of yours scores more.",
        ),
        told=counted(
            "This player melded {meld:a}, for {count} point. No other meld of theirs scored more.",
            "This player melded {meld:a}, for {count} points. No other meld of theirs scored more.",
        ),
    ),
    "meld-other": MotiveWording(
        idea="meld-order",
        notice=Message("You won the trick, and you have more than one meld to choose from."),
        principle=(_ONE_MELD, Message("The order can matter.")),
        why=counted("Meld {melded}: {meld:a}, for {count} point.", "Meld {melded}: {meld:a}, for {count} points."),
        told=counted(
            "This player melded {meld:a} for {count} point, though a bigger meld was ready too.",
            "This player melded {meld:a} for {count} points, though a bigger meld was ready too.",
        ),
    ),
    "small-first": MotiveWording(
        idea="meld-order",
        notice=Message("You hold a big meld with a smaller one inside it, and there is time to win another trick."),
        principle=Message(
            "Score the smaller meld first and you can score both. The other way round, the smaller one is lost."
        ),
        why=Message("Meld {melded} for {points} now. After your next won trick, {cards} score {later_points}."),
        told=Message(
            "This player melded {melded} for {points} first, so as to score {cards} for {later_points} after another "
            "trick."
        ),
    ),
    "seven-swap": MotiveWording(
        idea="the-seven",
        notice=Message("You hold the seven of trumps, and {cards} lies face up under the stock."),
        principle=(_SCORE_THE_SEVEN, Message("You swap it for the face-up card.")),
        why=Message("Swap {card} for {cards}. You score {points} and gain a higher trump."),
        told=Message("This player swapped {card} for {cards}, which scored {points} and gained a higher trump."),
    ),
    "seven-show": MotiveWording(
        idea="the-seven",
        notice=Message("You hold the seven of trumps, and the face-up card is a seven too."),
        principle=_SCORE_THE_SEVEN,
        why=Message("Show {card}. You score {points} and keep the card."),
        told=counted("This player showed {card}, for {count} point.", "This player showed {card}, for {count} points."),
    ),
    "draw": MotiveWording(
        notice=Message("You have nothing more to score with this trick."),
        principle=Message("The winner of a trick draws first, and then leads."),
        why=Message("Draw a card."),
        told=Message("This player had nothing more to score, and drew a card."),
    ),
    "hold-back": MotiveWording(
        notice=Message("You could score with this trick, but you do not have to."),
        principle=Message("Scoring can use up a card that has a better use later."),
        why=Message("Draw a card, and score nothing yet."),
        told=Message("This player could have scored with the trick, and only drew a card."),
    ),
    "win-for-match": MotiveWording(
        idea="match-score",
        notice=NEAR_THE_END,
        principle=_FIRST_TO_THE_TARGET,
        why=Message("Play {card}. It beats {against}, and the points of this trick win you the match."),
        told=Message("This player beat {against} with {card}, and the points of the trick won the match."),
    ),
    "win-to-save-match": MotiveWording(
        idea="match-score",
        notice=NEAR_THE_END,
        principle=_FIRST_TO_THE_TARGET,
        why=Message("Play {card}, which beats {against}. If you let this trick go, its points lose you the match."),
        told=Message("This player beat {against} with {card}, since losing the trick would have lost the match."),
    ),
    "lead-to-meld": MotiveWording(
        idea="last-draws",
        notice=Message("You have {meld:a} ready, and few tricks are left in which to score it."),
        principle=_RIGHT_TO_MELD,
        why=Message("Lead {card}. Your opponent cannot beat it, so you can then meld {cards} for {points}."),
        told=Message("This player led {card}, which could not be beaten, so as to meld {meld:a} in time."),
    ),
    "lead-top-to-meld": MotiveWording(
        idea="win-to-meld",
        notice=Message("You have {meld:a} ready, but you must win a trick to score it."),
        principle=_RIGHT_TO_MELD,
        why=Message("Lead {card}. Only a trump can beat it, and if it wins you can meld {cards} for {points}."),
        told=Message("This player led {card}, which only a trump could beat, hoping to meld {meld:a}."),
    ),
    "lead-top": MotiveWording(
        idea="bring-it-home",
        notice=Message("You hold a card that no other card of its suit can beat."),
        principle=Message(
            "Leading a top card keeps your other cards together, and your opponent needs a trump to take it."
        ),
        why=counted(
            "Lead {card}. Only a trump can beat it, and if it wins it brings its {count} point home.",
            "Lead {card}. Only a trump can beat it, and if it wins it brings its {count} points home.",
        ),
        told=Message("This player led {card}, which only a trump could beat, and kept their other cards together."),
    ),
    "win-to-meld": MotiveWording(
        idea="win-to-meld",
        notice=Message("You have {meld:a} ready, but you must win a trick to score it."),
        principle=_RIGHT_TO_MELD,
        why=Message("Play {card}. It beats {against}, and you can then meld {cards} for {points}."),
        told=Message("This player won the trick with {card}, for the right to meld {meld:a}."),
    ),
    "capture": MotiveWording(
        idea="capture-big-cards",
        notice=Message("Your opponent has led {against}, which is worth points, and you can beat it."),
        principle=_BRISQUES,
        why=Message("Play {card}. It beats {against}, and the trick scores you {points}."),
        told=Message("This player captured {against} with {card}, and scored {points}."),
    ),
    "bank": MotiveWording(
        idea="bring-it-home",
        notice=Message("You can beat {against} with a card that is itself worth points."),
        principle=(_BRISQUES, Message("They are safest when you play second.")),
        why=counted(
            "Play {card}. It beats {against}, and brings its own {count} point safely home.",
            "Play {card}. It beats {against}, and brings its own {count} points safely home.",
        ),
        told=counted(
            "This player won the trick with {card}, which brought its {count} point safely home.",
            "This player won the trick with {card}, which brought its {count} points safely home.",
        ),
    ),
    "win-for-seven": MotiveWording(
        idea="the-seven",
        notice=Message("You hold the seven of trumps, and it has not scored yet."),
        principle=_SCORE_THE_SEVEN,
        why=Message("Play {card}. It beats {against}, and you can then score {points} with {cards}."),
        told=Message("This player won the trick with {card}, for the right to score the seven of trumps."),
    ),
    "deny": MotiveWording(
        notice=Message("You can beat {against}."),
        principle=Message(
            "Only the winner of a trick may meld, so each trick that you win is one that your opponent cannot use."
        ),
        why=Message("Play {card}. It beats {against}, so your opponent cannot meld this turn."),
        told=Message("This player won the trick with {card}, so that their opponent could not meld that turn."),
    ),
    "shut-out": MotiveWording(
        idea="last-draws",
        notice=Message("The stock is nearly gone, and you can beat {against}."),
        principle=Message("Melding ends with the stock, so a late trick that you win may cost your opponent a meld."),
        why=Message("Play {card}. It beats {against}, and takes away one of your opponent's last chances to meld."),
        told=Message("This player won the trick with {card}, to take away one of their opponent's last melding turns."),
    ),
    "lead-useless": MotiveWording(
        notice=Message("Look for a card that is worth no points and that you need for no meld."),
        principle=_SPEND_LOW_CARDS,
        why=Message("Lead {card}. It is worth no points, it is not a trump, and you need it for no meld."),
        told=Message("This player led {card}, which was worth no points and was needed for no meld."),
    ),
    "lead-melded": MotiveWording(
        notice=Message("Some of your cards have scored already. They lie face up, but they are still yours to play."),
        principle=_LET_MELDED_GO,
        why=Message("Lead {card}. It has scored already, and it gives away no points."),
        told=Message("This player led {card}, which had scored already and gave away no points."),
    ),
    "throw-melded": MotiveWording(
        notice=Message("Some of your cards have scored already. They lie face up, but they are still yours to play."),
        principle=_LET_MELDED_GO,
        why=Message("Play {card} and let this trick go. It has scored already, and it gives away no points."),
        told=Message("This player let the trick go with {card}, which had scored already."),
    ),
    "lead-keeping": MotiveWording(
        idea="keep-meld-cards",
        notice=Message("{cards} belong together: they count towards {meld:a}."),
        principle=_KEEP_WHAT_FITS,
        why=Message("Lead {card}. It is the card that you can best spare, and you keep {cards} for {meld:a}."),
        told=Message("This player led {card}, and kept {cards} for {meld:a}."),
    ),
    "lead-holding": MotiveWording(
        idea="keep-meld-cards",
        notice=_MELD_IS_READY,
        principle=_KEEP_MELD_WHOLE,
        why=Message("Lead {card}. It is the card that you can best spare, and you keep {meld:a} ready to meld."),
        told=Message("This player led {card}, and kept {meld:a} whole until they could score it."),
    ),
    "throw-holding": MotiveWording(
        idea="keep-meld-cards",
        notice=_MELD_IS_READY,
        principle=_KEEP_MELD_WHOLE,
        why=Message("Play {card} and let this trick go. You keep {meld:a} ready to meld after a later trick."),
        told=Message("This player let the trick go with {card}, and kept {meld:a} whole until they could score it."),
    ),
    "lead-least": MotiveWording(
        notice=Message("Look for the card that you are least likely to need."),
        principle=_SPEND_LOW_CARDS,
        why=Message("Lead {card}. It is the card that you can best spare."),
        told=Message("This player led {card} as the card that they could best spare."),
    ),
    "throw-useless": MotiveWording(
        notice=Message(
            "You need not follow suit yet. Look for a card that is worth no points and that you need for no meld."
        ),
        principle=_SPEND_LOW_CARDS,
        why=Message("Play {card} and let this trick go. It gives away no points, and you need it for no meld."),
        told=Message("This player let the trick go with {card}, which was worth no points and was needed for no meld."),
    ),
    "throw-keeping": MotiveWording(
        idea="keep-meld-cards",
        notice=Message("{cards} belong together: they count towards {meld:a}."),
        principle=_KEEP_WHAT_FITS,
        why=Message("Play {card} and let this trick go. You keep {cards} for {meld:a}."),
        told=Message("This player let the trick go with {card}, and kept {cards} for {meld:a}."),
    ),
    "throw-least": MotiveWording(
        notice=Message("You need not follow suit yet. Look for the card that has the least use."),
        principle=_SPEND_LOW_CARDS,
        why=Message("Play {card} and let this trick go. It is the card that you can best spare."),
        told=Message("This player let the trick go with {card}, the card that they could best spare."),
    ),
    "late-last": MotiveWording(
        idea="last-trick",
        notice=OTHER_HAND_IS_KNOWN,
        principle=Message("The last trick scores {points}. Plan the tricks before it so that it falls to you."),
        why=counted(
            "Play {card}. Whatever your opponent does, you can then win the last trick and its {count} point.",
            "Play {card}. Whatever your opponent does, you can then win the last trick and its {count} points.",
        ),
        told=counted(
            "This player chose {card} to make sure of the last trick and its {count} point.",
            "This player chose {card} to make sure of the last trick and its {count} points.",
        ),
    ),
    "late-cash": MotiveWording(
        idea="count-the-cards",
        notice=OTHER_HAND_IS_KNOWN,
        principle=Message("In the last eight tricks, play the cards that cannot be beaten or trumped."),
        why=Message("Lead {card}. Your opponent can neither beat it nor trump it."),
        told=Message("This player led {card}, knowing from the cards gone that it could not be beaten or trumped."),
    ),
    "late-force": MotiveWording(
        idea="trump-control",
        notice=Message("Every {suit:one} that you do not hold has been played, and your opponent still has a trump."),
        principle=Message("A player who cannot follow suit must now trump. Make them do it on a worthless card."),
        why=Message("Lead {card}. It is worth no points, and your opponent must spend a trump on it."),
        told=Message("This player led {card}, to make their opponent spend a trump on a worthless card."),
    ),
    "late-trump": MotiveWording(
        idea="trump-control",
        notice=OTHER_HAND_IS_KNOWN,
        principle=Message("A top trump is sure to win its trick, and an opponent who has a trump must play one."),
        why=Message("Lead {card}. Your opponent has no higher trump."),
        told=Message("This player led {card}, knowing that their opponent had no higher trump."),
    ),
    "late-low": MotiveWording(
        notice=Message("Melding is over. The only cards that carry points now are aces and tens."),
        principle=Message("Lead a worthless card rather than an ace or a ten that could be caught."),
        why=Message("Lead {card}. It gives away no points."),
        told=Message("This player led {card}, which gave away no points."),
    ),
    "late-least": MotiveWording(
        notice=Message("You have only aces and tens left."),
        principle=Message("When every lead is a risk, keep the cards that are most likely to win later."),
        why=Message("Lead {card}, the card that you can best spare."),
        told=Message("This player had only aces and tens left, and led {card}."),
    ),
    "late-win": MotiveWording(
        notice=Message("You can beat {against}."),
        principle=_BRISQUES,
        why=Message("Play {card}. It beats {against}, and the cards in the trick score you {points}."),
        told=counted(
            "This player beat {against} with {card}, for {count} point.",
            "This player beat {against} with {card}, for {count} points.",
        ),
    ),
    "late-take": MotiveWording(
        notice=Message("You can beat {against} without spending an ace or a ten."),
        principle=Message("The winner of a trick chooses the next suit."),
        why=Message("Play {card}. It beats {against} and gives you the lead."),
        told=Message("This player beat {against} with {card}, and took the lead."),
    ),
    "late-lose": MotiveWording(
        notice=Message("No card that you may play beats {against}."),
        principle=Message("Give a lost trick as few points as you can."),
        why=Message("Play {card}. You cannot win the trick, and no card that you may play gives away less."),
        told=Message("This player could not beat {against}, and gave away as little as possible with {card}."),
    ),
    "late-duck": MotiveWording(
        notice=Message("You could beat {against}, but these rules do not make you."),
        principle=Message("A high card can be worth more in a later trick."),
        why=Message("Play {card}, and keep your higher card for later."),
        told=Message("This player let {against} win, and kept a higher card for later."),
    ),
}

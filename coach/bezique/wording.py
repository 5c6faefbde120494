"""The coach's sentences for Bezique, by motive."""

from coach.grounds import MotiveWording
from engine.bezique.melds import MeldKind

_ONE_MELD = "Each trick that you win lets you score one meld."
_RIGHT = "A trick is worth winning for the right to meld, even when it holds no points."
_LOW = "While there are cards to draw, spend your low cards and keep those that fit together."
_FIT = "Keep the cards that fit together, and let go of the one that is least likely to score."
_READY = "{cards} already make {name}. You can meld them once you win a trick."
_HOLD = "Do not break up a meld before it has scored."
_MELDED = "Once a card has scored, let it go, unless it is likely to score again in another meld."
_BRISQUES = "Every ace and ten in the tricks that you win scores 10."
_SEVEN = "After winning a trick, you may score the seven of trumps."
_COUNT = "With nothing left to draw, your opponent holds exactly the cards that are neither played nor yours."

MELD_NAMES: dict[str, str] = {
    MeldKind.MARRIAGE: "a marriage",
    MeldKind.ROYAL_MARRIAGE: "a royal marriage",
    MeldKind.PLAIN_SEQUENCE: "a sequence",
    MeldKind.SEQUENCE: "a sequence in trumps",
    MeldKind.BEZIQUE: "a bezique",
    MeldKind.DOUBLE_BEZIQUE: "a double bezique",
    MeldKind.FOUR_ACES: "four aces",
    MeldKind.FOUR_KINGS: "four kings",
    MeldKind.FOUR_QUEENS: "four queens",
    MeldKind.FOUR_JACKS: "four jacks",
}

WORDS = {
    "meld": MotiveWording(
        "You won the trick, and your hand holds a meld.",
        _ONE_MELD + " The cards stay yours to play.",
        "Meld {card}: {name}, for {0} points.",
        "This player won the trick and melded {name}, for {0} points.",
    ),
    "meld-best": MotiveWording(
        "You won the trick, and you have more than one meld to choose from.",
        _ONE_MELD + " You may not win another in time, so the biggest usually comes first.",
        "Meld {card}: {name}, for {0} points. No other meld of yours scores more.",
        "This player melded {name}, for {0} points. No other meld of theirs scored more.",
    ),
    "meld-other": MotiveWording(
        "You won the trick, and you have more than one meld to choose from.",
        _ONE_MELD + " The order can matter.",
        "Meld {card}: {name}, for {0} points.",
        "This player melded {name} for {0} points, though a bigger meld was ready too.",
    ),
    "small-first": MotiveWording(
        "You hold a big meld with a smaller one inside it, and there is time to win another trick.",
        "Score the smaller meld first and you can score both. The other way round, the smaller one is lost.",
        "Meld {card} for {0} now. After your next won trick, {cards} score {1}.",
        "This player melded {card} for {0} first, so as to score {cards} for {1} after another trick.",
    ),
    "seven-swap": MotiveWording(
        "You hold the seven of trumps, and {cards} lies face up under the stock.",
        _SEVEN + " You swap it for the face-up card.",
        "Swap {card} for {cards}. You score {0} and gain a higher trump.",
        "This player swapped {card} for {cards}, which scored {0} and gained a higher trump.",
    ),
    "seven-show": MotiveWording(
        "You hold the seven of trumps, and the face-up card is a seven too.",
        _SEVEN,
        "Show {card}. You score {0} and keep the card.",
        "This player showed {card}, for {0} points.",
    ),
    "draw": MotiveWording(
        "You have nothing more to score with this trick.",
        "The winner of a trick draws first, and then leads.",
        "Draw a card.",
        "This player had nothing more to score, and drew a card.",
    ),
    "lead-to-meld": MotiveWording(
        "You have {name} ready, and few tricks are left in which to score it.",
        _RIGHT,
        "Lead {card}. Your opponent cannot beat it, so you can then meld {cards} for {0}.",
        "This player led {card}, which could not be beaten, so as to meld {name} in time.",
    ),
    "lead-top-to-meld": MotiveWording(
        "You have {name} ready, but you must win a trick to score it.",
        _RIGHT,
        "Lead {card}. Only a trump can beat it, and if it wins you can meld {cards} for {0}.",
        "This player led {card}, which only a trump could beat, hoping to meld {name}.",
    ),
    "lead-top": MotiveWording(
        "You hold a card that no other card of its suit can beat.",
        "Leading a top card keeps your other cards together, and your opponent needs a trump to take it.",
        "Lead {card}. Only a trump can beat it, and if it wins it brings its {0} points home.",
        "This player led {card}, which only a trump could beat, and kept their other cards together.",
    ),
    "win-to-meld": MotiveWording(
        "You have {name} ready, but you must win a trick to score it.",
        _RIGHT,
        "Play {card}. It beats {against}, and you can then meld {cards} for {0}.",
        "This player won the trick with {card}, for the right to meld {name}.",
    ),
    "capture": MotiveWording(
        "Your opponent has led {against}, which is worth points, and you can beat it.",
        _BRISQUES,
        "Play {card}. It beats {against}, and the trick scores you {0}.",
        "This player captured {against} with {card}, and scored {0}.",
    ),
    "bank": MotiveWording(
        "You can beat {against} with a card that is itself worth points.",
        _BRISQUES + " They are safest when you play second.",
        "Play {card}. It beats {against}, and brings its own {0} points safely home.",
        "This player won the trick with {card}, which brought its {0} points safely home.",
    ),
    "win-for-seven": MotiveWording(
        "You hold the seven of trumps, and it has not scored yet.",
        _SEVEN,
        "Play {card}. It beats {against}, and you can then score {0} with {cards}.",
        "This player won the trick with {card}, for the right to score the seven of trumps.",
    ),
    "deny": MotiveWording(
        "You can beat {against}.",
        "Only the winner of a trick may meld, so each trick that you win is one that your opponent cannot use.",
        "Play {card}. It beats {against}, so your opponent cannot meld this turn.",
        "This player won the trick with {card}, so that their opponent could not meld that turn.",
    ),
    "lead-useless": MotiveWording(
        "Look for a card that is worth no points and that you need for no meld.",
        _LOW,
        "Lead {card}. It is worth no points, it is not a trump, and you need it for no meld.",
        "This player led {card}, which was worth no points and was needed for no meld.",
    ),
    "lead-melded": MotiveWording(
        "Some of your cards have scored already. They lie face up, but they are still yours to play.",
        _MELDED,
        "Lead {card}. It has scored already, and it gives away no points.",
        "This player led {card}, which had scored already and gave away no points.",
    ),
    "throw-melded": MotiveWording(
        "Some of your cards have scored already. They lie face up, but they are still yours to play.",
        _MELDED,
        "Play {card} and let this trick go. It has scored already, and it gives away no points.",
        "This player let the trick go with {card}, which had scored already.",
    ),
    "lead-keeping": MotiveWording(
        "{cards} belong together: they count towards {name}.",
        _FIT,
        "Lead {card}. It is the card that you can best spare, and you keep {cards} for {name}.",
        "This player led {card}, and kept {cards} for {name}.",
    ),
    "lead-holding": MotiveWording(
        _READY,
        _HOLD,
        "Lead {card}. It is the card that you can best spare, and you keep {name} ready to meld.",
        "This player led {card}, and kept {name} whole until they could score it.",
    ),
    "throw-holding": MotiveWording(
        _READY,
        _HOLD,
        "Play {card} and let this trick go. You keep {name} ready to meld after a later trick.",
        "This player let the trick go with {card}, and kept {name} whole until they could score it.",
    ),
    "lead-least": MotiveWording(
        "Look for the card that you are least likely to need.",
        _LOW,
        "Lead {card}. It is the card that you can best spare.",
        "This player led {card} as the card that they could best spare.",
    ),
    "throw-useless": MotiveWording(
        "You need not follow suit yet. Look for a card that is worth no points and that you need for no meld.",
        _LOW,
        "Play {card} and let this trick go. It gives away no points, and you need it for no meld.",
        "This player let the trick go with {card}, which was worth no points and was needed for no meld.",
    ),
    "throw-keeping": MotiveWording(
        "{cards} belong together: they count towards {name}.",
        _FIT,
        "Play {card} and let this trick go. You keep {cards} for {name}.",
        "This player let the trick go with {card}, and kept {cards} for {name}.",
    ),
    "throw-least": MotiveWording(
        "You need not follow suit yet. Look for the card that has the least use.",
        _LOW,
        "Play {card} and let this trick go. It is the card that you can best spare.",
        "This player let the trick go with {card}, the card that they could best spare.",
    ),
    "late-last": MotiveWording(
        _COUNT,
        "The last trick scores {0}. Plan the tricks before it so that it falls to you.",
        "Play {card}. Whatever your opponent does, you can then win the last trick and its {0} points.",
        "This player chose {card} to make sure of the last trick and its {0} points.",
    ),
    "late-cash": MotiveWording(
        _COUNT,
        "In the last eight tricks, play the cards that cannot be beaten or trumped.",
        "Lead {card}. Your opponent can neither beat it nor trump it.",
        "This player led {card}, knowing from the cards gone that it could not be beaten or trumped.",
    ),
    "late-force": MotiveWording(
        "Every {one} that you do not hold has been played, and your opponent still has a trump.",
        "A player who cannot follow suit must now trump. Make them do it on a worthless card.",
        "Lead {card}. It is worth no points, and your opponent must spend a trump on it.",
        "This player led {card}, to make their opponent spend a trump on a worthless card.",
    ),
    "late-trump": MotiveWording(
        _COUNT,
        "A top trump is sure to win its trick, and an opponent who has a trump must play one.",
        "Lead {card}. Your opponent has no higher trump.",
        "This player led {card}, knowing that their opponent had no higher trump.",
    ),
    "late-low": MotiveWording(
        "Melding is over. The only cards that carry points now are aces and tens.",
        "Lead a worthless card rather than an ace or a ten that could be caught.",
        "Lead {card}. It gives away no points.",
        "This player led {card}, which gave away no points.",
    ),
    "late-least": MotiveWording(
        "You have only aces and tens left.",
        "When every lead is a risk, keep the cards that are most likely to win later.",
        "Lead {card}, the card that you can best spare.",
        "This player had only aces and tens left, and led {card}.",
    ),
    "late-win": MotiveWording(
        "You can beat {against}.",
        _BRISQUES,
        "Play {card}. It beats {against}, and the cards in the trick score you {0}.",
        "This player beat {against} with {card}, for {0} points.",
    ),
    "late-take": MotiveWording(
        "You can beat {against} without spending an ace or a ten.",
        "The winner of a trick chooses the next suit.",
        "Play {card}. It beats {against} and gives you the lead.",
        "This player beat {against} with {card}, and took the lead.",
    ),
    "late-lose": MotiveWording(
        "No card that you may play beats {against}.",
        "Give a lost trick as few points as you can.",
        "Play {card}. You cannot win the trick, and no card that you may play gives away less.",
        "This player could not beat {against}, and gave away as little as possible with {card}.",
    ),
    "late-duck": MotiveWording(
        "You could beat {against}, but these rules do not make you.",
        "A high card can be worth more in a later trick.",
        "Play {card}, and keep your higher card for later.",
        "This player let {against} win, and kept a higher card for later.",
    ),
}

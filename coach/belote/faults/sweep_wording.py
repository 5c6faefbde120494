"""The sentences for spoiling a sweep or allowing one, and for the causes that matter only then."""

from coach.faults import FaultWording
from words.message import Message

_NO_TRICK_YET = Message("The opponents have won every trick so far.")
_STOP_THE_SWEEP = Message("The opponents threaten a sweep.")

FAULTS = {
    "spoils-sweep": FaultWording(
        idea="sweep",
        notice=Message("Your side has won every trick so far."),
        aim=Message("Your side is playing for a sweep."),
        fault=Message("Your side has won every trick so far, and {card} is not the way to win them all."),
        merit=Message("It gives your side a better chance of winning every trick."),
    ),
    "unguards-against-sweep": FaultWording(
        idea="sweep",
        notice=_NO_TRICK_YET,
        aim=_STOP_THE_SWEEP,
        fault=Message("Your side has no trick yet, and {card} weakens your {suit}, where one might still come."),
        merit=Message("Your side has no trick yet, so hold on to your {suit}, where one may still come."),
    ),
    "allows-sweep": FaultWording(
        idea="sweep",
        notice=_NO_TRICK_YET,
        aim=_STOP_THE_SWEEP,
        fault=Message("Your side has no trick yet, and {card} is not the way to win one."),
        merit=Message("Your side has no trick yet, so winning one matters more than a few points."),
    ),
    "loser-before-discards": FaultWording(
        idea="sweep",
        fault=Message("{card} may lose to {any}, and you could make the opponents discard first."),
        merit=Message("Both opponents must discard on it, so play it before {card}, which may lose to {any}."),
    ),
    "forces-no-discard": FaultWording(
        idea="sweep",
        fault=Message("{card} passes up a lead on which both opponents must discard, and may throw the wrong card."),
        merit=Message("Both opponents must discard on it, and they may throw the wrong card."),
    ),
    "loser-before-winner": FaultWording(
        idea="sweep",
        fault=Message("{card} may lose to {any}, and you have a winner to play first."),
        merit=Message("No opponent can beat it in its suit, so play it before {card}, which may lose to {any}."),
    ),
    "easier-to-beat": FaultWording(
        idea="sweep",
        fault=Message("More than one card can beat {card} in its suit, and you have a lead that fewer can beat."),
        merit=Message("In its suit an opponent can beat it only with {any}. More cards can beat {card}."),
    ),
    "sets-up-no-winner": FaultWording(
        idea="sweep",
        fault=Message("{card} leaves {cards} in the way of your {suit}. If your partner has it, it could win now."),
        merit=Message("If your partner has {cards} and wins with it, you then hold the best {suit:one}."),
    ),
    "spends-entry": FaultWording(
        idea="sweep",
        fault=Message("{card} could be kept to win the lead back, if your partner can take a trick first."),
        merit=Message("If your partner can win this trick, you still have {card} to win the lead back."),
    ),
    "exposes-stopper": FaultWording(
        idea="sweep",
        fault=Message("If an opponent has {cards}, it can take {card}, which could have won a later trick."),
        merit=Message("It keeps {card} away from {cards}. Once that has gone, {card} could win a trick."),
    ),
    "blocks-partners-suit": FaultWording(
        idea="sweep",
        fault=Message("{card} blocks the suit: if your partner goes on with {any}, you will have to overtake it."),
        merit=Message("It unblocks the suit: if your partner goes on with {any}, you can play {card} under it."),
    ),
    "keeps-suit-never-led": FaultWording(
        idea="sweep",
        fault=Message("The opponents have no {suit} to lead, yet you keep that suit and throw {card}."),
        merit=Message("The opponents have no {suit} to lead, so keep {card}, in a suit that they may still hold."),
    ),
    "throws-long-card": FaultWording(
        idea="sweep",
        fault=Message("{card} could become a winner, if the higher {suit} fall under {cards}."),
        merit=Message("It keeps {card}, which becomes a winner if the higher {suit} fall under {cards}."),
    ),
    "keeps-a-loser": FaultWording(
        idea="sweep",
        fault=Message("{card} leaves you with a lone card that may lose a trick to {any}."),
        merit=Message("It rids you of a lone card that could lose a trick to {any}."),
    ),
}

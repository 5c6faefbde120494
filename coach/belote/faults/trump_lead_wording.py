"""The sentences for the faults of leading a trump, or of not leading one."""

from coach.faults import FaultWording
from words.message import Message

_WHICH_TRUMP = Message("Compare your trumps with those that are still in other hands.")
_BIG_TRUMP_OUT = Message("An opponent may still hold {any}.")
_SPARES_BIG_TRUMP = Message("{card} may give an opponent time to use {any}, which a round of trumps might catch.")
_CATCHES_BIG_TRUMP = Message("A round of trumps may catch {any} before an opponent can use it.")
_NOT_YET_BEST = Message("You hold {cards}, but another hand has a higher trump.")
_LEAVES_TOP_TRUMP = Message("{card} leaves a higher trump out, to catch {cards} later.")
_BRINGS_OUT_TOP_TRUMP = Message("It may bring out a higher trump cheaply, and so clear the way for {cards}.")

FAULTS = {
    "no-trumps-to-draw": FaultWording(
        idea="hold-trumps",
        notice=Message("Count the trumps: the opponents have none left."),
        fault=Message("The opponents have no trumps left, so leading {card} draws none of theirs."),
        merit=Message("The opponents have no trumps left to draw, so yours can wait to win the lead back."),
    ),
    "draws-into-stack": FaultWording(
        idea="hold-trumps",
        notice=Message("One opponent is known to hold {cards}, which is more trumps than you have."),
        fault=Message("One opponent is known to hold {cards}. You have too few trumps to draw them all with {card}."),
        merit=Message("One opponent is known to hold {cards}. You cannot draw them all, so keep your own trumps."),
    ),
    "gives-up-trump-finesse": FaultWording(
        idea="finesse",
        notice=Message("You hold the best trump, and an opponent may hold {any}."),
        fault=Message(
            "If you lead {card}, an opponent with {any} can play a smaller trump under it, if they have one."
        ),
        merit=Message("It keeps {card} waiting, to catch {any} when an opponent has to play it."),
    ),
    "leads-into-top-trump": FaultWording(
        idea="hold-trumps",
        notice=Message("The only trump in another hand is {cards}, and it beats all of yours."),
        fault=Message(
            "The only trump in another hand is {cards}, which will win a trick anyway. {card} just falls to it."
        ),
        merit=Message("The only trump in another hand, {cards}, will win a trick anyway. Do not spend a trump on it."),
    ),
    "shortens-trumps": FaultWording(
        idea="hold-trumps",
        notice=_NOT_YET_BEST,
        fault=Message("Leading {card} leaves {cards} with less protection, while a higher trump is still out."),
        merit=Message("It leaves your trumps whole, so that {cards} may win later without meeting a higher one."),
    ),
    "draws-partners-trumps": FaultWording(
        idea="hold-trumps",
        notice=Message("Your partner has no {suit} left, and may still hold a trump."),
        fault=Message("If your partner has a trump, {card} draws one that they could have used on {suit}."),
        merit=Message("It leaves your partner any trumps that they have, to use on {suit}."),
    ),
    "spends-trump-for-void": FaultWording(
        idea="hold-trumps",
        notice=Message("You have no {suit}, and other hands still do."),
        fault=Message("Leading {card} spends a trump that you could use on {suit}."),
        merit=Message("It keeps {card}, with which you can trump {suit}."),
    ),
    "draws-for-takers": FaultWording(
        idea="defenders-trump-lead",
        notice=Message("The other side chose trumps. Ask yourself whom a round of trumps would help."),
        fault=Message("The other side chose trumps. Leading {card} helps them to draw your side's."),
        merit=Message("The other side chose trumps, so keep {card} and do not draw trumps for them."),
    ),
    "leads-weak-trump": FaultWording(
        idea="hold-trumps",
        notice=_BIG_TRUMP_OUT,
        fault=Message("{card} spends a trump on a lead that an opponent may beat with {any}."),
        merit=Message("It keeps {card} for later. Led now, that trump could lose to {any}."),
    ),
    "trumps-fall-together": FaultWording(
        idea="hold-trumps",
        notice=Message("Your partner may hold trumps too."),
        fault=Message("If your partner has a trump it falls together with {card}, when each could have won a trick."),
        merit=Message("It lets your trumps and any of your partner's win separate tricks."),
    ),
    "cashes-too-soon": FaultWording(
        idea="draw-the-last-trump",
        notice=Message("Count the trumps: the opponents can hold no more than {cards}."),
        fault=Message("An opponent may still hold {any}, and {card} leaves it there to trump one of your winners."),
        merit=Message("The opponents can hold no trump but {any}. Draw trumps first, and your winners are safer."),
    ),
    "spares-big-trump": FaultWording(
        idea="draw-trumps", notice=_BIG_TRUMP_OUT, fault=_SPARES_BIG_TRUMP, merit=_CATCHES_BIG_TRUMP
    ),
    "spares-takers-trump": FaultWording(
        idea="defenders-trump-lead", notice=_BIG_TRUMP_OUT, fault=_SPARES_BIG_TRUMP, merit=_CATCHES_BIG_TRUMP
    ),
    "lets-takers-trump": FaultWording(
        idea="defenders-trump-lead",
        notice=Message("The other side chose trumps. Think about what they want to do with them."),
        fault=Message("{card} leaves the opponents free to use any trumps one at a time, on your side's good cards."),
        merit=Message("An opponent who has a trump must spend it on this lead, and not on your side's good cards."),
    ),
    "no-trump-to-partner": FaultWording(
        idea="read-the-bidding",
        notice=Message("Your partner chose trumps, and may hold the best one left."),
        fault=Message("Your partner chose trumps, and {card} does not help them to draw the opponents'."),
        merit=Message(
            "Your partner chose trumps, so they may well win the trick, and the opponents' trumps are drawn."
        ),
    ),
    "leaves-trumps-out": FaultWording(
        idea="draw-trumps",
        notice=Message("Your side chose trumps, and the opponents may still hold some."),
        fault=Message("{card} leaves the opponents any trumps that they hold, to use on your side's good cards."),
        merit=Message("Anyone who has a trump must play one, which leaves the opponents fewer for your good cards."),
    ),
    "leaves-top-trump-out": FaultWording(
        idea="draw-trumps", notice=_NOT_YET_BEST, fault=_LEAVES_TOP_TRUMP, merit=_BRINGS_OUT_TOP_TRUMP
    ),
    "leaves-takers-top-trump": FaultWording(
        idea="defenders-trump-lead", notice=_NOT_YET_BEST, fault=_LEAVES_TOP_TRUMP, merit=_BRINGS_OUT_TOP_TRUMP
    ),
    "not-the-top-trump": FaultWording(
        idea="which-trump",
        notice=_WHICH_TRUMP,
        fault=Message("An opponent may beat {card} with {any}, and you hold a trump that they cannot beat."),
        merit=Message("No opponent can beat it, while {card} could lose to {any}."),
    ),
    "trump-too-low": FaultWording(
        idea="which-trump",
        notice=_WHICH_TRUMP,
        fault=Message("An opponent may beat {card} with {any}, and you could lead higher than that."),
        merit=Message("Unlike {card}, it cannot be beaten by {any}."),
    ),
    "keeps-exposed-trump": FaultWording(
        idea="which-trump",
        notice=_WHICH_TRUMP,
        fault=Message("{card} leaves you with a big trump that a higher one may catch later."),
        merit=Message("A higher trump is still out, and is likelier to catch it later than now."),
    ),
    "spends-high-trump": FaultWording(
        idea="which-trump",
        notice=_WHICH_TRUMP,
        fault=Message("{card} is a higher trump than this lead needs, and could win a better trick later."),
        merit=Message("It keeps {card}, the higher trump, for a later trick."),
    ),
}

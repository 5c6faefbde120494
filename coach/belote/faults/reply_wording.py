"""The sentences for the faults of a card that follows a lead."""

from coach.faults import FaultWording
from words.message import Message, counted

_PARTNER_IS_WINNING = Message("Your partner is winning with {top}.")
_PARTNER_AT_RISK = Message("Your partner is winning with {top}, but the last player may beat it.")
_LEAVES_PARTNER_UNDER = Message(
    "{card} leaves the trick to your partner's {top:bare}, which the last player might beat with {any}."
)
_PARTNER_TO_PLAY = Message("An opponent is winning with {top}, but your partner has still to play.")
_MORE_THAN_ONE_WINNER = Message("More than one of your cards beats {top}.")
_YOU_COULD_WIN = Message("You could beat {top}, but think about what that would cost.")
_WHAT_TO_KEEP = Message("Think about what each of your cards could still do in a later trick.")
_DISCARD_SPEAKS = Message("This is your first discard on your partner's trick, so it is a signal.")
_GIVES_POINTS = counted(
    "{card} does not beat {top}, so it hands the other side {count} point.",
    "{card} does not beat {top}, so it hands the other side {count} points.",
)
_TOO_FEW_POINTS = Message("{card} beats {top}, but you could bring more points home with this trick.")
_MORE_POINTS = counted(
    "It beats {top}, and puts {count} point into the trick.",
    "It beats {top}, and puts {count} points into the trick.",
)
_TOO_HIGH = Message("{card} is a higher card than you need to beat {top}.")
_HIGH_ENOUGH = Message("It beats {top}, and you keep {card} for a later trick.")

FAULTS = {
    "keeps-exposed-card": FaultWording(
        idea="doomed-card",
        notice=Message("Your partner is winning with {top}, and you hold a big card that another hand can beat."),
        fault=Message(
            "Your partner is winning with {top}, and {card} leaves you with a big card that may be caught later."
        ),
        merit=Message("A higher card of its suit is still out, so put it on this trick, which your side is winning."),
    ),
    "keeps-stranded-winner": FaultWording(
        idea="doomed-card",
        notice=Message("Your partner is winning with {top}. Ask whether each big card of yours will ever win a trick."),
        fault=Message(
            "Your partner is winning with {top}, and {card} leaves you with a big card that may never win a trick."
        ),
        merit=Message(
            "No other hand can beat it in its suit, but it may never win a later trick. Your side is winning this one."
        ),
        merit_with_cards=Message(
            "With {cards} falling it becomes a winner, but may never get a trick. Your side is winning this one."
        ),
    ),
    "leaves-big-card-out": FaultWording(
        idea="bring-it-home",
        notice=Message("You can beat {top} with a big card, which may not get another chance."),
        fault=Message("{card} leaves you with a big card that could go on top now, and may be lost later."),
        merit=Message("It beats {top} now. Kept for later, it may be beaten, trumped or thrown away."),
    ),
    "does-not-trust-partner": FaultWording(
        idea="doomed-card",
        notice=_PARTNER_TO_PLAY,
        fault=Message(
            "Your partner may still win this trick, and {card} leaves you with a big card that may be lost later."
        ),
        merit=Message("Your partner may still win this trick, and that is the best chance to save it."),
    ),
    "wins-too-low": FaultWording(
        idea="take-the-trick",
        notice=Message("More than one of your cards beats {top}, and an opponent plays after you."),
        fault=Message("{card} beats {top}, but the next player may go higher with {any}."),
        merit=Message("Unlike {card}, it cannot be beaten by {any}."),
    ),
    "wins-too-little": FaultWording(
        idea="bring-it-home", notice=_MORE_THAN_ONE_WINNER, fault=_TOO_FEW_POINTS, merit=_MORE_POINTS
    ),
    "trumps-too-little": FaultWording(
        idea="which-trump", notice=_MORE_THAN_ONE_WINNER, fault=_TOO_FEW_POINTS, merit=_MORE_POINTS
    ),
    "misses-finesse": FaultWording(
        idea="finesse",
        notice=Message("You hold the best {suit:one}, and another hand may hold {any}."),
        fault=Message("Once {card} is spent, you can no longer catch {any} with it."),
        merit=Message("It keeps {card}, to catch {any} later."),
    ),
    "higher-than-needed": FaultWording(
        idea="keep-a-winner", notice=_MORE_THAN_ONE_WINNER, fault=_TOO_HIGH, merit=_HIGH_ENOUGH
    ),
    "higher-trump-than-needed": FaultWording(
        idea="which-trump", notice=_MORE_THAN_ONE_WINNER, fault=_TOO_HIGH, merit=_HIGH_ENOUGH
    ),
    "overtakes-partner": FaultWording(
        idea="keep-a-winner",
        notice=_PARTNER_IS_WINNING,
        fault=Message("Your partner is already winning with {top}, and {card} could be kept for another trick."),
        merit=Message("It leaves your partner on top, and keeps {card} for another trick."),
    ),
    "wins-before-partner": FaultWording(
        idea="keep-a-winner",
        notice=_PARTNER_TO_PLAY,
        fault=Message("{card} is spent on a trick that your partner, who plays last, might win without it."),
        merit=Message("Your partner plays last and might beat {top}, so you can keep {card} for another trick."),
    ),
    "wins-too-soon": FaultWording(
        idea="keep-a-winner",
        notice=_YOU_COULD_WIN,
        fault=Message("{card} beats {top}, but could do more in a later trick."),
        merit=Message("It lets {top} stand, and keeps {card} for a later trick."),
    ),
    "could-win": FaultWording(
        idea="take-the-trick",
        notice=Message("An opponent is winning with {top}, and you can beat it."),
        fault=Message("{card} leaves {top} on top, though you could beat it."),
        merit=Message("It beats {top}, which {card} does not."),
    ),
    "leaves-partner-exposed": FaultWording(
        idea="take-the-trick",
        notice=_PARTNER_AT_RISK,
        fault=Message("{card} leaves the trick to your partner's {top:bare}, which the last player may beat."),
        merit=Message("It is harder for the last player to beat than your partner's {top:bare}."),
        fault_with_cards=_LEAVES_PARTNER_UNDER,
        merit_with_cards=Message(
            "The last player cannot beat it, but might beat your partner's {top:bare} with {any}."
        ),
    ),
    "leaves-partner-outranked": FaultWording(
        idea="take-the-trick",
        notice=_PARTNER_AT_RISK,
        fault=_LEAVES_PARTNER_UNDER,
        merit=Message("Only a trump can beat it, while your partner's {top:bare} might lose to {any}."),
    ),
    "leaves-lead-with-partner": FaultWording(
        idea="cash-winners",
        notice=Message("Your partner is winning with {top}. Think about which of you should lead next."),
        fault=Message(
            "{card} leaves the lead with your partner, while you hold top cards that are waiting to be played."
        ),
        merit=Message("It takes over from your partner, so that you can lead next and play {cards}."),
    ),
    "feeds-too-little": FaultWording(
        idea="load-partner",
        notice=_PARTNER_IS_WINNING,
        fault=Message("Your partner is winning with {top}, and {card} brings fewer points home than you could."),
        merit=counted(
            "It adds {count} point to a trick that your side is winning.",
            "It adds {count} points to a trick that your side is winning.",
        ),
    ),
    "does-not-load-ahead": FaultWording(
        idea="load-partner",
        notice=_PARTNER_TO_PLAY,
        fault=Message("Your partner may still win this trick, and {card} puts fewer points into it than you could."),
        merit=Message("Your partner may still win this trick, and it adds more points than {card} would."),
    ),
    "feeds-unsafely": FaultWording(
        idea="load-partner",
        notice=_PARTNER_AT_RISK,
        fault=Message("An opponent may still beat your partner's {top:bare}, and would then win {card} too."),
        merit=Message("An opponent may still beat your partner's {top:bare}, so it is too soon to add {card}."),
    ),
    "gift": FaultWording(
        idea="protect-big-cards",
        notice=Message("An opponent is winning with {top}. See which of your cards would be lost with the trick."),
        fault=_GIVES_POINTS,
        merit=Message("It keeps {card}, which cannot beat {top}, out of the opponents' tricks."),
    ),
    "small-gift": FaultWording(
        fault=Message("{card} does not beat {top}, and puts more points at risk than you need to."),
        merit=Message("It puts fewer points at risk than {card}."),
    ),
    "relies-on-partner": FaultWording(
        idea="protect-big-cards",
        notice=_PARTNER_TO_PLAY,
        fault=counted(
            "{card} does not beat {top}, so it stakes {count} point on your partner winning the trick.",
            "{card} does not beat {top}, so it stakes {count} points on your partner winning the trick.",
        ),
        merit=Message("It does not stake {card} on your partner winning the trick."),
    ),
    "bares-big-card": FaultWording(
        idea="keep-a-guard",
        notice=Message("You hold {cards}, and a higher {suit:one} is in another hand."),
        fault=Message("{card} is protection for {cards}, while a higher {suit:one} is still out."),
        merit=Message("It keeps {card} to protect {cards}, while a higher {suit:one} is still out."),
    ),
    "throws-trump": FaultWording(
        idea="keep-a-winner",
        notice=_WHAT_TO_KEEP,
        fault=Message("{card} is a trump, and is spent here without winning the trick."),
        merit=Message("It keeps {card}, a trump, for a trick that it may win."),
    ),
    "spends-winner": FaultWording(
        idea="keep-a-winner",
        notice=_WHAT_TO_KEEP,
        fault=Message("No other hand has a higher {suit:one} than {card}, so it could win a later trick."),
        merit=Message("It keeps {card} for a later trick, since no other hand has a higher {suit:one}."),
        fault_with_cards=Message(
            "With {cards} falling in this trick, {card} would become a winner in {suit} if you kept it."
        ),
        merit_with_cards=Message(
            "It keeps {card}, which becomes a winner in {suit} with {cards} falling in this trick."
        ),
    ),
    "throws-second-best": FaultWording(
        idea="keep-a-winner",
        notice=Message("See which {suit} are still in other hands."),
        fault=Message("{card} beats {suit:a} that is still in another hand, so it may yet win a later trick."),
        merit=Message("It keeps {card}, which has the better chance of winning a later round of {suit}."),
    ),
    "shortens-suit": FaultWording(
        idea="keep-a-guard",
        notice=Message("The other hands still hold {suit}, so that suit may be led again."),
        fault=Message("{card} shortens your {suit}, which you may need when that suit is led."),
        merit=Message("It keeps both {card} and {cards}, for when {suit} are led."),
    ),
    "throws-link-to-partner": FaultWording(
        idea="lead-to-partner",
        notice=Message("Your partner has no {suit} left, and may still hold a trump."),
        fault=Message("{card} is your last {suit:one}, which you could lead for your partner to trump."),
        merit=Message("It keeps {card}, which you could lead later for your partner to trump."),
    ),
    "false-request": FaultWording(
        idea="signals",
        notice=_DISCARD_SPEAKS,
        fault=Message("As a signal, {card} tells your partner that you hold {cards}, and you do not."),
        merit=Message("As a signal, {card} would tell your partner that you hold {cards}, and you do not."),
    ),
    "false-refusal": FaultWording(
        idea="signals",
        notice=_DISCARD_SPEAKS,
        fault=Message("As a signal, {card} tells your partner that you lack the best {suit:one}, and you hold it."),
        merit=Message("As a signal, {card} would tell your partner that you lack {cards}, and you hold it."),
    ),
    "sends-no-signal": FaultWording(
        idea="signals",
        notice=_DISCARD_SPEAKS,
        fault=Message("{card} misses the chance to tell your partner which suit to lead."),
        merit=Message("As a signal, it tells your partner that you hold {cards}, and asks for {suit}."),
    ),
}

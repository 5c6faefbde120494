"""The sentences for the faults of leads outside trumps."""

from coach.faults import FaultWording
from words.message import Message, counted

_COUNT_THE_SUIT = Message("Count the {suit}: the other three hands hold {count} between them.")
_OPPONENT_IS_VOID = Message("An opponent has no {suit} left, and may still hold a trump.")
_PARTNER_IS_VOID = Message("Your partner has no {suit} left, and may still hold a trump.")
_TEN_WITHOUT_ACE = Message("You hold {cards}, and a higher {suit:one} is in another hand.")
_MISSES_MASTER = Message(
    "Your partner is known to hold {cards}, and {card} does not give them the chance to win with it."
)
_LEADS_TO_MASTER = Message("Your partner is known to hold {cards}, the best {suit:one} in the other hands.")
_YOUR_WINNERS = Message("Look for the cards of yours that no other hand can beat in their suit.")

FAULTS = {
    "may-be-trumped": FaultWording(
        idea="protect-big-cards",
        notice=_OPPONENT_IS_VOID,
        fault=Message("An opponent who has still to play has no {suit}, and may trump {card}."),
        merit=Message("It keeps {card} away from an opponent who has no {suit}, and may trump it."),
    ),
    "may-be-beaten": FaultWording(
        idea="protect-big-cards",
        notice=Message("An opponent who has still to play may hold {any}."),
        fault=Message("An opponent who has still to play may hold {any}, and take {card} with it."),
        merit=Message("It keeps {card} out of reach of {any} for now."),
    ),
    "suit-may-not-go-round": FaultWording(
        idea="count-the-suit",
        notice=_COUNT_THE_SUIT,
        fault=counted(
            "The other three hands hold {count} {suit:one} in all, so an opponent may have none and trump {card}.",
            "The other three hands hold {count} {suit} in all, so an opponent may have none and trump {card}.",
        ),
        merit=counted(
            "It keeps {card} for later. With {count} {suit:one} in the other hands, an opponent might trump it now.",
            "It keeps {card} for later. With {count} {suit} in the other hands, an opponent might trump it now.",
        ),
    ),
    "gives-up-finesse": FaultWording(
        idea="finesse",
        notice=Message("You hold the best {suit:one}, and an opponent may hold {any}."),
        fault=Message("Led now, {card} may catch only small cards, and leave {any} as the best {suit:one}."),
        merit=Message("It keeps {card} waiting, to catch {any} later."),
    ),
    "spares-short-ten": FaultWording(
        idea="count-the-suit",
        notice=_COUNT_THE_SUIT,
        fault=Message("Few {suit} are left in the other hands, and {card} passes up the chance to catch {any}."),
        merit=Message("Few {suit} are left in the other hands, so {any} may fall under it."),
    ),
    "cashes-too-late": FaultWording(
        idea="cash-winners",
        notice=Message("You hold the best {suit:one}, and the opponents may still hold trumps."),
        fault=Message("{card} leaves a winner in your hand, and the longer it waits the likelier it is to be trumped."),
        merit=Message(
            "No other hand has a higher {suit:one}, and the longer you wait the likelier the suit is to be trumped."
        ),
    ),
    "not-the-master": FaultWording(
        idea="cash-winners",
        notice=_YOUR_WINNERS,
        fault=Message("{card} can be beaten in its suit, and you hold a card that cannot."),
        merit=Message("No other hand has a higher card of its suit, which is not true of {card}."),
    ),
    "strands-winner": FaultWording(
        idea="cash-winners",
        notice=_YOUR_WINNERS,
        fault=Message("After {card} you may not get another good chance to play your winner in another suit."),
        merit=Message(
            "No other hand can beat it in its suit, and after {card} you may not get as good a chance to play it."
        ),
    ),
    "cashes-the-lesser": FaultWording(
        idea="cash-winners",
        notice=Message("You hold more than one top {suit:one}, and the suit may go round only once."),
        fault=Message("{card} is not the most valuable of your top {suit}, and the next round may be lost."),
        merit=Message("It wins as surely as {card} and is worth more, so it should go first."),
    ),
    "misses-shown-card": FaultWording(
        idea="read-the-bidding",
        notice=Message("Remember what everybody has been shown: your partner holds {cards}."),
        fault=_MISSES_MASTER,
        merit=_LEADS_TO_MASTER,
    ),
    "misses-partners-master": FaultWording(
        idea="lead-to-partner",
        notice=Message("From the cards played and shown, your partner must hold {cards}."),
        fault=_MISSES_MASTER,
        merit=_LEADS_TO_MASTER,
    ),
    "ignores-signal": FaultWording(
        idea="signals",
        notice=Message("Your partner threw {cards} on your trick. Think about what that says."),
        fault=Message("{card} ignores your partner's signal with {cards}."),
        merit=Message("Your partner threw {cards} on your trick, which as a signal asks for {suit}."),
    ),
    "misses-partners-void": FaultWording(
        idea="lead-to-partner",
        notice=_PARTNER_IS_VOID,
        fault=Message("{card} passes up {suit}, which your partner may be able to trump."),
        merit=Message("Your partner has no {suit}, and can trump it if they have a trump left."),
    ),
    "misses-partners-short-suit": FaultWording(
        idea="count-the-suit",
        notice=_COUNT_THE_SUIT,
        fault=Message(
            "{card} passes up {suit}, which are so short in the other hands that your partner may trump them."
        ),
        merit=Message("Few {suit} are left in the other hands, so your partner may have none and be able to trump."),
    ),
    "does-not-return-suit": FaultWording(
        idea="lead-to-partner",
        notice=Message("Remember which suit your partner chose to lead."),
        fault=Message("{card} does not return your partner's suit, in which they may hold the best card."),
        merit=Message("Your partner led {suit} earlier, and may hold the best one left."),
    ),
    "opens-tens-suit": FaultWording(
        idea="which-suit",
        notice=_TEN_WITHOUT_ACE,
        fault=Message("Leading {card} takes protection away from {cards}, while a higher {suit:one} is still out."),
        merit=Message(
            "It leaves your {suit} alone. With a higher one out, {cards} is safer if another player leads them."
        ),
    ),
    "opens-aces-suit": FaultWording(
        idea="which-suit",
        notice=Message("You hold {cards}, and an opponent may hold the next best {suit:one}."),
        fault=Message("Leading {card} from under {cards} may let an opponent win with the next best {suit:one}."),
        merit=Message("It leaves your {suit} alone, since {cards} does more if another player leads them."),
    ),
    "leads-to-shown-card": FaultWording(
        idea="read-the-bidding",
        notice=Message("Remember what everybody has been shown: an opponent holds {cards}."),
        fault=Message("An opponent is known to hold {cards}, and {card} leads straight to it."),
        merit=Message("It stays away from {suit}, in which an opponent is known to hold {cards}."),
    ),
    "leads-refused-suit": FaultWording(
        idea="signals",
        notice=Message("Your partner threw {cards} on your trick. Think about what that says."),
        fault=Message(
            "Your partner's signal with {cards} says that they lack the best {suit:one}, yet {card} leads the suit."
        ),
        merit=Message(
            "It stays away from {suit}: your partner's signal with {cards} says that they lack the best one."
        ),
    ),
    "lets-them-trump": FaultWording(
        idea="which-suit",
        notice=_OPPONENT_IS_VOID,
        fault=Message("An opponent has no {suit}, so {card} may let them win a trick by trumping."),
        merit=Message("It stays away from {suit}, which an opponent lacks and would be glad to trump."),
    ),
    "leads-short-suit": FaultWording(
        idea="count-the-suit",
        notice=_COUNT_THE_SUIT,
        fault=Message("Few {suit} are left in the other hands, so {card} may let an opponent win by trumping."),
        merit=Message("It stays away from {suit}. Few are left in the other hands, so an opponent might trump them."),
    ),
    "makes-partner-trump": FaultWording(
        idea="lead-to-partner",
        notice=_PARTNER_IS_VOID,
        fault=Message("Your partner has no {suit}, so {card} may make them spend a trump."),
        merit=Message("It stays away from {suit}, on which your partner might have to spend a trump."),
    ),
    "does-not-set-up-ten": FaultWording(
        idea="set-up-a-ten",
        notice=_TEN_WITHOUT_ACE,
        fault=Message("{card} does nothing to bring out the card that beats {cards}."),
        merit=Message("It may bring out the higher {suit:one}, and then {cards} is the best one left."),
    ),
    "keeps-doomed-ten": FaultWording(
        idea="doomed-card",
        notice=Message("You hold a big card that another hand can beat, and that hand may be your partner's."),
        fault=Message("{card} leaves you with a big card that is likelier to be caught later than now."),
        merit=Message("It is likelier to be caught later than now, when your partner may be the one who can beat it."),
    ),
    "lead-too-low": FaultWording(
        idea="take-the-trick",
        notice=Message("See which {suit} are still in other hands."),
        fault=Message("An opponent may beat {card} with {any}, and you could lead higher than that."),
        merit=Message("Unlike {card}, it cannot be beaten by {any}."),
    ),
    "does-not-force": FaultWording(
        idea="force-trumps",
        notice=_OPPONENT_IS_VOID,
        fault=Message("{card} passes up the chance to make an opponent spend a trump on a small card."),
        merit=Message("An opponent has no {suit}. If they trump it, they have spent a trump on a small card."),
    ),
    "does-not-force-short-suit": FaultWording(
        idea="force-trumps",
        notice=_COUNT_THE_SUIT,
        fault=Message("{card} passes up a suit on which an opponent may well have to spend a trump."),
        merit=Message(
            "Too few {suit} are left for everybody to follow, so an opponent may have to spend a trump on it."
        ),
    ),
    "does-not-make-void": FaultWording(
        idea="make-a-void",
        notice=Message("You have only one {suit:one}, and you hold a trump."),
        fault=Message("{card} leaves you with a lone card of another suit, which stops you trumping that suit."),
        merit=Message("It is your last {suit:one}, so afterwards you can trump that suit."),
    ),
    "leads-suit-blind": FaultWording(
        idea="which-suit",
        notice=Message("In {suit}, the other hands still hold {cards}."),
        fault=Message("Leading {card} lets an opponent play last in {suit}, with {cards} still to be won."),
        merit=Message("It leaves {suit} for later. With {cards} still to be won, it pays not to lead that suit now."),
    ),
}

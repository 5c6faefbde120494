"""The sentences for each fault of `ending` that `stock` does not have too."""

from coach.faults import FaultWording
from coach.wording import OTHER_HAND_IS_KNOWN
from words.message import Message, counted

_COUNT_TRUMPS = Message("Work out your opponent's trumps, and set them beside your own.")

FAULTS = {
    "late-leads-brisque": FaultWording(
        idea="protect-big-cards",
        notice=OTHER_HAND_IS_KNOWN,
        fault=counted(
            "Your opponent can take {card}, and its {count} point.",
            "Your opponent can take {card}, and its {count} points.",
        ),
        merit=Message("It keeps {card} back, which your opponent could take if you led it."),
    ),
    "late-bares-ten": FaultWording(
        idea="protect-big-cards",
        notice=OTHER_HAND_IS_KNOWN,
        fault=Message("{card} guards {cards} against a higher card in your opponent's hand."),
        merit=Message("It keeps {card}, which guards {cards} against a higher card in your opponent's hand."),
    ),
    "late-spends-catcher": FaultWording(
        idea="capture-big-cards",
        notice=OTHER_HAND_IS_KNOWN,
        fault=Message("Your opponent holds {cards}, which {card} might catch later."),
        merit=Message("It keeps {card}, to catch {any} later."),
    ),
    "late-spares-big-card": FaultWording(
        idea="capture-big-cards",
        notice=OTHER_HAND_IS_KNOWN,
        fault=Message("{card} gives your opponent time to save {any}."),
        merit=Message("Your opponent holds {cards}, must follow suit, and cannot beat it."),
    ),
    "late-cashes-too-late": FaultWording(
        idea="count-the-cards",
        notice=OTHER_HAND_IS_KNOWN,
        fault=Message("{card} passes over a big card that is sure to win now, and may not be later."),
        merit=Message("Your opponent can neither beat it nor trump it now, but that will not last."),
    ),
    "late-does-not-force": FaultWording(
        idea="trump-control",
        notice=_COUNT_TRUMPS,
        fault=Message("{card} passes up a chance to make your opponent spend a trump."),
        merit=Message("Your opponent has no {suit}, and must spend a trump on it."),
    ),
    "late-lets-them-trump": FaultWording(
        idea="trump-control",
        notice=_COUNT_TRUMPS,
        fault=Message("Your opponent has no {suit}, so {card} lets them bring {any} home by trumping."),
        merit=Message("Leading {card} would let your opponent bring {any} home by trumping."),
    ),
    "late-leaves-trumps-out": FaultWording(
        idea="trump-control",
        notice=_COUNT_TRUMPS,
        fault=Message("{card} leaves your opponent's trumps alone, and here they need drawing."),
        merit=Message("It draws one of your opponent's trumps."),
    ),
    "late-spends-trump": FaultWording(
        idea="trump-control",
        notice=_COUNT_TRUMPS,
        fault=Message("{card} shortens your own trumps, which you need for later tricks."),
        merit=Message("It keeps {card}, so that your trumps last longer."),
    ),
    "late-spends-higher-trump": FaultWording(
        idea="trump-control",
        notice=_COUNT_TRUMPS,
        fault=Message("{card} is a higher trump than you need to spend here."),
        merit=Message("It keeps {card}, the higher trump, for a later trick."),
    ),
    "late-does-not-make-void": FaultWording(
        idea="trump-control",
        notice=OTHER_HAND_IS_KNOWN,
        fault=Message("{card} leaves you with {suit:a}, where with none you could trump that suit."),
        merit=Message("It is your last {suit:one}, so you can then trump that suit."),
    ),
    "late-leads-to-big-card": FaultWording(
        idea="count-the-cards",
        notice=OTHER_HAND_IS_KNOWN,
        fault=Message("{card} lets your opponent win the trick with {any}, and so bring it home."),
        merit=Message("Leading {card} would let your opponent bring {any} home."),
    ),
    "late-does-not-set-up-ten": FaultWording(
        idea="protect-big-cards",
        notice=OTHER_HAND_IS_KNOWN,
        fault=Message("{card} leaves {cards} under a higher card of your opponent's."),
        merit=Message("It makes your opponent play {suit:a} now, while you keep {cards} back."),
    ),
    "late-throws-winner": FaultWording(
        idea="count-the-cards",
        notice=OTHER_HAND_IS_KNOWN,
        fault=Message("Your opponent has no higher {suit:one} than {card}, so it is worth keeping."),
        merit=Message("It keeps {card}, and your opponent has no higher {suit:one}."),
    ),
    "late-takes-the-lead": FaultWording(
        idea="count-the-cards",
        notice=OTHER_HAND_IS_KNOWN,
        fault=Message("{card} wins the trick, but here it is better to keep it and let your opponent lead."),
        merit=Message("It keeps {card}, and leaves your opponent to lead again."),
    ),
    "late-loses-last-trick": FaultWording(
        idea="last-trick",
        notice=Message("Work out who will win the last trick."),
        fault=Message("The order of your last cards matters, and {card} is the wrong one to play now."),
        merit=Message("It plays your last cards in the order that wins the last trick."),
    ),
}

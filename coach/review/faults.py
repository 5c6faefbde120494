"""What can be wrong with a card beside a better one, and the words for it."""

from typing import NamedTuple

from engine.bezique.melds import MeldKind
from engine.cards import Card, Cards
from engine.match import View
from engine.tricks import Trick
from words.message import Message, any_of, counted


class Fault(NamedTuple):
    """A fault that has been checked against the view, with the facts behind it."""

    id: str
    """A key of `CONTRASTS`."""
    cards: Cards = ()
    meld: MeldKind | None = None


class Contrast(NamedTuple):
    fault: Message
    """It does not name the better card, so that the learner can try again."""
    merit: Message
    """How the better card avoids the fault."""


_OUT_OF_DANGER = Message("It keeps {card} out of danger for now.")
_NO_POINTS = Message("It is worth no points.")

CONTRASTS = {
    "gift": Contrast(
        counted(
            "{card} does not beat {top}, so it hands the other side {count} point.",
            "{card} does not beat {top}, so it hands the other side {count} points.",
        ),
        Message("It gives away fewer points."),
    ),
    "gift-to-twin": Contrast(
        counted(
            "Of two identical cards the first wins, so {card} hands your opponent {count} point.",
            "Of two identical cards the first wins, so {card} hands your opponent {count} points.",
        ),
        Message("It does not throw those points away."),
    ),
    "relies-on-partner": Contrast(
        counted(
            "{card} does not beat {top}, so it stakes {count} point on your partner winning the trick.",
            "{card} does not beat {top}, so it stakes {count} points on your partner winning the trick.",
        ),
        Message("It risks fewer points."),
    ),
    "could-win": Contrast(
        Message("{card} leaves {top} on top, though you could beat it."),
        Message("It beats {top}."),
    ),
    "feeds-too-little": Contrast(
        Message("Your partner is winning with {top}, and {card} brings fewer points home than you could."),
        counted(
            "It adds {count} point to the trick that your partner is winning.",
            "It adds {count} points to the trick that your partner is winning.",
        ),
    ),
    "overtakes-partner": Contrast(
        Message("Your partner is already winning with {top}, and {card} could be kept for another trick."),
        Message("It leaves your partner on top."),
    ),
    "feeds-unsafely": Contrast(
        Message("An opponent may still beat your partner's {top:bare}, and would then win {card} too."),
        _OUT_OF_DANGER,
    ),
    "may-be-trumped": Contrast(
        Message("An opponent who has still to play has no {suit}, and may trump {card}."),
        _OUT_OF_DANGER,
    ),
    "may-be-beaten": Contrast(
        Message("An opponent who has still to play may hold {any}, and take {card} with it."),
        _OUT_OF_DANGER,
    ),
    "wins-too-little": Contrast(
        Message("{card} beats {top}, but you could bring more points home with this trick."),
        counted(
            "It beats {top} too, and puts {count} point into the trick.",
            "It beats {top} too, and puts {count} points into the trick.",
        ),
    ),
    "higher-than-needed": Contrast(
        Message("{card} is a higher card than you need to beat {top}."),
        Message("It beats {top} too, and you keep {card}."),
    ),
    "leads-weak-trump": Contrast(
        Message("{card} spends a trump on a lead that an opponent may well beat."),
        Message("It keeps that trump for later."),
    ),
    "no-trumps-to-draw": Contrast(
        Message("The opponents have no trumps left, so leading {card} draws none of theirs."),
        Message("Your trump can wait."),
    ),
    "draws-for-takers": Contrast(
        Message("The other side chose trumps. Leading {card} helps them to draw your side's."),
        Message("It keeps your trump for later."),
    ),
    "leaves-trumps-out": Contrast(
        Message("{card} leaves the opponents any trumps that they hold, to use on your side's good cards."),
        Message("Anyone who has a trump must play one."),
    ),
    "not-the-master": Contrast(
        Message("{card} can be beaten in its suit, and you hold a card that cannot."),
        Message("No other hand has a higher card of its suit."),
    ),
    "breaks-meld": Contrast(
        Message("{card} is part of {meld:a}, {cards}, which you have not scored yet."),
        Message("It keeps that meld together."),
    ),
    "cannot-meld": Contrast(
        Message("{card} loses the trick, and you may score a meld only after winning one."),
        Message("It wins the trick, so you may meld."),
    ),
    "risks-brisque": Contrast(
        Message("{card} is worth {count} to whoever wins the trick, and your opponent may take it."),
        _NO_POINTS,
    ),
    "spoils-prospect": Contrast(
        Message("{card} is worth keeping: you are one card short of {meld:a}."),
        Message("It keeps your chance of {meld:a}."),
    ),
    "spends-trump": Contrast(
        Message("{card} is a trump, which you may need later to win a trick that matters."),
        Message("It saves your trump."),
    ),
    "loses-brisque": Contrast(
        counted(
            "Your opponent can take {card}, and its {count} point.",
            "Your opponent can take {card}, and its {count} points.",
        ),
        _NO_POINTS,
    ),
}
"""`card` is always the faulty card. `count` is its points in a fault, and the better card's in a merit."""


def worded(fault: Fault, view: View, card: Card, better: Card) -> Contrast:
    def filled(sentence: Message, subject: Card) -> Message:
        if fault.meld:
            sentence = sentence.filled(meld=fault.meld)
        if view.trick.cards:
            sentence = sentence.filled(top=top_of(view.trick))
        points = view.rules.points(subject, view.trump)
        return sentence.filled(card=card, suit=card.suit, cards=fault.cards, any=any_of(fault.cards), count=points)

    return Contrast(filled(CONTRASTS[fault.id].fault, card), filled(CONTRASTS[fault.id].merit, better))


def top_of(trick: Trick) -> Card:
    """The card that is winning a trick of at least one card."""
    return trick.cards[trick.seats.index(trick.winner)]


def trick_with(view: View, card: Card) -> Trick:
    """The trick as it would stand if the seat played this card."""
    return view.trick.plus(view.rules, view.trump, view.seat, card)

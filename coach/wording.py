"""The coach's sentences that all three games share."""

from coach.grounds import MotiveWording

NO_RULE_OF_THUMB = "No rule of thumb singles out this choice. It was a matter of judgement."
_NO_RULE = "This is a hard one: the card that looks natural may not be the best."
_SEARCH = "When rules of thumb run out, picture how the unseen cards might lie, and try each card against them."

WORDS = {
    "only-card": MotiveWording(
        "The rules leave you no choice here.",
        "First see which cards you may play. Only then choose among them.",
        "Play {card}. It is the only card that the rules allow.",
        "The rules allowed this player only {card}.",
    ),
    "last-card": MotiveWording(
        "You have one card left.",
        "Every card is played before the deal is scored.",
        "Play {card}, your last card.",
        "{card} was this player's last card.",
    ),
    "guess": MotiveWording(
        "It is hard to keep in mind every card that has gone.",
        "Count the cards as they are played, trumps above all.",
        "Play {card}. It looks right to a beginner, who does not count the cards that have gone.",
        NO_RULE_OF_THUMB,
    ),
    "search": MotiveWording(
        _NO_RULE,
        _SEARCH,
        "Play {card}. No rule of thumb says so, but tried against many ways that the unseen cards might lie, it "
        "leaves you about {0} points better off than the natural {against}.",
        NO_RULE_OF_THUMB,
    ),
    "search-close": MotiveWording(
        "Two of your cards are almost equally good here.",
        _SEARCH,
        "Play {card}. Tried against many ways that the unseen cards might lie, it comes out about level with the "
        "natural {against}, which would be no mistake.",
        NO_RULE_OF_THUMB,
    ),
    "search-exact": MotiveWording(
        "With nothing left to draw, your opponent holds exactly the cards that are neither played nor yours.",
        "When both hands are known, every way of playing the last tricks can be tried.",
        "Play {card}. No rule of thumb says so, but against the best play it leaves you {0} points "
        "better off than the natural {against}.",
        NO_RULE_OF_THUMB,
    ),
}

"""The coach's sentences that all three games share, by motive."""

from coach.motives import MotiveWording
from words.message import Message

OTHER_HAND_IS_KNOWN = Message(
    "With nothing left to draw, your opponent holds exactly the cards that are neither played nor yours."
)
NO_RULE_OF_THUMB = Message("No rule of thumb singles out this choice. It was a matter of judgement.")
BEST_FOR_THE_MATCH = Message("At this score, it is the likeliest way to win the match.")
NEAR_THE_END = Message("The match is near its end: your side has {ours}, and the other {theirs}.")
HARD_ONE = Message("This is a hard one: the card that looks natural may not be the best.")
PICTURE_THE_CARDS = Message(
    "When rules of thumb run out, picture how the unseen cards might lie, and try each card against them."
)

WORDS = {
    "only-card": MotiveWording(
        notice=Message("The rules leave you no choice here."),
        principle=Message("First see which cards you may play. Only then choose among them."),
        why=Message("Play {card}. It is the only card that the rules allow."),
        told=Message("The rules allowed this player only {card}."),
    ),
    "last-card": MotiveWording(
        notice=Message("You have one card left."),
        principle=Message("Every card is played before the deal is scored."),
        why=Message("Play {card}, your last card."),
        told=Message("{card} was this player's last card."),
    ),
    "guess": MotiveWording(
        notice=Message("It is hard to keep in mind every card that has gone."),
        principle=Message("Count the cards as they are played, trumps above all."),
        why=Message("Play {card}. It looks right to a beginner, who does not count the cards that have gone."),
        told=NO_RULE_OF_THUMB,
    ),
}

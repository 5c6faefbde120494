"""The coach's sentences that all three games share."""

from coach.grounds import Words

WORDS = {
    "only-card": Words(
        "The rules leave you no choice here.",
        "First see which cards you may play. Only then choose among them.",
        "Play {card}. It is the only card that the rules allow.",
        "The rules allowed this player only {card}.",
    ),
    "last-card": Words(
        "You have one card left.",
        "Every card is played before the deal is scored.",
        "Play {card}, your last card.",
        "{card} was this player's last card.",
    ),
}
NO_RULE_OF_THUMB = "No rule of thumb singles out this choice. It was a matter of judgement."

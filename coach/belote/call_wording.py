"""The coach's sentences for bids and declarations, by motive."""

from coach.belote.ideas import IDEAS
from coach.motives import MotiveWording
from coach.wording import NEAR_THE_END
from words.message import Message, counted

UNEVEN = Message(
    "The stakes are uneven: make it and the other side still keeps its own points, fall short and it gets them all."
)
_HAS_JACK_AND_NINE = Message("In {suit} you would have {cards}. The {jack} and the nine are the two highest trumps.")
_HAS_JACK = Message("In {suit} you would have {cards}. The {jack} is the highest trump.")
_HAS_NINE = Message("In {suit} you would have {cards}. Only the {jack} beats the nine in trumps.")
_HAS_NEITHER = Message("In {suit} you would have {cards}, without the {jack} or the nine.")
_HAS_NONE = Message("In {suit} you would have no trumps.")
_MUST_CHOOSE = Message("The other three have passed and you are the dealer, so you must choose trumps.")
_WHEN_FORCED = Message(
    "When you must choose, look for {jack:a} or a nine, and for the suit in which you hold most cards."
)
_GOOD_TRUMPS = Message(
    "A good trump suit has the {jack} or the nine, and something to back it: more trumps, or another strong card."
)
_NEED_LENGTH = Message("Without the two top trumps you need many trumps, or strong cards in the other suits.")
_TAKERS_RISK = counted(
    "The side that chooses trumps must outscore the other, or it gives away all {count} point.",
    "The side that chooses trumps must outscore the other, or it gives away all {count} points.",
)
_YOUR_CHANCE = Message("Your side makes the contract about {percent}% of the time with cards like these.")
_THEIR_CHANCE = Message("Cards like theirs make the contract about {percent}% of the time.")
_TOOK = Message("This player took {suit} with {cards}.")
_CHOSE = Message("This player chose {suit} with {cards}.")
_PASS = Message("Pass. In {suit}, your side would make the contract about {percent}% of the time.")
_PASSED = Message("This player passed. In {suit}, cards like theirs make the contract about {percent}% of the time.")
_NOT_ENOUGH = Message("That is not enough.")
_TOO_LITTLE = Message("That is too little when falling short gives the other side everything.")
_PLAY_FOR_THE_MATCH = IDEAS["match-score"].maxim
_PASSING_IS_RISKIER = Message("That is less than a take usually needs, but at this score passing risks the match more.")
_PASSING_WAS_RISKIER = Message("At that score, passing was the greater risk to the match.")

WORDS = {
    "take-both": MotiveWording(
        idea="take-or-pass",
        notice=_HAS_JACK_AND_NINE,
        principle=_GOOD_TRUMPS,
        why=(Message("Take {suit}: you would hold the two top trumps."), _YOUR_CHANCE),
        told=(_TOOK, _THEIR_CHANCE),
    ),
    "choose-both": MotiveWording(
        idea="take-or-pass",
        notice=_HAS_JACK_AND_NINE,
        principle=_GOOD_TRUMPS,
        why=(Message("Choose {suit}: you would hold the two top trumps."), _YOUR_CHANCE),
        told=(_CHOSE, _THEIR_CHANCE),
    ),
    "take-jack": MotiveWording(
        idea="take-or-pass",
        notice=_HAS_JACK,
        principle=_GOOD_TRUMPS,
        why=(Message("Take {suit}: you would hold the top trump."), _YOUR_CHANCE),
        told=(_TOOK, _THEIR_CHANCE),
    ),
    "choose-jack": MotiveWording(
        idea="take-or-pass",
        notice=_HAS_JACK,
        principle=_GOOD_TRUMPS,
        why=(Message("Choose {suit}: you would hold the top trump."), _YOUR_CHANCE),
        told=(_CHOSE, _THEIR_CHANCE),
    ),
    "take-nine": MotiveWording(
        idea="take-or-pass",
        notice=_HAS_NINE,
        principle=_GOOD_TRUMPS,
        why=(Message("Take {suit}: you would hold the second-best trump."), _YOUR_CHANCE),
        told=(_TOOK, _THEIR_CHANCE),
    ),
    "choose-nine": MotiveWording(
        idea="take-or-pass",
        notice=_HAS_NINE,
        principle=_GOOD_TRUMPS,
        why=(Message("Choose {suit}: you would hold the second-best trump."), _YOUR_CHANCE),
        told=(_CHOSE, _THEIR_CHANCE),
    ),
    "take-length": MotiveWording(
        idea="take-or-pass",
        notice=_HAS_NEITHER,
        principle=_NEED_LENGTH,
        why=(Message("Take {suit}."), _YOUR_CHANCE),
        told=(_TOOK, _THEIR_CHANCE),
    ),
    "choose-length": MotiveWording(
        idea="take-or-pass",
        notice=_HAS_NEITHER,
        principle=_NEED_LENGTH,
        why=(Message("Choose {suit}."), _YOUR_CHANCE),
        told=(_CHOSE, _THEIR_CHANCE),
    ),
    "take-void": MotiveWording(
        idea="take-or-pass",
        notice=_HAS_NONE,
        principle=_NEED_LENGTH,
        why=(Message("Take {suit}."), _YOUR_CHANCE),
        told=(Message("This player took {suit} without holding any."), _THEIR_CHANCE),
    ),
    "choose-void": MotiveWording(
        idea="take-or-pass",
        notice=_HAS_NONE,
        principle=_NEED_LENGTH,
        why=(Message("Choose {suit}."), _YOUR_CHANCE),
        told=(Message("This player chose {suit} without holding any."), _THEIR_CHANCE),
    ),
    "choose-forced-void": MotiveWording(
        idea="take-or-pass",
        notice=_MUST_CHOOSE,
        principle=_WHEN_FORCED,
        why=(Message("Choose {suit}."), _YOUR_CHANCE),
        told=Message("As the dealer, this player was not allowed to pass, and chose {suit} without holding any."),
    ),
    "choose-forced": MotiveWording(
        idea="take-or-pass",
        notice=_MUST_CHOOSE,
        principle=_WHEN_FORCED,
        why=(Message("Choose {suit}, where you hold {cards}."), _YOUR_CHANCE),
        told=Message("As the dealer, this player was not allowed to pass, and chose {suit} with {cards}."),
    ),
    "pass-no-tops": MotiveWording(
        idea="take-or-pass",
        notice=Message("In {suit} you would have neither the {jack} nor the nine."),
        principle=_TAKERS_RISK,
        why=(_PASS, _NOT_ENOUGH, UNEVEN),
        told=(_PASSED, _TOO_LITTLE),
    ),
    "pass-thin": MotiveWording(
        idea="take-or-pass",
        notice=Message("In {suit} you would have {cards}. Ask yourself how many tricks you can count on."),
        principle=_TAKERS_RISK,
        why=(_PASS, _NOT_ENOUGH, UNEVEN),
        told=(_PASSED, _TOO_LITTLE),
    ),
    "pass-short": MotiveWording(
        idea="take-or-pass",
        notice=Message("Count the trumps that you would have in {suit}."),
        principle=Message("Look for the {jack} or the nine with another trump, or for four trumps without them."),
        why=(
            _PASS,
            Message("That is tempting, but you would be short of trumps, and such hands gain more by passing."),
        ),
        told=(_PASSED, Message("That is tempting, but they would have been short of trumps.")),
    ),
    "pass-close": MotiveWording(
        idea="take-or-pass",
        notice=Message("In {suit} you would have {cards}. This is a close decision."),
        principle=_TAKERS_RISK,
        why=(_PASS, Message("That is usually enough, but here it pays to leave the choice to the others.")),
        told=_PASSED,
    ),
    "pass-for-match": MotiveWording(
        idea="match-score",
        notice=NEAR_THE_END,
        principle=_PLAY_FOR_THE_MATCH,
        why=(_PASS, Message("That is usually enough, but at this score a fall is too great a risk to the match.")),
        told=(_PASSED, Message("At that score, a fall was too great a risk to the match.")),
    ),
    "take-for-match": MotiveWording(
        idea="match-score",
        notice=NEAR_THE_END,
        principle=_PLAY_FOR_THE_MATCH,
        why=(Message("Take {suit}."), _YOUR_CHANCE, _PASSING_IS_RISKIER),
        told=(_TOOK, _THEIR_CHANCE, _PASSING_WAS_RISKIER),
    ),
    "choose-for-match": MotiveWording(
        idea="match-score",
        notice=NEAR_THE_END,
        principle=_PLAY_FOR_THE_MATCH,
        why=(Message("Choose {suit}."), _YOUR_CHANCE, _PASSING_IS_RISKIER),
        told=(_CHOSE, _THEIR_CHANCE, _PASSING_WAS_RISKIER),
    ),
    "declare": MotiveWording(
        notice=Message("Look for three or more cards in a row in one suit, or four of a kind."),
        principle=Message(
            "What you do not declare scores nothing. The side with the strongest declaration scores all of its own."
        ),
        why=counted(
            "Declare {declared}. That is {count} point if your side has the strongest declaration.",
            "Declare {declared}. That is {count} points if your side has the strongest declaration.",
        ),
        told=Message("This player declared {declared}, worth {points} to the side with the strongest declaration."),
    ),
    "declare-nothing": MotiveWording(
        notice=Message("You hold no three cards in a row in one suit, and no four of a kind that scores."),
        principle=Message("Every player speaks, even with nothing to declare."),
        why=Message("Say that you have nothing to declare."),
        told=Message("This player had nothing to declare."),
    ),
}

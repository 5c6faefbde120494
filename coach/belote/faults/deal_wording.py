"""The sentences for the faults that concern the contract and the last trick."""

from coach.faults import FaultWording
from words.message import Message, counted

_OUR_COUNT = counted(
    "Your side has {count} point in its tricks. Work out how many more it needs.",
    "Your side has {count} points in its tricks. Work out how many more it needs.",
)
_THEIR_COUNT = counted(
    "The opponents have {count} point in their tricks. Work out how many more they need.",
    "The opponents have {count} points in their tricks. Work out how many more they need.",
)
_THINK_OF_LAST = Message("Think about who will win the last trick.")

FAULTS = {
    "misses-contract": FaultWording(
        idea="count-to-contract",
        notice=_OUR_COUNT,
        fault=Message("As the count stands, this trick could make sure of your contract, and {card} does not."),
        merit=Message("As the count stands, it makes sure of the points that your contract needs."),
    ),
    "misses-defeat": FaultWording(
        idea="count-to-contract",
        notice=_OUR_COUNT,
        fault=Message(
            "As the count stands, this trick could make sure that their contract falls, and {card} does not."
        ),
        merit=Message("As the count stands, it makes sure of the points that bring their contract down."),
    ),
    "loses-contract": FaultWording(
        idea="count-to-contract",
        notice=_THEIR_COUNT,
        fault=Message("As the count stands, {card} gives the opponents the points that bring your contract down."),
        merit=Message("As the count stands, {card} would give the opponents enough to bring your contract down."),
    ),
    "gives-contract": FaultWording(
        idea="count-to-contract",
        notice=_THEIR_COUNT,
        fault=Message("As the count stands, {card} gives the opponents the points that their contract needs."),
        merit=Message("As the count stands, {card} would give the opponents enough to make their contract."),
    ),
    "spends-trump-for-last": FaultWording(
        idea="last-trick",
        notice=_THINK_OF_LAST,
        fault=Message("{card} spends a trump that could help to win the last trick, which is worth {bonus} more."),
        merit=Message("It saves {card} for the end, since the last trick is worth {bonus} more."),
    ),
    "spends-winner-for-last": FaultWording(
        idea="last-trick",
        notice=_THINK_OF_LAST,
        fault=Message(
            "{card} is a winner in {suit}, and could help to win the last trick, which is worth {bonus} more."
        ),
        merit=Message("It saves {card}, a winner in {suit}, for the end. The last trick is worth {bonus} more."),
        fault_with_cards=Message(
            "With {cards} falling, {card} could be a winner for the last trick, which is worth {bonus} more."
        ),
        merit_with_cards=Message(
            "With {cards} falling, {card} becomes a winner to save for the last trick, which is worth {bonus} more."
        ),
    ),
    "leaves-trump-for-last": FaultWording(
        idea="last-trick",
        notice=_THINK_OF_LAST,
        fault=Message("{card} may let an opponent keep a trump for the last trick, which is worth {bonus} more."),
        merit=Message("It makes the opponents play a trump now, if they have one, and not in the last trick."),
    ),
}

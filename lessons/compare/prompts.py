"""What to ask for next, while the cards of a dispute are laid out. Each function takes the row now being filled."""

from collections.abc import Callable
from dataclasses import dataclass

from lessons.compare.spread import Spread
from words.message import Message


@dataclass(frozen=True)
class Prompt:
    request: Message
    way_on: Message | None = None
    """The label of a button that goes to another row."""
    way_on_row: int = 0


Prompter = Callable[[Spread, int], Prompt]

_LED = Message("Tap the card that was led.")
_DECLARED = (
    Message("Tap what the first player declared."),
    Message("Tap what the second player declared."),
    Message("Tap what the third player declared."),
    Message("Tap what the fourth player declared."),
)


def for_the_winner(players: int, spread: Spread, _row: int) -> Prompt:
    (trick,) = spread.rows
    if len(trick) == players:
        return Prompt(Message("The trick is complete. Tap one of its cards to take it back."))
    return Prompt(Message("Tap the next card that was played.") if trick else _LED)


def for_legality(players: int, hand_size: int, spread: Spread, row: int) -> Prompt:
    trick, played, rest = spread.rows
    has_room = len(trick) < players - 1
    if row == 0 and not trick:
        return Prompt(_LED)
    if row == 0 and has_room:
        return Prompt(Message("Tap the next card that came in between."), Message("No more"), 2 if played else 1)
    add_earlier = Message("Add a card in between") if trick and has_room else None
    if row == 1 and not played:
        return Prompt(Message("Tap the card in question."), add_earlier)
    if row == 2 and len(rest) < hand_size - 1:
        return Prompt(Message("Tap the other cards that this player held."), add_earlier)
    return Prompt(Message("This row is full. Tap one of its cards to take it back."))


def for_declarations(_spread: Spread, row: int) -> Prompt:
    is_last = row == len(_DECLARED) - 1
    return Prompt(_DECLARED[row], None if is_last else Message("Next player"), row + 1)


def for_a_meld(spread: Spread, row: int) -> Prompt:
    if row == 1:
        return Prompt(Message("Tap the cards of the earlier meld."), Message("Back to the meld"))
    return Prompt(Message("Tap the cards of the meld."), Message("Add an earlier meld") if spread.rows[0] else None, 1)

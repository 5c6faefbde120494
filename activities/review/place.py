"""Where the learner is on the analysis board, and how the address says so."""

import re
from contextlib import suppress
from dataclasses import dataclass

from coach.review import Review
from engine.actions import Action, parse_action
from engine.cards import MalformedError
from engine.match import Deal
from engine.reasons import IllegalError

_AT = re.compile(r"(?P<moves>[0-9]{1,3})(?P<open>o?)(?P<retry>r?)(?P<line>(\.[^.]+)*)")


@dataclass(frozen=True)
class BoardPlace:
    """Its `at` is `14` after so many moves, `14o` with the hands open, `14r` for a retry, or `14.KH.7S` on a line."""

    moves: int = 0
    """How many of the deal's own moves have been made."""
    line: tuple[Action, ...] = ()
    """Those that follow them in place of the deal's."""
    hands_open: bool = False
    retrying: bool = False
    """The next move of the deal is being tried again."""

    @property
    def at(self) -> str:
        flags = ("o" if self.hands_open else "") + ("r" if self.retrying else "")
        return ".".join((f"{self.moves}{flags}", *map(str, self.line)))

    def states(self, review: Review) -> list[Deal]:
        """The deal before each move that leads here, and as it stands here. Raises IllegalError."""
        states = [*review.states[: self.moves + 1]]
        for action in self.line:
            states.append(states[-1].apply(action))
        return states


def opening_place(review: Review) -> BoardPlace:
    """A finished deal opens at its start, and a position as it stands."""
    return BoardPlace(0 if review.deal.over else len(review.deal.moves))


def place_at(at: str, review: Review) -> BoardPlace:
    """The opening place, if `at` names none of this deal."""
    if (found := _AT.fullmatch(at)) and int(found["moves"]) < len(review.states):
        with suppress(MalformedError, IllegalError):
            line = tuple(map(parse_action, found["line"].split(".")[1:]))
            place = BoardPlace(int(found["moves"]), line, bool(found["open"]), bool(found["retry"]) and not line)
            place.states(review)
            return place
    return opening_place(review)

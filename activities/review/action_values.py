"""What stands just under the board's table: the value of each choice of the latest move, and the open hands."""

from dataclasses import dataclass

from activities.review.looks import Looks
from activities.review.stages import Stage, stage_of
from activities.review.wording import action_label, moment_title
from activities.scene import Block, Button
from coach.experts import needs_search
from coach.review import Review
from coach.values import Figures
from engine.actions import Action, Play, cards_of
from engine.cards import Cards
from engine.match import Deal
from words.message import Message
from words.seats import seat_names


@dataclass(frozen=True)
class ValuedAction:
    button: Button
    """It makes this move in place of the latest, which is the one that is pressed."""
    known: int | None
    seen: int | None
    is_best_known: bool
    is_best_seen: bool


@dataclass(frozen=True)
class ActionValues(Block):
    """With no `actions` it keeps its place, so that nothing under the thumb moves from step to step."""

    actions: tuple[ValuedAction, ...] = ()
    note: Message | None = None
    buttons: tuple[Button, ...] = ()


@dataclass(frozen=True)
class OpenHands(Block):
    hands: tuple[tuple[Message, Cards], ...]


def action_values(before: Deal, after: Deal, known: Figures | None, looks: Looks, *, is_shown: bool) -> ActionValues:
    """The values are leads for the side that moved."""
    view, made = before.view(before.turn), after.moves[-1].action
    if not is_shown:
        return ActionValues(buttons=(Button(Message("Open the hands to see this player's choices"), "hands"),))
    if not needs_search(view):
        return ActionValues(note=Message("There was no choice to weigh here."))
    seen = looks.with_hands_open(before)

    def valued(action: Action) -> ValuedAction:
        button = Button(action_label(action), f"try:{action}", pressed=action == made)
        return ValuedAction(
            button,
            round(known.of(action).points) if known else None,
            round(seen.of(action).points) if seen else None,
            is_best_known=_stands_out(known, action),
            is_best_seen=_stands_out(seen, action),
        )

    return ActionValues(tuple(map(valued, _distinct(view.actions(), made))))


def shortcuts(review: Review, stages: list[Stage]) -> ActionValues:
    """In place of any values, before the first move."""
    moments = review.all_moments if review.done else ()
    buttons = tuple(
        Button(moment_title(moment, stage_of(stages, moment.turn.index).trick), f"move:{moment.turn.index}")
        for moment in moments[:1]
    )
    return ActionValues(
        note=Message("Step through with Next or the arrow keys, or tap a card in the list."), buttons=buttons
    )


def open_hands(deal: Deal, viewer: int) -> OpenHands:
    names, others = seat_names(deal.rules, viewer), (deal.after(viewer, step) for step in range(1, deal.rules.players))
    return OpenHands(tuple((names[seat], deal.view(seat).hand) for seat in others if deal.hands[seat]))


def _stands_out(figures: Figures | None, action: Action) -> bool:
    """Whether it is among the best, and some other action is not."""
    return bool(figures and figures.is_near(action) and not all(figures.is_near(one.action) for one in figures.values))


def _distinct(actions: tuple[Action, ...], made: Action) -> list[Action]:
    """One for each set of actions that look alike: the one that was made, or else one that calls any pair."""

    def looks(action: Action) -> object:
        return tuple(card.face for card in cards_of(action)) or action

    calls = (action for action in actions if isinstance(action, Play) and action.call)
    return [*{looks(action): action for action in (*actions, *calls, made)}.values()]

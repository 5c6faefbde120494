"""The one row of quiet buttons under a match's table."""

from enum import StrEnum
from functools import lru_cache

from activities.address import Address
from activities.scene import Button
from words.message import Message, in_context

MENU = "menu"
"""The `view` of /play that shows a match's menu."""


class Aside(StrEnum):
    """Something to look at in place of the game. Each value is the action that opens it, and closes it again."""

    TRICKS = "last"
    CARD_ORDER = "order"
    SCORE_SHEET = "score"


@lru_cache(maxsize=256)
def menu_button(match: Address) -> Button:
    return Button(in_context("of a game", "Menu"), href=match.changed(view=MENU, at=None).href)


@lru_cache(maxsize=256)
def tools_in_play(
    match: Address, aside: Aside | None, *, mid_hint: bool, can_undo: bool, has_melds: bool
) -> tuple[Button, ...]:
    order = in_context("shows how near each meld is", "Melds") if has_melds else Message("Card order")
    return (
        Button(in_context("a further hint", "More") if mid_hint else Message("Hint"), "hint"),
        Button(Message("Undo"), "undo", disabled=not can_undo),
        _opening(Aside.TRICKS, in_context("shows the tricks and the score so far", "Tricks"), aside),
        _opening(Aside.CARD_ORDER, order, aside),
        menu_button(match),
    )


def tools_at_the_end(match: Address, aside: Aside | None, *, can_undo: bool, review: str) -> tuple[Button, ...]:
    """`review` is the address of the deal's review, or "" if no trick was played."""
    reviewing = (Button(in_context("a finished deal", "Review"), href=review),) if review else ()
    return (
        Button(Message("Undo"), "undo", disabled=not can_undo),
        score_button(aside),
        *reviewing,
        menu_button(match),
    )


def score_button(on_show: Aside | None) -> Button:
    return _opening(Aside.SCORE_SHEET, Message("Score and hands"), on_show)


def _opening(aside: Aside, label: Message, on_show: Aside | None) -> Button:
    return Button(label, aside.value, pressed=aside is on_show)

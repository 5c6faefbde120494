"""The one protocol that everything a learner can be doing meets."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol, Self, TypeVar

from activities.address import Address

SceneT_co = TypeVar("SceneT_co", covariant=True)


@dataclass(frozen=True)
class Tap:
    """What the learner did. It comes from the browser, so it may be anything, offered or not."""

    action: str
    selected: tuple[str, ...] = ()
    """On the card table: the actions of the selected cards, in the order in which they were chosen."""
    numbers: tuple[int | None, ...] = ()
    """On the card table: what stands in each number box."""
    fields: Mapping[str, str] = field(default_factory=dict)
    """On a panel: the fields of the form that was sent."""
    id: str = ""
    """The same whenever this tap is sent again."""

    @property
    def verb(self) -> str:
        """The first word of the action."""
        return self.action.partition(" ")[0]

    @property
    def object(self) -> str:
        """The rest of the action."""
        return self.action.partition(" ")[2]

    def get(self, name: str) -> str:
        """A field of the form, or "" if it was not sent."""
        return self.fields.get(name, "")


class Activity(Protocol[SceneT_co]):
    """An immutable value. Each kind has a function `open_…(address, visitor)` that builds it from those two alone.

    Opening an activity's own `address` again gives one at the same `position`. All that may be lost is the reply to
    the last tap: a refusal, a hint, an animation, a look at the score.
    """

    @property
    def address(self) -> Address:
        """What the browser should show. With storage, it holds all that the learner has done here."""

    @property
    def position(self) -> str:
        """Names this activity and how far it has come. The card table refuses a tap made at another position."""

    def tapped(self, tap: Tap) -> Self:
        """The next activity, with its work already saved. A tap that was not on offer changes nothing."""

    def scene(self) -> SceneT_co:
        """What to draw: a `Scene` for the card table, or a panel's own data. It changes nothing."""

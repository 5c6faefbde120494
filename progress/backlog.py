"""One visitor's changes that wait for storage, in the order in which they were made."""

from typing import TypeVar, cast

from progress.changes import Change

ChangeT = TypeVar("ChangeT", bound=Change)

_OVERHEAD = 500


class Backlog:
    def __init__(self) -> None:
        self._changes: dict[tuple[type[Change], str], Change] = {}
        self.weight = 0

    def __bool__(self) -> bool:
        return bool(self._changes)

    def all(self, kind: type[ChangeT]) -> list[ChangeT]:
        return [change for change in self.in_order() if isinstance(change, kind)]

    def in_order(self) -> list[Change]:
        return list(self._changes.copy().values())

    def find(self, kind: type[ChangeT], subject: str) -> ChangeT | None:
        return cast(ChangeT | None, self._changes.get((kind, subject)))

    def growth(self, change: Change) -> int:
        """About what holding a change would add to `weight`."""
        earlier = self.find(type(change), change.subject)
        return change.after(earlier).weight - earlier.weight if earlier else change.weight + _OVERHEAD

    def hold(self, change: Change) -> None:
        self.weight += self.growth(change)
        key = type(change), change.subject
        earlier = self._changes.pop(key, None)
        self._changes[key] = change.after(earlier) if earlier else change

    def release(self, change: Change) -> None:
        """Forget a change that has been written, unless a later one has taken its place meanwhile."""
        key = type(change), change.subject
        if self._changes.get(key) is change:
            del self._changes[key]
            self.weight = self.weight - change.weight - _OVERHEAD if self._changes else 0

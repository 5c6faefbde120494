"""`dataclasses.replace` in a quarter of the time, for the frozen values that are copied many times in every move."""

from dataclasses import fields
from functools import cache
from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        """It does not call `__init__`, so it is not for a class with `__post_init__`. Cached properties are dropped.

        >>> from engine.tricks import Trick
        >>> replace(Trick(), winner=2)
        Trick(cards=(), seats=(), winner=2)
        >>> replace(Trick(), loser=2)
        Traceback (most recent call last):
        TypeError: Trick has no such field: loser
        """
        kind, values = type(value), vars(value) | changes
        names = _field_names(kind)
        if len(values) > len(names):
            for name in values.keys() - names:
                if name in changes:
                    raise TypeError(f"{kind.__name__} has no such field: {name}")
                del values[name]
        changed = object.__new__(kind)
        object.__setattr__(changed, "__dict__", values)
        return changed


@cache
def _field_names(kind: type) -> frozenset[str]:
    return frozenset(field.name for field in fields(kind))

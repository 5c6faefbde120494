"""95% intervals, as text."""

from collections.abc import Sequence
from statistics import fmean, stdev

_Z = 1.96


def mean_of(samples: Sequence[float], digits: int = 1) -> str:
    """
    >>> mean_of([1, 2, 3, 6])
    '+3.0 ± 2.1'
    """
    return f"{fmean(samples):+.{digits}f} ± {_Z * stdev(samples) / len(samples) ** 0.5:.{digits}f}"


def share_of(count: int, total: int) -> str:
    """With Wilson's interval, which holds for rare events too.

    >>> share_of(0, 400)
    '0 of 400, 0.0% (0.0 to 1.0)'
    """
    if not total:
        return "none to count"
    middle = (count + _Z**2 / 2) / (total + _Z**2)
    reach = _Z * (count * (total - count) / total + _Z**2 / 4) ** 0.5 / (total + _Z**2)
    return (
        f"{count} of {total}, {count / total:.1%} ({100 * max(middle - reach, 0):.1f} to {100 * (middle + reach):.1f})"
    )

"""Looking back on a deal from one seat. docs/review.md says what counts as a mistake, and what as bad luck."""

from coach.review.analysis import MOST_MOMENTS, Review, review_of
from coach.review.moments import KeyMoment, MomentKind, Turn

__all__ = ["MOST_MOMENTS", "KeyMoment", "MomentKind", "Review", "Turn", "review_of"]

"""Looking back on a deal from one seat. docs/review.md says what counts as a mistake, and what as bad luck."""

from coach.review.analysis import MOST_MOMENTS, Moment, Review, Turn, review_of

__all__ = ["MOST_MOMENTS", "Moment", "Review", "Turn", "review_of"]

"""The figures that the board asks for as the learner moves about, each searched once."""

from collections.abc import Callable
from functools import partial

from coach.open_hands import open_figures
from coach.review import Review
from coach.searcher import Searcher
from coach.values import Figures
from engine.match import Deal

_OPEN_BUDGET = 0.3
_MOST_KEPT = 400


class Looks:
    """For one deal and its other lines. Each method gives None while the searcher is not ready, or has no room."""

    def __init__(self, searcher: Searcher) -> None:
        self._searcher = searcher
        self._found: dict[tuple[str, str], Figures] = {}

    def on_what_was_known(self, review: Review, deal: Deal) -> Figures | None:
        """The review's own, where it has them."""
        index = len(deal.moves)
        if deal.moves == review.deal.moves[:index] and (own := review.long.get(index) or review.quick.get(index)):
            return own
        return self._once("known", deal, lambda: review.quick_look(deal.view(deal.turn), self._searcher))

    def with_hands_open(self, deal: Deal) -> Figures | None:
        return self._once("open", deal, lambda: self._searcher.run(partial(open_figures, deal), _OPEN_BUDGET))

    def _once(self, kind: str, deal: Deal, search: Callable[[], Figures | None]) -> Figures | None:
        key = kind, deal.moves_text
        if key not in self._found and self._searcher.ready() and (figures := search()):
            if len(self._found) == _MOST_KEPT:
                del self._found[next(iter(self._found))]
            self._found[key] = figures
        return self._found.get(key)

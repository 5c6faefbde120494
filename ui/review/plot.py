"""Where things lie in the picture of a `ScorePlot`, which `blocks/score_plot.html` draws."""

from activities.review.score_plot import ScorePlot

_LEAST_SPAN = 50
"""In points, so that a level deal does not look dramatic."""
_INSET, _LINE_HEIGHT = 8, 13


class PlotLayout:
    width, height = 340, 132
    left, right, top, bottom = 38, 324, 13, 104

    def __init__(self, plot: ScorePlot) -> None:
        self._leads = [*plot.leads.values()]
        self._low, self._high = min(*self._leads, -_LEAST_SPAN / 2), max(*self._leads, _LEAST_SPAN / 2)
        self.step = (self.right - self.left - _INSET) / max(plot.leads)

    def x(self, stage: float) -> float:
        return round(self.left + _INSET + stage * self.step, 1)

    def y(self, lead: float) -> float:
        return round(self.bottom - (lead - self._low) / (self._high - self._low) * (self.bottom - self.top), 1)

    @property
    def labelled_leads(self) -> list[float]:
        """Zero, and the lowest and highest lead where there is room beside it."""
        extremes = (end for end in (self._low, self._high) if end in self._leads)
        return [0, *(end for end in extremes if abs(self.y(end) - self.y(0)) > _LINE_HEIGHT)]

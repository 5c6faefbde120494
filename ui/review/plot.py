"""Where things lie in the picture of a `ScorePlot`, which `blocks/score_plot.html` draws."""

from math import dist

from activities.review.score_plot import ScorePlot

_LEAST_SPAN = 50
"""In points, so that a level deal does not look dramatic."""
_INSET, _LINE_HEIGHT, _MARKER = 14, 13, 18


class PlotLayout:
    width, height = 340, 132
    left, right, top, bottom = 38, 326, 15, 102

    def __init__(self, plot: ScorePlot) -> None:
        self._leads = [*plot.leads.values()]
        self._low, self._high = min(*self._leads, -_LEAST_SPAN / 2), max(*self._leads, _LEAST_SPAN / 2)
        self._plot, drawn = plot, [*plot.leads, *(moment.stage for moment in plot.moments)]
        self.stages = range(min(drawn), max(drawn) + 1)
        self.step = (self.right - self.left - _INSET) / (len(self.stages) - 1)

    def x(self, stage: float) -> float:
        return round(self.left + _INSET + (stage - self.stages.start) * self.step, 1)

    def y(self, lead: float) -> float:
        return round(self.bottom - (lead - self._low) / (self._high - self._low) * (self.bottom - self.top), 1)

    @property
    def markers(self) -> list[tuple[float, float]]:
        """The middle of each moment's marker. One that would cover another moves towards the roomier side."""
        placed: list[tuple[float, float]] = []
        for stage, _ in self._plot.moments:
            x, y = self.x(stage), self.y(self._lead_at(stage))
            away = _MARKER if y < (self.top + self.bottom) / 2 else -_MARKER
            while any(dist((x, y), other) < _MARKER - 1 for other in placed):
                y += away
            placed.append((x, round(y, 1)))
        return placed

    def _lead_at(self, stage: int) -> float:
        """On the line, also where it passes a stage that has no figure."""
        leads = self._plot.leads
        before = max((one for one in leads if one <= stage), default=min(leads))
        after = min((one for one in leads if one >= stage), default=before)
        if before == after:
            return leads[before]
        return leads[before] + (leads[after] - leads[before]) * (stage - before) / (after - before)

    @property
    def labelled_leads(self) -> list[float]:
        """Zero, and the lowest and highest lead where there is room beside it."""
        extremes = (end for end in (self._low, self._high) if end in self._leads)
        return [0, *(end for end in extremes if abs(self.y(end) - self.y(0)) > _LINE_HEIGHT)]

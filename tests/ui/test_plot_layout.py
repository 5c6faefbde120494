from itertools import combinations
from math import dist

from activities.review.score_plot import PlottedMoment, ScorePlot
from coach.review import MomentKind
from ui.review.plot import PlotLayout
from words.message import alone

RADIUS = 9


def layout(leads, *stages):
    moments = tuple(PlottedMoment(stage, MomentKind.MISTAKE) for stage in stages)
    return PlotLayout(ScorePlot(leads, {}, moments, (), None, alone(0), (), None))


def test_a_line_that_begins_late_still_takes_the_whole_width():
    at = layout({4: 10, 9: -60})
    assert at.x(9) - at.x(4) > 0.9 * (at.width - at.left)


def test_markers_keep_clear_of_the_axis_and_of_each_other():
    at = layout({0: -90, 1: 80, 9: 0}, 0, 0, 1, 1)
    assert all(x - RADIUS >= at.left + 4 and RADIUS < y <= at.bottom for x, y in at.markers)
    assert all(dist(*pair) >= 2 * RADIUS for pair in combinations(at.markers, 2))


def test_a_moment_with_no_figure_of_its_own_lies_on_the_line():
    at = layout({0: 40, 2: 120}, 1)
    assert at.markers == [(at.x(1), at.y(80))]

"""Searchers for tests."""

import pickle
from contextlib import nullcontext

from coach.searcher import Searcher
from coach.solver import warmup

_ANSWERS = {}


class NeverReady(Searcher):
    """It starts nothing, and counts how often it was asked to."""

    warm_ups = 0

    def ready(self):
        return False

    def warm_up(self):
        self.warm_ups += 1

    def wait(self, seconds):
        self.warm_up()
        return False


class FixedBudget(Searcher):
    """Making one loads the solver. Every search gets the same budget, whatever else is running."""

    def __init__(self, budget=1.0):
        super().__init__()
        warmup.load()
        self._budget = budget

    def budget(self):
        return nullcontext(self._budget)


class Remembering(FixedBudget):
    """A search that any of its kind has made is not made again. Not for a test of whether searches agree."""

    def run(self, search, *arguments, **options):
        question = pickle.dumps((search, arguments, options, self._budget))
        if question not in _ANSWERS:
            _ANSWERS[question] = super().run(search, *arguments, **options)
        return _ANSWERS[question]

"""Steady players play deals, and a quick look at some turns finds those that may make puzzles.

Most ideas decide only a few turns in a thousand. So the scout reads the cues of each turn from the view alone, keeps
count of how often each cue has led to its idea, and looks only where a wanted idea is likeliest.
"""

from collections import Counter, deque
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from coach.advice import advice_from
from coach.adviser import adviser_for, ideas_for
from coach.experts import needs_search
from coach.ideas import IdeaId
from coach.reasoning import MATCH_SCORE
from coach.review.judging import figures_for, natural_action
from coach.values import MATCH_MARGIN, Figures
from engine.actions import Action, Play
from engine.board import Phase, Totals
from engine.cards import distinct_faces
from engine.layout import shuffled
from engine.match import Deal, View
from engine.rules import Rules, rules_text
from puzzles.strategy.clarity import distinct_choices
from puzzles.strategy.decisions import deal_at
from puzzles.strategy.kinds import decision_in
from puzzles.strategy.suits import canonical

_QUICK_BUDGET = 0.02
_SHARE_LOOKED_AT, _RECENT_TURNS = 0.15, 200
_BENEFIT_OF_DOUBT = 10
"""A new cue counts as having led to its idea once in so many looks."""
_DEALS_FOR_EACH_AT_A_SCORE = 3
_MOST_LACKED = 200
_SURPLUS = 1.25
"""A common idea that is met on the way may have so many times its share."""
_RIGHT, _WRONG, _CLEARLY_WRONG = 0.35, 0.45, 0.7
"""In margins, for a look whose errors are too large to be counted."""


class Cue(NamedTuple):
    """Something in a view that might bring an idea into play."""

    idea: IdeaId
    name: str
    stage: int
    """The quarter of the deal."""


class Scout:
    def __init__(self, rules: Rules, each: int, found: Counter[IdeaId]) -> None:
        """It seeks positions until `found`, which its caller keeps, has `each` of every idea."""
        self._rules, self._ideas, self._each, self.found = rules, ideas_for(rules), each, found
        self._looks, self._hits = Counter[Cue](), Counter[Cue]()
        self._recent = deque([0.0], maxlen=_RECENT_TURNS)

    @property
    def is_done(self) -> bool:
        return not any(map(self._need, self._ideas))

    def finds_in(self, number: int) -> Iterator[str]:
        """Canonical texts, from the deal of this number. Neighbouring turns of one seat give only one."""
        rng, last_found = Random(f"{rules_text(self._rules)} {number}"), dict[int, int]()
        only_the_score = not any(self._need(idea) for idea in self._ideas if idea != MATCH_SCORE)
        at_a_score = self._need(MATCH_SCORE) and (only_the_score or number % _DEALS_FOR_EACH_AT_A_SCORE == 0)
        for deal in steady_turns(self._rules, rng, _near_the_end(self._rules, rng) if at_a_score else None):
            view = deal.view(deal.turn)
            is_rested = len(view.tricks) - last_found.get(view.seat, -view.rules.hand_size) > 2
            if (is_rested or view.phase is Phase.MELD) and needs_search(view) and (found := self._find(deal, view)):
                last_found[view.seat] = len(view.tricks)
                yield found

    def _find(self, deal: Deal, view: View) -> str | None:
        cues = cues_in(view)
        if not self._is_worth_a_look(cues):
            return None
        figures = figures_for(view, 1, _QUICK_BUDGET)
        advice = advice_from(view, figures) if _looks_clear(figures) else None
        self._looks.update(cues)
        if not advice or not advice.rather_than or _margins_lost(figures, advice.rather_than) < _CLEARLY_WRONG:
            return None
        self._hits.update(cue for cue in cues if cue.idea == advice.idea)
        if any(view.before) != (advice.idea == MATCH_SCORE) or not advice.idea:
            return None
        is_wanted = self.found[advice.idea] < _SURPLUS * self._each
        return canonical(self._rules, str(decision_in(deal)))[0] if is_wanted else None

    def _is_worth_a_look(self, cues: set[Cue]) -> bool:
        chances: dict[IdeaId, float] = {}
        for cue in cues:
            chance = (self._hits[cue] + 1) / (self._looks[cue] + _BENEFIT_OF_DOUBT)
            chances[cue.idea] = max(chance, chances.get(cue.idea, 0))
        # A find of a rare idea is worth more than one of a common idea.
        promise = sum(chances[idea] * self._need(idea) / (self.found[idea] + 10) for idea in sorted(chances))
        self._recent.append(promise)
        return promise > 0 and sum(other > promise for other in self._recent) < _SHARE_LOOKED_AT * len(self._recent)

    def _need(self, idea: IdeaId) -> float:
        return max(1 - self.found[idea] / self._each, 0) if idea in self._ideas else 0


def steady_turns(rules: Rules, rng: Random, score: Totals | None = None) -> Iterator[Deal]:
    deal = deal_at(rules, shuffled(rules, rng.randrange(rules.players), rng), score)
    while not deal.over:
        yield deal
        deal = deal.apply(natural_action(deal.view(deal.turn)))


def cues_in(view: View) -> set[Cue]:
    """The motives that hold, and the faults between the taught card and each other. At a score, only that."""
    stage = 4 * len(view.tricks) // view.rules.tricks_in_deal
    if any(view.before):
        lacked = [(view.rules.target - view.totals[(view.seat + step) % 2]) // 50 for step in (0, 1)]
        return {Cue(MATCH_SCORE, f"{view.phase} {lacked}", stage)}
    if view.phase is Phase.MELD:
        return {Cue("meld-order", f"{len(view.actions())} {view.stock}", stage)} if len(view.actions()) > 2 else set()
    adviser = adviser_for(view)
    motives = [*adviser.motives()]
    cues = {Cue(adviser.wording[one.id].idea, f"motive {one.id} {one is motives[0]}", stage) for one in motives}
    if isinstance(taught := motives[0].action, Play):
        for other in set(distinct_faces(view.position.legal)) - {taught.card.face}:
            card = next(one for one in view.position.legal if one.face == other)
            for whose, pair in (("taught", (taught.card, card)), ("other", (card, taught.card))):
                faults = adviser.faults(*pair)
                cues.update(Cue(adviser.fault_wording[one.id].idea, f"{whose} {one.id}", stage) for one in faults)
    return cues


def _near_the_end(rules: Rules, rng: Random) -> Totals:
    """In tens, as Bezique is scored."""
    most = _MOST_LACKED * _scale_of_scores(rules)
    first, second = ((rules.target - rng.randrange(10, most)) // 10 * 10 for _ in range(2))
    return first, second


def _scale_of_scores(rules: Rules) -> int:
    """Roughly what a deal brings, in deals of Belote. Melds double it."""
    return 2 if rules.has_melds else 1


def _looks_clear(figures: Figures) -> bool:
    losses = [_margins_lost(figures, action) for action in distinct_choices(figures)]
    right = sum(loss <= _RIGHT for loss in losses)
    return right + sum(loss >= _WRONG for loss in losses) == len(losses) and right <= min(len(losses) / 2, 3)


def _margins_lost(figures: Figures, action: Action) -> float:
    return max(figures.loss(action) / figures.margin, figures.match_loss(action) / MATCH_MARGIN)

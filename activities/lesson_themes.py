"""Which theme of practice a lesson's step puts to the test."""

from collections.abc import Iterator

from engine.actions import Action, Declare, Meld, Play, Seven
from engine.board import Phase
from engine.cards import Cards, Rank, Suit
from engine.match import View
from engine.reasons import Rule
from engine.rules import Rules
from engine.tricks import why_wins, winner
from lessons.tasks import ActTask, PlayTask, QuestionTask, Task
from puzzles.catalogue import THEMES, themes_for
from puzzles.theme import Theme

_BY_EXERCISE = {
    "worth": ("trick-worth", "trick-brisques"),
    "pile": ("card-points", "brisques"),
    "count": ("pile-by-card",),
    "running": ("running-total",),
    "trumps-out": ("trumps-out",),
    "foul": ("foul",),
    "total": ("whole-deal",),
    "sheet": ("contract",),
    "order": ("meld-order",),
    "declare-points": ("run-points",),
    "find": ("hungarian-names",),
    "same": ("hungarian-french",),
    "call": ("take-or-pass",),
    "card": ("which-card",),
    "ending": ("ending",),
}
"""The exercises whose rule, if they have one, would name a theme that asks another question."""


def theme_of_step(task: Task, rules: Rules) -> Theme | None:
    """Among the themes that arise under the learner's `rules`. None for a step that none of them drills."""
    for name in filter(None, _candidates(task)):
        themes = themes_for(rules, name) if isinstance(name, Rule) else (THEMES[name],)
        if themes and themes[0].applies(rules):
            return themes[0]
    return None


def _candidates(task: Task) -> Iterator[Rule | str | None]:
    """Rules and theme ids, the likeliest first."""
    match task:
        case QuestionTask(exercise=exercise):
            if exercise.word == "winner":
                yield from _of_trick(task.rules, exercise.picture.trump, exercise.picture.trick)
            yield from _BY_EXERCISE.get(exercise.word, ())
            yield exercise.explanation.rule
        case PlayTask(step=step, start=start):
            turn = start.open_play.position
            if step.goal == "legal":
                yield from (step.rule, turn.duty.rule)
            elif step.goal == "win" and turn.trick:
                yield from _of_trick(task.rules, turn.trump, (*turn.trick, task.good_cards(start)[0]))
            else:
                yield "which-card"
        case ActTask(step=step, start=start):
            yield step.rule
            yield from _of_decision(start.view(0), step.answer[0])


def _of_trick(rules: Rules, trump: Suit | None, trick: Cards) -> Iterator[Rule | str]:
    """Several themes share the rule that the highest card wins. The cards tell them apart."""
    rule, best = why_wins(rules, trump, trick).rule, trick[winner(rules, trump, trick)]
    if rule is Rule.HIGHEST_TRUMP and best.rank is Rank.NINE:
        yield "trump-nine"
    if rule is Rule.HIGHEST_CARD and best.rank is Rank.TEN:
        yield "ten-over-king"
    if rule is Rule.HIGHEST_CARD and any(card.suit is not best.suit for card in trick):
        yield "discard"
    yield rule


def _of_decision(view: View, answer: Action) -> Iterator[Rule | str]:
    match answer:
        case Play(call=True):
            yield Rule.PAIR
        case Play():
            yield view.position.duty.rule if len(view.position.legal) == 1 else "which-card"
        case Declare():
            yield Rule.RUN
        case Seven():
            yield Rule.SEVEN
        case Meld():
            yield Rule.ONE_MELD
        case _ if view.phase is Phase.BID:
            yield "take-or-pass"

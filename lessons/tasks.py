"""A lesson's steps made ready for some rules: the words filled in, the cards laid out, and the answers judged."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from engine.actions import Action, Meld, Play
from engine.cards import Card, Cards, MalformedError, Suit, cards
from engine.match import Deal
from engine.names import chips, plain, suit_name
from engine.position import physical
from engine.reasons import IllegalError, Reason, Rule
from engine.rules import PRESETS, BeloteRules, Game, Rules, parse_rules, rules_text
from engine.tricks import Trick, side_of, why_wins
from engine.wording import say
from lessons.catalogue import LessonError
from lessons.facts import fill, written
from lessons.schema import ActStep, Display, Lesson, PlayStep, QuestionStep, ReadStep, Step
from lessons.script import alike, dealt, played
from lessons.tabletop import Tabletop
from lessons.when import holds
from puzzles.exercise import Exercise
from puzzles.text import parse_exercise

_NUDGES = {
    Rule.FOLLOW_SUIT: "{card} is not allowed: {led} were led, and you can follow suit.",
    Rule.BEAT_PLAIN: "{card} does not beat {best}. You can beat it, so you must.",
    Rule.MUST_WIN: "{card} does not beat {best}. You can beat it, so you must.",
    Rule.OVERTRUMP: "{card} does not beat {best}. You have a trump that does, so you must play it.",
    Rule.MUST_TRUMP: "{card} is not allowed: you cannot follow suit, but you do hold a trump.",
    Rule.UNDERTRUMP: "{card} is not allowed: you cannot follow suit, but you do hold a trump.",
}
"""Refusals that, unlike the engine's, do not name the cards to play."""
_AS_GOOD = "**Correct: {} is just as good.** Our deal goes on with {}."


@dataclass(frozen=True)
class Reply:
    right: bool
    text: str
    allowed: bool = False
    """The move broke no rule, but was not the one that the lesson wants."""


@dataclass(frozen=True)
class Shown:
    display: Display
    label: str
    cards: Cards


@dataclass(frozen=True)
class ReadTask:
    step: ReadStep
    rules: Rules
    say: str
    rows: tuple[Shown, ...]


@dataclass(frozen=True)
class QuestionTask:
    step: QuestionStep
    rules: Rules
    say: str
    exercise: Exercise


@dataclass(frozen=True)
class PlayTask:
    step: PlayStep
    rules: Rules
    say: str
    start: Tabletop

    def play(self, table: Tabletop, card: Card) -> tuple[Tabletop, Reply | None]:
        """The table after this card, and the verdict if there is one yet. A refused card leaves the table as it was."""
        try:
            table = table.play(card)
        except IllegalError as error:
            return table, Reply(False, _refusal(error.reason, card, self.step.guided))
        if self.step.goal in ("win", "win-cheaply") and table.tricks and side_of(table.tricks[-1].winner):
            table = replace(table, trick=Trick(), length=len(table.tricks))  # A lost trick settles it.
        if not table.over:
            return table, None
        if not self.start.meets(self.step.goal, table):
            return table, Reply(False, self._consequence(table, card))
        return table, Reply(True, written(self.step.after, self.rules) or self._outcome(table))

    def good_cards(self, table: Tabletop) -> Cards:
        """The cards from which the goal can still be met."""
        return tuple(
            card
            for card in table.position.legal
            if any(self.start.meets(self.step.goal, end) for end in table.play(card).outcomes())
        )

    def _outcome(self, end: Tabletop) -> str:
        ours, theirs = end.points
        if self.step.goal == "points":
            return (
                f"Your side takes {ours} points." if ours else f"They get only {theirs}: no card would give them less."
            )
        why = say(why_wins(self.rules, end.trump, end.tricks[-1].cards))
        return f"That is allowed. {why}" if self.step.goal == "legal" else why

    def _consequence(self, end: Tabletop, card: Card) -> str:
        trick = end.tricks[-1]
        lost = side_of(trick.winner)
        if self.step.goal == "points":
            if lost:
                return f"They take {end.points[1]} points. You can give them less."
            return f"Your side takes {end.points[0]} points. It could be more."
        if not lost:
            return f"The trick is won, but you did not need to spend {chips([card])} on it."
        best, mine = (trick.cards[trick.seats.index(seat)] for seat in (trick.winner, 0))
        if best.face == mine.face:
            return f"The trick is theirs. {say(why_wins(self.rules, end.trump, trick.cards))}"
        trumped = best.suit is end.trump is not trick.cards[0].suit and mine.suit is not end.trump
        return f"{chips([best])} {'trumps' if trumped else 'beats'} your {chips([mine])}, and the trick is theirs."


@dataclass(frozen=True)
class ActTask:
    step: ActStep
    rules: Rules
    say: str
    earlier: Deal
    """The deal before the moves that lead up to the decision."""
    start: Deal

    def act(self, action: Action) -> tuple[Deal, Reply]:
        """The deal after the learner's action and the script's replies. A wrong action leaves it at the start."""
        if refused := self.start.view(0).refusal(action):
            card = action.card if isinstance(action, Play) else None
            return self.start, Reply(False, _refusal(refused, card, self.step.guided))
        after = written(self.step.after, self.rules)
        if any(alike(action, other) for other in self.step.also):
            chosen, action = action, self.step.answer[0]
            after = f"{_AS_GOOD.format(_named(chosen), _named(action))} {after}"
        elif not any(alike(action, answer) for answer in self.step.answer):
            return self.start, Reply(False, written(self.step.wrong, self.rules), allowed=True)
        return played(self.start, (action, *self.step.then)), Reply(True, after)


Task = ReadTask | QuestionTask | PlayTask | ActTask


def overridden(rules: Rules, change: str) -> Rules:
    """The rules with a lesson's or a step's `rules` laid over them: some options, a preset, or another game.

    A borrowed Belote table turns the way that the learner's own does.

    >>> overridden(parse_rules("belote tie=held"), "overtrump=true") == parse_rules("belote tie=held overtrump=true")
    True
    """
    if not change:
        return rules
    first = change.split()[0]
    if first == Game.BELOTE and isinstance(rules, BeloteRules):
        change += f" direction={rules.direction}"
    return parse_rules(
        f"{'' if first in tuple(Game) else rules.game if first in PRESETS else rules_text(rules)} {change}"
    )


def steps_of(lesson: Lesson, rules: Rules) -> list[Step]:
    """The steps that a learner with these rules meets."""
    return [step for step in lesson.steps if holds(step.when, rules)]


@lru_cache(maxsize=32)
def tasks_of(lesson: Lesson, rules: Rules) -> tuple[Task, ...]:
    """Raises LessonError for a step that cannot be set under these rules."""
    tasks: list[Task] = []
    deal, step = None, None
    try:
        for step in steps_of(lesson, rules):
            task = _task(step, overridden(overridden(rules, lesson.rules), step.rules), deal)
            if isinstance(task, ActTask):
                deal = played(task.start, (task.step.answer[0], *task.step.then))
            tasks.append(task)
    except (MalformedError, IllegalError) as error:
        problem = f"A move is refused. {plain(say(error.reason))}" if isinstance(error, IllegalError) else error
        raise LessonError(lesson.id, step.id if step else None, f"{problem} (Rules: {rules_text(rules)})") from None
    return tuple(tasks)


def _task(step: Step, rules: Rules, deal: Deal | None) -> Task:
    words = written(step.say, rules)
    if isinstance(step, ReadStep):
        rows = (Shown(row, fill(row.label, rules), _cards(row.cards, rules)) for row in step.show)
        return ReadTask(step, rules, words, tuple(rows))
    if isinstance(step, QuestionStep):
        return QuestionTask(step, rules, words, parse_exercise(rules, fill(step.exercise, rules)))
    written(step.after, rules)
    if isinstance(step, PlayStep):
        return PlayTask(step, rules, words, _tabletop(step, rules))
    if not (earlier := dealt(rules, step.deal) if step.deal else deal):
        raise MalformedError("It needs a deal, since no step before it has one.")
    start = played(earlier, step.before, step.answer[0])
    if start.turn or start.over:
        raise MalformedError("It is not the learner's turn.")
    if step.also and not all(isinstance(action, Play | Meld) for action in (step.answer[0], *step.also)):
        raise MalformedError("`also` is only for cards and melds.")
    if not written(step.wrong, rules) and any(
        not any(alike(action, answer) for answer in step.answer + step.also) for action in start.view(0).actions()
    ):
        raise MalformedError("It needs `wrong`, to say what follows from the other legal actions.")
    return ActTask(step, rules, words, earlier, start)


def _named(action: Action) -> str:
    assert isinstance(action, Play | Meld)
    return chips([action.card] if isinstance(action, Play) else action.cards)


def _cards(text: str, rules: Rules) -> Cards:
    return cards(fill(text, rules).replace("[", "").replace("]", ""))


def _tabletop(step: PlayStep, rules: Rules) -> Tabletop:
    waiting = rules.players - 1 - len(step.trick)
    if len(step.others) != waiting:
        raise MalformedError(f"`others` needs a hand for each of the {waiting} seats that are still to play.")
    if step.tricks > 1 and (step.trick or any(len(hand) < step.tricks for hand in (step.hand, *step.others))):
        raise MalformedError("An ending begins with the learner's lead, and every hand needs a card for each trick.")
    everything = physical(rules, sum(step.others, step.trick + step.hand))
    absent = [suit for suit in Suit if all(card.suit is not suit for card in everything)]
    if not step.trump and not absent:
        raise MalformedError("A step without `trump` must leave one suit out.")
    trump, source, trick = step.trump or absent[0], iter(everything), Trick()
    for seat in range(waiting + 1, rules.players):
        trick = trick.plus(rules, trump, seat, next(source))
    hands = tuple(tuple(islice(source, len(hand))) for hand in (step.hand, *step.others))
    table = Tabletop(rules, trump, hands + ((),) * len(step.trick), trick, step.tricks, step.stock)
    if not any(table.meets(step.goal, end) for end in table.outcomes()):
        raise MalformedError(f"No way of playing meets the goal “{step.goal}”.")
    return table


def _refusal(reason: Reason, card: Card | None, guided: bool) -> str:
    if guided or not card or not reason.suit or reason.rule not in _NUDGES:
        return say(reason)
    return _NUDGES[reason.rule].format(card=chips([card]), best=chips(reason.against), led=suit_name(reason.suit))

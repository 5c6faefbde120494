"""The steps of a lesson as a learner meets them under some rules, and how each judges a move."""

from dataclasses import dataclass, replace

from coach.adviser import ideas_for
from coach.review.wording import why_weaker
from engine.actions import Action, Play, cards_of
from engine.cards import Card, Cards
from engine.match import Deal
from engine.open_play import OpenPlay
from engine.reasons import IllegalError, Reason, Rule
from engine.rules import Rules
from engine.tricks import Trick, side_of, why_wins
from lessons.facts import written
from lessons.schema import ActStep, ChooseStep, DealStep, IdeaStep, PlayStep, QuestionStep, ReadStep
from lessons.script import among, played
from lessons.tabletop import Tabletop
from puzzles.exercise import Exercise
from puzzles.nudges import nudge
from words.message import Message, counted, sentences
from words.reasons import say
from words.rows import CardRow

_DUTIES_TO_BEAT = (Rule.BEAT_PLAIN, Rule.OVERTRUMP, Rule.MUST_WIN)


@dataclass(frozen=True)
class Reply:
    right: bool
    text: Message
    allowed: bool = False
    """The move broke no rule, but was not the one that the lesson wants."""
    was_dimmed: bool = False
    """To tap a dimmed card is to ask why it is dimmed, which is no miss."""


@dataclass(frozen=True)
class ReadTask:
    step: ReadStep
    rules: Rules
    say: Message
    rows: tuple[CardRow, ...]


@dataclass(frozen=True)
class QuestionTask:
    step: QuestionStep
    rules: Rules
    say: Message
    exercise: Exercise


@dataclass(frozen=True)
class OfferedAnswer:
    label: Message
    reply: Reply


@dataclass(frozen=True)
class ChooseTask:
    step: ChooseStep
    rules: Rules
    say: Message
    rows: tuple[CardRow, ...]
    options: tuple[OfferedAnswer, ...]


@dataclass(frozen=True)
class PlayTask:
    step: PlayStep
    rules: Rules
    say: Message
    start: Tabletop

    def play(self, table: Tabletop, card: Card) -> tuple[Tabletop, Reply | None]:
        """The table after this card, and the verdict if there is one yet. A refused card leaves the table as it was."""
        try:
            table = table.play(card)
        except IllegalError as error:
            return table, Reply(False, self._refusal(error.reason, card), was_dimmed=self.step.guided)
        if self.step.goal in ("win", "win-cheaply") and table.lost_a_trick:
            table = Tabletop(replace(table.open_play, trick=Trick()), length=len(table.open_play.tricks))
        if not table.over:
            return table, None
        if not self.start.meets(self.step.goal, table):
            return table, Reply(False, self._failure(table.open_play, card))
        return table, Reply(True, written(self.step.after, self.rules) or self._success(table.open_play))

    def good_cards(self, table: Tabletop) -> Cards:
        """The cards from which the goal can still be met."""
        return tuple(
            card
            for card in table.open_play.position.legal
            if any(self.start.meets(self.step.goal, end) for end in table.play(card).outcomes())
        )

    def _refusal(self, reason: Reason, card: Card) -> Message:
        """A learner who is asked to win need not have met the duty to try, so it is enough that the card loses."""
        if self.step.goal in ("win", "win-cheaply") and reason.rule in _DUTIES_TO_BEAT:
            return Message("{card} does not beat {best}. Try a card that does.", card=card, best=reason.against)
        return _refusal(reason, card, self.step.guided)

    def _success(self, end: OpenPlay) -> Message:
        ours, theirs = end.card_points
        if self.step.goal == "points":
            if ours:
                return _points_taken(self.rules, ours)
            return Message("They get only {points}: no card would give them less.", points=theirs)
        why = say(why_wins(self.rules, end.trump, end.tricks[-1].cards))
        return sentences(Message("That is allowed."), why) if self.step.goal == "legal" else why

    def _failure(self, end: OpenPlay, card: Card) -> Message:
        ours, theirs = end.card_points
        trick = end.tricks[-1]
        won = side_of(trick.winner) == 0
        if self.step.goal == "points" and (won or theirs):
            if won:
                return sentences(_points_taken(self.rules, ours), Message("It could be more."))
            return counted(
                "They take {count} point. You can give them less.",
                "They take {count} points. You can give them less.",
                count=theirs,
            )
        if won:
            return Message("The trick is won, but you did not need to spend {card} on it.", card=card)
        best, mine = trick.winning_card, trick.cards[trick.seats.index(0)]
        if best.face == mine.face:
            return sentences(Message("The trick is theirs."), say(why_wins(self.rules, end.trump, trick.cards)))
        if best.suit is end.trump and end.trump not in (trick.cards[0].suit, mine.suit):
            return Message("{best} trumps your {mine:bare}, and the trick is theirs.", best=best, mine=mine)
        return Message("{best} beats your {mine:bare}, and the trick is theirs.", best=best, mine=mine)


@dataclass(frozen=True)
class ActTask:
    step: ActStep | IdeaStep
    rules: Rules
    say: Message
    earlier: Deal
    """The deal before the moves that lead up to the decision."""
    start: Deal

    def act(self, action: Action) -> tuple[Deal, Reply]:
        """The deal after the learner's action and the script's replies. A wrong action leaves it at the start."""
        if refused := self.start.view(0).refusal(action):
            card = action.card if isinstance(action, Play) else None
            was_dimmed = self.step.guided and card is not None
            return self.start, Reply(False, _refusal(refused, card, self.step.guided), was_dimmed=was_dimmed)
        after = written(self.step.after, self.rules)
        if among(action, self.step.also):
            scripted = self.step.answer[0]
            just_as_good = Message(
                "**Correct: {chosen} is just as good.** The lesson goes on with {scripted} in its place.",
                chosen=cards_of(action),
                scripted=cards_of(scripted),
            )
            action, after = scripted, sentences(just_as_good, after)
        elif not among(action, self.step.answer):
            return self.start, Reply(False, self._nudge(action), allowed=True)
        return played(self.start, (action, *self.step.then)), Reply(True, after)

    def _nudge(self, action: Action) -> Message:
        """The lesson's own words answer the mistakes that it foresees, and the coach any other."""
        if not isinstance(self.step, IdeaStep) or among(action, self.step.tempting):
            return written(self.step.wrong, self.rules)
        best, maxim = self.step.answer[0], ideas_for(self.rules)[self.step.idea].maxim
        view = self.start.view(0)
        reason = why_weaker(view, action, best) if isinstance(action, Play) and isinstance(best, Play) else None
        return sentences(Message("That is allowed, but you have a stronger choice."), reason or maxim)


@dataclass(frozen=True)
class DealTask:
    step: DealStep
    rules: Rules
    say: Message


Task = ReadTask | QuestionTask | ChooseTask | PlayTask | ActTask | DealTask


def _points_taken(rules: Rules, points: int) -> Message:
    if not rules.partnerships:
        return counted("You take {count} point.", "You take {count} points.", count=points)
    return counted("Your side takes {count} point.", "Your side takes {count} points.", count=points)


def _refusal(reason: Reason, card: Card | None, guided: bool) -> Message:
    return (card and not guided and nudge(reason, card)) or say(reason)

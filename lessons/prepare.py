"""Makes a lesson's steps ready for some rules: the facts filled in, the cards laid out, and the script checked."""

from functools import lru_cache
from itertools import islice

from engine.actions import Action, Meld, Play
from engine.cards import Suit, cards
from engine.match import Deal, View
from engine.open_play import OpenPlay
from engine.position import physical
from engine.reasons import IllegalError
from engine.rules import PRESETS, Rules, nearest_preset, parse_rules, rules_for, rules_text
from engine.tricks import Trick
from lessons.catalogue import LessonError
from lessons.facts import fill_codes, with_facts, written
from lessons.schema import (
    ActStep,
    ChooseStep,
    DealStep,
    Display,
    IdeaStep,
    Lesson,
    PlayStep,
    QuestionStep,
    ReadStep,
    Step,
)
from lessons.script import among, dealt, played
from lessons.tabletop import Tabletop
from lessons.tasks import ActTask, ChooseTask, DealTask, OfferedAnswer, PlayTask, QuestionTask, ReadTask, Reply, Task
from lessons.when import holds
from puzzles.text import parse_exercise
from words.message import Message, alone
from words.reasons import say
from words.render import speech
from words.rows import CardRow, Face
from words.voice import Deck

NEAREST_PRESET = "preset"
"""As a lesson's `rules`: the learner's without their house rules, but for the direction of play."""


def overridden(rules: Rules, change: str) -> Rules:
    """The rules with a lesson's or a step's `rules` laid over them: some options, or a preset.

    >>> overridden(parse_rules("belote tie=held"), "overtrump=true") == parse_rules("belote tie=held overtrump=true")
    True
    """
    if not change:
        return rules
    if change == NEAREST_PRESET:
        preset, house_rules = nearest_preset(rules)
        return rules_for(rules.game, preset, {name: house_rules[name] for name in house_rules.keys() & {"direction"}})
    return parse_rules(f"{rules.game if change in PRESETS else rules_text(rules)} {change}")


def steps_of(lesson: Lesson, rules: Rules) -> list[Step]:
    """The steps that a learner with these rules meets. Any extra ones come last."""
    return [step for step in lesson.steps if holds(step.when, rules)]


def recap_of(lesson: Lesson, rules: Rules) -> Message:
    """What a learner with these rules should remember."""
    return written(lesson.recap, overridden(rules, lesson.rules))


@lru_cache(maxsize=32)
def tasks_of(lesson: Lesson, rules: Rules) -> tuple[Task, ...]:
    """Raises LessonError for a step that cannot be set under these rules."""
    tasks: list[Task] = []
    deal = None
    for step in steps_of(lesson, rules):
        try:
            task = _task(step, overridden(overridden(rules, lesson.rules), step.rules), deal)
            if isinstance(task, ActTask):
                deal = played(task.start, (task.step.answer[0], *task.step.then))
        except (ValueError, IllegalError) as error:
            problem = f"A move is refused. {speech(say(error.reason))}" if isinstance(error, IllegalError) else error
            raise LessonError(lesson.id, step.id, f"{problem} (Rules: {rules_text(rules)})") from None
        tasks.append(task)
    return tuple(tasks)


def _task(step: Step, rules: Rules, deal: Deal | None) -> Task:
    """`deal` is where the last `act` step ended."""
    words = written(step.say, rules)
    if isinstance(step, ReadStep):
        return ReadTask(step, rules, words, tuple(_row(display, rules) for display in step.show))
    if isinstance(step, QuestionStep):
        return QuestionTask(step, rules, words, parse_exercise(rules, fill_codes(step.exercise, rules)))
    if isinstance(step, ChooseStep):
        rows = tuple(_row(display, rules) for display in step.show)
        return ChooseTask(step, rules, words, rows, _offered_answers(step, rules))
    if isinstance(step, DealStep):
        return DealTask(step, rules, words)
    written(step.after, rules)  # A bad placeholder is reported now, and not when the learner succeeds.
    if isinstance(step, PlayStep):
        return PlayTask(step, rules, words, _tabletop(step, rules))
    earlier = next((dealt(rules, setup) for setup in step.deal if holds(setup.when, rules)), deal)
    if not earlier:
        raise ValueError("It needs a deal, since no step before it has one.")
    if isinstance(step, ActStep) and step.calls_when_due:
        step = _with_due_calls(step, played(earlier, step.before, step.answer[0]).view(0))
    return ActTask(step, rules, words, earlier, _decision(step, rules, earlier))


def _with_due_calls(step: ActStep, view: View) -> ActStep:
    def called(actions: tuple[Action, ...]) -> tuple[Action, ...]:
        return tuple(Play(one.card, view.can_call(one.card)) if isinstance(one, Play) else one for one in actions)

    return step.model_copy(update={"answer": called(step.answer), "also": called(step.also)})


def _row(display: Display, rules: Rules) -> CardRow:
    faces = tuple(
        Face(card, caption=alone(rules.points(card, display.trump)) if display.trump else None)
        for card in cards(fill_codes(display.cards, rules))
    )
    hungarian = Deck(display.deck).is_hungarian if display.deck else None
    return CardRow(faces, with_facts(display.label, rules), hungarian=hungarian)


def _offered_answers(step: ChooseStep, rules: Rules) -> tuple[OfferedAnswer, ...]:
    options = [option for option in step.options if holds(option.when, rules)]
    if {option.right for option in options} != {True, False}:
        raise ValueError("It needs a right option and a wrong one.")
    return tuple(
        OfferedAnswer(written(option.text, rules), Reply(option.right, written(option.reply, rules)))
        for option in options
    )


def _decision(step: ActStep | IdeaStep, rules: Rules, earlier: Deal) -> Deal:
    """The deal at the moment of the learner's decision."""
    start = played(earlier, step.before, step.answer[0])
    if start.turn != 0 or start.over:
        raise ValueError("It is not the learner's turn.")
    if step.also and not all(isinstance(action, Play | Meld) for action in (step.answer[0], *step.also)):
        raise ValueError("`also` is only for cards and melds.")
    all_are_right = all(among(action, step.answer + step.also) for action in start.view(0).actions())
    if not written(step.wrong, rules) and not all_are_right:
        raise ValueError("It needs `wrong`, to say what follows from the other legal actions.")
    return start


def _tabletop(step: PlayStep, rules: Rules) -> Tabletop:
    waiting = rules.players - 1 - len(step.trick)
    if len(step.others) != waiting:
        raise ValueError(f"`others` needs a hand for each of the {waiting} seats that are still to play.")
    if step.tricks > 1 and (step.trick or any(len(hand) < step.tricks for hand in (step.hand, *step.others))):
        raise ValueError("An ending begins with the learner's lead, and every hand needs a card for each trick.")
    everything = physical(rules, sum(step.others, step.trick + step.hand))
    absent = [suit for suit in Suit if all(card.suit is not suit for card in everything)]
    if not step.trump and not absent:
        raise ValueError("A step without `trump` must leave one suit out.")
    trump, source, trick = step.trump or absent[0], iter(everything), Trick()
    for seat in range(waiting + 1, rules.players):
        trick = trick.plus(rules, trump, seat, next(source))
    hands = tuple(tuple(islice(source, len(hand))) for hand in (step.hand, *step.others))
    empty_hands = tuple(() for _ in step.trick)
    table = Tabletop(OpenPlay(rules, trump, hands + empty_hands, trick, stock=step.stock), step.tricks)
    if not any(table.meets(step.goal, end) for end in table.outcomes()):
        raise ValueError(f"No way of playing meets the goal “{step.goal}”.")
    return table

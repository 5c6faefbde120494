"""The end of a lesson: what was gained and how cleanly, its offer if it has one, and where to go next."""

from dataclasses import dataclass, replace

from activities.address import Route, href
from activities.chosen_path import chosen_path
from activities.evidence import is_regular_player
from activities.game_night import game_night
from activities.ideas import puzzles_href
from activities.lesson.course import lesson_address
from activities.lesson.offers import Offer
from activities.lesson.record import LessonRecord, StepOutcome
from activities.scene import Block, Button, Feedback, Scene
from activities.strategy_path import strategy_path
from coach.adviser import ideas_for
from engine.rules import Rules
from lessons import catalogue
from lessons.prepare import recap_of, steps_of, tasks_of
from lessons.schema import Lesson
from lessons.standing import Done, finished_lessons, steps_done, steps_left
from lessons.tasks import ReadTask
from words.message import Message, bold, counted, paragraphs, sentences
from words.rows import CardRow
from words.voice import Deck

ACCEPT = "accept"


@dataclass(frozen=True)
class MissedStep:
    label: Message
    href: str


@dataclass(frozen=True)
class MissedSteps(Block):
    """Links back to the steps that were not right at the first try."""

    steps: tuple[MissedStep, ...]


@dataclass(frozen=True)
class IdeaPuzzles(Block):
    """A link to the puzzles of each idea that the lesson taught."""

    links: tuple[Button, ...]


def closing_scene(record: LessonRecord, rules: Rules, offer: Offer | None, deck: Deck) -> Scene:
    lesson = catalogue.worded_for(record.lesson.id, record.visitor.deck(rules.game))
    done = record.visitor.learner.steps_done()
    missed: tuple[MissedStep, ...] = ()
    if steps_left(lesson, rules, done):
        result = None
        words = Message("Some steps of this lesson are still to do.")
        onward = Button(Message("Finish the lesson"), href=lesson_address(lesson, rules, done).href)
    else:
        outcomes = record.outcomes()
        result = sentences(bold(_gain(lesson, outcomes)), _cleanness(lesson, outcomes))
        missed, (words, onward) = _missed_steps(lesson, rules, outcomes), _way_on(record, rules, done)
    if offer and not offer.is_in_force:
        feedback = Feedback(offer.question, "hint")
        buttons = [Button(offer.label, ACCEPT, primary=True), replace(onward, primary=False)]
    else:
        feedback = Feedback(sentences(offer.confirmation if offer else None, words), "good")
        buttons = [replace(onward, primary=True)]
    return Scene(
        deck,
        paragraphs(result, sentences(Message("**To remember.**"), recap_of(lesson, rules))),
        rows=_first_cards(lesson, rules),
        feedback=feedback,
        buttons=tuple(buttons),
        blocks=(*_puzzles(lesson, rules), *([MissedSteps(missed)] if missed else [])),
        tools=_tools(lesson, rules, done),
    )


def _gain(lesson: Lesson, outcomes: dict[str, StepOutcome]) -> Message:
    """A skill is not claimed for a learner who missed most of the steps. A whole deal may well hold a slip."""
    missed = sum(outcome is not StepOutcome.CLEAN for outcome in outcomes.values())
    if 2 * missed > len(outcomes) and not lesson.has_deal:
        return Message("This lesson is worth a second go.")
    return lesson.gain or Message("Lesson done.")


def _cleanness(lesson: Lesson, outcomes: dict[str, StepOutcome]) -> Message | None:
    if deal := next((outcomes[step.id] for step in lesson.steps if step.kind == "deal" and step.id in outcomes), None):
        if deal is StepOutcome.CLEAN:
            return Message("You made no slip in the whole deal.")
        return Message("You slipped on the way, and your drills will come back to that.")
    if not outcomes or lesson.has_deal:
        return None
    clean, shown = (sum(one is kind for one in outcomes.values()) for kind in (StepOutcome.CLEAN, StepOutcome.SHOWN))
    return sentences(
        Message("Right first time: {clean} of {total}.", clean=clean, total=len(outcomes)),
        counted("You were shown {count} answer.", "You were shown {count} answers.", count=shown) if shown else None,
    )


def _missed_steps(lesson: Lesson, rules: Rules, outcomes: dict[str, StepOutcome]) -> tuple[MissedStep, ...]:
    return tuple(
        MissedStep(Message("Step {number}", number=number), _step_href(lesson, rules, step.id))
        for number, step in enumerate(steps_of(lesson, rules), 1)
        if step.kind != "deal" and outcomes.get(step.id, StepOutcome.CLEAN) is not StepOutcome.CLEAN
    )


def _puzzles(lesson: Lesson, rules: Rules) -> tuple[IdeaPuzzles, ...]:
    targets = {idea: puzzles_href(rules, idea) for idea in lesson.ideas}
    links = tuple(Button(ideas_for(rules)[idea].title, href=target) for idea, target in targets.items() if target)
    return (IdeaPuzzles(links),) if links else ()


def _way_on(record: LessonRecord, rules: Rules, done: Done) -> tuple[Message, Button]:
    """To the next stop on the way to game night, unless the learner has another road to follow."""
    plan, night = catalogue.course(rules.game), game_night(rules.game, record.visitor)
    finished = finished_lessons(rules, done)
    if record.lesson.id == plan.bridge and plan.club not in finished:
        credit = Message("What you knew already is ticked off: {done} of {total} on the way to game night.")
        return _leading_to(plan.club, rules, done, credit.filled(done=night.done, total=night.total))
    has_set_out = not finished.isdisjoint((*plan.essential, plan.bridge))
    is_on_the_way = night.next is not None and has_set_out and not is_regular_player(record.visitor, rules.game)
    if record.lesson.id in plan.strategy and not is_on_the_way:
        path = strategy_path(rules, done)
        return path.standing, path.onward
    further = next((one for one in plan.further if one not in finished), None)
    if record.lesson.id in plan.further and further and not is_on_the_way:
        return _leading_to(further, rules, done)
    onward = night if record.lesson.id in plan.essential else chosen_path(rules.game, record.visitor)
    return onward.standing, onward.onward


def _leading_to(lesson_id: str, rules: Rules, done: Done, first: Message | None = None) -> tuple[Message, Button]:
    lesson = catalogue.lesson(lesson_id)
    onward = Button(Message("Next lesson"), href=lesson_address(lesson, rules, done).href)
    return sentences(first, Message("Up next: **{title}**", title=lesson.title)), onward


def _tools(lesson: Lesson, rules: Rules, done: Done) -> tuple[Button, ...]:
    tools, extras = [], [step.id for step in steps_of(lesson, rules) if step.extra]
    if left := [step for step in extras if step not in steps_done(lesson, rules.game, done)]:
        label = counted("{count} extra step", "{count} extra steps", count=len(left))
        tools.append(Button(label, href=_step_href(lesson, rules, left[0])))
    elif extras:
        tools.append(Button(Message("Extra steps"), href=_step_href(lesson, rules, extras[0])))
    if lesson.practice:
        tools.append(Button(Message("Practise this"), href=href(Route.PRACTICE, game=rules.game, kind=lesson.practice)))
    return *tools, Button(Message("All lessons"), href=href(Route.LEARN, game=rules.game))


def _step_href(lesson: Lesson, rules: Rules, step_id: str) -> str:
    return href(Route.LEARN, game=rules.game, lesson=lesson.id, step=step_id)


def _first_cards(lesson: Lesson, rules: Rules) -> tuple[CardRow, ...]:
    """The first cards that the lesson showed, to look at beside its recap."""
    shown = (task.rows for task in tasks_of(lesson, rules) if isinstance(task, ReadTask) and task.rows)
    return tuple(replace(row, small=True) for row in next(shown, ()))

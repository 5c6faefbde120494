"""A game's course as one learner stands in it: what is done, what comes next, and the address of each lesson."""

from dataclasses import dataclass

from activities.address import Address, Route, address, href
from activities.scene import Button
from engine.rules import Rules
from lessons import catalogue
from lessons.catalogue import OPENING, course
from lessons.prepare import steps_of
from lessons.schema import Lesson
from lessons.standing import CourseProgress, Done, standing, steps_left
from words.message import Message, in_context

PLAY_A_MATCH = Message("Play a match")


@dataclass(frozen=True)
class LessonListing:
    lesson: Lesson
    href: str
    steps_done: int
    steps: int
    is_next: bool
    is_essential: bool

    @property
    def is_done(self) -> bool:
        return self.steps_done == self.steps


@dataclass(frozen=True)
class UpNext:
    title: Message
    text: Message
    links: tuple[Button, ...]


@dataclass(frozen=True)
class CourseMap:
    progress: CourseProgress
    up_next: UpNext
    opening: LessonListing
    bridge: LessonListing
    """For those who know another of the games."""
    lessons: tuple[LessonListing, ...]


def opening_step(lesson: Lesson, rules: Rules, done: Done) -> str:
    """The id of the first unfinished step. A finished lesson starts again."""
    left = steps_left(lesson, rules, done)
    return left[0] if left else steps_of(lesson, rules)[0].id


def lesson_address(lesson: Lesson, rules: Rules, done: Done) -> Address:
    """It names the opening step, so that Back returns to that very step."""
    return address(Route.LEARN, game=rules.game, lesson=lesson.id, step=opening_step(lesson, rules, done))


def after_the_opening(rules: Rules, done: Done) -> Address:
    """Where someone who plays cards already begins."""
    return lesson_address(catalogue.lesson(course(rules.game).lessons[0]), rules, done)


def course_map(rules: Rules, done: Done) -> CourseMap:
    plan, progress = course(rules.game), standing(rules, done)

    def listing(lesson_id: str) -> LessonListing:
        lesson = catalogue.lesson(lesson_id)
        steps = len(steps_of(lesson, rules))
        return LessonListing(
            lesson,
            lesson_address(lesson, rules, done).href,
            steps_done=steps - len(steps_left(lesson, rules, done)),
            steps=steps,
            is_next=lesson is progress.next,
            is_essential=lesson_id in plan.essential,
        )

    up_next = _up_next(progress, rules, done)
    return CourseMap(progress, up_next, listing(OPENING), listing(plan.bridge), tuple(map(listing, plan.lessons)))


def _up_next(progress: CourseProgress, rules: Rules, done: Done) -> UpNext:
    if (lesson := progress.next) is None:
        play = Button(PLAY_A_MATCH, href=href(Route.PLAY, game=rules.game), primary=True)
        practise = Button(Message("Practise"), href=href(Route.PRACTICE, game=rules.game))
        title, text = Message("You have finished the course"), Message("Now play. Any lesson can be taken again.")
        return UpNext(title, text, (play, practise))
    label = in_context("a course", "Continue") if progress.started else in_context("a course", "Start")
    links = [Button(label, href=lesson_address(lesson, rules, done).href, primary=True)]
    if lesson.id == OPENING:
        links.append(Button(Message("Skip: I play cards"), href=after_the_opening(rules, done).href))
    return UpNext(lesson.title, lesson.summary, tuple(links))

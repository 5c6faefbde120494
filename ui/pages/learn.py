"""/learn: a game's course, or one of its lessons."""

from activities.address import Address, Route
from activities.lesson.course_map import course_map
from activities.lesson.taking import TakingLesson, names_unknown_step, open_lesson
from activities.visitor import Visitor
from ui import page
from ui.runner import run
from ui.table.surface import CardTable
from words.message import Message


def show(address: Address, visitor: Visitor) -> None:
    if address.lesson:
        _show_lesson(address, visitor)
    else:
        _show_course(address, visitor)


def _show_course(address: Address, visitor: Visitor) -> None:
    game = visitor.game_at(address)
    rules, voice = visitor.rules(game), visitor.voice_for(game)
    page.header(Message("Learn {game}", game=game), rules, Address(Route.LEARN), voice)
    page.draw("learn/course.html", voice, course=course_map(game, visitor))


def _show_lesson(address: Address, visitor: Visitor) -> None:
    opened = open_lesson(address, visitor)
    voice, course = visitor.voice(opened.deck), opened.address.keeping("game")
    page.subheader(opened.lesson.title, opened.named_rules, course, voice)
    if names_unknown_step(address, opened.lesson):
        page.draw("learn/no_such_step.html", voice)

    def draw_meter(lesson: TakingLesson) -> None:
        if lesson.step_count > 1:
            page.draw("learn/step_meter.html", voice, number=lesson.step_number, count=lesson.step_count)

    run("lesson", opened, visitor, CardTable(), above=draw_meter)

"""One lesson, a step at a time. The step is in the address, so Back and reload keep their meaning."""

from dataclasses import dataclass, replace

import streamlit as st

from engine.rules import PRESETS, Rules
from lessons.catalogue import OPENING, course, lesson
from lessons.schema import END, Lesson
from lessons.prepare import overridden, steps_of, tasks_of
from lessons.tasks import ActTask, PlayTask, QuestionTask, ReadTask, Task
from puzzles.trial import Trial
from ui import prefs
from ui.learn import closing
from ui.learn.address import lesson_href, opening_step
from ui.learn.boards import ActBoard, Board, PlayBoard, reading_scene
from ui.learn.course_map import meter
from ui.links import href, rule_href
from ui.page import subheader
from ui.practice.runner import NEXT, run_exercise
from ui.table.component import show_table, take_move
from ui.table.scene import Button
from ui.text import spoken
from ui.visitor import learner, notice
from words.voice import Deck

_TABLE, _BOARD = "lesson", "lesson.board"


@dataclass(frozen=True)
class _Visit:
    lesson: Lesson
    rules: Rules
    deck: Deck

    def finish(self, task: Task) -> None:
        learner().finish_step(self.lesson.id, task.step.id)

    def position(self, task: Task) -> str:
        return f"{self.rules.game}/{self.lesson.id}/{task.step.id}"


def show(one: Lesson, rules: Rules) -> None:
    """The step that the address names. If it names none that these rules have, the first unfinished one."""
    deck = Deck(one.deck) if one.deck else prefs.deck(rules.game)
    named = overridden(rules, one.rules) if one.rules in PRESETS else rules
    subheader(spoken(one.title, deck), href("learn", game=rules.game), named)
    wanted = st.query_params.get("step")
    if wanted not in (None, END, *(step.id for step in one.steps)):
        st.html('<p class="note">This lesson has no such step, so here is your next one.</p>')
    _steps(_Visit(one, rules, deck), opening_step(one, rules, learner().steps_done()))


@st.fragment
def _steps(visit: _Visit, first: str) -> None:
    tasks = tasks_of(visit.lesson, visit.rules)
    ids = [*(task.step.id for task in tasks), END]
    wanted = st.query_params.get("step")
    place, bar = ids.index(wanted if wanted in ids else first), st.empty()
    while place < len(tasks) and _run(visit, tasks[place]):
        place += 1
        st.query_params["step"] = ids[place]
    if place == len(tasks):
        st.session_state.pop(_BOARD, None)
        closing.show(_TABLE, visit.lesson, visit.rules, visit.deck)
    bar.html(meter(min(place + 1, len(tasks)), len(tasks), "Step"))
    if problem := notice():
        st.warning(problem)


def _run(visit: _Visit, task: Task) -> bool:
    """Draw a step. If the learner has just moved on from it, draw nothing and return True."""
    if isinstance(task, PlayTask | ActTask):
        return _run_board(visit, task)
    st.session_state.pop(_BOARD, None)
    return _run_reading(visit, task) if isinstance(task, ReadTask) else _run_question(visit, task)


def _run_reading(visit: _Visit, task: ReadTask) -> bool:
    move = take_move(_TABLE, visit.position(task))
    if move and move.action == NEXT.action:
        visit.finish(task)
        return True
    rule = (Button("Read the rule", href=rule_href(task.rules.game, task.step.rule)),) if task.step.rule else ()
    show_table(_TABLE, visit.position(task), replace(reading_scene(task, visit.deck), buttons=(NEXT,), tools=rule))
    return False


def _run_question(visit: _Visit, task: QuestionTask) -> bool:
    def tried(trial: Trial) -> None:
        if trial.over:
            visit.finish(task)

    if moved_on := bool(run_exercise(_TABLE, task.exercise, intro=task.say, deck=visit.deck, on_try=tried)):
        visit.finish(task)  # Another lesson may have left this very exercise answered.
    return moved_on


def _run_board(visit: _Visit, task: PlayTask | ActTask) -> bool:
    board: Board | None = st.session_state.get(_BOARD)
    if not board or (board.task, board.deck) != (task, visit.deck):
        board = PlayBoard(task, visit.deck) if isinstance(task, PlayTask) else ActBoard(task, visit.deck)
        st.session_state[_BOARD] = board
    if move := take_move(_TABLE, visit.position(task)):
        if board.solved and move.action == NEXT.action:
            return True
        board.handle(move.action)
        if board.solved:
            visit.finish(task)
    scene = board.scene()
    if board.solved:
        crowded = scene.panel or scene.above or len(scene.rows) > 1
        scene = replace(scene, prompt="" if crowded else scene.prompt, buttons=(NEXT,))
    elif visit.lesson.id == OPENING and task.step is steps_of(visit.lesson, visit.rules)[0]:
        onward = lesson_href(lesson(course(visit.rules.game).lessons[0]), visit.rules, learner().steps_done())
        scene = replace(scene, tools=(Button("I play cards already: skip this", href=onward),))
    if scene.message and board.solved and task.step.rule and task.rules.game is visit.rules.game:
        scene = replace(scene, message=replace(scene.message, rule=rule_href(task.rules.game, task.step.rule)))
    lead_in, board.lead_in = [replace(one, prompt=task.say) for one in board.lead_in], []
    show_table(_TABLE, visit.position(task), scene, lead_in)
    return False

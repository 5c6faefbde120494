"""Exercises and drills, answered as a learner would answer them."""

from dataclasses import replace

from activities.activity import Tap
from activities.address import Route, address
from activities.practice.drill import open_drill
from puzzles.exercise import Answer, Choose, Count, Perform, Pick
from puzzles.exercises.pile_by_card import PileByCard
from puzzles.exercises.watching import Watching
from puzzles.strategy.endings import Ending
from support.activities import offered


def taps_for(exercise, answer):
    """The taps that give an answer."""
    if isinstance(exercise, Ending):
        return [Tap(str(card)) for card in answer.cards]
    return [*taps_to_the_question(exercise), *_answering_taps(exercise, answer)]


def taps_to_the_question(exercise):
    """Those that let its cards or tricks go by. At the question they do nothing."""
    if isinstance(exercise, PileByCard):
        return [Tap("onward")] * (len(exercise.cards) + 1)
    return [Tap("onward")] * len(exercise.tricks) if isinstance(exercise, Watching) else []


def _answering_taps(exercise, answer):
    codes = tuple(map(str, answer.cards))
    match exercise.ask:
        case Perform():
            return [Tap(move) for move in answer.choice.split()]
        case Pick(many=many) if codes:
            return [Tap("check", codes) if many else Tap(codes[0])]
        case Pick():
            return [Tap("none")]
        case Count():
            return [Tap("check", numbers=answer.numbers)]
        case Choose():
            return [Tap(f"choose:{answer.choice}")]


def wrong_answer(exercise):
    """Some answer that the table can send, for any exercise but an ending."""
    match exercise.ask:
        case Pick(cards, many):
            answers = [Answer((card,)) for card in cards]
            answers += [Answer(cards)] if many else []
        case Count(labels):
            answers = [Answer(numbers=(999,) * len(labels))]
        case Choose(options):
            answers = [Answer(choice=choice) for choice in options]
        case Perform():
            moves = ["deal"] if exercise.taker is None else ["to0", "to1"]
            answers = [Answer(choice=move) for move in moves if not exercise.progress(move).done]
    return next(answer for answer in answers if not exercise.accepts(answer))


def random_tap(scene, rng):
    """One that the scene offers, with any selection and any numbers."""
    actions = offered(scene)
    cards = [face.action for row in scene.rows for face in row.faces if face.action]
    selected = tuple(card for card in cards if scene.select and rng.random() < 0.4)
    action = rng.choice([one for one in actions if not (scene.select and one in cards)])
    return Tap(action, selected, tuple(rng.choice([None, 0, 10, 20, 50]) for _ in scene.numbers))


def without_reply(scene):
    """What a reload must bring back."""
    return replace(scene, feedback=None, lead_in=(), numbers=tuple(box.label for box in scene.numbers))


def drill_at(visitor, game="bela", **query):
    return open_drill(address(Route.PRACTICE, game=game, **query), visitor)


def exercise_of(drill):
    return drill.round.puzzle.exercise


def answered(drill, answer=None):
    """By default, rightly."""
    exercise = exercise_of(drill)
    for tap in taps_for(exercise, answer or exercise.key):
        drill = drill.tapped(tap)
    return drill


def slip(drill):
    """The answer that some misconception would give."""
    return exercise_of(drill).traps()[0][1]


def solved(drill, first=None):
    """At the next puzzle, after the right answer to this one, and perhaps a wrong one `first`."""
    return answered(answered(drill, first) if first else drill).tapped(Tap("next"))


def solve_many(drill, count):
    """The drill after so many right answers, and the puzzles that it served."""
    served = []
    for _ in range(count):
        served.append(drill.round.puzzle)
        drill = solved(drill)
    return drill, served
